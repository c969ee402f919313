"""Constants and functions for longitudes and latitudes."""

import numpy as np

METRES_PER_DEGREE = 111_320.0  # of longitude on the equator, and of latitude to within 0.7%


def wrap_longitude(degrees: np.ndarray | float) -> np.ndarray:
    """Return the equivalent longitudes in [-180, 180]. Values in that range are returned unchanged, to the bit."""
    with np.errstate(invalid="ignore"):
        return np.where(np.abs(degrees) > 180, (degrees + 180) % 360 - 180, degrees)
