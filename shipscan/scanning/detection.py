"""Run a detector on one tile: prescreen it, detect in patches, and detect again where a patch cut a ship."""

import numpy as np

from oscd.inference import patches
from oscd.inference.detector import Detector, ScoredBoxes
from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from shipscan_scenes.preprocessing import View
from shipscan_vessels.geometry import boxes as geometry

_EDGE_PX = 6  # a box this close to the edge of its patch may be cut
_MIN_REPEATED_SCORE = 0.3  # keeps a low --min-score from multiplying the work
_MIN_WINDOW_RADIUS_PX, _MAX_WINDOW_RADIUS_PX = 80, 1024
_BLOB_PX, _UNCERTAIN_SCORES = 16, (0.5, 0.75)
_STRIDE = 32  # windows start at multiples of the network's coarsest stride


def _detect_again(
    detector: Detector, reader: SceneReader, view: View, boxes: np.ndarray, min_score: float
) -> ScoredBoxes:
    """Return the detections that overlap `boxes`, each from a window that holds the whole ship. Boxes are in `view`."""
    radii = np.minimum(boxes[:, 2:3] + _MIN_WINDOW_RADIUS_PX, _MAX_WINDOW_RADIUS_PX)
    starts = (boxes[:, :2] - radii).clip(0).astype(int) // _STRIDE * _STRIDE
    ends = np.minimum(np.ceil((boxes[:, :2] + radii) / _STRIDE).astype(int) * _STRIDE, view.size)
    images = [view.read(reader, (x0, y0, x1, y1)).image for x0, y0, x1, y1 in np.hstack([starts, ends])]
    detected, scores, indices = patches.detect_packed(detector, images, min_score)
    detected[:, :2] += starts[indices]
    smaller_areas = np.minimum(geometry.compute_area(boxes[indices]), geometry.compute_area(detected))
    is_same_ship = geometry.compute_intersection(boxes[indices], detected) > 0.3 * smaller_areas
    return ScoredBoxes(detected[is_same_ship], scores[is_same_ship])


def detect_in_tile(
    detector: Detector,
    reader: SceneReader,
    view: View,
    loaded: LoadedTile,
    min_score: float,
    prescreen_margins: np.ndarray | float | None,
    is_final: bool,
) -> ScoredBoxes:
    """Return the detections in the clear cells of `loaded`, in its own pixels.

    `prescreen_margins` are added to the prescreen's threshold in each cell; None skips the prescreen.
    If the scores are final, an uncertain blob in a small patch is detected again too: only its surroundings tell it
    from clutter, and no classifier will see them.
    """
    cell_mask = loaded.window.states == masks.CLEAR
    if prescreen_margins is not None:
        cell_mask &= patches.prescreen_cells(detector, loaded.image, prescreen_margins)
    boxes, scores, patch_bounds = patches.detect_in_patches(detector, loaded.image, cell_mask, min_score)

    window = loaded.tile.window
    bounds = geometry.to_axis_aligned(boxes) + window[:2] * 2
    patch_bounds = np.minimum(patch_bounds + window[:2] * 2, window[2:] * 2)
    is_cut_at_start = (bounds[:, :2] < patch_bounds[:, :2] + _EDGE_PX) & (patch_bounds[:, :2] > 0)
    is_cut_at_end = (bounds[:, 2:] > patch_bounds[:, 2:] - _EDGE_PX) & (patch_bounds[:, 2:] < view.size)
    is_cut = (is_cut_at_start | is_cut_at_end).any(1) & (scores >= _MIN_REPEATED_SCORE)
    is_in_small_patch = (patch_bounds[:, 2:] - patch_bounds[:, :2]).max(1) < 2 * _MIN_WINDOW_RADIUS_PX
    is_uncertain = (scores >= _UNCERTAIN_SCORES[0]) & (scores < _UNCERTAIN_SCORES[1]) & (boxes[:, 2] < _BLOB_PX)
    is_repeated = (is_cut | (is_uncertain & is_in_small_patch & is_final)) & loaded.is_owner_of(boxes)
    if not is_repeated.any():
        return ScoredBoxes(boxes, scores)

    origin = np.array([*window[:2], 0, 0, 0])
    repeated = _detect_again(detector, reader, view, boxes[is_repeated] + origin, min_score)
    return ScoredBoxes(
        np.vstack([boxes[~is_repeated], repeated.boxes - origin]), np.append(scores[~is_repeated], repeated.scores)
    )
