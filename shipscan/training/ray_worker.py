"""A Ray Train worker, and the callbacks that forward its metrics and errors to the driver."""

import json
import logging
import tempfile
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import ray.train
import ray.train.torch
import torch
from ray.train import Checkpoint, UserCallback

from infra.errors import InputError
from infra.ml.optim import DivergedError
from shipscan.training.worker import RESUME_MESSAGE, STATE_FILE, CheckpointState, Listener

log = logging.getLogger("shipscan")
_POLL_INTERVAL_S = 0.5


def load_checkpoint_state(checkpoint: Checkpoint) -> CheckpointState:
    with checkpoint.as_directory() as directory:
        return torch.load(Path(directory) / STATE_FILE, map_location="cpu", weights_only=True)


class RayWorker:
    """The `Worker` of the calling Ray Train process."""

    def __init__(self) -> None:
        context = ray.train.get_context()
        self.rank = context.get_world_rank()
        self.worker_count = context.get_world_size()
        self.device = ray.train.torch.get_device()

    def wrap_data_parallel(self, module: torch.nn.Module) -> torch.nn.Module:
        return ray.train.torch.prepare_model(module, parallel_strategy_kwargs={"broadcast_buffers": False})

    def report_progress(self, step: int, metrics: Mapping[str, float], state: CheckpointState | None = None) -> None:
        with tempfile.TemporaryDirectory() as directory:
            checkpoint = None
            if state and self.rank == 0:
                torch.save(state | CheckpointState(step=step), Path(directory) / STATE_FILE)
                checkpoint = Checkpoint.from_directory(directory)
            ray.train.report({"step": step, **metrics}, checkpoint)

    def load_resumed_state(self) -> CheckpointState | None:
        checkpoint = ray.train.get_checkpoint()
        if not checkpoint:
            return None
        state = load_checkpoint_state(checkpoint)
        self.report_progress(state["step"], {"resumed": True})
        return state


class StopOnBadInput(UserCallback):
    """Ends the run on an error that a restart would repeat. An exception from a callback is not retried."""

    def after_exception(self, run_context: object, worker_exceptions: dict[int, Exception]) -> None:
        for error in worker_exceptions.values():
            cause = getattr(error, "cause", error)  # Ray Data wraps the exceptions of its tasks
            if isinstance(cause, InputError | DivergedError):
                raise InputError(str(cause))


class ReportLog(UserCallback):
    """Appends each report to the JSON Lines file `path`, which the driver polls.

    Callbacks run in Ray Train's controller process, and only the driver has the terminal and MLflow's credentials.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def after_report(self, run_context: object, metrics: list[dict[str, float]], checkpoint: Checkpoint | None) -> None:
        with self.path.open("a") as file:
            file.write(json.dumps(metrics[0]) + "\n")

    @contextmanager
    def forward_to(self, listener: Listener) -> Iterator[None]:
        """Call `listener` with each report in a background thread: `TorchTrainer.fit` needs the main one for Ctrl-C."""
        self.path.touch()
        finished = threading.Event()
        with ThreadPoolExecutor(1) as executor:
            future = executor.submit(self._poll_reports, listener, finished)
            try:
                yield
            finally:
                finished.set()
            future.result()

    def _poll_reports(self, listener: Listener, finished: threading.Event) -> None:
        with self.path.open() as file:
            partial_line = ""
            is_last_poll = False
            while not is_last_poll:
                is_last_poll = finished.wait(_POLL_INTERVAL_S)
                *lines, partial_line = (partial_line + file.read()).split("\n")
                for metrics in map(json.loads, lines):
                    step = metrics.pop("step")
                    if metrics.get("resumed"):
                        log.info(RESUME_MESSAGE, step)
                    elif metrics:
                        listener(step, metrics)
