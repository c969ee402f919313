"""Array functions that several packages share."""

import numpy as np


def compute_sigmoid(logits: np.ndarray) -> np.ndarray:
    """Return the logistic function of `logits`. The tanh form cannot overflow."""
    return 0.5 + 0.5 * np.tanh(logits / 2)


def crop_padded(image: np.ndarray, left: int, top: int, size: int, repeat_edge: bool = False) -> np.ndarray:
    """Return a copy of the `size` x `size` pixels from (`left`, `top`).

    Pixels outside `image` are 0, or with `repeat_edge` the value of the nearest pixel.
    """
    height, width = image.shape[:2]
    if repeat_edge:
        rows = np.arange(top, top + size).clip(0, height - 1)
        columns = np.arange(left, left + size).clip(0, width - 1)
        return image[rows[:, None], columns]
    crop = np.zeros((size, size, *image.shape[2:]), image.dtype)
    x0, x1 = max(left, 0), min(left + size, width)
    y0, y1 = max(top, 0), min(top + size, height)
    if x0 < x1 and y0 < y1:
        crop[y0 - top : y1 - top, x0 - left : x1 - left] = image[y0:y1, x0:x1]
    return crop
