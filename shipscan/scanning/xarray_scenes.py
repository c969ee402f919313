"""The pixels, band names, georeferencing and time of an xarray object, as rioxarray, odc-stac and stackstac set them.

xarray is not a dependency, so it is never imported here.
"""

import sys
from typing import Any

import numpy as np
from rasterio import Affine

from infra.errors import InputError
from shipscan.scanning.array_raster import ArrayRaster, to_bands_first
from shipscan_scenes.discovery import naming

_SPATIAL_DIMENSIONS = (("y", "x"), ("latitude", "longitude"), ("lat", "lon"))
_GRID_TOLERANCE_PX = 0.1


def is_xarray(scene: object) -> bool:
    xarray = sys.modules.get("xarray")
    return xarray is not None and isinstance(scene, xarray.DataArray | xarray.Dataset)


def _find_spatial_dimensions(scene: Any) -> tuple[str, str] | None:
    """Return the names of the row and column dimensions."""
    names = {str(name).lower(): name for name in scene.dims}
    return next(((names[y], names[x]) for y, x in _SPATIAL_DIMENSIONS if y in names and x in names), None)


def _select_variables(scene: Any, dimensions: tuple[str, str]) -> list[Any]:
    """Return the variables of a Dataset that are named like bands, or all its rasters if none is."""
    if not hasattr(scene, "data_vars"):
        return [scene]
    rasters = [variable for variable in scene.data_vars.values() if set(dimensions) <= set(variable.dims)]
    if not rasters:
        raise InputError(f"The Dataset has no variable with the dimensions {dimensions}. Pass one that has.")
    return [variable for variable in rasters if naming.is_band_name(str(variable.name))] or rasters


def _split_bands(variable: Any, dimensions: tuple[str, str]) -> list[tuple[str, Any]]:
    """Return the label and the (rows, columns) DataArray of each band of `variable`."""
    other_dimensions = [name for name in variable.dims if name not in dimensions and variable.sizes[name] != 1]
    for name in other_dimensions:
        is_time = name in ("time", "t") or variable[name].dtype.kind == "M"
        if is_time or not variable.sizes[name] or (len(other_dimensions) > 1 and name != "band"):
            raise InputError(
                f"The dimension {name!r} has {variable.sizes[name]} entries, and a scene must have one. "
                f"Scan each in turn, such as .isel({name}=0)."
            )
    variable = variable.squeeze([name for name in variable.dims if name not in (*dimensions, *other_dimensions)])
    band_dimension = other_dimensions[0] if other_dimensions else "band"
    variable = variable if other_dimensions else variable.expand_dims(band_dimension)
    planes = list(variable.transpose(band_dimension, *dimensions))
    # rioxarray numbers the bands from 1 and lists all their descriptions in `long_name`, even after a selection.
    keys, descriptions = variable[band_dimension].values.tolist(), variable.attrs.get("long_name")
    if all(isinstance(key, str) for key in keys):
        labels = keys
    elif isinstance(descriptions, tuple | list) and set(keys) <= set(range(1, len(descriptions) + 1)):
        labels = [descriptions[key - 1] for key in keys]
    elif len(planes) == 1:
        labels = [variable.name if naming.is_band_name(str(variable.name)) else descriptions or variable.name]
    else:
        labels = [""] * len(planes)
    return [(str(label or ""), plane) for label, plane in zip(labels, planes, strict=True)]


def _get_grid_mapping(scene: Any) -> dict[str, Any]:
    """Return the attributes of the CF grid mapping variable, or an empty dict."""
    variables = scene.variables if hasattr(scene, "data_vars") else scene.coords
    attribute_sets = (variables[name].attrs for name in variables)
    return next((attributes for attributes in attribute_sets if {"crs_wkt", "spatial_ref"} & set(attributes)), {})


def _get_crs(scene: Any, plane: Any, dimensions: tuple[str, str]) -> Any:
    grid_mapping = _get_grid_mapping(scene)
    if wkt := grid_mapping.get("crs_wkt") or grid_mapping.get("spatial_ref"):
        return wkt
    if "epsg" in plane.coords:
        return f"EPSG:{int(plane.epsg)}"
    is_geographic = dimensions[0].lower().startswith("lat")
    return plane.attrs.get("crs") or scene.attrs.get("crs") or ("EPSG:4326" if is_geographic else None)


def _measure_axis(plane: Any, dimension: str) -> tuple[float, float]:
    """Return the first coordinate along `dimension`, and the spacing."""
    coordinates = plane[dimension].values.astype(float)
    regular_coordinates, spacing = np.linspace(coordinates[0], coordinates[-1], len(coordinates), retstep=True)
    if not abs(coordinates - regular_coordinates).max() < _GRID_TOLERANCE_PX * abs(spacing):
        raise InputError(f"The coordinates of {dimension!r} are not evenly spaced. Resample to a regular grid.")
    return float(coordinates[0]), float(spacing)


def _has_corner_coordinates(plane: Any, x: float, x_spacing: float) -> bool:
    """Return whether `x` is a pixel edge of stackstac's grid. By default it labels corners, and not centres."""
    if "epsg" not in plane.coords:
        return False
    grid = plane.attrs.get("transform") or Affine.scale(x_spacing)
    column = (x - grid[2]) / grid[0]
    return bool(abs(column - round(column)) < _GRID_TOLERANCE_PX)


def _compute_transform(scene: Any, plane: Any, dimensions: tuple[str, str]) -> Affine | None:
    """Return the transform of the coordinates. A stored transform is not used, because slicing leaves it outdated."""
    has_coordinate_grids = any(coordinate.ndim > 1 for coordinate in plane.coords.values())
    has_axes = set(dimensions) <= set(plane.coords)
    if "gcps" in _get_grid_mapping(scene) or (has_coordinate_grids and not has_axes):
        raise InputError(
            "The array is located by control points or by two-dimensional coordinates. Pass the path of its file, "
            "reproject it to a regular grid, or set transform and crs."
        )
    if not has_axes:
        return None
    (y, y_spacing), (x, x_spacing) = (_measure_axis(plane, dimension) for dimension in dimensions)
    transform = Affine(x_spacing, 0, x, 0, y_spacing, y)
    if _has_corner_coordinates(plane, x, x_spacing):
        shift = (plane.attrs.get("transform") or transform)[0] / x_spacing  # 1, unless the array was coarsened
        return transform * Affine.translation((shift - 1) / 2, (shift - 1) / 2)
    return transform * Affine.translation(-0.5, -0.5)


def _stack_planes(planes: list[Any]) -> np.ndarray:
    """Return the values of `planes`, masked where all of them are nodata. Dark water can be zero in a single band."""
    pixels = np.stack([np.asarray(plane) for plane in planes])
    nodata_values = [plane.attrs.get("nodata", plane.attrs.get("_FillValue")) for plane in planes]
    if None in nodata_values:
        return pixels
    nodata_mask = (pixels == np.reshape(nodata_values, (-1, 1, 1))).all(0)
    return np.ma.array(pixels, mask=np.broadcast_to(nodata_mask, pixels.shape))


def _make_name(plane: Any, labels: list[str]) -> str:
    """Return a file stem with the acquisition time, in the form that `apply_time_from_name` reads."""
    times = [value.values for value in plane.coords.values() if value.dtype.kind == "M" and not value.ndim]
    time = plane["time"].values if "time" in plane.coords else next(iter(times), None)
    if time is None or time.dtype.kind != "M" or np.isnat(time):
        return "array"
    # The catalogues that label Sentinel-2's bands by code give the datatake's time, as its product names do.
    mission = "Sentinel-2_" if naming.SENTINEL2_BANDS["red"] in labels else ""
    return f"array_{mission}{time.astype('datetime64[s]').item():%Y%m%dT%H%M%S}"


def convert_xarray(scene: Any, transform: Affine | None, crs: str | None) -> ArrayRaster:
    """Convert the DataArray or Dataset `scene`. `transform` and `crs` override its own georeferencing."""
    dimensions = _find_spatial_dimensions(scene)
    if not dimensions:
        if hasattr(scene, "data_vars") or _get_grid_mapping(scene):
            raise InputError(f"The dimensions {tuple(scene.dims)} do not include y and x. Name them with .rename().")
        return ArrayRaster(to_bands_first(scene), transform, crs)
    bands = [band for variable in _select_variables(scene, dimensions) for band in _split_bands(variable, dimensions)]
    labels, planes = [label for label, _ in bands], [plane for _, plane in bands]
    if min(planes[0].shape) < 2:
        raise InputError(f"The array has {planes[0].shape} rows and columns. Check the order of a slice's bounds.")
    return ArrayRaster(
        pixels=_stack_planes(planes),
        transform=transform or _compute_transform(scene, planes[0], dimensions),
        crs=crs or _get_crs(scene, planes[0], dimensions),
        labels=labels,
        scales=[plane.attrs.get("scale_factor", 1) for plane in planes],
        offsets=[plane.attrs.get("add_offset", 0) for plane in planes],
        name=_make_name(planes[0], labels),
    )
