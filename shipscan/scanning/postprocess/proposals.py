"""Candidates that complete the detector's: bright blobs in optical images, and compact peaks in radar images."""

from typing import NamedTuple

import numpy as np

from oscd.inference.detector import ScoredBoxes
from shipscan_scenes.masking import cells, masks
from shipscan_scenes.preprocessing import View
from shipscan_vessels.features import cfar
from shipscan_vessels.features.blobs import Blobs, fit_blob_boxes
from shipscan_vessels.features.context import flag_open_water, is_silty
from shipscan_vessels.geometry.hulls import find_points_on_hulls

MIN_PROPOSAL_SCORE = 0.2  # of the detector
SMALL_BOX_PX = 10  # a shorter vessel is a blob, and shows no shape
_COARSE_PIXEL_M = 6.0  # separates Sentinel from commercial sensors
_SWELL_MARGIN = 2.2
_CONFIDENT_SCORE = 0.45  # a box with this detector score accounts for the blobs inside it
_MIN_BLOB_CONTRAST, _MIN_BLOB_SIGNAL_TO_NOISE = 8.0, 7.0


class Sensitivity(NamedTuple):
    min_score: float  # of the detector
    prescreen_margins: np.ndarray | float = 0  # for each cell, added to the prescreen's threshold


_SILT_SENSITIVITY = Sensitivity(0.08, -2.0)


def has_coarse_pixels(view: View) -> bool:
    return max(view.scene.pixel_metres or (0,)) > _COARSE_PIXEL_M


def flag_distinct_blobs(blobs: Blobs, fraction: float = 1) -> np.ndarray:
    """Flag the blobs with `fraction` of the contrast of the faintest boat that can be told from noise."""
    min_contrast = np.maximum(_MIN_BLOB_SIGNAL_TO_NOISE * blobs.noise, _MIN_BLOB_CONTRAST)
    return blobs.peaks > fraction * cells.sample_cells(min_contrast, blobs.positions)


def choose_sensitivity(view: View, window: masks.MaskedWindow, blobs: Blobs | None) -> Sensitivity:
    """On silt, hulls are dark and faint. Resolved swell triggers the prescreen, so offshore it needs a blob too."""
    if blobs is None or window.pixels is None:
        return Sensitivity(MIN_PROPOSAL_SCORE)
    colours = window.pixels.image[:: cells.CELL_SIZE, :: cells.CELL_SIZE, :3][window.states == masks.CLEAR]
    if is_silty(np.median(colours, 0)):
        return _SILT_SENSITIVITY
    if not view.pixel_metres or has_coarse_pixels(view):
        return Sensitivity(MIN_PROPOSAL_SCORE)
    margins = flag_open_water(window) * _SWELL_MARGIN
    columns, rows = (blobs.positions[flag_distinct_blobs(blobs, 0.85)] // cells.CELL_SIZE).astype(int).T
    margins[rows, columns] = 0
    return Sensitivity(MIN_PROPOSAL_SCORE, margins)


def _append_boxes(detected: ScoredBoxes, boxes: np.ndarray, score: float) -> ScoredBoxes:
    return ScoredBoxes(np.vstack([detected.boxes, boxes]), np.append(detected.scores, np.full(len(boxes), score)))


def add_blob_proposals(detected: ScoredBoxes, blobs: Blobs) -> ScoredBoxes:
    """Append, with score 0, a box for each distinct blob that no box of `detected` accounts for."""
    box_indices, blob_indices = find_points_on_hulls(detected.boxes, blobs.positions)
    accounts_for_blobs = (detected.scores >= _CONFIDENT_SCORE) | (detected.boxes[:, 2] < SMALL_BOX_PX)
    is_selected = flag_distinct_blobs(blobs)
    is_selected[blob_indices[accounts_for_blobs[box_indices]]] = False
    return _append_boxes(detected, fit_blob_boxes(blobs, is_selected), 0)


def add_peak_proposals(detected: ScoredBoxes, contrast: np.ndarray, is_offshore: np.ndarray) -> ScoredBoxes:
    """Append each compact peak of a radar `contrast` image in the `is_offshore` cells, as a weakest proposal."""
    return _append_boxes(detected, cfar.find_compact_peaks(contrast, is_offshore, detected.boxes), MIN_PROPOSAL_SCORE)
