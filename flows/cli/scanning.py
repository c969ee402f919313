"""The commands that scan scenes."""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import shipscan
from flows.cli.app import (
    AisParameters,
    AlertParameters,
    DetectParameters,
    Flag,
    ReadParameters,
    RunParameters,
    SearchParameters,
    StoreParameters,
    app,
)
from infra.errors import redact
from infra.io import storage
from shipscan.execution import process_pool
from shipscan.options import ScanOptions

if TYPE_CHECKING:
    from shipscan.store.tables import TableBatches
    from shipscan_vessels.summary import SceneSummary

_MAX_NO_DATA_FRACTION = 0.75  # up to half of the image of a slanted swath has no data
_MAX_WARNINGS = 20


def _iter_warnings(scenes: Sequence["SceneSummary"]) -> Iterator[str]:
    for scene in scenes:
        if scene.warning:
            yield f"{scene.scene}: {scene.warning}"
        no_data_km2, scanned_km2 = scene.no_data_km2 or 0, scene.scanned_km2 or 0
        total_km2 = no_data_km2 + scanned_km2 + (scene.cloud_km2 or 0)
        if scene.kind == "radar" and no_data_km2 > _MAX_NO_DATA_FRACTION * total_km2:
            yield (
                f"{scene.scene}: {no_data_km2:,.1f} km² hold no data, and only {scanned_km2:,.1f} km² were scanned. "
                'If SNAP blanked the sea, repeat its terrain correction without "Mask out areas without elevation".'
            )


def _print_summary(tables: "TableBatches") -> None:
    warnings = list(_iter_warnings(tables.scenes))
    for warning in warnings[:_MAX_WARNINGS]:
        print(f"Warning: {redact(warning)}", file=sys.stderr)
    if warnings[_MAX_WARNINGS:]:
        print(f"... and {len(warnings) - _MAX_WARNINGS} more: see scenes.csv.", file=sys.stderr)
    counts = tables.counts
    if observed_count := sum(scene.detections is not None for scene in tables.scenes):
        keys = ("failed", "fixed", "rejected", "matched", "unmatched", "no_coverage")
        details = "".join(f"; {counts[key]} {key.replace('_', ' ')}" for key in keys if counts.get(key))
        print(f"{counts['vessels']} vessels in {observed_count} scenes{details}.")
    for state, option in (("land", "--no-land-mask"), ("cloud", "--no-cloud-mask")):
        if area_km2 := sum(getattr(scene, f"{state}_km2") or 0 for scene in tables.scenes):
            print(f"Left out as {state}: {area_km2:,.1f} km² ({option} scans it).")


def _needs_pandas(out: str | None, options: ScanOptions) -> bool:
    """An existing output directory may have AIS caches, or exports that are written through GeoPandas."""
    url = storage.to_url(out or ".")
    # A remote directory is not listed, because that would start threads before the workers are forked.
    has_results = storage.is_remote(url) or storage.exists(f"{url}/parts")
    has_areas = options.detect.aoi or options.detect.exclude
    return bool(has_results or has_areas or options.store.formats or options.store.add or options.ais.locations)


@app.command
def scan(
    *scenes: str,
    out: str | None = None,
    dry_run: Flag = False,
    detect: DetectParameters = None,
    search: SearchParameters = None,
    ais: AisParameters = None,
    store: StoreParameters = None,
    alerts: AlertParameters = None,
    read: ReadParameters = None,
    run: RunParameters = None,
) -> int:
    """Find vessels, and write a table, a map layer and a report.

    Args:
        scenes: Files, directories, globs, s3:// URLs, STAC items or catalogues.
        out: The output directory. A second run scans only what is missing.
        dry_run: List how each file would be read, and why. Nothing is detected or written.
    """
    options = ScanOptions.from_keywords(
        detect=detect, search=search, ais=ais, store=store, alerts=alerts, read=read, run=run
    )
    process_pool.prepare_command("shipscan.scanning.execution.stages", options.run, _needs_pandas(out, options))
    if dry_run:
        from shipscan.scanning.dry_run import format_plan, plan_scan

        plan = plan_scan(scenes, out, options)
        print(*map(redact, format_plan(plan)), sep="\n")
        return plan.exit_status
    if not out:
        raise shipscan.InputError("Give --out, the output directory, or --dry-run.")
    from shipscan.scanning.api import run_tracked, start_job

    job = start_job(out, options)
    outcome = run_tracked(job, scenes, options)
    if outcome.tables:
        _print_summary(outcome.tables)
    else:
        added_count, failed_count = outcome.counts["newly_scanned"], len(outcome.failures)
        print(f"{added_count} scenes added to {out}, in a directory for each date; {failed_count} failed.")
    if not outcome.blindness:  # which was logged as a warning
        print(outcome.coverage.describe())
    print(f"Open {job.out}/report.html")
    return int(outcome.has_failed)


@app.command
def report(folder: str, /) -> None:
    """Write a scan's report.html again."""
    print(shipscan.report(folder))
