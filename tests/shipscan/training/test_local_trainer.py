"""Training in process: checkpoints, resuming and errors."""

import pytest
import torch

import shipscan
from infra.errors import InputError
from infra.ml.optim import DivergedError
from shipscan.training.options import TrainingOptions
from shipscan.training.trainer import run_training_loop
from tests.helpers.fixtures import write_chip_directory


def test_interrupted_loop_resumes_from_its_last_checkpoint(tmp_path):
    reported_steps = []

    def count_to_six(worker):
        state = worker.load_resumed_state()
        for step in range(state["step"] + 1 if state else 1, 7):
            if step == 4 and not state:
                raise KeyboardInterrupt
            checkpoint_state = {"network": {"weight": torch.tensor(step)}} if step % 2 == 0 else None
            worker.report_progress(step, {"loss": 1.0}, checkpoint_state)

    options = TrainingOptions(checkpoints=tmp_path, threads=torch.get_num_threads() + 1)
    arguments = count_to_six, "run", options, lambda step, metrics: reported_steps.append(step)
    with pytest.raises(KeyboardInterrupt):
        run_training_loop(*arguments)
    assert run_training_loop(*arguments)["network"]["weight"] == 6
    assert reported_steps == [1, 2, 3, 3, 4, 5, 6]
    assert torch.get_num_threads() == options.threads - 1


def test_divergence_is_an_input_error(tmp_path):
    def diverge(worker):
        raise DivergedError("Training diverged")

    with pytest.raises(InputError, match="Training diverged"):
        run_training_loop(diverge, "run", TrainingOptions(checkpoints=tmp_path), print)


def test_local_engine_refuses_several_workers():
    with pytest.raises(InputError, match="--workers is 2"):
        TrainingOptions().with_overrides(engine="local", workers=2)


def test_argo_adds_classes_to_a_binary_classifier_and_registers_them(tmp_path):
    chips = write_chip_directory(tmp_path / "chips", 24)
    for index, path in enumerate(sorted(chips.glob("ship/*.png"))):
        class_directory = chips / ("cargo", "tanker")[index % 2]
        class_directory.mkdir(exist_ok=True)
        path.rename(class_directory / path.name)
    shipscan.ingest(chips, tmp_path / "dataset")
    options = {"folds": 2, "repeats": 1, "epochs": 2, "learning_rate": 1e-4, "crop": 48, "threads": 1}
    result = shipscan.train_argo(tmp_path / "dataset", from_model="verifier", name="types", **options)
    assert "class_f1" in result.metrics
    predictions = shipscan.classify(chips, model=result.uri)
    assert predictions["vessel_class"].isin(["cargo", "tanker"]).tolist() == [False, True] * 12
