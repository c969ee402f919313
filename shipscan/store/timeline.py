"""The sightings of all dates as one cached table, so that a run reads only the dates that changed."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import csv
from pydantic import BaseModel

from infra.io import storage
from infra.io.datasets import encode_parquet
from shipscan.store import files
from shipscan.store.scene_results import UNDATED
from shipscan.store.tables import NO_TABLES, ScanTables
from shipscan_vessels.history.changes import compute_date_changes
from shipscan_vessels.history.fixed import mark_fixed_objects
from shipscan_vessels.history.observations import FOOTPRINTS, Observations, build_footprints
from shipscan_vessels.history.sightings import HISTORY_COLUMNS, SIGHTINGS, build_sightings, sort_sightings
from shipscan_vessels.history.tracking import track_sightings
from shipscan_vessels.summary import SceneSummary

if TYPE_CHECKING:
    from shapely import Geometry

_TIMELINE_FILE = "_timeline"
_FORMAT_KEY = b"footprints_by_date"  # a stored key of the metadata


class DateKeys(BaseModel, defer_build=True):
    """Digests by date. The field names are stored keys."""

    inputs: dict[str, str] = {}  # of the date's results and AIS cache
    history: dict[str, str] = {}  # of the values that depend on other dates


class Timeline(NamedTuple):
    sightings: pa.Table
    footprints: pa.Table
    keys: DateKeys


def read_timeline(output_directory: str) -> Timeline:
    """Return the cached timeline, or an empty one if it is missing, damaged or in another format."""
    table = files.read_table(files.get_part_url(output_directory, _TIMELINE_FILE))
    if table is None or table.column_names != SIGHTINGS.names or _FORMAT_KEY not in (table.schema.metadata or {}):
        return Timeline(SIGHTINGS.empty_table(), FOOTPRINTS.empty_table(), DateKeys())
    metadata = table.schema.metadata
    footprints = pq.ParquetFile(pa.BufferReader(metadata[_FORMAT_KEY])).read()
    return Timeline(table.cast(SIGHTINGS), footprints, DateKeys.model_validate_json(metadata[b"keys"]))


def read_tracks(output_directory: str) -> pa.Table | None:
    """Return the `id` and `track` of each sighting, from a timeline of any format."""
    table = files.read_table(files.get_part_url(output_directory, _TIMELINE_FILE))
    return None if table is None else table.select(["id", "track"])


def _create_observations(
    footprints: pa.Table, get_reference: Callable[[str], files.ResultReference], exclusions: "Geometry | None" = None
) -> Observations:
    def read_summaries(row_indices: Sequence[int]) -> Iterator[SceneSummary]:
        names = footprints["scene"].take(pa.array(row_indices, pa.int64())).to_pylist()
        results = files.read_scene_results(list(map(get_reference, names)), columns=[])
        return (result.summary for result in results)

    return Observations(footprints, read_summaries, exclusions)


def split_by_date(table: pa.Table) -> dict[str, pa.Table]:
    """Return a slice for each date of a `table` that is sorted by `date`."""
    slices, start = {}, 0
    for group in table["date"].value_counts().to_pylist():
        slices[str(group["values"] or UNDATED)] = table.slice(start, group["counts"])
        start += group["counts"]
    return slices


def _compute_table_digest(table: pa.Table) -> str:
    """Return a digest of the values of `table` that does not depend on their memory layout."""
    sink = pa.BufferOutputStream()
    csv.write_csv(table, sink)
    return storage.compute_digest(sink.getvalue().to_pybytes())


def track_tables(tables: ScanTables) -> pa.Table:
    """Return the tracked sightings of `tables` without the cache, for the tables of an earlier release."""
    references = {reference.scene: reference for reference in tables.references}
    observations = _create_observations(build_footprints(tables.scenes), references.__getitem__)
    return track_sightings(sort_sightings(build_sightings(tables.detections, tables.scenes)), observations)


def update_timeline(
    output_directory: str,
    input_keys: dict[str, str],
    load_date: Callable[[str], ScanTables],
    get_reference: Callable[[str], files.ResultReference],
    exclusions: "Geometry | None",
) -> Timeline:
    """Reload the dates whose `input_keys` changed, track from the oldest of them, and store the timeline.

    `get_reference` returns the result of the scene with a given name.
    """
    previous = read_timeline(output_directory)
    all_dates = sorted({*input_keys, *previous.keys.inputs})
    changed_dates = [date for date in all_dates if input_keys.get(date) != previous.keys.inputs.get(date)]
    if not changed_dates:
        return previous
    sightings_by_date, footprints_by_date = split_by_date(previous.sightings), split_by_date(previous.footprints)
    for date in changed_dates:
        tables = load_date(date) if date in input_keys else NO_TABLES
        sightings_by_date[date] = sort_sightings(build_sightings(tables.detections, tables.scenes))
        footprints_by_date[date] = build_footprints(tables.scenes)
    sightings, footprints = (
        pa.concat_tables(by_date.pop(date) for date in sorted(by_date))
        for by_date in (sightings_by_date, footprints_by_date)
    )

    first_day = np.inf if changed_dates[0] == UNDATED else float(np.datetime64(changed_dates[0], "D").astype(int))
    observations = _create_observations(footprints, get_reference, exclusions)
    sightings = mark_fixed_objects(track_sightings(sightings, observations, first_day))

    histories, history_keys = split_by_date(sightings.select(["date", *HISTORY_COLUMNS])), {}
    for date in input_keys:
        history_tables = histories.get(date), compute_date_changes(sightings, date)
        history_keys[date] = storage.compute_digest([_compute_table_digest(table) for table in history_tables if table])
    keys = DateKeys(inputs=input_keys, history=history_keys)
    metadata = {_FORMAT_KEY.decode(): encode_parquet(footprints), "keys": keys.model_dump_json()}
    storage.write_bytes(files.get_part_url(output_directory, _TIMELINE_FILE), encode_parquet(sightings, metadata))
    return Timeline(sightings, footprints, keys)
