"""Bright blobs on the water: where a boat of a few pixels may be, and how noisy the sea around it is."""

from typing import NamedTuple

import cv2
import numpy as np

from shipscan_scenes.masking import cells, masks

MIN_BOX_SIZE = (3.0, 1.5)
_SMOOTHING_PX = 0.9
_MIN_NOISE = 0.55  # grey levels: quantisation alone gives this much
_MAX_NOISE_OVER_MEDIAN = 2.5
_MIN_CONTRAST, _MIN_SIGNAL_TO_NOISE = 5.0, 4.0


class Blobs(NamedTuple):
    contrast: np.ndarray  # of each pixel over the median of its surroundings
    noise: np.ndarray  # for each cell, the standard deviation of `contrast`
    positions: np.ndarray  # (n, 2) local maxima of `contrast`
    peaks: np.ndarray  # `contrast` at `positions`


def _estimate_noise(contrast: np.ndarray) -> np.ndarray:
    """Use the median absolute deviation, which a fleet does not raise."""
    side = cells.CELL_SIZE // 2
    samples = abs(contrast[::2, ::2])
    blocks = samples.reshape(len(samples) // side, side, -1, side).swapaxes(1, 2)
    medians = np.sort(blocks.reshape(*blocks.shape[:2], -1))[..., side * side // 2]
    return np.maximum(1.48 * cv2.medianBlur(np.ascontiguousarray(medians), 3), _MIN_NOISE)


def find_blobs(image: np.ndarray, is_water: np.ndarray) -> Blobs:
    """Find the blobs of a uint8 colour `image` in the cells that `is_water` flags."""
    grey = cv2.cvtColor(cells.pad_to_cells(image[..., :3]), cv2.COLOR_RGB2GRAY).astype(np.float32)
    background = cv2.resize(cv2.medianBlur(cells.downsample_by_halving(grey), 5), grey.shape[::-1])
    contrast = cv2.subtract(cv2.GaussianBlur(grey, (5, 5), _SMOOTHING_PX), background, background)
    noise = _estimate_noise(contrast)
    if is_water.any():  # boats that nearly touch leave no water between them to measure
        noise = np.minimum(noise, _MAX_NOISE_OVER_MEDIAN * np.median(noise[is_water]))
    cell_thresholds = np.where(is_water, np.maximum(_MIN_SIGNAL_TO_NOISE * noise, _MIN_CONTRAST), np.inf)
    row_thresholds = cell_thresholds.repeat(cells.CELL_SIZE, 1).astype(np.float32)[:, None]
    is_bright = contrast.reshape(len(cell_thresholds), cells.CELL_SIZE, -1) > row_thresholds
    y, x = np.divmod(np.flatnonzero(is_bright), contrast.shape[1])
    is_inside = (x > 1) & (y > 1) & (x < image.shape[1] - 2) & (y < image.shape[0] - 2)
    x, y = x[is_inside], y[is_inside]
    for y_offset, x_offset in np.argwhere(np.ones((5, 5))) - 2:
        values, neighbours = contrast[y, x], contrast[y + y_offset, x + x_offset]
        # Of equal maxima, the first in raster order is kept.
        is_maximum = values > neighbours if (y_offset, x_offset) < (0, 0) else values >= neighbours
        x, y = x[is_maximum], y[is_maximum]
    return Blobs(contrast, noise, np.column_stack([x, y]) + 0.5, contrast[y, x])


def find_blobs_on_water(window: masks.MaskedWindow) -> Blobs:
    """Find the blobs in the clear cells of `window` that lie neither inland nor beside no data."""
    assert window.pixels
    is_near_nodata = cells.dilate_mask(window.states == masks.NO_DATA, 1)
    return find_blobs(window.pixels.image, (window.states == masks.CLEAR) & (window.inland_m <= 0) & ~is_near_nodata)


def sample_pixels(plane: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return the pixels of `plane` under (..., 2) `points`, which are clipped to its edges."""
    x, y = (np.clip(points[..., axis], 0, plane.shape[1 - axis] - 1).astype(np.intp) for axis in (0, 1))
    return plane[y, x]


def fit_blob_boxes(blobs: Blobs, indices: np.ndarray) -> np.ndarray:
    """Fit a box to each blob of `indices` from its second moments. The minor axis measures the sensor's blur."""
    offsets = np.argwhere(np.ones((9, 9)))[:, ::-1] - 4
    weights = sample_pixels(blobs.contrast, blobs.positions[indices, None] + offsets) - blobs.peaks[indices, None] / 3
    weights = weights.clip(0) * (np.hypot(*offsets.T) < 4.5)
    weights /= weights.sum(1, keepdims=True)
    centres = weights @ offsets
    deviations = offsets - centres[:, None]
    variances, axes = np.linalg.eigh(np.einsum("np,npi,npj->nij", weights, deviations, deviations))
    lengths = np.sqrt(24 * (variances[:, 1] - variances[:, 0]) + MIN_BOX_SIZE[0] ** 2)
    widths = np.maximum(lengths / 3.5, MIN_BOX_SIZE[1])
    angles = np.arctan2(axes[:, 1, 1], axes[:, 0, 1]) % np.pi
    return np.column_stack([blobs.positions[indices] + centres, lengths, widths, angles])
