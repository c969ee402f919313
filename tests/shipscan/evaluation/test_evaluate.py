"""`evaluate` with models, datasets and GeoDataFrames, and the files that it writes."""

import json
from pathlib import Path
from typing import NamedTuple

import geopandas
import numpy as np
import pytest
import rasterio
import shapely

import shipscan
from infra.errors import InputError
from infra.io.datasets import read_parquet
from shipscan.evaluation.results import EvaluationMetrics
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels.geometry.boxes import to_corners
from tests.helpers.fixtures import SHIPS, read_csv_rows, write_radar_scene
from tests.helpers.optical_scenes import add_blobs, make_sea, write_rgb_scene
from tests.helpers.point_labels import write_point_labels
from tests.helpers.radar import make_radar_contrast


class EvaluatedScene(NamedTuple):
    directory: Path  # contains in/ (scene and labels), out/ (evaluation) and scan/
    metrics: EvaluationMetrics
    detections: geopandas.GeoDataFrame


def read_reported_scores(evaluation_directory):
    """Return the sorted scores of the hits and false alarms in outcomes.csv."""
    rows = read_csv_rows(evaluation_directory / "outcomes.csv")
    return sorted(float(row["score"]) for row in rows if row["outcome"] != "miss")


@pytest.fixture(scope="module")
def optical_scene(tmp_path_factory):
    """Sixteen blobs of increasing contrast. Every second one is labelled, and one label is on empty water."""
    directory = tmp_path_factory.mktemp("bay")
    positions = np.argwhere(np.ones((4, 4))) * 100 + 80
    pixels = add_blobs(make_sea(), positions, np.geomspace(6, 90, len(positions)))
    pixels[430, 430] = 255  # a hot pixel, which a scan rejects at any score
    scene_path = write_rgb_scene(directory / "in/=<b>bay.tif", pixels)
    write_point_labels(directory / "in", scene_path.name, [*positions[::2], (30, 30)])
    metrics = shipscan.evaluate(directory / "in", model="optical", out=directory / "out")
    return EvaluatedScene(directory, metrics, shipscan.scan(scene_path, directory / "scan"))


def test_bundled_sar_model_accuracy_on_ssdd(data, cli):
    _, output = cli("evaluate", data / "ssdd", "--model", "sar", "--json")
    metrics = json.loads(output.splitlines()[0])
    assert metrics["ships"] == 546
    assert metrics["images_seen_in_training"] == 0
    assert set(metrics["subsets"]) == {"inshore", "offshore"}
    assert metrics["ap12"] >= 0.92


def test_optical_evaluation_uses_the_scores_of_a_scan(optical_scene):
    directory, expected_metrics, detections = optical_scene
    assert len(read_parquet(f"{directory}/scan/rejected.parquet")) > 0
    assert len(detections) > 4
    assert read_reported_scores(directory / "out") == sorted(detections["score"])
    metrics = shipscan.evaluate(directory / "in", detections=directory / "scan")
    for name in ("hits", "misses", "f1"):
        assert metrics[name] == expected_metrics[name]


def test_calibrated_radar_evaluation_uses_the_scores_of_a_scan(tmp_path):
    boxes = [[x, y, 5, 2, 0.5] for x, y in np.argwhere(np.ones((3, 3))) * 100 + 60]
    pixels = make_radar_contrast(boxes, np.linspace(0, 18, 9))
    scene_path = scenes.write_geotiff(tmp_path / "in/a.tif", pixels, scenes.make_transform())
    write_point_labels(tmp_path / "in", "a", np.array(boxes)[:, :2])
    metrics = shipscan.evaluate(tmp_path / "in", model="sar", units="power", out=tmp_path / "out")
    assert read_reported_scores(tmp_path / "out") == sorted(shipscan.scan(scene_path, units="power")["score"])
    assert 0 < metrics["hits"] < 9


def test_page_shows_every_error_and_makes_no_request(optical_scene, page):
    directory, metrics, _ = optical_scene
    page.goto((directory / "out/evaluation.html").as_uri())
    assert page.locator("#miss image").count() == metrics["misses"] > 0
    assert page.locator("#false_alarm image").count() == metrics["false_alarms"] > 0
    assert "=<b>bay at" in page.locator("#miss small").first.inner_text()
    assert page.locator("polyline").count() == 4
    assert len(page.requests) == 1  # the page itself
    assert not page.errors


def test_outcome_table_escapes_spreadsheet_formulas(optical_scene):
    assert read_csv_rows(optical_scene.directory / "out/outcomes.csv")[0]["image"] == "'=<b>bay"


def test_geodataframes_give_the_same_metrics_as_files(optical_scene):
    directory, expected_metrics, detections = optical_scene
    ship_rows = [row for row in read_csv_rows(directory / "out/outcomes.csv") if row["outcome"] != "false_alarm"]
    lon, lat = np.array([(row["lon"], row["lat"]) for row in ship_rows], float).T
    labels = geopandas.GeoDataFrame(geometry=geopandas.points_from_xy(lon, lat, crs=4326)).to_crs(3857)
    for options in (
        {"detections": detections},
        {"detections": detections[["score", "geometry"]], "scenes": directory / "in"},
        {"detections": detections.to_crs(3857).centroid.to_frame("geometry"), "gsd": 3},
    ):
        metrics = shipscan.evaluate(labels, **options)
        assert metrics["hits"] == expected_metrics["hits"]
        assert metrics["false_alarms"] == expected_metrics["false_alarms"]
    assert shipscan.evaluate(directory / "in", detections=detections)["f1"] == expected_metrics["f1"]
    assert shipscan.evaluate(labels, detections=detections.iloc[:0])["recall"] == 0
    with pytest.raises(InputError, match="scenes"):
        shipscan.evaluate(labels, model="optical")


def test_geodataframe_lengths_are_preserved_in_distant_utm_zones():
    georefs = [AffineGeoref(scenes.make_transform(), crs) for crs in ("EPSG:32633", "EPSG:32760", "EPSG:32601")]
    quads = to_corners(SHIPS * (1, 1, 0.2, 0.2, 1))
    rings = np.concatenate([georef.to_lonlat(quads) for georef in georefs])
    ships = geopandas.GeoDataFrame(geometry=shapely.polygons(rings), crs=4326)
    metrics = shipscan.evaluate(ships.iloc[[1, 2, 4, 5, 7, 8]], detections=ships.iloc[2:])
    assert (metrics["images"], metrics["hits"], metrics["false_alarms"]) == (3, 5, 2)
    assert metrics["ap12_iou75"] > 0
    ship_counts = {length_range: entry["ships"] for length_range, entry in metrics["recall_by_length_m"].items()}
    assert ship_counts == {"50_to_100": 3, "over_100": 3}


def test_ship_in_overlapping_dataset_tiles_is_counted_once(tmp_path):
    transform = scenes.make_transform() * rasterio.Affine.scale(1.2)  # coarser than the model's, so tiles are upscaled
    scene_path = write_radar_scene(tmp_path / "in/images/a.tif", transform=transform)
    label_lines = [" ".join(map(str, quad.ravel())) + " ship" for quad in to_corners(SHIPS)]
    (tmp_path / "in/a.txt").write_text("\n".join(label_lines))
    manifest = shipscan.ingest(tmp_path / "in", tmp_path / "set", sensor="radar", tile=256)
    assert manifest["splits"]["train"]["tiles"] > 1

    scene_metrics = shipscan.evaluate(tmp_path / "set", model="sar")
    scene_path.unlink()
    tile_metrics = shipscan.evaluate(tmp_path / "set", model="sar", out=tmp_path / "out")

    for metrics in (scene_metrics, tile_metrics):
        assert (metrics["ships"], metrics["hits"], metrics["false_alarms"]) == (3, 3, 0)
    assert scene_metrics["notes"] == []
    assert "source scenes are not available" in tile_metrics["notes"][0]
