"""Arrays, images and open datasets as scenes. Worker processes read files, so these are written to temporary files."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import rasterio.shutil
from PIL import Image
from rasterio.io import DatasetReaderBase

from infra.errors import InputError
from infra.io import storage
from shipscan.scanning.array_raster import GEOTIFF_OPTIONS, ArrayRaster, to_bands_first, write_geotiff
from shipscan.scanning.xarray_scenes import convert_xarray, is_xarray
from shipscan_scenes.io.rasters import open_raster

_DIRECT_IMAGE_MODES = ("L", "I", "I;16", "F", "RGB")


def is_in_memory(scenes: object) -> bool:
    """Return whether `scenes` holds pixels, and not locations. Raise `InputError` if it holds neither."""
    if isinstance(scenes, DatasetReaderBase | Image.Image) or is_xarray(scenes):
        return True
    if hasattr(scenes, "__array__") and np.ndim(scenes) > 1:  # type: ignore[arg-type]
        return True
    if isinstance(scenes, list | tuple):
        elements = scenes
    else:
        elements = [] if isinstance(scenes, Iterable) and not isinstance(scenes, dict) else [scenes]
    for element in elements:
        if not isinstance(element, str | os.PathLike):
            raise InputError(
                f"scenes has a value of type {type(element).__name__}. Pass paths or URLs, or a single array, "
                "xarray object, PIL image or rasterio dataset."
            )
    return False


def _convert_image(image: Image.Image, transform: rasterio.Affine | None, crs: Any) -> ArrayRaster:
    """Convert `image`, with its transparent pixels as nodata. It keeps the georeferencing of the file that it is."""
    filename = getattr(image, "filename", "")
    if not transform and os.path.isfile(filename):
        with open_raster(storage.to_url(filename)) as dataset:
            if dataset.shape == (image.height, image.width) and not dataset.transform.is_identity:
                transform, crs = dataset.transform, crs or dataset.crs
    mode = image.mode if image.mode in _DIRECT_IMAGE_MODES else "L" if image.mode in ("1", "LA") else "RGB"
    pixels = np.atleast_3d(np.asarray(image if image.mode.startswith("I;") else image.convert(mode)))
    pixels = np.ma.array(np.moveaxis(pixels.astype(pixels.dtype.newbyteorder("=")), 2, 0))
    if image.has_transparency_data:
        pixels[:, np.asarray(image.convert("RGBA").getchannel("A")) == 0] = np.ma.masked
    return ArrayRaster(pixels, transform, crs)


def _ensure_dataset_file(dataset: Any, temp_directory: str) -> str:
    """Return the file of `dataset`. A read-only dataset is not copied, so that its sidecar files are found."""
    if dataset.closed:
        raise InputError(f"The dataset {dataset.name} is closed. Pass an open dataset, or its path.")
    is_local_file = os.path.isfile(dataset.name)
    if dataset.mode == "r" and (is_local_file or dataset.name.startswith(("s3://", "http"))):
        return str(dataset.name)
    stem = storage.get_stem(dataset.name) if is_local_file else "dataset"
    path = Path(temp_directory, f"{stem}.tif")
    rasterio.shutil.copy(dataset, path, **GEOTIFF_OPTIONS)
    return str(path)


def ensure_scene_file(scene: Any, temp_directory: str, transform: rasterio.Affine | None, crs: str | None) -> str:
    """Return the path or URL of a file with the pixels of `scene`, writing one in `temp_directory` if necessary.

    `transform` and `crs` apply to everything except a rasterio dataset.
    """
    if isinstance(scene, DatasetReaderBase):
        return _ensure_dataset_file(scene, temp_directory)
    if isinstance(scene, Image.Image):
        raster = _convert_image(scene, transform, crs)
    elif is_xarray(scene):
        raster = convert_xarray(scene, transform, crs)
    else:
        raster = ArrayRaster(to_bands_first(scene), transform, crs)
    return write_geotiff(raster, temp_directory)
