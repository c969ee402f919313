"""The radar baseline: a constant false alarm rate (CFAR) detector, as used by SNAP and Global Fishing Watch."""

from typing import NamedTuple

import cv2
import numpy as np

_TARGET_SIZE, _GUARD_SIZE, _BACKGROUND_SIZE = 3, 41, 81  # sides of the windows, in pixels of 10 m
_MIN_Z_SCORE = 2.5


class Peaks(NamedTuple):
    positions: np.ndarray  # (n, 2), in pixels
    z_scores: np.ndarray  # the maximum over polarisations


def _sum_window(plane: np.ndarray, size: int) -> np.ndarray:
    return cv2.boxFilter(plane, -1, (size, size), normalize=False, borderType=cv2.BORDER_CONSTANT)


def _compute_z_scores(power: np.ndarray) -> np.ndarray:
    """Return the target window's mean minus the background ring's, in standard deviations of the ring."""
    power = power.astype(float)
    guard_size = min(_GUARD_SIZE, min(power.shape) * 2 // 3 | 1)  # odd, and smaller than a small chip

    def sum_ring(plane: np.ndarray) -> np.ndarray:
        return _sum_window(plane, _BACKGROUND_SIZE) - _sum_window(plane, guard_size)

    pixel_count = sum_ring(power * 0 + 1)
    mean = sum_ring(power) / pixel_count
    variance = sum_ring(power**2) / pixel_count - mean**2
    return (cv2.blur(power, (_TARGET_SIZE, _TARGET_SIZE)) - mean) / np.sqrt(variance.clip(1e-20))


def detect_peaks(powers: np.ndarray) -> Peaks:
    """Return the local maxima of the z-score in `powers`, which has shape (polarisations, height, width)."""
    z_scores = np.max([_compute_z_scores(power) for power in powers], 0).astype(np.float32)
    is_peak = (z_scores == cv2.dilate(z_scores, np.ones((15, 15)))) & (z_scores > _MIN_Z_SCORE)
    return Peaks(np.argwhere(is_peak)[:, ::-1] + 0.5, z_scores[is_peak])
