"""Rotated boxes.

A *box* is ``(cx, cy, length, width, angle)`` in pixels. The angle is in radians from the x axis to the long axis,
clockwise on screen (y points down). A *quad* is four ``(x, y)`` corners in order. *Bounds* are an axis-aligned
``(x0, y0, x1, y1)``. Pixel (0, 0) covers the square from (0, 0) to (1, 1).

Functions with an ``xp`` parameter take numpy arrays or, with ``xp=torch``, tensors with gradients. The training loss
and the scan therefore share one implementation, and this module does not import torch.
"""

from typing import Any

import numpy as np

Array = Any  # A numpy array or a torch tensor, according to `xp`.


def to_corners(boxes: Array, xp: Any = np) -> Array:
    """Convert (..., 5) boxes to (..., 4, 2) quads, clockwise on screen."""
    cos, sin = xp.cos(boxes[..., 4]), xp.sin(boxes[..., 4])
    half_length = xp.stack([cos, sin], -1) * boxes[..., 2:3] / 2
    half_width = xp.stack([-sin, cos], -1) * boxes[..., 3:4] / 2
    offsets = [-half_length - half_width, half_length - half_width, half_length + half_width, half_width - half_length]
    return boxes[..., None, :2] + xp.stack(offsets, -2)


def to_axis_aligned(boxes: np.ndarray) -> np.ndarray:
    """Return the (..., 4) bounds of (..., 5) boxes."""
    quads = to_corners(boxes)
    return np.concatenate([quads.min(-2), quads.max(-2)], -1)


def canonicalize(boxes: np.ndarray) -> np.ndarray:
    """Return the same rectangles with length >= width and the angle in [0, pi)."""
    needs_swap = boxes[..., 3] > boxes[..., 2]
    result = boxes.copy()
    result[..., 2:4] = np.where(needs_swap[..., None], boxes[..., 3:1:-1], boxes[..., 2:4])
    # The second modulo is needed because a tiny negative angle rounds to exactly pi in the first.
    result[..., 4] = (boxes[..., 4] + needs_swap * np.pi / 2) % np.pi % np.pi
    return result


def fit_boxes(quads: np.ndarray) -> np.ndarray:
    """Return the minimum-area box around each of (n, 4, 2) `quads`, whose corners may be in any order."""
    quads = np.asarray(quads, float).reshape(-1, 4, 2)
    start_corners, end_corners = np.triu_indices(4, 1)
    edges = quads[:, end_corners] - quads[:, start_corners]
    angles = np.arctan2(edges[..., 1], edges[..., 0])
    cos, sin = np.cos(angles), np.sin(angles)
    rotations = np.stack([np.stack([cos, sin], -1), np.stack([-sin, cos], -1)], -2)
    projected = np.einsum("neij,ncj->neci", rotations, quads)
    low, high = projected.min(2), projected.max(2)
    sizes = high - low
    smallest = (np.arange(len(quads)), sizes.prod(-1).argmin(1))
    centres = np.einsum("nij,ni->nj", rotations[smallest], (low + high)[smallest] / 2)
    return canonicalize(np.column_stack([centres, sizes[smallest], angles[smallest]]))


def transform_boxes(boxes: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Apply a 2 x 3 affine `matrix` to `boxes`. The long axis and the area are exact, even under shear."""
    linear = matrix[:2, :2]
    long_axes = np.column_stack([np.cos(boxes[:, 4]), np.sin(boxes[:, 4])]) @ linear.T
    length_scales = np.hypot(*long_axes.T)
    return np.column_stack(
        [
            boxes[:, :2] @ linear.T + matrix[:2, 2],
            boxes[:, 2] * length_scales,
            boxes[:, 3] * abs(np.linalg.det(linear)) / length_scales,
            np.arctan2(long_axes[:, 1], long_axes[:, 0]) % np.pi,
        ]
    )


def to_frame(points: Array, boxes: Array, xp: Any = np) -> tuple[Array, Array]:
    """Return the offsets of (..., 2) `points` from the centres of (..., 5) `boxes`, along their length and width."""
    dx, dy = points[..., 0] - boxes[..., 0], points[..., 1] - boxes[..., 1]
    cos, sin = xp.cos(boxes[..., 4]), xp.sin(boxes[..., 4])
    return dx * cos + dy * sin, dy * cos - dx * sin


def compute_intersection(first: Array, second: Array, xp: Any = np) -> Array:
    """Return the intersection area of each pair of boxes. The leading dimensions broadcast.

    Clamping the outline of `second` to `first` gives a path that encloses exactly the intersection, and Green's
    theorem gives its area. There is no point-in-box test, so nearly identical boxes, on which polygon clipping fails,
    are not a special case.
    """
    x, y = to_frame(to_corners(second, xp), first[..., None, :], xp)
    half_x, half_y = first[..., 2:3] / 2, first[..., 3:4] / 2
    dx, dy = xp.roll(x, -1, -1) - x, xp.roll(y, -1, -1) - y

    def find_crossings(start: Array, step: Array, limit: Array) -> tuple[Array, Array]:
        """Return, in ascending order, the two values of t at which `start + t * step` is -`limit` or `limit`."""
        step = xp.where(abs(step) < 1e-9, 1e-9, step)
        t_negative, t_positive = (-limit - start) / step, (limit - start) / step
        return xp.minimum(t_negative, t_positive), xp.maximum(t_negative, t_positive)

    t_enter, t_exit = (xp.clip(t, 0, 1) for t in find_crossings(y, dy, half_y))
    knots = [t_enter, *(xp.clip(t, t_enter, t_exit) for t in find_crossings(x, dx, half_x)), t_exit]
    clamped_x = [xp.clip(x + t * dx, -half_x, half_x) for t in knots]
    twice_integral = sum((clamped_x[i] + clamped_x[i + 1]) * (knots[i + 1] - knots[i]) for i in range(3))
    return abs((twice_integral * dy).sum(-1)) / 2


def compute_area(boxes: Array) -> Array:
    return boxes[..., 2] * boxes[..., 3]


def compute_iou(first: Array, second: Array, xp: Any = np) -> Array:
    """Return the intersection over union of each pair of boxes. The leading dimensions broadcast."""
    intersection = compute_intersection(first, second, xp)
    union = compute_area(first) + compute_area(second) - intersection
    return intersection / xp.clip(union, 1e-9, None)


def compute_bounds_intersection(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    sides = np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(first[..., :2], second[..., :2])
    return np.maximum(sides[..., 0], 0) * np.maximum(sides[..., 1], 0)


def compute_bounds_area(bounds: np.ndarray) -> np.ndarray:
    return (bounds[..., 2] - bounds[..., 0]) * (bounds[..., 3] - bounds[..., 1])


def compute_bounds_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    intersection = compute_bounds_intersection(first, second)
    union = compute_bounds_area(first) + compute_bounds_area(second) - intersection
    return intersection / np.maximum(union, 1e-9)
