"""Opens untrusted raster files, which may declare a false size or refer to a host that the user did not name."""

import os
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader
from rasterio.session import DummySession

from infra.errors import InputError
from infra.io import http, ranges, storage
from shipscan_scenes.io import references, remote, streams, vrt
from shipscan_scenes.io.drivers import INDIRECT_DRIVERS

MAX_SIDE = 500_000
MAX_PIXELS = 20_000_000_000
MAX_BANDS = 512
MAX_BLOCK_BYTES = 2 << 30
_MAX_VRT_DEPTH = 4
MOSAIC_SEPARATOR = "\n"  # between the URLs of files that open as one raster
_VARIABLE_URL_PATTERN = re.compile(r"(.*)::(netCDF|Zarr):(.*)")
# GDAL's whole-image PNG optimization returns uninitialized memory for a truncated file.
_GDAL_OPTIONS = {"GDAL_CACHEMAX": 400 << 20, "GDAL_PNG_WHOLE_IMAGE_OPTIM": "NO"}


def format_url(url: str) -> str:
    """Format `url` for a message: without credentials, and a mosaic as its first file and a count."""
    first, *others = map(storage.strip_query, url.split(MOSAIC_SEPARATOR))
    return f"{first} with its {len(others)} other pieces" if others else first


@cache
def _list_direct_drivers() -> list[str]:
    """Return the GDAL drivers that read pixels only from the opened file."""
    with rasterio.Env() as environment:
        return sorted(set(environment.drivers()) - {"VRT", *INDIRECT_DRIVERS.split()})


def _describe_gdal_error(url: str, error: RasterioError) -> str:
    cause = http.redact_urls(str(error.__cause__ or error))
    name = format_url(url)
    if re.search("AWS_SECRET_ACCESS_KEY|No valid AWS credentials|InvalidAccessKey|SignatureDoesNotMatch", cause):
        return (
            f"{name} needs S3 credentials. Set valid AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY in the "
            "environment or in ~/.aws/credentials, or AWS_NO_SIGN_REQUEST=YES for a public bucket."
        )
    if re.search(r"HTTP response code.*40[0-49]|AccessDenied", cause):
        return f"{name} was refused ({cause}). Check the address and its credentials."
    return f"{name} cannot be read: it is cut short, damaged or not an image ({cause}). Fetch it again."


@contextmanager
def configure_gdal(url: str) -> Iterator[None]:
    """Apply the GDAL options for reading `url`, and convert GDAL errors into `InputError`."""
    options = storage.get_gdal_options(url)
    if remote.is_ranged(url) or streams.is_zipped_sentinel1_image(url):
        options["GDAL_NUM_THREADS"] = "1"  # GDAL's worker threads cannot use a Python opener
    # GDAL finds AWS credentials by itself; rasterio's own session would query the instance metadata service for them.
    with rasterio.Env(session=DummySession(), **_GDAL_OPTIONS, **options), warnings.catch_warnings():
        warnings.simplefilter("ignore", NotGeoreferencedWarning)
        try:
            yield
        except RasterioError as error:
            raise InputError(_describe_gdal_error(url, error)) from None
        finally:
            ranges.raise_failure()  # a fetch error is the root cause, and GDAL may have ignored it


def _check_vrt(url: str, depth: int) -> None:
    """Raise `InputError` if the VRT at `url` refers, at any depth, to another host or bucket."""
    if depth > _MAX_VRT_DEPTH:
        raise InputError(f"{url}: virtual rasters are nested more than {_MAX_VRT_DEPTH} deep. Flatten them.")
    for source in vrt.list_sources(url):
        bucket = "/".join(storage.to_gdal_path(url).split("/")[:3]) + "/"
        if url.startswith("s3://") and source.startswith(bucket):
            target = "s3://" + source.removeprefix("/vsis3/")
        elif source.startswith(("/vsi", "//", "\\\\", "<")) or "://" in source or ":" in source.split("/")[0][2:]:
            raise InputError(f"{url} takes pixels from a host or service that you did not name. Scan that directly.")
        else:
            target = references.resolve_path(source, url)
        with open_raster(target, depth + 1):
            pass


def _check_size(url: str, dataset: Any) -> None:
    if not dataset.count:
        raise InputError(f"{url} holds no image bands of its own. Convert the layer that you want to GeoTIFF.")
    rows, columns = dataset.block_shapes[0]
    if (
        max(dataset.shape) > MAX_SIDE
        or dataset.width * dataset.height > MAX_PIXELS
        or dataset.count > MAX_BANDS
        or rows * columns * dataset.count > MAX_BLOCK_BYTES
    ):
        raise InputError(
            f"{url} declares {dataset.width} x {dataset.height} pixels in {dataset.count} bands, past the limit of "
            f"{MAX_SIDE:,} a side, {MAX_PIXELS:,} in all, {MAX_BANDS} bands and 2 GB a block. Cut it into parts."
        )


def _check_envi_length(url: str, dataset: Any) -> None:
    """Raise `InputError` for a truncated ENVI file, whose missing bytes GDAL would read as zeros."""
    if dataset.driver == "ENVI" and os.path.isfile(url) and "file_compression" not in dataset.tags(ns="ENVI"):
        expected_bytes = dataset.width * dataset.height * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
        if os.path.getsize(url) < expected_bytes:
            raise InputError(f"{url} is cut short: its header declares {expected_bytes:,} bytes. Fetch it again.")


def read_mosaic_tiles(urls: Sequence[str]) -> list[vrt.MosaicTile]:
    """Locate each of `urls` on the grid of the first. Raise `InputError` if its bands or grid differ."""
    tiles = []
    with open_raster(urls[0]) as first:
        for url in urls:
            with open_raster(url) as dataset:
                tile = vrt.locate_tile(dataset, first)
            if not tile:
                raise InputError(
                    f"{format_url(url)} is named like a tile of the same export as {format_url(urls[0])}, but has "
                    "other bands or another grid. Keep each export in its own directory."
                )
            tiles.append(tile)
    return tiles


def build_variable_url(url: str, driver: str, name: str) -> str:
    """Return the URL of the variable `name` in the NetCDF file or Zarr store at `url`."""
    return f"{url}::{driver}:{name}"


def _resolve_gdal_source(url: str, depth: int) -> tuple[str, list[str]]:
    """Return the path or XML that GDAL opens for `url`, and the permitted drivers."""
    if MOSAIC_SEPARATOR in url:
        urls = url.split(MOSAIC_SEPARATOR)
        tiles = read_mosaic_tiles(urls)
        with open_raster(urls[0]) as first:
            return vrt.build_mosaic_xml(first, tiles), ["VRT"]
    if variable := _VARIABLE_URL_PATTERN.fullmatch(url):
        store, driver, name = variable.groups()
        return f'{driver.upper()}:"{storage.to_gdal_path(store)}":{name}', [driver]
    if storage.get_suffix(url) == ".vrt":
        _check_vrt(url, depth)
        return storage.to_gdal_path(url), ["VRT"]
    return storage.to_gdal_path(url), _list_direct_drivers()


@contextmanager
def open_container(url: str, depth: int = 0) -> Iterator[Any]:
    """Open `url` as a dataset that may hold variables instead of bands. `depth` is the VRT nesting depth."""
    path, drivers = _resolve_gdal_source(url, depth)
    with (
        configure_gdal(url),
        remote.open_remote(url)
        or streams.open_zipped(url)
        or DatasetReader(rasterio._path._UnparsedPath(path), driver=drivers) as dataset,
    ):
        yield dataset


@contextmanager
def open_raster(url: str, depth: int = 0) -> Iterator[Any]:
    """Open `url` as a dataset with bands, after checking its declared size against the limits."""
    with open_container(url, depth) as dataset:
        _check_size(format_url(url), dataset)
        _check_envi_length(url, dataset)
        yield dataset
