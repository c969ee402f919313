"""Assign detections to AIS vessels, one to one."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.spatial import KDTree

from shipscan_vessels.ais.tracks import apply_offsets, compute_offsets
from shipscan_vessels.duplicates import to_cartesian

_BASE_RADIUS_M = 100.0  # covers the geolocation error, the GPS error and the antenna's offset on board
_DEFAULT_LENGTH_M = 50
# SAR displaces a moving ship along the orbit by slant range / orbital speed x sin(incidence) per m/s of radial
# velocity. This is Sentinel-1's mid-swath value; the swath edges differ by 25%.
_AZIMUTH_SHIFT_S = 72.0
_AZIMUTH_SHIFT_RELATIVE_ERROR = 0.35
_UNMATCHED_COST = 30.0


class ImagingGeometry(NamedTuple):
    """The properties of an acquisition that affect where a moving vessel appears."""

    time_uncertainty_s: float = 0
    is_radar: bool = False
    heading_deg: float | None = None  # the ground track of a right-looking radar, if known


def predict_image_positions(vessels: pd.DataFrame, imaging: ImagingGeometry) -> tuple[np.ndarray, np.ndarray]:
    """Return the (n, 2) longitudes and latitudes at which `vessels` should appear, and their search radii in metres."""
    positions = vessels[["lon", "lat"]].to_numpy(float)
    velocities = vessels["velocity"].to_numpy(complex)
    half_lengths_m = vessels["length"].fillna(_DEFAULT_LENGTH_M).to_numpy(float) / 2
    radii_m = _BASE_RADIUS_M + half_lengths_m + vessels["uncertainty_m"].to_numpy(float)
    radii_m = radii_m + abs(velocities) * imaging.time_uncertainty_s
    if imaging.heading_deg is not None:
        track_direction = np.exp(1j * np.radians(imaging.heading_deg))
        shifts_m = -_AZIMUTH_SHIFT_S * (velocities / track_direction).imag
        radii_m = radii_m + _AZIMUTH_SHIFT_RELATIVE_ERROR * abs(shifts_m)
        return apply_offsets(positions, shifts_m * track_direction), radii_m
    if imaging.is_radar:
        radii_m = radii_m + (1 + _AZIMUTH_SHIFT_RELATIVE_ERROR) * _AZIMUTH_SHIFT_S * abs(velocities)
    return positions, radii_m


def _compute_costs(
    detections: np.ndarray, vessels: pd.DataFrame, positions: np.ndarray, radii_m: np.ndarray
) -> np.ndarray:
    """Return the negative log-likelihood of each candidate pair. All arguments have one row per pair."""
    distances_m = abs(compute_offsets(positions, detections[:, :2]))
    lengths_m, axes_deg = detections[:, 2], detections[:, 3]
    velocities = vessels["velocity"].to_numpy(complex)
    # The second term favours the vessel whose position is less uncertain.
    position_costs = 4.5 * (distances_m / radii_m) ** 2 + 2 * np.log(radii_m / _BASE_RADIUS_M)
    log_length_ratios = np.log((lengths_m + 20) / (vessels["length"].to_numpy(float) + 20))
    length_costs = np.nan_to_num(np.minimum((log_length_ratios / 0.35) ** 2 / 2, 5), nan=0.5)
    has_reliable_axis = (abs(velocities) > 1.5) & (lengths_m > 40)
    axis_costs = np.where(has_reliable_axis, 3 * np.sin(np.radians(axes_deg) - np.angle(velocities)) ** 2, 0.3)
    return position_costs + length_costs + axis_costs


def match_detections(detections: np.ndarray, vessels: pd.DataFrame, imaging: ImagingGeometry) -> np.ndarray:
    """Return the row index in `vessels` of each detection's match, or -1.

    `detections` has shape (n, 4): longitude, latitude, length in metres and axis in degrees.
    """
    detection_count, vessel_count = len(detections), len(vessels)
    if not detection_count or not vessel_count:
        return np.full(detection_count, -1)
    positions, radii_m = predict_image_positions(vessels, imaging)
    neighbours = KDTree(to_cartesian(detections[:, :2])).query_ball_point(to_cartesian(positions), radii_m)
    vessel_indices = np.repeat(np.arange(vessel_count), [len(indices) for indices in neighbours])
    detection_indices = np.concatenate(neighbours).astype(int)
    costs = _compute_costs(
        detections[detection_indices], vessels.iloc[vessel_indices], positions[vessel_indices], radii_m[vessel_indices]
    )
    # Each detection gets a dummy column, which stands for "unmatched". Adding 1 keeps every edge weight non-zero.
    dummy_indices = np.arange(detection_count)
    rows = np.append(detection_indices, dummy_indices)
    columns = np.append(vessel_indices, vessel_count + dummy_indices)
    weights = np.append(costs + 1, np.full(detection_count, _UNMATCHED_COST))
    _, assigned_columns = min_weight_full_bipartite_matching(coo_array((weights, (rows, columns))).tocsr())
    return np.where(assigned_columns < vessel_count, assigned_columns, -1)
