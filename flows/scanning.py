"""A scan as four Prefect tasks: search, scan, enrich and alert."""

import logging
from pathlib import Path
from typing import Any

from flows.prefect_setup import StepFailedError, create_task, publish_table
from infra.io import storage
from infra.ml import tracking
from shipscan.options import ScanOptions
from shipscan.outputs.outcome import Outcome
from shipscan.outputs.report import REPORT
from shipscan.scanning import api, driver

log = logging.getLogger("shipscan")
_RETRY_DELAYS_S = [5, 30]


class _ScanState:
    """The values that pass between the tasks. They have positions and signed URLs, so they are no task's result."""

    listing: driver.SceneListing
    outcome: Outcome

    def __init__(self, scenes: list[str], output_directory: str, options: ScanOptions) -> None:
        self.scenes = scenes
        self.options = options
        self.job = api.start_job(output_directory, options)
        self.summary: driver.ScanSummary | None = None


@create_task("search", _RETRY_DELAYS_S)
def search_scenes(state: _ScanState) -> None:
    state.listing = driver.find_sources(state.job, state.scenes, state.options)
    log.info("Found %d scenes.", len(state.listing.sources))


@create_task("scan", _RETRY_DELAYS_S)
def scan_scenes(state: _ScanState) -> None:
    """Scan the scenes that have no stored result, so that a retry scans only those that failed."""
    summary = driver.scan_listing(state.job, state.listing, state.options)
    log.info("Scanned %d scenes.", summary.scanned_count)
    if earlier := state.summary:
        summary = summary._replace(
            scanned_count=earlier.scanned_count + summary.scanned_count, new_parts=earlier.new_parts + summary.new_parts
        )
    state.summary = summary
    if failures := summary.failures:
        raise StepFailedError(
            f"{len(failures)} of {summary.source_count} scenes failed, such as {failures[0].source.id}."
        )


@create_task("enrich", _RETRY_DELAYS_S)
def enrich_results(state: _ScanState) -> None:
    assert state.summary
    outcome = state.outcome = driver.enrich_results(state.job, state.summary, state.options)
    if outcome.unreadable_ais or outcome.frozen_dates:
        raise StepFailedError(
            f"{len(outcome.unreadable_ais)} AIS files could not be read, "
            f"and {len(outcome.frozen_dates)} dates could not be updated.",
            is_retryable=False,  # a retry would write no date, and replace the counts with zeros
        )


@create_task("alert", _RETRY_DELAYS_S)
def send_alerts(state: _ScanState) -> None:
    state.outcome = api.send_alerts(state.job, state.outcome, state.options)
    if undelivered_count := state.outcome.counts.get("undelivered_alerts"):
        raise StepFailedError(f"The alert could not be sent to {undelivered_count} receivers.")


def _run_tasks(state: _ScanState) -> list[str]:
    """Run the tasks in order, and return the messages of those that failed in part. Any other error stops the run."""
    messages = []
    with api.notify_on_failure(state.job.out, state.options):
        for run_task in (search_scenes, scan_scenes, enrich_results, send_alerts):
            try:
                run_task(state, return_state=True).result()
            except StepFailedError as error:
                messages.append(str(error))
    api.log_warnings(state.outcome)
    return messages


def _describe_report(output_directory: str) -> str | None:
    url = f"{output_directory}/{REPORT}"
    if not storage.exists(url):
        return None
    return f"Report: [{REPORT}](<{url if storage.is_remote(url) else Path(url).as_uri()}>), at `{url}`"


def run_scan(name: str, scenes: list[str], output_directory: str, options: ScanOptions) -> dict[str, Any]:
    """Scan `scenes`, and publish the counts under `name` to Prefect and MLflow, with the same final state in both."""
    try:
        state = _ScanState(scenes, output_directory, options)
        messages = _run_tasks(state)
    except BaseException:
        tracking.log_job(name, {}, {}, has_failed=True)
        raise
    counts, models = state.outcome.counts, state.job.model_labels
    summary = {**counts, "models": models}
    publish_table(name, summary, _describe_report(state.job.out))
    tracking.log_job(name, counts, {"models": ", ".join(models)}, has_failed=bool(messages))
    if messages:
        raise StepFailedError(f"{' '.join(messages)} The other results are written, and the log has the reasons.")
    return summary
