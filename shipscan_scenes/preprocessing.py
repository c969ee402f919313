"""Pixel preprocessing shared by training and scanning: band selection, brightness and ground resolution."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import cv2
import numpy as np
from rasterio.enums import Resampling

from infra.errors import InputError
from infra.io.manifests import as_fields
from shipscan_scenes.io.reader import Bounds, SceneReader, Shape
from shipscan_scenes.masking.clipped_sea import detect_clipped_sea
from shipscan_scenes.radiometry import backscatter, haze, radar_power, stretch
from shipscan_scenes.radiometry.haze import Haze
from shipscan_scenes.radiometry.stretch import IDENTITY_STRETCH, Stretch
from shipscan_scenes.scene import Band, Modality, Scene, Units

RGB = ("red", "green", "blue")
GRAY = ("gray",)
CALIBRATED = ("amplitude", "power", "db")
_MIN_COLOURFULNESS = 0.02
_SCALE_TOLERANCE = 0.08
_MAX_SCALE_FACTOR = 5  # admits the 40 m pixels of Sentinel-1's widest swath


@dataclass(frozen=True)
class PreprocessingConfig:
    """The preprocessing that a model was trained with. The field names are keys in model and dataset manifests."""

    kind: Modality | None
    bands: tuple[str, ...]
    # Scenes are resampled into this range of metres per pixel; None disables resampling.
    gsd_range: tuple[float, float] | None = None
    coarsest_gsd: float | None = None
    # Reflectance r maps to 255 (r / white) ** gamma, close to a provider's visual product.
    white: float = 0.5
    gamma: float = 0.5
    # Radar is converted to contrast with the surrounding sea, and a dark 8-bit colour scene is brightened.
    sea_relative: bool = False

    @classmethod
    def from_manifest(cls, manifest: Mapping[str, Any]) -> "PreprocessingConfig":
        return cls(**as_fields(manifest["preparation"]))


RADAR = PreprocessingConfig("radar", GRAY, gsd_range=(4.0, 10.0), sea_relative=True)
OPTICAL = PreprocessingConfig("optical", RGB, gsd_range=(3.0, 5.0), coarsest_gsd=20.0, sea_relative=True)


class Pixels(NamedTuple):
    """The pixels of one window of a view."""

    image: np.ndarray  # uint8 (rows, columns, bands)
    nodata_mask: np.ndarray | None  # None if every pixel is valid
    backscatter: np.ndarray | None = None  # calibrated radar only: the first band's sigma-nought, on a coarse grid


@dataclass(frozen=True)
class View:
    """A scene as one model's input: uint8 pixels on a grid of `scale_factor` (x, y) times the scene's size."""

    scene: Scene
    bands: tuple[Band, ...]
    stretches: tuple[Stretch, ...]  # empty for radar contrast
    scale_factor: tuple[float, float]
    haze: Haze = field(default_factory=Haze)  # `stretches` remove its veil
    clipped_sea: np.ndarray | None = field(default=None, compare=False)  # coarse mask of where zero is not nodata

    @property
    def transmittance(self) -> float:
        """The fraction of the surface's contrast that passes through scene-wide haze: 1 in clear air."""
        return 1 - self.haze.opacity

    @property
    def is_radar_contrast(self) -> bool:
        return not self.stretches

    @property
    def is_rgb(self) -> bool:
        return self.bands[:3] == tuple(self.scene.bands.get(name) for name in RGB)

    @property
    def pixel_metres(self) -> float | None:
        return self.scene.pixel_metres and self.scene.pixel_metres[0] / self.scale_factor[0]

    @property
    def size(self) -> tuple[int, int]:
        """The width and height in pixels."""
        width = round(self.scene.width * self.scale_factor[0])
        height = round(self.scene.height * self.scale_factor[1])
        return max(width, 1), max(height, 1)

    def to_source_bounds(self, bounds: Bounds, margin: int = 0) -> Bounds:
        """Convert `bounds` to scene pixels, add `margin` on every side, and clip to the scene."""
        x0, y0, x1, y1 = np.array(bounds) / (*self.scale_factor, *self.scale_factor)
        return (
            min(max(math.floor(x0) - margin, 0), self.scene.width - 1),
            min(max(math.floor(y0) - margin, 0), self.scene.height - 1),
            min(math.ceil(x1) + margin, self.scene.width),
            min(math.ceil(y1) + margin, self.scene.height),
        )

    def _read_stretched(self, reader: SceneReader, source: Bounds, shape: tuple[int, int]) -> Pixels:
        planes = reader.read(self.bands, source, shape)
        nodata_mask = reader.read_nodata_mask(self.bands, planes, source)
        # In an 8-bit scene the darkest sea is zero too, so nodata gets the same grey level.
        nodata_grey = int(self.stretches[0].compute(np.zeros(1))[0]) if planes[0].dtype == np.uint8 else 0
        greys = [stretch(plane) for stretch, plane in zip(self.stretches, planes, strict=True)]
        image = greys[0][..., None] if len(greys) == 1 else cv2.merge(greys)
        if nodata_mask is None or not nodata_mask.any():
            return Pixels(image, None)
        cv2.copyTo(np.full_like(image, nodata_grey), nodata_mask.view(np.uint8), image)
        return Pixels(image, nodata_mask)

    def _read_contrast(self, reader: SceneReader, source: Bounds, shape: tuple[int, int]) -> Pixels:
        channels = radar_power.read_channels(reader, self.bands, source, shape)
        nodata_mask = np.isnan(channels[0].power)
        is_calibrated = self.scene.units in CALIBRATED
        sigma_nought = backscatter.estimate_sigma_nought(channels[0]) if is_calibrated else None
        image = backscatter.compute_contrast(channels)[..., None]
        return Pixels(image, nodata_mask if nodata_mask.any() else None, sigma_nought)

    def _get_source_window(self, bounds: Bounds) -> tuple[Bounds, Shape]:
        """Return the scene bounds to read for `bounds`, and the shape to read them at."""
        source = self.to_source_bounds(bounds, margin=0 if self.scale_factor == (1, 1) else 2)
        extent = np.subtract(source[2:], source[:2])
        columns, rows = np.maximum(np.round(extent * np.minimum(self.scale_factor, 1)), 1).astype(int)
        return source, (rows, columns)

    def prefetch(self, reader: SceneReader, bounds: Bounds) -> None:
        """Start background requests for the remote bytes that `read` needs for `bounds`."""
        (x0, y0, x1, y1), shape = self._get_source_window(bounds)
        reader.prefetch(self.bands, (x0, y0, x1, y1), (y1 - y0, x1 - x0) if self.is_radar_contrast else shape)

    def read(self, reader: SceneReader, bounds: Bounds) -> Pixels:
        """Return the pixels inside `bounds`, which are in this view's grid."""
        source, (rows, columns) = self._get_source_window(bounds)
        read_pixels = self._read_contrast if self.is_radar_contrast else self._read_stretched
        pixels = read_pixels(reader, source, (rows, columns))
        if self.scale_factor == (1, 1):
            return pixels
        extent = np.subtract(source[2:], source[:2])
        step = (columns, rows) / extent / self.scale_factor
        start = (np.divide(bounds[:2], self.scale_factor) - source[:2]) * (columns, rows) / extent
        matrix = np.column_stack([np.diag(step), start + step / 2 - 0.5])
        image = np.atleast_3d(_warp(pixels.image, matrix, bounds, cv2.INTER_LINEAR))
        nodata_mask = pixels.nodata_mask
        if nodata_mask is not None:
            nodata_mask = _warp(nodata_mask.view(np.uint8), matrix, bounds, cv2.INTER_NEAREST) > 0
        return Pixels(image, nodata_mask, pixels.backscatter)


def _warp(plane: np.ndarray, matrix: np.ndarray, bounds: Bounds, interpolation: int) -> np.ndarray:
    size = bounds[2] - bounds[0], bounds[3] - bounds[1]
    return cv2.warpAffine(
        plane, matrix, size, flags=interpolation | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_REPLICATE
    )


def measure_colourfulness(reader: SceneReader) -> float | None:
    """Return the mean difference of red and blue from green, relative to brightness. None without RGB or data."""
    if not set(RGB) <= set(reader.scene.bands):
        return None
    values = reader.sample([reader.scene.bands[name] for name in RGB], coarse=True).astype(np.float32)
    if not len(values) or not values.any():
        return None
    red, green, blue = values.T
    return float((abs(red - green).mean() + abs(blue - green).mean()) / abs(values).mean())


def is_colour(reader: SceneReader) -> bool:
    return (measure_colourfulness(reader) or 0) > _MIN_COLOURFULNESS


def _uses_radar_contrast(scene: Scene, config: PreprocessingConfig) -> bool:
    return config.kind == "radar" and config.sea_relative and scene.units != "display"


def _choose_bands(scene: Scene, config: PreprocessingConfig) -> tuple[Band, ...]:
    if scene.modality and config.kind and scene.modality != config.kind:
        raise InputError(f"{scene.id} is {scene.modality} imagery and the model is for {config.kind}. Change --model.")
    if config.bands == GRAY:
        polarisations = radar_power.select_polarisations(scene)
        return polarisations if _uses_radar_contrast(scene, config) else polarisations[:1]
    missing_bands = [name for name in config.bands if name not in scene.bands]
    if missing_bands:
        raise InputError(
            f"{scene.id} has no {' or '.join(missing_bands)} band, which the model needs "
            f"(it has: {', '.join(scene.bands)}). "
            "Add the missing band's file, name the file's bands with --bands, or change --model."
        )
    return tuple(scene.bands[name] for name in config.bands)


def _choose_scale_factor(scene: Scene, config: PreprocessingConfig) -> tuple[float, float]:
    pixel_size = scene.pixel_metres
    max_gsd = config.coarsest_gsd or (config.gsd_range and _MAX_SCALE_FACTOR * config.gsd_range[1])
    if pixel_size and max_gsd and max(pixel_size) > max_gsd * (1 + _SCALE_TOLERANCE):
        raise InputError(
            f"{scene.id} has pixels of {max(pixel_size):.0f} m, and the model needs {max_gsd:.0f} m or "
            "finer. Scan the full-resolution product."
        )
    return compute_scale_factor(pixel_size, config) if pixel_size else (1, 1)


def compute_scale_factor(pixel_size: tuple[float, float], config: PreprocessingConfig) -> tuple[float, float]:
    """Return the (x, y) factors that resample `pixel_size`, in metres, to square pixels in `config.gsd_range`."""
    if not config.gsd_range:
        return 1, 1
    target_gsd = np.clip(math.sqrt(pixel_size[0] * pixel_size[1]), *config.gsd_range)
    x_factor, y_factor = np.divide(pixel_size, target_gsd)
    if max(abs(x_factor - 1), abs(y_factor - 1)) < _SCALE_TOLERANCE:
        return 1, 1
    return round(x_factor, 3), round(y_factor, 3)


def infer_reflectance_factor(scene: Scene, bands: tuple[Band, ...], stored_values: np.ndarray) -> float:
    """Return 1e-4 for integers with no declared scale, which most providers store as reflectance x 10000, else 1."""
    is_unscaled = scene.units == "unknown" and all(band.scale == 1 for band in bands)
    return 1e-4 if is_unscaled and stored_values.dtype.kind != "f" else 1.0


def _check_reflectance(scene: Scene, values: np.ndarray) -> None:
    dark, median, bright = np.percentile(values, [5, 50, 99.9])
    if dark > 1.0 or median > 1.6 or median < -0.03 or 0 < bright < 0.002:
        raise InputError(
            f"{scene.id}: with the assumed scaling its reflectance runs from {dark:.3g} to {bright:.3g}, and real "
            "scenes lie between 0 and 1. Give --scale and --offset (reflectance = number x scale + offset)."
        )


def _sample_display_values(reader: SceneReader, bands: tuple[Band, ...]) -> np.ndarray:
    """Return (n, bands) stored values from across the scene, without black pixels."""
    scene = reader.scene
    if reader.get_dataset(bands[0].url).driver == "JPEG":  # fast to decode downsampled, slow in patches
        scene_bounds = (0, 0, scene.width, scene.height)
        shape = (min(scene.height, 256), min(scene.width, 256))
        values = np.stack(reader.read(bands, scene_bounds, shape, Resampling.nearest), -1).reshape(-1, len(bands))
    else:
        values = reader.sample(bands, coarse=True)
    return values[values.any(1)]


def _check_radar_units(reader: SceneReader, bands: tuple[Band, ...]) -> None:
    stored_values = reader.sample(bands[:1], coarse=True) if reader.scene.units == "unknown" else np.zeros(0)
    if stored_values.size and stored_values.dtype.kind == "f" and (median := np.median(stored_values)) < 1:
        raise InputError(
            f"{reader.scene.id} holds floating-point radar values (median {median:.3g}) that could be amplitude, "
            "power or decibels. Say which with --units."
        )


def _estimate_haze(view: View, values: np.ndarray, limits: haze.HazeLimits) -> Haze:
    return haze.estimate_haze(values[:, :3], limits) if view.is_rgb else Haze()


def _stretch_display(reader: SceneReader, view: View, config: PreprocessingConfig) -> View:
    """Return `view` with the stretches for rendered imagery: a hazy scene is cleared, and a dark one brightened."""
    bands = view.bands
    declared = tuple(Stretch(band.scale / 255, band.offset / 255) for band in bands)
    # An image with no pixel size comes from a benchmark dataset, and is used as it is.
    if config.kind != "optical" or not view.scene.pixel_metres or len(set(declared)) > 1 or bands[0].offset:
        return replace(view, stretches=declared)
    stored_values = _sample_display_values(reader, bands)
    greys = stored_values * bands[0].scale
    scene_haze = _estimate_haze(view, greys / 255, haze.DISPLAY_LIMITS)
    band_stretch = declared[0].remove_veil(scene_haze.opacity)
    if config.sea_relative and not scene_haze.opacity:
        dark_level = float(np.percentile(greys.mean(1), stretch.DARK_PERCENTILE)) if len(greys) else 0
        brightening = stretch.build_brightening_stretch(dark_level)
        band_stretch = replace(brightening, scale=brightening.scale * bands[0].scale)
    clipped_sea = detect_clipped_sea(reader, bands, greys) if view.is_rgb else None
    return replace(view, stretches=(band_stretch,) * len(bands), haze=scene_haze, clipped_sea=clipped_sea)


def _stretch_reflectance(view: View, config: PreprocessingConfig, values: np.ndarray, factor: float) -> View:
    """Return `view` with stretches that remove haze. `values` x `factor` are sampled reflectances, (n, bands)."""
    reflectances = values * factor
    _check_reflectance(view.scene, reflectances)
    scene_haze = _estimate_haze(view, reflectances, haze.REFLECTANCE_LIMITS)
    opacities = haze.compute_band_opacities(reflectances, scene_haze).tolist()
    gain = factor / config.white
    stretches = tuple(
        Stretch(band.scale * gain, band.offset * gain, config.gamma).remove_veil(opacity, 1 / config.white)
        for band, opacity in zip(view.bands, opacities, strict=True)
    )
    return replace(view, stretches=stretches, haze=scene_haze)


def _add_stretches(reader: SceneReader, view: View, config: PreprocessingConfig) -> View:
    scene, bands = view.scene, view.bands
    units: Units = scene.units
    if config.kind == "radar":
        _check_radar_units(reader, bands)
    if _uses_radar_contrast(scene, config):
        return view
    if units == "display":
        return _stretch_display(reader, view, config)
    if units in CALIBRATED:
        gamma = 0.5 if units == "power" else 1.0
        gain = bands[0].calibration.compute_typical_gain() if bands[0].calibration else 1
        stretches = tuple(Stretch(band.scale / gain, band.offset, gamma, units == "db") for band in bands)
        return replace(view, stretches=stretches)
    is_reflectance = units == "reflectance" or config.kind == "optical"
    stored_values = reader.sample(bands, coarse=is_reflectance)
    values = stored_values * [band.scale for band in bands] + [band.offset for band in bands]
    if not values.size:
        return replace(view, stretches=(IDENTITY_STRETCH,) * len(bands))
    if is_reflectance:
        return _stretch_reflectance(view, config, values, infer_reflectance_factor(scene, bands, stored_values))
    median, bright = np.percentile(values, [50, 99.9])
    # The white level is per scene, never per tile, and bounded by the median so that empty sea stays dark.
    white = float(np.clip(bright, 4 * median, 40 * median) if median > 0 else bright) or 1.0
    return replace(view, stretches=tuple(Stretch(band.scale / white, band.offset / white) for band in bands))


def create_view(reader: SceneReader, config: PreprocessingConfig) -> View:
    """Return the view of `reader.scene` for `config`. Raise `InputError` if the model cannot use the scene."""
    scene = reader.scene
    bands = _choose_bands(scene, config)
    scale_factor = _choose_scale_factor(scene, config)
    if config.kind == "optical" and not scene.modality and measure_colourfulness(reader) == 0:
        raise InputError(f"{scene.id} is grey, like radar, and the model needs colour. For radar use --model sar.")
    return _add_stretches(reader, View(scene, bands, (), scale_factor), config)


def infer_modality(reader: SceneReader) -> Modality | None:
    """Return the scene's declared modality, else radar for calibrated units, or optical if georeferenced in colour."""
    scene = reader.scene
    if scene.modality is None and scene.units in CALIBRATED:
        return "radar"
    return scene.modality or ("optical" if scene.georef and is_colour(reader) else None)
