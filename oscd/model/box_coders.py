"""Box coders: encodings of a rotated box relative to the region that the head pooled.

A *frame* is an axis-aligned box as (cx, cy, width, height), and *bounds* are the same box as (x0, y0, x1, y1).
Every encoding is four frame deltas (centre, log size) followed by shape deltas. Decoding gives `candidate_count`
boxes, from which a classifier selects one: the paper's S. `xp` is numpy or torch.
"""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.geometry.boxes import Array

_MAX_LOG_SCALE = 4.0


def to_centre_size(bounds: Array, xp: Any = np) -> Array:
    """Convert (..., 4) `bounds` to frames."""
    return xp.concatenate([(bounds[..., :2] + bounds[..., 2:]) / 2, bounds[..., 2:] - bounds[..., :2]], -1)


def to_bounds(frames: Array, xp: Any = np) -> Array:
    """Convert (..., 4) `frames` to bounds."""
    return xp.concatenate([frames[..., :2] - frames[..., 2:] / 2, frames[..., :2] + frames[..., 2:] / 2], -1)


def compute_enclosing_frames(boxes: np.ndarray) -> np.ndarray:
    """Return the (..., 4) frame around each of the (..., 5) rotated `boxes`."""
    return to_centre_size(geometry.to_axis_aligned(boxes))


def encode_frame(frames: np.ndarray, regions: np.ndarray) -> np.ndarray:
    """Return Faster R-CNN's deltas from the (n, 4) `regions` to the (n, 4) `frames`."""
    shift = (frames[:, :2] - regions[:, :2]) / regions[:, 2:]
    log_scale = np.log(np.maximum(frames[:, 2:], 1e-3) / regions[:, 2:])
    return np.concatenate([shift, log_scale], -1)


def decode_frame(deltas: Array, regions: Array, xp: Any = np) -> Array:
    """Apply the first four columns of `deltas` to `regions`: the inverse of `encode_frame`."""
    scale = xp.exp(xp.clip(deltas[:, 2:4], -2 * _MAX_LOG_SCALE, _MAX_LOG_SCALE))
    return xp.concatenate([regions[:, :2] + deltas[:, :2] * regions[:, 2:], regions[:, 2:] * scale], -1)


def _compute_clamped_sqrt(value: Array, xp: Any) -> Array:
    """Apply the paper's clamp for a circle that misses a side. The lower limit also keeps gradients finite."""
    return xp.sqrt(xp.clip(value, 1e-10, None))


def _build_inscribed_boxes(frames: Array, top_x: Array, left_y: Array, xp: Any) -> Array:
    """Return the boxes with vertices at `top_x` on each frame's top side, at `left_y` on its left side, and opposite.

    Both are measured from the frame's centre. A parallelogram becomes its enclosing rectangle.
    """
    half_width, half_height = frames[:, 2] / 2, frames[:, 3] / 2
    # The two edge vectors: a from the left vertex to the top one, and b from the top vertex to the right one.
    ax, ay = top_x + half_width, -half_height - left_y
    bx, by = half_width - top_x, half_height - left_y
    is_a_longer = ax**2 + ay**2 > bx**2 + by**2
    axis_x = xp.where(is_a_longer, ax, bx)
    axis_y = xp.where(is_a_longer, ay, by)
    axis_length = _compute_clamped_sqrt(axis_x**2 + axis_y**2, xp)
    length = axis_length + abs(ax * bx + ay * by) / axis_length
    width = abs(ax * by - ay * bx) / axis_length
    return xp.stack([frames[:, 0], frames[:, 1], length, width, xp.arctan2(axis_y, axis_x)], -1)


def _compute_frames_and_vertices(boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the frame, `top_x` and `left_y` of each box: the inverse of `_build_inscribed_boxes`."""
    quarter_turns, tilt = np.divmod(boxes[:, 4], np.pi / 2)
    is_transposed = quarter_turns % 2 == 1
    size_x = np.where(is_transposed, boxes[:, 3], boxes[:, 2])
    size_y = np.where(is_transposed, boxes[:, 2], boxes[:, 3])
    cos, sin = np.cos(tilt), np.sin(tilt)
    # With `tilt` in [0, 90°), the top vertex of an axis-aligned box is always its top-left corner.
    frames = np.column_stack([boxes[:, :2], size_x * cos + size_y * sin, size_x * sin + size_y * cos])
    top_x = (size_y * sin - size_x * cos) / 2
    left_y = (size_y * cos - size_x * sin) / 2
    return frames, top_x, left_y


class BoxCoder(ABC):
    size: int  # the number of deltas
    candidate_count = 1

    @abstractmethod
    def encode(self, boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
        """Return the (n, size) deltas of (n, 5) `boxes` relative to (n, 4) `regions`."""

    @abstractmethod
    def decode(self, deltas: Array, regions: Array, xp: Any = np) -> Array:
        """Return the (n, candidate_count, 5) candidate boxes of (n, size) `deltas`."""


class FiveParameterCoder(BoxCoder):
    """Centre, length, width and an angle in [-90°, 90°)."""

    size = 5

    def encode(self, boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
        boxes = geometry.canonicalize(boxes)
        return np.column_stack([encode_frame(boxes[:, :4], regions), (boxes[:, 4] / np.pi + 0.5) % 1 - 0.5])

    def decode(self, deltas: Array, regions: Array, xp: Any = np) -> Array:
        return xp.concatenate([decode_frame(deltas, regions, xp), deltas[:, 4:] * np.pi], -1)[:, None]


class EightParameterCoder(BoxCoder):
    """Gliding vertices: the frame, and the offset of each vertex along its side."""

    size = 8

    def encode(self, boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
        frames, top_x, left_y = _compute_frames_and_vertices(boxes)
        vertex_offsets = np.column_stack([top_x, left_y]) / frames[:, 2:]
        return np.column_stack([encode_frame(frames, regions), vertex_offsets, -vertex_offsets])

    def decode(self, deltas: Array, regions: Array, xp: Any = np) -> Array:
        frames = decode_frame(deltas, regions, xp)
        # Opposite vertices of a rectangle are symmetric about its centre, so each pair is averaged.
        vertices = xp.clip((deltas[:, 4:6] - deltas[:, 6:8]) / 2, -0.5, 0.5) * frames[:, 2:]
        return _build_inscribed_boxes(frames, vertices[:, 0], vertices[:, 1], xp)[:, None]


class CircleCoder(BoxCoder):
    """The paper's encoding: R is where the circumscribed circle cuts the frame's top side, measured from the left.

    The paper measures X down the left side to encode and down the right side to decode, which returns the other
    inscribed rectangle. Here both use the left side.
    """

    size = 5
    candidate_count = 2

    def encode(self, boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
        frames, top_x, _ = _compute_frames_and_vertices(boxes)
        return np.column_stack([encode_frame(frames, regions), top_x / frames[:, 2] + 0.5])

    def decode(self, deltas: Array, regions: Array, xp: Any = np) -> Array:
        frames = decode_frame(deltas, regions, xp)
        width, height = frames[:, 2], frames[:, 3]
        top_x = (xp.clip(deltas[:, 4], 0, 1) - 0.5) * width
        left_y = _compute_clamped_sqrt(top_x**2 + (height**2 - width**2) / 4, xp)
        return xp.stack([_build_inscribed_boxes(frames, top_x, sign * left_y, xp) for sign in (1, -1)], 1)


class FoldedCircleCoder(BoxCoder):
    """The same circle, measured from the nearer corner of the frame's shorter side: a delta in [0, 1/2].

    The circle always intersects the longer side, and the delta is continuous as a ship rotates through horizontal.
    """

    size = 5
    candidate_count = 4

    def encode(self, boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
        frames, top_x, left_y = _compute_frames_and_vertices(boxes)
        offset_from_midpoint = np.minimum(abs(top_x), abs(left_y)) / frames[:, 2:].min(1)
        return np.column_stack([encode_frame(frames, regions), 0.5 - offset_from_midpoint])

    def decode(self, deltas: Array, regions: Array, xp: Any = np) -> Array:
        frames = decode_frame(deltas, regions, xp)
        width, height = frames[:, 2], frames[:, 3]
        short_side_offset = (0.5 - xp.clip(deltas[:, 4], 0, 0.5)) * xp.minimum(width, height)
        long_side_offset = _compute_clamped_sqrt(short_side_offset**2 + abs(width**2 - height**2) / 4, xp)
        top_x = xp.where(width > height, long_side_offset, short_side_offset)
        left_y = xp.where(width > height, short_side_offset, long_side_offset)
        signs = ((1, 1), (1, -1), (-1, 1), (-1, -1))
        candidates = [_build_inscribed_boxes(frames, x_sign * top_x, y_sign * left_y, xp) for x_sign, y_sign in signs]
        return xp.stack(candidates, 1)


BOX_CODERS: dict[str, BoxCoder] = {
    "five": FiveParameterCoder(),
    "eight": EightParameterCoder(),
    "circle": CircleCoder(),
    "folded": FoldedCircleCoder(),
}
