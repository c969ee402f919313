"""The steps of a run, for a plain scan and an archive alike: find the scenes, scan them into the store, and enrich."""

import logging
import time
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cached_property, partial
from typing import NamedTuple

from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.storage import Locations, as_list
from shipscan.options import RunOptions, ScanOptions
from shipscan.outputs import exports
from shipscan.outputs.alerts import history as alert_history
from shipscan.outputs.coverage import AreaSample, measure_coverage
from shipscan.outputs.outcome import Outcome
from shipscan.outputs.publishing import Counts, Publisher
from shipscan.progress import show_progress
from shipscan.scanning import exclusion_check, scene_search
from shipscan.scanning.execution import stages
from shipscan.scanning.fallback_copies import scan_with_fallbacks
from shipscan.scanning.job import ScanJob, SceneFailure
from shipscan.store import files, local_paths, migrations, search_progress
from shipscan.store.index import ANY_AREA, Entry, Index
from shipscan.store.scene_results import ResultName
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.masking import masks
from shipscan_scenes.scene import Source
from shipscan_vessels.summary import SceneSummary

log = logging.getLogger("shipscan")
_REMEDY = "Give --add to keep them, --replace to drop them, or another --out."
_MAX_LISTED_REASONS = 5


class SceneListing(NamedTuple):
    sources: list[Source]
    # For an archive's search without --start: the start of this search, and that of the next if no scene fails.
    search_starts: tuple[datetime, datetime] | None = None


class ScanSummary(NamedTuple):
    source_count: int
    scanned_count: int
    new_parts: list[str]  # the file names of the results that became current
    failures: list[SceneFailure]
    formats: list[str]
    store_index: Index | None  # as the scan left it, which saves loading it again; None after --replace


def find_sources(job: ScanJob, scenes: Locations, options: ScanOptions) -> SceneListing:
    """List the scenes in `scenes` and in the catalogue. An archive's search resumes where the last one left off."""
    search, search_starts = options.search, None
    if not as_list(scenes) and not search.stac:
        raise InputError("Give scenes to scan, or --stac.")
    sources = find_scenes(as_list(scenes))
    if not options.store.add:
        scene_search.warn_if_aoi_misses_scenes(job, sources)
    elif search.stac and not (search.start and search.end):
        from shipscan_scenes.stac.period import resolve_period

        period = resolve_period(search.start, search.end, search.days)
        stored_start = search_progress.read_search_start(job.out, search)
        if not search.start or not stored_start:
            start = min(period.start, stored_start or period.start)
            search_starts = start, max(stored_start or start, period.end - timedelta(search.days))
            search = search.model_copy(update={"start": start.isoformat()})
    sources += scene_search.search_stac(search, job.masks.aoi)
    if not sources and not options.store.add:
        if search.stac:
            raise InputError("The search found no scene, so nothing was scanned.")
        locations = ", ".join(storage.strip_query(str(location)) for location in as_list(scenes))
        raise InputError(f"No scene was found in {locations}. Give images or products.")
    return SceneListing(sources, search_starts)


def scan_sources(job: ScanJob, sources: Sequence[Source], options: RunOptions) -> list[SceneFailure]:
    """Scan all `sources` into the store, where each one commits separately. Return those that failed."""
    if not sources:
        return []
    exclusion_check.warn_if_exclusions_miss_scenes(job, sources)
    failures: dict[str, SceneFailure] = {}
    completed_count = 0.0
    with show_progress("Scenes", len(sources)) as update_progress:
        for block in stages.scan(job, sources, options):
            if block.failure:
                failures.setdefault(block.source.identity, SceneFailure(block.source, block.failure))
            completed_count += 1 / block.block_count
            update_progress(round(completed_count, 3))
    return sorted(failures.values(), key=lambda failure: failure.source.id)


class _ResultLookup:
    """Finds the stored result that makes it unnecessary for `job` to scan a source."""

    def __init__(self, job: ScanJob, index: Index, follows_supersession: bool) -> None:
        self._job, self._index, self._follows_supersession = job, index, follows_supersession

    @cached_property
    def _area_sample(self) -> AreaSample | None:
        return None if self._job.masks.aoi is None else AreaSample(self._job.masks.aoi)

    def _covers_area(self, entry: Entry) -> bool:
        if entry.covered_area in (ANY_AREA, self._job.area_key) or entry.name.settings_key == self._job.settings_key:
            return True
        if not self._area_sample or masks.OUTSIDE in self._area_sample.get_states(self._index.read_summary(entry)):
            return False
        self._index.update(entry, "covered_area", self._job.area_key)
        return True

    def _list_entries(self, source: Source) -> Sequence[Entry]:
        entries = list(self._index.select("identity = ?", source.identity))
        if entries or source.sensor == "image":
            return entries
        # Release 0.1.0 read fewer of a product's files, which gave the same product another identity.
        for entry in self._index.select("location_key = ? AND committed_at = 0", source.location_key):
            stored_files = files.read_scene_result(self._index.get_reference(entry), columns=[]).source.files
            versions = {(file.name, file.size, file.version) for file in source.files}
            if versions.issuperset((file.name, file.size, file.version) for file in stored_files):
                return [entry]
        return ()

    def find_part(self, source: Source) -> str | None:
        for entry in self._list_entries(source):
            entry = self._index.get_current(entry) if self._follows_supersession else entry
            is_same_configuration = entry.configuration == (self._job.settings_key, self._job.models_key)
            if is_same_configuration or (self._job.mode == "add" and self._covers_area(entry)):
                return entry.part
        return None


def _check_output_directory(job: ScanJob, options: ScanOptions, formats: Sequence[str]) -> None:
    """Raise InputError for the faults that can be found before any scene is scanned."""
    # In an existing store, a conflicting file only gives a warning, so that a lost manifest stops no run.
    if not any(storage.exists(files.get_part_url(job.out, name)) for name in (".lock", "_index")):
        kind, names = files.SCAN, exports.list_file_names(formats)
        if options.store.add:
            kind, names = files.ARCHIVE, [exports.FAILED]
        manifests.check_names_are_free(kind, job.out, names)
    if not options.store.add:
        if files.is_archive(job.out) and not options.store.replace:
            raise InputError(f"{job.out} is an archive of earlier results. {_REMEDY}")
        if ais := options.ais.resolve(job.read.acquired):
            ais.check()


def _list_dropped_results(index: Index, used: set[str | None], unscanned: Sequence[Source]) -> list[Entry]:
    """Return the current results that are neither `used` nor at the location of one of the `unscanned` sources."""
    locations = {key for source in unscanned for key in (source.location_key, *source.former_location_keys)}
    unused = (entry for entry in index.select_current() if entry.part not in used)
    return [entry for entry in unused if entry.name.location_key not in locations]


def _create_refusal(job: ScanJob, dropped: Sequence[Entry]) -> InputError:
    return InputError(
        f"{job.out} holds results of {len(dropped)} scenes or areas that this command does not cover, such as "
        f"{dropped[0].scene}. {_REMEDY}"
    )


def _create_scan_error(failures: Sequence[SceneFailure]) -> InputError:
    reasons = "\n".join(dict.fromkeys(failure.reason for failure in failures[:_MAX_LISTED_REASONS]))
    count = len(failures)
    return InputError(reasons if count == 1 else f"None of the {count} scenes could be scanned.\n{reasons}")


def _delete_other_results(index: Index, used: set[str | None], exclude: str | None) -> None:
    """Implement --replace: delete every result except those `used`, and all that was derived from the results."""
    output_directory = index.output_directory
    deleted = [entry for entry in index.select() if entry.part not in used]
    alert_history.transfer_alerted_ids(index, deleted, [entry for entry in index.select() if entry.part in used])
    for directory in (*files.list_date_directories(output_directory), output_directory):
        manifests.clear_directory(files.SCAN, directory, exclude)
    manifests.clear_directory(files.ARCHIVE, output_directory, exclude)
    for name in storage.list_names(f"{output_directory}/{files.PARTS}"):
        if name not in used and (ResultName.parse(name) or name.startswith(files.STATE_PREFIXES)):
            storage.remove(files.get_part_url(output_directory, name))


def scan_listing(job: ScanJob, listing: SceneListing, options: ScanOptions) -> ScanSummary:
    """Scan the sources of `listing` that the store lacks. A plain scan refuses to drop a stored result."""
    sources, is_replacing = listing.sources, options.store.replace
    must_keep_results = not options.store.add and not is_replacing
    formats = exports.resolve_formats(job.out, options.store.formats)
    _check_output_directory(job, options, formats)
    with files.lock_directory(job.out):
        migrations.record_modified_exports(job.out)
        index = Index(job.out)
        had_results = any(index.select("true LIMIT 1"))
        find_part = _ResultLookup(job, index, not is_replacing).find_part
        results = list(map(find_part, sources))
        pending = [source for source, result in zip(sources, results, strict=True) if result is None]
        index.save()
        if must_keep_results:
            # A moved scene keeps its name, and a renamed one its size. Only a scan can confirm either.
            hints = {hint for source in pending for hint in (source.base_id, source.size) if hint}
            dropped = _list_dropped_results(index, set(results), pending)
            if dropped := [entry for entry in dropped if hints.isdisjoint((entry.base_id, entry.source_size))]:
                raise _create_refusal(job, dropped)

        failures, new_entries, previous_parts, reused_count = [], [], set(), 0
        if pending:
            previous_parts = {entry.part for entry in index.select()}
            local_paths.record_sources((source.identity, source) for source in pending)
            scan = partial(scan_sources, job, options=options.run)
            reasons, copies, reused_count = scan_with_fallbacks(pending, scan, find_part)
            sources = [copies.get(source.identity, source) for source in sources]
            local_paths.record_sources((copy.identity, copy) for copy in copies.values())
            new_entries = list(filter(None, map(index.get_entry, index.add_new_results())))
            results = list(map(find_part, sources))
            moved_sources = []
            default_reason = "Its result was lost before it was committed. Run the same command again."
            for source, result in zip(sources, results, strict=True):
                if result is None:
                    failures.append(SceneFailure(source, reasons.get(source.identity, default_reason)))
                elif (name := ResultName.parse(result)) and name.identity != source.identity:
                    moved_sources.append((name.identity, source))
            local_paths.record_sources(moved_sources)
        files.remove_blocks(job.out)
        used = set(results)
        if not options.store.add and had_results and not any(results):
            raise _create_scan_error(failures)
        if must_keep_results and (dropped := _list_dropped_results(index, used, [source for source, _ in failures])):
            for part in {entry.part for entry in new_entries} - previous_parts:
                storage.remove(files.get_part_url(job.out, part))
            raise _create_refusal(job, dropped)
        if is_replacing and any(results):
            _delete_other_results(index, used, options.detect.exclude)
        else:
            index.save()
        if copy_count := sum(entry.superseded_by is not None for entry in new_entries):
            log.info("%d scenes are copies of others, and are counted once.", copy_count)
        if listing.search_starts:
            start, next_start = listing.search_starts
            search_progress.write_search_start(job.out, options.search, start if failures else next_start)
    new_parts = [entry.part for entry in new_entries if not entry.superseded_by]
    scanned_count = len(pending) - len(failures) - reused_count
    return ScanSummary(len(sources), scanned_count, new_parts, failures, formats, None if is_replacing else index)


def summarize_failure(failure: SceneFailure) -> SceneSummary:
    """Return the row of a failed scene in scenes.csv, which has no local path."""
    source = failure.source
    reason = local_paths.strip_directories(failure.reason, [file.url for file in source.files])
    return SceneSummary(source.id, "failed", reason, local_paths.strip_directory(source.url))


def _describe_blindness(index: Index, summary: ScanSummary, options: ScanOptions) -> str | None:
    """Return why a run that scanned no new scene leaves the area unobserved, or None if the gap is still short."""
    if not summary.source_count:
        return "Nothing was observed: no scene was found. Check the input directory or the search."
    newest = next(index.select_current("is_observed ORDER BY committed_at DESC LIMIT 1"), None)
    if not newest:
        return "Nothing has been observed so far."
    if 0 < newest.committed_at < time.time() - timedelta(options.search.days).total_seconds():
        return f"Nothing was observed for over {options.search.days:g} days: no new scene showed the area."
    return None


def _enrich(job: ScanJob, index: Index, summary: ScanSummary, options: ScanOptions) -> Outcome:
    index.save()
    publisher, tables = Publisher(job, index, options, summary.formats), None
    failures = list(map(summarize_failure, summary.failures))
    counts: Counts = {"newly_scanned": summary.scanned_count, "unreadable_ais": len(publisher.unreadable_ais)}
    if options.store.add:
        counts = publisher.write_archive(failures, counts | {"found": summary.source_count, "failed": len(failures)})
    else:
        tables = publisher.write_plain_scan(failures, counts)
        counts = {**tables.counts, **counts}

    scenes: Iterable[SceneSummary]
    if tables and job.masks.aoi is None:  # which needs no masks
        scenes = (scene for scene in tables.scenes if scene.status == "done")
    else:
        new_entries = (entry for part in summary.new_parts for entry in index.select_current("part = ?", part))
        entries = new_entries if options.store.add else index.select_current()
        scenes = files.map_with_read_ahead(index.read_summary, entries, job.out)
    coverage = measure_coverage(scenes, job.masks.aoi)
    counts["scanned_km2"] = coverage.scanned_km2
    if coverage.scene_count:
        blindness = coverage.describe() if coverage.is_blind else None
    else:
        blindness = _describe_blindness(index, summary, options)
    return Outcome(
        counts, tables, publisher.unreadable_ais, publisher.frozen_dates, summary.failures, coverage, blindness
    )


def enrich_results(job: ScanJob, summary: ScanSummary, options: ScanOptions) -> Outcome:
    """Add duplicates, AIS and history to the stored results, and write the tables, exports and report."""
    with files.lock_directory(job.out):
        if summary.store_index:
            summary.store_index.add_new_results(read_rows=True)  # those of a concurrent run
        try:
            outcome = _enrich(job, summary.store_index or Index(job.out), summary, options)
        except files.DamagedResultError:  # a result changed without a change to its size or modification time
            outcome = _enrich(job, Index(job.out, validate=True), summary, options)
    if not options.store.add and len(summary.failures) == summary.source_count:
        raise _create_scan_error(summary.failures)
    return outcome
