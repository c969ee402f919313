"""Run a job's pipelines in local worker processes or on Ray Data."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, Self, TypeVar

from infra.io import storage
from infra.ml import model_store
from infra.runtime import ray_cluster
from infra.runtime.workers import Worker, WorkerProcess, map_unordered
from shipscan.execution import process_pool, ray_engine
from shipscan.execution.pipeline import Pipeline, Stage
from shipscan.options import RunOptions

Item = TypeVar("Item")
Result = TypeVar("Result")
_TIMEOUT_S, _REMOTE_TIMEOUT_S = 60, 300
_MAX_LOCAL_BATCH_SIZE = 16


def _get_function(function: Callable[[Item], Result]) -> Callable[[Item], Result]:
    return function


def _call_function(function: Callable[[Item], Result], item: Item) -> list[Result]:
    return [function(item)]


def _create_map_pipeline(name: str, function: Callable[[Item], Result]) -> Pipeline:
    return Pipeline(partial(_get_function, function), [Stage(name, _call_function)])


def _map_batch(function: Callable[[Item], Result], batch: tuple[int, Sequence[Item]]) -> tuple[int, list[Result]]:
    start, items = batch
    return start, list(map(function, items))


def _run_stage(stage: Stage, worker: Worker, item: object) -> list[Any]:
    return worker(stage.method, item)


class Executor(contextlib.ExitStack):
    """A context manager that holds the worker processes of one job. `urls` are the job's inputs and outputs."""

    def __init__(self, options: RunOptions, urls: Iterable[str]) -> None:
        super().__init__()
        self._options = options
        self._is_remote = any(map(storage.is_remote, urls))
        self._timeout_s = options.timeout or (_REMOTE_TIMEOUT_S if self._is_remote else _TIMEOUT_S)
        self.uses_ray = ray_cluster.uses_ray(options.engine)

    def __enter__(self) -> Self:
        return self

    @cached_property
    def _processes(self) -> list[WorkerProcess]:
        """One single-threaded process per core, which is faster than threads within an image."""
        count = self._options.workers or process_pool.get_default_worker_count()
        return [self.enter_context(process_pool.acquire_process(not self._is_remote)) for _ in range(count)]

    def has_gpu_workers(self) -> bool:
        """Return whether a pipeline should reserve a GPU for the stage that needs one. Only Ray reserves resources."""
        if self.uses_ray and self._options.gpu is None:
            return bool(ray_cluster.start_ray().cluster_resources().get("GPU"))
        return self.uses_ray and bool(self._options.gpu)

    def share_model(self, model: model_store.Model) -> model_store.Model:
        """Return `model` in a form that every worker can load."""
        return model_store.PortableModel(model) if self.uses_ray else model

    def _run_locally(self, pipeline: Pipeline, items: Sequence[object]) -> Iterator[Any]:
        workers = [Worker(process, pipeline.create_instance, self._timeout_s) for process in self._processes]
        for stage in pipeline.stages:
            pending_items = []
            for outputs in map_unordered(partial(_run_stage, stage), workers, items):
                for output in outputs:
                    if stage is pipeline.stages[-1] or pipeline.is_finished(output):
                        yield output
                    else:
                        pending_items.append(output)
            items = pending_items

    def run(self, pipeline: Pipeline, items: Sequence[object]) -> Iterator[Any]:
        """Pass `items` through `pipeline`, and yield the outputs in order of completion."""
        if self.uses_ray and items:
            return ray_engine.run_pipeline(pipeline, items, self._options.workers, self._timeout_s)
        return self._run_locally(pipeline, items)

    def map(self, name: str, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """Yield `function(item)` for each of `items`, in order of completion. `name` is the stage's name.

        Each worker receives `function` once, so a callable object can cache a model.
        """
        return self.run(_create_map_pipeline(name, function), items)

    def map_locally(self, function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Return `function(item)` for each of `items`, in order, from local workers with either engine.

        This is for short preparatory steps, such as reading headers.
        """
        batch_size = min(max(len(items) // len(self._processes), 1), _MAX_LOCAL_BATCH_SIZE)
        batches = [(start, items[start : start + batch_size]) for start in range(0, len(items), batch_size)]
        results = dict(self._run_locally(_create_map_pipeline("", partial(_map_batch, function)), batches))
        return [result for start, _ in batches for result in results[start]]
