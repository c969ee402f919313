"""`shipscan.ingest`: label formats, tiling, duplicates and catalogues."""

import json
import os
import shutil

import cv2
import numpy as np
import pytest
import shapely

import shipscan
from infra.io import manifests, storage
from oscd.labels import read_labels
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels.geometry.boxes import compute_iou, fit_boxes, to_corners
from tests.helpers.fixtures import write_radar_scene
from tests.helpers.labels import BOX, COCO, QUAD, QUAD_TEXT, make_voc, make_xml_elements, read_tiles, write_text

DIOR_TAGS = " ".join(
    f"{axis}_{corner}" for corner in ("left_top", "right_top", "right_bottom", "left_bottom") for axis in "xy"
)
HRSC_BOX_XML = make_xml_elements("mbox_cx mbox_cy mbox_w mbox_h mbox_ang", BOX)
LONLAT_POLYGON = shapely.Polygon(AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(QUAD)).__geo_interface__
FORMATS = {
    "dota": ("labelTxt/a.txt", f"imagesource:x\ngsd:1\n{QUAD_TEXT} ship 0\n{QUAD_TEXT} plane 0\n"),
    "dota, as a spreadsheet saves it": (
        "labelTxt/a.txt",
        "\ufeff\r\n" + QUAD_TEXT.replace(".", ",").replace(" ", ";") + ";Ship\r\n",
    ),
    "yolo": ("labels/a.txt", "0 " + " ".join(map(str, (QUAD / (340, 320)).ravel()))),
    "yolo in pixels": ("labels/a.txt", f"0 {QUAD_TEXT}"),
    "ssdd": (
        "Annotations/a.xml",
        make_voc(f"<rotated_bndbox>{make_xml_elements('x1 y1 x2 y2 x3 y3 x4 y4', QUAD.ravel())}</rotated_bndbox>"),
    ),
    "dior-r": ("Annotations/a.xml", make_voc(f"<robndbox>{make_xml_elements(DIOR_TAGS, QUAD.ravel())}</robndbox>")),
    "rolabelimg": ("a.xml", make_voc(f"<robndbox>{make_xml_elements('cx cy w h angle', BOX)}</robndbox>")),
    "hrsc": (
        "Annotations/a.xml",
        f"<HRSC_Image><HRSC_Objects><HRSC_Object>{HRSC_BOX_XML}</HRSC_Object></HRSC_Objects></HRSC_Image>",
    ),
    "coco": ("coco.json", json.dumps(COCO)),
    "geojson": (
        "a.geojson",
        json.dumps(
            {
                "type": "FeatureCollection",
                "features": [{"type": "Feature", "properties": {}, "geometry": LONLAT_POLYGON}],
            }
        ),
    ),
}


def read_directory(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_ship(tmp_path, name):
    write_radar_scene(tmp_path / "in/images/a.tif")
    write_text(tmp_path / "in" / FORMATS[name][0], FORMATS[name][1])
    shipscan.ingest(tmp_path / "in", tmp_path / "out")
    [tile] = read_tiles(tmp_path / "out")
    assert len(tile.boxes) == 1
    assert compute_iou(tile.boxes[0], BOX) > 0.99


def test_invalid_label_error_names_file_and_line(tmp_path, cli):
    write_radar_scene(tmp_path / "images/a.tif")
    write_text(tmp_path / "labelTxt/a.txt", f"{QUAD_TEXT} ship 0\n1 2 oops 4 5 6 7 8 ship 0\n")
    status, output = cli("ingest", tmp_path, "--out", tmp_path / "out")
    assert status == 2
    assert "a.txt, line 2" in output
    assert not (tmp_path / "out").exists()


def test_tiling_ignores_truncated_ships_and_keeps_empty_tiles(tmp_path):
    ship = np.array([[215, 60, 70, 14, 0.0]])
    write_radar_scene(tmp_path / "in/images/a.tif", ship, (700, 200))
    write_text(tmp_path / "in/labelTxt/a.txt", " ".join(map(str, to_corners(ship).ravel())) + " ship 0")
    shipscan.ingest(tmp_path / "in", tmp_path / "out", tile=224)
    assert {tuple(tile.ignored) for tile in read_tiles(tmp_path / "out")} == {(True,), (False,), ()}


def test_a_duplicate_of_a_test_image_stays_out_of_training(tmp_path):
    scenes.write_labelled(tmp_path / "in/train", 6)
    scenes.write_labelled(tmp_path / "in/test", 1)
    for path in list((tmp_path / "in/test").rglob("generated000.*")):
        path.rename(path.with_stem("duplicate"))
    assert shipscan.ingest(tmp_path / "in", tmp_path / "out")["duplicates"] == {"generated000": "duplicate"}


def test_16_bit_five_band_image_keeps_all_bands(tmp_path):
    pixels = cv2.imread(str(scenes.write_labelled(tmp_path / "in", 1) / "images/generated000.png"), 0)
    shutil.rmtree(tmp_path / "in/images")
    scenes.write_geotiff(
        tmp_path / "in/images/generated000.tif", np.dstack([pixels * np.uint16(40)] * 5), scenes.make_transform()
    )
    shipscan.ingest(tmp_path / "in", tmp_path / "out")
    [tile] = read_tiles(tmp_path / "out")
    assert tile.image.shape == (256, 256, 5)
    assert np.corrcoef(tile.image[..., 4].ravel(), pixels.ravel())[0, 1] > 0.95


def test_unlabelled_scenes_become_a_catalogue_that_scan_accepts(tmp_path):
    import geopandas

    write_radar_scene(tmp_path / "in/a.tif")
    shipscan.ingest(tmp_path / "in", tmp_path / "catalogue")
    footprint = geopandas.read_parquet(tmp_path / "catalogue/catalogue.parquet").geometry[0]
    detections = shipscan.scan(tmp_path / "catalogue", model="sar")
    assert len(detections) == 3
    assert detections.within(footprint).all()


@pytest.mark.parametrize("is_labelled", [True, False])
def test_interrupted_ingest_reads_only_the_unfinished_batches(tmp_path, monkeypatch, is_labelled):
    def interrupt(*_):
        raise KeyboardInterrupt

    source = scenes.write_labelled(tmp_path / "in", 3)
    if not is_labelled:
        source = write_radar_scene(tmp_path / "scenes/a.tif").parent
    expected_manifest = shipscan.ingest(source, tmp_path / "expected", sensor="radar")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(manifests.OutputDirectory, "commit", interrupt)
        shipscan.ingest(source, tmp_path / "out", sensor="radar")
    for path in (*source.rglob("*.png"), *source.rglob("*.tif")):  # unreadable, with the same size and time
        status = path.stat()
        path.write_bytes(bytes(status.st_size))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert shipscan.ingest(source, tmp_path / "out", sensor="radar") == expected_manifest
    assert read_directory(tmp_path / "out") == read_directory(tmp_path / "expected")


@pytest.mark.parametrize(
    ("directory", "ship_count"), [("dota", 531), ("sen2ships", 279), ("dior-r", 1559), ("nwpu-vhr10", 298)]
)
def test_ship_counts_of_published_datasets(data, directory, ship_count):
    assert sum(len(image.outlines) for image in read_labels(storage.find_files(data / directory)).images) == ship_count


def test_hrsc_and_rolabelimg_agree(data):
    hrsc_quads, rolabelimg_quads = (
        read_labels(storage.find_files(data / name)).images[0].to_pixel_quads(None)[0]
        for name in ("hrsc2016", "hrsc2016-rolabelimg")
    )
    assert compute_iou(fit_boxes(hrsc_quads)[0], fit_boxes(rolabelimg_quads)[0]) > 0.6
