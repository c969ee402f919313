"""Traffic density: detections per km² per clear observation, on an equal-area grid."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyproj

from infra.errors import InputError
from shipscan_scenes.masking import cells, masks
from shipscan_vessels.schema import get_float_columns
from shipscan_vessels.summary import SceneSummary

MAX_CELL_COUNT = 4_000_000
_KNOT_COUNT = 17  # along each side of an area; positions between the knots are interpolated
_MIN_SAMPLES_PER_CELL_SIDE = 4
_MIN_SAMPLES_PER_SCENE_SIDE = 512
_CORNER_OFFSETS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_MAX_PENDING_SCENES = 256
_MAX_CACHED_SCENES, _MAX_CACHED_CELL_COUNT = 256, 4000


class DensityGrid(NamedTuple):
    """The observed cells of a grid. The south-west corner of cell (i, j) is at (i, j) x `cell_size_m`."""

    projection: pyproj.Proj  # Lambert azimuthal equal-area, in metres
    cell_size_m: float
    indices: np.ndarray  # (n, 2)
    detection_counts: np.ndarray
    observed_km2: np.ndarray  # the clear area in the cell, summed over the scenes

    @property
    def densities(self) -> np.ndarray:
        """Detections per km² per clear observation."""
        return self.detection_counts / self.observed_km2

    def compute_corners(self) -> np.ndarray:
        """Return the (n, 4, 2) longitudes and latitudes of the corners of the cells, counter-clockwise."""
        corners_m = (self.indices[:, None] + _CORNER_OFFSETS) * self.cell_size_m
        return np.stack(self.projection(corners_m[..., 0], corners_m[..., 1], inverse=True), -1)


def _create_projection(lon: float, lat: float) -> pyproj.Proj:
    """The origin is rounded to whole degrees, so that the grids of one area share their cells."""
    return pyproj.Proj(proj="laea", lon_0=round(lon), lat_0=round(lat), datum="WGS84")


def _check_grid_size(extent_m: np.ndarray, cell_size_m: float) -> None:
    if np.prod(np.ceil(extent_m / cell_size_m)) > MAX_CELL_COUNT:
        width_km, height_km = extent_m / 1000
        raise InputError(
            f"The observed area spans at least {width_km:,.0f} by {height_km:,.0f} km, which is more than the limit "
            f"of {MAX_CELL_COUNT:,} cells of {cell_size_m:g} m. Increase --cell-size."
        )


def _compute_interpolation_weights(positions: np.ndarray, knots: np.ndarray) -> np.ndarray:
    """Return the (len(positions), len(knots)) matrix that interpolates linearly between equally spaced `knots`."""
    return np.clip(1 - abs(positions[:, None] - knots) / (knots[1] - knots[0]), 0, 1).astype(np.float32)


class _ClearArea:
    """The clear part of one scene, with its bounds in the coordinates of `projection`."""

    def __init__(self, scene: SceneSummary, projection: pyproj.Proj) -> None:
        georef = scene.georef
        assert georef
        self._scene, self._georef, self._projection = scene, georef, projection
        self._is_clear = scene.decode_states() == masks.CLEAR
        self._mask_cell_px = cells.CELL_SIZE / np.array(scene.zoom)
        left, top, column_count, row_count = cv2.boundingRect(self._is_clear.view(np.uint8))
        x, y = (np.linspace((left, top), (left + column_count, top + row_count), _KNOT_COUNT) * self._mask_cell_px).T
        lonlat = georef.to_lonlat(np.stack(np.meshgrid(x, y), -1).reshape(-1, 2))
        knots_m = np.column_stack(projection(*lonlat.T))
        self.min_m, self.max_m = knots_m.min(0), knots_m.max(0)

    def _sample_mask(self, east_m: np.ndarray, north_m: np.ndarray) -> np.ndarray:
        """Return which points of the (len(north_m), len(east_m)) lattice are clear."""
        east_knots = np.linspace(east_m[0] - 1, east_m[-1] + 1, _KNOT_COUNT)
        north_knots = np.linspace(north_m[0] - 1, north_m[-1] + 1, _KNOT_COUNT)
        lonlat = np.stack(self._projection(*np.meshgrid(east_knots, north_knots), inverse=True), -1)
        knot_pixels = self._georef.to_pixels(lonlat).astype(np.float32)
        row_weights = _compute_interpolation_weights(north_m, north_knots)
        column_weights = _compute_interpolation_weights(east_m, east_knots)
        x, y = (row_weights @ knot_pixels[..., axis] @ column_weights.T for axis in (0, 1))
        is_clear = (x >= 0) & (x < self._scene.width) & (y >= 0) & (y < self._scene.height)
        pixels = np.column_stack([x[is_clear], y[is_clear]])
        is_clear[is_clear.copy()] = cells.sample_cells(self._is_clear, pixels * self._scene.zoom)
        return is_clear

    def measure_cells(self, cell_size_m: float) -> tuple[np.ndarray, np.ndarray, float]:
        """Return the (n, 2) indices of the grid cells with clear samples, their clear km², and the km² of a sample."""
        mask_cell_m = min(self._mask_cell_px * self._georef.measure_pixel_size(0, 0))
        scene_spacing_m = max(self.max_m - self.min_m) / _MIN_SAMPLES_PER_SCENE_SIDE
        max_spacing_m = max(min(cell_size_m / _MIN_SAMPLES_PER_CELL_SIDE, scene_spacing_m), mask_cell_m / 4)
        samples_per_side = math.ceil(cell_size_m / max_spacing_m)
        spacing_m = cell_size_m / samples_per_side
        columns, rows = map(np.arange, (self.min_m // spacing_m).astype(int), (self.max_m // spacing_m).astype(int) + 1)
        is_clear = self._sample_mask((columns + 0.5) * spacing_m, (rows + 0.5) * spacing_m)

        cell_columns, column_starts = np.unique(columns // samples_per_side, return_index=True)
        cell_rows, row_starts = np.unique(rows // samples_per_side, return_index=True)
        counts = np.add.reduceat(np.add.reduceat(is_clear, row_starts, 0, np.int32), column_starts, 1)
        row_indices, column_indices = np.nonzero(counts)
        indices = np.column_stack([cell_columns[column_indices], cell_rows[row_indices]])
        sample_km2 = spacing_m**2 / 1e6
        return indices, counts[row_indices, column_indices] * sample_km2, sample_km2


def _sum_by_cell(parts: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    """Merge pairs of (n, 2) cell indices and (n, 2) values into one pair, adding the values of equal indices."""
    indices, values = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    keys, inverse = np.unique(indices[:, 0] + 1j * indices[:, 1], return_inverse=True)
    sums = np.column_stack([np.bincount(inverse, column, len(keys)) for column in values.T])
    return np.column_stack([keys.real, keys.imag]).astype(int), sums


def compute_density(
    detections: pa.Table, scenes: Iterable[SceneSummary], cell_size_m: float, is_raster: bool = False
) -> DensityGrid:
    """Return the density of `detections`, without fixed objects, in the cells that `scenes` observed.

    Each of `scenes`, which need their masks, is one observation. Where two overlap, both their areas and both their
    rows count, so `duplicate_of` is ignored. Raises `InputError` if the bounds of one scene's clear area exceed
    `MAX_CELL_COUNT` cells, or with `is_raster` the bounds of all of them.
    """
    vessels = detections.filter(pc.and_not(detections["lon"].is_valid(), detections["persistent"].fill_null(False)))
    positions = get_float_columns(vessels, "lon", "lat")
    rows_by_scene: dict[str, list[int]] = {}
    for row_index, name in enumerate(vessels["scene"].to_pylist()):
        rows_by_scene.setdefault(name, []).append(row_index)

    projection = None
    # By footprint and mask, which the dates of a watched area repeat: the bounds, and the values of `measure_cells`.
    measurements: dict[object, tuple[np.ndarray, np.ndarray, np.ndarray, float]] = {}
    bounds_m = np.zeros((0, 2))
    parts = [(np.zeros((0, 2), int), np.zeros((0, 2)))]  # cell indices, and each cell's detection count and km²
    for scene in scenes:
        if scene.lattice is None or not scene.is_observed:
            continue
        projection = projection or _create_projection(*scene.lattice[len(scene.lattice) // 2, 2:])
        key = scene.lattice.tobytes(), scene.states, scene.zoom
        if not (measurement := measurements.get(key)):
            area = _ClearArea(scene, projection)
            _check_grid_size(area.max_m - area.min_m, cell_size_m)
            measurement = np.vstack([area.min_m, area.max_m]), *area.measure_cells(cell_size_m)
            if len(measurements) < _MAX_CACHED_SCENES and len(measurement[1]) <= _MAX_CACHED_CELL_COUNT:
                measurements[key] = measurement
        corners_m, indices, areas_km2, sample_km2 = measurement
        if is_raster:
            corners_m = np.vstack([corners_m, bounds_m])
            bounds_m = np.array([corners_m.min(0), corners_m.max(0)])
            _check_grid_size(bounds_m[1] - bounds_m[0], cell_size_m)

        positions_m = np.column_stack(projection(*positions[rows_by_scene.get(scene.scene, [])].T))
        detection_indices = (positions_m // cell_size_m).astype(int)
        indices, values = _sum_by_cell(
            [
                (indices, np.outer(areas_km2, (0, 1))),
                (detection_indices, np.tile((1.0, 0.0), (len(detection_indices), 1))),
            ]
        )
        values[:, 1] = values[:, 1].clip(min=sample_km2)  # a detection may lie in a clear strip between the samples
        parts.append((indices, values))
        if sum(len(part[0]) for part in parts[1:]) > MAX_CELL_COUNT or len(parts) > _MAX_PENDING_SCENES:
            parts = [_sum_by_cell(parts)]
    indices, values = _sum_by_cell(parts)
    return DensityGrid(projection or _create_projection(0, 0), cell_size_m, indices, *values.T)
