"""Registered models outside shipscan: over HTTP, through `mlflow.pyfunc`, and as ONNX."""

import json
import os
import sys
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
import requests

import shipscan
from infra.ml import model_store, tracking
from shipscan.pyfunc import write_mlflow_model
from shipscan.synthetic import scenes
from shipscan_vessels.schema import CORNER_COLUMNS
from tests.helpers.fixtures import SHIPS, find_free_port, make_optical_pixels, write_chip_directory
from tests.helpers.servers import run_server

DETECTION_COLUMNS = ["score", *CORNER_COLUMNS]


def request_predictions(bundled_name, directory, images, gsd):
    """Register and serve a bundled model, check that it accepts its input example, and post `images` to it."""
    package_directory = directory / "package"
    write_mlflow_model(model_store.BUNDLED_DIRECTORY / bundled_name, package_directory)
    with tracking.Run("serving", bundled_name, {}) as run:
        uri = f"models:/served-{bundled_name}/{run.register_model(package_directory, f'served-{bundled_name}')}"
    port = find_free_port()
    bin_directory = Path(sys.executable).parent
    command = [bin_directory / "mlflow", "models", "serve", "-m", uri, "--env-manager", "local", "--port", port]
    environment = {"MLFLOW_TRACKING_URI": tracking.get_embedded_store_uri()}
    environment["PATH"] = f"{bin_directory}{os.pathsep}{os.environ['PATH']}"
    example = json.loads((package_directory / "serving_input_example.json").read_text())
    with run_server(command, port, env=os.environ | environment), requests.Session() as session:
        session.trust_env = False  # no proxy
        for payload in (example, {"inputs": np.stack(images).tolist(), "params": {"gsd": gsd}}):
            response = session.post(f"http://127.0.0.1:{port}/invocations", json=payload, timeout=120)
            assert response.ok, response.text[-2000:]
    return pd.DataFrame(response.json()["predictions"])


def assert_same_detections(predictions, detections):
    assert len(detections) > 0
    actual, expected = (table.sort_values("x1")[DETECTION_COLUMNS] for table in (predictions, detections))
    np.testing.assert_allclose(actual.to_numpy(float), expected.to_numpy(float), atol=1e-6)


def test_served_detector_returns_the_detections_of_scan(tmp_path):
    pixels = (np.sqrt(make_optical_pixels()[..., :3] / 5000) * 255).astype(np.uint8)
    cv2.imwrite(str(tmp_path / "a.png"), pixels)
    predictions = request_predictions("optical", tmp_path, [pixels[..., ::-1]], gsd=3.0)
    assert_same_detections(predictions, shipscan.scan(tmp_path / "a.png", model="optical", gsd=3))


def test_served_classifier_returns_the_scores_of_classify(tmp_path):
    paths = sorted(write_chip_directory(tmp_path / "chips", 4).rglob("*.png"), key=lambda path: path.name)
    predictions = request_predictions("verifier", tmp_path, [cv2.imread(str(path))[..., ::-1] for path in paths], 0.0)
    expected = shipscan.classify(tmp_path / "chips").sort_values(
        "chip", key=lambda names: names.str.extract(r"(\d+)")[0]
    )
    assert predictions["score"].tolist() == pytest.approx(expected["score"].tolist(), abs=1e-4)
    assert predictions["vessel"].tolist() == expected["vessel"].tolist()


def test_model_without_a_signature_accepts_one_image_in_either_layout(tmp_path):
    """Release 0.1.0 registered its models in this way."""
    mlflow = tracking.import_mlflow()
    data_path = str(model_store.BUNDLED_DIRECTORY / "sar")
    mlflow.pyfunc.save_model(
        tmp_path / "old", loader_module="shipscan.pyfunc", data_path=data_path, pip_requirements=[]
    )
    model = mlflow.pyfunc.load_model(str(tmp_path / "old"))
    image = scenes.render_radar_image(np.random.default_rng(0), 340, 320, SHIPS)
    detections = shipscan.scan(image, model="sar")
    for pixels in (image, image[None], [image[..., None]]):
        assert_same_detections(model.predict(pixels), detections)
    with pytest.raises(ValueError, match="Expected a uint8 image"):
        model.predict(image / 255)


@pytest.mark.parametrize(
    ("model", "expected_files"), [("sar", ["head.onnx", "trunk.onnx"]), ("verifier", ["classifier.onnx"])]
)
def test_onnx_export_matches_torch_and_has_no_local_path(model, expected_files, tmp_path, cli):
    status, output = cli("models", "export", model, "--format", "onnx", "--out", tmp_path)
    assert status == 0, output
    errors = json.loads((tmp_path / "export.json").read_text())["relative_errors"]
    assert sorted(errors) == expected_files
    assert max(errors.values()) < 1e-4
    assert not any(b"site-packages" in (tmp_path / name).read_bytes() for name in expected_files)
