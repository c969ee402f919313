"""How much clutter a scene's sea has, and so how long a vessel must be to stand out from it."""

from typing import Literal, NamedTuple

import numpy as np

from shipscan_scenes.masking import masks
from shipscan_scenes.radiometry import backscatter
from shipscan_vessels.features import context
from shipscan_vessels.features.blobs import Blobs
from shipscan_vessels.geometry.hulls import find_points_on_hulls

SeaClutter = Literal["calm", "moderate", "rough"]
MIN_LENGTH_PIXELS = 3  # in a calm sea
# Where a moderate and a rough sea begin. Optical: the contrast that a few blobs reach in each square kilometre or
# two. Radar: co-polarised sigma-nought, at about -17 and -12 dB.
_THRESHOLDS = {"optical": (12.0, 20.0), "radar": (0.02, 0.063)}
_QUANTILE = 0.7  # this fraction of the water is no rougher than what is reported
_SAMPLE_STEP_CELLS = 8


class SeaState(NamedTuple):
    clutter: SeaClutter | None = None
    min_length_pixels: float = MIN_LENGTH_PIXELS


def sample_clutter(window: masks.MaskedWindow, blobs: Blobs | None, vessel_boxes: np.ndarray) -> np.ndarray:
    """Return the clutter at a grid of points on the open water of `window`. A blob on a vessel is no clutter."""
    assert window.pixels
    is_water = context.flag_open_water(window)
    if blobs:
        is_clutter = np.ones(len(blobs.peaks), bool)
        is_clutter[find_points_on_hulls(vessel_boxes, blobs.positions)[1]] = False
        counts = context.count_blobs(is_water, blobs, is_clutter, context.SEA_CELLS)
        clutter = context.CONTRAST_LEVELS[(counts[..., :-1] > context.FEW_BLOBS).sum(2)]
    elif window.pixels.backscatter is not None:
        clutter = backscatter.resize_plane(window.pixels.backscatter, is_water.shape)
    else:
        return np.zeros(0)
    grid = np.s_[::_SAMPLE_STEP_CELLS, ::_SAMPLE_STEP_CELLS]
    return clutter[grid][is_water[grid]]


def estimate_sea_state(modality: str, clutter: np.ndarray) -> SeaState:
    """Rate the samples of `sample_clutter`. A boat's contrast grows with the square of its length."""
    if not np.isfinite(clutter).any():
        return SeaState()
    level = float(np.nanquantile(clutter, _QUANTILE))
    moderate, rough = _THRESHOLDS[modality]
    rating: SeaClutter = "calm" if level < moderate else "moderate" if level < rough else "rough"
    return SeaState(rating, MIN_LENGTH_PIXELS * max(level / moderate, 1) ** 0.5)
