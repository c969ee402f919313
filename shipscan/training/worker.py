"""What a training loop needs from the engine that runs it: its rank and device, reports, and checkpoints."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol, TypedDict

import cv2
import torch

from infra.io import storage
from infra.runtime import settings
from shipscan.training.options import TrainingOptions

STATE_FILE = "state.pt"
RESUME_MESSAGE = "Resuming from the checkpoint at step %d."
CHECKPOINT_FORMAT_VERSION = 2  # part of the directory's name, so that a run never resumes an unreadable checkpoint
Listener = Callable[[int, dict[str, float]], None]  # takes a step and its metrics


class CheckpointState(TypedDict, total=False):
    """The stored keys of a checkpoint."""

    step: int  # added by `report_progress`
    network: dict[str, torch.Tensor]
    optimizer: dict[str, Any]  # `TrainingStep.state_dict()`; Argo has it only in the middle of a fit
    fit: int  # Argo: the number of completed fits
    logits: torch.Tensor  # Argo: (repeats + 1, chips, 1 + classes) when held out; the final fit's are the last row


class Worker(Protocol):
    """One of `worker_count` data-parallel workers. Reporting and resuming are barriers: every worker must call them."""

    rank: int
    worker_count: int
    device: torch.device

    def wrap_data_parallel(self, module: torch.nn.Module) -> torch.nn.Module: ...

    def report_progress(self, step: int, metrics: Mapping[str, float], state: CheckpointState | None = None) -> None:
        """Report the `metrics` of rank 0, and save its `state` as a checkpoint."""

    def load_resumed_state(self) -> CheckpointState | None:
        """Return the last checkpoint saved under this run's name, if any."""


WorkerLoop = Callable[[Worker], None]


def get_shared_checkpoint_location(options: TrainingOptions) -> str | None:
    return options.checkpoints or os.environ.get("SHIPSCAN_CHECKPOINTS")


def get_checkpoint_url(options: TrainingOptions) -> str:
    """Return the directory that has a subdirectory of checkpoints for each run."""
    return storage.to_url(get_shared_checkpoint_location(options) or settings.get_state_directory("runs"))


@contextmanager
def configure_cpu(thread_count: int) -> Iterator[None]:
    """Give torch `thread_count` threads and OpenCV one, until exit."""
    torch_thread_count, opencv_thread_count = torch.get_num_threads(), cv2.getNumThreads()
    torch.set_num_threads(thread_count)
    torch.set_flush_denormal(True)  # denormal gradients late in training would otherwise slow a CPU
    cv2.setNumThreads(1)
    try:
        yield
    finally:
        torch.set_num_threads(torch_thread_count)
        torch.set_flush_denormal(False)
        cv2.setNumThreads(opencv_thread_count)
