"""A labelled image from which both a detector and a candidate classifier can learn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from argo_cls.rescoring.config import OPTICAL_DESIGN, RADAR_DESIGN
from shipscan_vessels.geometry import boxes as geometry

# The values of `TrainingScene.clutter`. An unlabelled pixel may hold a vessel.
CLUTTER_CLASSES = ("unlabelled", *dict.fromkeys(OPTICAL_DESIGN.reasons + RADAR_DESIGN.reasons))
CLUTTER = {name: index for index, name in enumerate(CLUTTER_CLASSES)}
_MIN_VISIBLE_FRACTION = 0.85  # a vessel that a crop cuts more than this is ignored


@dataclass
class Vessel:
    box: np.ndarray
    is_ignored: bool = False  # neither vessel nor background
    is_moving: float = np.nan  # 1, 0 or unknown
    heading: float = np.nan  # in radians, as a box's angle


@dataclass
class TrainingScene:
    source: str
    split: str
    image: np.ndarray  # uint8 (rows, columns, bands), in the band order of the classifier's design
    vessels: list[Vessel]
    clutter: np.ndarray  # uint8 (rows, columns): what a candidate that lies on no vessel is
    water: np.ndarray  # bool (rows, columns): where generated vessels may be added
    unlabelled_under_px: float = 0  # shorter vessels may have no label

    @property
    def boxes(self) -> np.ndarray:
        return np.reshape([vessel.box for vessel in self.vessels], (-1, 5))

    @property
    def ignored(self) -> np.ndarray:
        return np.array([vessel.is_ignored for vessel in self.vessels], bool)

    def crop(self, centre: np.ndarray, size: int) -> Self:
        """Copy a square at even offsets, which keep the phase of Sentinel-2 pixels that were enlarged twice."""
        size = min(size, *self.image.shape[:2]) // 2 * 2
        left, top = np.clip(centre - size / 2, 0, np.subtract(self.image.shape[1::-1], size)).astype(int) // 2 * 2
        boxes = self.boxes - (left, top, 0, 0, 0)
        frame = np.array([size / 2, size / 2, size, size, 0])
        fractions = geometry.compute_intersection(frame, boxes) / geometry.compute_area(boxes)
        vessels = [
            replace(vessel, box=box, is_ignored=vessel.is_ignored or fraction < _MIN_VISIBLE_FRACTION)
            for vessel, box, fraction in zip(self.vessels, boxes, fractions, strict=True)
            if fraction > 0.01
        ]
        window = np.s_[top : top + size, left : left + size]
        image, clutter, water = (plane[window].copy() for plane in (self.image, self.clutter, self.water))
        return replace(self, image=image, vessels=vessels, clutter=clutter, water=water)

    def has_room_for(self, box: np.ndarray, margin: float = 4) -> bool:
        """Whether `box` lies inside the image and, grown by `margin`, touches no vessel."""
        corners = geometry.to_corners(box)
        if corners.min() < 1 or (corners > np.subtract(self.image.shape[1::-1], 1)).any():
            return False
        return not geometry.compute_intersection(self.boxes, box + (0, 0, margin, margin, 0)).any()


def list_vessels(boxes: np.ndarray, ignored: Sequence[bool] | np.ndarray) -> list[Vessel]:
    return [Vessel(box, bool(is_ignored)) for box, is_ignored in zip(boxes, ignored, strict=True)]


def label_land_and_sea(water: np.ndarray) -> np.ndarray:
    """Return the clutter map of an image in which every vessel has a box."""
    return np.where(water, CLUTTER["sea_clutter"], CLUTTER["land"]).astype(np.uint8)
