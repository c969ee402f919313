"""Measurements of a vessel in a radar contrast image: the peak of its echo, its hull, and its azimuth ghosts."""

import cv2
import numpy as np

from shipscan_scenes.radiometry import backscatter
from shipscan_scenes.scene import Scene
from shipscan_vessels.features.blobs import sample_pixels

_ALONG_FRACTIONS, _ACROSS_FRACTIONS = np.linspace(-0.5, 0.5, 121), np.linspace(-0.5, 0.5, 5)
_BACKGROUND_OFFSETS = np.argwhere(np.ones((17, 17))) * 3 - 24
_PROFILE_MARGIN_PX = 6
_HULL_EDGE_DB = 7.0  # under the level of the deck
_SMEAR_PX, _MAX_SMEAR_FRACTION = 2.0, 0.25  # by which motion lengthens a hull along azimuth
_LENGTH_OFFSET_PX = 0.3
_GHOST_TOLERANCE_M = (100.0, 250.0)  # in range and azimuth
_MIN_GHOST_LOSS_DB = 15.0
_MAX_CALIBRATED_ENLARGEMENT = 3


def _sample_profiles(contrast: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Return (boxes, steps): the maximum in decibels across each box, at each step along it."""
    offsets = boxes[:, 2, None, None] * _ALONG_FRACTIONS[:, None] + 1j * boxes[:, 3, None, None] * _ACROSS_FRACTIONS
    points = (boxes[:, 0] + 1j * boxes[:, 1])[:, None, None] + offsets * np.exp(1j * boxes[:, 4])[:, None, None]
    x, y = (axis.reshape(len(boxes), -1).astype(np.float32) - 0.5 for axis in (points.real, points.imag))
    return backscatter.to_decibels(cv2.remap(contrast, x, y, cv2.INTER_LINEAR).reshape(points.shape).max(2))


def measure_peaks_db(contrast: np.ndarray, boxes: np.ndarray, scale_factor: float = 1) -> np.ndarray:
    """Return each box's peak over the median around it, which is what a CFAR detector tests.

    The peak is averaged over more than two source pixels each way, or a single speckle would set it.
    """
    side = 2 * max(round(scale_factor), 1) + 1
    smoothed = cv2.blur(contrast, (side, side), borderType=cv2.BORDER_REFLECT)
    background = np.median(sample_pixels(smoothed, boxes[:, None, :2] + _BACKGROUND_OFFSETS), 1)
    return _sample_profiles(smoothed, boxes).max(1) - backscatter.to_decibels(background)


def compute_echo_features(peaks_db: np.ndarray, scale_factor: float) -> dict[str, np.ndarray]:
    """Return the calibration's features. In a view that enlarges its pixels, speckle and ghosts resemble hulls."""
    enlargement = np.clip(scale_factor, 1, _MAX_CALIBRATED_ENLARGEMENT)
    return {"peak": np.log(peaks_db.clip(1)), "enlargement": np.full(len(peaks_db), np.log(enlargement))}


def compute_azimuth_angle(scene: Scene) -> float:
    """Return the flight direction as a box's angle.

    It runs down the columns of a product, and of an image without georeferencing. On a map grid it is taken as north,
    from which a polar orbit deviates by under 15 degrees outside high latitudes.
    """
    if scene.radar or not scene.georef:
        return np.pi / 2
    centre = np.array([[scene.width, scene.height]]) / 2
    [(x, y)] = scene.georef.to_pixels(scene.georef.to_lonlat(centre) - (0, 1e-3)) - centre
    return float(np.arctan2(y, x)) if np.isfinite(x + y) else np.pi / 2


def refine_hull_boxes(contrast: np.ndarray, boxes: np.ndarray, azimuth_angle: float) -> np.ndarray:
    """Correct the lengths of `boxes` for glow and smear, from the mean of the box's and the echo's own extent."""
    profiles = _sample_profiles(contrast, boxes + (0, 0, _PROFILE_MARGIN_PX, 0, 0))
    distances = np.outer(boxes[:, 2] + _PROFILE_MARGIN_PX, _ALONG_FRACTIONS)
    deck_db = np.nanmedian(np.where(abs(distances) < 0.4 * boxes[:, 2:3], profiles, np.nan), 1, keepdims=True)
    is_hull = profiles >= np.minimum(np.maximum(deck_db - _HULL_EDGE_DB, deck_db / 2), deck_db)
    extents = np.where(is_hull, distances, -np.inf).max(1) - np.where(is_hull, distances, np.inf).min(1)
    lengths = (boxes[:, 2] + extents) / 2 + _LENGTH_OFFSET_PX
    lengths -= np.minimum(_SMEAR_PX, _MAX_SMEAR_FRACTION * lengths) * np.cos(boxes[:, 4] - azimuth_angle) ** 2
    return np.column_stack([boxes[:, :2], lengths, np.minimum(boxes[:, 3], lengths / 2), boxes[:, 4]])


def flag_azimuth_ghosts(positions_m: np.ndarray, peaks_db: np.ndarray, offsets_m: np.ndarray) -> np.ndarray:
    """Flag the echoes, at (n, 2) range and azimuth, that lie `offsets_m` ahead of or behind a far brighter one."""
    from scipy.spatial import KDTree

    tree, is_ghost = KDTree(positions_m / _GHOST_TOLERANCE_M), np.zeros(len(positions_m), bool)
    for sign in (-1, 1):
        origins = positions_m + np.outer(offsets_m, (0, sign))
        for index, nearby in enumerate(tree.query_ball_point(origins / _GHOST_TOLERANCE_M, 1, p=np.inf)):
            is_ghost[index] |= peaks_db[nearby].max(initial=-np.inf) > peaks_db[index] + _MIN_GHOST_LOSS_DB
    return is_ghost
