"""Argo's training loop on each worker: every cross-validation fit, then the final fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch

from argo_cls import training
from argo_cls.chip import crop_centre
from argo_cls.config import ClassifierConfig, Schedule
from argo_cls.dataset import load_preprocessed_chips
from argo_cls.metrics import compute_classification_metrics
from argo_cls.network import ArgoNet
from infra.io import storage
from infra.io.datasets import Dataset
from shipscan.training.worker import CheckpointState, Worker
from shipscan_scenes import preprocessing

TEST_FOLD = -1  # the fold number of the test split
EXCLUDED_FOLD = -2  # the fold number of doubtful chips
_REPORT_INTERVAL = 20  # steps
_CHECKPOINT_INTERVAL = 500  # steps
_VALIDATION_COUNT = 5


class Fit(NamedTuple):
    """One training of the network from its initial weights."""

    logit_row: int  # in the checkpoint's `logits`: the repeat, or the extra last row for the final fit
    held_out_fold: int


@dataclass(frozen=True)
class ArgoJob:
    dataset: Dataset
    config: ClassifierConfig
    schedule: Schedule
    chip_size: int  # of the preprocessed chips, from which augmentation takes its crops
    targets: np.ndarray  # for each chip, from `encode_targets`
    folds: np.ndarray  # for each chip: a fold number from 0, TEST_FOLD or EXCLUDED_FOLD
    repeats: int
    seed: int
    initial_weights: dict[str, torch.Tensor]

    @property
    def labels(self) -> np.ndarray:
        return (self.targets > 0).astype(int)

    @property
    def preprocessing_config(self) -> preprocessing.PreprocessingConfig:
        return replace(preprocessing.OPTICAL, bands=self.config.bands)

    @property
    def fits(self) -> list[Fit]:
        """The cross-validation fits, followed by the final fit, which holds out only the test split."""
        fold_count = self.folds.max() + 1
        cross_validation_fits = [Fit(repeat, fold) for repeat in range(self.repeats) for fold in range(fold_count)]
        return [*cross_validation_fits, Fit(self.repeats, TEST_FOLD)]

    def get_training_indices(self, fit: Fit) -> np.ndarray:
        return np.flatnonzero((self.folds >= 0) & (self.folds != fit.held_out_fold))

    def count_steps(self, fit: Fit, worker_count: int) -> int:
        sample_count = self.schedule.epochs * len(self.get_training_indices(fit))
        return math.ceil(sample_count / (self.schedule.batch_size * worker_count))


def _score_held_out_chips(
    job: ArgoJob, fit: Fit, network: ArgoNet, chips: Sequence[np.ndarray], logits: torch.Tensor
) -> None:
    """Write the logits of the chips that `fit` holds out into its row of `logits`."""
    held_out_indices = np.flatnonzero(job.folds == fit.held_out_fold)
    for start in range(0, len(held_out_indices), job.schedule.batch_size):
        indices = held_out_indices[start : start + job.schedule.batch_size]
        crops = np.stack([crop_centre(chips[index], job.config.crop_size) for index in indices])
        logits[fit.logit_row, indices] = training.predict_logits(network, crops)


def _validate_fit(
    job: ArgoJob, fit: Fit, network: ArgoNet, chips: Sequence[np.ndarray], logits: torch.Tensor
) -> dict[str, float]:
    """Return the metrics of `network` on the chips that `fit` holds out."""
    _score_held_out_chips(job, fit, network, chips, logits)
    is_held_out = job.folds == fit.held_out_fold
    scores = logits[fit.logit_row, :, 0].sigmoid().numpy()
    metrics = compute_classification_metrics(job.labels[is_held_out], scores[is_held_out])
    return {f"val_{name}": float(value) for name, value in metrics.items()}


def run_worker_loop(job: ArgoJob, worker: Worker) -> None:
    """Run the fits of `job` from the last checkpoint. The final checkpoint has the model and all held-out logits."""
    rank, worker_count, device = worker.rank, worker.worker_count, worker.device
    # Every worker loads every chip, since each fit trains on different folds.
    chips = load_preprocessed_chips(job.dataset, job.preprocessing_config, job.chip_size)
    state = worker.load_resumed_state()
    if state is None:
        logits_shape = (job.repeats + 1, len(chips), 1 + len(job.config.classes))
        state = CheckpointState(fit=0, logits=torch.full(logits_shape, math.nan))
    fits = job.fits
    for fit_index in range(state["fit"], len(fits)):
        fit = fits[fit_index]
        total_steps = job.count_steps(fit, worker_count)
        first_step = sum(job.count_steps(earlier_fit, worker_count) for earlier_fit in fits[:fit_index])
        torch.manual_seed(int(storage.compute_digest(job.seed, fit_index, rank)[:8], 16))
        is_partly_done = "optimizer" in state
        network = ArgoNet(job.config)
        network.load_state_dict(state["network"] if is_partly_done else job.initial_weights)
        step = training.build_training_step(network.to(device), job.schedule, total_steps, worker.wrap_data_parallel)
        if is_partly_done:
            step.load_state_dict(state.pop("optimizer"))

        seed = (job.seed, fit_index, rank, step.step_count)
        batches = training.iter_batches(
            chips, job.targets, job.get_training_indices(fit), job.schedule.batch_size, seed
        )
        validation_interval = math.ceil(total_steps / _VALIDATION_COUNT)
        metrics = {}
        while step.step_count < total_steps:
            metrics = {"loss": step(next(batches))["loss"], "learning_rate": step.learning_rate}
            is_validation_due = fit_index == 0 and step.step_count % validation_interval == 0
            if is_validation_due and rank == 0:
                metrics |= _validate_fit(job, fit, network, chips, state["logits"])
            if step.step_count % _CHECKPOINT_INTERVAL == 0:
                partial_state = state | CheckpointState(network=network.state_dict(), optimizer=step.state_dict())
                worker.report_progress(first_step + step.step_count, metrics, partial_state)
            elif step.step_count % _REPORT_INTERVAL == 0 or is_validation_due:
                worker.report_progress(first_step + step.step_count, metrics)

        if rank == 0:
            _score_held_out_chips(job, fit, network, chips, state["logits"])
        state |= CheckpointState(fit=fit_index + 1, network=network.state_dict())
        worker.report_progress(first_step + total_steps, metrics, state)
