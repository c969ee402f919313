"""An input file that crashes each worker process that opens it."""

import contextlib
import os
import signal
import threading
from pathlib import Path

import psutil


def _has_open(process, path):
    with contextlib.suppress(OSError):
        return any(os.readlink(link) == str(path) for link in Path(f"/proc/{process.pid}/fd").iterdir())


@contextlib.contextmanager
def create_crashing_file(path):
    """Create a named pipe at `path`. Until exit, a descendant of this process that opens it is killed."""
    os.mkfifo(path)
    descriptor = os.open(path, os.O_RDWR)  # a reader then opens the pipe at once, and blocks in its first read
    is_stopped = threading.Event()

    def kill_readers():
        while not is_stopped.wait(0.1):
            for process in psutil.Process().children(recursive=True):
                if _has_open(process, path):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.send_signal(signal.SIGKILL)

    thread = threading.Thread(target=kill_readers)
    thread.start()
    try:
        yield path
    finally:
        is_stopped.set()
        thread.join()
        os.close(descriptor)
