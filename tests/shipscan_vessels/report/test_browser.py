"""The report, in real browsers."""

import csv
import io
import json
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
import rasterio
import shapely

from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels.summary import SceneSummary
from tests.helpers import reports
from tests.helpers.browser import LAPTOP_SIZE, PHONE_SIZE, wait_until
from tests.helpers.report_page import get_colour, get_totals, lonlat_to_screen, set_fragment
from tests.helpers.reports import DATES, MARKER, SIDE

MARKUP = "</script><script>document.title='owned'<!--<img src=x onerror=alert(1)>"
FORMULA = '=HYPERLINK("x"),Ærø'
# Returns the visible elements that overflow the page horizontally, or overlap each other.
FIND_LAYOUT_ERRORS = """(selector) => {
    const elements = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const overlaps = (a, b) => a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const isOutside = (box) => box.left < 0 || box.right > document.documentElement.clientWidth + 1;
    return elements.filter((_, index) => isOutside(boxes[index]) || boxes.some((box) => overlaps(box, boxes[index]))).map((element) => element.outerHTML.slice(0, 60));
}"""  # noqa: E501
PAGE_ELEMENTS = (
    "h1, #dates, #totals div, #filters > *, #map-container, #legend span, #coverage, #tabs button, #scroller, footer"
)
DETAIL_ELEMENTS = "h2, #close, #close-up, .copyable, .copy"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """The page's URL and its detections. Every user-supplied string contains markup or a formula."""
    scenes = [reports.make_scene_summary(MARKUP + day, day=day, ais=MARKUP, warning=MARKUP) for day in DATES]
    names = [MARKUP, FORMULA] * 30
    rows = pa.concat_tables(
        reports.make_detections(scene, 60, seed, ship_name=names, ship_type=MARKUP) for seed, scene in enumerate(scenes)
    )
    ais_vessel = {
        "mmsi": 999111222,
        "name": MARKUP,
        "length_m": 200.0,
        "lon": 14.6,
        "lat": 36.0,
        "x": 350.0,
        "y": 300.0,
    }
    undetected = pa.Table.from_pylist([ais_vessel | {"scene": scenes[-1].scene}])
    scenes.append(SceneSummary(MARKUP, "failed", MARKUP))
    path = tmp_path_factory.mktemp("archive") / "report.html"
    return reports.write_report(path, scenes, rows, undetected, shapely.box(14.4, 35.85, 14.8, 36.15)), rows


def test_page_fits_viewport_makes_no_requests_and_escapes_text(either_page, archive):
    page = either_page
    url, _ = archive
    page.goto(url)
    for size in (LAPTOP_SIZE, PHONE_SIZE):
        page.set_viewport_size(size)
        if size == PHONE_SIZE:
            page.click("#toggle-filters")
        for tab in ("scenes", "undetected", "detections"):
            page.click(f"#tabs [value={tab}]")
            assert MARKUP in page.inner_text("#list")
        assert page.evaluate(FIND_LAYOUT_ERRORS, PAGE_ELEMENTS) == []
        page.click(".card")
        assert MARKUP in page.inner_text("#attributes")
        assert page.evaluate(FIND_LAYOUT_ERRORS, DETAIL_ELEMENTS) == []
        assert page.evaluate("Math.min(getElement('close-up').clientWidth, getElement('close-up').clientHeight)") > 300
        page.click("#close")
        wait_until(page, lambda: "vessel" not in page.evaluate("location.hash"))
    assert page.evaluate("[document.title, document.querySelector('img, a[href^=http]')]") == ["shipscan report", None]
    assert set(page.requests) <= {url}
    assert page.errors == []


FILTERS = {
    "date=2024-06-06": lambda row: row["acquired"].day == 6,
    "date=7d": lambda row: row["acquired"].day >= 5,
    "ais=unmatched": lambda row: row["ais_status"] == "unmatched",
    "ais=matched": lambda row: row["ais_status"] == "matched",
    "ais=no_coverage": lambda row: row["ais_status"] == "no_coverage",
    "ais=mismatch": lambda row: row["length_mismatch"],
    "change=arrived": lambda row: row["change"] == "arrived" and not row["persistent"],
    "change=still_there": lambda row: row["change"] == "still_there" and not row["persistent"],
    "change=first_look": lambda row: row["change"] == "first_look" and not row["persistent"],
    "encounter=yes": lambda row: row["encounter_id"],
    "class=fishing": lambda row: row["vessel_class"] == "fishing",
    "shore=1": lambda row: (row["shore_distance_m"] or 0) >= 1000,
    "shore=20": lambda row: (row["shore_distance_m"] or 0) >= 20_000,
    "shore=22.224": lambda row: (row["shore_distance_m"] or 0) >= 12 * 1852,
    "kind=vessels": lambda row: not row["persistent"],
    "kind=fixed": lambda row: row["persistent"],
    "motion=moving": lambda row: row["moving"],
    "motion=still": lambda row: row["moving"] is False,
    "shore=near": lambda row: row["near_shore"],
    "shore=clear": lambda row: not row["near_shore"],
    "shortest=210": lambda row: row["length_m"] >= 210,
    "longest=300": lambda row: row["length_m"] <= 300,
    "score=0.57": lambda row: row["score"] >= 0.57,
    "search=ærø": lambda row: row["ship_name"] == FORMULA,
}


def compute_expected_totals(rows):
    vessels = [row for row in rows if not row["persistent"]]
    totals = {"vessels": len(vessels), "fixed": len(rows) - len(vessels)}
    totals["encounters"] = len({row["encounter_id"] for row in rows} - {None})
    for change in ("arrived", "still_there", "first_look"):
        totals[change] = sum(row["change"] == change for row in vessels)
    for status in ("matched", "unmatched", "no_coverage"):
        totals[status] = sum(row["ais_status"] == status for row in vessels)
    return totals


def test_every_total_equals_the_tables_under_every_filter(either_page, archive):
    page = either_page
    url, table = archive
    unique_rows = [row for row in table.to_pylist() if row["duplicate_of"] is None]
    rng = np.random.default_rng(0)
    combinations = [{query.split("=")[0]: query for query in rng.choice(list(FILTERS), 3)}.values() for _ in range(8)]
    page.goto(url)
    for queries in [*([query] for query in FILTERS), *combinations, []]:
        rows = [row for row in unique_rows if all(FILTERS[query](row) for query in queries)]
        assert rows or len(queries) > 1
        set_fragment(page, "&".join(queries))
        totals, expected = get_totals(page), compute_expected_totals(rows)
        assert {name: int(totals.get(name, 0)) for name in expected} == expected, queries
        assert page.inner_text("#tabs b") == str(len(rows))
        assert page.evaluate("rowsOnMap.filter((row) => row.isDetection).length") == len(rows)
    scene_totals = {"scenes": "3", "failed": "1", "undetected": "1", "scanned_km2": "1,475", "cloud_km2": "491"}
    assert {name: totals[name] for name in scene_totals} == scene_totals
    assert page.errors == []


def test_filters_persist_across_reload_and_apply_to_downloads(either_page, archive):
    page = either_page
    url, table = archive
    page.goto(url)
    page.click("#earlier")
    page.click("#earlier")
    page.select_option("#ais", "matched")
    page.fill("#shortest", "210")
    before = get_totals(page)
    page.reload()
    assert get_totals(page) == before
    assert page.input_value("#date") == DATES[1]

    queries = ("date=2024-06-06", "ais=matched", "shortest=210")
    rows = [row for row in table.to_pylist() if all(FILTERS[query](row) for query in queries)]
    expected_rows = {row["id"]: row for row in rows if not row["duplicate_of"]}
    features = json.loads(page.download("#save-geojson"))["features"]
    assert len(features) == len(expected_rows) > 3
    for feature in features:
        row = dict(expected_rows[feature["id"]])
        assert shapely.geometry.shape(feature["geometry"]) == shapely.from_wkb(row.pop("geometry"))
        dates = {"acquired": "2024-06-06T09:50:31Z", "first_seen": row["first_seen"] and str(row["first_seen"])}
        assert feature["properties"] == row | dates
    lines = list(csv.DictReader(io.StringIO(page.download("#save-csv"))))
    assert {line["id"]: float(line["lon"]) for line in lines} == {
        name: row["lon"] for name, row in expected_rows.items()
    }
    assert {line["ship_name"] for line in lines} == {MARKUP, "'" + FORMULA}

    page.evaluate("history.back()")
    wait_until(page, lambda: page.input_value("#shortest") == "")
    assert page.input_value("#ais") == "matched"
    assert get_totals(page) != before


def test_mirrored_swath_on_antimeridian_is_drawn_at_its_position(page, tmp_path):
    # Off Chukotka, 190 km wide: one affine fit would be kilometres off.
    transform = (
        rasterio.Affine.translation(640_000, 7_160_000) * rasterio.Affine.rotation(20) * rasterio.Affine.scale(300)
    )
    georef = AffineGeoref(transform, "EPSG:32660")
    swath = reports.make_scene_summary("swath", georef)
    [(lon, lat)] = georef.to_lonlat(np.array([[500.0, 60.0]]))
    rows = reports.make_detections(swath, 1, lon=lon, lat=lat, duplicate_of=None)
    assert lon < 0 < georef.to_lonlat(np.zeros(2))[0]
    page.goto(reports.write_report(tmp_path / "report.html", [swath], rows))

    def get_colour_at_lonlat(*lonlat):
        return get_colour(page, lonlat_to_screen(page, *lonlat))

    def get_colour_at_pixel(*pixel):
        return get_colour_at_lonlat(*georef.to_lonlat(np.array(pixel, float)).tolist())

    wait_until(page, lambda: get_colour_at_pixel(*MARKER)[0] > 200)
    assert max(get_colour_at_pixel(MARKER[0] + 8, MARKER[1])) < 80
    assert max(get_colour_at_pixel(MARKER[0], MARKER[1] - 8)) < 80
    assert min(get_colour_at_pixel(100, SIDE - 100)) > 200  # cloud
    page.mouse.click(*lonlat_to_screen(page, lon, lat))
    assert f"{lat:.5f}, {lon:.5f} at 2024-06-01 09:50:31 UTC" in page.inner_text("#attributes")
    page.keyboard.press("Escape")
    wait_until(page, lambda: "vessel" not in page.url)
    page.evaluate("void mainView.map.setZoom(5, { animate: false })")
    land, sea = [238, 232, 216], [[207, 221, 231], [180, 198, 212]]
    assert get_colour_at_lonlat(178, 67.5) == land == get_colour_at_lonlat(-178, 67.5)
    assert get_colour_at_lonlat(-177, 63) in sea


def test_detail_dialog_has_copyable_position(page, tmp_path):
    scene = reports.make_scene_summary("scene")
    rows = reports.make_detections(scene, 1, lon=14.5999999, lat=35.9999999, duplicate_of=None)
    page.goto(reports.write_report(tmp_path / "report.html", [scene], rows))
    page.click(".card")
    page.locator(".copy").last.click()
    wait_until(page, lambda: page.locator(".copy").last.inner_text() == "Copied")
    get_overlay_size = "document.querySelector('#close-up .foreground').toDataURL().length"
    with_box = page.evaluate(get_overlay_size)
    page.uncheck("#show-box")
    assert page.evaluate(get_overlay_size) < with_box
    assert page.inner_text("#close-up .leaflet-control-scale").endswith(" m")
    page.go_back()
    page.press("#search", "Control+v")
    assert page.input_value("#search") == "36°00.000'N 014°36.000'E at 2024-06-01 09:50:31 UTC"


def test_a_scene_without_a_position_is_shown_in_its_own_pixels(page, tmp_path):
    ungeoreferenced = reports.make_scene_summary("plain", None, None)
    scenes = [reports.make_scene_summary("placed"), ungeoreferenced, replace(ungeoreferenced, scene="other")]
    page.goto(reports.write_report(tmp_path / "report.html", scenes, reports.make_detections(ungeoreferenced, 2)))
    assert page.inner_text("#notice").startswith("2 scenes with no position")
    assert "pixel" in page.inner_text(".card")
    page.click("#tabs [value=scenes]")
    page.click(".title:text('plain')")
    marker = lonlat_to_screen(page, MARKER[0], -MARKER[1])  # Leaflet's pixel CRS has y pointing up.
    wait_until(page, lambda: get_colour(page, marker)[0] > 200)
    assert page.locator(".leaflet-control-scale").count() == 0
    page.click("#to-world-map")
    assert page.locator(".leaflet-control-scale").count() == 1
    assert page.errors == []


def test_distant_scenes_are_clustered_and_expand_on_click(page, tmp_path):
    far = AffineGeoref(rasterio.Affine(40, 0, 450_000, 0, -40, 3_996_000), "EPSG:32623")
    scenes = [reports.make_scene_summary("near"), reports.make_scene_summary("far", far, DATES[1])]
    rows = pa.concat_tables(reports.make_detections(scene, 5, duplicate_of=None) for scene in scenes)
    page.goto(reports.write_report(tmp_path / "report.html", scenes, rows))
    assert page.evaluate("clickTargets.map((cluster) => cluster.rows.length)") == [5, 5]
    page.mouse.click(*lonlat_to_screen(page, rows["lon"][0].as_py(), rows["lat"][0].as_py()))
    assert page.evaluate("clickTargets.map((row) => row.scene)") == ["near"] * 5
    page.click("#later")  # No scene of this date is in view.
    assert page.evaluate("clickTargets.map((row) => row.scene)") == ["far"] * 5


def test_print_layout_has_whole_map_and_filter_summary(page, archive):
    page.goto(archive[0] + "#ais=unmatched")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 703, "height": 1000})  # A4 within its margins
    assert (
        page.evaluate(
            FIND_LAYOUT_ERRORS,
            "h1, #totals div, #filter-summary, #map-container, #legend span, #coverage, .card, footer",
        )
        == []
    )
    assert page.inner_text("#filter-summary") == "Date: All 3 dates · AIS: no match"
    assert page.evaluate("selection.detections.every((row) => mainView.map.getBounds().contains([row.lat, row.lon]))")


def test_fifty_thousand_vessels_open_and_filter_quickly(page, tmp_path):
    scene = reports.make_scene_summary("scene")
    rows = reports.make_detections(scene, 50_000, duplicate_of=None, persistent=False)
    url = reports.write_report(tmp_path / "report.html", [scene], rows)
    # Measure the page thread's CPU time, which other processes do not inflate.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def get_cpu_seconds():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    page.goto(url)
    load_seconds = get_cpu_seconds()
    assert page.inner_text("#total-vessels") == "50,000"
    assert page.evaluate("document.all.length") < 1000
    page.fill("#shortest", "130")
    assert page.inner_text("#total-vessels") == f"{sum(rows['length_m'].to_numpy() >= 130):,}"
    assert 0 < load_seconds < 3
    assert get_cpu_seconds() - load_seconds < 0.5
    assert page.errors == []
