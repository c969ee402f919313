"""`read_detections`, `density`, the alert filters on the new columns, and the commands of docs/answers.md."""

import os
import re
import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import geopandas
import numpy as np
import pyarrow as pa
import pytest
import rasterio
import rasterio.warp
import shapely

import shipscan
from shipscan.options import AlertOptions
from shipscan.outputs.alerts.filters import match_filters
from shipscan.outputs.alerts.messages import build_detection_message
from shipscan_vessels.history.sightings import SIGHTINGS
from tests.helpers import optical_scenes
from tests.helpers.fixtures import read_csv_rows, serve_alert_receiver, write_radar_scene
from tests.helpers.watches import GEOREF, POSITIONS, WEST, Watch, find_ship

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def watch(tmp_path_factory):
    watch = Watch(tmp_path_factory.mktemp("queries"))
    watch.write_scene("a.tif", "2024-05-06T05:12:00")
    watch.write_scene("b.tif", "2024-05-08T17:30:00", ships=[1], seed=1)
    watch.write_scene("undated.tif", ships=[2], seed=2)
    watch.add()
    return watch


@pytest.mark.parametrize(
    ("period", "expected_scenes"),
    [
        ({}, ["a", "a", "a", "b", "undated"]),
        ({"start": "2024-05-07"}, ["b"]),
        ({"end": date(2024, 5, 8)}, ["a", "a", "a", "b"]),
        ({"start": "2024-05", "end": "2024-05-08T18:00+02:00"}, ["a", "a", "a"]),
        ({"start": "2025-01-01"}, []),
    ],
)
def test_read_detections_selects_dates(watch, period, expected_scenes):
    rows = shipscan.read_detections(watch.out, **period)
    assert rows.scene.tolist() == expected_scenes
    assert rows.crs == "EPSG:4326"
    assert [scene["scene"] for scene in rows.attrs["scenes"]] == sorted(set(expected_scenes))


def test_read_detections_takes_each_form_of_area(watch):
    path = watch.write_aoi(WEST)
    polygon = shapely.from_geojson(path.read_text())
    for aoi in (path, polygon, polygon.bounds, geopandas.read_file(path).to_crs(3857)):
        rows = shipscan.read_detections(watch.out, aoi, end="2024-05-31")
        assert sorted(map(find_ship, rows.lon, rows.lat)) == [0, 2]


def test_read_detections_names_bad_input(watch):
    for arguments, message in [
        ({"directory": watch.inbox}, "not a scan"),
        ({"start": "2024-06-01", "end": "2024-05-01"}, "is after"),
        ({"start": "05/06/2024"}, "ambiguous"),
        ({"aoi": (420_000, 3_850_000, 430_000, 3_860_000)}, "in degrees"),
    ]:
        with pytest.raises(shipscan.InputError, match=message):
            shipscan.read_detections(**{"directory": watch.out} | arguments)


def test_released_scan_is_read_with_shore_distances(tmp_path):
    shutil.unpack_archive(ROOT / "tests" / "released" / "e143510.zip", tmp_path)
    [manifest] = tmp_path.rglob("archive.json")
    rows = shipscan.read_detections(manifest.parent)
    assert len(rows)
    assert rows.shore_distance_m.between(90_000, 120_000).all()


def test_density_file_has_each_vessel_in_its_cell(watch, cli, tmp_path):
    path = tmp_path / "density.tif"
    for _ in range(2):  # its own file is replaced
        assert cli("density", watch.out, "--cell-size", 300, "--out", path, "--start", "2024-05")[0] == 0
    with rasterio.open(path) as dataset:
        lonlat = np.vstack([POSITIONS, GEOREF.to_lonlat(np.array([[170, 30]]))])
        positions = zip(*rasterio.warp.transform("EPSG:4326", dataset.crs, *lonlat.T), strict=True)
        values = [value for [value] in dataset.sample(positions)]
        assert dataset.res == (300, 300)
        assert np.isnan(dataset.nodata)
    assert values == pytest.approx(np.array([1, 2, 1, 0]) / 0.3**2 / 2)


def test_density_has_no_data_where_nothing_was_observed(tmp_path):
    watch = Watch(tmp_path)
    with rasterio.open(watch.write_scene("a.tif"), "r+") as dataset:
        dataset.nodata = 0
        dataset.write(np.zeros((1, 96, 96), np.uint8), window=((192, 288), (224, 320)))
    watch.scan()
    with rasterio.open(shipscan.density(watch.out, cell_size=250, out=tmp_path / "density.tif")) as dataset:
        lonlat = GEOREF.to_lonlat(np.array([[272, 240], [50, 240]]))
        positions = zip(*rasterio.warp.transform("EPSG:4326", dataset.crs, *lonlat.T), strict=True)
        np.testing.assert_equal([value for [value] in dataset.sample(positions)], [np.nan, 0])


def test_density_refuses_bad_input(watch, cli, tmp_path):
    for arguments, message in [
        (("--cell-size", 1, "--out", tmp_path / "a.tif"), "4,000,000 cells"),
        (("--cell-size", "nan", "--out", tmp_path / "a.tif"), "--cell-size is nan"),
        (("--start", "2025-01", "--out", tmp_path / "a.tif"), "no georeferenced, observed water"),
        (("--out", watch.inbox / "a.tif"), "shipscan did not write it"),
    ]:
        status, output = cli("density", watch.out, *arguments)
        assert status == 2
        assert message in output
    assert not list(tmp_path.iterdir())


def test_unmeasured_values_pass_the_alert_filters_and_are_counted():
    values = [(30_000, False), (30_000, True), (5000, False), (30_000, None), (None, False)]
    rows = [{"shore_distance_m": distance_m, "moving": moving} for distance_m, moving in values]
    sightings = pa.Table.from_pylist(rows, SIGHTINGS)
    options = AlertOptions(notify_stationary=True, notify_min_shore_distance=20_000)
    passes = match_filters(sightings, options)
    assert passes.tolist() == [True, False, False, True, True]
    assert build_detection_message(sightings.filter(passes), {}, [], None, options).body.splitlines() == [
        "3 new vessels.",
        "2 at least 20 km from shore, and 1 for which this was not measured.",
        "2 stationary, and 1 for which this was not measured.",
    ]


def test_encounter_is_alerted_without_a_position_and_selects_evidence(tmp_path):
    watch = Watch(tmp_path)
    ships = np.array([[80, 90, 50, 12, 0], [128, 106, 50, 12, 0], [170, 240, 60, 15, 1.2]])
    write_radar_scene(watch.inbox / "20240506T051200.tif", ships)
    with serve_alert_receiver() as receiver:
        watch.add(notify=receiver.url, notify_encounters=True)
    assert receiver.messages == ["2 new vessels on 2024-05-06.\n2 side by side with another vessel, in 1 encounter."]
    [encounter_id] = watch.read_detections().encounter_id.dropna().unique()
    shutil.unpack_archive(shipscan.evidence(watch.out, encounter_id, out=tmp_path / "e.zip"), tmp_path / "e")
    assert [row["encounter_id"] for row in read_csv_rows(tmp_path / "e" / "detections.csv")] == [encounter_id] * 2


def test_how_to_leads_from_an_archive_to_an_evidence_file(tmp_path):
    for days_ago, position in ((2, (200, 150)), (20, (320, 300))):
        image = optical_scenes.add_blobs(optical_scenes.make_sea(seed=days_ago), [position], 120)
        name = f"{date.today() - timedelta(days=days_ago):%Y%m%d}T093000.tif"
        optical_scenes.write_rgb_scene(tmp_path / "scenes" / name, optical_scenes.add_fast_boat(image, 100, 380, 60))
    blocks = re.findall(r"```(bash|python)\n(.*?)```", (ROOT / "docs" / "answers.md").read_text(), re.DOTALL)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    output = ""
    for language, code in blocks:
        process = subprocess.run([language, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert process.returncode == 0, process.stderr
        output += process.stdout
    [row] = read_csv_rows(tmp_path / "evidence" / "detections.csv")
    assert row["acquired"].startswith(str(date.today() - timedelta(days=2)))
    assert row["moving"] == "False"
    assert (float(row["x1"]), float(row["y1"])) == pytest.approx((200, 150), abs=8)
    assert f"{row['id']}/pixels.tif: OK" in output
    assert (tmp_path / "density.tif").exists()
