"""Selecting the engine of a training loop: Ray Train, or this process."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from infra.runtime import ray_cluster
from shipscan.training import local_trainer
from shipscan.training.options import TrainingOptions
from shipscan.training.worker import CheckpointState, Listener, WorkerLoop

if TYPE_CHECKING:
    import ray.data


def run_training_loop(
    worker_loop: WorkerLoop,
    run_name: str,
    options: TrainingOptions,
    listener: Listener,
    datasets: "Mapping[str, ray.data.Dataset] | None" = None,
) -> CheckpointState:
    """Run `worker_loop` on every worker, and return its last checkpoint. A repeated `run_name` resumes.

    `listener` is called in this process with each report. Each of `datasets` is divided among several workers.
    """
    if options.workers == 1 and not ray_cluster.uses_ray(options.engine):
        return local_trainer.run_in_process(worker_loop, run_name, options, listener)
    from shipscan.training import ray_trainer

    return ray_trainer.run_on_ray(worker_loop, run_name, options, listener, datasets or {})
