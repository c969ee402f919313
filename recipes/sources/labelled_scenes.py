"""The real scenes that have labels, and the rule by which detections are scored against each set."""

import json
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import cv2
import numpy as np
import pandas as pd
import rasterio
from scipy.optimize import linear_sum_assignment

from recipes.sources import radar, sentinel2
from recipes.sources.optical_sources import DATA_DIRECTORY, PORT_SPLITS, read_published_labels
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.options import ReadOptions
from shipscan_vessels.features.blobs import sample_pixels

# MARIDA and DSSDD are large, and may be kept apart from the other sets.
LARGE_DATA_DIRECTORY = Path(os.environ.get("SHIPSCAN_LARGE_DATA", DATA_DIRECTORY))
POWER_OPTIONS = ReadOptions(units="power", gsd=10)
_BOX_MARGIN_PX, _MATCH_RADIUS_PX = 3, 8
_UNLABELLED_UNDER_M = 50


def _flag_all(centres: np.ndarray) -> np.ndarray:
    return np.ones(len(centres), bool)


class LabelledScene(NamedTuple):
    """A scene and its vessels, in its own pixels. A detection finds one if its centre is within `tolerances`."""

    path: Path
    group: str  # scenes that share a pass or a location, and so fall on one side of a split
    centres: np.ndarray
    tolerances: np.ndarray  # (n, 2) half sides of a box, or (n, 1) radii
    moving: np.ndarray | None = None
    is_labelled_at: Callable[[np.ndarray], np.ndarray] = _flag_all  # elsewhere, a detection is not counted as false
    unlabelled_under_m: float = 0
    read: ReadOptions | None = None


class Matches(NamedTuple):
    detection_indices: np.ndarray  # for each vessel; -1 if it was missed
    is_false: np.ndarray  # for each detection


def flag_near_vessels(scene: LabelledScene, centres: np.ndarray) -> np.ndarray:
    """Return (vessels, detections) flags: whether a centre is close enough to find the vessel."""
    offsets = centres - scene.centres[:, None]
    if scene.tolerances.shape[1] == 2:
        return (abs(offsets) <= scene.tolerances[:, None]).all(2)
    return np.linalg.norm(offsets, axis=2) <= scene.tolerances


def match_detections(scene: LabelledScene, centres: np.ndarray, lengths_m: np.ndarray, scores: np.ndarray) -> Matches:
    """Match one to one, as many as possible, preferring the best scored and nearest detections."""
    is_near = flag_near_vessels(scene, centres)
    distances = np.linalg.norm(centres - scene.centres[:, None], axis=2)
    vessels, detections = linear_sum_assignment(is_near * (1000 + 3 * scores - distances), maximize=True)
    detection_indices = np.full(len(scene.centres), -1)
    detection_indices[vessels] = np.where(is_near[vessels, detections], detections, -1)
    is_counted = scene.is_labelled_at(centres) & ~(lengths_m < scene.unlabelled_under_m)
    return Matches(detection_indices, is_counted & ~np.isin(np.arange(len(centres)), detection_indices))


def _flag_outside(boxes: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """`boxes` are centres and half sides."""
    return ~(abs(centres - boxes[:, None, :2]) <= boxes[:, None, 2:]).all(2).any(0)


def list_corsica_scenes() -> Iterator[LabelledScene]:
    """A detection in a moored group counts neither way."""
    labels = pd.read_csv(DATA_DIRECTORY / "planet-corsica" / "boats.csv")
    for path in sorted((DATA_DIRECTORY / "planet-corsica" / "scenes").glob("*.jpeg")):
        rows = labels[labels["scene"] == path.name[:23]]
        boxes, is_group = rows[["x", "y", "width", "height"]].to_numpy() * (1, 1, 0.5, 0.5), rows["kind"].eq("group")
        boats, is_moving = boxes[~is_group], rows["kind"][~is_group].eq("moving").to_numpy()
        group, is_labelled_at = f"{path.name[:8]} {path.name[19:23]}", partial(_flag_outside, boxes[is_group])
        yield LabelledScene(path, group, boats[:, :2], boats[:, 2:] + _BOX_MARGIN_PX, is_moving, is_labelled_at)


def _build_from_centres(path: Path, group: str, centres: list) -> LabelledScene:
    return LabelledScene(path, group, np.reshape(centres, (-1, 2)), np.full((len(centres), 1), _MATCH_RADIUS_PX))


def _build_from_bounds(path: Path, group: str, bounds: np.ndarray) -> LabelledScene:
    half_sides = (bounds[:, 2:] - bounds[:, :2]) / 2
    return LabelledScene(path, group, bounds[:, :2] + half_sides, half_sides + _BOX_MARGIN_PX)


def list_mekong_scenes() -> Iterator[LabelledScene]:
    for tile in json.loads((DATA_DIRECTORY / "planet-mekong" / "via_region_data.json").read_text()).values():
        outlines = [region["shape_attributes"] for region in tile["regions"]]
        centres = [[np.mean(outline[f"all_points_{axis}"]) for axis in "xy"] for outline in outlines]
        yield _build_from_centres(DATA_DIRECTORY / "planet-mekong" / tile["filename"], tile["filename"][7:14], centres)


def list_port_scenes(split: str | None) -> Iterator[LabelledScene]:
    """A `split` of None lists the training ports."""
    for labels in read_published_labels(DATA_DIRECTORY / "sen2ships").images:
        if PORT_SPLITS.get(labels.name) == split:
            centres = list(labels.to_pixel_quads(open_scene(labels.source))[0].mean(1))
            scene = _build_from_centres(DATA_DIRECTORY / "sen2ships" / labels.name, labels.name, centres)
            yield scene._replace(unlabelled_under_m=_UNLABELLED_UNDER_M)


def list_marida_scenes(split: str = "val") -> Iterator[LabelledScene]:
    """A detection is false if a pixel within one of its centre is labelled, and none as ship or wake."""
    for path in sentinel2.list_marida_patches(LARGE_DATA_DIRECTORY / "marida"):
        if sentinel2.get_marida_split(path) != split:
            continue
        classes, kernel = sentinel2.read_marida_classes(path), np.ones((3, 3), np.uint8)
        is_ship_or_wake = np.isin(classes, (sentinel2.MARIDA_SHIP, sentinel2.MARIDA_WAKE)).view(np.uint8)
        is_clutter = (cv2.dilate(classes, kernel) > 0) & (cv2.dilate(is_ship_or_wake, kernel) == 0)
        boxes = cv2.connectedComponentsWithStats((classes == sentinel2.MARIDA_SHIP).view(np.uint8))[2][1:, :4]
        scene = _build_from_bounds(path, path.parent.name[-5:], np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]]))
        yield scene._replace(is_labelled_at=partial(sample_pixels, is_clutter))


def list_dssdd_scenes(split: str = "val") -> Iterator[LabelledScene]:
    """Small boats, and ships within 8 px of an edge, have no label."""
    is_interior = np.pad(np.ones((240, 240), bool), 8)
    for path in radar.list_dssdd_chips(LARGE_DATA_DIRECTORY / "dssdd"):
        if radar.get_dssdd_split(path) != split:
            continue
        elements = ElementTree.parse(radar.get_dssdd_label_path(path, "HorizontalBox")).iter("bndbox")
        bounds = [[float(box.findtext(tag, "")) for tag in ("xmin", "ymin", "xmax", "ymax")] for box in elements]
        yield _build_from_bounds(path, radar.read_dssdd_date(path), np.reshape(bounds, (-1, 4)))._replace(
            is_labelled_at=partial(sample_pixels, is_interior),
            unlabelled_under_m=_UNLABELLED_UNDER_M,
            read=POWER_OPTIONS,
        )


def list_opensarship_scenes() -> Iterator[LabelledScene]:
    """Only the ship at the centre of a chip is labelled, so no detection is false."""
    for ship in pd.read_csv(DATA_DIRECTORY / "opensarship" / "ships.csv").itertuples():
        path = DATA_DIRECTORY / "opensarship" / "chips" / f"{ship.chip}.tif"
        with rasterio.open(path) as dataset:
            centre = np.array([[dataset.width, dataset.height]]) / 2
        radius = np.array([[max(6, ship.length_m / 20)]])
        yield LabelledScene(path, ship.scene[-4:], centre, radius, unlabelled_under_m=np.inf, read=POWER_OPTIONS)
