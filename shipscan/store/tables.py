"""The tables of a plain scan, an archive or one date: built from scene results, or read from a directory."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from infra.errors import InputError
from infra.io import storage
from infra.spool import Spool
from shipscan.store import files, scene_results
from shipscan.store.files import ResultReference
from shipscan_vessels.exports import encode_parquet_batches, iter_batches
from shipscan_vessels.history.changes import CHANGES
from shipscan_vessels.schema import SCHEMA, UNDETECTED, conform_to_schema, split_into_batches
from shipscan_vessels.summary import SceneSummary

DETECTIONS_FILE, SUMMARIES_FILE, CHANGES_FILE = "detections.parquet", "summaries.parquet", "changes.parquet"
REJECTED = pa.schema([*SCHEMA, scene_results.SCHEMA.field("reason")])
_SUMMARIES = pa.schema({"summary": pa.string()})  # JSON
_TABLES_PER_BATCH = 256  # many small tables take far more memory than their rows, so they are combined
_ROWS_PER_BATCH = 8192  # of scenes and candidates
# Results are read without their crops, and without the columns that are null until AIS and other scenes are known.
_UNREAD_COLUMNS = (
    *("crop", "crop_side_px", "shore_distance_m", "duplicate_of", "persistent", "first_seen", "change", "encounter_id"),
    *("ais_status", "mmsi", "ship_name", "ship_type", "imo", "flag", "length_mismatch"),
)
_READ_COLUMNS = [name for name in scene_results.SCHEMA.names if name not in _UNREAD_COLUMNS]


class ScanTables(NamedTuple):
    references: list[ResultReference]
    scenes: list[SceneSummary]  # including the scenes that failed
    detections: pa.Table
    rejected: pa.Table
    undetected: pa.Table  # AIS vessels in an observed area that match no detection
    changes: pa.Table  # the rows of changes.csv

    @classmethod
    def concatenate(cls, groups: Sequence["ScanTables"]) -> "ScanTables":
        def concatenate_field(name: str, schema: pa.Schema) -> pa.Table:
            tables = [pa.Table.from_batches([], schema), *(getattr(group, name) for group in groups)]
            return pa.concat_tables(tables, promote_options="permissive")

        return cls(
            references=[reference for group in groups for reference in group.references],
            scenes=[scene for group in groups for scene in group.scenes],
            detections=concatenate_field("detections", SCHEMA),
            rejected=concatenate_field("rejected", REJECTED),
            undetected=concatenate_field("undetected", UNDETECTED),
            changes=concatenate_field("changes", CHANGES),
        )

    def sort_by_scene(self) -> "ScanTables":
        return self._replace(
            references=sorted(self.references, key=lambda reference: str(reference.scene)),
            scenes=sorted(self.scenes, key=lambda scene: scene.scene),
            detections=self.detections.sort_by("scene"),
        )


NO_TABLES = ScanTables.concatenate([])


def combine_dates(dates: Iterable[ScanTables]) -> Iterator[ScanTables]:
    """Concatenate consecutive `dates` into at least one batch. All but the last have about _ROWS_PER_BATCH rows."""
    group: list[ScanTables] = []
    row_count = 0
    for date_tables in dates:
        if row_count >= _ROWS_PER_BATCH:
            yield ScanTables.concatenate(group)
            group, row_count = [], 0
        group.append(date_tables)
        row_count += len(date_tables.scenes) + len(date_tables.detections) + len(date_tables.rejected)
    yield ScanTables.concatenate(group)


class TableBatches:
    """The fields of one or more `batches` in temporary files, from which outputs of any size are written."""

    def __init__(self, batches: Iterable[ScanTables]) -> None:
        self.references, self.scenes = Spool[ResultReference](), Spool[SceneSummary]()
        self.detections, self.rejected = Spool[pa.Table](), Spool[pa.Table]()
        self.undetected, self.changes = Spool[pa.Table](), Spool[pa.Table]()
        # The totals that Prefect and MLflow get. Duplicates are left out, and fixed objects are not vessels.
        self.counts = Counter[str]()
        for batch in batches:
            self.references.extend(batch.references)
            self.scenes.extend(batch.scenes)
            for name in ("detections", "rejected", "undetected", "changes"):
                getattr(self, name).append(getattr(batch, name).combine_chunks())
            originals = batch.detections["duplicate_of"].is_null()
            rows = batch.detections.select(["persistent", "ais_status"]).filter(originals)
            vessels = rows.filter(pc.invert(rows["persistent"].fill_null(False)))
            self.counts.update(
                scenes=len(batch.scenes),
                failed=sum(scene.status == "failed" for scene in batch.scenes),
                vessels=len(vessels),
                fixed=len(rows) - len(vessels),
                rejected=len(batch.rejected),
                **count_values(vessels["ais_status"]),
            )


def count_values(column: pa.ChunkedArray) -> dict[str, int]:
    return dict(Counter(filter(None, column.to_pylist())))


def build_tables(references: list[ResultReference]) -> ScanTables:
    """Read results into tables, without their crops. No column is filled from AIS or from other scenes."""
    scenes, batches = [], [pa.Table.from_batches([], scene_results.SCHEMA)]
    for results in iter_batches(files.read_scene_results(references, _READ_COLUMNS), _TABLES_PER_BATCH):
        for summary, rows, *_ in results:
            accepted_count, reasons = sum(rows["accepted"].to_pylist()), count_values(rows["reason"])
            count = accepted_count if summary.is_observed or len(rows) else None
            scenes.append(replace(summary, detections=count, rejected=len(rows) - accepted_count, turned_down=reasons))
        batches.append(pa.concat_tables(result.rows.select(_READ_COLUMNS) for result in results).combine_chunks())
    rows = pa.concat_tables(batches, promote_options="default")
    detections = rows.select(SCHEMA.names).filter(rows["accepted"]).combine_chunks()
    rejected = rows.select(REJECTED.names).filter(pc.invert(rows["accepted"]))
    return NO_TABLES._replace(references=references, scenes=scenes, detections=detections, rejected=rejected)


def encode_summaries(scenes: Iterable[SceneSummary]) -> Iterator[bytes]:
    texts = (json.dumps(scene_results.serialize_summary(scene)) for scene in scenes)
    batches = (pa.table([batch], _SUMMARIES) for batch in iter_batches(texts, _TABLES_PER_BATCH))
    return encode_parquet_batches(_SUMMARIES, batches)


def _decode_summaries(table: pa.Table) -> Iterator[SceneSummary]:
    for batch in split_into_batches(table):
        yield from (scene_results.parse_summary(json.loads(text)) for text in batch["summary"].to_pylist())


def read_detections(directory: str) -> pa.Table | None:
    """Return the detections.parquet of `directory` in the current schema, or None if it is missing or damaged."""
    table = files.read_table(f"{directory}/{DETECTIONS_FILE}")
    return None if table is None else conform_to_schema(table.replace_schema_metadata(), SCHEMA)


def read_undetected(directory: str) -> pa.Table:
    return pa.Table.from_pylist(files.read_manifest(directory).undetected, UNDETECTED)


def read_failures(directory: str, kind: str = files.SCAN) -> list[SceneSummary]:
    return [scene_results.parse_summary(record) for record in files.read_manifest(directory, kind).failed]


def _read_directory(directory: str) -> ScanTables:
    references = files.list_scene_results(directory)
    detections = read_detections(directory)
    summaries, undetected = files.read_table(f"{directory}/{SUMMARIES_FILE}"), read_undetected(directory)
    if summaries is None or detections is None:  # release 0.1.0 wrote no summaries
        from shipscan_vessels.ais.previous_results import update_coverage_summaries

        rebuilt = build_tables(references)
        scenes = [scene.drop_masks() for scene in rebuilt.scenes]
        references = [
            reference._replace(scene=scene.scene) for reference, scene in zip(references, scenes, strict=True)
        ]
        detections = rebuilt.detections if detections is None else detections
        scenes = [*update_coverage_summaries(scenes, detections, undetected), *read_failures(directory)]
    else:
        scenes = list(_decode_summaries(summaries))
    changes = files.read_table(f"{directory}/{CHANGES_FILE}") or NO_TABLES.changes
    return ScanTables(references, scenes, detections, NO_TABLES.rejected, undetected, changes)


def read_dates(archive_url: str) -> Iterator[ScanTables]:
    """Yield the tables of each date of an archive, oldest first. A date that cannot be read is a failed scene."""
    for directory in files.list_date_directories(archive_url):
        try:
            yield _read_directory(directory)
        except InputError:
            # Its manifest or its results are lost, but its detections may be intact.
            failure = SceneSummary(storage.get_name(directory), "failed", "Its scenes cannot be listed.")
            yield NO_TABLES._replace(scenes=[failure], detections=read_detections(directory) or NO_TABLES.detections)


def read_tables(url: str) -> ScanTables:
    """Return the tables of a plain scan, an archive or one date. `rejected` is empty, and `scenes` have no masks."""
    if not files.is_archive(url):
        return _read_directory(url)
    return ScanTables.concatenate([*read_dates(url), NO_TABLES._replace(scenes=read_failures(url, files.ARCHIVE))])
