"""Distances from the shore, from the OpenStreetMap coastline and the GSHHG lakes.

The build unpacks them into arrays, which are memory-mapped, so that a scene reads only the rings near it.
"""

import math
import site
import sysconfig
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from infra.errors import InputError
from shipscan_scenes.geo import coastline_files
from shipscan_scenes.geo.coastline_files import RingIndex
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE, wrap_longitude

MAX_DISTANCE_M = 1500.0  # distances are clipped to this by default
_MIN_CELL_M = 25.0
_MAX_CELLS = 1024  # along each side of the rasterized land mask
_MAX_DISPLAY_RINGS = 3000
_MAX_UNTRIMMED_VERTICES = 2000
_COARSE_STEP = 0.1  # degrees
_VERTEX_SPACING = 0.005  # degrees; the coastline's vertices mostly lie closer than this
Box = tuple[float, float, float, float]  # west, south, east, north


@cache
def _load_layer(layer: str) -> RingIndex:
    # The data directories of `pip install`, with no option, with --user, and with --target.
    for data_directory in (sysconfig.get_path("data"), site.getuserbase(), Path(__file__).parents[2]):
        directory = Path(data_directory, coastline_files.INSTALLED, layer)
        if directory.exists():
            return RingIndex(*(np.load(directory / f"{name}.npy", mmap_mode="r") for name in RingIndex._fields))
    raise InputError(
        f"The coastline is not installed: {sysconfig.get_path('data')} has no {coastline_files.INSTALLED}. "
        "In shipscan's source directory, run: pip install ."
    )


def load_coastline() -> RingIndex:
    return _load_layer(coastline_files.COASTLINE)


def load_lakes() -> RingIndex:
    """Load the GSHHG lakes, whose shores may be 1 km off."""
    return _load_layer(coastline_files.LAKES)


def _drop_distant_vertices(ring: np.ndarray, west: float, south: float, east: float, north: float) -> np.ndarray:
    """Simplify `ring` where it lies more than 1° outside the box, as a continent has millions of vertices.

    Of consecutive vertices on the same side of the box, only the first and the last are retained.
    """
    if len(ring) <= _MAX_UNTRIMMED_VERTICES:
        return ring
    x, y = ring.T
    outside = x < west - 1, x > east + 1, y < south - 1, y > north + 1
    region_code: Any = sum(flags.view(np.uint8) * np.uint8(1 << bit) for bit, flags in enumerate(outside))
    keep_mask = (
        (region_code == 0) | (region_code != np.roll(region_code, 1)) | (region_code != np.roll(region_code, -1))
    )
    return ring[np.flatnonzero(keep_mask)]


def iter_intersecting_rings(bounds: np.ndarray, box: Box) -> Iterator[tuple[int, np.ndarray]]:
    """Yield each longitude shift (-360, 0 or 360) with the indices of the rings that intersect `box` after it."""
    left, bottom, right, top = bounds
    west, south, east, north = box
    for shift in (-360, 0, 360):
        if west - shift < 180 and east - shift > -180:
            indices = np.flatnonzero((left <= east - shift) & (right >= west - shift))
            yield shift, indices[(bottom[indices] <= north) & (top[indices] >= south)]


@lru_cache(maxsize=64)
def select_nearby_rings(
    load_layer: Callable[[], RingIndex], west: int, south: int, east: int, north: int
) -> tuple[list[np.ndarray], np.ndarray]:
    """Return the rings that intersect a box of whole degrees, and their (n, 4) bounds.

    The box may exceed ±180°. Vertices are clamped to within 2° of it.
    """
    points, starts, bounds = map(np.asarray, load_layer())
    rings = []
    for shift, indices in iter_intersecting_rings(bounds, (west, south, east, north)):
        for index in indices:
            ring = _drop_distant_vertices(
                points[starts[index] : starts[index + 1]], west - shift, south, east - shift, north
            )
            if len(ring) > 2:
                rings.append((ring + (shift, 0.0)).clip((west - 2, south - 2), (east + 2, north + 2)))
    return rings, np.array([[*ring.min(0), *ring.max(0)] for ring in rings]).reshape(-1, 4)


def compute_inland_distance(lonlat: np.ndarray, lakes: bool = True, reach_m: float = MAX_DISTANCE_M) -> np.ndarray:
    """Return the distance in metres from the shore of each of the (..., 2) neighbouring positions `lonlat`.

    It is positive on land, negative at sea, and clipped to ±`reach_m`. With `lakes`, lakes count as sea.
    """
    is_finite = np.isfinite(lonlat[..., 0] + lonlat[..., 1])
    result = np.full(is_finite.shape, -reach_m, np.float32)
    if not is_finite.any():
        return result
    positions = np.asfortranarray(lonlat[is_finite])
    positions[:, 0] = positions[0, 0] + wrap_longitude(positions[:, 0] - positions[0, 0])
    metres_per_degree = METRES_PER_DEGREE * np.array([max(math.cos(math.radians(positions[:, 1].mean())), 0.01), 1])
    min_lonlat = positions.min(0) - reach_m / metres_per_degree
    max_lonlat = positions.max(0) + reach_m / metres_per_degree
    cell_m = max(_MIN_CELL_M, ((max_lonlat - min_lonlat) * metres_per_degree).max() / _MAX_CELLS)
    columns, rows = ((max_lonlat - min_lonlat) * metres_per_degree / cell_m).astype(int) + 1
    land = np.zeros((rows, columns), np.uint8)
    for load_layer, fill in [(load_coastline, 1), (load_lakes, 0)] if lakes else [(load_coastline, 1)]:
        nearby_rings, bounds = select_nearby_rings(
            load_layer, *map(math.floor, min_lonlat), *map(math.ceil, max_lonlat)
        )
        intersects = ((bounds[:, :2] < max_lonlat) & (bounds[:, 2:] > min_lonlat)).all(1)
        rings = [nearby_rings[index] for index in np.flatnonzero(intersects)]
        # `shift=4` makes fillPoly read vertices as fixed-point numbers in sixteenths of a cell.
        outlines = [(((ring - min_lonlat) * metres_per_degree / cell_m - 0.5) * 16).astype(np.int32) for ring in rings]
        if not cv2.fillPoly(land, outlines, fill, shift=4).any():
            return result
    if cv2.countNonZero(land) in (0, land.size):
        result[is_finite] = reach_m if land[0, 0] else -reach_m
        return result
    mask_size = 3 if reach_m <= MAX_DISTANCE_M else 5  # maximum distance error: 4% or 2%
    to_sea, to_land = (cv2.distanceTransform(region_code, cv2.DIST_L2, mask_size) for region_code in (land, 1 - land))
    x, y = ((positions - min_lonlat) * metres_per_degree / cell_m).astype(int).T
    result[is_finite] = np.clip(to_sea[y, x] - to_land[y, x], -reach_m / cell_m, reach_m / cell_m) * cell_m
    return result


def select_display_rings(box: Box, step: float, lakes: bool = False) -> list[np.ndarray]:
    """Return the largest rings that intersect `box`, simplified for a map with a resolution of `step` degrees.

    `box` may exceed ±180°, and a ring is accurate only inside it. The cost is bounded for any `box` if `step` grows in
    proportion. With `lakes`, return lake shores instead of the coastline.
    """
    if step > _COARSE_STEP:  # a map of the world would page in all of the detailed coastline
        layer, stride = _load_layer(coastline_files.COARSE_LAKES if lakes else coastline_files.COARSE_COASTLINE), 1
    elif lakes:
        layer, stride = load_lakes(), 1
    else:
        layer, stride = load_coastline(), int(step / _VERTEX_SPACING)
    points, starts, bounds = map(np.asarray, layer)
    left, bottom, right, top = bounds
    west, south, east, north = box
    rings = []
    for shift, indices in iter_intersecting_rings(bounds, box):
        extent = np.maximum(right[indices] - left[indices], top[indices] - bottom[indices])
        visible = extent > 2 * step
        for index in indices[visible][np.argsort(-extent[visible])[:_MAX_DISPLAY_RINGS]]:
            ring = points[starts[index] : starts[index + 1]]
            ring = ring[:: max(1, min(stride, len(ring) // 16))]
            ring = _drop_distant_vertices(ring, west - shift, south, east - shift, north)
            if len(ring) > 2:
                rings.append(ring + (shift, 0.0))
    return rings
