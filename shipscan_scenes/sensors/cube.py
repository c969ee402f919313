"""NetCDF files and Zarr stores with one variable for each band and a single time step."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from infra.times import parse_time
from shipscan_scenes.discovery import naming
from shipscan_scenes.io.layers import Raster, read_raster, stack_band_files
from shipscan_scenes.io.rasters import build_variable_url, open_container
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_scenes.sensors.base import Claim, Sensor
from shipscan_scenes.sensors.inference.acquisition_time import apply_time_range
from shipscan_scenes.sensors.inference.raster import infer_scene

_NETCDF_SUFFIXES = (".nc", ".nc4", ".cdf")
# Listings omit a store's hidden metadata files, so a store without the .zarr suffix is recognized by its chunk names.
_ZARR_ROOT = re.compile(r"(.*?\.zarr(?:\.zip!)?)/|(.*)/[^/]+/\d+(?:\.\d+)+$")
_COORDINATE_VARIABLE = re.compile(r"(?i)x|y|t|time|band|lat(itude)?|lon(gitude)?|crs|spatial_ref|.*_b(ou)?nds")
_CONVERSION_HINT = "gdalinfo lists its variables; save one date's bands as a GeoTIFF with gdal_translate or rioxarray."


def find_zarr_root(url: str) -> str | None:
    """Return the URL of the Zarr store that may contain the file at `url`, judging by the path alone."""
    match = _ZARR_ROOT.match(url) if ".zarr" in url or url[-1].isdigit() else None
    return match and (match[1] or match[2])


def _strip_band_numbers(names: list[str]) -> list[str]:
    """Remove the band number that GDAL appends to each variable name, if the names then remain distinct."""
    stripped = [name.removesuffix(str(number)) for number, name in enumerate(names, 1) if name.endswith(str(number))]
    return stripped if len(set(stripped)) == len(names) > 1 else names


def _list_variables(url: str) -> dict[str, str]:
    """Return the URL of each data variable by name. Empty if there is only one, which GDAL opens directly."""
    with open_container(url) as dataset:
        subdatasets = [name for key, name in dataset.tags(ns="SUBDATASETS").items() if key.endswith("_NAME")]
        driver = dataset.driver
    paths = [subdataset.rpartition('":')[2] for subdataset in subdatasets]
    names = _strip_band_numbers([path.rpartition("/")[2] for path in paths])
    variables = list(zip(names, paths, strict=True))
    if driver == "Zarr":
        variables.sort()
    return {
        name: build_variable_url(url, driver, path)
        for name, path in variables
        if not _COORDINATE_VARIABLE.fullmatch(name)
    }


def _select_variables(url: str, options: ReadOptions) -> dict[str, str]:
    """Return the variables that are named like bands, or all of them if there is one or `options.bands` is set."""
    variables = _list_variables(url)
    if options.bands or len(variables) <= 1:
        return variables
    band_variables = {name: variable_url for name, variable_url in variables.items() if naming.is_band_name(name)}
    if not band_variables:
        raise InputError(
            f"{url} has no variable named like a band (it has: {', '.join(variables)}). "
            f"Name them in that order with --bands, or convert it: {_CONVERSION_HINT}"
        )
    return band_variables


def _parse_time_axis(tags: Mapping[str, str]) -> datetime | None:
    """Parse a CF time coordinate in GDAL's `tags`: a number with units such as "days since 1970-01-01"."""
    for name in ("time", "t"):
        value = tags.get(f"NETCDF_DIM_{name}") or tags.get(f"DIM_{name}_VALUE")
        units = tags.get(f"{name}#units") or tags.get(f"DIM_{name}_UNIT", "")
        if value and (match := re.fullmatch(r"(days|hours|minutes|(?:milli|micro)?seconds) since (.+)", units)):
            epoch, _ = parse_time(match[2], "its time axis")
            return epoch + timedelta(**{match[1]: float(value)})
    return None


def _read_cube(source: Source, options: ReadOptions) -> Raster:
    variable_urls = _select_variables(source.url, options)
    first_url = next(iter(variable_urls.values()), source.url)
    with open_container(first_url) as dataset:
        band_count = dataset.count
        if not band_count:
            raise InputError(f"{source.url} contains no raster. {_CONVERSION_HINT}")
        tags = dataset.tags() | dataset.tags(1)
    acquired = _parse_time_axis(tags)
    has_time_axis = any(re.search("DIM_(time|t)(_|$)", key) for key in tags)
    if band_count > 1 and (len(variable_urls) > 1 or has_time_axis):
        raise InputError(f"{source.url} has {band_count} dates or levels; a scene must have one. {_CONVERSION_HINT}")

    if len(variable_urls) > 1:
        raster = stack_band_files(source, variable_urls, options)
    else:
        raster = read_raster(source, first_url, options)
    if len(raster.layers) == 1:
        variable_name = next(iter(variable_urls), tags.get("NETCDF_VARNAME", ""))
        raster = raster._replace(layers=[raster.layers[0]._replace(label=variable_name)])
    if acquired:
        raster = raster._replace(scene=apply_time_range(raster.scene, acquired, acquired, "time from its axis"))
    return raster


class CubeSensor(Sensor):
    name = "cube"

    def claim_files(self, files: Sequence[File]) -> Iterator[Claim]:
        chunks_by_root: dict[str, list[File]] = {}
        for file in files:
            if storage.get_suffix(file.url) in _NETCDF_SUFFIXES:
                yield Claim(storage.get_stem(file.url), [file])
            elif root := find_zarr_root(file.url):
                chunks_by_root.setdefault(root, []).append(file)
        for root, chunks in chunks_by_root.items():
            if ".zarr" in root or storage.exists(f"{root}/.zgroup"):
                # A single `File` represents the store, which may have a million chunks.
                store = File(root, sum(chunk.size for chunk in chunks), storage.compute_digest(chunks))
                yield Claim(storage.get_name(root).split(".zarr")[0], [store])

    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        return infer_scene(_read_cube(source, options), naming.get_qualified_name(source.url), options)
