"""Rehearsal: synthetic ships drawn into a user's crops, so that fine-tuning includes sizes that the labels lack."""

import cv2
import numpy as np

from oscd.training.sample import Sample
from shipscan_vessels.geometry import boxes as geometry

_LENGTH_RANGE = (12, 140)  # pixels
_ASPECT_RATIO_RANGE = (4, 7.5)
_PIXELS_PER_SHIP = 160**2
_CLEARANCE = np.array([0, 0, 16, 16, 0])  # added to a box's length and width when testing for overlap
_INTERSECTION_TOLERANCE = 1e-3  # rounding gives disjoint boxes a small non-zero intersection
_TEXTURE_SHAPE = (8, 48)  # rows and columns
_HULL_POLYGON = np.array([[0, 1], [38, 0], [47, 3], [47, 4], [38, 7], [0, 6]])  # texture (x, y), bow to the right


def _generate_deck_texture(band_count: int, rng: np.random.Generator) -> np.ndarray:
    """Return a texture of one colour, with blocks of noise for cargo and a white superstructure."""
    row_count, column_count = _TEXTURE_SHAPE
    colour = rng.uniform(50, 210) * np.exp(rng.normal(0, 0.2, band_count))
    cargo_noise = rng.normal(0, rng.uniform(0.05, 0.3), (row_count // 2, column_count // 3, 1))
    texture = colour * (1 + cargo_noise.repeat(2, 0).repeat(3, 1))
    superstructure_start = rng.integers(2, 12)
    superstructure_brightness = rng.uniform(170, 255)
    superstructure_end = superstructure_start + rng.integers(2, 7)
    texture[:, superstructure_start:superstructure_end] = superstructure_brightness
    return texture.clip(0, 255).astype(np.float32)


def _draw_ship(image: np.ndarray, box: np.ndarray, rng: np.random.Generator) -> None:
    """Blend a random ship into `image`, in place, at the rotated `box`."""
    x0, y0, x1, y1 = np.round(geometry.to_axis_aligned(box) + (-3, -3, 3, 3)).astype(int)
    window = image[y0:y1, x0:x1]
    row_count, column_count = _TEXTURE_SHAPE
    texture_corners = np.array([[0, 0], [column_count, 0], [column_count, row_count]], np.float32) - 0.5
    window_corners = (geometry.to_corners(box)[:3] - (x0, y0) - 0.5).astype(np.float32)
    matrix = cv2.getAffineTransform(texture_corners, window_corners)
    blur_sigma = rng.uniform(0.5, 1.2)

    def warp_to_window(plane: np.ndarray) -> np.ndarray:
        return cv2.GaussianBlur(cv2.warpAffine(plane, matrix, window.shape[1::-1]), (0, 0), blur_sigma)

    hull_mask = cv2.fillConvexPoly(np.zeros(_TEXTURE_SHAPE, np.float32), _HULL_POLYGON, 1)
    texture = _generate_deck_texture(image.shape[2], rng)
    transparency = 1 - warp_to_window(hull_mask)
    for band in range(image.shape[2]):
        blended = window[..., band] * transparency + warp_to_window(texture[..., band] * hull_mask)
        window[..., band] = blended.clip(0, 255)


def add_synthetic_ships(sample: Sample, rng: np.random.Generator) -> Sample:
    """Return a copy of `sample` with synthetic ships. They are marked as ignored, so only distillation scores them."""
    image, boxes = sample.image.copy(), sample.boxes
    image_size = np.array(image.shape[1::-1])
    for _ in range(max(image_size.prod() // _PIXELS_PER_SHIP, 1)):
        length = np.exp(rng.uniform(*np.log(_LENGTH_RANGE)))
        margin = length * 0.55 + 4
        if 2 * margin >= image_size.min():
            continue
        width = length / rng.uniform(*_ASPECT_RATIO_RANGE)
        angle = rng.uniform(0, np.pi)
        box = np.array([*rng.uniform(margin, image_size - margin), length, width, angle])
        if (geometry.compute_intersection(boxes, box + _CLEARANCE) < _INTERSECTION_TOLERANCE).all():
            _draw_ship(image, box, rng)
            boxes = np.vstack([boxes, box])
    added_count = len(boxes) - len(sample.boxes)
    return Sample(image, boxes, np.append(sample.ignored, np.ones(added_count, bool)))
