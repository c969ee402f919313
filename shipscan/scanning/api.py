"""`scan` and `scan_new`: run the steps of `driver` and the alerts, in order."""

import logging
import tempfile
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from rasterio import Affine

from infra.io import storage
from infra.io.storage import Location, Locations
from infra.ml import tracking
from shipscan.options import ScanOptions
from shipscan.outputs import exports
from shipscan.outputs.alerts import failures
from shipscan.outputs.alerts.delivery import send_alerts
from shipscan.outputs.alerts.receivers import create_receivers
from shipscan.outputs.outcome import Outcome
from shipscan.scanning import driver, in_memory
from shipscan.scanning.job import ScanJob, build_job
from shipscan.store.tables import TableBatches, read_tables
from shipscan_vessels.exports import to_frame

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

log = logging.getLogger("shipscan")
_MAX_LOGGED_FAILURES = 20


def log_warnings(outcome: Outcome) -> None:
    """Log each part of the run that failed, and why the area counts as unobserved."""
    for source, reason in outcome.failures[:_MAX_LOGGED_FAILURES]:
        log.warning("Failed: %s: %s", source.id, reason)
    if omitted := outcome.failures[_MAX_LOGGED_FAILURES:]:
        log.warning("... and %d more, listed in the output directory.", len(omitted))
    for reason in outcome.unreadable_ais.values():
        log.warning("An AIS file is left out, so a vessel may wrongly lack a match. %s", reason)
    for reason in outcome.frozen_dates.values():
        log.warning("%s", reason)
    if outcome.blindness:
        log.warning("%s", outcome.blindness)


def notify_on_failure(out: Location, options: ScanOptions) -> AbstractContextManager[None]:
    """Return a context manager that alerts the receivers of `options` if its body raises or is terminated."""
    return failures.notify_on_failure(create_receivers(options.alerts.urls), storage.to_url(out))


def start_job(out: Location, options: ScanOptions) -> ScanJob:
    """Call `build_job` for a run, in which a missing model or area file is a failure to alert on."""
    with notify_on_failure(out, options):
        return build_job(out, options)


def run_job(job: ScanJob, scenes: Locations, options: ScanOptions) -> Outcome:
    """Run all steps. The command, the Python functions and the flows share this."""
    with notify_on_failure(job.out, options):
        summary = driver.scan_listing(job, driver.find_sources(job, scenes, options), options)
        outcome = send_alerts(job, driver.enrich_results(job, summary, options), options)
    log_warnings(outcome)
    return outcome


def run_tracked(job: ScanJob, scenes: Locations, options: ScanOptions) -> Outcome:
    """Call `run_job`, and log the counts to MLflow if a server is configured. A flow logs its own run instead."""
    outcome = run_job(job, scenes, options)
    tracking.log_job_if_configured("scan", outcome.counts, {"models": ", ".join(job.model_labels)}, outcome.has_failed)
    return outcome


def scan(
    scenes: Locations | Any = (), out: Location | None = None, *, transform: Affine | None = None, **options: object
) -> "GeoDataFrame":
    """Find the vessels in `scenes`: files, directories, globs, s3:// URLs, STAC items or catalogues.

    `scenes` may also be an open rasterio dataset, or an array with its bands first or last, which `transform` and
    `crs` georeference. The masked values of a masked array count as no data. An xarray DataArray or Dataset brings its
    own georeferencing, band names and time. A PIL image is accepted too.

    The options are those of `shipscan scan`, with underscores. Without `out`, nothing is kept on disk. Returns the
    detections, and the rows of scenes.csv in `.attrs["scenes"]`; with `add`, those of the whole archive.
    """
    scan_options = ScanOptions.from_keywords(**options)
    with tempfile.TemporaryDirectory() as temp_directory:
        if in_memory.is_in_memory(scenes):
            scenes = in_memory.ensure_scene_file(scenes, temp_directory, transform, scan_options.read.crs)
        job = start_job(out or f"{temp_directory}/out", scan_options)
        tables = run_tracked(job, scenes, scan_options).tables or TableBatches([read_tables(job.out)])
    frame = to_frame(pa.concat_tables(tables.detections))
    frame.attrs["scenes"] = [exports.to_scene_row(summary) for summary in tables.scenes]
    return frame


def scan_new(scenes: Locations, out: Location, **options: object) -> dict[str, int | float | list[str]]:
    """Add the new scenes in `scenes`, or in the last `days` of a STAC API, to the archive at `out`.

    The options are those of `scan`. Returns counts and the models' names, and never a position.
    """
    scan_options = ScanOptions.from_keywords(**options).as_archive()
    job = start_job(out, scan_options)
    return {**run_tracked(job, scenes, scan_options).counts, "models": job.model_labels}
