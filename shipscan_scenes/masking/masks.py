"""Masks the cells that are not scanned: nodata, cloud, land, and everything outside the area of interest."""

import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from rasterio.enums import Resampling

from shipscan_scenes.geo import coastline
from shipscan_scenes.io.reader import Bounds, SceneReader, Shape
from shipscan_scenes.masking import cells, pixel_masks
from shipscan_scenes.masking.cells import CELL_SIZE, SAMPLES_PER_CELL, get_grid_shape
from shipscan_scenes.masking.map_masks import compute_map_masks
from shipscan_scenes.preprocessing import Pixels, View
from shipscan_scenes.radiometry import haze
from shipscan_scenes.scene import Band

STATES = ("scanned", "no_data", "cloud", "land", "outside_aoi")
CLEAR, NO_DATA, CLOUD, LAND, OUTSIDE = range(len(STATES))
# Only cells this far inland are masked: the coastline misses new quays and whole estuaries. The margin is smaller
# with near infrared, which detects their water best.
INLAND_M = 150.0
INLAND_WITHOUT_NIR_M = 250.0
# The unmasked margin around inland water: a berthed ship is as bright as the quay.
_BANK_M = 200.0
_BANK_WITHOUT_NIR_M = 140.0
_HULL_CELLS = 3  # a ship leaves a hole in the water mask of up to twice this width
_MIN_CLOUD_WIDTH_M = 200.0  # providers flag bright ships as cloud
_OFFSHORE_M = 100.0  # closer to shore, a wide white region may be a marina instead of cloud
_OPAQUE_REFLECTANCE_GREY = 240  # a reflectance of 0.44
ASSUMED_PIXEL_M = 3.0  # if undeclared: the finest that models accept, so that lengths are underestimated
_CONTEXT_CELLS = 16  # margin read around the area of interest: the background for a ship on its edge


@dataclass(frozen=True)
class MaskOptions:
    land: bool = True
    cloud: bool = True
    aoi: Any = None  # shapely geometries in degrees
    exclude: Any = None


class MaskedWindow(NamedTuple):
    """A window of a view, with the mask state and the distance from shore of each cell."""

    states: np.ndarray
    pixels: Pixels | None  # None if every cell is masked
    inland_m: np.ndarray  # negative at sea, and zero on inland water detected from the pixels


def _get_sample_shape(window: Bounds) -> Shape:
    x0, y0, x1, y1 = window
    step = CELL_SIZE / SAMPLES_PER_CELL
    return math.ceil((y1 - y0) / step), math.ceil((x1 - x0) / step)


def _read_samples(reader: SceneReader, view: View, band: Band, window: Bounds) -> np.ndarray:
    return reader.read([band], view.to_source_bounds(window), _get_sample_shape(window), Resampling.nearest)[0]


def _read_cloud_mask(reader: SceneReader, view: View, window: Bounds, cell_m: float) -> np.ndarray:
    """Return the cells of `window` that the product's masks or outlines flag as cloud, without small regions."""
    cloudy = np.zeros(get_grid_shape(window), np.uint8)
    for mask_band in view.scene.cloud_masks:
        flagged = np.isin(_read_samples(reader, view, Band(mask_band.url, mask_band.band), window), mask_band.values)
        cloudy |= cells.reduce_all(flagged, SAMPLES_PER_CELL)
    for ring in view.scene.cloud_outlines:
        ring_in_cells = (ring * view.scale_factor - window[:2]) / CELL_SIZE - 0.5
        cv2.fillPoly(cloudy, [ring_in_cells.round().astype(np.int32)], 1)
    radius = max(_MIN_CLOUD_WIDTH_M / cell_m - 1, 0) / 2
    return cells.open_mask(cloudy > 0, radius)


def _detect_infrared_water(reader: SceneReader, view: View, window: Bounds) -> np.ndarray:
    bands = view.scene.bands["green"], view.scene.bands["nir"]
    green, nir = (_read_samples(reader, view, band, window) * band.scale + band.offset for band in bands)
    is_water = nir < green
    # Erosion requires a width of three samples, which a building's shadow seldom has.
    eroded = ~cells.dilate_mask(~is_water, 1)
    return cells.reduce_any(eroded, SAMPLES_PER_CELL)


def _detect_visible_water(samples: np.ndarray, pixels: Pixels, at_sea: np.ndarray) -> np.ndarray:
    if samples.ndim == 3:
        water = pixel_masks.detect_optical_water(samples)
    else:
        water = pixel_masks.detect_radar_water(samples, pixels.backscatter, at_sea)
    # Nodata counts towards the width of water: a river clipped to its banks would otherwise be removed as too narrow.
    near_nodata = np.zeros_like(water)
    if pixels.nodata_mask is not None:
        near_nodata = cells.dilate_mask(cells.reduce_any(pixels.nodata_mask), 1)
    return cells.open_mask(water | near_nodata, 1) & water & ~near_nodata


def _get_opaque_grey(view: View) -> float:
    """Return the grey level from which a smooth region of `view` is cloud instead of haze."""
    if view.haze.is_overcast:
        return pixel_masks.CLOUD_GREY
    return 255 * haze.DISPLAY_LIMITS.opaque if view.scene.units == "display" else _OPAQUE_REFLECTANCE_GREY


def _sample_clipped_sea(view: View, window: Bounds) -> np.ndarray:
    """Return the cells of `window` whose centres lie in `view.clipped_sea`."""
    shape = get_grid_shape(window)
    if view.clipped_sea is None:
        return np.zeros(shape, bool)
    indices = []
    for axis, count in enumerate(view.clipped_sea.shape):
        centres = window[1 - axis] + (np.arange(shape[axis]) + 0.5) * CELL_SIZE
        indices.append((centres / view.size[1 - axis] * count).astype(int).clip(0, count - 1))
    return view.clipped_sea[np.ix_(*indices)]


def _get_context_bounds(view: View, window: Bounds, inside: np.ndarray) -> Bounds:
    """Return the scene bounds of the cells that `inside` marks, with a margin of `_CONTEXT_CELLS`."""
    x, y, columns, rows = cv2.boundingRect(inside.view(np.uint8))
    margins = np.array([-1, -1, 1, 1]) * _CONTEXT_CELLS
    x0, y0, x1, y1 = (np.array([x, y, x + columns, y + rows]) + margins) * CELL_SIZE + window[:2] * 2
    return view.to_source_bounds((x0, y0, x1, y1))


class _WindowMasker:
    """Masks one window in three steps: `__init__`, `apply_band_masks`, `read`. Each prefetches the next one's input."""

    def __init__(self, reader: SceneReader, view: View, bounds: Bounds, options: MaskOptions) -> None:
        """Mask the cells outside the area of interest, and look up each cell's distance from shore."""
        self.view = view
        self.bounds = bounds
        self.options = options
        self.cell_m = CELL_SIZE * (view.pixel_metres or ASSUMED_PIXEL_M)
        self.outside, self.inland = compute_map_masks(view, bounds, options.aoi, options.land, self.cell_m)
        self.reader = reader
        if self.outside.any():
            self.reader = reader.limit_to(_get_context_bounds(view, bounds, ~self.outside))
        self.states = np.where(self.outside, OUTSIDE, CLEAR).astype(np.uint8)
        self.water = np.zeros_like(self.outside)
        self.has_land = (self.inland > 0).any()
        self.has_nir = {"green", "nir"} <= set(view.scene.bands)
        bands = []
        if options.cloud and self._has_clear_cells():
            bands += [Band(mask_band.url, mask_band.band) for mask_band in view.scene.cloud_masks]
        if self.has_land and self.has_nir:
            bands += [view.scene.bands["green"], view.scene.bands["nir"]]
        self.reader.prefetch(bands, view.to_source_bounds(bounds), _get_sample_shape(bounds))

    def _has_clear_cells(self) -> bool:
        return bool((self.states == CLEAR).any())

    def _mark(self, state: int, mask: np.ndarray) -> None:
        """Set the clear cells in `mask` to `state`."""
        self.states[(self.states == CLEAR) & mask] = state

    def _mark_land(self, margin_m: float, bank_m: float) -> None:
        """Mark as land the cells over `margin_m` inland and over `bank_m` from detected water."""
        near_water = cells.close_mask(cells.dilate_mask(self.water, bank_m / self.cell_m), _HULL_CELLS)
        min_inland_m = min(margin_m + self.cell_m, coastline.MAX_DISTANCE_M - 1)
        self._mark(LAND, (self.inland > min_inland_m) & ~near_water)

    def apply_band_masks(self) -> Self:
        """Mask land using near infrared, and cloud using the product's masks."""
        reader, view = self.reader, self.view
        if self.has_land and self.has_nir:
            self.water = _detect_infrared_water(reader, view, self.bounds)
            self._mark_land(INLAND_M, _BANK_M)
        if self.options.cloud and (view.scene.cloud_masks or view.scene.cloud_outlines) and self._has_clear_cells():
            self._mark(CLOUD, _read_cloud_mask(reader, view, self.bounds, self.cell_m))
        if self._has_clear_cells():
            view.prefetch(reader, self.bounds)
        return self

    def read(self) -> MaskedWindow:
        """Read the image, unless every cell is masked, and mask the nodata, land and cloud that it shows."""
        view, states, inland = self.view, self.states, self.inland
        if not self._has_clear_cells():
            return MaskedWindow(states, None, inland)
        pixels = view.read(self.reader, self.bounds)
        is_rgb = view.is_rgb
        needs_water = self.has_land and not self.has_nir
        if is_rgb or needs_water:
            band_count = 3 if is_rgb else 1
            samples = cells.downsample_by_halving(cells.pad_to_cells(pixels.image[..., :band_count]), 2)
        if pixels.nodata_mask is not None:
            nodata_cells = cells.reduce_all(pixels.nodata_mask) & ~_sample_clipped_sea(view, self.bounds)
            states[nodata_cells & ~self.outside] = NO_DATA
        if needs_water:
            self.water = _detect_visible_water(samples, pixels, inland < 0)
            self._mark_land(INLAND_WITHOUT_NIR_M, _BANK_WITHOUT_NIR_M)
        if self.options.cloud and is_rgb and view.pixel_metres:
            far_from_shore = (inland < -_OFFSHORE_M) | (inland > INLAND_WITHOUT_NIR_M)
            self._mark(CLOUD, pixel_masks.detect_cloud(samples, self.cell_m, _get_opaque_grey(view)) & far_from_shore)
        on_water = cells.close_mask(cells.dilate_mask(self.water, 1), _HULL_CELLS)
        inland = np.where(on_water, inland.clip(max=0), inland)
        return MaskedWindow(states, pixels if self._has_clear_cells() else None, inland)


def _iter_with_lookahead(maskers: Iterator[_WindowMasker]) -> Iterator[_WindowMasker]:
    """Yield each of `maskers` only after the next one has been created, and so has started its prefetch."""
    pending = list(itertools.islice(maskers, 1))
    for masker in maskers:
        yield pending.pop()
        pending.append(masker)
    yield from pending


def read_masked_windows(
    reader: SceneReader, view: View, windows: Iterable[Bounds], options: MaskOptions
) -> Iterator[MaskedWindow]:
    """Yield each of `windows` masked, prefetching the following ones while the caller processes it."""
    map_masked = _iter_with_lookahead(_WindowMasker(reader, view, bounds, options) for bounds in windows)
    return (masker.read() for masker in _iter_with_lookahead(masker.apply_band_masks() for masker in map_masked))


def read_masked_window(reader: SceneReader, view: View, window: Bounds, options: MaskOptions) -> MaskedWindow:
    """Mask and read `window`. The image is not read if the map, near infrared and cloud masks exclude all cells."""
    return _WindowMasker(reader, view, window, options).apply_band_masks().read()


def count_pixels_by_state(states: np.ndarray, window: Bounds, core: Bounds) -> np.ndarray:
    """Return the number of pixels of `core` in each of `STATES`. `states` is the cell grid of `window`."""
    spans = []
    for axis in (1, 0):
        edges = (window[axis] + CELL_SIZE * np.arange(states.shape[1 - axis] + 1)).clip(core[axis], core[axis + 2])
        spans.append(np.diff(edges))
    return np.bincount(states.ravel(), np.outer(*spans).ravel(), len(STATES))
