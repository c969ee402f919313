"""A tile before and after detection. Tiles are processed independently of each other."""

from typing import NamedTuple

import numpy as np

from shipscan_scenes.masking import cells, masks
from shipscan_scenes.tiling import Tile
from shipscan_vessels.detections import Detections

HALO = 64  # pixels that a tile's window extends beyond its core
_OWNERSHIP_TOLERANCE_PX = 8  # two tiles may each locate a ship's centre just outside their own core


class LoadedTile(NamedTuple):
    tile: Tile
    window: masks.MaskedWindow

    @property
    def image(self) -> np.ndarray:
        assert self.window.pixels is not None
        return self.window.pixels.image

    def is_owner_of(self, boxes: np.ndarray) -> np.ndarray:
        """Flag the `boxes`, in the tile's pixels, whose centres lie in its core and in a clear cell."""
        core, window = self.tile
        centres = boxes[:, :2] + window[:2]
        low = np.subtract(core[:2], _OWNERSHIP_TOLERANCE_PX)
        high = np.minimum(np.add(core[2:], _OWNERSHIP_TOLERANCE_PX), window[2:])
        is_clear = cells.sample_cells(self.window.states, boxes[:, :2]) == masks.CLEAR
        return ((centres >= low) & (centres < high)).all(1) & is_clear


class TileResult(NamedTuple):
    tile: Tile
    states: np.ndarray
    thumbnail: np.ndarray | None
    detections: Detections  # in the view's pixels
    crops: list[bytes]
    clutter: np.ndarray  # samples from open water, for `estimate_sea_state`
