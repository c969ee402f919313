"""Scans of generated radar scenes, through the command and the Python API."""

import json
import os
import re
import subprocess
import sys

import geopandas
import numpy as np
import pytest
import rasterio
import shapely

import shipscan
from shipscan.options import ScanOptions
from shipscan.synthetic import scenes
from tests.helpers.fixtures import (
    SHIPS,
    get_boxes,
    has_one_detection_per_ship,
    read_csv_rows,
    serve_mock,
    write_radar_scene,
)
from tests.helpers.watches import GEOREF, WEST, Watch


def test_ships_on_seams_are_detected_once_at_their_positions(tmp_path):
    ships = np.array([[x, y, 60, 15, (x + y) % 3] for x in range(100, 1000, 116) for y in range(100, 700, 116)], float)
    ships = np.vstack([ships, [448, 770, 130, 28, 0.1]])
    detections = shipscan.scan(write_radar_scene(tmp_path / "a.tif", ships, (1100, 840)), model="sar", tile=512)
    assert has_one_detection_per_ship(detections, ships)
    centres = get_boxes(detections)[:, :2]
    nearest_ships = ships[np.linalg.norm(centres[:, None] - ships[:, :2], axis=2).argmin(1)]
    assert abs((centres - nearest_ships[:, :2]).mean(0)).max() < 0.7
    assert abs(GEOREF.to_pixels(detections[["lon", "lat"]].to_numpy()) - centres).max() < 0.05


def test_ship_that_extends_past_halo_is_detected_whole(tmp_path):
    ships = [[256, 200, 130, 28, 0.1]]
    detections = shipscan.scan(write_radar_scene(tmp_path / "a.tif", ships, (500, 400)), model="sar", tile=320)
    assert has_one_detection_per_ship(detections, ships)
    assert get_boxes(detections)[0, 2] > 115


def test_torch_runtime_detects_ships(tmp_path):
    pytest.importorskip("torch")
    detections = shipscan.scan(write_radar_scene(tmp_path / "a.tif"), model="sar", runtime="torch")
    assert has_one_detection_per_ship(detections, SHIPS)


def test_detection_count_has_no_limit(tmp_path):
    ships = np.array([[x, y, 30, 9, x * y % 3] for x in range(40, 1400, 60) for y in range(40, 1400, 60)], float)
    assert len(shipscan.scan(write_radar_scene(tmp_path / "a.tif", ships, (1420, 1420)), model="sar")) > 500


@pytest.mark.parametrize("scene_count", [3, 4])
def test_outputs_written_in_batches_are_complete(tmp_path, monkeypatch, scene_count):
    for constant in ("shipscan.store.tables._TABLES_PER_BATCH", "shipscan_vessels.schema._BATCH_SIZE"):
        monkeypatch.setattr(constant, 2)
    for seed in range(scene_count):
        write_radar_scene(tmp_path / f"in/{seed}.tif", seed=seed)
    detections = shipscan.scan(tmp_path / "in", tmp_path / "out", model="sar")
    ids, exported = list(detections["id"]), geopandas.read_file(tmp_path / "out/detections.geojson")
    assert len(ids) == scene_count * len(SHIPS)
    assert list(exported["id"]) == ids
    assert exported.geometry.geom_equals_exact(detections.geometry, 1e-9).all()
    page = (tmp_path / "out/report.html").read_text()
    blocks = {name: json.loads(text) for name, text in re.findall(r'json" id="([\w-]+)">(.*?)</script>', page)}
    assert blocks["data"]["detections"]["columns"]["id"]["values"] == ids
    assert [crop[0] for index in range(scene_count) for crop in blocks[f"scene-{index}"]["crops"]] == ids


def test_invalid_files_fail_without_affecting_other_scenes(tmp_path, cli):
    content = write_radar_scene(tmp_path / "in/valid.tif").read_bytes()
    (tmp_path / "in/truncated.tif").write_bytes(content[: len(content) // 2])
    (tmp_path / "in/text.png").write_text("not an image")
    (tmp_path / "in/huge.vrt").write_text(
        '<VRTDataset rasterXSize="2000000000" rasterYSize="2000000000"><VRTRasterBand band="1"/></VRTDataset>'
    )
    os.mkfifo(tmp_path / "in/blocking.tif")
    status, output = cli("scan", tmp_path / "in", "--model", "sar", "--out", tmp_path / "out", "--timeout", 10)
    rows = {row["scene"]: row for row in read_csv_rows(tmp_path / "out/scenes.csv")}
    assert status == 1
    assert "Traceback" not in output
    assert rows.pop("valid")["detections"] == "3"
    assert {(row["status"], row["detections"]) for row in rows.values()} == {("failed", "")}
    for scene, expected_reason in {"blocking": "hung", "huge": "limit", "truncated": "cut short"}.items():
        assert expected_reason in rows[scene]["reason"]


def test_vrt_may_reference_local_files_but_no_host(tmp_path):
    def make_vrt(source):
        name = f'<SourceFilename relativeToVRT="1">{source}</SourceFilename>'
        band = f'<VRTRasterBand band="1"><SimpleSource>{name}</SimpleSource></VRTRasterBand>'
        return f'<VRTDataset rasterXSize="340" rasterYSize="320">{band}</VRTDataset>'

    write_radar_scene(tmp_path / "a.tif")
    with serve_mock() as (url, requests):
        (directory := tmp_path / "in").mkdir()
        for name, source in {"local": "../a.tif", "remote": f"/vsicurl/{url}/a.tif", "nested": "remote.vrt"}.items():
            (directory / f"{name}.vrt").write_text(make_vrt(source))
        (directory / "misnamed.tif").write_text(make_vrt(f"{url}/a.tif"))
        rows = shipscan.scan(directory, model="sar").attrs["scenes"]
    assert [row["scene"] for row in rows if row["status"] == "done"] == ["local"]
    assert requests == []


def test_unknown_sensor_requires_model_option(tmp_path, cli):
    status, output = cli("scan", scenes.write_labelled(tmp_path, 1) / "images", "--out", tmp_path / "out")
    assert status == 2
    assert "--model sar" in output
    assert "--model optical" in output


def test_geographic_columns_are_null_without_georeferencing(tmp_path):
    detections = shipscan.scan(scenes.write_labelled(tmp_path, 1) / "images", tmp_path / "out", model="sar")
    assert len(detections) == 1
    assert detections[["lon", "lat", "length_m", "axis_deg", "geometry"]].isna().all(axis=None)
    assert json.loads((tmp_path / "out/detections.geojson").read_text())["features"][0]["geometry"] is None


def test_scan_refuses_directory_with_conflicting_user_file(tmp_path, cli):
    scene = write_radar_scene(tmp_path / "a.tif")
    (tmp_path / "scenes.csv").write_text("mine")
    assert cli("scan", scene, "--model", "sar", "--out", tmp_path)[0] == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.tif", "scenes.csv"]
    assert (tmp_path / "scenes.csv").read_text() == "mine"


def test_rerun_scans_only_changed_scenes(tmp_path):
    def scan(**options):
        ids = list(watch.scan(**options)["id"])
        return ids, json.loads((watch.out / "scan.json").read_text())["counts"]["newly_scanned"]

    watch = Watch(tmp_path)
    watch.write_scene("a.tif")
    watch.write_scene("b.tif", seed=1)
    first_ids, scanned_count = scan()
    assert scanned_count == 2
    assert scan() == (first_ids, 0)
    watch.write_scene("b.tif", ships=[0])
    ids, scanned_count = scan()
    assert (ids[:3], len(ids), scanned_count) == (first_ids[:3], 4, 1)
    assert scan(min_score=0.3)[1] == 2
    assert scan() == (ids, 2)


def test_archive_scans_only_new_scenes_and_reads_late_ais(tmp_path):
    def add(**options):
        return watch.add(acquired=str(scenes.ACQUIRED), ais=watch.ais, **options)

    watch = Watch(tmp_path)
    scenes.write_archive(watch.inbox, tmp_path / "late.csv", 1)
    assert add()["newly_scanned"] == 1
    assert set(watch.read_detections()["ais_status"]) == {"no_coverage"}
    (tmp_path / "late.csv").rename(watch.ais / "late.csv")
    assert add()["newly_scanned"] == 0
    assert set(watch.read_detections()["ais_status"]) == {"matched", "unmatched"}
    assert add()["dates_written"] == 0
    write_radar_scene(watch.inbox / "new.tif", transform=scenes.make_transform(2000))
    assert add(min_score=0.4)["newly_scanned"] == 1
    assert add(min_score=0.4, rescan=True)["newly_scanned"] == 1
    assert watch.read_detections()["id"].is_unique


def test_area_of_interest_and_exclusions_limit_detections(tmp_path):
    watch = Watch(tmp_path)
    watch.write_scene("a.tif")
    rig_row = "{1};{0}\n".format(*GEOREF.to_lonlat(SHIPS[0, :2])).replace(".", ",")
    (tmp_path / "rigs.csv").write_text(f"Known rigs\n\nLAT;Lon\n{rig_row}")
    detections = watch.scan(aoi=watch.write_aoi(WEST), exclude=tmp_path / "rigs.csv")
    [row] = detections.attrs["scenes"]
    assert has_one_detection_per_ship(detections, SHIPS[2:])
    assert row["excluded"] == 1
    assert row["outside_aoi_km2"] > 3
    assert row["outside_aoi_km2"] + row["scanned_km2"] == pytest.approx(10.88, rel=0.01)


def test_land_is_masked_and_its_area_is_reported(tmp_path):
    pixels = scenes.render_radar_image(np.random.default_rng(0), 340, 320, SHIPS) * 0.6 + 95  # as bright as land
    transform = rasterio.Affine(10, 0, 500_000, 0, -10, 2_800_000)
    scene = scenes.write_geotiff(tmp_path / "a.tif", pixels.astype(np.uint8), transform)
    detections = shipscan.scan(scene, model="sar")
    [row] = detections.attrs["scenes"]
    assert (len(detections), row["scanned_km2"]) == (0, 0)
    assert row["land_km2"] > 10
    assert len(shipscan.scan(scene, model="sar", land_mask=False)) == 3


def test_every_export_splits_boxes_at_antimeridian(tmp_path):
    transform = rasterio.Affine(1e-4, 0, 180 - 80e-4, 0, -1e-4, -30)
    scene = write_radar_scene(tmp_path / "=cmd().tif", transform=transform, crs="EPSG:4326")
    detections = shipscan.scan(scene, tmp_path / "out", model="sar", format=["csv", "gpkg", "kml", "dota"])
    for suffix in ("geojson", "gpkg", "kml", "parquet"):
        read = geopandas.read_parquet if suffix == "parquet" else geopandas.read_file
        frame = read(tmp_path / f"out/detections.{suffix}")
        bounds = shapely.bounds(shapely.get_parts(frame.geometry.values))
        assert (len(frame), len(bounds)) == (3, 4)
        assert (bounds[:, 2] - bounds[:, 0] < 0.01).all()
        assert abs(bounds).max() <= 180
    assert detections["length_m"].between(300, 800).all()
    for name in ("detections.csv", "scenes.csv"):
        assert {row["scene"] for row in read_csv_rows(tmp_path / "out" / name)} == {"'=cmd()"}
    assert len((tmp_path / "out/Task1_ship.txt").read_text().splitlines()) == 3


def test_help_and_scan_import_no_heavy_library(tmp_path):
    def list_imported_modules(*arguments):
        code = f"import sys; from flows.cli import main; main({[*map(str, arguments)]}); print(*sys.modules)"
        return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())

    heavy_libraries = {"torch", "ray", "mlflow", "prefect"}
    assert not list_imported_modules("--help") & {*heavy_libraries, "numpy"}
    scene = write_radar_scene(tmp_path / "a.tif")
    assert not list_imported_modules("scan", scene, "--model", "sar", "--out", tmp_path / "out") & heavy_libraries
    assert (tmp_path / "out/report.html").exists()


def test_arrays_and_open_datasets_give_same_detections_as_their_file(tmp_path):
    path, columns = write_radar_scene(tmp_path / "a.tif"), ["x1", "y1", "lon", "lat", "score"]
    expected = shipscan.scan(path, model="sar")[columns]
    with rasterio.open(path) as dataset, rasterio.MemoryFile(path.read_bytes()) as file, file.open() as in_memory:
        pixels, georef = dataset.read(), {"transform": dataset.transform, "crs": dataset.crs}
        for scene, options in ((dataset, {}), (in_memory, {}), (pixels, georef), (pixels[0, ..., None], georef)):
            assert shipscan.scan(scene, model="sar", **options)[columns].equals(expected)
    masked_pixels = np.ma.array(pixels[0], mask=np.indices(pixels[0].shape)[1] > 215)
    assert has_one_detection_per_ship(shipscan.scan(masked_pixels, model="sar"), SHIPS[[0, 2]])


def test_every_option_is_available_in_command_api_and_flow(cli):
    names = {name for _, group in ScanOptions() for name in group.model_dump(by_alias=True)}
    for command in ("scan", "serve"):
        help_text = cli(command, "--help")[1]
        assert {name for name in names if f"--{name.replace('_', '-')} " not in help_text} == set()
    options = ScanOptions.from_keywords(
        units="db", format="csv,kml", ais="a.csv", ais_columns={"mmsi": "id"}, workers=1
    )
    assert options.read.units == "db"
    assert options.store.formats == ("csv", "kml")
    assert options.ais.column_overrides == {"mmsi": "id"}
    assert ScanOptions.from_keywords(**json.loads(json.dumps(options.to_keywords()))) == options
    with pytest.raises(shipscan.InputError, match="no option --min-scor"):
        shipscan.scan("anything", min_scor=0.5)


def test_modules_in_working_directory_shadow_nothing(tmp_path):
    for name in ("vessels", "scenes", "flows"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('shadowed')")
    write_radar_scene(tmp_path / "a.tif")
    (tmp_path / "mine.py").write_text("import shipscan\nprint(len(shipscan.scan('a.tif', model='sar')))")
    assert subprocess.check_output([sys.executable, "mine.py"], cwd=tmp_path, text=True) == "3\n"
