"""The geodesic distance from a position to the nearest shore, at any range."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pyproj
import shapely

from shipscan_scenes.geo import coastline
from shipscan_scenes.geo.coastline_files import RingIndex
from shipscan_scenes.geo.georef import GEOD

_SEARCH_RADII_M = 8000.0 * 2 ** np.arange(10)  # no position at sea is more than 2,700 km from land
_MIN_EARTH_RADIUS_M = 6_335_000  # of curvature, so that a search box is never too small
_RUN_LENGTH = 1024  # segments; a longer ring is indexed in runs of this length


def _is_inside_rings(load_layer: Callable[[], RingIndex], lonlat: np.ndarray) -> np.ndarray:
    """Return which of (n, 2) `lonlat`, all in one cell of 1°, lie in an odd number of the layer's rings."""
    west, south = map(math.floor, lonlat[0])
    rings, bounds = coastline.select_nearby_rings(load_layer, west, south, west + 1, south + 1)
    is_inside = np.zeros(len(lonlat), bool)
    for index in np.flatnonzero(((bounds[:, :2] <= lonlat.max(0)) & (bounds[:, 2:] >= lonlat.min(0))).all(1)):
        is_inside ^= shapely.contains_xy(shapely.polygons(rings[index]), *lonlat.T)
    return is_inside


def _compute_search_box(lonlat: np.ndarray, radius_m: float) -> coastline.Box:
    """Return a box that contains every position within `radius_m` of any of (n, 2) `lonlat`."""
    angle = radius_m / _MIN_EARTH_RADIUS_M
    sine_ratio = math.sin(angle) / math.cos(math.radians(abs(lonlat[:, 1]).max()))
    margins = np.degrees([math.asin(sine_ratio) if sine_ratio < 1 else math.pi, angle])
    (west, south), (east, north) = lonlat.min(0) - margins, lonlat.max(0) + margins
    return west, south, east, north


@lru_cache(maxsize=1024)
def _compute_run_bounds(load_layer: Callable[[], RingIndex], ring_index: int) -> np.ndarray:
    """Return the (4, n) west, south, east and north of each run of `_RUN_LENGTH` segments of one ring."""
    points, starts, _ = map(np.asarray, load_layer())
    ring = points[starts[ring_index] : starts[ring_index + 1]]
    run_starts = np.arange(0, len(ring) - 1, _RUN_LENGTH)
    run_ends = np.minimum(run_starts + _RUN_LENGTH, len(ring) - 1)
    return np.array(
        [
            extremum(extremum.reduceat(ring[:, axis], run_starts), ring[run_ends, axis])
            for extremum in (np.minimum, np.maximum)
            for axis in (0, 1)
        ]
    )


def _list_nearby_segments(
    load_layer: Callable[[], RingIndex], ring_indices: np.ndarray, box: coastline.Box
) -> np.ndarray:
    """Return the first vertex of each segment of the rings, except in the runs of long rings that miss `box`."""
    ring_starts = np.asarray(load_layer().starts)
    west, south, east, north = box
    is_long = ring_starts[ring_indices + 1] - ring_starts[ring_indices] > _RUN_LENGTH
    starts, ends = [ring_starts[ring_indices[~is_long]]], [ring_starts[ring_indices[~is_long] + 1] - 1]
    for index in ring_indices[is_long].tolist():
        left, bottom, right, top = _compute_run_bounds(load_layer, index)
        runs = np.flatnonzero((left <= east) & (right >= west) & (bottom <= north) & (top >= south))
        starts.append(ring_starts[index] + runs * _RUN_LENGTH)
        ends.append(np.minimum(starts[-1] + _RUN_LENGTH, ring_starts[index + 1] - 1))
    counts = np.concatenate(ends) - np.concatenate(starts)
    return np.arange(counts.sum()) + np.repeat(np.concatenate(starts) - (counts.cumsum() - counts), counts)


def _select_segments(load_layer: Callable[[], RingIndex], box: coastline.Box) -> np.ndarray:
    """Return the (n, 2, 2) segments of the layer whose bounds intersect `box`."""
    points, _, bounds = map(np.asarray, load_layer())
    west, south, east, north = box
    segments = [np.zeros((0, 2, 2))]
    for shift, ring_indices in coastline.iter_intersecting_rings(bounds, box):
        indices = _list_nearby_segments(load_layer, ring_indices, (west - shift, south, east - shift, north))
        for axis, low, high in ((1, south, north), (0, west - shift, east - shift)):
            first, second = points[indices, axis], points[indices + 1, axis]
            indices = indices[(np.maximum(first, second) >= low) & (np.minimum(first, second) <= high)]
        segments.append(np.stack([points[indices], points[indices + 1]], 1))
    return np.concatenate(segments)


def _measure_to_segments(lonlat: np.ndarray, segments: np.ndarray) -> np.ndarray:
    """Return the metres from each of the neighbouring (n, 2) `lonlat` to the nearest of `segments`."""
    lon, lat = lonlat.mean(0)
    projection = pyproj.Proj(proj="stere", lon_0=lon, lat_0=lat, ellps="WGS84")
    lines = shapely.linestrings(np.stack(projection(segments[..., 0], segments[..., 1]), -1))
    points = shapely.points(*projection(*lonlat.T))
    connections = shapely.shortest_line(lines[shapely.STRtree(lines).nearest(points)], points)
    nearest_x, nearest_y = shapely.get_coordinates(connections)[::2].T
    nearest_lonlat = projection(nearest_x, nearest_y, inverse=True)
    return np.asarray(GEOD.inv(*lonlat.T, *nearest_lonlat)[2])


def _measure_to_layer(load_layer: Callable[[], RingIndex], lonlat: np.ndarray) -> np.ndarray:
    distances_m = np.full(len(lonlat), np.inf)
    is_pending = np.ones(len(lonlat), bool)
    for radius_m in _SEARCH_RADII_M:
        if not is_pending.any():
            break
        segments = _select_segments(load_layer, _compute_search_box(lonlat[is_pending], radius_m))
        if len(segments):
            distances_m[is_pending] = _measure_to_segments(lonlat[is_pending], segments)
        is_pending &= distances_m > radius_m
    return distances_m


def _measure_cell(lonlat: np.ndarray) -> np.ndarray:
    distances_m = np.zeros(len(lonlat))
    is_at_sea = ~_is_inside_rings(coastline.load_coastline, lonlat)
    distances_m[is_at_sea] = _measure_to_layer(coastline.load_coastline, lonlat[is_at_sea])
    if not is_at_sea.all():
        is_on_lake = ~is_at_sea & _is_inside_rings(coastline.load_lakes, lonlat)
        distances_m[is_on_lake] = _measure_to_layer(coastline.load_lakes, lonlat[is_on_lake])
    return distances_m


def compute_shore_distance(lonlat: np.ndarray) -> np.ndarray:
    """Return the metres from each of (n, 2) `lonlat` to the coastline or, on a lake, to the lake's shore.

    The result is 0 where the map has land, which includes most rivers and docks, and NaN for a NaN position.
    """
    distances_m = np.full(len(lonlat), np.nan)
    cell_keys = np.floor(lonlat[:, 0]) * 1000 + np.floor(lonlat[:, 1])
    for cell_key in np.unique(cell_keys[np.isfinite(cell_keys)]):
        is_in_cell = cell_keys == cell_key
        distances_m[is_in_cell] = _measure_cell(lonlat[is_in_cell])
    return distances_m
