"""The report's map, list and detail dialog under mouse and touch input."""

import cv2
import numpy as np
import pyarrow as pa
import pytest
import rasterio

from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.masking import masks
from tests.helpers import reports
from tests.helpers.browser import drag_mouse, get_point, is_fully_visible, open_phone_page, swipe, wait_until
from tests.helpers.report_page import get_colour, get_totals, lonlat_to_screen
from tests.helpers.reports import DATES, MARKER, OFF_MALTA, SIDE

VESSEL_COLUMNS = {"duplicate_of": None, "persistent": False}
UNDETECTED_RGB = [229, 140, 255]


def get_lonlat(pixel):
    return OFF_MALTA.to_lonlat(np.array(pixel, float)).tolist()


def write_single_vessel_report(path, scene, pixel, undetected=reports.NO_AIS_VESSELS):
    lon, lat = get_lonlat(pixel)
    rows = reports.make_detections(scene, 1, lon=lon, lat=lat, **VESSEL_COLUMNS)
    return reports.write_report(path, [scene], rows, undetected)


def make_undetected(scene, pixel):
    lon, lat = get_lonlat(pixel)
    row = {"scene": scene.scene, "mmsi": 999111222, "name": "SILENT", "lon": lon, "lat": lat}
    return pa.Table.from_pylist([row | {"x": float(pixel[0]), "y": float(pixel[1])}])


@pytest.fixture(scope="module")
def two_area_report(tmp_path_factory):
    """The URL and rows of a report with two dates off Vancouver, and between them one off Houston."""
    vancouver = AffineGeoref(rasterio.Affine(40, 0, 470_000, 0, -40, 5_470_000), "EPSG:32610")
    houston = AffineGeoref(rasterio.Affine(40, 0, 320_000, 0, -40, 3_250_000), "EPSG:32615")
    georefs = (vancouver, houston, vancouver)
    scenes = [reports.make_scene_summary(day, georef, day) for georef, day in zip(georefs, DATES, strict=True)]
    rows = pa.concat_tables(reports.make_detections(scene, 50, **VESSEL_COLUMNS) for scene in scenes)
    return reports.write_report(tmp_path_factory.mktemp("areas") / "report.html", scenes, rows), rows


@pytest.mark.parametrize("width", [320, 360, 412])
def test_opening_markers_are_clear_of_map_controls_on_phone(chromium, two_area_report, width):
    url, rows = two_area_report
    with open_phone_page(chromium, {"width": width, "height": 700}) as page:
        page.goto(url)
        controls = [item.bounding_box() for item in page.locator(".leaflet-control, #map-tools, #credit").all()]
        for row in rows.take([0, 50]).to_pylist():
            x, y = lonlat_to_screen(page, row["lon"], row["lat"])
            for box in controls:
                gap_x = max(box["x"] - x, x - box["x"] - box["width"])
                gap_y = max(box["y"] - y, y - box["y"] - box["height"])
                assert max(gap_x, gap_y) >= 16, box  # The radius of a cluster with three digits.
        page.touchscreen.tap(x, y)
        wait_until(page, lambda: page.evaluate("clickTargets.length") == 50)


def test_choosing_a_date_zooms_to_it_unless_zoomed_in(page, two_area_report):
    page.goto(two_area_report[0])
    page.select_option("#date", DATES[0])
    assert page.evaluate("clickTargets.length") == 50  # Single markers, not one cluster.
    page.evaluate("void mainView.map.zoomIn(2, { animate: false })")
    close_zoom = page.evaluate("mainView.map.getZoom()")
    page.select_option("#date", DATES[2])
    assert page.evaluate("mainView.map.getZoom()") == close_zoom
    page.select_option("#date", DATES[1])
    assert page.evaluate("clickTargets.length") == 50
    page.select_option("#date", "")
    assert page.evaluate("clickTargets.map((cluster) => cluster.rows.length)") == [100, 50]


def test_save_buttons_precede_the_list_on_phone(chromium, two_area_report):
    with open_phone_page(chromium) as page:
        page.goto(two_area_report[0])
        page.evaluate("document.getElementById('tabs').scrollIntoView()")
        assert is_fully_visible(page, "#save-csv")
        with page.expect_download():
            page.tap("#save-csv")


def test_offshore_preset_takes_one_tap_on_phone(chromium, tmp_path):
    scene = reports.make_scene_summary("scene")
    rows = reports.make_detections(  # Each row after the first fails one condition.
        scene,
        7,
        duplicate_of=None,
        length_m=[12.0, 26.0, 12.0, 12.0, 12.0, 12.0, 12.0],
        moving=[False, False, True, None, False, False, False],
        shore_distance_m=[30e3, 30e3, 30e3, 30e3, 19e3, None, 30e3],
        persistent=[False] * 6 + [True],
        near_shore=False,
    )
    with open_phone_page(chromium) as page:
        page.goto(reports.write_report(tmp_path / "report.html", [scene], rows))
        page.tap("#offshore")
        assert page.locator(".row-id").all_inner_texts() == ["scene-0"]
        assert "30 km from shore" in page.inner_text(".card")
        page.tap("#offshore")
        assert get_totals(page)["vessels"] == "6"


def test_undetected_vessel_is_drawn_above_detection(page, tmp_path):
    scene = reports.make_scene_summary("scene")
    page.goto(write_single_vessel_report(tmp_path / "report.html", scene, MARKER, make_undetected(scene, MARKER)))
    point = lonlat_to_screen(page, *get_lonlat(MARKER))
    assert get_colour(page, point, "#map .foreground") == pytest.approx(UNDETECTED_RGB, abs=40)
    page.mouse.click(*point)
    assert page.inner_text("#detail-title") == "SILENT"


def test_undetected_vessel_has_uncovered_close_up(page, tmp_path):
    scene = reports.make_scene_summary("scene")
    url = write_single_vessel_report(tmp_path / "report.html", scene, (400, 400), make_undetected(scene, MARKER))
    page.goto(f"{url}#tab=undetected")
    assert page.locator(".thumbnail").count() == 1
    wait_until(page, lambda: get_colour(page, get_point(page, ".thumbnail"), ".thumbnail")[0] > 200)  # The red marker.
    page.click(".card .title")
    centre = get_point(page, "#close-up")
    wait_until(page, lambda: get_colour(page, centre, "#close-up .background")[0] > 200)
    assert get_colour(page, centre, "#close-up .foreground") == [0, 0, 0]


def test_contrast_control_amplifies_faint_detail_and_keeps_sea_level(page, tmp_path):
    page.goto(write_single_vessel_report(tmp_path / "report.html", reports.make_scene_summary("scene"), MARKER))
    page.click(".card .title")

    def sample_close_up():
        x, y = get_point(page, "#close-up")
        return np.array([get_colour(page, (x + dx, y), "#close-up .background")[1] for dx in range(-120, 120, 8)])

    wait_until(page, lambda: sample_close_up().min() > 60)  # The crop is grey noise on a dark overview.
    original = sample_close_up()
    assert page.is_visible("#contrast")
    page.fill("#contrast", "4")
    stretched = sample_close_up()
    assert stretched.std() == pytest.approx(4 * original.std(), rel=0.1)
    assert stretched.mean() == pytest.approx(original.mean(), abs=10)


def test_vessel_amid_no_data_is_not_drawn_on_unobserved_sea(page, tmp_path):
    states = np.full((400, 400), masks.NO_DATA, np.uint8)
    states[200, 200] = masks.CLEAR  # Sea that is clipped to black reads as no data, except in the boat's own cell.
    scene = reports.make_scene_summary("scene", zoom=(10, 10), states=cv2.imencode(".png", states)[1].tobytes())
    pixel = (SIDE / 2 + 0.8, SIDE / 2 + 0.8)
    page.goto(write_single_vessel_report(tmp_path / "report.html", scene, pixel))
    x, y = lonlat_to_screen(page, *get_lonlat(pixel))
    wait_until(page, lambda: get_colour(page, (x + 40, y))[2] > 200)  # The hatching, once the mask is decoded.
    assert get_colour(page, (x + 8, y))[2] < 120


def test_density_layer_shows_observed_cells_only(page, tmp_path):
    scenes = [reports.make_scene_summary(day, day=day) for day in DATES[:2]]
    lon, lat = get_lonlat((400, 100))
    rows = reports.make_detections(scenes[0], 3, lon=lon, lat=lat, **VESSEL_COLUMNS)
    page.goto(reports.write_report(tmp_path / "report.html", scenes, rows))

    def get_colour_at(pixel):
        return get_colour(page, lonlat_to_screen(page, *get_lonlat(pixel)))

    cloud_pixel, empty_pixel = (100, SIDE - 100), (200, 100)
    wait_until(page, lambda: min(get_colour_at(cloud_pixel)) > 200)
    cloud_colour, sea_colour = get_colour_at(cloud_pixel), get_colour_at(empty_pixel)
    page.click("#toggle-density")
    assert "in 500 m cells, over 2 scenes" in page.inner_text("#density-legend")
    densest = page.evaluate("getDensityLayer().cells.at(-1).density")
    assert densest == pytest.approx(3 / (2 * 0.5**2), rel=0.01)  # Three vessels in two observations of one cell.
    wait_until(page, lambda: get_colour_at(cloud_pixel) == pytest.approx(cloud_colour, abs=3))
    assert get_colour_at(empty_pixel) != pytest.approx(sea_colour, abs=10)
    cell_centre = page.evaluate("mainView.toLatLngBounds(getDensityLayer().cells.at(-1).bounds).getCenter()")
    assert (cell_centre["lng"], cell_centre["lat"]) == pytest.approx((lon, lat), abs=0.003)
    assert get_colour(page, lonlat_to_screen(page, cell_centre["lng"], cell_centre["lat"]))[1] > 150
    assert page.errors == []


def test_drag_across_dialog_keeps_it_open_and_backdrop_click_closes_it(page, two_area_report):
    page.goto(two_area_report[0])
    page.click(".card .title")
    image_point, text_point = get_point(page, "#close-up"), get_point(page, "#detail-text", 0.5, 0.85)
    drag_mouse(page, text_point, image_point)
    assert page.is_visible("#detail")
    drag_mouse(page, image_point, text_point)
    assert page.is_visible("#detail")
    page.mouse.click(5, 5)
    assert page.is_hidden("#detail")


def test_swipe_across_dialog_keeps_it_open_on_phone(chromium, two_area_report):
    with open_phone_page(chromium) as page:
        page.goto(two_area_report[0])
        page.tap(".card .title")
        swipe(page, get_point(page, "#close-up"), get_point(page, "#detail-text"))
        assert page.is_visible("#detail")


def test_viewed_vessels_leave_no_history_entries(page, two_area_report):
    page.goto(two_area_report[0])
    page.select_option("#ais", "matched")
    for close in (lambda: page.click("#close"), lambda: page.keyboard.press("Escape"), page.go_back):
        page.click(".card .title")
        page.click("#next")
        close()
        wait_until(page, lambda: "vessel=" not in page.url)
    page.go_back()
    assert page.input_value("#ais") == ""


def test_dialog_opened_from_a_link_closes_without_leaving_the_page(page, two_area_report):
    url, rows = two_area_report
    page.goto(f"{url}#vessel={rows['id'][0]}")
    page.click("#close")
    wait_until(page, lambda: "vessel=" not in page.url)
    assert page.url.startswith(url)
