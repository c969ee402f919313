"""Copernicus Data Space's limit on an account's concurrent connections, shared by all processes on this machine."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from infra.runtime import settings

MAX_CONNECTIONS = 4
_LIMITED_URL = re.compile(r"(?i)s3://eodata/|https://(eodata|download|zipper)\.dataspace\.copernicus\.eu/")
_POLL_INTERVAL_S = 0.02


def is_limited(url: str) -> bool:
    return bool(_LIMITED_URL.match(url))


@contextmanager
def acquire_slot(url: str) -> Iterator[None]:
    """Wait for one of `MAX_CONNECTIONS` file locks if `url` is limited, and hold it. A killed process releases it."""
    if not is_limited(url):
        yield
        return
    from filelock import FileLock, Timeout

    directory = settings.get_state_directory("connections")
    while True:
        for index in range(MAX_CONNECTIONS):
            try:
                lock = FileLock(directory / f"cdse-{index}.lock").acquire(blocking=False)
            except Timeout:
                continue
            with lock:
                yield
            return
        time.sleep(_POLL_INTERVAL_S)
