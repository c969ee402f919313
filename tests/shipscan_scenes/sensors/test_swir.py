"""The optional short-wave infrared band, in each layout of a Sentinel-2 scene."""

import numpy as np
import pytest

from tests.helpers import catalogues
from tests.helpers.raster_exports import (
    BAND_CODES,
    OPTICAL_PIXELS,
    SEA_REFLECTANCE,
    compute_band_medians,
    open_single_scene,
    write_export,
)

PLANES = dict(zip(BAND_CODES, np.moveaxis(OPTICAL_PIXELS, 2, 0), strict=True))
SWIR_PLANE = np.full((64, 64), 60, np.uint16)
EXPECTED_MEDIANS = SEA_REFLECTANCE | {"swir": 0.006}
ALL_CODES = ("B01", "B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B09", "B10", "B11", "B12")


def make_stack(codes):
    return np.dstack([(PLANES | {"B11": SWIR_PLANE}).get(code, SWIR_PLANE * 9) for code in codes])


def write_tile_with_swir(directory, suffix=".tif"):
    """Write a tile with the offset of 1000. Some B11 values are far below the offset."""
    catalogues.write_tile(directory, OPTICAL_PIXELS, suffix, block=64)
    plane = SWIR_PLANE[::2, ::2] + 1000
    plane[:4] = 600
    return catalogues.write_band(directory / f"B11{suffix}", plane, 64, pixel_m=20)


def assert_swir_is_optional(location, swir_path):
    assert compute_band_medians(open_single_scene(location)) == pytest.approx(EXPECTED_MEDIANS, abs=0.001)
    swir_path.write_bytes(b"corrupt")
    assert compute_band_medians(open_single_scene(location)) == pytest.approx(SEA_REFLECTANCE, abs=0.001)
    swir_path.unlink()
    assert compute_band_medians(open_single_scene(location)) == pytest.approx(SEA_REFLECTANCE, abs=0.001)


def test_band_files(tmp_path):
    assert_swir_is_optional(tmp_path, write_tile_with_swir(tmp_path))


def test_safe_product(tmp_path):
    swir_path = write_tile_with_swir(tmp_path / "GRANULE/a/IMG_DATA")
    offsets = "".join(f'<BOA_ADD_OFFSET band_id="{index}">-1000</BOA_ADD_OFFSET>' for index in (1, 2, 3, 7, 11))
    quantification = "<BOA_QUANTIFICATION_VALUE>10000</BOA_QUANTIFICATION_VALUE>"
    (tmp_path / "MTD_MSIL2A.xml").write_text(f"<a>{quantification}{offsets}</a>")
    assert_swir_is_optional(tmp_path, swir_path)


@pytest.mark.parametrize(
    ("make_item", "suffix", "key", "fields"),
    [
        (catalogues.make_earth_search_item, ".tif", "swir16", {"raster:bands": [{"scale": 1e-4, "offset": -0.1}]}),
        (catalogues.make_planetary_computer_item, ".tif", "B11", {"eo:bands": [{"common_name": "swir16"}]}),
        (catalogues.make_cdse_item, ".jp2", "B11_20m", {"raster:scale": 1e-4, "raster:offset": -0.1}),
    ],
)
def test_stac_item(tmp_path, make_item, suffix, key, fields):
    swir_path = write_tile_with_swir(tmp_path / "tile", suffix)
    item = make_item(swir_path.parent, catalogues.make_footprint(0, 0, 64, 64))
    item["assets"][key] = fields | {"href": str(swir_path)}
    assert_swir_is_optional(catalogues.write_json(tmp_path / "item.json", item), swir_path)


@pytest.mark.parametrize("absent_codes", [(), ("B10",), ("B09", "B10")])
def test_unnamed_stack(tmp_path, absent_codes):
    stack = make_stack(code for code in ALL_CODES if code not in absent_codes)
    scene = open_single_scene(write_export(tmp_path / "a.tif", np.float32(stack / 1e4)))
    assert compute_band_medians(scene) == pytest.approx(EXPECTED_MEDIANS, abs=0.001)


def test_eleven_bands_with_temperatures_are_not_sentinel2(tmp_path):
    stack = np.float32(make_stack(ALL_CODES[:11]) / 1e4)
    stack[..., -2:] = 290
    assert "swir" not in open_single_scene(write_export(tmp_path / "a.tif", stack)).bands


@pytest.mark.parametrize(
    "names",
    [("B11", "B2", "B3", "B4", "B8"), ("swir", "blue", "green", "red", "nir"), ("B11", "blue", "green", "red", "nir")],
)
def test_stack_named_by_descriptions_or_option(tmp_path, names):
    stack = make_stack(("B11", *BAND_CODES)) + 1000
    named_scene = open_single_scene(write_export(tmp_path / "T33SVU_a.tif", stack, names=names))
    unnamed_scene = open_single_scene(write_export(tmp_path / "T33SVU_b.tif", stack), bands=names)
    for scene in (named_scene, unnamed_scene):
        medians = compute_band_medians(scene)
        assert {name: medians[name] for name in EXPECTED_MEDIANS} == pytest.approx(EXPECTED_MEDIANS, abs=0.001)
