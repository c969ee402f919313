import io
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infra.runtime import workers


def kill_current_process(instance, _):
    os.kill(os.getpid(), signal.SIGKILL)


def kill_current_process_once(instance, marker_path):
    if not marker_path.exists():
        marker_path.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return "survived"


def sleep_between_heartbeats(instance, durations_s):
    for duration_s in durations_s:
        workers.send_heartbeat()
        time.sleep(duration_s)
    return instance.getvalue()


def test_worker_retries_one_crash_and_recovers_from_crashes_and_timeouts(tmp_path):
    process = workers.WorkerProcess({})
    worker = workers.Worker(process, io.StringIO, timeout_s=2)
    assert worker(kill_current_process_once, tmp_path / "marker") == "survived"
    with pytest.raises(workers.WorkerError, match="crashed"):
        worker(kill_current_process, None)
    with pytest.raises(workers.WorkerError, match="no heartbeat for 2 s"):
        worker(sleep_between_heartbeats, [60])
    assert worker(sleep_between_heartbeats, [0.5] * 5) == ""
    process.kill()


def divide_or_crash(divisor):
    if divisor < 0:
        os.kill(os.getpid(), signal.SIGKILL)
    return 6 / divisor


def divide_each_isolated(instance, divisors):
    return [workers.call_isolated(f"input {divisor}", divide_or_crash, divisor) for divisor in divisors]


def test_crash_or_exception_fails_only_its_own_input():
    process = workers.WorkerProcess({})
    results = workers.Worker(process, io.StringIO, timeout_s=60)(divide_each_isolated, [2, -1, 0, 3])
    assert (results[0], results[3]) == (3, 2)
    assert "crashed twice on input -1" in results[1].reason
    assert "ZeroDivisionError" in results[2].reason
    process.kill()


@given(st.integers(1, 5), st.integers(0, 30))
def test_map_unordered_processes_each_item_once_and_uses_every_worker(worker_count, item_count):
    results = list(workers.map_unordered(lambda worker, item: (item, worker), range(worker_count), range(item_count)))
    assert sorted(item for item, _ in results) == list(range(item_count))
    assert len({worker for _, worker in results}) == min(worker_count, item_count)


def test_unused_forked_workers_print_no_traceback(tmp_path):
    executable = Path(sys.executable).with_name("shipscan")
    result = subprocess.run(
        [executable, "scan", "missing", "--out", "out"], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 2, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
