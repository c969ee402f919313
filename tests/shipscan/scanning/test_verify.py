import json
import shutil

import pytest

import shipscan
from infra.io.datasets import read_parquet
from infra.ml import model_store
from shipscan.synthetic import scenes
from shipscan_scenes.scene import ReadOptions
from tests.helpers.fixtures import get_boxes, make_optical_pixels

SHIP, BOAT = (70, 70, 24, 5, 0.6), (170, 170, 6, 2, 2.0)
BANDS = ReadOptions(bands=("blue", "green", "red", "nir"))


@pytest.fixture
def scene(tmp_path):
    return scenes.write_geotiff(tmp_path / "a.tif", make_optical_pixels(ships=[SHIP, BOAT]), scenes.make_transform())


def test_bundled_classifier_confirms_plain_vessels(scene):
    detections = shipscan.scan(scene, read=BANDS)
    assert len(detections) == 2
    assert (detections["verifier_score"] > 0.5).all()


def test_verifier_rejects_only_vessels_of_a_length_that_it_was_validated_on(scene, tmp_path):
    strict = shutil.copytree(model_store.BUNDLED_DIRECTORY / "verifier", tmp_path / "strict")
    manifest = json.loads((strict / "model.json").read_text())
    (strict / "model.json").write_text(json.dumps(manifest | {"verify_threshold": 2, "smallest_length_m": 150}))
    detections = shipscan.scan(scene, tmp_path / "out", verifier=strict, read=BANDS)
    assert get_boxes(detections)[:, :2].tolist() == [pytest.approx(BOAT[:2], abs=2)]
    assert detections.attrs["scenes"][0]["rejected"] == 1
    [rejected] = read_parquet(f"{tmp_path}/out/rejected.parquet").to_pylist()
    assert (rejected["length_m"], rejected["reason"]) == (pytest.approx(240, rel=0.15), "verifier")


def test_without_verifying_the_detector_alone_decides(scene):
    detections = shipscan.scan(scene, verify=False, read=BANDS)
    assert len(detections) == 2
    assert detections["verifier_score"].isna().all()
