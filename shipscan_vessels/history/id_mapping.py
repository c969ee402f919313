"""Map the id of a detection to the id of the same vessel in a later scan of the same acquisition."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.duplicates import (
    REGISTRATION_M,
    SAME_PASS_S,
    get_acquired_seconds,
    get_scene_indices,
    is_same_pass,
    to_cartesian,
)
from shipscan_vessels.geometry.pairing import match_nearest_pairs
from shipscan_vessels.history.sightings import build_sightings
from shipscan_vessels.schema import get_float_columns

_COLUMNS = ["id", "scene", "acquired", "x", "y", "lon", "lat", "length_m"]
_ASSUMED_PIXEL_M = 2.0  # for scenes without georeferencing
_MAX_DISTANCE_M = 200.0


def _compute_points(rows: pa.Table) -> np.ndarray:
    """Return (n, 5) points at which different acquisitions are far apart. One without a time of day goes by name."""
    lonlat, pixels = get_float_columns(rows, "lon", "lat"), get_float_columns(rows, "x", "y")
    is_located = np.isfinite(lonlat[:, 0])
    positions = np.where(is_located[:, None], to_cartesian(lonlat), np.pad(pixels * _ASSUMED_PIXEL_M, ((0, 0), (0, 1))))
    seconds = np.nan_to_num(get_acquired_seconds(rows))
    scene_numbers = np.where(is_located & is_same_pass(seconds, seconds), 0, 1 + get_scene_indices(rows))
    separation_m = 2 * _MAX_DISTANCE_M
    return np.column_stack([positions, separation_m * seconds / SAME_PASS_S, separation_m * scene_numbers])


def _select_other_ids(rows: pa.Table, other_rows: pa.Table) -> pa.Table:
    rows = rows.filter(pc.invert(pc.is_in(rows["id"], other_rows["id"].combine_chunks())))
    return (rows if "x" in rows.column_names else build_sightings(rows, [])).select(_COLUMNS)


def map_replaced_ids(before: pa.Table, after: pa.Table) -> dict[str, str]:
    """Map each id that only `before` has to the new id at its position in `after`. Takes detections or sightings."""
    removed, added = _select_other_ids(before, after), _select_other_ids(after, before)
    if not len(removed) or not len(added):
        return {}
    rows = pa.concat_tables([removed, added])
    ids, lengths_m = rows["id"].to_numpy(), get_float_columns(rows, "length_m")[:, 0]

    def is_same_vessel(first: np.ndarray, second: np.ndarray, distances_m: np.ndarray) -> np.ndarray:
        return distances_m <= np.fmax(REGISTRATION_M, np.maximum(lengths_m[first], lengths_m[second]) / 3)

    removed_rows, added_rows = np.split(np.arange(len(rows)), [len(removed)])
    pairs = match_nearest_pairs(_compute_points(rows), removed_rows, added_rows, _MAX_DISTANCE_M, is_same_vessel)
    return dict(ids[pairs].tolist())
