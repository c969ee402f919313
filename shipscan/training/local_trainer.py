"""Running a training loop in this process. For one worker, Ray Train starts over ten processes and adds no speed."""

import io
import logging
from collections.abc import Mapping
from dataclasses import dataclass

import torch

from infra.errors import InputError
from infra.io import storage
from infra.ml.optim import DivergedError
from infra.runtime import settings
from shipscan.training import worker
from shipscan.training.options import TrainingOptions
from shipscan.training.worker import CheckpointState

log = logging.getLogger("shipscan")
_MAX_CHECKPOINT_BYTES = 16 << 30


def _load_state(url: str) -> CheckpointState:
    return torch.load(io.BytesIO(storage.read_bytes(url, _MAX_CHECKPOINT_BYTES)), map_location="cpu", weights_only=True)


@dataclass
class _LocalWorker:
    """The only `Worker`. Each checkpoint replaces the file `state_url` atomically."""

    state_url: str
    listener: worker.Listener
    device: torch.device
    rank: int = 0
    worker_count: int = 1

    def wrap_data_parallel(self, module: torch.nn.Module) -> torch.nn.Module:
        return module

    def report_progress(self, step: int, metrics: Mapping[str, float], state: CheckpointState | None = None) -> None:
        if state:
            sink = io.BytesIO()
            torch.save(state | CheckpointState(step=step), sink)
            storage.write_bytes(self.state_url, sink.getvalue())
        if metrics:
            self.listener(step, dict(metrics))

    def load_resumed_state(self) -> CheckpointState | None:
        if not storage.exists(self.state_url):
            return None
        state = _load_state(self.state_url)
        log.info(worker.RESUME_MESSAGE, state["step"])
        return state


def _select_device(gpu: bool | None) -> torch.device:
    if gpu is False:
        return torch.device("cpu")
    if torch.cuda.is_available():
        return torch.device("cuda")
    message = "torch cannot use a GPU on this machine. Install a CUDA build of torch that suits the driver"
    if gpu:
        raise InputError(f"{message}, or leave out --gpu.")
    if settings.has_cuda_driver():
        log.warning("%s. Training on the CPU.", message)
    return torch.device("cpu")


def run_in_process(
    worker_loop: worker.WorkerLoop, run_name: str, options: TrainingOptions, listener: worker.Listener
) -> CheckpointState:
    """Implement `run_training_loop` for one worker, without Ray."""
    directory_name = f"{run_name}-local-v{worker.CHECKPOINT_FORMAT_VERSION}"
    state_url = f"{worker.get_checkpoint_url(options)}/{directory_name}/{worker.STATE_FILE}"
    settings.keep_freed_memory()
    with worker.configure_cpu(options.threads or settings.get_core_count()):
        try:
            worker_loop(_LocalWorker(state_url, listener, _select_device(options.gpu)))
        except DivergedError as error:
            raise InputError(str(error)) from None
    return _load_state(state_url)
