"""Labels are never dropped, turned into background, or put on the wrong pixels or image."""

import geopandas
import numpy as np
import pytest
import shapely
from PIL import ExifTags, Image, ImageOps

import shipscan
from argo_cls.chip_labels import read_labelled_chips
from infra.errors import InputError
from infra.io import storage
from oscd.labels import read_labels
from tests.helpers.fixtures import write_radar_scene
from tests.helpers.labels import QUAD_TEXT, make_voc, make_xml_elements, write_text
from tests.helpers.watches import POSITIONS

DATES = ("2024-05-17", "2024-05-23", "2024-05-29")


def write_images(directory, *names):
    for name in names:
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", (32, 32), 90).save(directory / name)


def read_directory(directory, **options):
    return read_labels(storage.find_files(directory), **options)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("train.csv", "ImageId,EncodedPixels\nscene1.png,5 3 37 3"),
        ("train.txt", "images/scene1.png 1,2,9,9,0"),
        ("export.jsonl", '{"file": "scene1.png", "objects": {"bbox": [[1, 2, 9, 9]]}}'),
        ("scene1.json", '{"objects": [{"class": "dhow"}]}'),
        ("ships.xlsx", "PK"),
        ("masks/scene1.png", None),
    ],
)
def test_unclaimed_labels_are_rejected(tmp_path, name, content):
    write_images(tmp_path / "in", "images/scene1.png")
    if content:
        write_text(tmp_path / "in" / name, content)
    else:
        write_images(tmp_path / "in", name)
    with pytest.raises(InputError, match=f"{name} seems to hold labels"):
        shipscan.ingest(tmp_path / "in", tmp_path / "out")


def test_metadata_and_ais_are_not_labels(tmp_path):
    write_radar_scene(tmp_path / "in/scene1.tif")
    write_text(tmp_path / "in/order.csv", "file,cloud,sun,azimuth,gsd\nscene1.tif,0,40,120,10")
    write_text(tmp_path / "in/ais.csv", "scene,mmsi,class\nscene1,215000001,A")
    assert shipscan.ingest(tmp_path / "in", tmp_path / "out")["counts"] == {"scenes": 1}


def test_vessel_types_are_ships_and_unknown_classes_need_an_option(tmp_path):
    def write_classes(*names):
        write_text(tmp_path / "labelTxt/a.txt", "\n".join(f"{QUAD_TEXT} {name} 0" for name in names))

    write_classes("Fishing", "kayak", "bulk_carrier", "aircraft-carrier", "buoy", "no_ship", "airship", "storagetank")
    assert len(read_directory(tmp_path).images[0].outlines) == 4
    write_classes("cargo", "container", "plane")
    with pytest.raises(InputError, match=r"vessels: container\. .*--classes"):
        read_directory(tmp_path)
    assert len(read_directory(tmp_path, classes=["cargo", "container"]).images[0].outlines) == 2


def test_chip_directories_named_by_type(tmp_path):
    write_images(tmp_path, "cargo/a.png", "fishing/b.png")
    with pytest.raises(InputError, match="cargo, fishing"):
        read_labelled_chips(storage.find_files(tmp_path), {})
    write_images(tmp_path, "no_ship/c.png")
    chips = read_labelled_chips(storage.find_files(tmp_path), {})
    assert {chip.source.id: chip.metadata["label"] for chip in chips} == {"a": 1, "b": 1, "c": 0}


@pytest.mark.parametrize(
    ("orientation", "label_format"), [*((value, "voc") for value in range(1, 9)), (6, "yolo"), (6, "unrotated voc")]
)
def test_exif_orientation_is_applied_to_labels(tmp_path, orientation, label_format):
    stored_bounds = (8, 16, 32, 24)
    image, exif = Image.new("L", (96, 64)), Image.Exif()
    image.paste(255, stored_bounds)
    exif[ExifTags.Base.Orientation] = orientation
    image.save(tmp_path / "a.jpg", exif=exif, quality=100)
    if label_format != "unrotated voc":
        with Image.open(tmp_path / "a.jpg") as saved_image:
            image = ImageOps.exif_transpose(saved_image)
    bounds = np.array(image.point(lambda value: value > 128).getbbox())
    if label_format == "yolo":
        start, end = bounds.reshape(2, 2) / image.size
        write_text(tmp_path / "a.txt", "0 {} {} {} {}".format(*(start + end) / 2, *(end - start)))
    else:
        size_xml = f"<size>{make_xml_elements('width height', image.size)}</size><object>"
        voc = make_voc(make_xml_elements("xmin ymin xmax ymax", bounds))
        write_text(tmp_path / "a.xml", voc.replace("<object>", size_xml))
    points = read_directory(tmp_path).images[0].outlines[0].points * ((96, 64) if label_format == "yolo" else 1)
    assert (*points.min(0), *points.max(0)) == pytest.approx(stored_bounds)


def write_dated_layers(directory, file_template, layer_template, attribute=None):
    """Write an image for each of DATES, and labels with 1 and 2 ships for the first two."""
    for index, date in enumerate(DATES):
        write_radar_scene(directory / f"sea_{date}.tif")
        if index < 2:
            points = shapely.points(POSITIONS[: index + 1])
            layer = geopandas.GeoDataFrame({attribute or "note": date}, range(len(points)), geometry=points, crs=4326)
            path, name = (text.format(date=date, index=index) for text in (file_template, layer_template))
            layer.to_file(directory / path, layer=name, mode="a" if attribute and index else "w")


@pytest.mark.parametrize(
    "layout",
    [
        ("labels.gpkg", "ships_{date}"),
        ("labels.gpkg", "{date}"),
        ("labels.gpkg", "sea_{date}"),
        ("ships_{date}.gpkg", "ships"),
        ("labels.gpkg", "ships", "date"),
    ],
)
def test_each_image_gets_the_labels_of_its_date(tmp_path, layout):
    write_dated_layers(tmp_path, *layout)
    label_set = read_directory(tmp_path)
    assert [len(image.outlines) for image in label_set.images] == [1, 2]
    assert label_set.unlabelled == (f"sea_{DATES[2]}",)


def test_undated_layers_over_several_dates_are_rejected(tmp_path):
    write_dated_layers(tmp_path, "labels.gpkg", "ships_pass{index}")
    with pytest.raises(InputError, match="ships_pass0, labels/ships_pass1"):
        read_directory(tmp_path)
