"""Estimate each vessel's position, velocity and position uncertainty at the acquisition time of a scene.

Offsets and velocities are complex numbers: north is 1 and east is 1j.
"""

import logging
from collections import Counter
from collections.abc import Sequence
from datetime import datetime

import numpy as np
import pandas as pd

from shipscan_scenes.geo.geodesy import wrap_longitude
from shipscan_scenes.geo.georef import GEOD
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.reports import SearchWindow, read_reports
from shipscan_vessels.ais.static_data import STATIC_COLUMNS

log = logging.getLogger("shipscan")
KNOT_M_S = 0.514444
SCENE_MARGIN_DEG = 0.15  # approximately the distance that a fast vessel covers in 15 minutes
_TRACK_KEYS = ["window", "mmsi"]
_MAX_SPEED_M_S = 60 * KNOT_M_S
_MAX_POSITION_ERROR_M = 300.0
# The position uncertainty grows at `speed fraction x speed + drift` per second from the nearest reports.
_INTERPOLATION_SPEED_FRACTION, _INTERPOLATION_DRIFT_M_S = 0.15, 0.2
_EXTRAPOLATION_SPEED_FRACTION, _EXTRAPOLATION_DRIFT_M_S = 0.3, 0.4
_UNKNOWN_SPEED_M_S = 5.0


def build_search_window(outline: np.ndarray, acquired: datetime) -> SearchWindow:
    """Return the bounds of the (n, 2) longitudes and latitudes in `outline`, padded by `SCENE_MARGIN_DEG`."""
    longitudes = outline[0, 0] + wrap_longitude(outline[:, 0] - outline[0, 0])
    south = outline[:, 1].min() - SCENE_MARGIN_DEG
    north = outline[:, 1].max() + SCENE_MARGIN_DEG
    margin_deg = SCENE_MARGIN_DEG / max(np.cos(np.radians(max(abs(south), abs(north)))), 0.05)
    west, east = longitudes.min() - margin_deg, longitudes.max() + margin_deg
    return SearchWindow(acquired.timestamp(), west, south, east, north)


def compute_offsets(origins: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Return the complex offsets in metres from `origins` to `targets`, both (n, 2) longitudes and latitudes."""
    azimuths_deg, _, distances_m = GEOD.inv(*origins.T, *targets.T)
    return np.asarray(distances_m) * np.exp(1j * np.radians(azimuths_deg))


def apply_offsets(origins: np.ndarray, offsets_m: np.ndarray) -> np.ndarray:
    """Return the (n, 2) longitudes and latitudes at the complex `offsets_m` from `origins`."""
    longitudes, latitudes, _ = GEOD.fwd(*origins.T, np.degrees(np.angle(offsets_m)), abs(offsets_m))
    return np.column_stack([longitudes, latitudes])


def _flag_position_outliers(reports: pd.DataFrame) -> np.ndarray:
    """Flag the `reports`, sorted by track and time, that are unreachable from most of their six nearest neighbours.

    The most consistent reports of a track are never flagged, so no vessel is lost.
    """
    track_ids = reports.groupby(_TRACK_KEYS).ngroup().to_numpy()
    positions = reports[["lon", "lat"]].to_numpy()
    times = reports["t"].to_numpy()
    consistency = np.zeros(len(reports))
    for lag in (1, 2, 3):
        distances_m = abs(compute_offsets(positions[:-lag], positions[lag:]))
        is_reachable = distances_m <= _MAX_POSITION_ERROR_M + _MAX_SPEED_M_S * (times[lag:] - times[:-lag])
        votes = (track_ids[:-lag] == track_ids[lag:]) * np.where(is_reachable, 1, -1)
        consistency[:-lag] += votes
        consistency[lag:] += votes
    track_maximum = pd.Series(consistency).groupby(track_ids).transform("max").to_numpy()
    return (consistency < 0) & (consistency < track_maximum)


def _clean_reports(reports: pd.DataFrame, drop_counts: Counter[str]) -> pd.DataFrame:
    """Sort `reports`, drop duplicates and position outliers, and replace out-of-range values with NaN."""
    sort_keys = [*_TRACK_KEYS, "t", "lon", "lat"]
    reports = reports.sort_values(sort_keys)
    is_duplicate = reports.duplicated(sort_keys)
    drop_counts["duplicate"] += int(is_duplicate.sum())
    reports = reports[~is_duplicate]
    is_outlier = _flag_position_outliers(reports)
    drop_counts["impossible jump"] += int(is_outlier.sum())
    reports = reports[~is_outlier]
    # Some providers decode the unsigned 12-bit course as signed.
    courses = reports["cog"].where(reports["cog"] >= 0, reports["cog"] + 409.6)
    return reports.assign(
        sog=reports["sog"].where(reports["sog"].between(0, 102.2)),
        cog=courses.where((courses >= 0) & (courses < 359.95)),
        length=reports["length"].where(reports["length"].between(1, 500)),
    )


def _select_bracketing_reports(reports: pd.DataFrame, tracks: pd.Index) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return, for each of `tracks`, the last report with `dt <= 0` and the first with `dt > 0`; NaN if missing."""
    columns = ["lon", "lat", "dt", "sog", "cog"]
    before = reports[reports["dt"] <= 0].drop_duplicates(_TRACK_KEYS, keep="last").set_index(_TRACK_KEYS)
    after = reports[reports["dt"] > 0].drop_duplicates(_TRACK_KEYS).set_index(_TRACK_KEYS)
    return before.reindex(tracks)[columns], after.reindex(tracks)[columns]


def _compute_reported_velocities(reports: pd.DataFrame) -> np.ndarray:
    speeds_m_s = reports["sog"].to_numpy(float) * KNOT_M_S
    return np.where(speeds_m_s < 0.2, 0, speeds_m_s * np.exp(1j * np.radians(reports["cog"].to_numpy(float))))


def _interpolate_tracks(reports: pd.DataFrame, window_times: np.ndarray) -> pd.DataFrame:
    """Return one row per window and MMSI, at that window's time in `window_times`.

    Between two reports, the path is a cubic Hermite spline. With reports on one side only, it is extrapolated linearly.
    """
    reports = reports.assign(dt=reports["t"] - window_times[reports["window"].to_numpy()])
    vessels = reports.groupby(_TRACK_KEYS)[STATIC_COLUMNS].first()
    before, after = _select_bracketing_reports(reports, vessels.index)
    is_bracketed = (before["dt"].notna() & after["dt"].notna()).to_numpy()
    start = before.where(before["dt"].notna(), after, axis=0)
    end = after.where(after["dt"].notna(), before, axis=0)
    elapsed_s = -start["dt"].to_numpy()
    remaining_s = end["dt"].to_numpy()
    interval_s = np.where(is_bracketed, elapsed_s + remaining_s, 1)
    origins = start[["lon", "lat"]].to_numpy(float)
    chord_m = compute_offsets(origins, end[["lon", "lat"]].to_numpy(float))
    mean_velocity = chord_m / interval_s

    start_velocity = _compute_reported_velocities(start)
    end_velocity = _compute_reported_velocities(end)
    is_velocity_unknown = np.isnan(start_velocity) & ~is_bracketed
    # Reported velocities are the spline's tangents only where they are consistent with the displacement.
    is_consistent = abs((start_velocity + end_velocity) / 2 - mean_velocity) < 0.35 * abs(mean_velocity) + 0.3
    is_linear = is_bracketed & ~is_consistent
    start_velocity = np.where(is_linear, mean_velocity, np.nan_to_num(start_velocity))
    end_velocity = np.where(is_linear, mean_velocity, np.nan_to_num(end_velocity))

    fraction = elapsed_s / interval_s
    tangent_blend = (1 - fraction) * start_velocity - fraction * end_velocity
    spline_offsets_m = fraction * fraction * (3 - 2 * fraction) * chord_m
    spline_offsets_m += interval_s * fraction * (1 - fraction) * tangent_blend
    positions = apply_offsets(origins, np.where(is_bracketed, spline_offsets_m, start_velocity * elapsed_s))
    velocity = np.where(is_bracketed, start_velocity + (end_velocity - start_velocity) * fraction, start_velocity)

    gap_s = np.where(is_bracketed, elapsed_s * remaining_s / interval_s, abs(elapsed_s))
    speed_fraction = np.where(is_bracketed, _INTERPOLATION_SPEED_FRACTION, _EXTRAPOLATION_SPEED_FRACTION)
    drift_m_s = np.where(is_bracketed, _INTERPOLATION_DRIFT_M_S, _EXTRAPOLATION_DRIFT_M_S)
    reported_kn = start["sog"].to_numpy(float)
    max_speed_m_s = np.where(np.isnan(reported_kn), _UNKNOWN_SPEED_M_S, reported_kn * KNOT_M_S + drift_m_s)
    error_growth_m_s = np.where(is_velocity_unknown, max_speed_m_s, speed_fraction * abs(velocity) + drift_m_s)
    time_resolution_s = reports.groupby(_TRACK_KEYS)["time_slack_s"].max().to_numpy()
    return vessels.reset_index().assign(
        lon=positions[:, 0],
        lat=positions[:, 1],
        velocity=velocity,
        speed_kn=np.where(is_velocity_unknown, reported_kn, abs(velocity) / KNOT_M_S),
        uncertainty_m=gap_s * error_growth_m_s + time_resolution_s * abs(velocity),
    )


def interpolate_vessels(
    reports: pd.DataFrame, drop_counts: Counter[str], windows: Sequence[SearchWindow]
) -> list[pd.DataFrame]:
    """Return one table per item of `windows`, with one row per vessel. Invalid `reports` are added to `drop_counts`.

    The columns are mmsi, lon, lat, velocity (complex, m/s), speed_kn, uncertainty_m, length, type, name and imo.
    """
    window_times = np.array([window.timestamp for window in windows])
    vessels = _interpolate_tracks(_clean_reports(reports, drop_counts), window_times)
    rows_by_window = vessels.groupby("window").indices
    return [vessels.iloc[rows_by_window.get(index, [])].reset_index(drop=True) for index in range(len(windows))]


def log_drop_counts(drop_counts: Counter[str]) -> None:
    if nonzero_counts := +drop_counts:
        summary = ", ".join(f"{count:,} {reason}" for reason, count in nonzero_counts.most_common())
        log.info("AIS rows dropped: %s.", summary)


def read_vessels(
    windows: Sequence[SearchWindow], options: AisOptions, unreadable: dict[str, str] | None = None
) -> list[pd.DataFrame]:
    """Call `read_reports` with these arguments, and return the result of `interpolate_vessels`."""
    reports, drop_counts = read_reports(windows, options, unreadable)
    vessels = interpolate_vessels(reports, drop_counts, windows)
    log_drop_counts(drop_counts)
    return vessels
