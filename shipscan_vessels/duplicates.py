"""Find the detections of one vessel in the overlapping scenes of one pass."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.geometry.pairing import group_across_scenes, split_rows_by_label
from shipscan_vessels.schema import get_float_columns, replace_columns

SAME_PASS_S = 120
REGISTRATION_M = 40.0  # the maximum disagreement of two scenes about the position of a fixed point
DAY_S = 24 * 3600
_MAX_SPEED_M_S, _MAX_DRIFT_M = 15.0, 200.0
_EARTH_RADIUS_M = 6_371_000


def to_cartesian(lonlat: np.ndarray) -> np.ndarray:
    """Convert (n, 2) positions to (n, 3) metres from the Earth's centre, which are continuous at the antimeridian."""
    lon, lat = np.radians(lonlat).T
    return _EARTH_RADIUS_M * np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])


def get_acquired_seconds(table: pa.Table) -> np.ndarray:
    """Return `acquired` as Unix times, with NaN for null."""
    return table["acquired"].cast(pa.int64()).to_numpy().astype(float) / 1e6


def get_scene_indices(table: pa.Table) -> np.ndarray:
    return table["scene"].combine_chunks().dictionary_encode().indices.to_numpy()


def is_same_pass(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Compare Unix times. Exactly midnight means that only the date is known, and a date has several passes."""
    return (abs(first - second) <= SAME_PASS_S) & (first % DAY_S != 0) & (second % DAY_S != 0)


def _group_by_vessel(table: pa.Table) -> np.ndarray:
    """Return, for each row of `table`, the index of the first row of the same vessel."""
    lonlat, seconds = get_float_columns(table, "lon", "lat"), get_acquired_seconds(table)
    lengths_m = get_float_columns(table, "length_m")[:, 0]

    def is_same_vessel(first: np.ndarray, second: np.ndarray, distances_m: np.ndarray) -> np.ndarray:
        shorter, longer = np.sort([lengths_m[first], lengths_m[second]], axis=0)
        drift_m = np.minimum(_MAX_SPEED_M_S * abs(seconds[first] - seconds[second]), _MAX_DRIFT_M)
        is_near = distances_m <= np.maximum(REGISTRATION_M, longer / 3) + drift_m
        is_similar = (longer < 2 * shorter + 20) | (distances_m < REGISTRATION_M)
        return is_near & is_similar & is_same_pass(seconds[first], seconds[second])

    time_order = pc.sort_indices(table, [("acquired", "ascending"), ("scene", "ascending")]).to_numpy().astype(int)
    is_comparable = np.isfinite(lonlat[:, 0]) & is_same_pass(seconds, seconds)
    rows_by_scene = split_rows_by_label(get_scene_indices(table), time_order[is_comparable[time_order]])
    max_distance_m = 1.5 * (REGISTRATION_M + _MAX_DRIFT_M)
    points = to_cartesian(lonlat)
    return group_across_scenes(points, rows_by_scene, max_distance_m, is_same_vessel, seconds / SAME_PASS_S)


def mark_duplicates(table: pa.Table) -> pa.Table:
    """Fill `duplicate_of`. No row is removed, and a vessel's row with the highest score is the original."""
    score_order = pc.sort_indices(table, [("score", "descending"), ("id", "ascending")]).to_numpy().astype(int)
    _, best_indices, groups = np.unique(_group_by_vessel(table)[score_order], return_index=True, return_inverse=True)
    originals = np.zeros(len(table), int)
    originals[score_order] = score_order[best_indices][groups]
    duplicate_of = table["id"].take(pa.array(originals, mask=originals == np.arange(len(table))))
    return replace_columns(table, duplicate_of=duplicate_of)
