"""A Sentinel-1 image's calibration and thermal noise tables: sigma-nought = (DN² - noise) / gain²."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from infra.io.xml_documents import Element, find_text, read_xml


def _interpolate_rows(positions: np.ndarray, knots: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Interpolate linearly between `rows`, one for each of `knots`. Outside the knots, the nearest row applies."""
    fractional_indices = np.interp(positions, knots, np.arange(len(knots)))
    indices = fractional_indices.astype(int)
    lower, upper = rows[indices], rows[np.minimum(indices + 1, len(knots) - 1)]
    return lower + (upper - lower) * (fractional_indices - indices)[:, None]


class _LookupTable(NamedTuple):
    """`values` on the grid of some image `pixels` (first axis) and `lines` (second axis)."""

    pixels: np.ndarray
    lines: np.ndarray
    values: np.ndarray

    def interpolate(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return _interpolate_rows(y, self.lines, _interpolate_rows(x, self.pixels, self.values).T)


class _AzimuthBlock(NamedTuple):
    """Factors on the noise of one sub-swath. They rise towards the ends of each burst."""

    bounds: tuple[int, ...]  # first and last pixel, then first and last line
    lines: np.ndarray
    factors: np.ndarray


def _parse_floats(element: Element, tag: str) -> np.ndarray:
    return np.array(find_text(element, tag).split(), float)


def _parse_lookup_table(elements: list[Element], tag: str) -> _LookupTable:
    lines = np.array([int(find_text(element, "line")) for element in elements])
    pixels = [_parse_floats(element, "pixel") for element in elements]
    values = [_parse_floats(element, tag) for element in elements]
    all_pixels = np.unique(np.concatenate(pixels))  # the sampled pixels may differ between lines
    columns = [np.interp(all_pixels, *vector) for vector in zip(pixels, values, strict=True)]
    return _LookupTable(all_pixels, lines, np.column_stack(columns))


@lru_cache(maxsize=8)
def _read_gain_table(url: str) -> _LookupTable:
    return _parse_lookup_table(list(read_xml(url).iter("calibrationVector")), "sigmaNought")


@lru_cache(maxsize=8)
def _read_noise_tables(url: str) -> tuple[_LookupTable, list[_AzimuthBlock]]:
    root = read_xml(url)
    legacy_vectors = list(root.iter("noiseVector"))  # the format of products from before 2018
    if legacy_vectors:
        return _parse_lookup_table(legacy_vectors, "noiseLut"), []
    bound_tags = "firstRangeSample", "lastRangeSample", "firstAzimuthLine", "lastAzimuthLine"
    blocks = [
        _AzimuthBlock(
            tuple(int(find_text(element, tag)) for tag in bound_tags),
            _parse_floats(element, "line"),
            _parse_floats(element, "noiseAzimuthLut"),
        )
        for element in root.iter("noiseAzimuthVector")
    ]
    return _parse_lookup_table(list(root.iter("noiseRangeVector")), "noiseRangeLut"), blocks


class Calibration(NamedTuple):
    """The URLs of the two tables. Methods take a grid's columns `x` and rows `y`, and return (rows, columns)."""

    gain_url: str
    noise_url: str | None = None

    def interpolate_gain(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return _read_gain_table(self.gain_url).interpolate(x, y)

    def compute_typical_gain(self) -> float:
        return float(np.median(_read_gain_table(self.gain_url).values[:, 0]))

    def interpolate_noise(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        if not self.noise_url:
            return np.zeros((len(y), len(x)))
        range_table, blocks = _read_noise_tables(self.noise_url)
        noise = range_table.interpolate(x, y)
        for (left, right, top, bottom), lines, factors in blocks:
            rows = (y >= top) & (y < bottom + 1)
            columns = (x >= left) & (x < right + 1)
            noise[np.ix_(rows, columns)] *= np.interp(y[rows], lines, factors)[:, None]
        return noise
