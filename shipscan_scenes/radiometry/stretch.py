"""Maps stored values to the grey levels that a network takes as input."""

from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np

DARK_PERCENTILE = 25
_TARGET_SEA_LEVEL = 60 / 255  # typical of providers' visual products
_GREY_OFFSET = 3  # added before the gamma curve, whose slope near zero would amplify JPEG noise


@dataclass(frozen=True)
class Stretch:
    """Maps stored values to 0..255: `scale` and `offset` to 0..1, then the power `gamma`."""

    scale: float
    offset: float
    gamma: float = 1.0
    decibels: bool = False

    def __call__(self, plane: np.ndarray) -> np.ndarray:
        if plane.dtype == np.uint8:
            return plane if self == IDENTITY_STRETCH else cv2.LUT(plane, _build_lookup_table(self, "uint8"))
        if plane.dtype in (np.uint16, np.int16):
            return _build_lookup_table(self, plane.dtype.name).take(plane.view(np.uint16))
        return self.compute(plane)

    def compute(self, stored_values: np.ndarray) -> np.ndarray:
        """Evaluate the stretch on `stored_values` directly, without a lookup table."""
        with np.errstate(over="ignore", invalid="ignore"):
            values = stored_values.astype(np.float32) * np.float32(self.scale) + np.float32(self.offset)
            values = np.nan_to_num(10 ** (values / 20) if self.decibels else values)
        return (values.clip(0, 1) ** np.float32(self.gamma) * 255 + 0.5).astype(np.uint8)

    def remove_veil(self, opacity: float, white: float = 1.0) -> "Stretch":
        """Return this stretch for a scene under a veil of `opacity`, whose level before `gamma` is `white`."""
        transmittance = 1 - opacity
        return replace(self, scale=self.scale / transmittance, offset=(self.offset - opacity * white) / transmittance)


IDENTITY_STRETCH = Stretch(1 / 255, 0)


@lru_cache(maxsize=64)
def _build_lookup_table(stretch: Stretch, dtype: str) -> np.ndarray:
    return stretch.compute(np.arange(256 if dtype == "uint8" else 65536).astype(dtype))


def build_brightening_stretch(dark_level: float) -> Stretch:
    """Return a gamma stretch for an 8-bit scene whose `DARK_PERCENTILE` is the grey level `dark_level`.

    Linearly stretched reflectance leaves the sea nearly black, and boats only a few levels above it.
    """
    level = (dark_level + _GREY_OFFSET) / (255 + _GREY_OFFSET)
    if level >= _TARGET_SEA_LEVEL:
        return IDENTITY_STRETCH
    gamma = max(np.log(_TARGET_SEA_LEVEL) / np.log(level), 0.5)
    return Stretch(1 / (255 + _GREY_OFFSET), _GREY_OFFSET / (255 + _GREY_OFFSET), round(float(gamma), 2))
