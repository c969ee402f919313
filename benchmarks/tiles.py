"""Measure one process's detector in tiles per second, from pixels in memory to boxes, on a GPU if there is one.

python -m benchmarks.tiles MODEL
"""

import sys
import timeit
from collections.abc import Callable

import numpy as np

from benchmarks import mosaics
from infra.ml import model_store
from oscd.inference import loading

_TILE_SIZE = 1024
_TILES_PER_ROW = 4


def measure_tile_rate(detect: Callable[[list[np.ndarray]], object], batch_size: int) -> float:
    """Return the tiles per second of `detect` on a busy mosaic: the median of three passes after a warm-up pass."""
    side = _TILE_SIZE * _TILES_PER_ROW
    pixels = mosaics.build_mosaic(side, side, fill_fraction=1, seed=0).pixels[..., None]
    tiles = [tile.copy() for row in np.vsplit(pixels, _TILES_PER_ROW) for tile in np.hsplit(row, _TILES_PER_ROW)]

    def detect_all_tiles() -> None:
        for start in range(0, len(tiles), batch_size):
            detect(tiles[start : start + batch_size])

    durations = timeit.repeat(detect_all_tiles, number=1, repeat=4)
    return len(tiles) / float(np.median(durations[1:]))


def main(model_reference: str) -> None:
    model = model_store.resolve_model(model_reference, loading.TASK)
    detector = loading.load_detector(model)
    tile_rate = measure_tile_rate(lambda tiles: detector(tiles, model.threshold), detector.runtime.batch_size)
    print(f"{tile_rate:.1f} tiles of {_TILE_SIZE} px per second")


if __name__ == "__main__":
    main(sys.argv[1])
