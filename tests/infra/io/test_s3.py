import sys

import pandas as pd
import pytest

import shipscan
from infra.io import storage
from shipscan.synthetic import scenes
from tests.helpers.fixtures import find_free_port
from tests.helpers.servers import run_server


@pytest.fixture(scope="module")
def bucket():
    port = find_free_port()
    with (
        run_server([sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", port], port),
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{port}")
        storage.get_filesystem("s3://").mkdir("bucket")
        yield "s3://bucket"


def test_scenes_ais_models_and_results_in_s3(bucket, tmp_path):
    scenes.write_archive(tmp_path / "in", tmp_path / "ais.csv", 1)
    storage.get_filesystem(bucket).put(f"{tmp_path}/", f"{bucket}/day/", recursive=True)
    storage.get_filesystem(bucket).put(
        f"{shipscan.__path__[0]}/../infra/bundled/sar/", f"{bucket}/model/", recursive=True
    )
    options = {"acquired": scenes.ACQUIRED}
    remote_detections = shipscan.scan(
        f"{bucket}/day/in/*.tif", f"{bucket}/out", model=f"{bucket}/model", ais=f"{bucket}/day/ais.csv", **options
    )
    pd.testing.assert_frame_equal(
        remote_detections, shipscan.scan(tmp_path / "in", model="sar", ais=tmp_path / "ais.csv", **options)
    )
    contents = [storage.read_bytes(file.url) for file in storage.list_files(f"{bucket}/out")]
    assert len(contents) > 8
    assert not any(b"test-secret" in content for content in contents)
    assert "matched" in set(remote_detections["ais_status"])


def test_a_dataset_in_s3(bucket, tmp_path):
    storage.get_filesystem(bucket).put(f"{scenes.write_labelled(tmp_path, 8)}/", f"{bucket}/labels/", recursive=True)
    shipscan.ingest(f"{bucket}/labels", f"{bucket}/dataset", sensor="radar")
    assert shipscan.evaluate(f"{bucket}/dataset", model="sar", split="all")["ap12"] > 0.8
