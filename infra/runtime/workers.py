"""Run tasks in child processes, so that a file that hangs or crashes its reader fails only its own task."""

import atexit
import contextlib
import faulthandler
import itertools
import json
import math
import multiprocessing
import os
import signal
import tempfile
import threading
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

import loky

from infra.errors import format_error
from infra.runtime import extras, imports, settings


class _Watchdog:
    """Ends the process if a step uses `timeout_s` of CPU time, or gets no CPU time for `timeout_s`.

    The first is an endless loop, and the second a blocked read. A step that is slow on a busy machine is neither.
    """

    def __init__(self, timeout_s: float, traceback_file: IO[bytes]) -> None:
        self._timeout_s, self._traceback_file = timeout_s, traceback_file
        self._is_stopped = threading.Event()
        self.restart()
        self._thread = threading.Thread(target=self._monitor_cpu_time, daemon=True)
        self._thread.start()

    def _restart_timer(self) -> None:
        # faulthandler's timer needs no GIL, so it also fires if a blocked call holds the GIL.
        faulthandler.dump_traceback_later(self._timeout_s, exit=True, file=self._traceback_file)

    def restart(self) -> None:
        self._step_start_cpu_s = time.process_time()
        self._restart_timer()

    def _monitor_cpu_time(self) -> None:
        interval_s = self._timeout_s / 4
        previous_cpu_s = time.process_time()
        while not self._is_stopped.wait(interval_s):
            cpu_s = time.process_time()
            is_running = cpu_s - previous_cpu_s > _MIN_CPU_FRACTION * interval_s
            if is_running and cpu_s - self._step_start_cpu_s < self._timeout_s:
                self._restart_timer()
            previous_cpu_s = cpu_s

    def stop(self) -> None:
        self._is_stopped.set()
        self._thread.join()
        faulthandler.cancel_dump_traceback_later()


AnyWorker = TypeVar("AnyWorker")
Item = TypeVar("Item")
Result = TypeVar("Result")
_IDLE_TIMEOUT_S = 60  # an idle child exits to free its memory, and the next call starts a new one
_MIN_CPU_FRACTION = 0.005  # above what the idle threads of a blocked process use
_MAX_ATTEMPTS = 2  # a child can be killed externally, so one crash does not prove that the file is damaged


class Failure(NamedTuple):
    """The result of `call_isolated` for an input that raised an exception, or that crashed or hung its process."""

    reason: str


class _CallState(NamedTuple):
    """What a child needs for one call, and leaves for its parent if the call ends the process."""

    watchdog: _Watchdog
    input_file: IO[bytes]  # contains the name of the input that `call_isolated` is processing, if any
    known_failures: Mapping[str, Failure]  # the inputs that ended earlier attempts of this call, by name


# The state of a child process:
_instance: Any = None
_instance_id: str | None = None
_call_state: _CallState | None = None


class WorkerError(ChildProcessError):
    """The child process timed out or crashed outside `call_isolated`."""


class _MissingInstanceError(Exception):
    """The child process has not created its instance yet."""


def send_heartbeat() -> None:
    """Restart the watchdog timer. Call this between the steps of a long task: the timeout applies to each step."""
    if _call_state:
        _call_state.watchdog.restart()


@contextlib.contextmanager
def _record_input(input_file: IO[bytes], name: str) -> Iterator[None]:
    input_file.seek(0)
    input_file.write(json.dumps(name).encode() + b"\n")
    try:
        yield
    finally:
        input_file.seek(0)
        input_file.write(b"\n")


def call_isolated(name: str, function: Callable[..., Result], *arguments: object) -> Result | Failure:
    """Return `function(*arguments)`, which reads the input `name`, or a `Failure` if it raises an exception.

    If it crashes or hangs a worker process, the parent repeats the worker's whole call, in which this returns a
    `Failure` for `name`. That call must therefore be idempotent, and `name` unique within it.
    """
    if _call_state and name in _call_state.known_failures:
        return _call_state.known_failures[name]
    send_heartbeat()
    with _record_input(_call_state.input_file, name) if _call_state else contextlib.nullcontext():
        try:
            return function(*arguments)
        except Exception as error:
            return Failure(extras.get_install_hint(error) or format_error(error))


def _exit_with_parent(parent_pid: int) -> None:
    while os.getppid() == parent_pid:
        time.sleep(1)
    os._exit(0)


def _initialize_child(parent_pid: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    atexit.register(os._exit, 0)  # a child has no state to save, and unloading its libraries is slow
    threading.Thread(target=_exit_with_parent, args=(parent_pid,), daemon=True).start()
    settings.keep_freed_memory()
    imports.skip_optional_imports()


def close_instance(instance: object) -> None:
    """Call the `close` method of a worker's `instance`, if it has one."""
    if close := getattr(instance, "close", None):
        close()


def _replace_instance(instance_id: str | None, create_instance: Callable[[], object] | None) -> None:
    global _instance, _instance_id
    close_instance(_instance)
    _instance = _instance_id = None
    if create_instance:
        _instance, _instance_id = create_instance(), instance_id


def _call_instance(
    instance_id: str,
    method: Callable[[Any, Item], Result],
    item: Item,
    timeout_s: float,
    known_failures: Mapping[str, Failure],
    state_paths: tuple[Path, Path],
) -> Result:
    global _call_state
    if instance_id != _instance_id:
        raise _MissingInstanceError
    traceback_path, input_path = state_paths
    with traceback_path.open("wb") as traceback_file, input_path.open("wb", buffering=0) as input_file:
        watchdog = _Watchdog(timeout_s, traceback_file)
        _call_state = _CallState(watchdog, input_file, known_failures)
        try:
            return method(_instance, item)
        finally:
            watchdog.stop()
            _call_state = None


def _read_first_line(path: Path) -> bytes:
    return path.read_bytes().partition(b"\n")[0] if path.exists() else b""


class WorkerProcess:
    """A pool of one child process, started on first use. In a larger pool, one crash would fail every running task."""

    def __init__(self, environment: Mapping[str, str], fork: bool = False) -> None:
        """With `fork`, the child inherits imports and environment. That is safe only before any thread has started."""
        self._environment = environment
        self.restart(fork)

    def restart(self, fork: bool = False) -> None:
        self.pool = loky.ProcessPoolExecutor(
            1,
            timeout=None if fork else _IDLE_TIMEOUT_S,
            context=multiprocessing.get_context("fork") if fork else None,
            initializer=_initialize_child,
            initargs=(os.getpid(),),
            env=self._environment,
        )
        self.is_used = False

    def warm_up(self) -> None:
        """Start the child process if it is not running, and close its instance if it has one."""
        self.is_used = True
        with contextlib.suppress(loky.BrokenProcessPool):
            self.pool.submit(_replace_instance, None, None)

    def kill(self) -> None:
        self.pool.shutdown(kill_workers=True)


class Worker:
    """A proxy for an instance that `create_instance` creates in `process`, where it persists between calls."""

    def __init__(self, process: WorkerProcess, create_instance: Callable[[], object], timeout_s: float) -> None:
        self._process = process
        self._create_instance = create_instance
        self._timeout_s = timeout_s
        self._id = uuid.uuid4().hex
        # The watchdog writes here before it ends the child, which distinguishes a timeout from a crash.
        self._traceback_path = Path(tempfile.gettempdir(), f"shipscan-{self._id}.traceback")
        self._input_path = self._traceback_path.with_suffix(".input")

    def _call_once(self, method: Callable[[Any, Item], Result], item: Item, failures: Mapping[str, Failure]) -> Result:
        self._process.is_used = True
        pool = self._process.pool
        arguments = (self._id, method, item, self._timeout_s, failures, (self._traceback_path, self._input_path))
        try:
            return pool.submit(_call_instance, *arguments).result()
        except _MissingInstanceError:  # the child is new, or has served another `Worker`
            pool.submit(_replace_instance, self._id, self._create_instance).result()
            return pool.submit(_call_instance, *arguments).result()

    def _describe_failure(self, name: str | None, has_timed_out: bool) -> str:
        subject = f" on {name}" if name else ""
        if has_timed_out:
            return f"The worker hung{subject}: no heartbeat for {self._timeout_s:.0f} s. Increase --timeout."
        return f"The worker crashed twice{subject}: the file is damaged, or the process ran out of memory."

    def __call__(self, method: Callable[[Any, Item], Result], item: Item) -> Result:
        """Return `method(instance, item)`.

        A timeout or a second crash fails the input of the current `call_isolated`. Outside one, it raises WorkerError.
        """
        failures: dict[str, Failure] = {}
        crash_counts: Counter[str | None] = Counter()
        while True:
            try:
                return self._call_once(method, item, failures)
            except loky.BrokenProcessPool:
                self._process.restart()
                name = json.loads(_read_first_line(self._input_path) or "null")
                has_timed_out = bool(_read_first_line(self._traceback_path))
            finally:
                self._traceback_path.unlink(missing_ok=True)
                self._input_path.unlink(missing_ok=True)
            crash_counts[name] += 1
            if has_timed_out or crash_counts[name] >= _MAX_ATTEMPTS:
                reason = self._describe_failure(name, has_timed_out)
                if name is None:
                    raise WorkerError(reason)
                failures[name] = Failure(reason)


def map_unordered(
    function: Callable[[AnyWorker, Item], Result], workers: Sequence[AnyWorker], items: Sequence[Item]
) -> Iterator[Result]:
    """Yield `function(worker, item)` for each of `items`, in order of completion.

    Each worker has a queue of consecutive items, because adjacent items can share decoded pixels. A worker whose queue
    is empty steals from the end of the longest one.
    """
    boundaries = [math.ceil(len(items) * index / len(workers)) for index in range(len(workers) + 1)]
    queues = [deque(items[start:end]) for start, end in itertools.pairwise(boundaries)]
    worker_index_by_future: dict[Future[Result], int] = {}
    threads = ThreadPoolExecutor(len(workers))

    def submit_next_item(worker_index: int) -> None:
        if longest_queue := max(queues, key=len):
            queue = queues[worker_index]
            item = queue.popleft() if queue else longest_queue.pop()
            future = threads.submit(function, workers[worker_index], item)
            worker_index_by_future[future] = worker_index

    try:
        for worker_index in range(len(workers)):
            submit_next_item(worker_index)
        while worker_index_by_future:
            finished_futures = wait(worker_index_by_future, return_when=FIRST_COMPLETED).done
            for future in finished_futures:
                submit_next_item(worker_index_by_future.pop(future))
            yield from (future.result() for future in finished_futures)
    finally:
        threads.shutdown(wait=False)
