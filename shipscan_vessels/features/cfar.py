"""Compact radar echoes far above the local sea. The detector can take a large, regular fleet for land; this cannot."""

import cv2
import numpy as np

from shipscan_scenes.masking import cells
from shipscan_scenes.radiometry import backscatter
from shipscan_vessels.features.blobs import sample_pixels
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.hulls import find_points_on_hulls

_MIN_PEAK_DB, _MAX_SEA_DB = 11.0, 5.0
_EDGE_DB, _SIDELOBE_DB = 8.0, 14.0  # under an echo's peak
_MAX_RADIUS_PX, _SIDELOBE_RADIUS_PX = 9, 12
_BACKGROUND_OFFSETS = np.argwhere(np.ones((13, 13))) * 4 - 24


def _fit_echo_box(smoothed: np.ndarray, x: int, y: int) -> np.ndarray | None:
    """Return the box of the echo that peaks at (`x`, `y`), or None if it is too large or has a higher peak."""
    left, top, peak = max(x - _MAX_RADIUS_PX, 0), max(y - _MAX_RADIUS_PX, 0), int(smoothed[y, x])
    patch = smoothed[top : y + _MAX_RADIUS_PX + 1, left : x + _MAX_RADIUS_PX + 1]
    components = cv2.connectedComponents((patch > peak - _EDGE_DB * backscatter.GREYS_PER_DB).view(np.uint8))[1]
    is_echo = components == components[y - top, x - left]
    if is_echo[[0, -1]].any() or is_echo[:, [0, -1]].any() or patch[is_echo].max() > peak:
        return None
    centre, (length, width), degrees = cv2.minAreaRect(np.argwhere(is_echo)[:, ::-1].astype(np.int32))
    return np.array([left + centre[0] + 0.5, top + centre[1] + 0.5, length + 1, width + 1, np.radians(degrees)])


def find_compact_peaks(contrast: np.ndarray, is_water: np.ndarray, known_boxes: np.ndarray) -> np.ndarray:
    """Return boxes for the compact echoes in the `is_water` cells that lie on none of `known_boxes`."""
    smoothed = cv2.blur(contrast, (3, 3))
    is_bright = smoothed > backscatter.SEA_GREY + _MIN_PEAK_DB * backscatter.GREYS_PER_DB
    is_maximum = smoothed == cv2.dilate(smoothed, np.ones((7, 7), np.uint8))
    y, x = np.divmod(np.flatnonzero(is_bright & is_maximum), contrast.shape[1])
    positions = np.column_stack([x, y])
    positions = positions[cells.sample_cells(is_water, positions)]
    positions = np.delete(positions, find_points_on_hulls(known_boxes, positions + 0.5)[1], axis=0)
    peaks_db = backscatter.to_decibels(sample_pixels(smoothed, positions))
    background = np.percentile(sample_pixels(smoothed, positions[:, None] + _BACKGROUND_OFFSETS), 35, axis=1)
    sea_db = backscatter.to_decibels(background)
    local_maxima = cv2.dilate(smoothed, np.ones((2 * _SIDELOBE_RADIUS_PX + 1,) * 2, np.uint8))
    is_sidelobe = peaks_db <= backscatter.to_decibels(sample_pixels(local_maxima, positions)) - _SIDELOBE_DB
    is_distinct = (sea_db < _MAX_SEA_DB) & (peaks_db > sea_db + _MIN_PEAK_DB) & ~is_sidelobe
    boxes = [box for x, y in positions[is_distinct] if (box := _fit_echo_box(smoothed, x, y)) is not None]
    return geometry.canonicalize(np.reshape(boxes, (-1, 5)))
