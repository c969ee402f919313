"""Label files in the formats that labelling tools export."""

import base64
import json
import shutil

import cv2
import geopandas
import numpy as np
import pandas as pd
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

import shipscan
from infra.errors import InputError
from infra.io import storage
from oscd.labels import read_labels
from oscd.labels.formats import dota, label_studio, via, yolo
from oscd.labels.formats.text_lines import Line
from shipscan.synthetic import scenes
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels.geometry.boxes import compute_iou, fit_boxes, to_axis_aligned, to_corners
from tests.helpers.fixtures import SHIPS, write_radar_scene
from tests.helpers.labels import BOX, COCO, QUAD, QUAD_TEXT, make_voc, make_xml_elements, read_tiles, write_text

IMAGE_SIZE = np.array([340, 320])
X, Y, LENGTH, BEAM, DEGREES = *BOX[:4], np.degrees(BOX[4])
UNROTATED_BOUNDS = [X - LENGTH / 2, Y - BEAM / 2, X + LENGTH / 2, Y + BEAM / 2]
LEFT, TOP, RIGHT, BOTTOM = to_axis_aligned(BOX)
ENVELOPE = np.array([X, Y, RIGHT - LEFT, BOTTOM - TOP, 0])
LONLAT = AffineGeoref(scenes.make_transform(), scenes.CRS).to_lonlat(QUAD)
MASK = shapely.contains_xy(shapely.Polygon(QUAD), *np.meshgrid(np.arange(120) + 0.5, np.arange(120) + 0.5))
RUN_LENGTHS = np.diff([0, *np.flatnonzero(np.diff(MASK.ravel())) + 1, MASK.size])


def format_values(*values):
    return " ".join(str(value) for value in np.hstack([np.ravel(array) for array in values]))


def make_coco(**annotation):
    return COCO | {"annotations": [{"id": 1, "image_id": 1, "category_id": 1, "segmentation": [], **annotation}]}


def make_labelme(shape_type, points, **fields):
    return {
        "imagePath": "..\\a.tif",
        "shapes": [{"label": "ship", "shape_type": shape_type, "points": points, **fields}],
    }


def make_label_studio_task(value, image="/data/upload/1/0a1b2c3d-a.tif"):
    result = {"id": "r", "original_width": 340, "original_height": 320, "value": value}
    return {"data": {"image": image}, "annotations": [{"result": [result]}]}


def make_label_studio_box(box):
    (x, y), (width, height) = 100 * to_corners(box)[0] / IMAGE_SIZE, 100 * box[2:4] / IMAGE_SIZE
    return {"x": x, "y": y, "width": width, "height": height, "rotation": np.degrees(box[4])}


def make_via(**shape):
    return {"a.tif1": {"filename": "a.tif", "regions": [{"shape_attributes": shape, "region_attributes": {}}]}}


def make_cvat(tag, **attributes):
    shape = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<annotations><version/><image name="a.tif"><{tag} label="boat" {shape}/></image></annotations>'


def write_files(directory, files):
    for name, content in files.items():
        write_text(directory / name, content if isinstance(content, str) else json.dumps(content))


def ingest_files(tmp_path, files, **options):
    write_radar_scene(tmp_path / "in/images/a.tif")
    write_files(tmp_path / "in", files)
    return shipscan.ingest(tmp_path / "in", tmp_path / "out", **options), read_tiles(tmp_path / "out")


POLYGON = {"name": "polygon", "all_points_x": QUAD[:, 0].tolist(), "all_points_y": QUAD[:, 1].tolist()}
ROTATION_XML = f"<attributes><attribute><name>rotation</name><value>{DEGREES}</value></attribute></attributes>"
ENVELOPE_DOTA_LINE = format_values(to_corners(ENVELOPE)) + " ship 0"
ROTATED_CASES = {
    "CVAT's COCO": {"c.json": make_coco(bbox=[*UNROTATED_BOUNDS[:2], LENGTH, BEAM], attributes={"rotation": DEGREES})},
    "CVAT's VOC": {
        "a.xml": make_voc(
            f"<bndbox>{make_xml_elements('xmin ymin xmax ymax', UNROTATED_BOUNDS)}</bndbox>{ROTATION_XML}"
        )
    },
    "CVAT's box": {
        "c.xml": make_cvat(
            "box", rotation=DEGREES, **dict(zip(("xtl", "ytl", "xbr", "ybr"), UNROTATED_BOUNDS, strict=True))
        )
    },
    "CVAT's mask": {"c.xml": make_cvat("mask", rle=", ".join(map(str, RUN_LENGTHS)), left=0, top=0, width=120)},
    "labelme": {"renamed.json": make_labelme("polygon", QUAD.tolist())},
    "labelme's mask": {
        "a.json": make_labelme(
            "mask", [[0, 0], [119, 119]], mask=base64.b64encode(cv2.imencode(".png", MASK.view(np.uint8))[1]).decode()
        )
    },
    "Label Studio": {
        "project-1.json": [make_label_studio_task(make_label_studio_box(BOX) | {"rectanglelabels": ["Fishing boat"]})]
    },
    "Label Studio's JSON-MIN": {
        "p.json": [
            {
                "image": "/data/local-files/?d=sea%2Fa.tif",
                "annotation_id": 1,
                "label": [{"points": (100 * QUAD / IMAGE_SIZE).tolist(), "original_width": 340}],
            }
        ]
    },
    "VIA": {"via.json": make_via(**POLYGON)},
    "VIA's project": {"p.json": {"_via_img_metadata": make_via(cx=X, cy=Y, rx=25, ry=6.5, theta=0.5, name="ellipse")}},
    "VIA's CSV": {
        "v.csv": pd.DataFrame(
            [{"filename": "a.tif", "region_shape_attributes": json.dumps(POLYGON), "region_attributes": "{}"}]
        ).to_csv()
    },
    "YOLO polygon": {"labels/a.txt": "0 " + format_values(QUAD / IMAGE_SIZE, QUAD[:2].mean(0) / IMAGE_SIZE)},
    "corners in a table": {"ships.csv": "image,x1,y1,x2,y2,x3,y3,x4,y4\na.tif," + QUAD_TEXT.replace(" ", ",")},
    "DOTA's Task 2 beside Task 1": {
        "labelTxt/Task2_gt/a.txt": ENVELOPE_DOTA_LINE,
        "labelTxt/rotated/a.txt": f"{QUAD_TEXT} ship 0",
        "labelTxt/Task2_ship.txt": "a 0.9 1 2 3 4",
    },
    "upright VOC beside rotated COCO": {
        "a.xml": make_voc(f"<bndbox>{make_xml_elements('xmin ymin xmax ymax', to_axis_aligned(BOX))}</bndbox>"),
        "c.json": COCO,
    },
}
AXIS_ALIGNED_CASES = {
    "YOLO": {"labels/a.txt": "0 " + format_values(ENVELOPE[:4] / np.tile(IMAGE_SIZE, 2))},
    "labelme": {"a.json": make_labelme("rectangle", [[RIGHT, BOTTOM], [LEFT, TOP]])},
    "VIA": {"via.json": make_via(name="rect", x=LEFT, y=TOP, width=ENVELOPE[2], height=ENVELOPE[3])},
    "table": {"ships.csv": f"filename,width,height,xmin,ymin,xmax,ymax\na.tif,340,320,{LEFT},{TOP},{RIGHT},{BOTTOM}"},
    "DOTA": {"labelTxt/a.txt": ENVELOPE_DOTA_LINE},
}
POINT_CASES = {
    "YOLO": {"labels/a.txt": "0 " + format_values(BOX[:2] / IMAGE_SIZE)},
    "labelme": {"a.json": make_labelme("point", [[X, Y]])},
    "COCO": {"c.json": make_coco(keypoints=[X, Y, 2])},
    "CVAT": {"c.xml": make_cvat("points", points=f"{X},{Y}")},
    "Label Studio": {
        "p.json": [make_label_studio_task({"x": X / 3.4, "y": Y / 3.2, "width": 0.3, "keypointlabels": ["ship"]})]
    },
    "pixels": {"boats.csv": f"image;x;y\na;{X};{Y}\nTotal;;"},
    "degrees": {"boats.csv": "lon,lat\n{},{}".format(*LONLAT.mean(0))},
    "GeoJSON": {"boats.geojson": shapely.to_geojson(shapely.Point(LONLAT.mean(0)))},
}


@pytest.mark.parametrize(
    ("files", "box", "shapes"),
    [
        pytest.param(files, box, shapes, id=f"{shapes}: {name}")
        for cases, box, shapes in (
            (ROTATED_CASES, BOX, "rotated"),
            (AXIS_ALIGNED_CASES, ENVELOPE, "upright"),
            (POINT_CASES, None, "points"),
        )
        for name, files in cases.items()
    ],
)
def test_each_export_gives_its_ship_and_scores_a_perfect_detection(tmp_path, files, box, shapes):
    manifest, [tile] = ingest_files(tmp_path, files)
    expected = np.array([X, Y, 10, 10, 0]) if box is None else box
    assert len(tile.boxes) == 1
    assert compute_iou(tile.boxes[0], expected) > 0.9
    assert manifest["shapes"] == shapes
    write_text(tmp_path / "results.txt", f"a 0.9 {QUAD_TEXT}")
    assert shipscan.evaluate(tmp_path / "in", detections=tmp_path / "results.txt")["ap12"] == 1


@pytest.mark.parametrize("name", ["ships.shp", "drawn.gpkg", "drawn.kml", "drawn.fgb", "ships.zip"])
def test_layers_of_ships_are_read_and_areas_are_not(tmp_path, name):
    (tmp_path / "in").mkdir()
    ships = geopandas.GeoSeries([shapely.Polygon(LONLAT)], crs=4326).to_crs(scenes.CRS)
    ships.buffer(900).to_file(tmp_path / "in/drawn.gpkg", layer="study")
    if name.endswith(".zip"):
        ships.to_file(tmp_path / "ships.shp")
        shutil.move(shutil.make_archive(tmp_path.with_name("ships"), "zip", tmp_path), tmp_path / "in")
    else:
        ships.to_file(tmp_path / "in" / name)
    manifest, [tile] = ingest_files(tmp_path, {})
    assert len(tile.boxes) == 1
    assert compute_iou(tile.boxes[0], BOX) > 0.99
    assert "drawn.gpkg" in manifest["notes"][0]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"annotations.json": {"objects": [{"box": [1, 2, 3, 4]}]}}, "annotations.json is named like labels"),
        ({"p.json": [make_label_studio_task({"format": "rle", "rle": [0]})]}, "brush masks"),
        ({"a.json": make_labelme("cuboid", QUAD.tolist())}, "'cuboid'"),
        ({"a.json": make_labelme("polygon", [[1, None]])}, "shape 1"),
        ({"labels/a.txt": "0 0.2 0.3 0.1 0.1 0.5"}, "angles"),
        ({"labelTxt/a.txt": f"{QUAD_TEXT} nimitz 0"}, "--classes"),
        ({"boats.csv": "image,x,y,width,height\na,80,90,9,9"}, "cx=x,cy=y"),
        ({"boats.csv": "lon,lat\n1,2"}, "No label lies on an image"),
    ],
)
def test_unsupported_labels_are_rejected(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        ingest_files(tmp_path, files)


@pytest.mark.parametrize(
    ("files", "images"),
    [
        ({"labels/a.txt": f"0 {QUAD_TEXT}"}, {"a", "b"}),
        ({"labels/a.txt": f"0 {QUAD_TEXT}", "export.json": {"b": [1, 2, 3, 4]}}, {"a"}),
        (
            {
                "p.json": [
                    make_label_studio_task(make_label_studio_box(BOX)),
                    {"data": {"image": "b.tif"}, "annotations": []},
                ]
            },
            {"a"},
        ),
    ],
)
def test_image_is_background_only_if_its_labels_declare_it_empty(tmp_path, files, images):
    write_radar_scene(tmp_path / "in/images/b.tif", seed=1)
    manifest, _ = ingest_files(tmp_path, files)
    assert set(manifest["images"]) == images
    assert set(manifest["unlabelled"]) == {"a", "b"} - images


def test_formats_can_be_mixed_and_other_classes_are_reported(tmp_path):
    write_radar_scene(tmp_path / "in/images/b.tif", seed=1)
    files = {
        "a.json": make_labelme("polygon", QUAD.tolist()),
        "labelTxt/b.txt": f"{QUAD_TEXT} barge 0\n{QUAD_TEXT} ship wake 0",
    }
    manifest, tiles = ingest_files(tmp_path, files)
    assert [len(tile.boxes) for tile in tiles] == [1, 1]
    assert "ship wake (1)" in manifest["notes"][0]


@pytest.mark.parametrize("withheld", [{}, {"test/labels/b.txt": ""}])
def test_an_unlabelled_test_split_is_not_scored(tmp_path, withheld):
    write_radar_scene(tmp_path / "in/val/images/a.tif")
    write_radar_scene(tmp_path / "in/test/images/b.tif")
    write_files(
        tmp_path, {"in/val/labels/a.txt": f"0 {QUAD_TEXT}", "results.txt": f"a 0.8 {QUAD_TEXT}\nb 0.9 {QUAD_TEXT}"}
    )
    write_files(tmp_path / "in", withheld)
    metrics = shipscan.evaluate(tmp_path / "in", detections=tmp_path / "results.txt")
    assert (metrics["f1"], metrics["notes"]) == (1, ["Left out, having no labels: b"])
    with pytest.raises(InputError, match="No labelled image is in split 'test'"):
        shipscan.evaluate(tmp_path / "in", detections=tmp_path / "results.txt", split="test")


def test_task_2_results_are_scored_by_upright_boxes(tmp_path):
    results = "\n".join(f"a 0.9 {format_values(bounds)}" for bounds in to_axis_aligned(SHIPS))
    write_files(
        tmp_path,
        {"labelTxt/a.txt": "\n".join(f"{format_values(q)} ship" for q in to_corners(SHIPS)), "Task2_ship.txt": results},
    )
    metrics = shipscan.evaluate(tmp_path, detections=tmp_path / "Task2_ship.txt")
    assert (metrics["match"], metrics["ap12_iou75"]) == ("upright", 1)
    assert shipscan.evaluate(tmp_path, detections=tmp_path / "Task2_ship.txt", match="iou")["ap12"] < 0.5


@pytest.mark.parametrize("nodata", [0, None])
def test_tiles_of_no_data_are_dropped(tmp_path, nodata):
    pixels = np.zeros((200, 900), np.uint8)
    pixels[:, :150] = scenes.render_radar_image(np.random.default_rng(0), 150, 200, SHIPS[:1])
    scenes.write_geotiff(tmp_path / "in/images/a.tif", pixels, scenes.make_transform(), nodata=nodata)
    write_text(tmp_path / "in/labelTxt/a.txt", f"{QUAD_TEXT} ship 0")
    shipscan.ingest(tmp_path / "in", tmp_path / "out", tile=320)
    assert [len(tile.boxes) for tile in read_tiles(tmp_path / "out")] == [1]


def test_ship_count_of_the_mekong_dataset(data):
    assert sum(len(image.outlines) for image in read_labels(storage.find_files(data / "planet-mekong")).images) == 78


BOXES = st.tuples(st.floats(20, 300), st.floats(20, 300), st.floats(30, 900), st.floats(4, 29), st.floats(0, 6.28))


@given(BOXES.map(np.array))
def test_any_box_round_trips_through_each_text_format(box):
    def make_lines(text):
        return [Line("a.txt", text.split())]

    quad = to_corners(box)
    all_labels = [
        *label_studio.parse_labels("p.json", [make_label_studio_task(make_label_studio_box(box))]),
        *yolo.parse_labels({"a.txt": make_lines(f"0 {format_values(quad / IMAGE_SIZE)}")}, []),
        *yolo.parse_labels({"a.txt": make_lines(f"0 {format_values(quad)}")}, []),
        dota.parse_labels("a.txt", make_lines(f"{format_values(quad)} ship")),
    ]
    assert len(all_labels) == 4
    for labels in all_labels:
        points = labels.outlines[0].points * (IMAGE_SIZE if labels.coordinate_space == "fractions" else 1)
        assert compute_iou(fit_boxes(points)[0], box) > 0.999


VIA_ROW = {
    "filename": "a.tif",
    "region_shape_attributes": json.dumps(POLYGON),
    "region_attributes": '{"type":"Tromsø"}',
}
XML_DECLARATION = '<?xml version="1.0" encoding="windows-1252"?>'
NON_ASCII_LABELS = {
    "DOTA": {"labelTxt/a.txt": f"{QUAD_TEXT} Tromsø 0"},
    "CSV": {"boats.csv": "image,class,x,y\na.tif,Tromsø,80,90"},
    "VIA CSV": {"via.csv": pd.DataFrame([VIA_ROW]).to_csv()},
    "YOLO names": {"labels/a.txt": f"0 {QUAD_TEXT}", "classes.txt": "Tromsø\nbuoy"},
    "YOLO YAML": {"labels/a.txt": f"0 {QUAD_TEXT}", "data.yaml": "names: [Tromsø, buoy]"},
    "COCO": {"c.json": json.dumps(COCO).replace("ship", "Tromsø")},
    "labelme": {"a.json": json.dumps(make_labelme("polygon", QUAD.tolist())).replace("ship", "Tromsø")},
    "Label Studio": {
        "p.json": json.dumps(
            [make_label_studio_task(make_label_studio_box(BOX) | {"labels": ["Tromsø"]})], ensure_ascii=False
        )
    },
    "VOC": {"a.xml": XML_DECLARATION + make_voc(make_xml_elements("cx cy w h angle", BOX)).replace("ship", "Tromsø")},
    "CVAT": {"c.xml": XML_DECLARATION + make_cvat("points", points="80,90").replace("boat", "Tromsø")},
}


@pytest.mark.parametrize("name", NON_ASCII_LABELS)
def test_windows_1252_class_name_is_decoded(tmp_path, name):
    write_radar_scene(tmp_path / "images/a.tif")
    for relative_path, text in NON_ASCII_LABELS[name].items():
        (tmp_path / relative_path).parent.mkdir(exist_ok=True)
        (tmp_path / relative_path).write_text(text, encoding="cp1252")
    [image] = read_labels(storage.find_files(tmp_path), classes=["Tromsø"]).images
    assert [outline.class_name for outline in image.outlines] == ["Tromsø"]


@pytest.mark.parametrize("convert", [float, str])
def test_json_numbers_may_be_stored_as_text(convert):
    rectangle = {key: convert(value) for key, value in {"x": 10, "y": 20, "width": 30, "height": 5}.items()}
    via_entry = {"filename": "a.png", "regions": [{"shape_attributes": {"name": "rect", **rectangle}}]}
    size = {"original_width": convert(200), "original_height": convert(100), "rotation": convert(0)}
    task = {"data": {"image": "a.png"}, "annotations": [{"result": [{"value": rectangle, **size}]}]}
    for [labels], scale in ((via.parse_labels("", {"a": via_entry}), 1), (label_studio.parse_labels("", task), 100)):
        points = labels.outlines[0].points * scale
        assert [*points.min(0), *points.max(0)] == pytest.approx([10, 20, 40, 25])
