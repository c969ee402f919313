"""Copernicus Data Space's limit on concurrent connections."""

import subprocess
import sys
import threading
import time

from infra.io import connection_limits, ranges

HOLD_SLOT = """
import sys
from infra.io.connection_limits import acquire_slot
with acquire_slot("s3://eodata/a"):
    print(flush=True)
    sys.stdin.read()
"""


def test_requests_share_the_slots_with_other_processes(tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPSCAN_HOME", str(tmp_path))
    active_threads, concurrency_samples = set(), []

    def fetch_range(file, start, end):
        active_threads.add(threading.get_ident())
        time.sleep(0.1)
        concurrency_samples.append(len(active_threads))
        active_threads.remove(threading.get_ident())
        return b"a", 1

    monkeypatch.setattr(ranges.RemoteFile, "_fetch_s3", fetch_range)
    files = [ranges.RemoteFile(f"s3://eodata/{index}.jp2") for index in range(12)]
    with subprocess.Popen([sys.executable, "-c", HOLD_SLOT], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        requests = [file.request_header() for file in files]
        assert {request.result() for request in requests} == {b"a"}
    assert max(concurrency_samples) == connection_limits.MAX_CONNECTIONS - 1
