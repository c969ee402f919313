"""Serve the scheduled flows from one process."""

import contextlib
import os
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from infra.errors import InputError
from infra.runtime import settings

_STARTUP_TIMEOUT_S = 180


class FlowSchedule(NamedTuple):
    flow_name: str  # an attribute of `flows.scheduled`
    cron: str
    parameters: Mapping[str, object]


def _wait_until_healthy(server: subprocess.Popen[bytes], api_url: str, port: int) -> None:
    deadline = time.monotonic() + _STARTUP_TIMEOUT_S
    proxyless_opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while True:
        time.sleep(2)
        if server.poll() is not None or time.monotonic() > deadline:
            raise InputError(f"Prefect's server did not start on port {port}. Choose another --port.")
        with contextlib.suppress(OSError), proxyless_opener.open(f"{api_url}/health", timeout=5):
            return


@contextlib.contextmanager
def _ensure_prefect_server(port: int) -> Iterator[None]:
    """Run a server on loopback `port` unless PREFECT_API_URL is set. Prefect's embedded server has no scheduler."""
    if os.environ.get("PREFECT_API_URL"):
        yield
        return
    api_url = f"http://127.0.0.1:{port}/api"
    os.environ.setdefault("PREFECT_HOME", str(settings.get_state_directory("prefect")))
    os.environ["PREFECT_API_URL"] = api_url
    command = [sys.executable, "-m", "prefect", "server", "start", "--host", "127.0.0.1", "--port", str(port)]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        _wait_until_healthy(server, api_url, port)
        yield
    finally:
        server.terminate()
        server.wait()


def _check_no_credentials(value: object) -> None:
    """Raise InputError if `value`, or any value nested in it, is an HTTP URL with a query or a password."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            _check_no_credentials(item)
    elif isinstance(value, str) and value.startswith("http") and ("?" in value or "@" in value.split("/")[2]):
        raise InputError("A URL has a query or a password, which Prefect would store. Use s3:// and AWS_* variables.")


def serve_flows(schedules: Sequence[FlowSchedule], port: int) -> None:
    """Deploy and run each of `schedules` until interrupted. `port` is used only if PREFECT_API_URL is not set."""
    for schedule in schedules:
        _check_no_credentials(schedule.parameters)
    with _ensure_prefect_server(port):
        from prefect.client.schemas.objects import ConcurrencyLimitConfig

        from flows import prefect_setup, scheduled

        # A run that starts before the previous one ends would have no work to do.
        concurrency_limit = ConcurrencyLimitConfig(limit=1, collision_strategy="CANCEL_NEW")  # type: ignore[arg-type]
        try:
            deployments = [
                getattr(scheduled, schedule.flow_name).to_deployment(
                    "shipscan", cron=schedule.cron, parameters=schedule.parameters, concurrency_limit=concurrency_limit
                )
                for schedule in schedules
            ]
        except ValueError as error:
            raise InputError(f"The schedule is not a cron expression such as '0 2 * * *': {error}") from None
        prefect_setup.serve(*deployments)
