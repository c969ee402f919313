"""Polarisations, units and nodata of radar imagery as other tools export it."""

import json
from pathlib import Path

import numpy as np
import pytest
import rasterio
from PIL import Image

from infra.errors import InputError
from shipscan.synthetic.scenes import CRS, make_transform
from shipscan_scenes.discovery import read_summary
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from tests.helpers.raster_exports import (
    BROWSER_PREFIX,
    GRD_PRODUCT,
    INCIDENCE_ANGLE,
    VH,
    VV,
    compute_band_medians,
    compute_nodata_fraction,
    open_single_scene,
    to_decibels,
    write_export,
)

POWER_MEDIANS = {"vv": 0.01, "vh": 0.001}
DB_MEDIANS = {"vv": -20, "vh": -30}
VV_DB, VH_DB = to_decibels(VV), to_decibels(VH)
RAW_AMPLITUDE = (np.sqrt(VV) * 600).round().astype(np.uint16)


def assert_radar_scene(scene, expected_units, expected_medians):
    assert scene.modality == "radar"
    assert scene.units == expected_units
    assert list(scene.bands) == list(expected_medians)
    assert compute_band_medians(scene) == pytest.approx(expected_medians, rel=0.03)


@pytest.mark.parametrize(
    ("stem", "planes", "names", "expected_units", "expected_medians"),
    [
        (f"{GRD_PRODUCT}_Cal_TC_dB", (VH_DB, VV_DB), (), "db", DB_MEDIANS),
        (f"Subset_{GRD_PRODUCT}_Cal_TC", (VH, VV, INCIDENCE_ANGLE), (), "power", POWER_MEDIANS),
        (GRD_PRODUCT.replace("1SDV", "1SDH") + "_Cal", (VV, VH), (), "power", {"hh": 0.01, "hv": 0.001}),
        (f"{GRD_PRODUCT}_Cal_dB", (VH, VV, VH_DB, VV_DB), (), "db", DB_MEDIANS),
        (f"{GRD_PRODUCT}_TC", (VH * 600**2, VV * 600**2), (), "power", POWER_MEDIANS),
        ("export", (VV_DB, VH_DB, INCIDENCE_ANGLE), ("VV", "VH", "angle"), "db", DB_MEDIANS),
        ("export", (VV * 9, INCIDENCE_ANGLE), ("VV", "angle"), "power", {"vv": 0.09}),
        ("export", (VH, VV, VV / VH), ("VH", "VV", "VV/VH"), "power", POWER_MEDIANS),
        ("export", (VV, VH * np.nan), ("VV", "VH"), "power", {"vv": 0.01}),
        ("export", (np.sqrt(VV), VV), ("Amplitude_VV", "Sigma0_VV"), "power", {"vv": 0.01}),
        ("export", (np.sqrt(VV),), ("Amplitude_HH",), "amplitude", {"hh": 0.1}),
        ("export", (np.sqrt(VV),), ("VV",), "unknown", {"vv": 0.1}),
        ("export", ((VV_DB * 100).astype(np.int16),), ("VV",), "db", {"vv": -20}),
        ("export", (VV_DB,), (), "db", {"gray": -20}),
        ("ICEYE_X7_GRD_SM_1234_20240517T051200", (RAW_AMPLITUDE,), (), "relative", {"gray": 60}),
        ("CAPELLA_C09_SP_GEO_HH_20240517051200_20240517051210", (RAW_AMPLITUDE,), (), "relative", {"hh": 60}),
        ("2024-05-17-05-12-00_UMBRA-05_GEC", (RAW_AMPLITUDE.astype(np.uint8),), (), "display", {"gray": 60}),
        (f"{BROWSER_PREFIX}1_IW_VV+VH_VH_(Raw)", ((VH * 65535).round().astype(np.uint16),), (), "power", {"vh": 0.001}),
        (
            f"{BROWSER_PREFIX}1_IW_VV+VH_VV_-_decibel_gamma0",
            (1 + to_decibels(VV * 10) / 20,) * 3,
            (),
            "db",
            {"vv": -10},
        ),
    ],
)
def test_polarisations_and_units_of_a_single_file(tmp_path, stem, planes, names, expected_units, expected_medians):
    scene = open_single_scene(write_export(tmp_path / f"{stem}.tif", *planes, names=names))
    assert_radar_scene(scene, expected_units, expected_medians)


def test_read_options_complete_missing_metadata_and_keep_inferred_scaling(tmp_path):
    unlabelled_path = write_export(tmp_path / "a.tif", np.sqrt(VH), np.sqrt(VV), INCIDENCE_ANGLE)
    scene = open_single_scene(unlabelled_path, bands=("vh", "vv", "-"), units="amplitude")
    assert scene.modality == "radar"
    assert compute_band_medians(scene) == pytest.approx({"vv": 0.1, "vh": 0.0316}, rel=0.03)

    scaled_path = write_export(tmp_path / "b.tif", (VV_DB * 100).astype(np.int16))
    assert_radar_scene(open_single_scene(scaled_path, units="db"), "db", {"gray": -20})

    offset_path = write_export(tmp_path / f"{GRD_PRODUCT}.tif", ((VV_DB + 50) * 100).astype(np.uint16))
    assert_radar_scene(open_single_scene(offset_path, scale=0.01, offset=-50), "db", {"gray": -20})


def test_multi_date_stack_warns_that_one_date_was_read(tmp_path):
    scene = open_single_scene(write_export(tmp_path / "a.tif", VV, VV, names=("20240517_VV", "20240529_VV")))
    assert "several acquisitions" in scene.warnings[0]


@pytest.mark.parametrize("fill_value", [0, -np.inf, np.nan])
def test_pixels_outside_the_swath_are_nodata(tmp_path, fill_value):
    planes = np.stack([VH_DB, VV_DB])
    planes[:, :, 16:] = fill_value
    scene = open_single_scene(write_export(tmp_path / f"{GRD_PRODUCT}_Cal_TC_dB.tif", *planes))
    assert scene.units == "db"
    assert compute_nodata_fraction(scene) == 0.75


def test_scan_warns_if_the_export_masked_the_sea(tmp_path, cli):
    write_export(tmp_path / f"in/{GRD_PRODUCT}_Cal_TC.tif", np.pad(VV, ((0, 0), (0, 448))))
    status, output = cli("scan", tmp_path / "in", "--out", tmp_path / "out", "--no-land-mask")
    assert status == 0, output
    assert "2.9 km² hold no data" in output
    assert "without elevation" in output


def test_band_names_are_read_from_the_private_tag_of_snap(tmp_path):
    dimap = "<Dimap_Document><Spectral_Band_Info><BAND_NAME>Gamma0_HV</BAND_NAME></Spectral_Band_Info></Dimap_Document>"
    Image.fromarray(VH).save(tmp_path / "renamed.tif", tiffinfo={270: GRD_PRODUCT, 65000: dimap})
    scene = open_single_scene(tmp_path)
    assert_radar_scene(scene, "power", {"hv": 0.001})
    assert f"{scene.acquired:%T}" == "05:12:12"


@pytest.mark.parametrize(
    ("units_code", "convert", "expected_units"),
    [("p", np.positive, "power"), ("a", np.sqrt, "amplitude"), ("d", to_decibels, "db")],
)
def test_hyp3_directory_is_one_scene(tmp_path, units_code, convert, expected_units):
    product = f"S1A_IW_20240517T051200_DVP_RTC10_G_g{units_code}uned_0A1B"
    directory = tmp_path / product
    sidecar_suffixes = (".png", "_area.tif", "_dem.tif", "_inc_map.tif", "_ls_map.tif", "_rgb.tif")
    sidecar_names = [product + suffix for suffix in sidecar_suffixes]
    planes_by_name = {f"{product}_VV.tif": VV, f"{product}_VH.tif": VH} | dict.fromkeys(sidecar_names, VV)
    for file_name, plane in planes_by_name.items():
        write_export(directory / file_name, convert(plane))
    [source] = find_scenes([tmp_path])
    scene = open_scene(source)
    assert_radar_scene(scene, expected_units, {name: convert(median) for name, median in POWER_MEDIANS.items()})
    assert source.id == product
    assert read_summary.summarize_reading(source, scene)["left_aside"] == "; ".join(sidecar_names)

    (directory / f"{product}_VH.tif").unlink()
    assert list(open_single_scene(tmp_path).bands) == ["vv"]
    assert find_scenes([directory / f"{product}_rgb.tif"])[0].url.endswith("_rgb.tif")


def test_polarisations_with_different_footprints_are_not_stacked(tmp_path):
    write_export(tmp_path / "a_VV.tif", VV)
    write_export(tmp_path / "a_VH.tif", VH, transform=make_transform(500))
    scene = open_single_scene(tmp_path)
    assert list(scene.bands) == ["vv"]
    assert "a_VH.tif covers other ground" in scene.warnings[0]


def write_envi(path, plane, **georeferencing):
    path.parent.mkdir(parents=True, exist_ok=True)
    height, width = plane.shape
    with rasterio.open(path, "w", "ENVI", width, height, 1, dtype=plane.dtype, **georeferencing) as dataset:
        dataset.write(plane, 1)


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
@pytest.mark.parametrize("georeferencing", [{"crs": CRS, "transform": make_transform()}, {}])
def test_beam_dimap_product_is_one_scene(tmp_path, georeferencing):
    bands = {"Sigma0_VH": VH, "Sigma0_VV": VV, "localIncidenceAngle": INCIDENCE_ANGLE, "elevation": INCIDENCE_ANGLE}
    for name, plane in bands.items():
        write_envi(tmp_path / f"sea.data/{name}.img", plane, **georeferencing)
    longitudes, latitudes = np.meshgrid(np.linspace(14.0, 14.007, 3), np.linspace(35.006, 35.0, 3))
    write_envi(tmp_path / "sea.data/tie_point_grids/longitude.img", longitudes)
    write_envi(tmp_path / "sea.data/tie_point_grids/latitude.img", latitudes)
    (tmp_path / "sea.dim").write_text(
        "<a><PRODUCT_SCENE_RASTER_START_TIME>17-MAY-2024 05:12:00.500000</PRODUCT_SCENE_RASTER_START_TIME>"
        "<Tie_Point_Grid_Info><TIE_POINT_GRID_NAME>latitude</TIE_POINT_GRID_NAME><OFFSET_X>0</OFFSET_X>"
        "<OFFSET_Y>0</OFFSET_Y><STEP_X>32</STEP_X><STEP_Y>32</STEP_Y></Tie_Point_Grid_Info></a>"
    )
    for location in (tmp_path, tmp_path / "sea.dim", tmp_path / "sea.data"):
        scene = open_single_scene(location)
        assert_radar_scene(scene, "power", POWER_MEDIANS)
        assert scene.id == "sea"
        assert f"{scene.acquired:%F %T}" == "2024-05-17 05:12:00"
        assert scene.pixel_metres == pytest.approx((10, 10), rel=0.05)

    truncated_path = tmp_path / "sea.data/Sigma0_VV.img"
    truncated_path.write_bytes(truncated_path.read_bytes()[:12_000])
    with pytest.raises(InputError, match="cut short"):
        open_single_scene(tmp_path)


@pytest.mark.parametrize("options", [{}, {"units": "power", "gsd": 10}])
@pytest.mark.parametrize("powers", [(VV, VH), (VH, VV)])
def test_covariance_matrix_is_read_as_its_two_power_bands(tmp_path, powers, options):
    phase = np.random.default_rng(0).uniform(0, 2 * np.pi, VV.shape).astype(np.float32)
    magnitude = np.sqrt(VV * VH) / 2
    path = write_export(tmp_path / "a.tif", powers[0], magnitude * np.cos(phase), magnitude * np.sin(phase), powers[1])
    scene = open_single_scene(path, **options)
    assert (scene.modality, scene.units, scene.warnings) == ("radar", "power", ())
    assert compute_band_medians(scene) == pytest.approx({"vv": 0.01, "vh": 0.001}, rel=0.05)


ICEYE_STEM = "ICEYE_75CMBF_20240612T174339Z_4119892_X11_SLF"


@pytest.mark.parametrize(
    ("scene_stems", "sidecar_stems"),
    [
        (["VV_dB", "VH_dB"], ["bathymetry", "owiMask", "owiWindSpeed", "owiWindDirection", "owiWindQuality"]),
        (["VV_dB"], ["bathymetry", "owiMask", "elevation"]),
        ([f"{ICEYE_STEM}_GRD"], [f"{ICEYE_STEM}_{layer}" for layer in ("QLK", "CSI", "SLC", "VID", "THM")]),
        (["ICEYE_X7_GRD_SM_1234_20240517T051200"], ["ICEYE_X7_SLC_SM_1234_20240517T051200"]),
    ],
)
def test_auxiliary_rasters_are_not_scenes(tmp_path, scene_stems, sidecar_stems):
    for stem in (*scene_stems, *sidecar_stems):
        write_export(tmp_path / f"{stem}.tif", to_decibels(VV))
    assert {Path(band.url).stem for band in open_single_scene(tmp_path).bands.values()} == set(scene_stems)


def test_items_for_each_iceye_file_give_one_scene(tmp_path):
    for layer in ("CSI", "GRD", "SLC"):
        path = write_export(tmp_path / f"{ICEYE_STEM}_{layer}.tif", RAW_AMPLITUDE)
        item = {"type": "Feature", "stac_version": "1.0.0", "assets": {"image": {"href": path.name}}}
        path.with_suffix(".json").write_text(json.dumps(item))
    assert open_single_scene(tmp_path).id == f"{ICEYE_STEM}_GRD"
