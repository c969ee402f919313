"""The demo runs every service. These tests trace its system calls, which also covers native libraries."""

import ipaddress
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.helpers.fixtures import read_csv_rows

PREVIOUS_CLUSTER_PORT = "6391"
# Binding to port 0 only allocates a free port, and port 53 is the DNS lookup of this machine's own host name.
EXEMPT_PORTS = ("0", "53")
STRACE = ["strace", "-f", "--seccomp-bpf", "-qq", "-s80", "-etrace=connect,bind,listen,sendto", "-esignal=none"]
SOCKET_CALL_PATTERN = re.compile(
    r'(\w+)\(.*?sin6?_port=htons\((\d+)\).*?(?:inet_addr\("|inet_pton\(AF_INET6, ")([^"]+)'
)


class SocketCall(NamedTuple):
    function: str
    port: str
    address: str

    @property
    def is_loopback(self):
        address = ipaddress.ip_address(self.address)
        return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def read_socket_calls(trace_path):
    matches = map(SOCKET_CALL_PATTERN.search, trace_path.read_text().splitlines())
    return {SocketCall(*match.groups()) for match in matches if match}


def can_run_strace():
    return bool(shutil.which("strace")) and subprocess.run([*STRACE, "true"], capture_output=True).returncode == 0


@pytest.fixture
def ray_temp_directory():
    """A RAY_TMPDIR with the file that `ray start` leaves behind. `tmp_path` is too long for Ray's socket paths."""
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as directory:
        Path(directory, "ray").mkdir()
        Path(directory, "ray/ray_current_cluster").write_text(f"127.0.0.1:{PREVIOUS_CLUSTER_PORT}")
        yield directory


def test_demo_binds_and_connects_to_loopback_only(tmp_path, ray_temp_directory):
    home_directory = tmp_path / "user"
    home_directory.mkdir()
    inherited_variables = ("PATH", "PYTHONPATH", "SHIPSCAN_HOME", "TMPDIR")
    environment = {name: value for name, value in os.environ.items() if name in inherited_variables}
    environment |= {"HOME": str(home_directory), "RAY_TMPDIR": ray_temp_directory}
    trace_path = tmp_path / "trace"
    is_traced = can_run_strace()
    trace_prefix = [*STRACE, "-o", trace_path] if is_traced else []
    demo_command = [Path(sys.executable).with_name("shipscan"), "demo", "--steps", "10", "--out", tmp_path / "demo"]

    result = subprocess.run([*trace_prefix, *demo_command], env=environment, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr[-3000:]
    assert "generated" in result.stdout
    assert [row["status"] for row in read_csv_rows(tmp_path / "demo/scan/scenes.csv")] == ["done"] * 3
    if not is_traced:
        pytest.skip("the demo ran, but strace is not available")
    calls = read_socket_calls(trace_path)
    assert len(calls) > 20
    assert PREVIOUS_CLUSTER_PORT not in [call.port for call in calls]
    assert [call for call in calls if not call.is_loopback and call.port not in EXEMPT_PORTS] == []
