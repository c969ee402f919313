"""A raster in memory, and its conversion to a GeoTIFF file."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import rasterio
from numpy.typing import ArrayLike
from rasterio.errors import CRSError, NotGeoreferencedWarning

from infra.errors import InputError

GEOTIFF_OPTIONS = {"driver": "GTiff", "tiled": True, "bigtiff": "if_safer"}


class ArrayRaster(NamedTuple):
    pixels: np.ndarray  # (bands, rows, columns); may be a masked array
    transform: rasterio.Affine | None
    crs: Any  # anything that rasterio accepts, or None
    labels: Sequence[str] = ()
    scales: Sequence[float] = ()
    offsets: Sequence[float] = ()
    name: str = "array"  # the file stem, which becomes the scene id


def to_bands_first(array: ArrayLike) -> np.ndarray:
    """Return `array` as (bands, rows, columns). The shorter of the first and last axes is the band axis."""
    pixels: np.ndarray = np.ma.asarray(array)
    if pixels.ndim not in (2, 3) or not pixels.size:
        raise InputError(
            f"The array has shape {pixels.shape}. Pass an array of shape "
            "(rows, columns), (bands, rows, columns) or (rows, columns, bands)."
        )
    if pixels.ndim == 2:
        return pixels[None]
    return np.moveaxis(pixels, 2, 0) if pixels.shape[2] < pixels.shape[0] else pixels


def write_geotiff(raster: ArrayRaster, directory: str) -> str:
    """Write `raster` in `directory`, and return the file's path. A pixel that is masked in any band is nodata."""
    pixels, path = raster.pixels, Path(directory, f"{raster.name}.tif")
    if pixels.dtype.kind not in "uif":
        raise InputError(f"The array has dtype {pixels.dtype}. Pass a numeric array of real values.")
    if pixels.dtype.itemsize == 8 or pixels.dtype == np.float16:
        pixels = pixels.astype(np.float32)
    try:
        crs = raster.crs and rasterio.CRS.from_user_input(raster.crs)
    except (CRSError, ValueError):
        raise InputError(f"The array's CRS {raster.crs!r} is not valid. Set crs, such as 'EPSG:32633'.") from None
    band_count, height, width = pixels.shape
    profile = {"count": band_count, "height": height, "width": width, "dtype": pixels.dtype, "alpha": "unspecified"}
    with (
        warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
        rasterio.open(path, "w", transform=raster.transform, crs=crs, **profile, **GEOTIFF_OPTIONS) as dataset,
    ):
        dataset.write(np.ma.getdata(pixels))
        if np.ma.is_masked(pixels):
            dataset.write_mask(~np.ma.getmaskarray(pixels).any(0))
        if raster.labels:
            dataset.descriptions, dataset.scales, dataset.offsets = raster.labels, raster.scales, raster.offsets
    return str(path)
