"""Run a pipeline as one Ray Data dataset.

Every stage is a pool of tasks, not of actors. A Ray worker then serves all stages with one child process and one copy
of the models, and a node that joins gets tasks at once. Restartable actors would also make Ray log an error about their
constructor arguments on every run.
"""

import logging
import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from infra.errors import InputError
from infra.runtime import ray_cluster
from infra.runtime.workers import Worker, WorkerProcess, close_instance
from shipscan.execution import process_pool
from shipscan.execution.pipeline import Pipeline

if TYPE_CHECKING:
    from ray import ObjectRef
    from ray.data import Dataset

_MAX_CALLS_PER_WORKER = 1 << 30  # never reached
_MAX_ITEMS_PER_TASK = 64
_TASKS_PER_CPU = 16  # enough to balance the load; each task has some milliseconds of overhead


class _RowProcessor:
    """Runs in the child process of a Ray worker, so that only the child imports the job's libraries."""

    def __init__(self, pickled_pipeline: bytes) -> None:
        self._pipeline: Pipeline = pickle.loads(pickled_pipeline)
        self._instance = self._pipeline.create_instance()

    def close(self) -> None:
        close_instance(self._instance)

    def process_row(self, row: pa.Table, stage_index: int) -> pa.Table:
        [item] = self._pipeline.decode(row)
        if self._pipeline.is_finished(item):
            return row
        return self._pipeline.encode(self._pipeline.stages[stage_index].method(self._instance, item))


@lru_cache(1)
def _get_process(visible_devices: str | None) -> WorkerProcess:
    """Return this Ray worker's child, which keeps the `visible_devices` of the task that started it.

    If a file crashed the Ray worker itself, Ray would retry that file indefinitely.
    """
    return process_pool.create_process()


@lru_cache(1)
def _get_worker(process: WorkerProcess, pipeline_reference: "ObjectRef", timeout_s: float) -> Worker:
    import ray

    return Worker(process, partial(_RowProcessor, ray.get(pipeline_reference)), timeout_s)


def _create_stage_function(
    name: str, stage_index: int, pipeline_reference: "ObjectRef", timeout_s: float
) -> Callable[[pa.Table], Iterator[pa.Table]]:
    def process_batch(batch: pa.Table) -> Iterator[pa.Table]:
        worker = _get_worker(_get_process(os.environ.get("CUDA_VISIBLE_DEVICES")), pipeline_reference, timeout_s)
        for row_index in range(len(batch)):
            # A pickled slice would include the buffers of the whole batch.
            yield worker(partial(_RowProcessor.process_row, stage_index=stage_index), batch.take([row_index]))

    process_batch.__name__ = name
    return process_batch


def _create_input_dataset(pipeline: Pipeline, items: Sequence[object]) -> "Dataset":
    cpu_count = max(ray_cluster.get_max_resource_count("CPU"), 1)
    batch_size = min(max(len(items) // (_TASKS_PER_CPU * cpu_count), 1), _MAX_ITEMS_PER_TASK)
    batches = [pipeline.encode(items[start : start + batch_size]) for start in range(0, len(items), batch_size)]
    dataset = ray_cluster.import_ray_data().from_blocks(batches)
    dataset.context.target_max_block_size = batches[0].nbytes  # distributes the outputs of one item over several tasks
    return dataset


def build_dataset(pipeline: Pipeline, items: Sequence[object], worker_count: int | None, timeout_s: float) -> "Dataset":
    """Return the lazy dataset that passes `items` through `pipeline` when it is consumed.

    `worker_count` limits the concurrent tasks of the GPU stage or, if there is none, of each stage.
    """
    ray_data = ray_cluster.import_ray_data()
    uses_gpu = any(stage.uses_gpu for stage in pipeline.stages)
    ray_cluster.check_resources(worker_count, uses_gpu)
    pipeline_reference = ray_cluster.start_ray().put(pickle.dumps(pipeline))
    dataset = _create_input_dataset(pipeline, items)
    # Ray Data would reserve CPUs for a stage that has no work. Only a GPU's input is large enough to need its limits.
    dataset.context.op_resource_reservation_enabled = uses_gpu
    for stage_index, stage in enumerate(pipeline.stages):
        dataset = dataset.map_batches(
            _create_stage_function(stage.name, stage_index, pipeline_reference, timeout_s),
            batch_size=1 if stage.uses_gpu else None,  # each input row of a GPU stage holds pixels
            batch_format="pyarrow",
            compute=ray_data.TaskPoolStrategy(worker_count if stage.uses_gpu == uses_gpu else None),
            num_cpus=int(not stage.uses_gpu),
            num_gpus=int(stage.uses_gpu),
            # By default, Ray ends a worker after each GPU task. The value differs by stage because Ray Data fuses
            # stages with equal options, which would keep all outputs of an item in one task.
            max_calls=_MAX_CALLS_PER_WORKER + stage_index,
        )
    return dataset


def run_pipeline(
    pipeline: Pipeline, items: Sequence[object], worker_count: int | None, timeout_s: float
) -> Iterator[Any]:
    """Yield the outputs of `pipeline` for `items`, in order of completion."""
    dataset = build_dataset(pipeline, items, worker_count, timeout_s)
    try:
        for batch in dataset.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
            yield from pipeline.decode(batch)
    except (InputError, OSError) as error:
        raise getattr(error, "cause", error) from None  # Ray's wrapper adds the remote traceback to the message
    logging.getLogger("shipscan").debug("%s", dataset.stats())
