"""Inference of a radar export's polarisations and units from its name, band descriptions and pixel values."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from shipscan_scenes.discovery import naming
from shipscan_scenes.io.layers import Layer, Raster, get_full_scale, rescale_bands, sample_band_values
from shipscan_scenes.scene import ReadOptions, Scene, Units

RADAR_UNITS = ("amplitude", "power", "db", "relative")
_DECIBEL_KEYWORD = re.compile(r"(?i)(?<![a-z])(db|decibels?)(?![a-z])")
_AMPLITUDE_KEYWORD = re.compile(r"(?i)(?<![a-z])amp(litude)?(?![a-z])|_RTC\d\d_G_[gs]a")
_CALIBRATED_PATTERN = r"(sigma|gamma|beta)[ _-]?(0|nought|naught)"
_POWER_KEYWORD = re.compile(rf"(?i){_CALIBRATED_PATTERN}|(?<![a-z])(intensity|power|pwr|linear|cal|rtc)(?![a-z])")
_HYP3_WATER_MASKED = re.compile(r"_RTC\d\d_G_[gs][pad]w")
# In Sentinel-1 and HyP3 product names: single or dual polarisation, and the transmit polarisation.
_POLARISATION_MODE = re.compile(r"_(?:1S)?(?P<count>[SD])(?P<transmit>[VH])[PRO]?_")

_MIN_MEDIAN_DB, _MAX_MEDIAN_DB = -45.0, -3.0
_MAX_CALIBRATED_MEDIAN = 2.0
# As amplitudes these would be -30 and -40 dB, which is below the noise floor.
_MIN_CO_POLARISED_AMPLITUDE, _MIN_CROSS_POLARISED_AMPLITUDE = 0.03, 0.01
_TYPICAL_MEDIAN_POWER = 0.01
_MIN_SIGN_FRACTION = 0.1  # of the values of a covariance cross term, for each sign
_MAX_GRD_MEDIAN = 1000  # of Sentinel-1's raw amplitudes; a larger median indicates squared amplitudes


class _Channel(NamedTuple):
    layer: Layer
    values: np.ndarray  # a pixel sample, with the band's scale and offset applied

    @property
    def median(self) -> float:
        return float(np.median(self.values)) if len(self.values) else math.nan

    @property
    def is_smooth(self) -> bool:
        """Whether the values lack speckle, as those of angle and mask bands do."""
        low, high = np.percentile(self.values, [10, 90])
        return bool(low > 0.6 * high > 0)


def _sample_channels(scene: Scene, layers: Sequence[Layer], coarse: bool = True) -> list[_Channel]:
    """Sample `layers` and drop the empty ones, keeping at least one.

    A polarisation that was not acquired is exported as an empty band, whose nodata would mask the other bands.
    """
    samples = sample_band_values(scene, [layer.band for layer in layers], coarse)
    channels = [
        _Channel(layer, sample * layer.band.scale + layer.band.offset)
        for layer, sample in zip(layers, samples, strict=True)
    ]
    return [channel for channel in channels if len(channel.values)] or channels[:1]


def has_decibel_values(raster: Raster) -> bool:
    """Return whether `raster` has a floating-point band whose median is typical of backscatter in decibels."""
    if raster.layers[0].dtype.kind != "f" or len(raster.layers) > 4:
        return False
    channels = _sample_channels(raster.scene, raster.layers)
    return any(_MIN_MEDIAN_DB < channel.median < _MAX_MEDIAN_DB for channel in channels)


def is_covariance_matrix(raster: Raster) -> bool:
    """Return whether the bands are C11, C12 real, C12 imaginary and C22: two powers around two zero-mean terms."""
    if len(raster.layers) != 4 or raster.layers[0].dtype.kind != "f":
        return False
    samples = sample_band_values(raster.scene, [layer.band for layer in raster.layers])
    if not all(map(len, samples)):
        return False
    c11, c12_real, c12_imaginary, c22 = (np.mean(sample < 0) for sample in samples)
    cross_terms_are_signed = all(
        _MIN_SIGN_FRACTION < fraction < 1 - _MIN_SIGN_FRACTION for fraction in (c12_real, c12_imaginary)
    )
    return bool(c11 == c22 == 0 and cross_terms_are_signed)


def _select_covariance_powers(scene: Scene, layers: Sequence[Layer], name: str) -> tuple[Scene, dict[str, _Channel]]:
    """Return `scene` with a note added, and the diagonal of a covariance matrix by polarisation."""
    channels = sorted(_sample_channels(scene, [layers[0], layers[-1]]), key=lambda channel: -channel.median)
    mode = _POLARISATION_MODE.search(name)
    polarisations = ("hh", "hv") if mode and mode["transmit"] == "H" else ("vv", "vh")
    note = f"a covariance matrix: band {channels[0].layer.band.index} is co-polarised, as it is the brighter power"
    return scene.with_note(note), dict(zip(polarisations, channels, strict=True))


def _select_by_label(scene: Scene, layers: Sequence[Layer]) -> tuple[Scene, dict[str, _Channel]]:
    """Return `scene` with notes added, and one channel for each polarisation in the labels of `layers`.

    A file may have several band sets, such as amplitude and intensity, or one for each date. A calibrated set is
    preferred.
    """
    band_sets: dict[str, list[Layer]] = {}
    for layer in layers:
        band_sets.setdefault(naming.POLARISATION_PATTERN.sub("", layer.label), []).append(layer)
    selected_set = min(band_sets, key=lambda set_name: not re.search(f"(?i){_CALIBRATED_PATTERN}", set_name))
    channels = {
        naming.parse_polarisation(channel.layer.label): channel
        for channel in reversed(_sample_channels(scene, band_sets[selected_set]))
    }
    labels = ", ".join(sorted(channel.layer.label for channel in channels.values()))
    dates = {re.sub(rf"(?i){_CALIBRATED_PATTERN}|\D", "", set_name) for set_name in band_sets}
    has_repeated_label = len({layer.label for layer in layers}) < len(layers)
    if len(dates) > 1 or has_repeated_label:
        scene = scene.with_warning(
            f"It holds several acquisitions, and only {labels} was read. Choose another with --bands."
        )
    scene = scene.with_note(f"radar, as its bands are named {labels}")
    return scene, {name: channels[name] for name in naming.POLARISATIONS if name in channels}


def _sample_backscatter_channels(scene: Scene, layers: Sequence[Layer]) -> list[_Channel]:
    """Return the channels in decibels if there are any, otherwise those with speckle, otherwise all of them."""
    channels = _sample_channels(scene, layers, coarse=len(layers) == 1)  # overviews have no speckle
    if len(channels) == 1:
        return channels
    decibel_channels = [channel for channel in channels if channel.median < 0]
    return decibel_channels or [channel for channel in channels if not channel.is_smooth] or channels


def _select_by_brightness(scene: Scene, layers: Sequence[Layer], name: str) -> tuple[Scene, dict[str, _Channel]]:
    """Return `scene` with notes added, and the unlabelled `layers` by polarisation, or as "gray" if that is unknown."""
    channels = _sample_backscatter_channels(scene, layers)
    mode = _POLARISATION_MODE.search(name)
    is_single_polarisation = bool(mode and mode["count"] == "S")
    co_polarisation, cross_polarisation = ("vv", "vh") if mode and mode["transmit"] == "V" else ("hh", "hv")
    if len(channels) == 2 and not is_single_polarisation:
        brighter, darker = sorted(channels, key=lambda channel: -channel.median)
        scene = scene.with_note(f"band {brighter.layer.band.index} is co-polarised, as it is the brighter")
        return scene, {co_polarisation: brighter, cross_polarisation: darker} if mode else {"gray": brighter}
    if len(channels) > 2:
        scene = scene.with_warning(
            f"Its {len(layers)} bands have no names, and only band {channels[0].layer.band.index} was read. "
            "Name them with --bands, such as vh,vv,-."
        )
    polarisation = naming.parse_polarisation(naming.BROWSER_PATTERN.sub("", name))
    return scene, {polarisation or (co_polarisation if is_single_polarisation else "gray"): channels[0]}


def _apply_browser_units(scene: Scene, layer: Layer, name: str) -> Scene:
    """Apply the fixed scaling of a Copernicus Browser or EO Browser download."""
    max_value = get_full_scale(layer.dtype)
    if _DECIBEL_KEYWORD.search(name):  # sea below -20 dB is clipped to zero, so zero is valid data
        scene = rescale_bands(scene, 20 / max_value, -20)
        return scene.with_note("-20 to 0 dB, as the Browser draws it", units="db", zero_is_nodata=False)
    scene = rescale_bands(scene, 1 / max_value)
    return scene.with_note(
        f"power x {max_value:.0f}, as the Browser stores it", units="power", zero_is_nodata=layer.dtype != np.uint8
    )


def _infer_linear_units(channels: Mapping[str, _Channel], descriptions: Mapping[str, str]) -> tuple[Units, str]:
    """Distinguish power from amplitude. Return the units and the note that explains them."""
    for origin, description in descriptions.items():
        if _AMPLITUDE_KEYWORD.search(description):
            return "amplitude", f"amplitude, by {origin}"
        if _POWER_KEYWORD.search(description):
            return "power", f"power, by {origin}"
    for name, channel in channels.items():
        min_amplitude = _MIN_CROSS_POLARISED_AMPLITUDE if name in ("vh", "hv") else _MIN_CO_POLARISED_AMPLITUDE
        if name != "gray" and channel.median < min_amplitude:
            return "power", f"power, as {name} is too faint for amplitude"
    return "unknown", "nothing says whether it is power or amplitude"


def _infer_units(scene: Scene, channels: Mapping[str, _Channel], descriptions: Mapping[str, str]) -> Scene:
    """Set the units and scaling. `descriptions` maps each origin to its text about the values, most reliable first."""
    first_channel = next(iter(channels.values()))
    layer, median = first_channel.layer, first_channel.median
    is_scaled = layer.band.scale != 1 or layer.band.offset != 0
    if layer.dtype == np.uint8 and not is_scaled:
        return scene.with_note("an 8-bit picture", units="display")
    if median < _MIN_MEDIAN_DB and not is_scaled and layer.dtype.kind == "i":
        factor = 10 ** math.ceil(math.log10(median / _MIN_MEDIAN_DB))
        return rescale_bands(scene, 1 / factor).with_note(
            f"decibels x {factor}, as its median is {median:.0f}", units="db"
        )
    if median < 0:
        return scene.with_note(f"decibels, as its median is {median:.1f}", units="db")
    if any(map(_DECIBEL_KEYWORD.search, descriptions.values())):
        if layer.dtype.kind == "u" and not is_scaled:
            scene = rescale_bands(scene, 255 / get_full_scale(layer.dtype))
            return scene.with_note("decibels stretched over 16 bits, read as a picture", units="display")
        return scene.with_note("decibels, as it says", units="db")

    units, note = _infer_linear_units(channels, descriptions)
    if math.isnan(median) or median <= _MAX_CALIBRATED_MEDIAN:
        return scene.with_note(note, units=units)
    is_float = layer.dtype.kind == "f"
    if units == "unknown" and median > _MAX_GRD_MEDIAN and scene.sensor == "sentinel1" and is_float:
        units, note = "power", f"intensity, as its median is {median:.0f}"
    if units == "power" and (is_float or _POWER_KEYWORD.search(layer.label)):
        return rescale_bands(scene, _TYPICAL_MEDIAN_POWER / median).with_note(f"{note}, of unknown gain", units="power")
    return scene.with_note(f"amplitude of unknown gain, as its median is {median:.0f}", units="relative")


def infer_radar_scene(raster: Raster, options: ReadOptions, units_hint: str = "") -> Scene:
    """Complete `raster.scene` as radar. `units_hint` is text from the product's metadata that may name the units."""
    scene = replace(raster.scene, modality="radar", zero_is_nodata=True)
    layers = [layer._replace(band=layer.band.with_overrides(options)) for layer in raster.layers]
    is_browser_download = bool(naming.BROWSER_PATTERN.search(raster.name))
    if labelled_layers := [layer for layer in layers if naming.parse_polarisation(layer.label)]:
        scene, channels = _select_by_label(scene, labelled_layers)
    elif is_covariance_matrix(raster):
        scene, channels = _select_covariance_powers(scene, layers, raster.name)
        units_hint = "the convention that a covariance matrix holds power"
    elif "green" in scene.bands and (layers[0].dtype == np.uint8 or is_browser_download):
        scene, channels = _select_by_brightness(scene, layers[1:2], raster.name)  # a rendering: read only green
    else:
        scene, channels = _select_by_brightness(scene, layers, raster.name)
    scene = replace(scene, bands={name: channel.layer.band for name, channel in channels.items()})
    if _HYP3_WATER_MASKED.search(raster.name):
        scene = scene.with_warning("HyP3 masked its water, so ships at sea are gone. Order it without the water mask.")

    first_layer = next(iter(channels.values())).layer
    if any(layer.label == "angle" for layer in layers):
        units_hint = "Earth Engine's linear bands"
    if is_browser_download:
        scene_with_units = _apply_browser_units(scene, first_layer, raster.name)
    else:
        descriptions = {
            "its unit": first_layer.unit,
            "its band's name": first_layer.label,
            units_hint: units_hint,
            "its name": raster.name,
        }
        scene_with_units = _infer_units(scene, channels, descriptions)
    # If --units contradicts the inferred units, the inferred scaling does not apply either.
    return scene_with_units if options.units in (None, scene_with_units.units) else scene
