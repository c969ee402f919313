"""An evidence file can be verified and repeated from its own contents, and is safe to pass on."""

import hashlib
import json
import shlex
import shutil
import subprocess
import zipfile

import numpy as np
import pytest
import rasterio
from rasterio.control import GroundControlPoint

import shipscan
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import GEOD
from tests.helpers import optical_scenes
from tests.helpers.fixtures import read_csv_rows, write_radar_scene
from tests.helpers.watches import GEOREF, POSITIONS, WEST, Watch, find_ship

TIME = "2024-05-06T05:12:00"
SHIP = np.array([[800, 650, 50, 13, 0.5]])


def extract_evidence(directory, ids, output_directory, **options):
    """Write and extract an evidence file of one scene, and return that scene's record."""
    path = shipscan.evidence(directory, ids, out=output_directory.with_suffix(".zip"), **options)
    shutil.unpack_archive(path, output_directory)
    [scene] = json.loads((output_directory / "evidence.json").read_text())["scenes"]
    return scene


def write_reflectance_scene(directory):
    image = optical_scenes.add_blobs(optical_scenes.make_sea(side=900), [(700, 610)], 120)
    stored_values = ((image / 255) ** 2 * 0.5 * 10_000 + 1000).astype(np.uint16)[..., ::-1]
    transform = scenes.make_transform() * rasterio.Affine.scale(0.3)
    path = scenes.write_geotiff(directory / "optical.tif", stored_values, transform)
    return path, {"bands": "blue,green,red", "scale": 1e-4, "offset": -0.1, "units": "reflectance", "model": "optical"}


def write_display_scene(directory):
    return write_radar_scene(directory / "radar.tif", SHIP, (1100, 900)), {"model": "sar", "min_length": 30}


def write_scene_with_control_points(directory):
    amplitude = scenes.render_radar_image(np.random.default_rng(0), 1100, 900, SHIP).astype(np.float32) / 200
    pixels = np.stack(np.meshgrid(np.linspace(0, 1100, 4), np.linspace(0, 900, 4)), -1).reshape(-1, 2)
    points = np.hstack([pixels, GEOREF.to_lonlat(pixels[:, ::-1])])
    gcps = [GroundControlPoint(y, x, lon, lat) for x, y, lon, lat in points]
    path = scenes.write_geotiff(directory / "vv.tif", 20 * np.log10(amplitude), None, "EPSG:4326", gcps=gcps)
    return path, {"units": "db"}


@pytest.mark.parametrize("write_scene", [write_reflectance_scene, write_display_scene, write_scene_with_control_points])
def test_digests_verify_and_the_crop_reproduces_the_detection(write_scene, tmp_path, cli, monkeypatch):
    path, options = write_scene(tmp_path)
    [original] = shipscan.scan(path, tmp_path / "scan", workers=1, acquired=TIME, **options).itertuples()
    directory = tmp_path / "evidence"
    scene = extract_evidence(tmp_path / "scan", original.id, directory)
    monkeypatch.chdir(directory)

    verified = subprocess.run(["sha256sum", "-c", "SHA256SUMS"], capture_output=True, text=True, check=True).stdout
    assert verified.count(": OK") == sum(file.is_file() for file in directory.rglob("*")) - 1
    [file], [detection] = scene["files"], scene["detections"]
    assert (file["name"], file["sha256"]) == (path.name, hashlib.sha256(path.read_bytes()).hexdigest())
    assert file["unchanged_since_scan"]
    assert scene["model"] == original.model
    left, top, right, bottom = detection["crop_bounds"]
    with rasterio.open(path) as source, rasterio.open(f"{original.id}/pixels.tif") as crop:
        assert left > 0
        assert np.array_equal(crop.read(), source.read(window=((top, bottom), (left, right))))

    shutil.move(path, "PRODUCT" + path.suffix)
    assert cli(*shlex.split(scene["command"].replace("PRODUCT", "PRODUCT.tif"))[1:], "--workers", 1)[0] == 0
    assert shipscan.read_detections("repeat").score.tolist() == [original.score]
    assert cli(*shlex.split(detection["command"])[1:], "--workers", 1)[0] == 0
    [repeated] = shipscan.read_detections(f"repeat-{original.id}").itertuples()
    assert GEOD.inv(original.lon, original.lat, repeated.lon, repeated.lat)[2] < scene["pixel_m"]
    assert repeated.length_m == pytest.approx(original.length_m, rel=0.15)
    assert (repeated.model, repeated.acquired) == (original.model, original.acquired)


def test_ais_match_is_repeated_and_nothing_private_or_active_is_included(tmp_path, cli, monkeypatch, page):
    watch = Watch(tmp_path)
    watch.write_scene("<img src=x onerror=alert(1)> $(id).tif", TIME)
    ais_path = watch.write_ais(TIME, [0, 1])
    ais_path.write_text(ais_path.read_text().replace("SHIP0", "=1+<b>2</b>"))
    watch.add(ais=watch.ais, aoi=watch.write_aoi(WEST))
    [original] = (row for row in watch.read_detections().itertuples() if find_ship(row.lon, row.lat) == 0)
    directory = tmp_path / "evidence"
    [detection] = extract_evidence(watch.out, original.id, directory)["detections"]

    with zipfile.ZipFile(tmp_path / "evidence.zip") as zip_file:
        content = b"".join(map(zip_file.read, zip_file.namelist()))
    assert tmp_path.name.encode() not in content
    assert b"distress" not in content
    [report] = read_csv_rows(directory / original.id / "ais.csv")  # the other vessel is outside the area
    assert (report["MMSI"], report["VesselName"].lower()) == ("999000001", "'=1+<b>2</b>")
    assert float(report["LON"]) == pytest.approx(POSITIONS[0, 0])
    with rasterio.open(directory / original.id / "pixels.tif") as crop:
        assert crop.read(1)[:, :215].all()
        assert not crop.read(1)[:, 256:].any()
    page.goto((directory / "evidence.html").as_uri())
    assert "<img src=x" in page.inner_text("body")
    assert page.locator("b").count() == 0
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [768]
    assert len(page.requests) == 1
    assert not page.errors

    monkeypatch.chdir(directory)
    assert cli(*shlex.split(detection["command"])[1:], "--workers", 1)[0] == 0
    assert shipscan.read_detections(f"repeat-{original.id}").mmsi.dropna().tolist() == [999000001]


def test_changed_moved_and_wrong_products(tmp_path, cli):
    watch = Watch(tmp_path)
    path = watch.write_scene("a.tif", TIME)
    detection_id = watch.scan().id[0]
    copy = shutil.copy(path, tmp_path)

    def assert_refused(message, *arguments):
        status, output = cli("evidence", watch.out, "--out", tmp_path / "e.zip", "--id", detection_id, *arguments)
        assert status == 2
        assert message in output

    assert_refused("no detection or encounter 'typo'", "typo")
    watch.write_scene("a.tif", "2024-05-07T05:12:00", seed=1)
    assert_refused("modified after it was scanned")
    assert_refused("differs in size, position or time", "--scenes", path)
    path.unlink()
    assert_refused("--scenes")
    assert not (tmp_path / "e.zip").exists()
    [file] = extract_evidence(watch.out, detection_id, tmp_path / "e", scenes=copy)["files"]
    assert not file["unchanged_since_scan"]
    assert_refused("never replaced", "--scenes", copy)
