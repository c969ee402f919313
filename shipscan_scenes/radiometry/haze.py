"""Estimates scene-wide haze as a white veil: observed = surface x (1 - opacity) + opacity."""

from typing import NamedTuple

import numpy as np

_DARK_PERCENTILES = (1, 25)


class HazeLimits(NamedTuple):
    """Levels of the darkest colour band, on a scale where white is 1."""

    clear_sea: float  # typical water; removing the veil restores this level
    max_clear: float  # above silty water, sun glint and the path radiance of clear air
    opaque: float  # cloud from this level up
    max_spread: float  # between `_DARK_PERCENTILES`: water is uniform, and cloud is not


REFLECTANCE_LIMITS = HazeLimits(clear_sea=0.02, max_clear=0.18, opaque=0.5, max_spread=0.02)
DISPLAY_LIMITS = HazeLimits(clear_sea=50 / 255, max_clear=150 / 255, opaque=200 / 255, max_spread=10 / 255)


class Haze(NamedTuple):
    opacity: float = 0.0
    is_overcast: bool = False  # the scene shows neither clear water nor water under a uniform veil


def estimate_haze(colours: np.ndarray, limits: HazeLimits) -> Haze:
    """Estimate the haze from `colours`, (n, 3) red, green and blue values sampled across the scene."""
    if not colours.size:
        return Haze()
    dark_level, lower_quartile = np.percentile(colours.min(1), _DARK_PERCENTILES)
    if dark_level <= limits.max_clear:
        return Haze()
    if dark_level >= limits.opaque or lower_quartile - dark_level > limits.max_spread:
        return Haze(is_overcast=True)
    return Haze(round(float(dark_level - limits.clear_sea) / (1 - limits.clear_sea), 3))


def compute_band_opacities(values: np.ndarray, haze: Haze) -> np.ndarray:
    """Return the opacity for each column of `values`, limited to its dark level: haze is thinner in the infrared."""
    if not haze.opacity:
        return np.zeros(values.shape[1])
    return np.percentile(values, _DARK_PERCENTILES[0], axis=0).clip(0, haze.opacity)
