"""Inference of a raster's mission, modality, bands and units from its name, band descriptions and pixel values."""

import re
from dataclasses import replace

import numpy as np

from infra.errors import InputError
from shipscan_scenes.discovery import naming
from shipscan_scenes.io.layers import Raster, get_full_scale, rescale_bands, sample_band_values
from shipscan_scenes.radiometry import reflectance
from shipscan_scenes.scene import Band, ReadOptions, Scene
from shipscan_scenes.sensors.inference.acquisition_time import apply_time_from_name
from shipscan_scenes.sensors.inference.radar import (
    RADAR_UNITS,
    has_decibel_values,
    infer_radar_scene,
    is_covariance_matrix,
)

_RGB = {"red", "green", "blue"}
# 0-based, among Sentinel-2's 13 bands, the 12 of Level 2A (no B10), or the 11 of ACOLITE (no B09 or B10).
_FULL_STACK_INDICES = {"blue": 1, "green": 2, "red": 3, "nir": 7, naming.SWIR: -2}
_MIN_REFLECTANCE, _MAX_REFLECTANCE = -0.1, 1.6  # of a band's median
_ACOLITE_BAND_COUNT = 11
_RENDERING_KEYWORD = re.compile(r"(?i)(?<![a-z])(tci|visual|(true|natural)[ _-]?colou?r)(?![a-z])")
_MAX_RADAR_BANDS = 2  # for a file whose only evidence of radar is a keyword in its name
_RADAR_KEYWORD = re.compile(r"(?i)(?<![a-z])(vv|vh|(?-i:HH|HV)|sigma0|gamma0)(?![a-z])")
# These `Sensor.name` values identify only a file layout, so `Scene.sensor` becomes the mission if that is known.
_GENERIC_SENSORS = ("image", "polarisations", "browser")


def make_landsat_error(scene_id: str) -> InputError:
    return InputError(
        f"{scene_id} is Landsat, whose pixels of 30 m are too coarse: most vessels cover fewer than three of them. "
        "Scan Sentinel-2 or Sentinel-1 imagery of the same area."
    )


def _find_swir_band(raster: Raster) -> dict[str, Band]:
    """Return the first band that is labelled as short-wave infrared under its standard name, or an empty dict."""
    return next(({naming.SWIR: layer.band} for layer in raster.layers if naming.is_swir(layer.label)), {})


def _is_full_sentinel2_stack(raster: Raster) -> bool:
    """Return whether the band count is that of Sentinel-2. Landsat also has 11 bands, but not all are reflectance."""
    if any(naming.parse_colour(layer.label) for layer in raster.layers):
        return False
    if len(raster.layers) == _ACOLITE_BAND_COUNT and raster.layers[0].dtype.kind == "f":
        samples = sample_band_values(raster.scene, [layer.band for layer in raster.layers])
        return all(_MIN_REFLECTANCE < np.median(sample) < _MAX_REFLECTANCE for sample in samples if len(sample))
    return len(raster.layers) in (12, 13)


def _find_sentinel2_bands(raster: Raster, has_sentinel2_name: bool) -> dict[str, Band]:
    """Return the bands by colour if their labels or their count identify Sentinel-2, and otherwise an empty dict."""
    is_sequential = naming.is_sequential([layer.label for layer in raster.layers])
    bands_by_code = {naming.parse_band_code(layer.label): layer.band for layer in reversed(raster.layers)}
    bands = {name: bands_by_code[code] for name, code in naming.SENTINEL2_BANDS.items() if code in bands_by_code}
    if bands and not is_sequential:
        return bands | _find_swir_band(raster)
    if _is_full_sentinel2_stack(raster):
        return {name: raster.layers[index].band for name, index in _FULL_STACK_INDICES.items()}
    return bands if has_sentinel2_name else {}


def _infer_sentinel2_scene(raster: Raster, bands: dict[str, Band]) -> Scene:
    labels = [layer.label for layer in raster.layers if layer.band in bands.values()]
    evidence = f"its bands are named {', '.join(labels)}" if all(labels) else f"it has {len(raster.layers)} bands"
    scene = raster.scene.with_note(f"Sentinel-2, as {evidence}", bands=bands)
    if [naming.parse_band_code(layer.label) for layer in raster.layers].count("B04") > 1:
        scene = scene.with_warning(
            "It holds several acquisitions, and only the first was read. Choose another with --bands."
        )
    is_acolite = len(raster.layers) == _ACOLITE_BAND_COUNT and not any(labels)  # it removes the offset itself
    scene = reflectance.as_reflectance(
        scene, raster.layers[0].dtype, "(Raw)" in raster.name, may_have_offset=not is_acolite
    )
    return replace(scene, sensor=naming.SENTINEL2.sensor) if scene.sensor == "image" else scene


def _as_display(scene: Scene, dtype: np.dtype) -> Scene:
    return replace(rescale_bands(scene, 255 / get_full_scale(dtype)), units="display")


def _infer_16_bit_rendering(scene: Scene, name: str, has_colour_labels: bool) -> Scene | None:
    """Return the 16-bit `scene` as a rendered image, or None if it may be reflectance x 10000."""
    display_scene = _as_display(scene, np.dtype(np.uint16))
    evidence = reflectance.find_rendering_evidence(scene)
    if evidence.is_widened_8_bit:
        return display_scene.with_note("an 8-bit picture, stored in 16 bits")
    # Reflectance x 10000 of a dark sea may stay below 255 too, but is not clipped there.
    if evidence.maximum == 255 or (evidence.maximum < 255 and _RENDERING_KEYWORD.search(name)):
        return scene.with_note("an 8-bit picture, stored in 16 bits", units="display")
    if not evidence.has_full_range:
        return None
    if _RENDERING_KEYWORD.search(name):
        return display_scene.with_note("a 16-bit picture, by its name and values")
    if not has_colour_labels:
        return display_scene.with_warning(
            "Its numbers fill 16 bits, so it was read as a picture. For reflectance, give --scale."
        )
    if scene.modality:  # Sentinel-2 bands, which are then reflectance x 65535
        return None
    raise InputError(
        f"{scene.id} has values too large for reflectance x 10000. Set --scale (0.00001526 for reflectance "
        "x 65535), or --units display for a rendered image."
    )


def _infer_rgb_scene(raster: Raster, options: ReadOptions, has_sentinel2_name: bool) -> Scene:
    """Decide whether a raster with red, green and blue bands holds display values or reflectance."""
    dtype = raster.layers[0].dtype
    has_colour_labels = any(naming.parse_colour(layer.label) for layer in raster.layers)
    scene = raster.scene.with_note(f"colours from the bands' {'names' if has_colour_labels else 'tags'}")
    if swir_bands := _find_swir_band(raster):
        other_bands = {name: band for name, band in scene.bands.items() if band not in swir_bands.values()}
        scene = replace(scene, bands=other_bands | swir_bands)
    if has_sentinel2_name:
        scene = replace(scene, modality="optical")
    if dtype == np.uint8 or options.scale or options.units not in (None, "display"):
        return scene
    has_scale = any(band.scale != 1 for band in scene.bands.values())
    is_raw_browser_band = "(Raw)" in raster.name
    if not has_scale and not is_raw_browser_band:
        if naming.BROWSER_PATTERN.search(raster.name):
            return _as_display(scene, dtype).with_note("a picture, as the Browser draws its layers")
        if dtype == np.uint16 and options.units:
            is_16_bit = reflectance.find_rendering_evidence(scene).fills_16_bits
            return _as_display(scene, dtype) if is_16_bit else scene
        if dtype == np.uint16 and (rendering := _infer_16_bit_rendering(scene, raster.name, has_colour_labels)):
            return rendering
        if dtype.kind == "f" and not options.units and reflectance.is_clipped_at_one(scene):
            if _RENDERING_KEYWORD.search(raster.name):
                return _as_display(scene, dtype).with_note("a floating-point picture, by its name and values")
            scene = scene.with_warning(
                "Its values are clipped at 1, and were read as reflectance. For a rendered image, give "
                "--units display --scale 255."
            )
    if options.units:
        return scene
    if has_sentinel2_name:
        return reflectance.as_reflectance(scene, dtype, is_raw_browser_band)
    return _infer_unknown_sensor_scaling(scene, raster, has_scale)


def _infer_unknown_sensor_scaling(scene: Scene, raster: Raster, has_scale: bool) -> Scene:
    """Remove Sentinel-2's offset if the pixel size and values indicate it. Otherwise the default scaling applies."""
    dtype = raster.layers[0].dtype
    if reflectance.may_be_sentinel2(scene):
        optical_bands = {name: band for name, band in scene.bands.items() if naming.parse_optical_band(name)}
        if corrected_scene := reflectance.apply_offset_if_present(replace(scene, bands=optical_bands), dtype):
            return replace(corrected_scene, bands=scene.bands | corrected_scene.bands)
    if has_scale:
        return scene
    return scene.with_note(
        "reflectance as it is stored" if dtype.kind == "f" else "no scale stated: reflectance x 10000"
    )


def _name_untagged_rendering(raster: Raster) -> Raster:
    """Name three untagged bands red, green and blue if they fill 16 bits. GDAL adds those tags only to 8-bit files."""
    if len(raster.layers) != 3 or raster.layers[0].dtype != np.uint16 or any(layer.label for layer in raster.layers):
        return raster
    scene = replace(
        raster.scene, bands={name: raster.layers[index].band for index, name in enumerate(naming.COLOURS[:3])}
    )
    is_rendered = reflectance.find_rendering_evidence(scene).fills_16_bits
    return raster._replace(scene=scene) if is_rendered else raster


def _find_radar_evidence(raster: Raster, options: ReadOptions, product: naming.Product | None) -> str | None:
    """Return why a raster without polarisation labels is radar, or None if nothing indicates that."""
    if product and product.modality == "radar":
        return "it is named like a radar product"
    if options.units in RADAR_UNITS:
        return f"--units is {options.units}"
    if options.units:
        return None
    if len(raster.layers) <= _MAX_RADAR_BANDS and (keyword := _RADAR_KEYWORD.search(raster.name)):
        return f"its name has {keyword[0]}"
    if is_covariance_matrix(raster):
        return "its bands are a covariance matrix"
    return "its values are negative" if has_decibel_values(raster) else None


def _infer_bands_and_units(raster: Raster, options: ReadOptions, product: naming.Product | None) -> Scene:
    scene = raster.scene
    labels = [layer.label for layer in raster.layers]
    if any(re.match(r"SR_B\d$", label) for label in labels):
        raise make_landsat_error(scene.id)
    has_sentinel2_name = product == naming.SENTINEL2
    if not set(map(naming.parse_colour, labels)) >= _RGB:
        sentinel2_bands = _find_sentinel2_bands(raster, has_sentinel2_name)
        if any(map(naming.parse_polarisation, labels)) and not set(sentinel2_bands) >= _RGB:
            return infer_radar_scene(raster, options)
        if sentinel2_bands:
            return _infer_sentinel2_scene(raster, sentinel2_bands)
        if evidence := _find_radar_evidence(raster, options, product):
            return infer_radar_scene(raster._replace(scene=scene.with_note(f"radar, as {evidence}")), options)
    if not set(scene.bands) >= _RGB and not options.scale:
        raster = _name_untagged_rendering(raster)
    if set(raster.scene.bands) >= _RGB:
        return _infer_rgb_scene(raster, options, has_sentinel2_name)
    return replace(scene, zero_is_nodata=len(labels) <= _MAX_RADAR_BANDS and scene.units != "display")


def _relabel_layers(raster: Raster, names: tuple[str, ...]) -> Raster:
    """Replace the file's band descriptions by `names`, the value of --bands. The name "-" drops a band."""
    if len({layer.band.url for layer in raster.layers}) == 1:
        pairs = [(names[layer.band.index - 1], layer) for layer in raster.layers if layer.band.index <= len(names)]
    elif raster.scene.sensor == "cube":
        pairs = list(zip(names, raster.layers, strict=False))
    else:
        return raster
    layers = [layer._replace(label=name) for name, layer in pairs if name != "-"]
    if not layers:
        raise InputError(f"--bands drops every band of {raster.scene.id}. Name at least one.")
    scene = replace(raster.scene, bands={layer.label.lower(): layer.band for layer in layers})
    return raster._replace(scene=scene, layers=layers)


def infer_scene(raster: Raster, name: str, options: ReadOptions) -> Scene:
    """Complete `raster.scene` from `name`, which is that of the file or product, and from the raster's bands."""
    if raster.name and not naming.match_product(name):
        name = f"{raster.name} {name}"
    product = naming.match_product(name)
    scene = apply_time_from_name(raster.scene, name, product, options)
    if product and scene.sensor in _GENERIC_SENSORS:
        scene = replace(scene, sensor=product.sensor)
    raster = Raster(scene, raster.layers, name)
    if options.bands:
        raster = _relabel_layers(raster, options.bands)
    return _infer_bands_and_units(raster, options, product)
