"""Running a training loop under Ray Train: resources, checkpoint storage, restarts and errors."""

import logging
import os
import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import ray
import ray.data
import torch
from pyarrow.fs import FSSpecHandler, PyFileSystem
from ray.train import CheckpointConfig, FailureConfig, RunConfig, ScalingConfig, TrainingFailedError
from ray.train.torch import TorchTrainer

from infra.errors import InputError
from infra.io import storage
from infra.runtime import ray_cluster
from shipscan.training import ray_worker, worker
from shipscan.training.options import TrainingOptions
from shipscan.training.rendezvous import RendezvousConfig

log = logging.getLogger("shipscan")
_MAX_RESTARTS = 3


def _should_use_gpu(options: TrainingOptions, cluster_has_gpu: bool) -> bool:
    is_requested = cluster_has_gpu if options.gpu is None else options.gpu
    if not is_requested:
        return False
    # Ray counts the GPUs that the CUDA driver reports. A CPU build of torch, or one for a newer CUDA, cannot use them.
    if cluster_has_gpu and ray_cluster.is_embedded() and not torch.cuda.is_available():
        message = "torch cannot use this machine's GPU. Install a CUDA build of torch that suits its driver"
        if options.gpu:
            raise InputError(f"{message}, or leave out --gpu.")
        log.warning("%s. Training on the CPU.", message)
        return False
    ray_cluster.check_resources(options.workers, gpu=True)
    return True


def _compute_cpus_per_worker(node_cpus: Sequence[float], worker_count: int) -> float:
    """Return the largest CPU request that fits on every node and places `worker_count` workers in all.

    It is a fraction if there are more workers than CPUs.
    """
    whole_requests = range(int(min(node_cpus)), 0, -1)
    fractional_requests = [hundredths / 100 for hundredths in range(99, 0, -1)]
    for request in [*whole_requests, *fractional_requests]:
        if sum(cpus // request for cpus in node_cpus) >= worker_count:
            return request
    return fractional_requests[-1]


def _build_scaling_config(options: TrainingOptions) -> ScalingConfig:
    node_resources = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    use_gpu = _should_use_gpu(options, any(resources.get("GPU") for resources in node_resources))
    if options.threads:
        ray_cluster.check_resources(options.workers * options.threads, gpu=False)
    if use_gpu:
        worker_resources = {"CPU": options.threads or 1.0, "GPU": 1}
    elif options.threads:
        worker_resources = {"CPU": options.threads}
    else:
        ray_cluster.check_resources(1, gpu=False)
        node_cpus = [resources["CPU"] for resources in node_resources if resources.get("CPU")]
        worker_resources = {"CPU": _compute_cpus_per_worker(node_cpus or [1], options.workers)}
    return ScalingConfig(num_workers=options.workers, use_gpu=use_gpu, resources_per_worker=worker_resources)


def _build_run_config(run_name: str, options: TrainingOptions, report_log: ray_worker.ReportLog) -> RunConfig:
    if not worker.get_shared_checkpoint_location(options) and sum(node["Alive"] for node in ray.nodes()) > 1:
        raise InputError(
            "This cluster has several nodes. Give --checkpoints, an s3:// URL or a directory that all nodes share."
        )
    url = worker.get_checkpoint_url(options)
    return RunConfig(
        name=f"{run_name}-v{worker.CHECKPOINT_FORMAT_VERSION}",
        storage_path=url.removeprefix("s3://"),
        storage_filesystem=PyFileSystem(FSSpecHandler(storage.get_filesystem(url))) if storage.is_remote(url) else None,
        checkpoint_config=CheckpointConfig(num_to_keep=2),
        failure_config=FailureConfig(max_failures=_MAX_RESTARTS),
        callbacks=[report_log, ray_worker.StopOnBadInput()],  # type: ignore[list-item]
    )


def _run_on_worker(worker_loop: worker.WorkerLoop, thread_count: int) -> None:
    with worker.configure_cpu(thread_count):
        worker_loop(ray_worker.RayWorker())


def _to_input_error(error: TrainingFailedError) -> InputError:
    cause = getattr(error, "controller_failure", None)
    if isinstance(cause, InputError):
        return cause
    reason = str(error).strip().splitlines()[-1]
    return InputError(f"Training failed, with up to {_MAX_RESTARTS} restarts: {reason} The same command resumes it.")


def run_on_ray(
    worker_loop: worker.WorkerLoop,
    run_name: str,
    options: TrainingOptions,
    listener: worker.Listener,
    datasets: Mapping[str, ray.data.Dataset],
) -> worker.CheckpointState:
    """Implement `run_training_loop` with a `TorchTrainer`, which restarts failed workers from their checkpoint."""
    ray_cluster.start_ray()
    logging.getLogger("ray.train").setLevel(logging.ERROR)
    # `ray.train.report` blocks until the controller has polled the previous report, by default every 2 s.
    os.environ.setdefault("RAY_TRAIN_HEALTH_CHECK_INTERVAL_S", "0.2")
    scaling_config: Any = _build_scaling_config(options)  # Ray annotates this and `result` with its v1 types
    thread_count = max(int(scaling_config.resources_per_worker["CPU"]), 1)
    with tempfile.TemporaryDirectory() as temp_directory:
        report_log = ray_worker.ReportLog(Path(temp_directory) / "reports.jsonl")
        trainer = TorchTrainer(
            partial(_run_on_worker, worker_loop, thread_count),
            datasets=dict(datasets),
            scaling_config=scaling_config,
            run_config=_build_run_config(run_name, options, report_log),
            torch_config=RendezvousConfig(store_directory=Path(temp_directory) if ray_cluster.is_embedded() else None),
        )
        try:
            with report_log.forward_to(listener):
                result: Any = trainer.fit()
        except TrainingFailedError as error:
            raise _to_input_error(error) from None
    return ray_worker.load_checkpoint_state(result.checkpoint)
