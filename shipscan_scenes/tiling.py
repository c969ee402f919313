"""Splits a pixel grid into overlapping tiles."""

import math
from typing import NamedTuple

from shipscan_scenes.io.reader import Bounds

# The networks' coarsest stride. With tile origins at multiples of it, a ship has the same phase in every tile.
_ALIGNMENT = 32


class Tile(NamedTuple):
    core: Bounds  # the cores of all tiles cover the grid exactly once
    window: Bounds  # the core and its halo


class _Span(NamedTuple):
    """A tile's extent along one axis."""

    core_start: int
    core_end: int
    window_start: int
    window_end: int


def _split_axis(length: int, size: int, halo: int) -> list[_Span]:
    if length <= size:
        return [_Span(0, length, 0, length)]
    overlap = 2 * halo
    tile_count = math.ceil((length - overlap) / (size - overlap))
    aligned_step = math.ceil((length - overlap) / (tile_count * _ALIGNMENT)) * _ALIGNMENT
    step = min(aligned_step, size - overlap)
    starts = [index * step for index in range(tile_count) if index * step + overlap < length]
    return [
        _Span(
            core_start=start + halo if start else 0,
            core_end=length if start == starts[-1] else start + halo + step,
            window_start=start,
            window_end=min(start + step + overlap, length),
        )
        for start in starts
    ]


def split_into_tiles(width: int, height: int, size: int, halo: int) -> list[Tile]:
    """Return nearly equal tiles of at most `size` pixels a side, row by row. Neighbours overlap by 2 x `halo`."""
    return [
        Tile(
            core=(x.core_start, y.core_start, x.core_end, y.core_end),
            window=(x.window_start, y.window_start, x.window_end, y.window_end),
        )
        for y in _split_axis(height, size, halo)
        for x in _split_axis(width, size, halo)
    ]
