"""The shape and colour of a candidate and of the water around it, by which a correction finds similar candidates."""

import numpy as np

from shipscan_vessels.features.blobs import sample_pixels

_RING = np.exp(2j * np.pi * np.arange(16) / 16)
_RING_GAPS_PX = (4, 10)  # beyond a hull's ends
_KEEL_FRACTIONS = np.linspace(-0.35, 0.35, 7)
# From red, green and blue to grey, blue minus red, and green minus their mean.
_OPPONENT_COLOURS = np.array([[1 / 3, 1 / 3, 1 / 3], [-1, 0, 1], [-0.5, 1, -0.5]]).T
_WATER_COLOUR_UNITS = (25, 15, 12)
_MIN_COLOUR_DIFFERENCE = 3  # grey levels


def _sample_colours(image: np.ndarray, boxes: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Return (boxes, points, 3) colours at complex `offsets` from the centres of `boxes`."""
    points = boxes[:, None, :2] + np.stack([offsets.real, offsets.imag], -1)
    return sample_pixels(image[..., :3], points).astype(np.float32)


def sample_ring_colours(image: np.ndarray, boxes: np.ndarray, gap_px: float = _RING_GAPS_PX[0]) -> np.ndarray:
    """Return (boxes, points, 3) colours of the water on a circle `gap_px` beyond the ends of each box."""
    return _sample_colours(image, boxes, _RING * (boxes[:, 2:3] / 2 + gap_px))


def measure_appearance(image: np.ndarray, boxes: np.ndarray) -> dict[str, np.ndarray]:
    """Return features that are scaled to be about equally informative. Their names are stored in corrections."""
    rings = np.hstack([sample_ring_colours(image, boxes, gap) for gap in _RING_GAPS_PX])
    water = np.median(rings, 1)
    hull = _sample_colours(image, boxes, _KEEL_FRACTIONS * boxes[:, 2:3] * np.exp(1j * boxes[:, 4:])).mean(1)
    difference = (hull - water) @ _OPPONENT_COLOURS
    direction = 2 * difference / (np.linalg.norm(difference, axis=1, keepdims=True) + _MIN_COLOUR_DIFFERENCE)
    water_colour = water @ _OPPONENT_COLOURS / _WATER_COLOUR_UNITS
    return {
        "length": 2 * np.log(boxes[:, 2]),
        "slenderness": 2 * np.log(boxes[:, 2] / boxes[:, 3]),
        "hull_lighter": direction[:, 0],
        "hull_bluer": direction[:, 1],
        "hull_greener": direction[:, 2],
        "water_texture": 1.5 * np.log1p(abs(rings - water[:, None]).mean((1, 2))),
        "water_grey": water_colour[:, 0],
        "water_blue": water_colour[:, 1],
        "water_green": water_colour[:, 2],
    }
