"""Masks that depend only on a window's ground position, and are computed before any pixel is read."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from infra.errors import InputError
from shipscan_scenes.geo import coastline
from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE, wrap_longitude
from shipscan_scenes.io.sampling import Bounds
from shipscan_scenes.masking.cells import CELL_SIZE, get_grid_shape
from shipscan_scenes.preprocessing import View

if TYPE_CHECKING:
    from shapely import Geometry

_KNOTS_PER_SIDE = 9


class MapMasks(NamedTuple):
    """One value for each mask cell of a window."""

    is_outside_aoi: np.ndarray
    inland_distance_m: np.ndarray  # negative at sea


def _compute_interpolation_weights(cell_count: int, knots: np.ndarray) -> np.ndarray:
    """Return the (cell_count, len(knots)) matrix that interpolates linearly between equally spaced `knots`."""
    distances = abs(np.linspace(0, 1, cell_count)[:, None] - knots)
    return np.clip(1 - distances * (len(knots) - 1), 0, 1)


def _compute_cell_positions(view: View, window: Bounds) -> np.ndarray:
    """Return the (rows, columns, 2) longitudes and latitudes of the cell centres, interpolated between exact knots."""
    assert view.scene.georef
    row_count, column_count = get_grid_shape(window)
    knots = np.linspace(0, 1, _KNOTS_PER_SIDE)
    knot_x = window[0] + (knots * (column_count - 1) + 0.5) * CELL_SIZE
    knot_y = window[1] + (knots * (row_count - 1) + 0.5) * CELL_SIZE
    knot_positions = view.scene.georef.to_lonlat(np.stack(np.meshgrid(knot_x, knot_y), -1) / view.scale_factor)
    if not np.isfinite(knot_positions).all():
        return np.full((row_count, column_count, 2), np.nan)
    # Make the longitudes continuous across the antimeridian.
    first_longitude = knot_positions[0, 0, 0]
    knot_positions[..., 0] = first_longitude + wrap_longitude(knot_positions[..., 0] - first_longitude)
    row_weights = _compute_interpolation_weights(row_count, knots)
    column_weights = _compute_interpolation_weights(column_count, knots)
    return np.stack([row_weights @ knot_positions[..., axis] @ column_weights.T for axis in (0, 1)], -1)


def compute_map_masks(view: View, window: Bounds, aoi: "Geometry | None", with_land: bool, cell_m: float) -> MapMasks:
    """Locate the cells of `window`, which are `cell_m` metres wide, relative to `aoi` and the coastline.

    Without `with_land`, or without georeferencing, every cell counts as open sea.
    """
    is_outside_aoi = np.zeros(get_grid_shape(window), bool)
    inland_distance_m = np.full(get_grid_shape(window), -coastline.MAX_DISTANCE_M, np.float32)
    if not view.scene.georef:
        if aoi is not None:
            raise InputError(f"{view.scene.id} has no georeferencing, so --aoi cannot be applied to it. Omit --aoi.")
        return MapMasks(is_outside_aoi, inland_distance_m)
    positions = _compute_cell_positions(view, window)
    if aoi is not None:
        from shipscan_scenes.geo.areas import contains

        latitude = np.nan_to_num(positions[0, 0, 1])
        cell_degrees = cell_m / METRES_PER_DEGREE / max(np.cos(np.radians(latitude)), 0.01)
        is_outside_aoi = ~contains(aoi, positions, cell_degrees)
    if with_land and not is_outside_aoi.all():
        inland_distance_m = coastline.compute_inland_distance(positions)
    return MapMasks(is_outside_aoi, inland_distance_m)


def count_windows_in_aoi(view: View, windows: Sequence[Bounds], aoi: "Geometry") -> int:
    """Count the `windows` that intersect `aoi`. Without georeferencing, all of them count."""
    if not view.scene.georef:
        return len(windows)
    import shapely

    from shipscan_scenes.geo.areas import encode_polygons_wkb

    corners = np.array(windows)[:, [(0, 1), (2, 1), (2, 3), (0, 3)]] / view.scale_factor
    footprints = shapely.from_wkb(encode_polygons_wkb(view.scene.georef.to_lonlat(corners)))
    shapely.prepare(aoi)
    return int(shapely.intersects(aoi, footprints).sum())
