"""The coarse cell grid on which masks are stored, and morphological operations on boolean masks."""

import math

import cv2
import numpy as np

from shipscan_scenes.io.reader import Bounds

CELL_SIZE = 16  # pixels of the view
SAMPLES_PER_CELL = 4  # samples along a cell's side


def get_grid_shape(window: Bounds) -> tuple[int, int]:
    """Return the rows and columns of cells that cover `window`."""
    x0, y0, x1, y1 = window
    return math.ceil((y1 - y0) / CELL_SIZE), math.ceil((x1 - x0) / CELL_SIZE)


def reduce_all(mask: np.ndarray, side: int = CELL_SIZE) -> np.ndarray:
    """Return, for each cell of `side` x `side` pixels, whether `mask` is true in all of them."""
    kernel = np.ones((side, side), np.uint8)
    return cv2.erode(mask.view(np.uint8), kernel, anchor=(0, 0))[::side, ::side] > 0


def reduce_any(mask: np.ndarray, side: int = CELL_SIZE) -> np.ndarray:
    """Return, for each cell of `side` x `side` pixels, whether `mask` is true in any of them."""
    return ~reduce_all(~mask, side)


def dilate_mask(mask: np.ndarray, radius: float) -> np.ndarray:
    """Dilate `mask` with a square kernel of `radius` cells, rounded up."""
    side = 2 * int(np.ceil(radius)) + 1
    return cv2.dilate(mask.view(np.uint8), np.ones((side, side), np.uint8)) > 0


def open_mask(mask: np.ndarray, radius: float) -> np.ndarray:
    """Remove the regions of `mask` that are narrower than about 2 x `radius` cells."""
    return dilate_mask(~dilate_mask(~mask, radius), radius)


def close_mask(mask: np.ndarray, radius: float) -> np.ndarray:
    """Fill the holes in `mask` that are narrower than about 2 x `radius` cells."""
    return ~open_mask(~mask, radius)


def pad_to_cells(image: np.ndarray) -> np.ndarray:
    """Pad `image` by reflection to a multiple of `CELL_SIZE`."""
    bottom_padding, right_padding = (-side % CELL_SIZE for side in image.shape[:2])
    return (
        cv2.copyMakeBorder(image, 0, bottom_padding, 0, right_padding, cv2.BORDER_REFLECT)
        if bottom_padding or right_padding
        else image
    )


def downsample_by_halving(image: np.ndarray, times: int = 1) -> np.ndarray:
    """Halve the size of `image`, `times` times. OpenCV halves much faster than it resizes by other ratios."""
    for _ in range(times):
        image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return image


def sample_cells(grid: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Return the values of `grid` at the (n, 2) pixel `positions`."""
    column, row = np.clip(positions // CELL_SIZE, 0, np.subtract(grid.shape[1::-1], 1)).astype(int).T
    return grid[row, column]
