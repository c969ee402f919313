"""Separates sea that an 8-bit export clipped to zero from the nodata that has the same value.

The decision is made for the whole scene, because a clipped region can be larger than a tile.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from rasterio.enums import Resampling

from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import cells
from shipscan_scenes.scene import Band

_MAX_BLACK_LEVEL = 4  # grey level of the brightest band
_MAX_DARK_SEA_LEVEL = 16  # a scene whose darkest percentile is brighter has no clipped sea
_MIN_STEP = 16  # scene pixels per sample; JPEG ringing along a nodata edge is no wider
_MAX_OVERVIEW_SIDE = 1024
_MAX_GAP_PIXELS = 384  # zeros between nearly black pixels this far apart are sea, even where not enclosed


def _fill_holes(mask: np.ndarray) -> np.ndarray:
    contours, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(np.zeros(mask.shape, np.uint8), contours, -1, 1, cv2.FILLED) > 0


def _find_clipped_regions(grey: np.ndarray, gap_radius: int) -> np.ndarray:
    """Return the black regions of `grey` that lie inside the imaged area and contain nearly black sea."""
    is_black = grey <= _MAX_BLACK_LEVEL
    # Samples along a nodata edge can be nearly black too, but those have a brighter neighbour.
    is_dark_sea = (grey > 0) & ~cells.dilate_mask(~is_black, 1)
    closed = cells.close_mask(np.pad(is_dark_sea, gap_radius), gap_radius)
    is_imaged = _fill_holes(closed[gap_radius:-gap_radius, gap_radius:-gap_radius] | (grey > 0))
    _, labels = cv2.connectedComponents((is_black & is_imaged).view(np.uint8))
    return _fill_holes(np.isin(labels, np.unique(labels[is_dark_sea])))


def detect_clipped_sea(reader: SceneReader, bands: Sequence[Band], greys: np.ndarray) -> np.ndarray | None:
    """Return a coarse mask, spanning the scene, of where zero is sea. None if the scene cannot have clipped sea.

    `greys` holds (n, bands) valid grey levels from across the scene. The scene is read only if they include dark sea.
    """
    scene = reader.scene
    is_zero_nodata = scene.zero_is_nodata or reader.get_dataset(bands[0].url).nodata == 0
    if not is_zero_nodata or not greys.size or np.percentile(greys.max(1), 1) > _MAX_DARK_SEA_LEVEL:
        return None
    step = max(_MIN_STEP, max(scene.width, scene.height) / _MAX_OVERVIEW_SIDE)
    shape = math.ceil(scene.height / step), math.ceil(scene.width / step)
    planes = reader.read(bands, (0, 0, scene.width, scene.height), shape, Resampling.nearest)
    return _find_clipped_regions(np.max(planes, 0) * bands[0].scale, math.ceil(_MAX_GAP_PIXELS / step / 2))
