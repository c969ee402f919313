"""Configure Prefect, then import it. It uses the server at PREFECT_API_URL, or else an embedded one on loopback."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any

from infra.errors import InputError, format_error
from infra.runtime import settings

if not os.environ.get("PREFECT_API_URL"):
    # A profile in the user's PREFECT_HOME could send runs to a server that this command was not given.
    os.environ.setdefault("PREFECT_HOME", str(settings.get_state_directory("prefect")))
    os.environ.setdefault("PREFECT_SERVER_ALLOW_EPHEMERAL_MODE", "true")
    os.environ.setdefault("PREFECT_SERVER_EPHEMERAL_STARTUP_TIMEOUT_SECONDS", "180")

from prefect import Flow, runtime, serve, task
from prefect.artifacts import create_table_artifact
from prefect.cache_policies import NO_CACHE
from prefect.logging.handlers import APILogHandler
from prefect.states import Failed

__all__ = ["StepFailedError", "create_task", "flow", "publish_table", "serve"]

_SECRET_PARAMETERS = ("notify", "alerts")  # a receiver's URL contains its token


class StepFailedError(RuntimeError):
    """Some items of a step failed, and the others are done."""

    def __init__(self, message: str, is_retryable: bool = True) -> None:
        super().__init__(message)
        self.is_retryable = is_retryable


def _return_failed_state(function: Callable[..., Any]) -> Callable[..., Any]:
    """Convert the expected errors of `function` to a failed state, for which Prefect logs no traceback."""

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except StepFailedError as error:
            return Failed(data=error, message=str(error))
        except (InputError, OSError) as error:
            return Failed(data=error, message=format_error(error))

    return call


def create_task(name: str, retry_delays_s: list[int] | None = None) -> Callable[[Callable[..., Any]], Any]:
    """Return a decorator for a task that stores no result, and is retried after each of `retry_delays_s`."""
    delays_s = [float(delay_s) for delay_s in retry_delays_s or ()]
    decorate = task(
        name=name,
        cache_policy=NO_CACHE,
        persist_result=False,
        retries=len(delays_s),
        retry_delay_seconds=delays_s or 0,
        retry_condition_fn=lambda task, task_run, state: getattr(state.data, "is_retryable", True),
    )
    return lambda function: decorate(_return_failed_state(function))


def publish_table(key: str, summary: Mapping[str, Any], description: str | None = None) -> None:
    """Create a table artifact of the numbers, strings and lists in `summary`. `description` is Markdown."""
    rows = [
        {"what": name, "value": str(value) if isinstance(value, list) else value}
        for name, value in summary.items()
        if isinstance(value, int | float | str | list)
    ]
    create_table_artifact(rows, key=key, description=description)


@contextmanager
def _forward_logs() -> Iterator[None]:
    """Add shipscan's log records to the log of the current flow run, also from threads that have no run context."""
    flow_run_id = runtime.flow_run.id

    def add_run_ids(record: logging.LogRecord) -> bool:
        record.flow_run_id, record.task_run_id = flow_run_id, runtime.task_run.id
        return not getattr(record, "has_position", False)

    handler = APILogHandler()
    handler.addFilter(add_run_ids)
    log = logging.getLogger("shipscan")
    log.setLevel(log.level or logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


def _redact_secrets(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: "(not stored)" if key in _SECRET_PARAMETERS else _redact_secrets(item) for key, item in value.items()}


class _RedactingFlow(Flow):
    def serialize_parameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """Return `parameters` as Prefect stores them with each run, without secrets."""
        return super().serialize_parameters(_redact_secrets(parameters))


def flow(name: str) -> Callable[[Callable[..., Any]], Flow]:
    """Return a decorator like `prefect.flow`, whose flows have shipscan's log and store no receiver's URL."""
    return lambda function: _RedactingFlow(_return_failed_state(_forward_logs()(function)), name=name)
