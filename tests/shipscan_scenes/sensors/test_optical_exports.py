"""Bands, scaling and masks of optical imagery as other tools export it."""

import json
from datetime import UTC, datetime

import cv2
import numpy as np
import pytest
import rasterio
import rasterio.shutil

from infra.errors import InputError
from shipscan.synthetic.scenes import CRS, make_transform
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from tests.helpers.raster_exports import (
    BAND_CODES,
    BROWSER_PREFIX,
    OPTICAL_PIXELS,
    SEA_REFLECTANCE,
    compute_band_medians,
    open_single_scene,
    write_export,
)

PLANES = np.moveaxis(OPTICAL_PIXELS, 2, 0)
BLUE, GREEN, RED, NIR = PLANES
RGB_8_BIT = (OPTICAL_PIXELS[..., 2::-1] // 10).astype(np.uint8)
SKYSAT_ID = "20240517_091200_ssc4_u0001"


def assert_sea_reflectance(scene, tolerance=0.001):
    assert scene.modality == "optical"
    assert scene.units == "reflectance"
    assert compute_band_medians(scene) == pytest.approx(SEA_REFLECTANCE, abs=tolerance)


@pytest.mark.parametrize(
    ("names", "convert"),
    [
        (("B4", "B3", "B2", "B8"), np.positive),
        (("B04", "B03", "B02", "B08"), lambda plane: plane + 1000),
        (("B4_median", "B3_median", "B2_median", "B8_median"), lambda plane: np.float32(plane) / 1e4),
        ([f"B{number}, central wavelength 1 nm" for number in (4, 3, 2, 8)], np.float32),
    ],
)
def test_sentinel2_bands_are_identified_by_description(tmp_path, names, convert):
    path = write_export(tmp_path / "a.tif", *map(convert, (RED, GREEN, BLUE, NIR)), names=names)
    assert_sea_reflectance(open_single_scene(path))


def test_band_descriptions_override_colour_tags(tmp_path):
    scene = open_single_scene(write_export(tmp_path / "a.tif", RGB_8_BIT, names=("Blue", "Green", "Red")))
    assert scene.bands["blue"].index == 1


def test_sequential_band_descriptions_are_not_sentinel2_codes(tmp_path):
    scene = open_single_scene(write_export(tmp_path / "a.tif", OPTICAL_PIXELS, names=("b1", "b2", "b3", "b4")))
    assert scene.modality is None


@pytest.mark.parametrize(("dtype", "full_scale"), [("uint8", 255), ("uint16", 65535), ("float32", 1)])
def test_browser_raw_bands_and_rendered_layers_at_each_bit_depth(tmp_path, dtype, full_scale):
    def quantize(values):
        rounding_offset = 0.5 if full_scale > 1 else 0
        return (values * full_scale + rounding_offset).astype(dtype)

    true_colour_path = tmp_path / f"{BROWSER_PREFIX}2_L2A_True_color.tiff"
    write_export(true_colour_path, quantize(RGB_8_BIT / 255), photometric="RGB")
    write_export(tmp_path / f"{BROWSER_PREFIX}2_L2A_NDWI.tiff", quantize(RGB_8_BIT / 999), photometric="RGB")
    rendered_scene = open_single_scene(tmp_path)
    assert rendered_scene.modality == "optical"
    assert rendered_scene.units == "display"
    assert compute_band_medians(rendered_scene)["blue"] == pytest.approx(42, abs=1)

    for code, plane in zip(BAND_CODES, PLANES, strict=True):
        write_export(tmp_path / f"{BROWSER_PREFIX}2_L2A_{code}_(Raw).tiff", quantize(plane / 1e4))
    assert_sea_reflectance(open_single_scene(tmp_path), tolerance=0.002)
    assert open_single_scene(true_colour_path).units == "display"

    write_export(true_colour_path, quantize(RGB_8_BIT / 255), photometric="RGB", transform=make_transform(900))
    assert "True_color.tiff shows other ground" in open_single_scene(tmp_path).warnings[0]


def test_full_range_16_bit_values_are_not_read_as_reflectance_x_10000(tmp_path):
    pixels = OPTICAL_PIXELS.copy()
    pixels[:8] = 5000
    for index, code in enumerate(BAND_CODES):
        write_export(tmp_path / f"bands/{code}.tif", (pixels[..., index] * 6.5535).astype(np.uint16))
    band_scene = open_single_scene(tmp_path / "bands")
    assert_sea_reflectance(band_scene)
    assert "--scale" in band_scene.warnings[0]

    rgb_path = write_export(tmp_path / "a.tif", (pixels[..., :3] * 13).astype(np.uint16), photometric="RGB")
    rgb_scene = open_single_scene(rgb_path)
    assert rgb_scene.units == "display"
    assert "--scale" in rgb_scene.warnings[0]


def test_band_files_are_grouped_by_date_and_claim_their_derived_layers(tmp_path):
    for date in ("20240517", "20240522"):
        for code, plane in zip(("B2", "B3", "B4", "B8"), PLANES, strict=True):
            write_export(tmp_path / f"red_sea.{code}_{date}.tif", plane)
    write_export(tmp_path / "red_sea_true_color.tif", RGB_8_BIT)
    write_export(tmp_path / "berth_B2.tif", RGB_8_BIT)
    unrelated_scene, *dated_scenes = map(open_scene, find_scenes([tmp_path]))
    assert unrelated_scene.id == "berth_B2"
    assert [scene.acquired.day for scene in dated_scenes] == [17, 22]
    assert_sea_reflectance(dated_scenes[1])


def test_world_file_gives_pixel_size_and_needs_a_crs_for_positions(tmp_path):
    path = tmp_path / "map.png"
    cv2.imwrite(str(path), RGB_8_BIT)
    (tmp_path / "map.pgw").write_text("10\n0\n0\n-10\n420005\n3859995\n")
    scene = open_single_scene(path)
    assert scene.modality == "optical"
    assert scene.georef is None
    assert scene.pixel_metres == (10, 10)
    assert "--crs" in scene.warnings[0]

    expected_outline = open_single_scene(write_export(tmp_path / "geotiff/map.tif", RGB_8_BIT)).compute_outline()
    assert open_single_scene(path, crs=CRS).compute_outline() == pytest.approx(expected_outline)
    with pytest.raises(InputError, match="is not a CRS"):
        open_single_scene(path, crs="UTM please")
    (tmp_path / "map.prj").write_text(rasterio.CRS.from_string(CRS).to_wkt(version="WKT1_ESRI"))
    assert open_single_scene(path).compute_outline() == pytest.approx(expected_outline)

    (tmp_path / "map.prj").unlink()
    (tmp_path / "map.pgw").write_text("0.0001\n0\n0\n-0.0001\n14\n60\n")
    assert open_single_scene(path).pixel_metres == pytest.approx((5.6, 11.1), abs=0.1)


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_truncated_image_is_rejected(tmp_path, suffix):
    _, content = cv2.imencode(suffix, np.random.default_rng(0).integers(0, 255, (200, 200, 3), np.uint8))
    path = tmp_path / f"a{suffix}"
    path.write_bytes(content[: len(content) // 2])
    with pytest.raises(InputError, match="cut short"):
        compute_band_medians(open_single_scene(path))


@pytest.mark.parametrize(("udm2_band", "expected_fraction"), [(2, 0), (3, 0), (4, 0), (5, 0.5), (6, 0.5)])
def test_only_opaque_udm2_classes_are_masked_as_cloud(tmp_path, udm2_band, expected_fraction):
    udm2 = np.zeros((64, 64, 8), np.uint8)
    udm2[:, :32, 0] = 1  # clear
    udm2[:, 32:, udm2_band - 1] = 1
    write_export(tmp_path / "composite.tif", OPTICAL_PIXELS)
    write_export(tmp_path / "composite_udm2.tif", udm2)
    with SceneReader(open_single_scene(tmp_path)) as reader:
        view = preprocessing.create_view(reader, preprocessing.OPTICAL)
        states = masks.read_masked_window(reader, view, (0, 0, *view.size), masks.MaskOptions(land=False)).states
    assert (states == masks.CLOUD).mean() == pytest.approx(expected_fraction, abs=0.13)


def test_planet_composite_is_read_as_reflectance_unless_it_is_radiance(tmp_path):
    path = write_export(tmp_path / "2024-05-17_strip_7312345_composite.tif", OPTICAL_PIXELS, photometric="RGB")
    (tmp_path / f"{path.stem}_metadata.json").write_text('{"properties": {"acquired": "2024-05-17T09:12:00Z"}}')
    scene = open_single_scene(tmp_path)
    assert_sea_reflectance(scene)
    assert scene.acquired == datetime(2024, 5, 17, 9, 12, tzinfo=UTC)
    with pytest.raises(InputError, match="radiance"):
        open_single_scene(write_export(path, OPTICAL_PIXELS * 12))


def test_composite_without_planet_sidecars_is_a_generic_image(tmp_path):
    assert open_single_scene(write_export(tmp_path / "composite.tif", RGB_8_BIT)).sensor == "image"


def test_skysat_is_scaled_by_its_header(tmp_path):
    header = json.dumps({"properties": {"reflectance_coefficients": [2e-5] * 4}})
    write_export(tmp_path / f"{SKYSAT_ID}_analytic.tif", OPTICAL_PIXELS * 5, tags={"TIFFTAG_IMAGEDESCRIPTION": header})
    write_export(tmp_path / f"{SKYSAT_ID}_pansharpened.tif", OPTICAL_PIXELS * 3)
    write_export(tmp_path / f"{SKYSAT_ID}_panchromatic_dn.tif", RED)
    scene = open_single_scene(tmp_path)
    assert_sea_reflectance(scene)
    assert scene.id == SKYSAT_ID
    assert f"{scene.acquired:%T}" == "09:12:00"


def test_rapideye_radiance_is_scaled_by_solar_irradiance(tmp_path):
    stem = "3363308_2024-04-04_RE3_3A_Analytic"  # on this date the Sun is at its mean distance
    solar_irradiance = (1997.8, 1863.5, 1560.4, 1395.0, 1124.4)
    radiance = OPTICAL_PIXELS[..., [0, 1, 2, 2, 3]] / 1e4 * solar_irradiance * 0.5 / np.pi
    write_export(tmp_path / f"{stem}.tif", (radiance * 100).astype(np.uint16))
    (tmp_path / f"{stem}_metadata.xml").write_text(
        "<a><acquisitionDateTime>2024-04-04T10:00:00Z</acquisitionDateTime>"
        "<illuminationElevationAngle>30</illuminationElevationAngle>"
        f"{'<radiometricScaleFactor>0.01</radiometricScaleFactor>' * 5}</a>"
    )
    assert_sea_reflectance(open_single_scene(tmp_path))


def write_zarr(directory, arrays):
    """Write `arrays` as an uncompressed Zarr 2 store, with x and y coordinates on the synthetic grid."""
    directory.mkdir()
    (directory / ".zgroup").write_text('{"zarr_format": 2}')
    centre_offsets_m = np.arange(64) * 10.0 + 5
    coordinates = {"x": make_transform().c + centre_offsets_m, "y": make_transform().f - centre_offsets_m}
    for name, values in (arrays | coordinates).items():
        (directory / name).mkdir()
        layout = {"shape": values.shape, "chunks": values.shape, "dtype": values.dtype.str, "order": "C"}
        encoding = {"zarr_format": 2, "compressor": None, "filters": None, "fill_value": 0}
        (directory / name / ".zarray").write_text(json.dumps(layout | encoding))
        attributes = {"_ARRAY_DIMENSIONS": ["time", "y", "x"][-values.ndim :] if values.ndim > 1 else [name]}
        attributes |= {"units": "hours since 2024-05-17"} if name == "time" else {"_CRS": {"wkt": CRS}}
        (directory / name / ".zattrs").write_text(json.dumps(attributes))
        values.tofile(directory / name / ".".join("0" * values.ndim))
    return directory


def test_zarr_store_with_at_most_one_date_is_a_scene(tmp_path):
    bands = dict(zip(BAND_CODES, PLANES, strict=True))
    assert_sea_reflectance(open_single_scene(write_zarr(tmp_path / "no_time_axis", bands)))

    one_date = {code: plane[None] for code, plane in bands.items()} | {"time": np.array([9.5])}
    scene = open_single_scene(write_zarr(tmp_path / "one.zarr", one_date))
    assert_sea_reflectance(scene)
    assert scene.id == "one"
    assert f"{scene.acquired:%F %R}" == "2024-05-17 09:30"
    assert round(scene.pixel_metres[0]) == 10

    with pytest.raises(InputError, match=r"2 dates.*gdal_translate"):
        open_single_scene(write_zarr(tmp_path / "two.zarr", {"B04": PLANES[:2], "time": np.array([1.0, 25.0])}))


def test_netcdf_variables_need_band_names_or_the_bands_option(tmp_path):
    path = write_export(tmp_path / "stack.tif", OPTICAL_PIXELS.astype(np.int16))
    rasterio.shutil.copy(path, tmp_path / "unnamed.nc", driver="netCDF")
    with pytest.raises(InputError, match=r"Band1, Band2.*--bands"):
        open_single_scene(tmp_path / "unnamed.nc")
    scene = open_single_scene(tmp_path / "unnamed.nc", bands=tuple(SEA_REFLECTANCE), scale=1e-4)
    assert compute_band_medians(scene) == pytest.approx(SEA_REFLECTANCE, abs=0.001)

    with rasterio.open(path, "r+") as dataset:
        for index, code in enumerate(BAND_CODES, 1):
            dataset.update_tags(index, NETCDF_VARNAME=code)
    rasterio.shutil.copy(path, tmp_path / "named.nc", driver="netCDF")
    assert_sea_reflectance(open_single_scene(tmp_path / "named.nc"))


def test_landsat_product_gives_one_resolution_error(tmp_path):
    for band in ("SR_B2", "SR_B3", "SR_B4", "ST_B10", "QA_PIXEL"):
        write_export(tmp_path / f"in/LC09_L2SP_202037_20240517_20240519_02_T1_{band}.TIF", RED)
    stack_path = write_export(tmp_path / "a.tif", RED, GREEN, names=("SR_B4", "SR_B3"))
    for location in (tmp_path / "in", stack_path):
        with pytest.raises(InputError, match="30 m are too coarse"):
            open_single_scene(location)


def read_model_input(path, **options):
    with SceneReader(open_single_scene(path, **options)) as reader:
        return preprocessing.create_view(reader, preprocessing.OPTICAL).read(reader, (0, 0, 64, 64))[0].astype(int)


@pytest.mark.parametrize("stem", ["sea", "T33SVU_20240517T091200_TCI"])
@pytest.mark.parametrize("profile", [{}, {"photometric": "RGB"}])
def test_16_bit_true_colour_of_open_sea_gives_the_model_input_of_its_8_bit_twin(tmp_path, stem, profile):
    true_colour = OPTICAL_PIXELS[..., 2::-1] * 2.5e-4
    twin_pixels = np.round(true_colour * 255).astype(np.uint8)
    expected = read_model_input(write_export(tmp_path / "twin/a.tif", twin_pixels))
    for pixels, tolerance in ((twin_pixels.astype(np.uint16) * 257, 0), (np.uint16(true_colour * 65535), 5)):
        actual = read_model_input(write_export(tmp_path / f"{stem}.tif", pixels, **profile))
        assert abs(actual - expected).max() <= tolerance


@pytest.mark.parametrize(
    ("stem", "dtype", "white", "options"),
    [
        ("export", "uint16", 255, {}),
        ("true_colour", "float32", 1, {}),
        ("export", "float32", 1, {"units": "display", "scale": 255}),
    ],
)
def test_rendering_in_a_wider_type_equals_its_8_bit_twin(tmp_path, stem, dtype, white, options):
    twin_pixels = (OPTICAL_PIXELS[..., 2::-1] / 8).clip(1, 255).astype(np.uint8)
    twin_pixels[0, 0] = 255
    expected = read_model_input(write_export(tmp_path / "twin/a.tif", twin_pixels))
    path = write_export(tmp_path / f"{stem}.tif", (twin_pixels * (white / 255)).astype(dtype), photometric="rgb")
    assert abs(read_model_input(path, **options) - expected).max() <= 1
    assert bool(open_single_scene(path).warnings) == bool(options)


@pytest.mark.parametrize("names", [BAND_CODES, tuple(SEA_REFLECTANCE)])
@pytest.mark.parametrize("offset", [0, 1000])
@pytest.mark.parametrize("storage_form", ["float", "integer", "declared scale"])
def test_offset_left_in_a_scaled_export_is_removed(tmp_path, names, offset, storage_form):
    pixels = np.float32((OPTICAL_PIXELS + offset) / 1e4) if storage_form == "float" else OPTICAL_PIXELS + offset
    path = write_export(tmp_path / "a.tif", pixels, names=names)
    if storage_form == "declared scale":
        with rasterio.open(path, "r+") as dataset:
            dataset.scales = [1e-4] * 4
    expected = read_model_input(write_export(tmp_path / "twin.tif", OPTICAL_PIXELS, names=BAND_CODES))
    assert abs(read_model_input(path) - expected).max() <= 1


def test_offset_that_was_subtracted_twice_is_restored(tmp_path):
    path = write_export(tmp_path / "a.tif", np.float32(OPTICAL_PIXELS / 1e4 - 0.1), names=BAND_CODES)
    assert_sea_reflectance(open_single_scene(path))
