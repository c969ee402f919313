"""`scan --dry-run`: report how each file would be read, without detecting or writing anything."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from infra.errors import InputError, format_error
from infra.io import storage
from infra.io.storage import File, Location, Locations, as_list
from infra.runtime.workers import Failure, call_isolated
from shipscan.execution.pipeline import Pipeline, Stage
from shipscan.options import ScanOptions
from shipscan.scanning.execution.stages import create_executor
from shipscan.scanning.job import build_job
from shipscan.scanning.pipeline import Scanner
from shipscan.scanning.scene_search import search_stac
from shipscan_scenes.discovery import read_summary
from shipscan_scenes.discovery.scenes import discover_scenes, open_scene
from shipscan_scenes.discovery.sidecars import is_raster
from shipscan_scenes.scene import Scene, Source


@dataclass(frozen=True)
class SceneReport:
    scene_id: str
    url: str  # without credentials
    details: dict[str, str | None] = field(default_factory=dict)  # printed values by label; empty if it did not open
    failure_reason: str | None = None


class DryRunResult(NamedTuple):
    scenes: list[SceneReport]
    unclaimed_files: list[File]  # listed files that belong to no scene

    @property
    def failure_count(self) -> int:
        return sum(report.failure_reason is not None for report in self.scenes)

    @property
    def exit_status(self) -> int:
        """The exit status that the scan would have, as far as it is known without reading every pixel."""
        if self.failure_count == len(self.scenes):
            return 2
        return 1 if self.failure_count else 0


def _format_time(scene: Scene) -> str:
    if not scene.acquired:
        timestamp = "unknown"
    else:
        timestamp = f"{scene.acquired:%FT%TZ}" if scene.has_time_of_day else f"{scene.acquired:%F}"
    return f"{timestamp} (within {scene.time_uncertainty_s:.0f} s)" if scene.time_uncertainty_s else timestamp


def _format_details(source: Source, scene: Scene, model_name: str | None) -> dict[str, str | None]:
    columns = read_summary.summarize_reading(source, scene)
    pixel_size = f"{columns['pixel_m']:g} m" if columns["pixel_m"] else "unknown size"
    return {
        "sensor": f"{scene.sensor} ({scene.modality})" if scene.modality else scene.sensor,
        "bands": columns["bands"],
        "units": columns["units"],
        "pixels": f"{scene.width} x {scene.height}, of {pixel_size}",
        "time": _format_time(scene),
        "model": model_name,
        "why": columns["why"],
        "left aside": columns["left_aside"],
        "warning": columns["warning"],
    }


def _create_report(source: Source) -> SceneReport:
    return SceneReport(source.id, storage.strip_query(source.url))


def _inspect_scene(scanner: Scanner, source: Source) -> SceneReport:
    """Run the steps of a scan that precede detection. Like them, this runs in a worker process."""
    report = _create_report(source)
    try:
        plan = scanner.get_plan(source)
    except Exception as error:  # as in a scan, one scene's error must not stop the others
        with contextlib.suppress(Exception):  # the scene may open although no model supports it
            scene = open_scene(source, scanner.job.read)
            report = replace(report, details=_format_details(source, scene, model_name=None))
        return replace(report, failure_reason=format_error(error))
    return replace(report, details=_format_details(source, plan.view.scene, plan.detector.name))


def _inspect_isolated(scanner: Scanner, source: Source) -> list[SceneReport]:
    report = call_isolated(source.id, _inspect_scene, scanner, source)
    return [replace(_create_report(source), failure_reason=report.reason) if isinstance(report, Failure) else report]


def plan_scan(scenes: Locations, output_directory: Location | None, options: ScanOptions) -> DryRunResult:
    """Inspect every scene that a scan of `scenes` would read. Files under `output_directory` are not listed."""
    job = build_job(output_directory or ".", options)
    discovered = discover_scenes(as_list(scenes))
    sources = discovered.sources + search_stac(options.search, job.masks.aoi)
    unclaimed_files = discovered.unclaimed_files
    if output_directory:
        unclaimed_files = [file for file in unclaimed_files if not file.url.startswith(f"{job.out}/")]
    if not sources and not unclaimed_files:
        if options.search.stac:
            raise InputError("The search found no scene.")
        locations = ", ".join(storage.strip_query(str(location)) for location in as_list(scenes))
        raise InputError(f"No scene was found in {locations}.")
    with create_executor(job, sources, options.run.model_copy(update={"engine": "local"})) as executor:
        reports = list(executor.run(Pipeline(partial(Scanner, job), [Stage("Inspect", _inspect_isolated)]), sources))
    return DryRunResult(sorted(reports, key=lambda report: report.scene_id), unclaimed_files)


def _format_report(report: SceneReport) -> Iterator[str]:
    yield report.scene_id
    values = {"file": report.url, **report.details, "would fail": report.failure_reason}
    for label, value in values.items():
        if value:
            yield f"  {label:<12}{value}"


def format_plan(result: DryRunResult) -> Iterator[str]:
    """Yield the lines that `scan --dry-run` prints for `result`."""
    for report in result.scenes:
        yield from _format_report(report)
    suffix_counts: Counter[str] = Counter()
    for file in result.unclaimed_files:
        if is_raster(file):
            yield f"Left aside as a preview or mask: {storage.strip_query(file.url)}"
        else:
            suffix_counts[storage.get_suffix(file.url) or "no extension"] += 1
    if suffix_counts:
        yield "Not images: " + ", ".join(f"{count} {suffix}" for suffix, count in sorted(suffix_counts.items()))
    success_count = len(result.scenes) - result.failure_count
    yield f"{success_count} scenes would be scanned; {result.failure_count} would fail. Nothing was written."
