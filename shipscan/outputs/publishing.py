"""Derive the tables, exports and report of a plain scan or an archive from the current results in the store.

One date is enriched at a time, and the files of all dates are written from batches on disk.
"""

import itertools
import logging
from collections.abc import Iterator, Sequence

import pyarrow as pa

from infra.errors import InputError
from infra.io import manifests, storage
from infra.spool import Spool
from shipscan.options import ScanOptions
from shipscan.outputs import exports, report
from shipscan.outputs.enrichment import DateLoader
from shipscan.scanning.job import ScanJob
from shipscan.store import files, local_paths, tables, timeline
from shipscan.store.index import Index
from shipscan.store.scene_results import UNDATED
from shipscan.store.tables import NO_TABLES, ScanTables, TableBatches
from shipscan_vessels import exports as encoders
from shipscan_vessels.history.changes import compute_date_changes
from shipscan_vessels.history.sightings import add_history_columns
from shipscan_vessels.summary import SceneSummary

log = logging.getLogger("shipscan")
Counts = dict[str, int | float]


def _describe_missing_parts(directory: str, parts: Sequence[str]) -> str:
    return (
        f"The tables in {directory} are not updated: {len(parts)} of their results, such as {files.PARTS}/{parts[0]}, "
        "are missing or damaged. Restore them, scan their scenes again, or move the tables out of the output directory."
    )


def _get_written_key(directory: str, manifest: files.Manifest) -> str | None:
    """Return the digest of the inputs of the files in `directory`, or None if one of the files is missing."""
    return manifest.key if set(manifest.files) <= set(storage.list_names(directory)) else None


class Publisher:
    """Updates the AIS caches of `job.out` on construction. Its two public methods write the files."""

    def __init__(self, job: ScanJob, index: Index, options: ScanOptions, formats: Sequence[str]) -> None:
        self._job, self._index, self._options, self._formats = job, index, options, formats
        if missing_parts := index.find_missing_parts(files.read_manifest(job.out)):
            raise InputError(_describe_missing_parts(job.out, missing_parts))
        # The tables of a date whose results are missing are the only copy of its rows, so they are left as they are.
        self.frozen_dates: dict[str, str] = {}
        self._written_keys: dict[str, str | None] = {}
        for directory in files.list_date_directories(job.out):
            date, manifest = directory.rpartition("date=")[2], files.read_manifest(directory)
            if missing_parts := index.find_missing_parts(manifest):
                self.frozen_dates[date] = _describe_missing_parts(f"date={date}", missing_parts)
            else:
                self._written_keys[date] = _get_written_key(directory, manifest)
        self._dates = [date for date in index.list_dates() if date not in self.frozen_dates]
        self._loader, self._loaded_tables = DateLoader(job, index), Spool[ScanTables]()
        self._spool_indices: dict[str, int] = {}
        self.unreadable_ais: dict[str, str] = {}
        if ais := options.ais.resolve(job.read.acquired):
            from shipscan.store.ais_cache import update_ais_caches

            self.unreadable_ais = update_ais_caches(index, self._dates, ais, not options.store.add)

    def _load_date(self, date: str) -> ScanTables:
        if date in self.frozen_dates:
            detections = tables.read_detections(files.get_date_directory(self._job.out, date))
            return NO_TABLES._replace(detections=detections or NO_TABLES.detections)
        if date in self._spool_indices:
            return self._loaded_tables[self._spool_indices[date]]
        self._spool_indices[date] = len(self._loaded_tables)
        self._loaded_tables.append(date_tables := self._loader.load_date(date))
        return date_tables

    def _update_timeline(self) -> timeline.Timeline:
        def get_reference(scene: str) -> files.ResultReference:
            return self._index.get_reference(next(self._index.select_current("scene = ?", scene)))

        keys = {date: self._loader.compute_key(date) for date in self._dates}
        keys |= dict.fromkeys(self.frozen_dates, "frozen")
        return timeline.update_timeline(self._job.out, keys, self._load_date, get_reference, self._job.masks.exclude)

    def _build_dates(self, dates: Sequence[str], sightings: pa.Table) -> Iterator[ScanTables]:
        sightings_by_date = timeline.split_by_date(sightings)
        for date in dates:
            date_tables = self._load_date(date)
            detections = add_history_columns(date_tables.detections, sightings_by_date.get(date, sightings.slice(0, 0)))
            yield date_tables._replace(detections=detections, changes=compute_date_changes(sightings, date))

    def _encode_fixed_objects(self, sightings: pa.Table) -> exports.NamedContent:
        return exports.encode_fixed_objects(self._job.out, sightings, self._options.detect.exclude)

    def write_plain_scan(self, failures: list[SceneSummary], counts: Counts) -> TableBatches:
        """Write the files, and return their tables. `failures` and `counts` describe this run."""
        sightings, aoi = self._update_timeline().sightings, self._job.masks.aoi
        dates = itertools.chain(self._build_dates(self._dates, sightings), [NO_TABLES._replace(scenes=failures)])
        batches = TableBatches(map(ScanTables.sort_by_scene, tables.combine_dates(dates)))
        fixed_objects, tracks = self._encode_fixed_objects(sightings), sightings.select(["id", "track"])
        del sightings  # the largest value in memory
        manifest = exports.build_manifest(batches, files.PARTS, aoi)
        manifest.counts |= counts
        manifest.newest_commit = max((entry.committed_at for entry in self._index.select_current()), default=0)
        contents = itertools.chain(exports.encode_tables(batches, self._formats, aoi, tracks), [fixed_objects])
        manifests.write_directory(files.SCAN, self._job.out, contents, dict(manifest))
        return batches

    def _write_date_directories(self, sightings: pa.Table, date_keys: timeline.DateKeys) -> Counts:
        keys = {
            date: storage.compute_digest(date_keys.inputs[date], date_keys.history[date], self._formats)
            for date in self._dates
        }
        dates, vessel_count = [date for date in self._dates if keys[date] != self._written_keys.get(date)], 0
        for date, date_tables in zip(dates, self._build_dates(dates, sightings), strict=True):
            directory, batches = files.get_date_directory(self._job.out, date), TableBatches([date_tables])
            manifest = exports.build_manifest(batches, f"../{files.PARTS}", self._job.masks.aoi)
            manifest.key = keys[date]
            manifest.newest_commit = max(entry.committed_at for entry in self._index.list_entries(date))
            contents = exports.encode_tables(batches, self._formats, self._job.masks.aoi)
            manifests.write_directory(files.SCAN, directory, contents, dict(manifest))
            vessel_count += batches.counts["vessels"]
            if len(manifest.models) > len({scene.kind for scene in date_tables.scenes}):
                log.warning("%s holds results of several models: see the model column, or use --rescan.", directory)
        # A date has no results left if they were superseded by results with a corrected date.
        for date in self._written_keys.keys() - keys.keys():
            manifests.clear_directory(files.SCAN, files.get_date_directory(self._job.out, date))
        return {"dates_written": len(dates), "vessels_on_those_dates": vessel_count}

    def write_archive(self, failures: list[SceneSummary], counts: Counts) -> Counts:
        """Write the dates that changed and, after any change, the files of all dates. Return `counts`, extended."""
        output_directory, aoi = self._job.out, self._job.masks.aoi
        sightings, _, date_keys = self._update_timeline()
        counts = counts | self._write_date_directories(sightings, date_keys)
        counts["dates_not_updated"] = len(self.frozen_dates)
        frozen = [SceneSummary(f"date={date}", "failed", reason) for date, reason in self.frozen_dates.items()]
        failures = failures + frozen
        failure_rows = [{"scene": failure.scene, "reason": failure.reason} for failure in failures]
        for url, reason in self.unreadable_ais.items():
            failure_rows.append({"reason": local_paths.strip_directories(reason, [url])})
        key = storage.compute_digest(date_keys.model_dump(), failure_rows, self._formats)
        # The tables of a former plain scan are now in the date directories.
        manifests.clear_directory(files.SCAN, output_directory, self._options.detect.exclude)
        previous = files.read_manifest(output_directory, files.ARCHIVE)
        if key == _get_written_key(output_directory, previous) and not counts["dates_written"]:
            stored = manifests.read_manifest_if_present(files.ARCHIVE, output_directory)
            manifests.write_manifest(files.ARCHIVE, output_directory, stored | {"counts": counts})
            return counts

        latest_date = max(date_keys.inputs.keys() - {UNDATED}, default=UNDATED)
        contents = [
            (exports.FAILED, encoders.encode_csv_rows(("scene", "reason"), failure_rows)),
            (exports.CHANGES, encoders.encode_csv([compute_date_changes(sightings, latest_date)])),
            self._encode_fixed_objects(sightings),
        ]
        tracks = sightings.select(["id", "track"])
        del sightings  # the largest value in memory
        dates = itertools.chain(tables.read_dates(output_directory), [NO_TABLES._replace(scenes=failures)])
        batches = TableBatches(tables.combine_dates(dates))
        contents += exports.encode_detections(batches.detections, exports.DEFAULT_FORMATS)
        contents.append((report.REPORT, report.render(batches, aoi, tracks)))
        manifest = files.Manifest(
            key=key,
            counts=counts,
            formats=list(self._formats),
            failed=exports.serialize_failures(failures),
            area=None if aoi is None else aoi.wkb_hex,
        )
        manifests.write_directory(files.ARCHIVE, output_directory, contents, dict(manifest))
        return counts
