"""The worker processes of jobs. Spawning one takes a second, so the CLI forks them and the Python API reuses them."""

import atexit
import contextlib
import importlib
import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from infra.runtime import imports, ray_cluster, settings
from shipscan.options import RunOptions
from shipscan_scenes.io.drivers import INDIRECT_DRIVERS

if TYPE_CHECKING:
    from infra.runtime.workers import WorkerProcess

_MAX_WORKERS_PER_GPU = 4
# Libraries read these variables at import.
WORKER_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"),
    "GDAL_SKIP": INDIRECT_DRIVERS,
    "LOKY_MAX_MEMORY_LEAK_SIZE": "4e9",  # at the default of 300 MB, loky treats models and decoded blocks as a leak
    "PYTHONSAFEPATH": "1",  # files in the working directory must not shadow a module
    "PYTHONFAULTHANDLER": "",  # a crash is reported as the failure of one file, not as a traceback
}
# An idle process is reused only if the variables with these prefixes are unchanged.
_CONFIGURATION_PREFIXES = ("SHIPSCAN_", "GDAL_", "CPL_", "PROJ", "CUDA_", "ONEDNN_", "HOME")


class _IdleProcess(NamedTuple):
    process: "WorkerProcess"
    configuration: dict[str, str]


_forked_processes: list["WorkerProcess"] = []
_idle_processes: list[_IdleProcess] = []


@atexit.register
def _release_processes() -> None:
    """Drop all pools at exit. A pool that is finalized after the interpreter unloads its modules prints a traceback."""
    _forked_processes.clear()
    _idle_processes.clear()


def _get_configuration() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(_CONFIGURATION_PREFIXES)}


def get_default_worker_count() -> int:
    core_count = settings.get_core_count()
    return min(core_count, _MAX_WORKERS_PER_GPU) if settings.has_cuda_driver() else core_count


def create_process(fork: bool = False) -> "WorkerProcess":
    from infra.runtime.workers import WorkerProcess

    return WorkerProcess(WORKER_ENVIRONMENT, fork)


def prepare_command(module_name: str, options: RunOptions, needs_pandas: bool) -> None:
    """Import the job's module `module_name`, and fork the workers, which inherit it. For the command line only.

    Nothing is forked if a program that calls `main` has already imported numpy, because it may have threads.
    """
    uses_ray = ray_cluster.uses_ray(options.engine)
    can_fork = sys.platform == "linux" and "numpy" not in sys.modules and not uses_ray
    if can_fork:
        settings.raise_gc_threshold()
        os.environ.update(WORKER_ENVIRONMENT)
    imports.skip_optional_imports(needs_pandas or uses_ray)
    if can_fork:
        importlib.import_module(module_name)
        for _ in range(options.workers or get_default_worker_count()):
            process = create_process(fork=True)
            _forked_processes.append(process)
            process.warm_up()


def _reuse_or_create_process() -> "WorkerProcess":
    while _idle_processes:
        idle = _idle_processes.pop()
        if idle.configuration == _get_configuration():
            return idle.process
        idle.process.kill()
    return create_process()


@contextlib.contextmanager
def acquire_process(is_reusable: bool) -> Iterator["WorkerProcess"]:
    """Yield a worker process. On exit, keep it for a later job if `is_reusable`, and kill it otherwise.

    A process that reads remote files is not reusable, because it caches their credentials and some of their bytes.
    """
    if _forked_processes:
        process = _forked_processes.pop()
        is_reusable = False
    else:
        process = _reuse_or_create_process() if is_reusable else create_process()
    try:
        yield process
    except BaseException:
        is_reusable = False
        raise
    finally:
        if is_reusable and process.is_used:
            process.warm_up()
            _idle_processes.append(_IdleProcess(process, _get_configuration()))
        else:
            process.kill()
