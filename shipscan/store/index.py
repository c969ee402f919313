"""The index of the stored results: which of them are current, and the name of each scene.

It is a function of the result files in commit order, and `parts/_index` only caches it. A run loads it into a
temporary SQLite database, so that its memory does not grow with the number of results.
"""

import json
import logging
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pyarrow as pa

from infra.io import storage
from infra.io.datasets import encode_parquet
from shipscan.store import files
from shipscan.store.files import ResultReference
from shipscan.store.scene_results import ResultName, SceneResult
from shipscan_vessels.schema import split_into_batches
from shipscan_vessels.summary import SceneSummary

log = logging.getLogger("shipscan")
ANY_AREA = "*"
_INDEX_FILE = "_index"
# The column names are stored keys. Each is also the name of a field of Entry, in the same order.
_SCHEMA = pa.schema(
    {
        **dict.fromkeys(("part", "file_version", "scene", "base_id", "acquired"), pa.string()),
        "source_size": pa.int64(),
        "committed_at": pa.float64(),
        "is_observed": pa.bool_(),
        **dict.fromkeys(("keys", "covered_area", "superseded_by"), pa.string()),
    }
)
_COLUMNS, _PLACEHOLDERS = ", ".join(_SCHEMA.names), ", ".join("?" * len(_SCHEMA))
_BATCH_SIZE = 2048
# The generated columns are the fields of the ResultName in `part`.
_TABLES = f"""
    CREATE TABLE files (part PRIMARY KEY, file_version);
    CREATE TABLE results ({_COLUMNS}, location_key AS (substr(part, 1, 16)), identity AS (substr(part, 18, 16)),
        date AS (substr(part, 53, length(part) - 60)), PRIMARY KEY (part));
    CREATE INDEX by_identity ON results (identity);
    CREATE INDEX by_location ON results (location_key) WHERE committed_at = 0;
    CREATE INDEX by_date ON results (date, scene);
    CREATE INDEX by_scene ON results (scene);
    CREATE TABLE pending ({_COLUMNS}, claimed_keys, is_rescan, is_unnamed);
    CREATE TABLE providers (acquisition_key, provider, PRIMARY KEY (acquisition_key, provider)) WITHOUT ROWID;
"""


class Entry(NamedTuple):
    """The index's record of one result."""

    part: str  # the result's file name
    file_version: str  # the size and version of that file
    scene: str  # the scene's name in the tables
    base_id: str
    acquired: str | None
    source_size: int
    committed_at: float
    is_observed: bool
    keys: str  # digests that identify the acquisition, separated by spaces; the first is of the pixels
    covered_area: str | None  # the `ScanJob.area_key` that the result is known to cover, or ANY_AREA
    superseded_by: str | None = None  # the `part` that is used instead of this one

    @property
    def name(self) -> ResultName:
        name = ResultName.parse(self.part)
        assert name
        return name

    @property
    def configuration(self) -> tuple[str, str]:
        name = self.name
        return name.settings_key, name.models_key


def _compute_keys(name: ResultName, result: SceneResult) -> tuple[list[str], list[str]]:
    """Return the keys that `result` provides, content key first, and those that it claims from earlier results.

    A claimed key is proof of the same acquisition. Without such proof, both results stay current.
    """
    summary, source, provenance = result.summary, result.source, result.provenance
    footprint = storage.compute_digest(summary.acquired, summary.grid)
    # Overviews in which nothing was observed are all equal, so they identify nothing.
    content_key = storage.compute_digest(footprint, result.overview if summary.is_observed else str(name))
    path_key = storage.compute_digest(footprint, name.location_key)
    name_keys = [storage.compute_digest(summary.acquired, file.name, file.size) for file in source.files]
    shared_keys = [name.identity]
    if summary.lattice is not None and summary.acquired and source.sensor != "image":
        shared_keys.append(storage.compute_digest(footprint, source.base_id))  # a product's name is unique

    if not provenance.committed_at:
        # A released version listed all its results except same-named copies, and recorded no file keys. Its files are
        # recognized by name and size if they have a date, or if the overview has the first format (without `bands`).
        shared_keys.append(storage.compute_digest(content_key, source.base_id))
        file_keys = name_keys[:1] if summary.acquired or not summary.bands else []
        return [content_key, *shared_keys, *file_keys, path_key, name.location_key], shared_keys

    # A mosaic has the primary file of each smaller scene that it includes.
    file_keys = [storage.compute_digest(summary.acquired, key) for key in provenance.file_keys]
    has_own_time = summary.lattice is not None and "T" in (summary.acquired or "") and not result.read.acquired
    if has_own_time:
        shared_keys.append(storage.compute_digest(footprint, source.file_fingerprint))  # the same files, moved
    claimed_keys = [content_key, *shared_keys, *file_keys, *name_keys]
    if has_own_time or provenance.mode == "plain":  # a new version of the file
        claimed_keys.append(path_key)
    if source.acquisition:  # a catalogue identifies the acquisition across reprocessed copies
        claimed_keys += [name.location_key, *source.former_location_keys]
    return [content_key, *shared_keys, file_keys[0], path_key, name.location_key], claimed_keys


class Index:
    """The readable results in `output_directory`. With `validate`, every result file is read again."""

    def __init__(self, output_directory: str, validate: bool = False) -> None:
        self.output_directory, self._has_changed = output_directory, validate
        self.state_versions: dict[str, str] = {}  # of the store's other files, by name
        self._previous_names: dict[str, str] = {}  # by part, so that a rebuild keeps the scene names
        self._database = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.executescript(_TABLES)
        has_cache = self._load_cache()
        # Without a cache, a file with damaged rows is found when they are read, and `validate` then saves a cache.
        self.add_new_results(rebuild=validate, read_rows=has_cache or validate)

    def _load_cache(self) -> bool:
        cache = files.read_table(files.get_part_url(self.output_directory, _INDEX_FILE))
        if cache is not None and cache.column_names == _SCHEMA.names:
            for batch in split_into_batches(cache):
                columns = (column.to_numpy(zero_copy_only=False).tolist() for column in batch.columns)
                self._database.executemany(f"INSERT INTO results VALUES ({_PLACEHOLDERS})", zip(*columns, strict=True))
        elif cache is not None and {"part", "scene"} <= set(cache.column_names):
            self._previous_names = dict(zip(cache["part"].to_pylist(), cache["scene"].to_pylist(), strict=True))
        return cache is not None

    def save(self) -> None:
        if self._has_changed:
            cursor = self._database.execute(f"SELECT {_COLUMNS} FROM results")
            batches = []
            for rows in iter(lambda: cursor.fetchmany(_BATCH_SIZE), []):
                columns = [pa.array(column) for column in zip(*rows, strict=True)]
                batches.append(pa.record_batch(columns, _SCHEMA.names).cast(_SCHEMA))
            url = files.get_part_url(self.output_directory, _INDEX_FILE)
            storage.write_bytes(url, encode_parquet(pa.Table.from_batches(batches, _SCHEMA)))
        self._has_changed = False

    def select(self, condition: str = "true", *values: object) -> Iterator[Entry]:
        """Yield the entries that meet an SQL `condition` on the table `results`."""
        return map(Entry._make, self._database.execute(f"SELECT {_COLUMNS} FROM results WHERE {condition}", values))

    def select_current(self, condition: str = "true", *values: object) -> Iterator[Entry]:
        return self.select(f"superseded_by IS NULL AND {condition}", *values)

    def get_entry(self, part: str) -> Entry | None:
        return next(self.select("part = ?", part), None)

    def get_current(self, entry: Entry) -> Entry:
        """Return the result that the tables use for the scene of `entry`."""
        while entry.superseded_by:
            [entry] = self.select("part = ?", entry.superseded_by)
        return entry

    def list_dates(self) -> list[str]:
        """Return the dates of the current results, oldest first and UNDATED last."""
        query = "SELECT DISTINCT date FROM results WHERE superseded_by IS NULL ORDER BY date"
        return [date for (date,) in self._database.execute(query)]

    def list_entries(self, date: str) -> list[Entry]:
        return list(self.select_current("date = ? ORDER BY scene", date))

    def update(self, entry: Entry, column: str, value: str) -> None:
        self._database.execute(f"UPDATE results SET {column} = ? WHERE part = ?", (value, entry.part))
        self._has_changed = True

    def get_reference(self, entry: Entry) -> ResultReference:
        return ResultReference(files.get_part_url(self.output_directory, entry.part), entry.scene)

    def read_summary(self, entry: Entry) -> SceneSummary:
        return files.read_scene_result(self.get_reference(entry), columns=[]).summary

    def _list_files(self) -> None:
        self._database.execute("DELETE FROM files")
        self.state_versions.clear()
        directory = f"{self.output_directory}/{files.PARTS}/"
        for file in sorted(storage.list_files(directory[:-1]), key=lambda file: file.modified):
            if ResultName.parse(name := file.url.removeprefix(directory)):
                self._database.execute("INSERT INTO files VALUES (?, ?)", (name, files.get_version(file)))
            elif name.startswith(files.STATE_PREFIXES):
                self.state_versions[name] = files.get_version(file)

    def add_new_results(self, rebuild: bool = False, read_rows: bool = False) -> list[str]:
        """Index the new and changed files, and return their names. Without `read_rows`, only footers are checked."""
        execute = self._database.execute
        self._list_files()
        new_files = "FROM files LEFT JOIN results USING (part, file_version) WHERE scene IS NULL ORDER BY files.rowid"
        new_parts = [part for (part,) in execute(f"SELECT part {new_files}")]
        stale_query = "SELECT 1 FROM results LEFT JOIN files USING (part, file_version) WHERE files.rowid IS NULL"
        if rebuild or execute(stale_query).fetchall():
            self._previous_names |= dict(execute("SELECT part, scene FROM results"))
            self._database.executescript("DELETE FROM results; DELETE FROM providers")
            self._has_changed = read_rows = True

        def read_row(file: tuple[str, str]) -> tuple[object, ...] | None:
            return self._read_pending_row(*file, read_rows)

        unread_files = execute(f"SELECT part, files.file_version {new_files}")
        for row in filter(None, files.map_with_read_ahead(read_row, unread_files, self.output_directory)):
            execute(f"INSERT INTO pending VALUES ({_PLACEHOLDERS}, ?, ?, ?)", row)
        if execute("SELECT 1 FROM pending LIMIT 1").fetchall():
            for entry in self.select_current():
                self._register_keys(entry)
            for row in execute("SELECT * FROM pending ORDER BY committed_at, is_unnamed, rowid"):
                self._add_entry(Entry._make(row[:-3]), claimed_keys=row[-3].split(), is_rescan=row[-2])
            execute("DELETE FROM pending")
            self._has_changed = True
        return new_parts

    def _read_pending_row(self, part: str, file_version: str, read_rows: bool) -> tuple[object, ...] | None:
        reference, name = ResultReference(files.get_part_url(self.output_directory, part)), ResultName.parse(part)
        assert name
        try:
            result = files.read_scene_result(reference, None if read_rows else [])
        except files.DamagedResultError as error:
            log.warning("%s", error)
            return None
        summary, source, provenance = result.summary, result.source, result.provenance
        provided_keys, claimed_keys = _compute_keys(name, result)
        entry = Entry(
            part=part,
            file_version=file_version,
            scene=summary.scene,
            base_id=source.base_id,
            acquired=summary.acquired,
            source_size=source.size,
            committed_at=provenance.committed_at,
            is_observed=summary.is_observed,
            keys=" ".join(provided_keys),
            covered_area=None if summary.outside_aoi_km2 else ANY_AREA,
        )
        return *entry, " ".join(claimed_keys), provenance.mode != "add", part not in self._previous_names

    def _register_keys(self, entry: Entry) -> None:
        rows = ((key, entry.part) for key in entry.keys.split())
        self._database.executemany("INSERT OR IGNORE INTO providers VALUES (?, ?)", rows)

    def _add_entry(self, entry: Entry, claimed_keys: list[str], is_rescan: bool) -> None:
        """Add `entry`, which supersedes each current result of the same acquisition whose area it covers.

        A copy of a scene leaves the first result current instead, so that ids and names are stable.
        """
        providers = f"SELECT provider FROM providers WHERE acquisition_key IN ({', '.join('?' * len(claimed_keys))})"
        matches = self.select_current(f"part IN ({providers}) ORDER BY rowid", *claimed_keys)
        predecessors = []
        if old_summaries := {old: self.read_summary(old) for old in matches}:
            summary = self.read_summary(entry)
            for old, old_summary in old_summaries.items():
                is_copy = old.keys.split()[0] == entry.keys.split()[0] and old_summary.covers(summary)
                if is_copy and (old.configuration == entry.configuration or not is_rescan):
                    entry, predecessors = entry._replace(superseded_by=old.part), [old]
                    break
            else:
                predecessors = [old for old, old_summary in old_summaries.items() if summary.covers(old_summary)]
                for old in predecessors:
                    self.update(old, "superseded_by", entry.part)
        scene = predecessors[0].scene if len(predecessors) == 1 else self._choose_unused_name(entry)
        self._database.execute(f"INSERT INTO results VALUES ({_PLACEHOLDERS})", entry._replace(scene=scene))
        if not entry.superseded_by:
            self._register_keys(entry)

    def _choose_unused_name(self, entry: Entry) -> str:
        preferred_name = self._previous_names.get(entry.part, entry.scene)
        for name in (preferred_name, f"{entry.scene}_{entry.name.date}", f"{entry.scene}_{entry.name.identity[:8]}"):
            if not any(self.select("scene = ? LIMIT 1", name)):
                return name
        return f"{entry.scene}_{storage.compute_digest(entry.part)}"

    def find_missing_parts(self, manifest: files.Manifest) -> list[str]:
        """Return the results in `manifest` that are missing or damaged, and whose source was not scanned again."""

        def is_rescanned(part: str) -> bool:
            name, condition = ResultName.parse(part), "identity = ? AND committed_at > ?"
            return bool(name and list(self.select(condition, name.identity, manifest.newest_commit)))

        parts = json.dumps(list(map(storage.get_name, manifest.parts)))
        query = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT part FROM results)"
        return [part for (part,) in self._database.execute(query, [parts]).fetchall() if not is_rescanned(part)]


def group_by_date(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """Return `entries` by acquisition date, oldest first and the undated last, each list sorted by scene name."""
    groups: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.scene):
        groups.setdefault(entry.name.date, []).append(entry)
    return dict(sorted(groups.items()))
