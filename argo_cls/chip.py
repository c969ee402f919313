"""Chips: their dataset rows, their preprocessing for a network, and reading them from scenes and files."""

import io
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
import pyarrow as pa

from infra.arrays import crop_padded
from infra.errors import InputError
from infra.io import storage
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_scenes.radiometry.stretch import Stretch
from shipscan_scenes.scene import ReadOptions, Source

BGRN = ("blue", "green", "red", "nir")
REFLECTANCE_SCALE = 10_000  # the stored value of a reflectance of 1
_MAX_CHIP_BYTES = 256 << 20
_MAX_NODATA_FRACTION = 0.01  # of a complete chip
SCHEMA = pa.schema(
    {
        "chip": pa.string(),
        "label": pa.int8(),
        "original_label": pa.int8(),
        "doubtful": pa.bool_(),  # a negative with a detection in it, excluded from training until it is reviewed
        "detector_score": pa.float64(),
        "split": pa.string(),  # "train", "test", or null where none is published
        "scene": pa.string(),
        "date": pa.string(),
        "mmsi": pa.int64(),
        **dict.fromkeys(("lon", "lat", "length_m", "speed_kn", "gsd_m"), pa.float64()),
        "type": pa.string(),  # as AIS or the label table gives it
        "vessel_class": pa.string(),  # null if unknown. Older datasets lack the column
        "fingerprint": pa.string(),
        "height": pa.int32(),
        "width": pa.int32(),
        "bands": pa.string(),
        "units": pa.string(),  # "reflectance" (uint16, x 10000) or "display" (uint8)
        "pixels": pa.large_binary(),
    }
)
METADATA_COLUMNS = [name for name in SCHEMA.names if name != "pixels"]


class Chip(NamedTuple):
    pixels: np.ndarray  # (height, width, bands): uint16 scaled reflectance, or uint8 display values
    bands: tuple[str, ...]
    gsd_m: float | None = None

    @classmethod
    def from_reflectance(cls, reflectance: np.ndarray, bands: Sequence[str], gsd_m: float | None = None) -> "Chip":
        pixels = (np.nan_to_num(reflectance) * REFLECTANCE_SCALE).round().clip(0, 65535).astype(np.uint16)
        return cls(pixels, tuple(bands), gsd_m)

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "Chip":
        pixels = np.frombuffer(row["pixels"], np.uint8 if row["units"] == "display" else np.uint16)
        return cls(pixels.reshape(row["height"], row["width"], -1), tuple(row["bands"].split(",")), row["gsd_m"])

    def to_row(self) -> dict[str, Any]:
        """Return the `SCHEMA` columns that describe the pixels."""
        content = self.pixels.tobytes()
        return {
            "gsd_m": self.gsd_m,
            "fingerprint": storage.compute_digest(content),
            "height": self.pixels.shape[0],
            "width": self.pixels.shape[1],
            "bands": ",".join(self.bands),
            "units": "display" if self.pixels.dtype == np.uint8 else "reflectance",
            "pixels": content,
        }

    def preprocess(self, config: PreprocessingConfig, name: str = "A chip") -> np.ndarray:
        """Return uint8 pixels with the bands, stretch and resolution of `config`. `name` is for the error message."""
        if missing_bands := [band for band in config.bands if band not in self.bands]:
            raise InputError(
                f"{name} has no {' or '.join(missing_bands)} band, which the model needs. "
                "Use another --mode or --model."
            )
        pixels = self.pixels[..., [self.bands.index(band) for band in config.bands]]
        if pixels.dtype != np.uint8:
            stretch = Stretch(1 / REFLECTANCE_SCALE / config.white, 0, config.gamma)
            pixels = stretch(np.ascontiguousarray(pixels))
        scale_factor = preprocessing.compute_scale_factor((self.gsd_m, self.gsd_m), config)[0] if self.gsd_m else 1
        if scale_factor == 1:
            return pixels
        interpolation = cv2.INTER_LINEAR if scale_factor > 1 else cv2.INTER_AREA
        return cv2.resize(pixels, None, fx=scale_factor, fy=scale_factor, interpolation=interpolation)


def crop_centre(pixels: np.ndarray, size: int) -> np.ndarray:
    """Return the central `size` x `size` of `pixels`. A smaller image is padded by repeating its edges."""
    height, width = pixels.shape[:2]
    return crop_padded(pixels, int((width - size) / 2), int((height - size) / 2), size, repeat_edge=True)


def extract_chip(reader: SceneReader, centre: np.ndarray, size: int) -> tuple[Chip, bool]:
    """Return a chip of `size` x `size` square pixels around the scene position `centre`, and whether it is complete.

    A complete chip lies inside the scene and has less than 1% nodata.
    """
    scene = reader.scene
    band_names = tuple(name for name in BGRN if name in scene.bands)
    if not set(preprocessing.RGB) <= set(band_names):
        raise InputError(
            f"{scene.id} lacks red, green or blue (it has: {', '.join(scene.bands)}). Name them with --bands."
        )
    bands = [scene.bands[name] for name in band_names]
    pixel_sizes = np.array(scene.pixel_metres or (1, 1))
    square_pixel_size = float(np.sqrt(pixel_sizes.prod()))
    gsd_m = round(square_pixel_size, 2) if scene.pixel_metres else None

    # These are (x, y) pairs in the scene's pixels.
    extent = np.round(size * square_pixel_size / pixel_sizes).astype(int)
    start = np.round(centre - extent / 2).astype(int)
    low = np.maximum(start, 0)
    high = np.minimum(start + extent, (scene.width, scene.height))
    bounds = (low[0], low[1], high[0], high[1])
    planes = reader.read(bands, bounds, tuple((high - low)[::-1]))
    nodata_mask = reader.read_nodata_mask(bands, planes, bounds)
    is_inside_scene = (high - low == extent).all()
    is_complete = is_inside_scene and (nodata_mask is None or nodata_mask.mean() < _MAX_NODATA_FRACTION)

    left, top = low - start
    right, bottom = start + extent - high
    pixels = np.pad(np.dstack(planes), [(top, bottom), (left, right), (0, 0)], "edge")
    if (extent != size).any():
        pixels = cv2.resize(pixels.astype(np.float32), (size, size)).round(4).astype(pixels.dtype)
    if scene.units == "display":
        if pixels.dtype != np.uint8:  # a 16-bit or floating-point display image
            pixels = np.nan_to_num(pixels * [band.scale for band in bands]).clip(0, 255).round().astype(np.uint8)
        return Chip(pixels, band_names, gsd_m), is_complete
    factor = preprocessing.infer_reflectance_factor(scene, tuple(bands), pixels)
    reflectance = pixels * [band.scale * factor for band in bands] + [band.offset * factor for band in bands]
    return Chip.from_reflectance(reflectance, band_names, gsd_m), is_complete


def _read_npy(url: str, options: ReadOptions) -> Chip:
    """Read a NumPy array with its 3 or 4 bands on the first or the last axis."""
    try:
        array = np.load(io.BytesIO(storage.read_bytes(url, _MAX_CHIP_BYTES)), allow_pickle=False)
    except (ValueError, EOFError, MemoryError) as error:
        raise InputError(f"{url} is not a complete numeric NumPy array ({error}). Save it again.") from None
    if array.ndim != 3 or min(array.shape[::2]) not in (3, 4) or array.dtype.kind not in "fiu":
        raise InputError(f"{url} has shape {array.shape}. A chip is B, G, R and optionally NIR, first or last.")
    if array.shape[0] < array.shape[2]:
        array = np.moveaxis(array, 0, 2)
    bands = options.bands or BGRN[: array.shape[2]]
    if array.dtype == np.uint8:
        return Chip(np.ascontiguousarray(array), bands, options.gsd)
    scale = options.scale or (1 if array.dtype.kind == "f" and np.nanmedian(array) < 2 else 1 / REFLECTANCE_SCALE)
    return Chip.from_reflectance(array * scale + (options.offset or 0), bands, options.gsd)


def read_chip(source: Source, options: ReadOptions) -> Chip:
    """Read the chip file `source`. A raster that GDAL opens is cropped to its largest centred square."""
    suffix = storage.get_suffix(source.url)
    if suffix == ".npy":
        return _read_npy(source.url, options)
    if suffix in (".png", ".jpg", ".jpeg") and len(source.files) == 1 and not options.bands:
        # Without sidecar files there is no metadata to read, and OpenCV is 30 times faster than GDAL.
        content = np.frombuffer(storage.read_bytes(source.url, _MAX_CHIP_BYTES), np.uint8)
        pixels = cv2.imdecode(content, cv2.IMREAD_UNCHANGED) if len(content) else None
        if pixels is not None and pixels.dtype == np.uint8 and pixels.ndim == 3:
            return Chip(np.ascontiguousarray(pixels[..., :3]), BGRN[:3], options.gsd)
    scene = open_scene(source, options)
    with SceneReader(scene) as reader:
        if scene.width * scene.height * 8 > _MAX_CHIP_BYTES:
            raise InputError(f"{source.url} is a whole scene, not a chip. Use shipscan scan or shipscan chips.")
        scene_size = np.array([scene.width, scene.height])
        pixel_sizes = np.array(scene.pixel_metres or (1, 1))
        size = int((pixel_sizes * scene_size).min() / np.sqrt(pixel_sizes.prod()))
        chip, _ = extract_chip(reader, scene_size / 2, size)
        return chip
