"""A progress bar on standard error."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

log = logging.getLogger("shipscan")
_LOG_INTERVAL_S = 30
_SPEED_WINDOW_S = 3600  # an estimate needs two updates within it, and rich's default is 30 s


@contextmanager
def show_progress(title: str, total: int) -> Iterator[Callable[..., None]]:
    """Yield `update(completed, note="")`. If standard error is not a terminal, it logs a line periodically instead."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[note]}", markup=False))
    with Progress(
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        speed_estimate_period=_SPEED_WINDOW_S,
    ) as bar:
        task_id = bar.add_task(title, total=total, note="")
        last_log_time = time.monotonic()

        def update(completed: int, note: str = "") -> None:
            nonlocal last_log_time
            bar.update(task_id, completed=completed, note=note)
            if not console.is_terminal and time.monotonic() - last_log_time > _LOG_INTERVAL_S:
                last_log_time = time.monotonic()
                remaining_s = bar.tasks[0].time_remaining
                estimate = f", {timedelta(seconds=remaining_s)} left" if remaining_s else ""
                log.info("%s %d/%d%s %s", title, completed, total, estimate, note)

        yield update
