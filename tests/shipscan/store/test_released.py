"""What the released commits wrote opens whole, and can be continued.

released/0.1.0.zip is the output of 7736482 for two generated scenes named sea.tif, with two ships each and AIS for one
ship and one absent vessel; and its dataset of four generated images.

released/e143510.zip is the output of e143510, without its reports: a plain scan and an archive of three generated
scenes, with AIS, a fixed object and one alert each; those scenes; votes and their dataset; and a model with a
correction, with its registry. The model's networks are those that e143510 bundled, and are read from git.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import tarfile
from pathlib import Path

import geopandas
import pandas as pd
import pytest
import rasterio.warp

import shipscan
from examples.teach import generate_bay
from infra.io.datasets import Dataset
from shipscan.outputs.alerts.receivers import Receiver
from shipscan.store import files
from shipscan.store.scene_results import ResultName
from shipscan.synthetic import scenes
from shipscan_scenes.discovery.scenes import find_scenes
from tests.helpers.fixtures import (
    SHIPS,
    get_boxes,
    has_one_detection_per_ship,
    read_csv_rows,
    serve_alert_receiver,
    write_radar_scene,
)

FIXTURES, DATE = Path(__file__).parents[2] / "released", "date=2024-05-17"


@pytest.fixture
def first_release(tmp_path):
    shutil.unpack_archive(FIXTURES / "0.1.0.zip", tmp_path)
    return tmp_path


@pytest.fixture
def second_release(tmp_path):
    shutil.unpack_archive(FIXTURES / "e143510.zip", tmp_path)
    return tmp_path


def extract_bundled_model(commit, name, directory):
    tar_path = directory.with_suffix(".tar")
    command = ["git", "archive", "--output", tar_path, f"{commit}:infra/bundled/{name}"]
    if subprocess.run(command, cwd=FIXTURES.parents[1], capture_output=True).returncode:
        pytest.skip("this copy of the project has no history")
    with tarfile.open(tar_path) as archive:
        archive.extractall(directory, filter="data")
    return directory


def assert_rows_are_kept(before, after):
    actual = after.set_index("id").loc[before["id"]].reset_index()
    pd.testing.assert_frame_equal(actual[before.columns], before.reset_index(drop=True), check_dtype=False)


@pytest.mark.parametrize(("kind", "table_directory"), [("scan", "scan"), ("archive", f"archive/{DATE}")])
def test_first_release_keeps_rows_and_matches_when_scene_is_added(first_release, kind, table_directory):
    before = geopandas.read_parquet(first_release / table_directory / "detections.parquet")
    assert list(before["mmsi"].dropna()) == [999000001]
    assert "1 matched" in Path(shipscan.report(first_release / table_directory)).read_text()
    added = write_radar_scene(first_release / "c/sea.tif", transform=scenes.make_transform(2000))
    with pytest.raises(shipscan.InputError, match="--add"):
        shipscan.scan(added, first_release / kind, model="sar")
    after = shipscan.scan(added, first_release / kind, model="sar", acquired=scenes.ACQUIRED, add=True)
    assert_rows_are_kept(before.drop(columns="persistent"), after)
    assert sorted(set(after["scene"])) == ["a_sea", "b_sea", "sea"]
    assert len(read_csv_rows(first_release / kind / DATE / "detections.csv")) == 7
    assert len(read_csv_rows(first_release / kind / DATE / "undetected.csv")) == 1


def test_first_release_is_not_doubled_by_scenes_copied_without_their_times(first_release):
    for number, result in enumerate(files.iter_scene_results(str(first_release / "archive"))):
        summary = result.summary
        x, y = rasterio.warp.transform("EPSG:4326", scenes.CRS, *summary.lattice[:1, 2:].T)
        transform = rasterio.Affine(10, 0, round(x[0]), 0, -10, round(y[0]))
        path = first_release / f"copies/{number}/sea.tif"
        write_radar_scene(
            path, get_boxes(result.rows.to_pandas()), (summary.width, summary.height), transform, seed=number
        )
        assert path.stat().st_size == result.source.size
    options = {"model": "sar", "acquired": scenes.ACQUIRED, "add": True}
    after = shipscan.scan(first_release / "copies", first_release / "archive", **options)
    assert after["scene"].value_counts().to_dict() == {"a_sea": 2, "b_sea": 2}


@pytest.mark.parametrize("is_edited", [False, True])
def test_first_release_exports_are_updated_unless_edited(first_release, is_edited):
    paths = csv_path, geopackage_path = first_release / "scan/detections.csv", first_release / "scan/detections.gpkg"
    if is_edited:
        csv_path.write_text(csv_path.read_text() + "my own note\n")
        with sqlite3.connect(geopackage_path) as database:
            database.execute("create table mine (note text)")
    contents = {path: path.read_bytes() for path in paths}
    shipscan.scan(write_radar_scene(first_release / "new.tif"), first_release / "scan", model="sar", replace=True)
    for path, content in contents.items():
        assert (path.read_bytes() == content) == is_edited


def test_first_release_dataset_opens(first_release):
    assert len(Dataset.open(first_release / "dataset", "detection").read_columns(["split"])) == 4
    assert shipscan.evaluate(first_release / "dataset", model="sar", split="all")["recall"] > 0.7


def test_first_release_model_scans(tmp_path):
    model = extract_bundled_model("7736482", "sar", tmp_path / "model")
    scene = write_radar_scene(tmp_path / "a.tif")
    for runtime in ("openvino", "torch"):
        assert has_one_detection_per_ship(shipscan.scan(scene, model=model, runtime=runtime), SHIPS)


def relocate_results(directory, output_directory):
    """Rename the results as if the scenes had been scanned at their paths in `directory`, by other models."""
    for name, mtime_ns in json.loads((directory / "modification_times.json").read_text()).items():
        os.utime(directory / "scenes" / name, ns=(mtime_ns, mtime_ns))
    paths = sorted((output_directory / "parts").glob("*.parquet"), key=lambda path: ResultName.parse(path.name).date)
    for path, source in zip(paths, find_scenes([directory / "scenes"]), strict=True):
        name = ResultName.parse(path.name)
        new_name = str(name._replace(location_key=source.location_key, identity=source.identity, models_key="0" * 8))
        path.rename(path.with_name(new_name))
        for manifest in output_directory.rglob("scan.json"):
            manifest.write_text(manifest.read_text().replace(path.name, new_name))


@pytest.mark.parametrize("scenes_have_moved", [False, True])
@pytest.mark.parametrize("kind", ["scan", "archive"])
def test_second_release_is_continued_without_rescan_or_repeated_alert(second_release, kind, scenes_have_moved):
    out = second_release / kind
    before = pd.concat(map(geopandas.read_parquet, sorted(out.rglob("detections.parquet"))))
    assert (len(before), before["persistent"].sum(), list(before["mmsi"].dropna())) == (6, 3, [999000001])
    report = Path(shipscan.report(out)).read_text()
    assert all(detection_id in report for detection_id in before["id"])
    assert re.search(r'"change": ?\{"values": ?\[[^]]*"still_there"', report)
    if not scenes_have_moved:
        relocate_results(second_release, out)
    with serve_alert_receiver() as receiver:
        [state] = json.loads((out / "parts/_alerts").read_text()).values()
        (out / "parts/_alerts").write_text(json.dumps({Receiver(receiver.url, 1).key: state}))
        counts = shipscan.scan_new(second_release / "scenes", out, model="sar", notify=receiver.url)
    assert counts["newly_scanned"] == (3 if scenes_have_moved else 0)
    assert receiver.messages == []
    after = geopandas.read_parquet(out / "detections.parquet")
    assert len(after) == 6
    assert_rows_are_kept(before, after)
    assert [row["ship_name"] for row in read_csv_rows(out / "date=2024-05-06/undetected.csv")] == ["GENERATED TRAWLER"]
    assert len(read_csv_rows(out / "fixed_objects.csv")) == 1


def test_second_release_votes_give_its_dataset(second_release):
    released = Dataset.open(second_release / "dataset", "detection")
    assert len(released.read_columns(["split"])) == 1
    manifest = shipscan.apply_votes(second_release / "scan", second_release / "votes.csv", second_release / "new")
    assert manifest["splits"]["train"]["ships"] == released.manifest["splits"]["train"]["ships"] == 2


def test_second_release_registered_model_applies_its_correction(second_release, monkeypatch):
    model = extract_bundled_model("e143510", "optical", second_release / "networks")
    weights = (model / "weights.safetensors").read_bytes()
    tensors = weights[8 + int.from_bytes(weights[:8], "little") :]
    (model / "weights.safetensors").write_bytes((second_release / "model/weights.header").read_bytes() + tensors)
    shutil.copytree(second_release / "model", model, dirs_exist_ok=True)
    [package] = second_release.glob("home/mlflow/oscd/*/artifacts/model")
    shutil.copytree(model, package / "data/model")
    with sqlite3.connect(second_release / "home/mlflow/mlflow.db") as database:
        database.execute("update model_versions set source = ?, storage_location = ?", [package.as_uri()] * 2)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{second_release}/home/mlflow/mlflow.db")

    [version] = shipscan.list_models("bay")
    assert (version["model"], version["aliases"]) == ("models:/bay/1", ["champion"])
    boats = generate_bay(second_release / "july.tif", 7)
    detections = shipscan.scan(second_release / "july.tif", model="models:/bay@champion")
    assert set(detections["model"]) == {"bay/1@1342fc7b4205"}
    assert len(detections) == len(boats)  # without the correction, 34 buoys are detected too
