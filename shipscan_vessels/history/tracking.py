"""Track each stationary object from date to date, until several consecutive observations miss it."""

import numpy as np
import pyarrow as pa

from shipscan_vessels.duplicates import (
    REGISTRATION_M,
    get_acquired_seconds,
    get_scene_indices,
    is_same_pass,
    to_cartesian,
)
from shipscan_vessels.geometry.pairing import group_across_scenes, match_nearest_pairs, split_rows_by_label
from shipscan_vessels.history.observations import Observations, to_dates, to_day_numbers
from shipscan_vessels.history.sightings import MISS_COLUMNS, find_original_rows
from shipscan_vessels.schema import get_float_columns, replace_columns

ARRIVED, STILL_THERE, FIRST_LOOK = "arrived", "still_there", "first_look"
MAX_GAP_DAYS = 366  # an older observation is not compared with
_MAX_DISTANCE_M = 450.0  # the longest ships swing this far at anchor


class _Tracker:
    """The columns of `sightings` as arrays, in their state before `first_day`."""

    def __init__(self, sightings: pa.Table, observations: Observations, first_day: float) -> None:
        self.observations = observations
        self.lonlat = get_float_columns(sightings, "lon", "lat")
        self.points = to_cartesian(self.lonlat)
        self.length, self.size, self.mmsi = get_float_columns(sightings, "length_m", "size_m", "mmsi").T
        self.under_way = sightings["under_way"].to_numpy()
        self.seconds, self.scene = get_acquired_seconds(sightings), get_scene_indices(sightings)
        self.day = to_day_numbers(sightings["date"])

        is_final = self.day < first_day
        self.track = np.where(is_final, sightings["track"].fill_null(0).to_numpy(), np.arange(len(sightings)))
        self.change = np.where(is_final, sightings["change"].to_numpy(), np.array(None))
        self.last_look = np.where(is_final, to_day_numbers(sightings["last_look"]), np.nan)
        self.spacing = np.where(is_final, get_float_columns(sightings, "spacing_m")[:, 0], np.nan)
        self.misses = np.column_stack([to_day_numbers(sightings[name]) for name in MISS_COLUMNS])
        self.misses[self.misses >= first_day] = np.nan

        newest_first = np.flatnonzero(self.change.astype(bool))[::-1]
        self.track_ends = np.sort(newest_first[np.unique(self.track[newest_first], return_index=True)[1]])

    def is_same_object(self, first: np.ndarray, second: np.ndarray, distances_m: np.ndarray) -> np.ndarray:
        shorter, longer = np.sort([self.length[first], self.length[second]], axis=0)
        # A ship swings at anchor by about its length. An object that was missed since must not have moved.
        swing_m = np.where(np.isnan(self.misses[first, 0]), shorter, 0)
        is_similar = (distances_m <= REGISTRATION_M + swing_m) & (longer <= 1.3 * shorter + 20)
        is_stationary = ~self.under_way[first] & ~self.under_way[second]
        is_identified = ~np.isnan(self.mmsi[first] + self.mmsi[second])
        return np.where(is_identified, self.mmsi[first] == self.mmsi[second], is_similar & is_stationary)

    def _find_first_rows(self, rows: np.ndarray) -> np.ndarray:
        """Return, for each of one day's `rows`, the first row of its object, which may be in several passes."""

        def is_same_object(first: np.ndarray, second: np.ndarray, distances_m: np.ndarray) -> np.ndarray:
            is_other_pass = ~is_same_pass(self.seconds[rows[first]], self.seconds[rows[second]])
            return self.is_same_object(rows[first], rows[second], distances_m) & is_other_pass

        rows_by_scene = split_rows_by_label(self.scene[rows], np.arange(len(rows)))
        return rows[group_across_scenes(self.points[rows], rows_by_scene, _MAX_DISTANCE_M, is_same_object)]

    def extend_tracks(self, day: float, rows: np.ndarray) -> None:
        """Continue the active tracks with the `rows` of `day`, and record the misses of the others."""
        is_recent = day - self.day[self.track_ends] <= MAX_GAP_DAYS
        active = self.track_ends[is_recent & np.isnan(self.misses[self.track_ends, -1])]
        first_rows = self._find_first_rows(rows)
        objects = np.unique(first_rows)
        earlier, later = match_nearest_pairs(self.points, active, objects, _MAX_DISTANCE_M, self.is_same_object).T

        self.change[objects] = FIRST_LOOK
        self.change[later] = np.where(np.isnan(self.misses[earlier, 0]), STILL_THERE, ARRIVED)
        self.last_look[later] = np.fmax(self.day[earlier], np.fmax.reduce(self.misses[earlier], axis=1))
        self.track[later] = self.track[earlier]
        self.track[rows] = self.track[first_rows]
        if len(later):
            from scipy.spatial import KDTree

            self.spacing[later] = KDTree(self.points[objects]).query(self.points[later], 2)[0][:, 1]

        unmatched = np.setdiff1d(active, earlier)
        missed = unmatched[self.observations.is_observable(day, self.lonlat[unmatched], self.size[unmatched])]
        self.misses[missed, np.isnan(self.misses[missed]).argmax(1)] = day
        self.track_ends = np.concatenate([unmatched, objects])

    def mark_arrivals(self, rows: np.ndarray) -> None:
        """Mark each of `rows`, which start tracks, as arrived if its position was observed on an earlier date."""
        rows_by_day = {self.day[group[0]]: group for group in split_rows_by_label(self.day, rows)}
        pending = rows[:0]
        for day in sorted({*self.observations.days, *rows_by_day}, reverse=True):
            pending = pending[self.day[pending] - day <= MAX_GAP_DAYS]
            was_observed = self.observations.is_observable(day, self.lonlat[pending], self.size[pending])
            self.change[pending[was_observed]] = ARRIVED
            self.last_look[pending[was_observed]] = day
            pending = np.concatenate([pending[~was_observed], rows_by_day.get(day, rows[:0])])


def track_sightings(sightings: pa.Table, observations: Observations, first_day: float = -np.inf) -> pa.Table:
    """Fill `first_seen` and the tracking columns of `sightings`, which are in the order of `sort_sightings`.

    The rows before `first_day` must be unchanged since the last call: they are not tracked again.
    """
    tracker, originals = _Tracker(sightings, observations, first_day), find_original_rows(sightings)
    is_located = np.isfinite(tracker.lonlat[:, 0]) & np.isfinite(tracker.day)
    # The two rows of a pass across midnight have different dates, and each date needs its own row.
    is_duplicate = (originals != np.arange(len(originals))) & (tracker.day[originals] == tracker.day)
    new_rows = np.flatnonzero(is_located & ~is_duplicate & (tracker.day >= first_day))
    rows_by_day = {tracker.day[rows[0]]: rows for rows in split_rows_by_label(tracker.day, new_rows)}
    for day in sorted({*rows_by_day, *(day for day in observations.days if day >= first_day)}):
        tracker.extend_tracks(day, rows_by_day.get(day, new_rows[:0]))
    tracker.mark_arrivals(new_rows[tracker.change[new_rows] == FIRST_LOOK])
    tracks = np.where(is_duplicate, tracker.track[originals], tracker.track)
    return replace_columns(
        sightings,
        track=pa.array(tracks, mask=~is_located),
        first_seen=to_dates(np.where(is_located, tracker.day[tracks], np.nan)),
        change=tracker.change,
        last_look=to_dates(tracker.last_look),
        spacing_m=pa.array(tracker.spacing, mask=np.isnan(tracker.spacing)),
        **{name: to_dates(days) for name, days in zip(MISS_COLUMNS, tracker.misses.T, strict=True)},
    )
