"""Changes, fixed objects and ids on the report."""

import csv
import io
from collections import Counter
from datetime import date
from pathlib import Path

import pyarrow as pa
import pytest

import shipscan
from tests.helpers import reports
from tests.helpers.fixtures import read_csv_rows
from tests.helpers.report_page import get_totals, lonlat_to_screen, set_fragment
from tests.helpers.reports import DATES

CHANGE_NAMES = ("arrived", "still_there", "first_look", "left")
FIRST_DATE, SECOND_DATE, THIRD_DATE = map(date.fromisoformat, DATES)
DEPARTED_LONLAT = (14.62, 36.05)


@pytest.fixture(scope="module")
def report_url(tmp_path_factory):
    """Three dates with 12 rows each. Row 1 is a fixed object. On the last date, one vessel has left."""
    scenes = [reports.make_scene_summary(f"day{index}", day=day) for index, day in enumerate(DATES)]
    changes_by_scene = [["first_look"] * 12, ["still_there"] * 12, ["arrived"] * 3 + ["still_there"] * 9]
    columns = {"duplicate_of": None, "first_seen": FIRST_DATE, "persistent": [index == 1 for index in range(12)]}
    rows = pa.concat_tables(
        reports.make_detections(scene, 12, change=changes, encounter_id=None, **columns)
        for scene, changes in zip(scenes, changes_by_scene, strict=True)
    )
    lon, lat = DEPARTED_LONLAT
    common = {"date": THIRD_DATE, "lon": lon, "lat": lat, "length_m": 77.0}
    changes = [
        common | {"change": "arrived", "id": "day2-0", "last_look": SECOND_DATE},
        common | {"change": "arrived", "id": "day2-2", "last_look": FIRST_DATE},
        common | {"change": "left", "id": "day1-0", "last_look": SECOND_DATE},
    ]
    sightings = pa.table({"id": ["day0-1", "day1-1", "day2-1"], "track": [7, 7, 7]})
    path = tmp_path_factory.mktemp("history") / "report.html"
    return reports.write_report(path, scenes, rows, changes=pa.Table.from_pylist(changes), sightings=sightings)


def get_change_counts(page):
    totals = get_totals(page)
    return {name: int(totals.get(name, "0").replace(",", "")) for name in CHANGE_NAMES}


def test_arrivals_follow_change_column_and_exclude_first_observations(page, report_url):
    page.goto(f"{report_url}#date={DATES[0]}")
    assert get_change_counts(page) == {"arrived": 0, "still_there": 0, "first_look": 11, "left": 0}
    assert page.inner_text("#notice") == "No earlier clear observation to compare with"
    page.select_option("#date", DATES[2])
    assert get_change_counts(page) == {"arrived": 2, "still_there": 9, "first_look": 0, "left": 1}
    assert page.inner_text("#notice").startswith(f"Compared with {DATES[1]}, or with {DATES[0]} where")
    page.select_option("#change", "arrived")
    tags = page.locator(".tag.arrived").all_inner_texts()
    assert sorted(tags) == [f"Arrived since {DATES[0]}", f"Arrived since {DATES[1]}"]


def test_vessels_that_left_are_listed_mapped_and_saved(page, report_url):
    page.goto(f"{report_url}#date={DATES[2]}&tab=left")
    assert f"Left since {DATES[1]}" in page.inner_text("#list")
    [saved_row] = csv.DictReader(io.StringIO(page.download("#save-csv")))
    assert (saved_row["id"], saved_row["change"]) == ("day1-0", "left")
    page.mouse.click(*lonlat_to_screen(page, *DEPARTED_LONLAT))
    assert page.inner_text("#detail-title") == "Vessel, 77 m"
    assert page.locator(".copyable").first.inner_text().endswith(f"last sighting, {DATES[1]}")
    assert f"The position on {DATES[2]}" in page.inner_text("#attributes")
    assert page.errors == []


def test_sightings_of_a_fixed_object_are_one_card(page, report_url):
    page.goto(f"{report_url}#kind=fixed")
    assert get_totals(page)["fixed"] == "1"
    [card] = page.locator(".card").all_inner_texts()
    assert f"Seen on 3 dates, {DATES[0]} to {DATES[2]}" in card
    assert "day2-1" in card
    assert len(page.download("#save-csv").splitlines()) == 1 + 3


def test_id_is_shown_and_found(page, report_url):
    page.goto(report_url)
    page.fill("#search", "day1-1")  # Also a prefix of day1-10 and day1-11.
    assert page.locator(".card .row-id").all_inner_texts() == ["day1-1"]
    page.click(".card .title")
    assert "day1-1" in page.inner_text("#attributes")


def test_counts_equal_csv_files_on_every_date_of_real_archive(page, data, tmp_path):
    archive = tmp_path / "archive"
    shipscan.scan_new(data / "s2-revisits", archive)
    fixed_objects = read_csv_rows(archive / "fixed_objects.csv")
    expected_counts = {}
    for directory in sorted(archive.glob("date=*")):
        counts = Counter(row["change"] for row in read_csv_rows(directory / "changes.csv"))
        expected_counts[directory.name] = {name: counts[name] for name in CHANGE_NAMES}
    assert len(expected_counts) == 20
    assert fixed_objects

    page.goto((archive / "report.html").as_uri())
    fixed_counts = Counter()
    for name, expected in expected_counts.items():
        set_fragment(page, name)
        assert get_change_counts(page) == expected, name
        set_fragment(page, f"{name}&kind=fixed")
        fixed_counts[name] = int(get_totals(page)["fixed"])
    assert fixed_counts.total() == sum(int(row["dates_seen"]) for row in fixed_objects)

    page.goto(Path(shipscan.report(archive)).as_uri())  # Rewritten from the stored tables.
    set_fragment(page, "kind=fixed")
    assert get_totals(page)["fixed"] == str(len(fixed_objects))
    for row in fixed_objects:
        card = page.locator(".card", has=page.get_by_text(row["id"], exact=True)).inner_text()
        assert f"Seen on {row['dates_seen']} dates" in card
        assert row["last_seen"] in card

    page.goto((archive / "date=2020-03-21/report.html").as_uri())
    assert get_change_counts(page) == expected_counts["date=2020-03-21"]
    assert page.errors == []
