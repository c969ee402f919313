"""The error galleries of the evaluation page."""

import cv2
import numpy as np
import pytest

import shipscan
from shipscan_vessels.geometry.boxes import to_corners
from tests.helpers.browser import is_fully_visible, open_phone_page

BOATS = to_corners(np.array([[40 + 8 * index, 60, 30, 6, np.pi / 2] for index in range(6)]))
FALSE_ALARM = to_corners(np.array([60, 85, 12, 6, 0.0]))


def format_quad(quad):
    return " ".join(f"{value:g}" for value in quad.round(1).ravel())


@pytest.fixture(scope="module")
def page_url(tmp_path_factory):
    """Six boats lie side by side. The third is missed, and there is one false alarm next to them."""
    directory = tmp_path_factory.mktemp("evaluation")
    for name in ("images", "labelTxt"):
        (directory / "in" / name).mkdir(parents=True)
    pixels = np.random.default_rng(0).integers(20, 40, (128, 128, 3), np.uint8)
    cv2.imwrite(str(directory / "in/images/marina.png"), cv2.fillPoly(pixels, BOATS.astype(np.int32), (200, 200, 200)))
    (directory / "in/labelTxt/marina.txt").write_text("".join(f"{format_quad(quad)} ship 0\n" for quad in BOATS))
    detections = [*np.delete(BOATS, 2, axis=0), FALSE_ALARM]
    (directory / "Task1_ship.txt").write_text("".join(f"marina 0.9 {format_quad(quad)}\n" for quad in detections))
    shipscan.evaluate(directory / "in", detections=directory / "Task1_ship.txt", out=directory / "out")
    return (directory / "out/evaluation.html").as_uri()


def test_each_thumbnail_singles_out_its_own_outline(page, page_url):
    page.goto(page_url)
    for gallery, expected_quad in (("#miss", BOATS[2]), ("#false_alarm", FALSE_ALARM)):
        assert page.locator(f"{gallery} polygon").count() > 6
        [subject] = page.locator(f"{gallery} polygon.subject").all()
        centre = np.array(subject.get_attribute("points").split(), float).reshape(4, 2).mean(0)
        assert centre == pytest.approx(expected_quad.mean(0), abs=1)


def test_click_enlarges_thumbnail_and_arrow_keys_step(page, page_url):
    page.goto(page_url)
    page.click("#miss svg")
    assert page.is_visible("dialog")
    assert page.locator("dialog svg").bounding_box()["width"] > 3 * page.locator("#miss svg").bounding_box()["width"]
    page.keyboard.press("ArrowRight")
    assert "False alarm" in page.inner_text("dialog")
    page.keyboard.press("Escape")
    assert page.is_hidden("dialog")
    assert (page.requests, page.errors) == ([page_url], [])


def test_enlarged_error_fits_a_phone(chromium, page_url):
    with open_phone_page(chromium) as page:
        page.goto(page_url)
        page.tap("#miss svg")
        assert page.is_visible("dialog")
        assert is_fully_visible(page, "dialog svg")
        page.tap("#close")
        assert page.is_hidden("dialog")
