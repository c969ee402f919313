"""Helpers for tests that drive the report in a browser."""

_GET_TOTALS = """[...document.querySelectorAll("[id^=total-]")].map((total) => [total.id.slice(6), total.innerText])"""
_LONLAT_TO_SCREEN = """([lon, lat]) => {
    const { map } = mainView;
    const wrapOffset = mainView.pixelScene ? 0 : 360 * Math.round((map.getCenter().lng - lon) / 360);
    const { x, y } = map.latLngToContainerPoint([lat, lon + wrapOffset]);
    const { left, top } = map.getContainer().getBoundingClientRect();
    return [left + x, top + y];
}"""
_GET_COLOUR = """([selector, x, y]) => {
    const canvas = document.querySelector(selector);
    const { left, top } = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data].slice(0, 3);
}"""
_SET_FRAGMENT = """(fragment) => new Promise((resolve) => {
    onhashchange = () => resolve();
    location.hash = fragment;
})"""


def get_totals(page):
    """Return the text of each total, by name."""
    return dict(page.evaluate(_GET_TOTALS))


def lonlat_to_screen(page, lon, lat):
    return page.evaluate(_LONLAT_TO_SCREEN, [lon, lat])


def get_colour(page, point, canvas_selector="#map .background"):
    """Return the RGB value of a canvas at the (x, y) viewport `point`."""
    return page.evaluate(_GET_COLOUR, [canvas_selector, *point])


def set_fragment(page, fragment):
    """Change the URL fragment, and wait until the page has applied it."""
    page.evaluate(_SET_FRAGMENT, fragment)
