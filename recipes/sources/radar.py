"""Real radar images as training scenes: DSSDD's Sentinel-1 chips, and SSDD's 8-bit images."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import rasterio

from infra.io.datasets import Dataset
from oscd.inference.loading import TASK
from oscd.training.dataset import decode_samples
from oscd.training.sample import Sample
from recipes.training_scene import CLUTTER, TrainingScene, Vessel, label_land_and_sea, list_vessels
from shipscan_scenes.radiometry import backscatter
from shipscan_vessels.geometry import boxes as geometry

DSSDD_VALIDATION_DATES = ("20201208", "20210324", "20210402", "20210405")
# SSDD's boxes lie this far up and left of their ships. Flipped and rotated in training, the offset would act as noise.
SSDD_LABEL_OFFSET = np.array([0.55, 0.65])
DSSDD_VV, DSSDD_VH = 4, 1  # band numbers
_DSSDD_GLOW_PX = 3.0  # its boxes exceed the hull by about this much, in length and in width
_DSSDD_UNLABELLED_UNDER_PX = 7
_DSSDD_EDGE_PX = 8  # a ship that is cut by the edge has no label


def list_dssdd_chips(directory: Path) -> list[Path]:
    return sorted(directory.glob("originalTIF/*/*.tif"))


def get_dssdd_label_path(chip: Path, box_type: str) -> Path:
    return chip.parents[2] / "annotations" / box_type / chip.parent.name / f"{chip.stem}.xml"


def read_dssdd_date(chip: Path) -> str:
    match = re.search(r"_(\d{8})T\d{6}_", get_dssdd_label_path(chip, "RotatableBox").read_text())
    return match[1] if match else "undated"


def get_dssdd_split(chip: Path) -> str:
    return "val" if read_dssdd_date(chip) in DSSDD_VALIDATION_DATES else "train"


def _read_dssdd_vessels(chip: Path) -> Iterator[Vessel]:
    for element in ElementTree.parse(get_dssdd_label_path(chip, "RotatableBox")).iter("robndbox"):
        values = [float(element.findtext(tag, "")) for tag in ("cx", "cy", "w", "h", "angle")]
        box = geometry.canonicalize(np.array(values))
        box[2:4] = np.maximum(box[2:4] - _DSSDD_GLOW_PX, (3.5, 2.2))
        yield Vessel(box)


def load_dssdd_chip(chip: Path) -> TrainingScene:
    """The image holds the contrast of VV and of VH. Wide bright areas are land, and other false echoes are ghosts."""
    with rasterio.open(chip) as dataset:
        powers = dataset.read((DSSDD_VV, DSSDD_VH))
    image = np.dstack([backscatter.compute_contrast([backscatter.Channel(power)]) for power in powers])
    is_bright = cv2.medianBlur(image.mean(2).astype(np.uint8), 11) > backscatter.SEA_GREY + 22
    is_land = cv2.morphologyEx(is_bright.view(np.uint8), cv2.MORPH_OPEN, np.ones((13, 13), np.uint8))
    water = cv2.dilate(is_land, np.ones((13, 13), np.uint8)) == 0
    clutter = np.where(water, CLUTTER["ghost"], CLUTTER["land"]).astype(np.uint8)
    clutter = np.pad(clutter[_DSSDD_EDGE_PX:-_DSSDD_EDGE_PX, _DSSDD_EDGE_PX:-_DSSDD_EDGE_PX], _DSSDD_EDGE_PX)
    vessels = list(_read_dssdd_vessels(chip))
    return TrainingScene("dssdd", get_dssdd_split(chip), image, vessels, clutter, water, _DSSDD_UNLABELLED_UNDER_PX)


def load_ssdd_samples(dataset_url: str, split: str) -> list[Sample]:
    """Return the tiles of one split of the ingested SSDD, with the boxes as published."""
    dataset = Dataset.open(dataset_url, TASK)
    names = pa.array([name for name, image in dataset.manifest["images"].items() if image["split"] == split])
    return decode_samples(dataset.read_memory_mapped(lambda table: table.filter(pc.is_in(table["image"], names))))


def load_ssdd_scenes(dataset_url: str) -> Iterator[TrainingScene]:
    for split in ("train", "val"):
        for image, boxes, ignored in load_ssdd_samples(dataset_url, split):
            vessels = list_vessels(boxes + (*SSDD_LABEL_OFFSET, 0, 0, 0), ignored)
            water = np.ones(image.shape[:2], bool)
            yield TrainingScene("ssdd", split, image, vessels, label_land_and_sea(water), water)
