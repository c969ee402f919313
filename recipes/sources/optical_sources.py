"""Real imagery for optical training data, each image in one split: ports, AIS chips, hulls, water and land."""

import os
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd

from infra.io import storage
from oscd.labels import LabelSet, read_labels
from oscd.labels.annotations import Labels
from oscd.training.sample import Sample
from recipes.sources import model_labels
from recipes.sources.model_labels import MIN_BOX_SIZE as MIN_BOX_SIZE
from recipes.sources.model_labels import rasterize_boxes as rasterize_boxes
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_vessels.geometry import boxes as geometry

DATA_DIRECTORY = Path(os.environ.get("SHIPSCAN_DATA", Path(__file__).parents[3] / "shared" / "data"))
PORT_SPLITS = {"athens": "test", "hedland": "test", "casablanca": "val", "honolulu": "val"}
DANISH_TEST_DATE = "2022-08-25"
SAN_FRANCISCO_DATE = "20170719"


class Hull(NamedTuple):
    """A crop of one hull, whose long axis spans the columns of both arrays."""

    pixels: np.ndarray
    opacity: np.ndarray


class SourceImage(NamedTuple):
    name: str
    split: str
    sample: Sample  # at the optical model's 5 m; blobs that may be unlabelled boats are marked ignored
    water: np.ndarray  # boolean mask


class PlanetChip(NamedTuple):
    pixels: np.ndarray
    label: int
    date: str


@dataclass
class PlanetBank:
    """shipsnet's chips, grouped by content."""

    ships: list[Sample] = field(default_factory=list)
    hulls: list[Hull] = field(default_factory=list)
    water: list[np.ndarray] = field(default_factory=list)
    land: list[np.ndarray] = field(default_factory=list)


def read_published_labels(directory: Path) -> LabelSet:
    label_set = read_labels(storage.find_files(directory))
    if label_set is None:
        raise FileNotFoundError(f"{directory} has no labels. Set SHIPSCAN_DATA to the directory of the data sets.")
    return label_set


def cut_hull(image: np.ndarray, box: np.ndarray, mask: np.ndarray) -> Hull:
    """Crop `box` from `image`, rotated to the x axis, with one row of margin on each side and `mask` as opacity."""
    size = round(box[2]), round(box[3]) + 2
    cos, sin = np.cos(box[4]), np.sin(box[4])
    rotation = np.array([[cos, -sin], [sin, cos]])
    translation = box[:2] - 0.5 - rotation @ ((np.array(size) - 1) / 2)
    matrix = np.column_stack([rotation, translation])
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return Hull(
        pixels=cv2.warpAffine(image.astype(np.float32), matrix, size, flags=flags),
        opacity=cv2.warpAffine(mask.astype(np.float32), matrix, size, flags=flags),
    )


@cache
def load_shipsnet() -> list[PlanetChip]:
    chips = []
    for path in sorted((DATA_DIRECTORY / "shipsnet").glob("*.png")):
        label, scene_id, _ = path.name.split("__")
        pixels = cv2.imread(str(path), cv2.IMREAD_COLOR)
        if pixels is None:
            raise OSError(f"Cannot decode {path}. Download shipsnet again.")
        chips.append(PlanetChip(np.ascontiguousarray(pixels[..., ::-1]), int(label), scene_id[:8]))
    return chips


def get_date_split(date: str) -> str:
    """Return the split of a shipsnet `date`. The split is by date because one ship recurs within a day."""
    bucket = int(storage.compute_digest(date), 16) % 100
    if date == SAN_FRANCISCO_DATE or bucket < 18:
        return "test"
    return "val" if bucket < 28 else "train"


def list_split_dates(*splits: str) -> frozenset[str]:
    return frozenset(chip.date for chip in load_shipsnet() if get_date_split(chip.date) in splits)


def _add_negative(bank: PlanetBank, pixels: np.ndarray) -> None:
    """Add `pixels` to `bank.water` or `bank.land`. Mixed chips often contain part of a ship, and are dropped."""
    grey = cv2.GaussianBlur(pixels.mean(2, dtype=np.float32), (0, 0), 1)
    contrast = abs(grey - np.median(grey))
    is_smooth = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((7, 7))) < 10
    colour = np.median(pixels, (0, 1))
    is_uniform = contrast.max() < 22 and np.percentile(contrast, 99) < 14
    has_water_colour = colour.max() < 135 and colour[0] <= colour[1] + 5
    is_textured = (contrast < 8).mean() < 0.42 and is_smooth.mean() < 0.3
    if is_uniform and has_water_colour:
        bank.water.append(pixels)
    elif contrast.max() < 45 or is_textured:
        bank.land.append(pixels)


@cache
def build_planet_bank(dates: frozenset[str]) -> PlanetBank:
    """Group the shipsnet chips acquired on `dates` into ships, hulls, water and land."""
    bank = PlanetBank()
    for chip in load_shipsnet():
        if chip.date not in dates:
            continue
        if not chip.label:
            _add_negative(bank, chip.pixels)
        elif segment := model_labels.segment_hull(chip.pixels):
            bank.ships.append(Sample(chip.pixels, segment.box[None], np.zeros(1, bool)))
            bank.hulls.append(cut_hull(chip.pixels, segment.box, segment.mask))
    return bank


def _load_source_image(labels: Labels, split: str, ais_vessels: np.ndarray | None = None) -> SourceImage:
    """Read a labelled Sentinel-2 scene at 5 m, and add model-labelled boats.

    `ais_vessels` has rows of (lon, lat, length_m), and is given when `labels` were derived from AIS. Such labels are
    offset from their hulls, which would then count as background, so the area around each is marked ignored.
    """
    assert labels.source is not None
    scene = open_scene(labels.source)
    has_blue = "blue" in scene.bands
    scene = replace(scene, bands={"blue": scene.bands["green"]} | scene.bands)
    with SceneReader(scene) as reader:
        view = preprocessing.create_view(reader, replace(preprocessing.OPTICAL, bands=(*preprocessing.RGB, "nir")))
        pixels = view.read(reader, (0, 0, *view.size)).image
    image = np.ascontiguousarray(pixels[..., :3])
    water_mask = model_labels.segment_water(nir=pixels[..., 3].copy(), green=pixels[..., 1])
    if not has_blue:  # One port has no B02. This estimate from green and red is used in training only.
        image[..., 2] = (0.95 * image[..., 1] + 0.25 * image[..., 0] - 25).clip(0, 255)

    label_boxes = geometry.fit_boxes(labels.to_pixel_quads(scene)[0] * view.scale_factor)
    blobs = model_labels.find_blobs(image, water_mask)
    if ais_vessels is None:
        blobs = blobs[geometry.compute_intersection(blobs[:, None], label_boxes).max(1, initial=0) == 0]
        ships = model_labels.remove_blur_margin(label_boxes)
        ignored_areas = np.zeros((0, 5))
    else:
        assert scene.georef is not None
        centres = scene.georef.to_pixels(ais_vessels[:, :2]) * view.scale_factor
        sizes = (np.nan_to_num(ais_vessels[:, 2:], nan=20) / 5 + 4).repeat(2, 1)
        ais_boxes = np.column_stack([centres, sizes, np.zeros(len(sizes))])
        is_inside = ((centres > 0) & (centres < view.size)).all(1)
        ships = label_boxes[:0]
        ignored_areas = np.vstack([label_boxes + (0, 0, 24, 24, 0), ais_boxes[is_inside]])

    boats = model_labels.label_isolated_boats(image, water_mask, blobs)
    is_boat = ~np.isnan(boats[:, 0])
    boxes = np.vstack([ships, boats[is_boat], blobs[~is_boat], ignored_areas])
    ignored = np.arange(len(boxes)) >= len(ships) + is_boat.sum()
    return SourceImage(labels.name, split, Sample(image, boxes, ignored), water_mask)


@cache
def load_ports() -> list[SourceImage]:
    port_labels = read_published_labels(DATA_DIRECTORY / "sen2ships").images
    return [_load_source_image(labels, PORT_SPLITS.get(labels.name, "train")) for labels in port_labels]


@cache
def load_danish_chips() -> list[SourceImage]:
    """Load the Danish AIS chips. The split is by date because the chips of one pass overlap."""
    directory = DATA_DIRECTORY / "s2-ais-denmark"
    images = []
    for labels in read_published_labels(directory / "chips").images:
        date = labels.name[-10:]
        ais = pd.read_csv(next((directory / "ais").glob(f"*_{date.replace('-', '')}T*")))
        may_be_visible = ~(ais["Length"] < 15)  # includes unknown lengths
        ais_vessels = ais.loc[may_be_visible, ["Longitude", "Latitude", "Length"]].to_numpy()
        split = "test" if date == DANISH_TEST_DATE else "train"
        images.append(_load_source_image(labels, split, ais_vessels))
    return images


def write_sample(directory: Path, name: str, sample: Sample) -> None:
    """Write `sample` to `directory` in DOTA's layout, with ignored boxes flagged as difficult."""
    for subdirectory in ("images", "labelTxt"):
        (directory / subdirectory).mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(directory / "images" / f"{name}.png"), sample.image[..., ::-1], (cv2.IMWRITE_PNG_COMPRESSION, 0))
    lines = [
        " ".join(f"{value:.2f}" for value in quad.ravel()) + f" ship {int(ignored)}"
        for quad, ignored in zip(geometry.to_corners(sample.boxes), sample.ignored, strict=True)
    ]
    (directory / "labelTxt" / f"{name}.txt").write_text("\n".join(lines))
