"""Jobs on one embedded Ray cluster, with an embedded MLflow store."""

import json
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
import yaml

import shipscan
from infra.errors import InputError
from infra.ml import tracking
from infra.runtime import ray_cluster, settings
from shipscan.execution.ray_engine import build_dataset
from shipscan.options import RunOptions
from shipscan.scanning.execution import arrow_codec, stages
from shipscan.scanning.job import Block, create_scan_job
from shipscan.synthetic import scenes
from shipscan_scenes.discovery.scenes import find_scenes
from tests.helpers.fixtures import write_chip_directory, write_radar_scene

SMALL_BATCH_OPTIONS = {"crop": 96, "batch_pixels": 2 * 96 * 96}


@pytest.fixture(scope="module", autouse=True)
def embedded_ray():
    ray = ray_cluster.start_ray()
    yield ray
    ray.shutdown()


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    directory = tmp_path_factory.mktemp("labelled")
    scenes.write_labelled(directory / "in", 40, side=192)
    for index in range(40):  # empty images, so that some batches contain no ship
        pixels = scenes.render_radar_image(np.random.default_rng(index), 192, 192, np.zeros((0, 5)))
        cv2.imwrite(str(directory / f"in/images/empty{index}.png"), pixels)
        (directory / f"in/labelTxt/empty{index}.txt").touch()
    ray_manifest = shipscan.ingest(directory / "in", directory / "ray", sensor="radar", engine="ray")
    local_manifest = shipscan.ingest(directory / "in", directory / "local", sensor="radar", engine="local")
    assert ray_manifest["digest"] == local_manifest["digest"]
    return directory / "ray"


@pytest.fixture(scope="module")
def trained_detector(dataset):
    return shipscan.train_oscd(
        dataset, from_model="sar", steps=20, workers=2, learning_rate=1e-5, name="fleet", **SMALL_BATCH_OPTIONS
    )


def list_artifact_paths(run_id):
    return {artifact.path for artifact in tracking.create_client().list_artifacts(run_id)}


def test_distributed_validation_matches_evaluate(dataset, trained_detector):
    metrics = shipscan.evaluate(dataset, model=trained_detector.uri, split="val", runtime="torch")
    assert metrics["ap12"] == pytest.approx(trained_detector.metrics["ap12"], abs=1e-6)
    assert metrics["ap12"] > 0.5


def test_detector_training_logs_metrics_parameters_and_artifacts(trained_detector):
    run = tracking.create_client().get_run(trained_detector.run_id)
    assert {"loss", "learning_rate", "val_ap07", "val_ap12", "val_ap12_iou75", "val_f1", "val_s_accuracy"} <= set(
        run.data.metrics
    )
    assert run.data.params["workers"] == "2"
    [dataset_input] = run.inputs.dataset_inputs
    assert dataset_input.dataset.digest == run.data.params["dataset_digest"]
    assert run.data.tags["shipscan.version"] == shipscan.__version__
    assert run.info.status == "FINISHED"
    assert str(settings.get_state_directory()) in run.info.artifact_uri
    assert {"pr_curve.png", "sample_detections.png"} <= list_artifact_paths(trained_detector.run_id)


def test_registered_detector_loads_through_the_stored_loader_module(trained_detector):
    mlflow = tracking.import_mlflow()
    model_directory = Path(mlflow.artifacts.download_artifacts(trained_detector.uri))
    flavor = yaml.safe_load((model_directory / "MLmodel").read_text())["flavors"]["python_function"]
    assert flavor["loader_module"] == "shipscan.pyfunc"  # every model that is already registered stores this path
    image = scenes.render_radar_image(np.random.default_rng(0), 128, 128, np.array([(64, 64, 50, 13, 1.0)]))
    assert len(mlflow.pyfunc.load_model(trained_detector.uri).predict(image[None, ..., None])) == 1


def test_promoted_model_scans_by_its_alias(trained_detector, cli, tmp_path):
    labels = scenes.write_labelled(tmp_path / "labels", 60, seed=1, side=192)
    status, output = cli("models", "promote", trained_detector.uri, "--on", labels)
    assert status == 0, output
    assert f" on {trained_detector.metrics['ships']} ships" in cli("models", "list", "fleet")[1]
    detections = shipscan.scan(write_radar_scene(tmp_path / "a.tif"), model="models:/fleet@champion")
    assert detections["model"][0].startswith(trained_detector.uri.removeprefix("models:/") + "@")


def test_diverged_training_raises_input_error(dataset):
    architecture = {"preset": "paper", "backbone": "resnet10t", "pretrained": False}
    with pytest.raises(InputError, match=r"^Training diverged"):
        shipscan.train_oscd(
            dataset, steps=30, learning_rate=1e30, threads=1, engine="ray", **architecture, **SMALL_BATCH_OPTIONS
        )


def test_local_and_ray_engines_give_the_same_detections(tmp_path):
    write_radar_scene(tmp_path / "small.tif")
    boxes = scenes.generate_ship_boxes(np.random.default_rng(0), 900, 1300, 30)
    write_radar_scene(tmp_path / "large.tif", boxes, (900, 1300))
    (tmp_path / "broken.tif").write_text("no")
    local_detections = shipscan.scan(tmp_path, model="sar", tile=512, engine="local")
    ray_detections = shipscan.scan(tmp_path, model="sar", tile=512, engine="ray")
    pd.testing.assert_frame_equal(local_detections, ray_detections)
    assert len(local_detections) > 20
    assert local_detections.attrs == ray_detections.attrs


def test_scan_dataset_has_named_stages_and_native_arrow_columns(tmp_path):
    sources = find_scenes([write_radar_scene(tmp_path / "a.tif")])
    job = create_scan_job(tmp_path / "out", model="sar")
    with stages.create_executor(job, sources, RunOptions(engine="ray")) as executor:
        dataset = build_dataset(stages.build_pipeline(job, executor), [Block(sources[0])], None, 60).materialize()
    for stage_name in ("PlanBlocks", "ScanBlocks"):
        assert f" MapBatches({stage_name}):" in dataset.stats()  # a fused stage would have a compound name
    [row] = dataset.take_all()
    assert row["stored"]
    assert json.loads(row["source"])["id"] == "a"
    assert dataset.schema().base_schema.types == arrow_codec.BLOCK.types  # an object column would be an extension type


def test_argo_cross_validates_registers_and_classifies_on_both_engines(tmp_path):
    chip_directory = write_chip_directory(tmp_path / "chips", 32)
    shipscan.ingest(chip_directory, tmp_path / "set")
    result = shipscan.train_argo(
        tmp_path / "set", from_model="verifier", folds=2, repeats=2, epochs=3, learning_rate=1e-4, engine="ray"
    )
    assert result.metrics["roc_auc"] > 0.9
    assert "f1_std" in tracking.create_client().get_run(result.run_id).data.metrics
    assert len(tracking.create_client().get_metric_history(result.run_id, "val_roc_auc")) > 1
    assert {"roc_curve.png", "confusion_matrix.png", "errors.png"} <= list_artifact_paths(result.run_id)

    local_predictions = shipscan.classify(chip_directory, model=result.uri, engine="local")
    ray_predictions = shipscan.classify(chip_directory, model=result.uri, engine="ray")
    pd.testing.assert_frame_equal(local_predictions, ray_predictions, atol=0.02)

    chip = np.flip(cv2.imread(str(chip_directory / "ship/chip01.png")), axis=2)  # BGR to RGB
    pyfunc_predictions = tracking.import_mlflow().pyfunc.load_model(result.uri).predict(chip[None])
    assert pyfunc_predictions["score"][0] == pytest.approx(local_predictions["score"][1], abs=0.02)
