"""Detects water and cloud from pixel values, for scenes with no mask band and no near infrared.

Each detector takes `samples`, the image at `cells.SAMPLES_PER_CELL` samples per cell side, and returns one boolean per
cell.
"""

import cv2
import numpy as np

from shipscan_scenes.masking import cells
from shipscan_scenes.radiometry import backscatter

_MAX_OPTICAL_TEXTURE = 3.0  # grey levels
_MAX_RADAR_TEXTURE = 7.5
_MIN_GREEN_EXCESS = 4  # green - blue above this is vegetation or silty water
_MAX_GRADIENT = 6.0  # median grey level difference between adjacent cells
_MAX_GRADIENT_IF_GREEN = 1.4
_MAX_WATER_GREY = 190
_MAX_RADAR_WATER_GREY = 90
_MAX_WATER_SIGMA_NOUGHT = 10 ** (-12 / 10)
_MAX_RATIO_TO_SEA = 4.0
CLOUD_GREY = 180  # in the darkest band
_CLOUD_EDGE_GREY = 140
_MIN_CLOUD_WIDTH_M = 90.0  # wider than any ship
_MIN_CLOUD_RELIEF = 4  # grey levels from the local mean; haze over water is smoother
_MAX_OPEN_WATER_GREY = 110
_MIN_OPEN_WATER_FRACTION = 0.25  # of a cell


def _measure_texture(samples: np.ndarray) -> np.ndarray:
    """Return each cell's mean absolute difference from the local mean grey level."""
    grey = np.atleast_3d(samples)[..., :3].mean(2, dtype=np.float32)
    return cells.downsample_by_halving(abs(grey - cv2.blur(grey, (5, 5))), 2)


def detect_optical_water(samples: np.ndarray) -> np.ndarray:
    """Return the cells that are smooth, similar to their neighbours, and not white."""
    colour = cells.downsample_by_halving(samples.astype(np.float32), 2)
    gradient = cv2.medianBlur(cv2.morphologyEx(colour.mean(2), cv2.MORPH_GRADIENT, np.ones((2, 2))), 3)
    is_green = colour[..., 1] - colour[..., 2] > _MIN_GREEN_EXCESS
    is_uniform = gradient < np.where(is_green, _MAX_GRADIENT_IF_GREEN, _MAX_GRADIENT)
    return is_uniform & (_measure_texture(samples) < _MAX_OPTICAL_TEXTURE) & (colour.min(2) < _MAX_WATER_GREY)


def detect_radar_water(samples: np.ndarray, sigma_nought: np.ndarray | None, at_sea: np.ndarray) -> np.ndarray:
    """Return the cells that are smooth and dark.

    With `sigma_nought`, they must also not be much brighter than the cells that `at_sea` marks.
    """
    is_smooth = _measure_texture(samples) < _MAX_RADAR_TEXTURE
    water = is_smooth & (cells.downsample_by_halving(samples, 2) < _MAX_RADAR_WATER_GREY)
    if sigma_nought is None:
        return water
    level = backscatter.resize_plane(sigma_nought, water.shape)
    sea_levels = level[at_sea & (level > 0)]
    relative_limit = _MAX_RATIO_TO_SEA * np.median(sea_levels) if sea_levels.size else np.inf
    return water & ~(level > min(_MAX_WATER_SIGMA_NOUGHT, relative_limit))


def detect_cloud(samples: np.ndarray, cell_m: float, opaque_grey: float) -> np.ndarray:
    """Return the opaque regions that are bright in every band and too wide for a ship, with their dimmer edges.

    A smooth region below `opaque_grey` is haze. A cell that shows open water, as in a lead through ice, is clear.
    """
    darkest = cv2.min(cv2.min(samples[..., 0], samples[..., 1]), samples[..., 2])
    radius = max(round(_MIN_CLOUD_WIDTH_M / cell_m * cells.SAMPLES_PER_CELL / 2), 1)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
    opened_grey = cv2.morphologyEx(darkest, cv2.MORPH_OPEN, disc)
    edge_radius = 2 * cells.SAMPLES_PER_CELL
    relief = cv2.absdiff(opened_grey, cv2.blur(opened_grey, (2 * edge_radius + 1,) * 2))
    is_opaque = (opened_grey > CLOUD_GREY) & ((opened_grey >= opaque_grey) | (relief > _MIN_CLOUD_RELIEF))
    is_cloud = cells.dilate_mask(is_opaque, edge_radius) & (opened_grey > _CLOUD_EDGE_GREY)
    water_fraction = cells.downsample_by_halving((darkest < _MAX_OPEN_WATER_GREY).astype(np.float32), 2)
    return cells.reduce_any(is_cloud, cells.SAMPLES_PER_CELL) & (water_fraction < _MIN_OPEN_WATER_FRACTION)
