"""Reads a radar scene's polarisations as power, whichever units they are stored in."""

import math
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from shipscan_scenes.discovery.naming import POLARISATIONS
from shipscan_scenes.io.reader import Bounds, SceneReader
from shipscan_scenes.radiometry.backscatter import Channel, resize_plane
from shipscan_scenes.scene import Band, Scene, Units

_STRIP_PIXELS = 1 << 24
_TABLE_STEP = 32
# Border noise: the edges of a Sentinel-1 image hold non-zero values far below the thermal noise floor.
_BORDER_PIXELS = 2000
_BORDER_NOISE_FRACTION = 0.2
_MIN_VALID_DN = 12


def select_polarisations(scene: Scene) -> tuple[Band, ...]:
    """Return the polarisation bands of `scene`, co-polarised first, or a single band if none is named."""
    named = tuple(scene.bands[name] for name in POLARISATIONS if name in scene.bands)
    return named or (scene.bands.get("gray") or scene.bands.get("green") or next(iter(scene.bands.values())),)


def _to_power(stored_values: np.ndarray, band: Band, units: Units) -> np.ndarray:
    is_scaled = (band.scale, band.offset) != (1, 0)
    if stored_values.dtype == np.uint16 and not is_scaled and units not in ("db", "power"):
        return cv2.multiply(stored_values, stored_values, dtype=cv2.CV_32F)  # converts and squares in one pass
    values = stored_values.astype(np.float32)
    if is_scaled:
        values = values * np.float32(band.scale) + np.float32(band.offset)
    with np.errstate(over="ignore"):  # the nodata value may be the largest float
        if units == "db":
            return np.exp(values * np.float32(np.log(10) / 10), out=values)
        return values if units == "power" else np.square(values, out=values)


def _read_strip(reader: SceneReader, bands: Sequence[Band], bounds: Bounds, shape: tuple[int, int]) -> list[np.ndarray]:
    native_shape = bounds[3] - bounds[1], bounds[2] - bounds[0]
    planes = reader.read(bands, bounds, native_shape)
    nodata_mask = reader.read_nodata_mask(bands, planes, bounds)
    powers = [_to_power(plane, band, reader.scene.units) for plane, band in zip(planes, bands, strict=True)]
    if nodata_mask is not None and nodata_mask.any():
        for power in powers:
            power[nodata_mask] = np.nan
    if shape == native_shape:
        return powers
    return [cv2.resize(power, shape[::-1], interpolation=cv2.INTER_AREA) for power in powers]


def _build_channel(power: np.ndarray, band: Band, bounds: Bounds) -> Channel:
    """Attach to `power` the calibration tables of `band`, sampled about every `_TABLE_STEP` pixels of `bounds`."""
    if not band.calibration:
        return Channel(power)
    x0, y0, x1, y1 = bounds
    row_count, column_count = (max(round(side / _TABLE_STEP), 1) for side in power.shape)
    x = x0 + (np.arange(column_count) + 0.5) / column_count * (x1 - x0)
    y = y0 + (np.arange(row_count) + 0.5) / row_count * (y1 - y0)
    gain = band.calibration.interpolate_gain(x, y) ** 2
    noise = band.calibration.interpolate_noise(x, y)
    return Channel(power, gain.astype(np.float32), noise.astype(np.float32))


def _mask_border_noise(channels: list[Channel]) -> None:
    """Set the border noise in `channels` to NaN, in place."""
    power, noise = channels[0].power, channels[0].noise
    min_power = np.maximum(noise * _BORDER_NOISE_FRACTION, _MIN_VALID_DN**2)
    valid_power = power.copy()
    cv2.patchNaNs(valid_power, 0)
    is_below_noise = cv2.blur(valid_power, (5, 5)) < resize_plane(min_power, power.shape)
    if not is_below_noise.any():
        return
    border = cv2.dilate(is_below_noise.view(np.uint8), np.ones((5, 5), np.uint8)) > 0
    for channel in channels:
        channel.power[border] = np.nan


def read_channels(reader: SceneReader, bands: Sequence[Band], bounds: Bounds, shape: tuple[int, int]) -> list[Channel]:
    """Read `bands` inside `bounds` at `shape`. Downsampling averages power, one strip at a time to bound memory."""
    x0, y0, x1, y1 = bounds
    rows, columns = shape
    scene = reader.scene
    strip_count = min(math.ceil((x1 - x0) * (y1 - y0) / _STRIP_PIXELS), rows)
    strips = []
    for top, bottom in pairwise(np.linspace(0, rows, strip_count + 1).astype(int)):
        first, last = (y0 + round(row * (y1 - y0) / rows) for row in (top, bottom))
        strips.append(_read_strip(reader, bands, (x0, first, x1, last), (bottom - top, columns)))
    powers = strips[0] if strip_count == 1 else [np.vstack(parts) for parts in zip(*strips, strict=True)]
    channels = [_build_channel(power, band, bounds) for power, band in zip(powers, bands, strict=True)]
    if bands[0].calibration and min(x0, y0, scene.width - x1, scene.height - y1) < _BORDER_PIXELS:
        _mask_border_noise(channels)
    return channels
