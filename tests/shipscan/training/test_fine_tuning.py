import pytest

import shipscan
from argo_cls import config as argo_config
from examples import teach
from infra.ml import model_store
from infra.stored_keys import from_stored, to_stored
from oscd import config as oscd_config
from shipscan.training.publishing import make_run_name


def test_fine_tuning_from_optical_registers_model_with_higher_precision(tmp_path):
    training_boats = teach.generate_bay(tmp_path / "june.tif", 6)
    test_boats = teach.generate_bay(tmp_path / "july.tif", 7)
    shipscan.scan(tmp_path / "june.tif", tmp_path / "scan")
    teach.write_votes(tmp_path / "scan", training_boats, tmp_path / "votes.csv")
    shipscan.apply_votes(tmp_path / "scan", tmp_path / "votes.csv", tmp_path / "dataset")

    result = shipscan.train_oscd(tmp_path / "dataset", from_model="optical", name="fine-tuned", out=tmp_path / "model")

    parent = model_store.resolve_model("optical")
    model = model_store.resolve_model(result.uri)
    assert model.started_from == parent.identifier
    assert model.weights_digest != parent.weights_digest
    assert model.read_training_fingerprints() > parent.read_training_fingerprints()
    parent_metrics = shipscan.evaluate(test_boats, detections=shipscan.scan(tmp_path / "july.tif"))
    metrics = shipscan.evaluate(test_boats, detections=shipscan.scan(tmp_path / "july.tif", model=result.path))
    assert parent_metrics["precision"] < 0.7
    assert metrics["precision"] > 0.9
    assert metrics["recall"] > 0.9


@pytest.mark.parametrize(
    ("config", "expected_run_name"),
    [
        (oscd_config.Architecture(), "run-38f479e0"),
        (oscd_config.Schedule(), "run-59bd27cb"),
        (argo_config.ClassifierConfig(), "run-d8be7c62"),
        (argo_config.Schedule(), "run-1f9518ae"),
    ],
)
def test_stored_hyperparameters_keep_their_run_name(config, expected_run_name):
    """A changed stored key or default would keep existing checkpoints from being resumed."""
    assert make_run_name("run", to_stored(config)) == expected_run_name
    assert from_stored(type(config), to_stored(config)) == config
