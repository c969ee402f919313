"""xarray objects and PIL images as scenes."""

import numpy as np
import pytest
import rasterio
import xarray as xr
from PIL import Image

import shipscan
from infra.errors import InputError
from shipscan.scanning import in_memory
from shipscan.synthetic.scenes import CRS, make_transform
from tests.helpers.fixtures import write_radar_scene
from tests.helpers.raster_exports import (
    BAND_CODES,
    OPTICAL_PIXELS,
    SEA_REFLECTANCE,
    compute_band_medians,
    compute_nodata_fraction,
    open_single_scene,
    write_export,
)

TRANSFORM = make_transform()
PLANES = np.moveaxis(OPTICAL_PIXELS, 2, 0)
TIME = np.datetime64("2024-05-17T09:12:00", "ns")
RGB_8_BIT = (OPTICAL_PIXELS[..., 2::-1] // 10).astype(np.uint8)


def make_coordinates(shape=(64, 64), pixel_offset=0.5):
    rows, columns = (np.arange(length) + pixel_offset for length in shape)
    return {"y": TRANSFORM.f + TRANSFORM.e * rows, "x": TRANSFORM.c + TRANSFORM.a * columns}


def make_grid_mapping():
    geotransform = " ".join(map(str, TRANSFORM.to_gdal()))
    return {"spatial_ref": ((), 0, {"crs_wkt": rasterio.CRS.from_string(CRS).to_wkt(), "GeoTransform": geotransform})}


def make_rioxarray_array():
    coordinates = make_coordinates() | make_grid_mapping() | {"band": [1, 2, 3, 4]}
    return xr.DataArray(PLANES, coordinates, ("band", "y", "x"), attrs={"long_name": BAND_CODES})


def make_odc_dataset():
    variables = {
        code: (("time", "y", "x"), plane[None] + 1000, {"nodata": 0})
        for code, plane in zip(BAND_CODES, PLANES, strict=True)
    }
    variables["SCL"] = (("time", "y", "x"), np.full((1, 64, 64), 6, np.uint8))
    return xr.Dataset(variables, make_coordinates() | make_grid_mapping() | {"time": [TIME]})


def make_stackstac_array():
    coordinates = make_coordinates(pixel_offset=0) | {"time": [TIME], "band": list(SEA_REFLECTANCE)}
    coordinates["epsg"] = rasterio.CRS.from_string(CRS).to_epsg()
    attributes = {"crs": CRS, "transform": TRANSFORM}
    return xr.DataArray(PLANES[None] / 1e4, coordinates, ("time", "band", "y", "x"), attrs=attributes)


def open_in_memory(scene, directory):
    assert in_memory.is_in_memory(scene)
    return open_single_scene(in_memory.ensure_scene_file(scene, str(directory), None, None))


@pytest.mark.parametrize("make_object", [make_rioxarray_array, make_odc_dataset, make_stackstac_array])
def test_sliced_and_transposed_xarray_keeps_its_bands_and_position(tmp_path, make_object):
    scene = open_in_memory(make_object().isel(x=slice(10, None), y=slice(4, None)).transpose("x", "y", ...), tmp_path)
    assert scene.georef.transform.almost_equals(TRANSFORM * rasterio.Affine.translation(10, 4))
    assert (scene.width, scene.height) == (54, 60)
    assert scene.pixel_metres == pytest.approx((10, 10), abs=0.1)
    assert compute_band_medians(scene) == pytest.approx(SEA_REFLECTANCE, abs=0.001)


def test_coarsened_corner_coordinates_keep_their_position(tmp_path):
    scene = open_in_memory(make_stackstac_array().coarsen(x=3, y=3, boundary="trim").mean(), tmp_path)
    assert scene.georef.transform.almost_equals(TRANSFORM * rasterio.Affine.scale(3))


def test_dataset_keeps_its_time_and_nodata(tmp_path):
    dataset = make_odc_dataset()
    for code in BAND_CODES:
        dataset[code][0, :16] = 0
    scene = open_in_memory(dataset, tmp_path)
    assert scene.acquired.isoformat() == "2024-05-17T09:12:00+00:00"
    assert scene.time_uncertainty_s >= 808
    assert compute_nodata_fraction(scene) == 0.25


def test_xarray_gives_the_same_detections_as_its_file(tmp_path):
    path = write_radar_scene(tmp_path / "a.tif")
    with rasterio.open(path) as dataset:
        array = xr.DataArray(dataset.read(1), make_coordinates(dataset.shape) | make_grid_mapping(), ("y", "x"))
    expected, actual = (shipscan.scan(scene, model="sar")[["lon", "lat", "score"]] for scene in (path, array))
    assert len(expected)
    assert actual.equals(expected)


@pytest.mark.parametrize(
    ("scenes", "expected_message"),
    [
        (make_odc_dataset().isel(time=[0, 0]), r"isel\(time=0\)"),
        (make_rioxarray_array().isel(x=[0, 1, 5]), "not evenly spaced"),
        (make_odc_dataset().rename(x="easting"), "do not include y and x"),
        ([RGB_8_BIT, RGB_8_BIT], "type ndarray"),
        (7, "type int"),
    ],
)
def test_unsupported_object_is_rejected_with_its_cause(scenes, expected_message):
    with pytest.raises(InputError, match=expected_message):
        shipscan.scan(scenes)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "CMYK", "P"])
def test_pil_image_is_read_in_colour(tmp_path, mode):
    scene = open_in_memory(Image.fromarray(RGB_8_BIT).convert(mode, palette=Image.Palette.ADAPTIVE), tmp_path)
    assert compute_band_medians(scene) == pytest.approx({"red": 22, "green": 38, "blue": 42}, abs=1.5)


def test_pil_image_keeps_its_transparency_and_the_georeferencing_of_its_file(tmp_path):
    alpha = np.full((64, 64), 255, np.uint8)
    alpha[:16] = 0
    with Image.open(write_export(tmp_path / "a.tif", RGB_8_BIT, alpha, photometric="RGB", alpha="YES")) as image:
        scene = open_in_memory(image, tmp_path)
    assert scene.georef.transform == TRANSFORM
    assert compute_nodata_fraction(scene) == 0.25
