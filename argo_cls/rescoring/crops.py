"""The candidate classifier's input: a detail crop and a context crop around each box."""

import cv2
import numpy as np

from infra.arrays import crop_padded

CROP_SIZE = 48
CONTEXT_FACTOR = 4  # the context crop covers this many times the side of the detail crop
_MAX_LENGTH_IN_CROP = 42  # a longer box is downsampled by a whole factor until it fits


def _crop_downsampled(image: np.ndarray, centre: np.ndarray, size: int, step: int) -> np.ndarray:
    """Return `size` x `size` averages of `step` x `step` pixels. Pixels outside `image` are 0, as is no data."""
    span = size * step
    left, top = np.round(centre).astype(int) - span // 2
    crop = crop_padded(image, left, top, span)
    if step == 1:
        return crop
    return np.atleast_3d(cv2.resize(crop, (size, size), interpolation=cv2.INTER_AREA))


def _compute_steps(boxes: np.ndarray) -> np.ndarray:
    return np.ceil(boxes[:, 2] / _MAX_LENGTH_IN_CROP).clip(1).astype(int)


def compute_context_radii(boxes: np.ndarray) -> np.ndarray:
    """Return how far, in pixels along x or y, the crops of each box reach from its centre."""
    return _compute_steps(boxes) * CONTEXT_FACTOR * CROP_SIZE // 2 + 1


def extract_crops(image: np.ndarray, boxes: np.ndarray, size: int = CROP_SIZE) -> np.ndarray:
    """Return uint8 crops of shape (boxes, 2, size, size, bands): the detail crop, then the context crop.

    Training passes a larger `size`, which leaves a margin for rotation.
    """
    crops = np.empty((len(boxes), 2, size, size, image.shape[2]), np.uint8)
    for index, (box, step) in enumerate(zip(boxes, _compute_steps(boxes).tolist(), strict=True)):
        crops[index, 0] = _crop_downsampled(image, box[:2], size, step)
        crops[index, 1] = _crop_downsampled(image, box[:2], size, step * CONTEXT_FACTOR)
    return crops
