"""Selection of the windows for a whole-scene pixel sample, with minimal fetching and decoding."""

import math
from typing import NamedTuple

from rasterio.io import DatasetReader

Bounds = tuple[int, int, int, int]  # x0, y0, x1, y1
Shape = tuple[int, int]  # rows, columns

_MAX_FULL_READ_PIXELS = 1 << 21
_LARGE_BLOCK_PIXELS = 1 << 20
_TARGET_OVERVIEW_PIXELS = 1 << 19
_PATCH_SIZE = 96
_PATCHES_PER_SIDE = 5
_EXPENSIVE_PATCHES_PER_SIDE = 2
_JPEG_2000_STEP = 8
_FALLBACK_SIZE = 1024


class SamplingPlan(NamedTuple):
    windows: list[Bounds]
    step: int = 1  # the downsampling factor
    is_averaged: bool = False  # whether the pixels come from an overview

    def get_output_shape(self, window: Bounds) -> Shape:
        """Return the shape of `window` after downsampling by `step`."""
        x0, y0, x1, y1 = window
        return max((y1 - y0) // self.step, 1), max((x1 - x0) // self.step, 1)


def _make_patch_grid(width: int, height: int, count: int, size: int, alignment: int = 1) -> list[Bounds]:
    """Return `count` x `count` evenly spaced windows of `size` pixels, with origins at multiples of `alignment`."""

    def compute_origins(length: int) -> list[int]:
        return [int((index + 0.5) / count * length) // alignment * alignment for index in range(count)]

    return [
        (x, y, min(x + size, width), min(y + size, height))
        for y in compute_origins(height)
        for x in compute_origins(width)
    ]


def _plan_overview_sampling(dataset: DatasetReader, width: int, height: int) -> SamplingPlan | None:
    """Return a plan that reads the overviews of `dataset`, or None if it has no suitable ones."""
    factors = dataset.overviews(1)
    if not factors:
        return None
    if dataset.driver == "JP2OpenJPEG":  # JPEG 2000 stores overviews within each tile, so read only a few tiles
        tile_size = min(dataset.block_shapes[0])
        windows = _make_patch_grid(width, height, _EXPENSIVE_PATCHES_PER_SIDE, tile_size, alignment=tile_size)
        return SamplingPlan(windows, _JPEG_2000_STEP, is_averaged=True)
    pixel_count = width * height
    if dataset.driver == "GTiff" and pixel_count <= _MAX_FULL_READ_PIXELS * factors[-1] ** 2:
        step = next((factor for factor in factors if pixel_count <= _TARGET_OVERVIEW_PIXELS * factor**2), factors[-1])
        return SamplingPlan([(0, 0, width, height)], step, is_averaged=True)
    return None


def plan_samplings(dataset: DatasetReader, width: int, height: int, coarse: bool) -> list[SamplingPlan]:
    """Return plans in order of cost. Each is the fallback for when the previous one reads only nodata.

    `coarse` permits overviews, which preserve brightness levels but not speckle or bright points.
    """
    full_extent = [(0, 0, width, height)]
    if width * height <= _MAX_FULL_READ_PIXELS:
        return [SamplingPlan(full_extent)]
    plans = []
    if coarse and (overview_plan := _plan_overview_sampling(dataset, width, height)):
        plans.append(overview_plan)
    # Each patch decodes a whole block, and a Sentinel-2 band has only 121 blocks.
    block_pixels = math.prod(dataset.block_shapes[0])
    is_expensive = dataset.driver == "JP2OpenJPEG" or (coarse and block_pixels >= _LARGE_BLOCK_PIXELS)
    patch_count = _EXPENSIVE_PATCHES_PER_SIDE if is_expensive else _PATCHES_PER_SIDE
    plans.append(SamplingPlan(_make_patch_grid(width, height, patch_count, _PATCH_SIZE)))
    # The patches can miss a narrow strip of data at the edge of a swath.
    plans.append(SamplingPlan(full_extent, step=math.ceil(max(width, height) / _FALLBACK_SIZE)))
    return plans
