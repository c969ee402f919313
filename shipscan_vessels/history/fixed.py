"""Classify tracks as fixed objects: platforms, turbines, beacons, rocks and jetties.

A fixed object is left out of the vessel count and of alerts, so an uncertain track counts as a vessel.
"""

import math

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan_vessels.duplicates import to_cartesian
from shipscan_vessels.history.observations import to_day_numbers
from shipscan_vessels.history.sightings import MISS_COLUMNS, find_original_rows
from shipscan_vessels.schema import get_float_columns, replace_columns

COLUMNS = ("lon", "lat", "length_m", "near_shore", "first_seen", "last_seen", "dates_seen", "id")
MIN_DATES = 3
MIN_DAYS = 30  # from the first to the last unmoved detection: a boat can lie still for weeks
_ROWS_PER_GROUP = 20_000
_MAX_OFFSET_M, _MAX_ROTATION_DEG = 20.0, 15.0
_MIN_BERTHED_LENGTH_M = 100.0  # successive ships at a berth have the same position and axis


def _compute_group_medians(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Return, for each row, the median of `values` in its group. `groups` are numbered from 0 without gaps."""
    sorted_values, counts = values[np.lexsort((values, groups))], np.bincount(groups)
    starts = np.cumsum(counts) - counts
    return ((sorted_values[starts + (counts - 1) // 2] + sorted_values[starts + counts // 2]) / 2)[groups]


def _find_unmoved_rows(rows: pa.Table, groups: np.ndarray) -> np.ndarray:
    """Return which `rows` have the median position, length and axis of their track."""
    lengths, widths, axes, spacings = get_float_columns(rows, "length_m", "width_m", "axis_deg", "spacing_m").T
    is_near_shore = _compute_group_medians(rows["near_shore"].fill_null(False).to_numpy().astype(float), groups) >= 0.5
    median_lengths = _compute_group_medians(lengths, groups)

    points = to_cartesian(get_float_columns(rows, "lon", "lat"))
    offsets_m = np.linalg.norm([values - _compute_group_medians(values, groups) for values in points.T], axis=0)
    # The landward end of a jetty's box varies. In a dense group, some boat is always close by chance.
    max_offsets_m = np.where(
        is_near_shore, _MAX_OFFSET_M + median_lengths / 4, np.maximum(_MAX_OFFSET_M, median_lengths / 8)
    )
    max_offsets_m = np.fmin(max_offsets_m, spacings / 4)

    directions = np.exp(2j * np.radians(np.nan_to_num(axes)))  # doubled, because an axis has a period of 180 degrees
    mean_directions = np.bincount(groups, directions.real) + 1j * np.bincount(groups, directions.imag)
    rotations_deg = abs(np.angle(directions * mean_directions[groups].conj(), deg=True)) / 2
    has_rotated = (lengths > 50) & (lengths > 2 * widths) & (rotations_deg > _MAX_ROTATION_DEG)

    has_same_length = abs(lengths - median_lengths) <= 15 + 0.2 * median_lengths
    is_berth = is_near_shore & (median_lengths > _MIN_BERTHED_LENGTH_M)
    return (offsets_m <= max_offsets_m) & has_same_length & ~has_rotated & ~is_berth


def _find_fixed_rows(rows: pa.Table) -> np.ndarray:
    """Return which `rows` are fixed objects. `rows` are whole tracks, sorted by time."""
    track_ids, groups = np.unique(rows["track"].to_numpy(), return_inverse=True)
    represents_date = rows["change"].is_valid().to_numpy()  # true for one row of each track and date
    last_rows = np.zeros(len(track_ids), int)
    np.maximum.at(last_rows, groups[represents_date], np.flatnonzero(represents_date))
    miss_counts = np.sum([rows[name].is_valid().to_numpy() for name in MISS_COLUMNS], axis=0)
    intermediate_miss_counts = np.bincount(groups, miss_counts) - miss_counts[last_rows]

    is_unmoved, days = _find_unmoved_rows(rows, groups), to_day_numbers(rows["date"])
    first_days, last_days = np.full(len(track_ids), np.inf), np.full(len(track_ids), -np.inf)
    np.minimum.at(first_days, groups[is_unmoved], days[is_unmoved])
    np.maximum.at(last_days, groups[is_unmoved], days[is_unmoved])
    date_counts = np.bincount(groups, represents_date)
    unmoved_counts = np.bincount(groups, represents_date & is_unmoved)

    is_fixed = (unmoved_counts >= MIN_DATES) & (last_days - first_days >= MIN_DAYS)
    is_fixed &= (3 * unmoved_counts >= 2 * date_counts) & (intermediate_miss_counts <= date_counts)
    return is_fixed[groups] & is_unmoved


def mark_fixed_objects(sightings: pa.Table) -> pa.Table:
    """Fill `persistent`. A track that AIS identifies even once is a vessel."""
    tracks = sightings["track"].fill_null(-1).to_numpy()
    represents_date = sightings["change"].is_valid().to_numpy()
    date_counts = np.bincount(tracks[represents_date], minlength=len(tracks))
    identified_tracks = tracks[sightings["mmsi"].is_valid().to_numpy()]
    originals = find_original_rows(sightings)
    is_candidate = (tracks >= 0) & (date_counts[tracks] >= MIN_DATES) & ~np.isin(tracks, identified_tracks)
    is_candidate &= (originals == np.arange(len(tracks))) | represents_date
    is_fixed = np.zeros(len(tracks), bool)
    # Tracks are independent, so they are classified in groups, which bounds the memory of the temporary arrays.
    group_count = math.ceil(is_candidate.sum() / _ROWS_PER_GROUP)
    groups = np.unique(tracks, return_inverse=True)[1] % max(group_count, 1)
    for group in np.unique(groups[is_candidate]):
        is_selected = is_candidate & (groups == group)
        is_fixed[is_selected] = _find_fixed_rows(sightings.filter(is_selected).combine_chunks())
    return replace_columns(sightings, persistent=is_fixed[originals])


def list_fixed_objects(sightings: pa.Table) -> pa.Table:
    """Return a row of `COLUMNS` for each fixed object, with the position of its last detection."""
    is_listed = pc.and_(sightings["persistent"], sightings["duplicate_of"].is_null())
    rows = sightings.select(["track", "date", "id", *COLUMNS[:5]]).filter(is_listed)
    aggregations = [(name, "last") for name in ("lon", "lat", "length_m", "near_shore", "first_seen", "date")]
    aggregations += [("date", "count_distinct"), ("id", "last")]
    grouped = rows.group_by("track", use_threads=False).aggregate(aggregations).sort_by("track")
    return grouped.select([f"{name}_{function}" for name, function in aggregations]).rename_columns(COLUMNS)
