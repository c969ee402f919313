"""Fine-tune a bundled detector and its prescreen for a fixed time, and save its weights. It needs no Ray.

python -m recipes.train_detector optical|radar EXAMPLES_DIRECTORY START_DETECTOR WEIGHTS_FILE MINUTES
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.torch import save_file

from infra.ml import model_store
from infra.ml.optim import TrainingStep, build_learning_rate_schedule, build_optimizers
from oscd.config import Schedule
from oscd.inference.detector import Detector
from oscd.inference.loading import load_network
from oscd.model.network import OscdNet, TorchRuntime
from oscd.training import data_loader
from oscd.training.losses import MultitaskLoss
from oscd.training.sample import Sample
from oscd.training.validation import validate_detector
from recipes.examples import read_examples

_BATCH_FACTOR = 3 if torch.cuda.is_available() else 1
_SCHEDULE = replace(
    Schedule(),
    learning_rate=5e-4 * _BATCH_FACTOR,
    crop_sizes=(96, *Schedule.crop_sizes),  # a mosaic of small crops resembles a scan's canvas of patches
    batch_pixels=_BATCH_FACTOR * Schedule.batch_pixels,
    regions_per_batch=_BATCH_FACTOR * Schedule.regions_per_batch,
)
_SCHEDULE_RESOLUTION = 10_000  # the learning rate schedule is indexed by elapsed time, in this many steps


def _train(network: OscdNet, samples: list[Sample], duration_s: float, weights_file: str) -> None:
    objective = MultitaskLoss(network, _SCHEDULE)
    optimizers = build_optimizers(objective, _SCHEDULE.optimizer, _SCHEDULE.learning_rate, _SCHEDULE.weight_decay)
    loader_count = data_loader.choose_loader_count(next(network.parameters()).device)
    batches = data_loader.iter_training_batches(samples, network.architecture, _SCHEDULE, (0,), loader_count)
    schedule, start = build_learning_rate_schedule(_SCHEDULE_RESOLUTION), time.monotonic()

    def get_progress() -> float:
        return min((time.monotonic() - start) / duration_s, 1)

    def get_learning_rate(_: int) -> float:
        return schedule(round(get_progress() * _SCHEDULE_RESOLUTION))

    # Batch norm is frozen in the second phase. Both steps are built first, since each notes the peak learning rate.
    phases = [
        (TrainingStep(objective, optimizers, get_learning_rate), 0.8),
        (TrainingStep(objective, optimizers, get_learning_rate, freeze_batch_norm_step=0), 1.0),
    ]
    for step, end in phases:
        while get_progress() < end:
            losses = step(next(batches))
            if step.step_count % 100 == 0:
                print(f"{get_progress():.0%}, step {step.step_count}: loss {losses['loss']:.2f}", flush=True)
                save_file(model_store.to_half_precision(network), weights_file)


def _print_validation(network: OscdNet, samples: list[Sample]) -> None:
    metrics = validate_detector(Detector(network.architecture, TorchRuntime(network)), samples).metrics
    print(f"validation AP12 {metrics['ap12']:.4f}, at IoU 0.75 {metrics['ap12_iou75']:.4f}", flush=True)


def main(modality: str, directory: str, start_detector: str, weights_file: str, minutes: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    training, validation = (read_examples(Path(directory), modality, split, "samples") for split in ("train", "val"))
    network = load_network(model_store.resolve_model(start_detector))
    network.to("cuda" if torch.cuda.is_available() else "cpu")
    _train(network, training, 60 * float(minutes), weights_file)
    save_file(model_store.to_half_precision(network), weights_file)
    _print_validation(network, validation)


if __name__ == "__main__":
    main(*sys.argv[1:])
