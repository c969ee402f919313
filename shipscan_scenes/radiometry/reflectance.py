"""Converts the stored values of optical exports to reflectance, and recognizes exports that are rendered instead."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from shipscan_scenes.discovery import naming
from shipscan_scenes.io.layers import get_full_scale, rescale_bands, sample_band_values
from shipscan_scenes.scene import Scene

REFLECTANCE_SCALE = 10_000
SENTINEL2_OFFSET = 1000  # added to the stored values from processing baseline 04.00
_OFFSET_REFLECTANCE = SENTINEL2_OFFSET / REFLECTANCE_SCALE
_FIRST_OFFSET_YEAR = 2022
_SENTINEL2_PIXEL_RANGE_M = (7, 25)  # its 10 m bands, after any usual reprojection
# Thresholds on the 1st percentile: almost no value lies below an offset that is present. Overriding a declared offset
# needs stronger evidence than inferring an undeclared one.
_OFFSET_PRESENT_ABOVE = 900
_OFFSET_ABSENT_BELOW = 700
_MIN_MEDIAN_REFLECTANCE = -0.05  # a lower median shows that the offset was subtracted twice
_MAX_BRIGHT_REFLECTANCE = 2  # the 99th percentile stays below this, even with cloud
_MAX_BRIGHT_VALUE = _MAX_BRIGHT_REFLECTANCE * REFLECTANCE_SCALE
_MAX_GLINT_VALUE = 35_000  # no value exceeds this, except 65535, which flags saturation
_MAX_BLUE_EXCESS = 2000  # of the median of blue over that of red, even for clear shallows under haze
_MIN_PERCENTILE_SAMPLE_COUNT = 30_000


class _Levels(NamedTuple):
    """Statistics of the stored values."""

    dark: float  # the lowest 1st percentile of any band
    lowest_median: float
    bright: float  # the highest 99th percentile of any band


def _estimate_percentiles(values: np.ndarray, percentiles: Sequence[float]) -> np.ndarray:
    return np.percentile(values[:: max(len(values) // _MIN_PERCENTILE_SAMPLE_COUNT, 1)], percentiles)


def _measure_levels(scene: Scene) -> _Levels | None:
    """Return the levels of `scene`, or None without data.

    Short-wave infrared is excluded: it may be unreadable, and over water it is so dark that noise crosses the offset.
    """
    bands = [band for name, band in scene.bands.items() if not naming.is_swir(name)]
    percentiles = [
        _estimate_percentiles(values, [1, 50, 99]) for values in sample_band_values(scene, bands) if len(values)
    ]
    if not percentiles:
        return None
    dark, median, bright = np.transpose(percentiles)
    return _Levels(float(dark.min()), float(median.min()), float(bright.max()))


class RenderingEvidence(NamedTuple):
    """What shows that 16-bit red, green and blue values are a rendering."""

    is_widened_8_bit: bool = False  # they are 8-bit values multiplied by 256 or 257
    has_full_range: bool = False  # they cannot be reflectance x 10000
    maximum: float = np.inf

    @property
    def fills_16_bits(self) -> bool:
        return self.is_widened_8_bit or self.has_full_range


def find_rendering_evidence(scene: Scene) -> RenderingEvidence:
    """Examine the 16-bit red, green and blue of `scene`.

    A rendering of open sea has few bright pixels, so its ships and the colour of its water are evidence too.
    """
    samples = sample_band_values(scene, [scene.bands[name] for name in ("red", "green", "blue")])
    if not all(map(len, samples)):
        return RenderingEvidence()
    (red_median, _, blue_median), bright = np.transpose([_estimate_percentiles(values, [50, 99]) for values in samples])
    return RenderingEvidence(
        any(all(not (values.astype(np.uint16) % factor).any() for values in samples) for factor in (256, 257)),
        bool(
            bright.max() > _MAX_BRIGHT_VALUE
            or all(((values > _MAX_GLINT_VALUE) & (values < np.iinfo(np.uint16).max)).any() for values in samples)
            or blue_median - red_median > _MAX_BLUE_EXCESS
        ),
        float(max(values.max() for values in samples)),
    )


def is_clipped_at_one(scene: Scene) -> bool:
    """Return whether the maximum of each of red, green and blue is exactly 1, as in a floating-point rendering."""
    samples = sample_band_values(scene, [scene.bands[name] for name in ("red", "green", "blue")])
    return all(values.max(initial=0) == 1 for values in samples)


def _apply_inferred_offset(scene: Scene, levels: _Levels | None, scale: float) -> Scene:
    """Return `scene` with `scale`, and with the offset that `levels` show to be left in or subtracted twice."""
    scaling = "reflectance" if scale == 1 else f"reflectance x {1 / scale:.0f}"
    is_recent = scene.acquired is None or scene.acquired.year >= _FIRST_OFFSET_YEAR
    min_dark = (_OFFSET_PRESENT_ABOVE if is_recent else SENTINEL2_OFFSET) / REFLECTANCE_SCALE
    stored_offset = f"{_OFFSET_REFLECTANCE / scale:g}"
    if levels and levels.dark * scale > min_dark:
        note = f"{scaling} + {stored_offset}, as hardly any number lies under {stored_offset}"
        return rescale_bands(scene, scale, -_OFFSET_REFLECTANCE).with_note(note)
    if levels and -_OFFSET_REFLECTANCE <= levels.lowest_median * scale < _MIN_MEDIAN_REFLECTANCE:
        note = f"{scaling} - {stored_offset}, as most numbers are negative"
        return rescale_bands(scene, scale, _OFFSET_REFLECTANCE).with_note(note)
    return rescale_bands(scene, scale).with_note(f"{scaling} as it is stored" if scale == 1 else scaling)


def _apply_declared_scale(scene: Scene, may_have_offset: bool) -> Scene:
    """Apply the declared scale, and the offset that the pixel values show.

    Catalogues declare the offset even if it was removed, and exports keep the scale but lose the offset.
    """
    band = next(iter(scene.bands.values()))
    if np.isclose(band.offset, -_OFFSET_REFLECTANCE):
        levels = _measure_levels(scene)
        if levels and levels.dark < _OFFSET_ABSENT_BELOW:
            note = "the stated offset is not applied, as the pixels lie under it"
            return rescale_bands(scene, band.scale).with_note(note)
    elif may_have_offset and not band.offset and np.isclose(band.scale, 1 / REFLECTANCE_SCALE):
        return _apply_inferred_offset(scene, _measure_levels(scene), band.scale)
    return scene.with_note("reflectance by the stated scale and offset")


def may_be_sentinel2(scene: Scene) -> bool:
    """Return whether `scene` has the pixel size of Sentinel-2, which few other optical sensors share."""
    min_size_m, max_size_m = _SENTINEL2_PIXEL_RANGE_M
    return bool(scene.pixel_metres and min_size_m <= max(scene.pixel_metres) <= max_size_m)


def apply_sentinel2_scaling(scene: Scene, dtype: np.dtype, may_have_offset: bool = True) -> Scene:
    """Set the scale and offset that convert the `dtype` values of `scene` to reflectance.

    Some providers keep the offset and others remove it, so pixel values override metadata. With `may_have_offset`
    false, no undeclared offset is inferred.
    """
    if any(band.scale != 1 for band in scene.bands.values()):
        return _apply_declared_scale(scene, may_have_offset)
    levels = _measure_levels(scene)
    bright = levels.bright if levels else 0
    if bright > _MAX_BRIGHT_VALUE and dtype == np.uint16:
        return rescale_bands(scene, 1 / get_full_scale(dtype)).with_warning(
            f"Its numbers reach {bright:.0f}, and were taken as reflectance x 65535. Give --scale if that is wrong."
        )
    scale = 1 if bright < _MAX_BRIGHT_REFLECTANCE else 1 / REFLECTANCE_SCALE
    return _apply_inferred_offset(scene, levels if may_have_offset else None, scale)


def apply_offset_if_present(scene: Scene, dtype: np.dtype) -> Scene | None:
    """Return `scene` without Sentinel-2's offset, or None if its values show none. Its sensor is not known."""
    if any(band.offset for band in scene.bands.values()):
        return None
    scaled_scene = apply_sentinel2_scaling(scene, dtype)
    return scaled_scene if any(band.offset for band in scaled_scene.bands.values()) else None


def as_reflectance(scene: Scene, dtype: np.dtype, is_browser: bool = False, may_have_offset: bool = True) -> Scene:
    """Return the Sentinel-2 `scene` in units of reflectance. `is_browser` marks a Copernicus Browser export."""
    scene = replace(scene, units="reflectance", modality="optical", zero_is_nodata=True)
    is_unscaled = all(band.scale == 1 for band in scene.bands.values())
    if is_unscaled and is_browser:
        full_scale = get_full_scale(dtype)
        scene = replace(scene, zero_is_nodata=dtype != np.uint8)  # 8 bits round clear water down to zero
        return rescale_bands(scene, 1 / full_scale).with_note(
            f"reflectance x {full_scale:.0f}, as the Browser stores it"
        )
    if is_unscaled and dtype == np.uint8:
        return scene.with_note("an 8-bit picture", units="display")
    return apply_sentinel2_scaling(scene, dtype, may_have_offset)
