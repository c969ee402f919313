"""The AIS reports around each date's scenes. They are stored, so that matches outlast the AIS files."""

import logging
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

import pandas as pd
import pyarrow as pa
from pydantic import BaseModel

from infra.errors import InputError, format_error
from infra.io import storage
from infra.io.datasets import encode_parquet
from infra.io.storage import File
from shipscan.store import files, tables
from shipscan.store.index import Entry, Index
from shipscan.store.scene_results import UNDATED
from shipscan_vessels.ais import clock_offset, report_cache
from shipscan_vessels.ais.anonymization import anonymize_distant_vessels
from shipscan_vessels.ais.enrichment import build_search_windows
from shipscan_vessels.ais.extents import Extent, to_datetime
from shipscan_vessels.ais.options import AisOptions, parse_file_date
from shipscan_vessels.ais.reports import AisFileContents, SearchWindow, concatenate_reports, read_ais_file
from shipscan_vessels.ais.tracks import interpolate_vessels, log_drop_counts

log = logging.getLogger("shipscan")
_STATE_FILE = f"{files.AIS_PREFIX}files"
DateRange = tuple[str, str]  # inclusive


class _DateState(BaseModel, defer_build=True):
    key: str = ""  # a digest of the date's results and of its cache file's version
    file_versions: set[str] = set()  # of the AIS files that were read for those results


class _State(BaseModel, defer_build=True):
    """Lets a run skip the files that it has already read. The field names are stored keys."""

    dates: dict[str, _DateState] = {}
    date_ranges: dict[str, DateRange] = {}  # by file version, for the files without a date in their name


def _format_date(unix_time: float) -> str:
    return str(to_datetime(unix_time).date())


class _AisFiles:
    """The files that `options` names. `errors` has the reason for each one that could not be read, by URL."""

    def __init__(self, options: AisOptions) -> None:
        self.options = options
        self.errors: dict[str, str] = {}
        self.extents: dict[File, Extent] = {}  # measured, or else known from the file's name or an earlier run
        settings = options.model_dump(exclude={"locations"})
        self.versions = {file: storage.compute_digest(file, settings) for file in options.list_files()}

    def read(self, file: File, windows: Sequence[SearchWindow]) -> AisFileContents | None:
        try:
            contents = read_ais_file(file, windows, self.options)
        except InputError as error:
            self.errors[file.url] = format_error(error)
            return None
        self.extents[file] = contents.extent
        return contents

    def read_vessels(self, read_files: Sequence[File], windows: list[SearchWindow]) -> list[pd.DataFrame]:
        """Return the vessels of each of `windows`, reading again those `read_files` whose period contains one."""
        max_gap_s = self.options.max_gap_minutes * 60
        report_tables = []
        for file in read_files:
            start, end = self.extents[file].start - max_gap_s, self.extents[file].end + max_gap_s
            if any(start <= window.timestamp <= end for window in windows) and (contents := self.read(file, windows)):
                report_tables.append(contents.reports)
        return interpolate_vessels(concatenate_reports(report_tables), Counter(), windows)

    def group_by_date(self, dates: list[str], state: _State) -> dict[str, list[File]]:
        """Return the files that may have reports for each of the sorted `dates`, and update `state.date_ranges`."""
        files_by_date: dict[str, list[File]] = {day: [] for day in dates}
        known_ranges, state.date_ranges = state.date_ranges, {}
        max_gap_s = self.options.max_gap_minutes * 60
        for file, version in self.versions.items():
            if named_date := parse_file_date(file):
                first, last = str(named_date - timedelta(1)), str(named_date + timedelta(1))
                self.extents[file] = Extent.from_dates(named_date, named_date)
            elif version in known_ranges:
                first, last = state.date_ranges[version] = known_ranges[version]
                self.extents[file] = Extent.from_dates(date.fromisoformat(first), date.fromisoformat(last))
            elif contents := self.read(file, []):
                start, end = contents.time_range
                first, last = _format_date(start - max_gap_s), _format_date(end + max_gap_s)
                state.date_ranges[version] = first, last
            else:
                continue
            for day in dates[bisect_left(dates, first) : bisect_right(dates, last)]:
                files_by_date[day].append(file)
        return files_by_date


def _check_clock(
    index: Index, entries: list[Entry], cache: pa.Table, ais_files: _AisFiles, day_files: list[File]
) -> str:
    """Return a description of the offset between the times of `day_files` and of `entries`, or "" if there is none."""
    date_tables = tables.build_tables(list(map(index.get_reference, entries)))
    offset_h = clock_offset.find_clock_offset(
        date_tables.detections,
        date_tables.scenes,
        load_cached=partial(report_cache.load_cached_vessels, cache),
        read_files=partial(ais_files.read_vessels, day_files),
    )
    return clock_offset.describe_clock_offset(offset_h, ais_files.options.clock_offset_h) if offset_h else ""


def _write_cache(index: Index, day: str, ais_files: _AisFiles, contents: Mapping[File, AisFileContents]) -> bool:
    """Add `contents` to the cache of `day`. If their times are offset, store only that finding and return False."""
    name, entries = f"{files.AIS_PREFIX}{day}", index.list_entries(day)
    url = files.get_part_url(index.output_directory, name)
    previous = files.read_ais_cache(index.output_directory, day)
    cache = report_cache.update_cache(previous, {storage.compute_digest(file.url): contents[file] for file in contents})
    clock_note = report_cache.get_clock_note(previous)
    if contents and (clock_note := _check_clock(index, entries, cache, ais_files, list(contents))):
        log.warning("The detections of %s are %s.", day, clock_note)
        cache = report_cache.update_cache(previous, {})
    if len(cache):
        cache = anonymize_distant_vessels(cache, list(map(index.read_summary, entries)))
    if previous is None or not cache.equals(previous) or clock_note != report_cache.get_clock_note(previous):
        storage.write_bytes(url, encode_parquet(report_cache.set_clock_note(cache, clock_note)))
        [file] = [file for file in storage.list_files(url) if file.url == url]
        index.state_versions[name] = files.get_version(file)
    return not clock_note


def _warn_of_no_intersection(ais_files: _AisFiles, windows: Sequence[SearchWindow]) -> None:
    if windows and ais_files.extents:
        log.warning(
            "No AIS report is near a scene in time and position. The AIS files cover %s. The scenes, with their "
            "surroundings, cover %s. Check the files' dates and area, and the scenes' time (--acquired).",
            Extent.merge(ais_files.extents.values()).describe(),
            Extent.merge(Extent(window.timestamp, *window) for window in windows).describe(),
            extra={"has_position": True},
        )


def update_ais_caches(index: Index, dates: list[str], options: AisOptions, reads_all_files: bool) -> dict[str, str]:
    """Read new AIS files, and old ones for new results, into the caches. Return the read errors by URL.

    Without `reads_all_files`, a file with a date in its name is only read for that date and the adjacent ones.
    """
    state_url = files.get_part_url(index.output_directory, _STATE_FILE)
    previous_state = files.read_state(state_url, _State)
    state = previous_state.model_copy(deep=True)
    ais_files = _AisFiles(options)
    if reads_all_files:
        files_by_date = {day: list(ais_files.versions) for day in dates}
    else:
        files_by_date = ais_files.group_by_date(dates, state)

    def compute_key(day: str) -> str:
        cache_version = index.state_versions.get(f"{files.AIS_PREFIX}{day}")
        return storage.compute_digest([entry.part for entry in index.list_entries(day)], cache_version)

    def is_stale(day: str) -> bool:
        date_state = state.dates.get(day, _DateState())
        has_new_files = any(ais_files.versions[file] not in date_state.file_versions for file in files_by_date[day])
        return has_new_files or date_state.key != compute_key(day)

    stale_dates = list(filter(is_stale, dates))
    windows: dict[File, list[SearchWindow]] = {}
    last_dates: dict[File, str] = {}
    all_windows: list[SearchWindow] = []
    for day in stale_dates:
        date_windows = dict.fromkeys(build_search_windows(map(index.read_summary, index.list_entries(day))))
        all_windows += date_windows
        for file in files_by_date[day] if date_windows else ():
            windows.setdefault(file, []).extend(date_windows)
            last_dates[file] = day

    # Each file is read once, and held in memory until its last date.
    loaded: dict[File, AisFileContents | None] = {}
    drop_counts = Counter[str]()
    report_count = 0
    for day in stale_dates:
        date_contents = {}
        for file in files_by_date[day]:
            if day == UNDATED or day > last_dates.get(file, ""):
                continue
            if file not in loaded:
                loaded[file] = contents = ais_files.read(file, windows[file])
                drop_counts.update(contents.drop_counts if contents else {})
            if contents := loaded.pop(file) if day == last_dates[file] else loaded[file]:
                date_contents[file] = report_cache.select_date(contents, windows[file], date.fromisoformat(day))
                report_count += len(date_contents[file].reports)
        is_cached = _write_cache(index, day, ais_files, date_contents)
        read_versions = {ais_files.versions[file] for file in files_by_date[day] if file.url not in ais_files.errors}
        state.dates[day] = _DateState(key=compute_key(day), file_versions=read_versions if is_cached else set())
    log_drop_counts(drop_counts)
    if not report_count:
        _warn_of_no_intersection(ais_files, all_windows)
    if reads_all_files and ais_files.errors and len(ais_files.errors) == len(ais_files.versions):
        raise InputError(next(iter(ais_files.errors.values())))
    if state != previous_state:
        files.write_state(state_url, state)
    return ais_files.errors
