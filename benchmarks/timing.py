"""Measurement of the time and memory of whole commands."""

import resource
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

SHIPSCAN = str(Path(sys.executable).with_name("shipscan"))

# A child's ru_maxrss starts at its parent's peak, so a small intermediate process launches the measured command.
_LAUNCHER_SCRIPT = """
import os, subprocess, sys, time
start_time = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start_time, usage.ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float  # wall time
    megabytes: float  # peak resident memory of the largest process


def write_copies(source: Path, directory: Path, count: int) -> Path:
    """Create `count` hard links to `source` in `directory`, and return `directory`."""
    directory.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        (directory / f"{source.stem}-{index}{source.suffix}").hardlink_to(source)
    return directory


def get_child_cpu_seconds() -> float:
    """Return the total user and system time of this process's finished children."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_command(*command: object) -> Cost:
    """Run `command` and return its cost. Exit status 1, a partial result, is accepted."""
    arguments = [str(argument) for argument in command]
    status, seconds, megabytes = subprocess.check_output([sys.executable, "-c", _LAUNCHER_SCRIPT, *arguments]).split()
    if int(status) not in (0, 1):
        raise SystemExit(f"Command exited with status {int(status)}: {' '.join(arguments)}")
    return Cost(float(seconds), float(megabytes))
