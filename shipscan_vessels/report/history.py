"""The history that the page shows beyond the detections table, taken from the sources of the CSV files."""

import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.history.changes import LEFT


def _look_up(ids: pa.ChunkedArray, table: pa.Table | None, column: str) -> pa.ChunkedArray | pa.Array:
    """Return `column` of the row of `table` with each of `ids`, or null."""
    if table is None:
        return pa.nulls(len(ids))
    rows = table.select(["id", column]).filter(pc.is_in(table["id"], ids.combine_chunks()))
    return rows[column].take(pc.index_in(ids, rows["id"].combine_chunks()))


def build_history_columns(detections: pa.Table, changes: pa.Table | None, sightings: pa.Table | None) -> pa.Table:
    """Return, for each detection, the date that it was compared with and the track that it belongs to."""
    present = None if changes is None else changes.filter(pc.field("change") != LEFT)
    ids = detections["id"]
    return pa.table({"last_look": _look_up(ids, present, "last_look"), "track": _look_up(ids, sightings, "track")})


def select_departures(changes: pa.Table | None) -> pa.Table:
    """Return the rows of `changes` for the vessels that left."""
    return pa.table({}) if changes is None else changes.filter(pc.field("change") == LEFT)
