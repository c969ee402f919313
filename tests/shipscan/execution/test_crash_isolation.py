"""A file that crashes its reader fails alone in every job."""

import numpy as np
import pandas as pd
import pytest

import shipscan
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.scene import ReadOptions
from tests.helpers.crashes import create_crashing_file
from tests.helpers.fixtures import make_optical_pixels, write_chip_directory, write_radar_scene


def assert_only_crash(failures, name):
    assert list(failures) == [name]
    assert f"crashed twice on {name}" in failures[name]


def test_ingest_of_labelled_images(tmp_path):
    labels = scenes.write_labelled(tmp_path / "in", 3)
    (labels / "labelTxt/generated001a.txt").touch()
    with create_crashing_file(labels / "images/generated001a.tif"):
        manifest = shipscan.ingest(labels, tmp_path / "out", sensor="radar")
    assert_only_crash(manifest["failed"], "generated001a")
    assert sorted(manifest["images"]) == ["generated000", "generated001", "generated002"]


def test_ingest_of_unlabelled_scenes(tmp_path):
    write_radar_scene(tmp_path / "in/a.tif")
    with create_crashing_file(tmp_path / "in/b.tif"):
        manifest = shipscan.ingest(tmp_path / "in", tmp_path / "out")
    assert_only_crash(manifest["failed"], "b")
    assert manifest["counts"] == {"scenes": 2}


@pytest.fixture
def chip_directory(tmp_path):
    directory = write_chip_directory(tmp_path / "chips", 4)
    with create_crashing_file(directory / "ship/chip01a.png"):
        yield directory


def test_ingest_of_chips(chip_directory, tmp_path):
    manifest = shipscan.ingest(chip_directory, tmp_path / "out")
    assert_only_crash(manifest["failed"], "chip01a")
    assert sum(manifest["counts"].values()) == 4


def test_classify(chip_directory):
    scores = shipscan.classify(chip_directory).set_index("chip")["score"]
    assert list(scores.index[scores.isna()]) == ["chip01a"]
    assert len(scores) == 5


def test_chips(tmp_path):
    pixels = make_optical_pixels((320, 320), [(100, 100, 16, 4, 0)])
    scenes.write_geotiff(tmp_path / "in/a.tif", pixels, scenes.make_transform())
    lon, lat = AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(np.array([100.0, 100.0]))
    pd.DataFrame({"mmsi": [215_000_000], "lon": lon, "lat": lat}).to_csv(tmp_path / "ais.csv")
    read = ReadOptions(bands="blue,green,red,nir", acquired=scenes.ACQUIRED)
    with create_crashing_file(tmp_path / "in/b.tif"):
        manifest = shipscan.chips(tmp_path / "in", tmp_path / "ais.csv", tmp_path / "out", read=read)
    assert_only_crash(manifest["failed"], "b")
    assert manifest["counts"]["vessels"] == 1


def test_evaluate(tmp_path):
    labels = scenes.write_labelled(tmp_path / "in", 2)
    expected_metrics = shipscan.evaluate(labels, model="sar")
    (labels / "labelTxt/crash.txt").write_text("0 0 20 0 20 5 0 5 ship 0")
    with create_crashing_file(labels / "images/crash.png"):
        metrics = shipscan.evaluate(labels, model="sar")
    assert "crashed twice on crash" in metrics["notes"][0]
    assert (metrics["ships"], metrics["ap12"]) == (expected_metrics["ships"], expected_metrics["ap12"])
