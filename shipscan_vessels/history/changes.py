"""The rows of changes.csv: the `change` of each vessel since its position was last observed, and the departures."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.history.sightings import MISS_COLUMNS, SIGHTINGS
from shipscan_vessels.schema import replace_columns

LEFT = "left"
COLUMNS = (
    *("date", "change", "last_look", "first_seen", "id", "scene", "lon", "lat", "length_m"),
    *("ais_status", "mmsi", "ship_name"),
)
CHANGES = pa.schema(map(SIGHTINGS.field, COLUMNS))


def compute_changes(sightings: pa.Table) -> pa.Table:
    """Return rows of `CHANGES`, sorted by date. A `left` row describes the vessel's last detection."""
    vessels = sightings.filter(pc.and_(sightings["change"].is_valid(), pc.invert(sightings["persistent"])))
    departed = vessels.filter(vessels[MISS_COLUMNS[0]].is_valid())
    departed = replace_columns(
        departed, date=departed[MISS_COLUMNS[0]], change=pa.repeat(LEFT, len(departed)), last_look=departed["date"]
    )
    changes = pa.concat_tables([vessels.select(COLUMNS), departed.select(COLUMNS)])
    return changes.sort_by([("date", "ascending"), ("change", "ascending")])


def compute_date_changes(sightings: pa.Table, date: str) -> pa.Table:
    """Return the rows of `compute_changes` whose date is the text `date`. Text that is no ISO 8601 date has none."""
    day = pa.scalar(date if date[:1].isdigit() else None, pa.string()).cast(pa.date32())
    is_relevant = pc.or_kleene(pc.equal(sightings["date"], day), pc.equal(sightings[MISS_COLUMNS[0]], day))
    rows = sightings.select([*COLUMNS, "persistent", MISS_COLUMNS[0]])
    indices = np.flatnonzero(is_relevant.fill_null(False).combine_chunks().to_numpy(zero_copy_only=False))
    first, last = (indices[0], indices[-1]) if len(indices) else (0, -1)
    changes = compute_changes(rows.slice(first, last + 1 - first).take(indices - first))
    return changes.filter(pc.equal(changes["date"], day))
