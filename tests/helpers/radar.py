"""Generated radar backscatter."""

import cv2
import numpy as np

from shipscan_vessels.geometry.boxes import to_corners


def make_radar_contrast(ships, decibels, shape=(320, 340), seed=0, blur=0.8):
    """Return speckled power relative to the sea's mean, with `ships` at `decibels` above it."""
    supersampled = np.zeros(np.multiply(shape, 4), np.float32)
    for quad, level in zip(to_corners(np.array(ships, float)), np.broadcast_to(decibels, len(ships)), strict=True):
        cv2.fillConvexPoly(supersampled, (quad * 4 - 0.5).round().astype(np.int32), float(10 ** (level / 10)))
    ship_power = cv2.GaussianBlur(cv2.resize(supersampled, shape[::-1], interpolation=cv2.INTER_AREA), (0, 0), blur)
    return ((1 + ship_power) * np.random.default_rng(seed).gamma(4.4, 1 / 4.4, shape)).astype(np.float32)
