"""The timeout applies to a blocked or endlessly looping task, and not to one that is slow on a busy machine."""

import io
import time

import pytest

from infra.runtime import workers


def compute_with_cpu_fraction(instance, fraction):
    """Compute for `fraction` of each 0.1 s, as a process does that shares its core, for 3 s without a heartbeat."""
    end_time = time.monotonic() + 3
    while fraction == 1 or time.monotonic() < end_time:
        slice_end_cpu_s = time.process_time() + 0.1 * fraction
        while time.process_time() < slice_end_cpu_s:
            pass
        time.sleep(0.1 * (1 - fraction))
    return "finished"


def test_starved_task_finishes_and_endless_loop_times_out():
    process = workers.WorkerProcess({})
    worker = workers.Worker(process, io.StringIO, timeout_s=1)
    assert worker(compute_with_cpu_fraction, 0.1) == "finished"
    with pytest.raises(workers.WorkerError, match="no heartbeat for 1 s"):
        worker(compute_with_cpu_fraction, 1)
    process.kill()
