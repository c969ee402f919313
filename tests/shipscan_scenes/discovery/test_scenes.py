"""Grouping of files into scenes, acquisition times in file names, and the reports of both."""

import itertools

import numpy as np
import pytest
from rasterio import Affine

from infra.errors import InputError
from shipscan.synthetic.scenes import make_transform
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.io.reader import SceneReader
from tests.helpers.fixtures import read_csv_rows
from tests.helpers.raster_exports import (
    BROWSER_PREFIX,
    GRD_PRODUCT,
    OPTICAL_PIXELS,
    VH,
    VV,
    compute_nodata_fraction,
    open_single_scene,
    to_decibels,
    write_export,
)


def write_tiles(directory, name_template, planes, names=(), omitted_tiles=()):
    """Split the 64 x 64 `planes` into 2 x 2 files. `omitted_tiles` has 1-based (row, column) pairs."""
    for (row, top), (column, left) in itertools.product(enumerate((0, 40), 1), repeat=2):
        if (row, column) not in omitted_tiles:
            path = directory / name_template.format(row=row, column=column, top=top, left=left)
            tile = planes[top : top + 40, left : left + 40]
            write_export(path, tile, names=names, transform=make_transform() * Affine.translation(left, top))


def read_band(scene, band_name):
    with SceneReader(scene) as reader:
        return reader.read([scene.bands[band_name]], (0, 0, 64, 64), (64, 64))[0]


@pytest.mark.parametrize(
    "name_template", ["sea-{top:010}-{left:010}.tif", "sea_R{row}C{column}.tif", "sea_{row}_{column}.tif"]
)
def test_adjacent_tiles_form_one_scene(tmp_path, name_template):
    planes = to_decibels(np.dstack([VH, VV]))
    planes[:40, :40] = np.nan  # the units cannot be inferred from the first tile alone
    write_tiles(tmp_path / "in", name_template, planes, ("VH", "VV"))
    scene = open_single_scene(tmp_path / "in")
    untiled_scene = open_single_scene(write_export(tmp_path / "untiled.tif", planes))
    assert scene.id == "sea"
    assert scene.units == "db"
    np.testing.assert_array_equal(scene.compute_outline(), untiled_scene.compute_outline())
    np.testing.assert_array_equal(read_band(scene, "vv"), planes[..., 1])


def test_tiled_band_files_form_one_scene_with_a_missing_tile_as_nodata(tmp_path):
    for polarisation, plane in (("VV", VV), ("VH", VH)):
        write_tiles(tmp_path, f"sea_{polarisation}-{{top:010}}-{{left:010}}.tif", plane, omitted_tiles=[(1, 1)])
    scene = open_single_scene(tmp_path)
    assert scene.id == "sea"
    assert list(scene.bands) == ["vv", "vh"]
    assert compute_nodata_fraction(scene) == 40 * 40 / 64 / 64
    np.testing.assert_array_equal(read_band(scene, "vh")[40:], VH[40:])


def test_numbered_files_that_are_not_adjacent_tiles_remain_separate(tmp_path):
    x_offsets = {"a_1_1": 0, "a_1_2": 32, "b_1_1": 0, "b_1_2": 70, "2024-05-17": 0, "2024-05-18": 64}
    for stem, x_offset in x_offsets.items():
        write_export(tmp_path / f"{stem}.tif", VV, transform=make_transform(x_offset))
    assert len(find_scenes([tmp_path])) == 6


def test_error_names_the_tile_on_a_different_grid(tmp_path):
    write_tiles(tmp_path, "sea-{top:010}-{left:010}.tif", VV)
    write_export(tmp_path / "sea-0000000040-0000000040.tif", VV, transform=make_transform(0.5))
    with pytest.raises(InputError, match=r"0040-0000000040\.tif is named like a"):
        open_single_scene(tmp_path)


def test_previews_and_derived_layers_are_not_scenes(tmp_path):
    umbra = "2024-05-17-05-12-00_UMBRA-05"
    scene_stems = [f"{umbra}_GEC", "harbour", "harbour_area", "study_rgb"]
    sidecar_stems = [f"{umbra}_CSI", f"{umbra}_incidenceAngleFromEllipsoid", f"{umbra}_VV_VH_ratio"]
    sidecar_stems += ["harbour_rgb", "harbour_preview", "harbour_cloud_mask", "x_local_incidence_angle"]
    for stem in scene_stems + sidecar_stems:
        write_export(tmp_path / f"{stem}.tif", VV)
    assert [source.id for source in find_scenes([tmp_path])] == scene_stems


def test_vrt_replaces_its_input_files(tmp_path):
    input_paths = [write_export(tmp_path / name, VV) for name in ("a.tif", "b.tif")]
    source_elements = "".join(f"<SourceFilename>{path.name}</SourceFilename>" for path in input_paths)
    (tmp_path / "both.vrt").write_text(f"<VRTDataset>{source_elements}</VRTDataset>")
    assert [source.id for source in find_scenes([tmp_path])] == ["both"]


@pytest.mark.parametrize(
    ("stem", "expected_time", "expected_uncertainty_s"),
    [
        (GRD_PRODUCT, "2024-05-17 05:12:12", 12),
        ("S1A_IW_20240517T051200_DVP_RTC10_G_gpuned_0A1B_VV", "2024-05-17 05:12:00", 30),
        ("OPERA_L2_RTC-S1_T069-147170-IW1_20240517T051200Z_20240518T110000Z_S1A_30_v1.0_VV", "2024-05-17 05:12:00", 30),
        ("2024-05-17-05-12-00_UMBRA-05_GEC", "2024-05-17 05:12:00", 30),
        ("CAPELLA_C09_SP_GEO_HH_20240517051200_20240517051210", "2024-05-17 05:12:05", 5),
        ("20240517T091200_20240517T091810_T33SVU", "2024-05-17 09:12:00", 810),
        ("2024-05-17-09_10_2024-05-17-09_20_Sentinel-2_L2A_True_color", "2024-05-17 09:15:00", 300),
        (f"{BROWSER_PREFIX}2_L2A_True_color", "2024-05-17", 0),
        ("malta_2024-05-17T05-12-00", "2024-05-17 05:12:00", 0),
        ("malta_20240517_1865", "2024-05-17", 0),
        ("malta_20240517T000000", "2024-05-17", 0),
        ("malta_2024-05-17-2024-06-17", None, 0),
        ("2024-04-17-00_00_2024-05-17-23_59_Sentinel-2_L2A_True_color", None, 0),
        ("chip_14.20240517_35.1", None, 0),
        ("order_20241399", None, 0),
    ],
)
def test_acquisition_time_from_file_name(tmp_path, stem, expected_time, expected_uncertainty_s):
    scene = open_single_scene(write_export(tmp_path / f"{stem}.tif", VV))
    actual_time = scene.acquired and scene.acquired.strftime("%F %T" if scene.has_time_of_day else "%F")
    assert actual_time == expected_time
    assert scene.time_uncertainty_s == expected_uncertainty_s


@pytest.mark.parametrize(("stem", "expected_year"), [("saved_2024-05-17", 2020), (GRD_PRODUCT, 2024)])
def test_acquired_option_overrides_only_a_user_defined_name(tmp_path, stem, expected_year):
    scene = open_single_scene(write_export(tmp_path / f"{stem}.tif", VV), acquired="2020-01-01T10:00:00Z")
    assert scene.acquired.year == expected_year


def test_scenes_csv_records_how_each_scene_was_read(tmp_path, cli):
    write_export(tmp_path / "in/sea.tif", to_decibels(VV), to_decibels(VV), names=("20240517_VV", "20240529_VV"))
    write_export(tmp_path / "in/sea_preview.tif", VV)
    _, output = cli("scan", tmp_path / "in", "--out", tmp_path / "out", "--no-land-mask")
    [row] = read_csv_rows(tmp_path / "out/scenes.csv")
    assert [row[key] for key in ("bands", "units", "pixel_m", "left_aside")] == ["vv", "db", "10.0", "sea_preview.tif"]
    assert "decibels" in row["why"]
    assert f"Warning: sea: {row['warning']}" in output


def test_dry_run_explains_each_file_and_writes_nothing(tmp_path, cli):
    write_export(tmp_path / f"in/{GRD_PRODUCT}_dB.tif", to_decibels(VH), to_decibels(VV))
    write_export(tmp_path / f"in/{GRD_PRODUCT}_dB_inc_map.tif", VV)
    write_export(tmp_path / "in/thumbnail.tif", VV)
    write_export(tmp_path / "in/unknown.tif", OPTICAL_PIXELS)
    status, output = cli("scan", tmp_path / "in", "--dry-run", "--out", tmp_path / "out")
    assert status == 1
    assert not (tmp_path / "out").exists()
    normalized_output = " ".join(output.split())
    for expected_text in (
        "sensor sentinel1 (radar) bands vv vh units db pixels 64 x 64, of 10 m time 2024-05-17T05:12:12Z",
        "band 2 is co-polarised",
        f"left aside {GRD_PRODUCT}_dB_inc_map.tif",
        f"preview or mask: {tmp_path}/in/thumbnail.tif",
        "would fail unknown does not say which sensor",
    ):
        assert expected_text in normalized_output


def test_scan_requires_out_or_dry_run(tmp_path, cli):
    status, output = cli("scan", write_export(tmp_path / "sea.tif", VV))
    assert status == 2
    [message] = output.splitlines()
    assert "--out" in message
    assert "--dry-run" in message
