"""Sightings: the columns of each detection that its history and the alerts need, in one table for all dates."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels import schema
from shipscan_vessels.duplicates import DAY_S, get_acquired_seconds
from shipscan_vessels.encounters import get_vessel_encounter_ids
from shipscan_vessels.history.observations import to_dates
from shipscan_vessels.summary import SceneSummary

MISS_COLUMNS = [f"missed_{number}" for number in range(1, 5)]
HISTORY_COLUMNS = ("persistent", "first_seen", "change")  # the columns of a detection that depend on other dates
_COPIED_COLUMNS = (
    *("id", "scene", "acquired", "lon", "lat", "length_m", "width_m", "axis_deg", "near_shore"),
    *("duplicate_of", "ais_status", "mmsi", "ship_name", "persistent", "first_seen"),
    *("moving", "shore_distance_m", "encounter_id"),
)
SIGHTINGS = pa.schema(
    [
        *map(schema.SCHEMA.field, _COPIED_COLUMNS),
        ("date", pa.date32()),
        ("x", pa.float32()),  # the centre, in source pixels
        ("y", pa.float32()),
        ("under_way", pa.bool_()),
        ("size_m", pa.float64()),  # a scene whose `min_detectable_length_m` is larger would not show the object
        # Filled by `tracking.track_sightings`.
        ("track", pa.int64()),  # the index of the object's first row
        ("change", pa.string()),  # null in all but one of a track's rows on each date
        ("last_look", pa.date32()),
        ("spacing_m", pa.float64()),  # the distance to the nearest other object on that date
        *((name, pa.date32()) for name in MISS_COLUMNS),  # the following observations that did not detect it
    ]
)
_LIMIT_TOLERANCE = 1.25  # scenes of one sensor have slightly different values of `min_detectable_length_m`


def build_sightings(detections: pa.Table, scenes: Iterable[SceneSummary]) -> pa.Table:
    """Convert `detections`, whose duplicates and AIS matches are marked, to rows of `SIGHTINGS`."""
    limits_by_scene = {scene.scene: scene.min_detectable_length_m or 0 for scene in scenes}
    limits_m = np.array([limits_by_scene.get(name, 0) for name in detections["scene"].to_pylist()], float)
    # Near the shore, a pier or surf is often mistaken for a wake.
    is_motion_reliable = pc.or_kleene(pc.equal(detections["motion_from"], "ais"), pc.invert(detections["near_shore"]))
    x, y = schema.get_quads(detections).mean(1).T
    return schema.replace_columns(
        schema.conform_to_schema(detections, SIGHTINGS),
        x=x,
        y=y,
        date=to_dates(get_acquired_seconds(detections) // DAY_S),
        under_way=pc.and_kleene(detections["moving"], is_motion_reliable).fill_null(False),
        size_m=np.fmax(schema.get_float_columns(detections, "length_m")[:, 0], _LIMIT_TOLERANCE * limits_m),
    )


def sort_sightings(sightings: pa.Table) -> pa.Table:
    """Sort by time, with undated rows last, so that a new date moves no row that a `track` refers to."""
    return sightings.sort_by([("acquired", "ascending"), ("scene", "ascending"), ("id", "ascending")])


def find_original_rows(rows: pa.Table) -> np.ndarray:
    """Return, for each row, the index of the row that it duplicates, or its own index."""
    # Only the ids that have a duplicate are hashed. The last element is for a duplicate whose original is absent.
    is_original = pc.is_in(rows["id"], rows["duplicate_of"].drop_null().combine_chunks())
    positions = pc.index_in(rows["duplicate_of"], rows["id"].filter(is_original).combine_chunks()).fill_null(-1)
    indices = np.append(np.flatnonzero(is_original.to_numpy()), -1)[positions.to_numpy()]
    return np.where(indices >= 0, indices, np.arange(len(rows)))


def add_history_columns(detections: pa.Table, sightings: pa.Table) -> pa.Table:
    """Fill `HISTORY_COLUMNS`. A fixed object has no `change`, no `encounter_id`, no heading and no wake."""
    history = sightings.select(HISTORY_COLUMNS).take(pc.index_in(detections["id"], sightings["id"].combine_chunks()))
    change = pc.if_else(history["persistent"], pa.scalar(None, pa.string()), history["change"])
    is_fixed = history["persistent"].fill_null(False)
    has_false_wake = pc.and_(is_fixed, pc.equal(detections["motion_from"], "wake").fill_null(False))
    detections = schema.replace_columns(
        detections,
        persistent=history["persistent"],
        first_seen=history["first_seen"],
        change=change,
        moving=pc.if_else(has_false_wake, False, detections["moving"]),
        heading_deg=pc.if_else(is_fixed, None, detections["heading_deg"]),
    )
    return schema.replace_columns(detections, encounter_id=get_vessel_encounter_ids(detections))
