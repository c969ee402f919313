"""Alerts for a run that stops. The times of undelivered ones are in SHIPSCAN_HOME, as the output may be what failed."""

import contextlib
import signal
import threading
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from infra.io import storage
from infra.runtime import settings
from shipscan.outputs.alerts import messages
from shipscan.outputs.alerts.receivers import Receiver

_MAX_FAILED_RUNS = 20


class Terminated(SystemExit):
    """The process received SIGTERM."""


def _get_path(output_directory: str, receiver: Receiver) -> Path:
    return settings.get_state_directory("alerts") / storage.compute_digest(output_directory, receiver.key)


def read_failure_times(output_directory: str, receiver: Receiver) -> list[str]:
    path = _get_path(output_directory, receiver)
    return path.read_text().splitlines() if path.exists() else []


def clear_failure_times(output_directory: str, receiver: Receiver) -> None:
    _get_path(output_directory, receiver).unlink(missing_ok=True)


def _raise_terminated(signal_number: int, _frame: object) -> None:
    raise Terminated(128 + signal_number)


@contextlib.contextmanager
def notify_on_failure(receivers: Sequence[Receiver], output_directory: str) -> Iterator[None]:
    """Alert `receivers` if the body raises an exception, or if the process receives SIGTERM during it."""
    handles_sigterm = bool(receivers) and threading.current_thread() is threading.main_thread()
    previous_handler = signal.signal(signal.SIGTERM, _raise_terminated) if handles_sigterm else None
    try:
        yield
    except (Exception, Terminated):
        now = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        for receiver in receivers:
            times = [*read_failure_times(output_directory, receiver), now][-_MAX_FAILED_RUNS:]
            # Recorded first, because SIGKILL may follow SIGTERM before the message is sent.
            with contextlib.suppress(OSError):
                _get_path(output_directory, receiver).write_text("\n".join(times))
            if receiver.send(messages.build_failure_message(times)):
                clear_failure_times(output_directory, receiver)
        raise
    finally:
        if handles_sigterm:
            signal.signal(signal.SIGTERM, signal.SIG_DFL if previous_handler is None else previous_handler)
