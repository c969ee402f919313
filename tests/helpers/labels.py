"""One labelled ship, and functions that write label files and read ingested datasets."""

from infra.io.datasets import Dataset
from oscd.training.dataset import decode_samples
from shipscan_vessels.geometry.boxes import to_corners
from tests.helpers.fixtures import SHIPS

BOX = SHIPS[0]
QUAD = to_corners(BOX)
QUAD_TEXT = " ".join(f"{value:.3f}" for value in QUAD.ravel())
COCO = {
    "images": [{"id": 1, "file_name": "a.tif", "width": 340, "height": 320}],
    "categories": [{"id": 1, "name": "ship"}],
    "annotations": [{"id": 1, "image_id": 1, "category_id": 1, "segmentation": [QUAD.ravel().tolist()]}],
}


def make_xml_elements(tags, values):
    return "".join(f"<{tag}>{value}</{tag}>" for tag, value in zip(tags.split(), values, strict=True))


def make_voc(box_xml):
    return f"<annotation><filename>a.tif</filename><object><name>ship</name>{box_xml}</object></annotation>"


def write_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def read_tiles(dataset_directory):
    return decode_samples(Dataset.open(dataset_directory, "detection").read_memory_mapped())
