"""Positions on the feature pyramid: anchors, and RoIAlign's sample points.

The trunk flattens its levels into one sequence of cells, finest level first. RoIAlign is then a weighted gather from
that sequence, identical in training and in every runtime.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from oscd.config import Architecture

STRIDES = (4, 8, 16, 32)
ANCHOR_SIZE_IN_CELLS = 4
PRESCREEN_CELL_SIZE = 16  # pixels
_SQUARE_POOL_SHAPES = ((7, 7),)
_DROI_POOL_SHAPES = ((7, 7), (12, 4), (4, 12))
_MAX_REGION_SIZE_IN_CELLS = 12  # a larger region is pooled from the next coarser level


class RoiSamples(NamedTuple):
    """The four bilinear neighbours of each bin's centre. Both arrays are (regions, bins, 4)."""

    cell_indices: np.ndarray  # into the flattened pyramids of the whole batch
    weights: np.ndarray


def get_pool_shapes(architecture: Architecture) -> tuple[tuple[int, int], ...]:
    """Return the (rows, columns) of each grid of bins that a region is pooled to."""
    return _DROI_POOL_SHAPES if architecture.droi else _SQUARE_POOL_SHAPES


def compute_cell_centres(row_count: int, column_count: int) -> np.ndarray:
    """Return the (x, y) centre of each cell of a grid, in cells and in row-major order."""
    return np.stack(np.meshgrid(np.arange(column_count), np.arange(row_count)), -1).reshape(-1, 2) + 0.5


@lru_cache(maxsize=16)
def generate_anchors(architecture: Architecture, height: int, width: int) -> np.ndarray:
    """Return the (n, 4) anchor frames of a `height` x `width` image, in the order of the RPN outputs."""
    unit_sizes = np.array([(ratio**0.5, ratio**-0.5) for ratio in architecture.anchor_ratios])
    levels = []
    for stride in architecture.proposal_strides:
        centres = compute_cell_centres(height // stride, width // stride) * stride
        sizes = np.tile(unit_sizes * stride * ANCHOR_SIZE_IN_CELLS, (len(centres), 1))
        levels.append(np.hstack([centres.repeat(len(unit_sizes), 0), sizes]))
    return np.concatenate(levels).astype(np.float32)


def add_context(architecture: Architecture, frames: np.ndarray) -> np.ndarray:
    """Return the (n, 4) `frames` enlarged by `architecture.context`: the regions that the head pools."""
    factor, margin = architecture.context
    return np.hstack([frames[:, :2], np.maximum(frames[:, 2:] * factor + margin, 1)])


@lru_cache
def _compute_bin_offsets(shapes: tuple[tuple[int, int], ...]) -> np.ndarray:
    """Return the (x, y) offset of each bin from its region's centre, as a fraction of the region's size."""
    return np.concatenate([compute_cell_centres(rows, columns) / (columns, rows) - 0.5 for rows, columns in shapes])


def compute_roi_samples(
    architecture: Architecture, regions: np.ndarray, image_indices: np.ndarray, height: int, width: int
) -> RoiSamples:
    """Return RoIAlign's sample points, one for each bin of the (n, 4) `regions`.

    `image_indices` gives each region's image in a batch of `height` x `width` images.
    """
    strides = np.array(STRIDES)
    level_starts = np.concatenate([[0], ((height // strides) * (width // strides)).cumsum()])
    region_sizes = np.sqrt(regions[:, 2] * regions[:, 3])
    levels = np.searchsorted(strides[:-1] * _MAX_REGION_SIZE_IN_CELLS, region_sizes)
    region_strides = strides[levels][:, None]
    bin_offsets = _compute_bin_offsets(get_pool_shapes(architecture))

    def find_neighbours(axis: int, cell_counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the two cells along `axis` (0 is x) around each bin's centre, and their linear weights."""
        pixel_positions = regions[:, axis, None] + bin_offsets[:, axis] * regions[:, axis + 2, None]
        positions = np.clip(pixel_positions / region_strides - 0.5, 0, cell_counts - 1)
        lower = positions.astype(np.int64)
        upper = np.minimum(lower + 1, cell_counts - 1)
        fractions = (positions - lower).astype(np.float32)
        return np.stack([lower, upper], -1), np.stack([1 - fractions, fractions], -1)

    column_counts = width // region_strides
    columns, column_weights = find_neighbours(0, column_counts)
    rows, row_weights = find_neighbours(1, height // region_strides)
    region_starts = image_indices * level_starts[-1] + level_starts[levels]
    row_starts = region_starts[:, None, None] + rows * column_counts[..., None]
    cell_indices = row_starts[..., None] + columns[..., None, :]
    weights = row_weights[..., None] * column_weights[..., None, :]
    shape = (len(regions), len(bin_offsets), 4)
    return RoiSamples(cell_indices.reshape(shape), weights.reshape(shape))
