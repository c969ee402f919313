"""Real Sentinel-2 vessels, in all five bands and with their wakes, moved onto other real water."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from infra.arrays import crop_padded
from recipes.sources.optical_sources import rasterize_boxes
from recipes.synthesis.clutter import add_reflectance
from recipes.synthesis.fields import generate_fleet_positions
from recipes.training_scene import TrainingScene, Vessel
from shipscan_vessels.geometry import boxes as geometry

_WAKE_RADIUS_PX, _BLUR_RADIUS_PX = 26, 7
_MIN_PEAK = 6 * 2 * 70  # six grey levels over typical water, in squared grey levels


class Cutout(NamedTuple):
    excess: np.ndarray  # (size, size, bands): squared grey levels over the surrounding water
    vessel: Vessel  # in the pixels of `excess`


def extract_cutouts(scene: TrainingScene) -> Iterator[Cutout]:
    """Yield each labelled vessel of `scene` that lies alone in open water."""
    for vessel in scene.vessels:
        radius = int(vessel.box[2] / 2 + (_BLUR_RADIUS_PX if vessel.is_moving == 0 else _WAKE_RADIUS_PX)) // 2 * 2
        left, top = (vessel.box[:2] - radius).astype(int) // 2 * 2
        if vessel.is_ignored or not crop_padded(scene.water, left, top, 2 * radius).all():
            continue
        linear = crop_padded(scene.image, left, top, 2 * radius).astype(np.float32) ** 2
        water_level = np.median(linear, (0, 1))
        excess = np.maximum(linear - water_level, -0.2 * water_level)
        noise = 2 * np.median(abs(excess), (0, 1))
        distances = np.hypot(*(np.indices(linear.shape[:2]) + 0.5 - radius))
        taper = ((radius - distances) / (0.4 * _WAKE_RADIUS_PX if vessel.is_moving else 3)).clip(0, 1)
        excess = np.sign(excess) * (abs(excess) - noise).clip(0) * taper[..., None]
        yield Cutout(excess, replace(vessel, box=vessel.box - (left, top, 0, 0, 0)))


def _transform_cutout(cutout: Cutout, scale: float, rng: np.random.Generator) -> Cutout:
    """Rotate and scale `cutout` about its centre, and vary its brightness and spectrum."""
    size, angle = len(cutout.excess), rng.uniform(0, 2 * np.pi)
    linear = scale * np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    matrix = np.column_stack([linear, (np.eye(2) - linear) @ np.full(2, (size - 1) / 2)])
    blur = max(1.1 * np.sqrt(max(1 / scale**2 - 1, 0)), 0.1)  # a reduced vessel keeps the sensor's blur
    bands = [
        cv2.warpAffine(cv2.GaussianBlur(band, (0, 0), blur), matrix, (size, size), flags=cv2.INTER_CUBIC)
        for band in cv2.split(cutout.excess.astype(np.float32))
    ]
    gains = np.exp(rng.normal(0, 0.3) + rng.normal(0, (0.12, 0.08, 0.12, 0.2, 0.35)))
    box = geometry.transform_boxes(cutout.vessel.box[None], matrix)[0]
    box[2:4] = np.maximum(box[2:4], (4, 2.5))
    return Cutout(np.dstack(bands) * gains, replace(cutout.vessel, box=box, heading=cutout.vessel.heading + angle))


def _paste_cutout(scene: TrainingScene, cutout: Cutout, position: np.ndarray) -> None:
    size = len(cutout.excess)
    left, top = (position - size / 2).astype(int)
    box = cutout.vessel.box + (left, top, 0, 0, 0)
    window = scene.image[max(top, 0) : top + size, max(left, 0) : left + size]
    if window.shape[:2] != (size, size) or not scene.has_room_for(box):
        return
    if not scene.water[rasterize_boxes(box[None], scene.water.shape, 3)].all():
        return
    is_faint = cutout.excess[..., :3].mean(2).max() < max(_MIN_PEAK, 5 * (window[..., 1].astype(float) ** 2).std())
    add_reflectance(window, cutout.excess)
    scene.vessels.append(replace(cutout.vessel, box=box, is_ignored=bool(is_faint)))


def add_transplants(scene: TrainingScene, cutouts: Sequence[Cutout], rng: np.random.Generator) -> None:
    """Add a few of `cutouts` to `scene`, and sometimes a fleet of still ones reduced to the size of boats."""
    size = len(scene.water)
    for position in rng.uniform(0, size, (rng.integers(3, 10), 2)):
        scale = rng.uniform(0.85, 1) if rng.random() < 0.6 else rng.uniform(0.45, 0.85)
        _paste_cutout(scene, _transform_cutout(cutouts[rng.integers(len(cutouts))], scale, rng), position)
    still = [cutout for cutout in cutouts if cutout.vessel.is_moving == 0]
    is_fleet = rng.random() < 0.15
    fleet = generate_fleet_positions(rng, size, rng.uniform(10, 40), rng.integers(8, 80))
    for position in fleet if is_fleet else rng.uniform(0, size, (2, 2)):
        cutout = still[rng.integers(len(still))]
        _paste_cutout(scene, _transform_cutout(cutout, min(rng.uniform(3, 8) / cutout.vessel.box[2], 1), rng), position)
