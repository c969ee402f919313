"""The data that the report embeds. test_browser.py tests the page's behaviour."""

import base64
import json
import re
from pathlib import Path

import cv2
import numpy as np
import pyarrow as pa
import pytest
import shapely

import shipscan
from shipscan.store import files
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels import report
from shipscan_vessels.report import basemap, contents, images
from tests.helpers import reports
from tests.helpers.fixtures import SHIPS, write_radar_scene


def parse_json_blocks(text):
    return {name: json.loads(block) for name, block in re.findall(r'json" id="([^"]+)">([^<]*)</script>', text)}


def decode_scenes(data):
    return [dict(zip(data["sceneFields"], row, strict=True)) for row in data["scenes"]]


def test_rewritten_report_equals_original_for_scan_and_archive(tmp_path, monkeypatch):
    write_radar_scene(tmp_path / "in/first.tif")
    (tmp_path / "in/broken.tif").write_text("no")
    positions = AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(np.array([SHIPS[0, :2], (200, 40)]))
    ais_lines = [f"99900000{index},2024-05-17T05:12:00,{lat},{lon}" for index, (lon, lat) in enumerate(positions, 1)]
    (tmp_path / "ais.csv").write_text("\n".join(["MMSI,time,lat,lon", *ais_lines]))
    (tmp_path / "area.geojson").write_text(shapely.to_geojson(shapely.box(14, 34.5, 14.5, 35)))
    options = {"model": "sar", "ais": tmp_path / "ais.csv", "aoi": tmp_path / "area.geojson"}
    out = tmp_path / "out"
    path = out / "report.html"

    def rewrite_report():
        first = parse_json_blocks(path.read_text())
        path.unlink()
        assert parse_json_blocks(Path(shipscan.report(out)).read_text()) == first
        assert len(first["data"]["aoiRings"]) == 1
        assert first["data"]["undetected"]["count"] == 1
        return first["data"]

    shipscan.scan(tmp_path / "in", out, acquired=scenes.ACQUIRED, **options)
    broken, first = decode_scenes(rewrite_report())
    assert "not an image" in broken["reason"]
    assert first["ais"].startswith("1 matched")

    (tmp_path / "in/first.tif").unlink()
    write_radar_scene(tmp_path / "in/second.tif", seed=1)
    shipscan.scan_new(tmp_path / "in", out, acquired="2024-05-22T05:12:00Z", **options)
    data = rewrite_report()
    assert [scene["scene"] for scene in decode_scenes(data)] == ["broken", "second", "first"]
    assert data["detections"]["count"] == 6
    assert decode_scenes(data)[2] == first

    opened = []
    read_scene_result = files.read_scene_result

    def record_reads(reference, *arguments):
        opened.append(reference)
        return read_scene_result(reference, *arguments)

    monkeypatch.setattr(files, "read_scene_result", record_reads)
    monkeypatch.setattr(images, "MAX_SCENES", 1)
    shipscan.report(out)
    assert [reference.scene for reference in opened] == ["second"]


def test_undetected_vessel_has_full_resolution_crop_while_source_exists(tmp_path):
    write_radar_scene(tmp_path / "bay.tif")
    georef = AffineGeoref(scenes.make_transform(), scenes.CRS)
    [(lon, lat), (east_limit, _)] = georef.to_lonlat(np.array([(200.0, 40.0), (216.0, 40.0)]))
    (tmp_path / "ais.csv").write_text(f"MMSI,time,lat,lon\n999000002,2024-05-17T05:12:00,{lat},{lon}")
    (tmp_path / "area.geojson").write_text(shapely.to_geojson(shapely.box(14, 34.5, east_limit, 35)))
    options = {"model": "sar", "ais": tmp_path / "ais.csv", "aoi": tmp_path / "area.geojson"}
    shipscan.scan(tmp_path / "bay.tif", tmp_path / "out", acquired=scenes.ACQUIRED, **options)

    def read_crops():
        blocks = parse_json_blocks((tmp_path / "out/report.html").read_text())
        return {crop_id: base64.b64decode(jpeg) for crop_id, jpeg, _, _ in blocks["scene-0"]["crops"]}

    pixels = cv2.imdecode(np.frombuffer(read_crops()["ais-999000002"], np.uint8), cv2.IMREAD_GRAYSCALE)
    assert pixels.shape == (128, 128)
    assert pixels[48:80, 48:72].mean() > 10
    assert pixels[:16].max() == 0  # Above the scene.
    assert pixels[:, 112:].max() == 0  # Outside the area of interest.
    (tmp_path / "bay.tif").unlink()
    shipscan.report(tmp_path / "out")
    assert "ais-999000002" not in read_crops()


def test_newest_scenes_use_the_size_budget_first(monkeypatch):
    scenes = [reports.make_scene_summary(f"day{day}", day=f"2024-06-0{day}") for day in (2, 4, 1, 3)]
    rows = pa.concat_tables(reports.make_detections(scene, 10) for scene in scenes)
    requested_names = []
    monkeypatch.setattr(contents, "MAX_ROWS", 30)
    monkeypatch.setattr(images, "MAX_MASK_BYTES", 2 * len(scenes[0].states))
    monkeypatch.setattr(images, "MAX_OVERVIEW_BYTES", 1)
    monkeypatch.setattr(images, "MAX_CROP_BYTES", 1)
    read_images = reports.make_image_reader(scenes, rows, requested_names)
    text = b"".join(report.render([rows], scenes, reports.NO_AIS_VESSELS, None, read_images)).decode()
    blocks = parse_json_blocks(text)
    assert [scene["scene"] for scene in decode_scenes(blocks["data"])] == ["day4", "day3", "day2"]
    assert blocks["data"]["omittedSceneCount"] == 1
    assert blocks["data"]["detections"]["count"] == 30
    assert requested_names == ["day4", "day3"]
    newest, next_newest = blocks["scene-0"], blocks["scene-1"]
    assert newest["overview"]
    assert len(newest["crops"]) == 1
    assert not next_newest["overview"]
    assert not next_newest["crops"]
    assert "BSD 2-Clause License" in text
    assert "OpenStreetMap" in text


def test_empty_scenes_leave_budget_for_older_detections(monkeypatch):
    scenes = [
        reports.make_scene_summary("older"),
        *(reports.make_scene_summary(f"empty{index}", day="2024-07-01") for index in range(60)),
    ]
    rows = reports.make_detections(scenes[0], 1)
    requested_names = []
    monkeypatch.setattr(images, "MAX_SCENES", 32)
    read_images = reports.make_image_reader(scenes, rows, requested_names)
    list(report.render([rows], scenes, reports.NO_AIS_VESSELS, None, read_images))
    assert len(requested_names) == 17
    assert requested_names[-1] == "older"


def test_coastline_size_is_bounded_for_worldwide_scenes():
    corners = np.random.default_rng(0).uniform((-180, -70), (180, 75), (500, 2))
    boxes = np.hstack([corners, corners + 1])
    patches = list(basemap.build_map_patches(boxes, basemap.find_central_longitude(boxes)))
    assert len(patches) <= 25
    assert 100_000 < len(json.dumps(patches, separators=",:")) < 2_000_000


@pytest.mark.parametrize(("west", "east", "centre"), [(10, 20, 15), (170, -176, 177), (-179, -171, -175)])
def test_the_map_is_centred_between_its_scenes(west, east, centre):
    assert basemap.find_central_longitude(np.array([[west, 0, west, 1], [east, 0, east, 1]])) == pytest.approx(centre)
