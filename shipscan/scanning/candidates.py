"""A scene's scored candidates with their features, for fitting a calibration or a correction."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from argo_cls.rescoring.calibration import Features
from shipscan.options import TILE
from shipscan.scanning.plan import ScenePlan
from shipscan.scanning.tile_processor import TileProcessor
from shipscan.scanning.tiles import HALO, LoadedTile
from shipscan_scenes import tiling
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from shipscan_vessels.features.blobs import find_blobs_on_water
from shipscan_vessels.geometry.boxes import to_corners


class TileCandidates(NamedTuple):
    quads: np.ndarray  # in the source's pixels
    scores: np.ndarray
    features: Features


def iter_tile_candidates(
    processor: TileProcessor, plan: ScenePlan, reader: SceneReader, regions: np.ndarray | None = None
) -> Iterator[TileCandidates]:
    """Yield each candidate once, as a scan finds it. With `regions`, (n, 4) source bounds, skip other tiles."""
    view = plan.fine_view or plan.view
    bounds = None if regions is None else regions * np.tile(view.scale_factor, 2)
    for tile in tiling.split_into_tiles(*view.size, TILE, HALO):
        if bounds is not None and not ((bounds[:, :2] < tile.core[2:]) & (bounds[:, 2:] > tile.core[:2])).all(1).any():
            continue
        loaded = LoadedTile(tile, masks.read_masked_window(reader, view, tile.window, masks.MaskOptions()))
        if loaded.window.pixels is None:
            continue
        blobs = find_blobs_on_water(loaded.window) if view.is_rgb else None
        detections, features = processor.find_candidates(plan, view, loaded, reader, blobs)
        boxes = detections.translate(*tile.window[:2]).boxes
        is_in_core = ((boxes[:, :2] >= tile.core[:2]) & (boxes[:, :2] < tile.core[2:])).all(1)
        if is_in_core.any():
            quads = to_corners(boxes[is_in_core]) / view.scale_factor
            features = {name: values[is_in_core] for name, values in features.items()}
            yield TileCandidates(quads, detections.scores[is_in_core], features)
