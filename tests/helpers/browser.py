"""Helpers for tests that drive a page in a browser."""

import contextlib
import time

import numpy as np

LAPTOP_SIZE = {"width": 1366, "height": 768}
PHONE_SIZE = {"width": 360, "height": 700}
_IS_FULLY_VISIBLE = """(selector) => {
    const element = document.querySelector(selector);
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [[left + 4, top + 4], [right - 4, top + 4], [left + 4, bottom - 4], [right - 4, bottom - 4]];
    return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
}"""


def wait_until(page, condition, timeout_s=30):
    """Poll `condition`. Playwright's wait_for_function evaluates text as code, which the pages' policy forbids."""
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, f"The condition was still false after {timeout_s} s."
        page.wait_for_timeout(50)


@contextlib.contextmanager
def open_phone_page(browser, size=PHONE_SIZE):
    """Yield a Chromium page that emulates a phone with a touch screen. Fails if the page throws an error."""
    page = browser.new_page(viewport=size, has_touch=True, is_mobile=True)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    with contextlib.closing(page):
        yield page
    assert errors == []


def swipe(page, start, end, step_count=8):
    """Move one finger from the (x, y) point `start` to `end`."""
    devtools = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(np.linspace(start, end, step_count + 1).tolist()):
        event_type = "touchMove" if index else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag_mouse(page, start, end):
    """Press the mouse button at the (x, y) point `start`, and release it at `end`."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def get_point(page, selector, x_fraction=0.5, y_fraction=0.5):
    """Return the viewport coordinates of a point inside an element."""
    box = page.locator(selector).bounding_box()
    return box["x"] + x_fraction * box["width"], box["y"] + y_fraction * box["height"]


def is_fully_visible(page, selector):
    """Return whether the element is inside the viewport, with no other element over its corners."""
    return page.evaluate(_IS_FULLY_VISIBLE, selector)
