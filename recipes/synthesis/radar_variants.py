"""Variants of real dual-polarisation chips, with small boats, azimuth ambiguities, interference and coarse pixels."""

from dataclasses import replace

import cv2
import numpy as np

from infra.arrays import crop_padded
from recipes.sources.optical_sources import rasterize_boxes
from recipes.training_scene import CLUTTER, TrainingScene, Vessel
from shipscan_scenes.radiometry import backscatter

_PATCH_SIZE = 96


def _to_power(contrast: np.ndarray) -> np.ndarray:
    return 10 ** (backscatter.to_decibels(contrast) / 10)


def _to_contrast(power: np.ndarray) -> np.ndarray:
    grey = backscatter.SEA_GREY + backscatter.GREYS_PER_DB * 10 * np.log10(power)
    return grey.round().clip(0, 255).astype(np.uint8)


def stack_polarisations(power: np.ndarray) -> np.ndarray:
    """Turn (rows, columns, 2) power over the sea into the radar classifier's three bands."""
    return _to_contrast(np.dstack([power.mean(2), power]))


def _extract_ship(scene: TrainingScene, vessel: Vessel) -> np.ndarray:
    """Return the power that `vessel` adds to the sea, centred in a patch."""
    left, top = (vessel.box[:2] - _PATCH_SIZE / 2).astype(int)
    footprint = rasterize_boxes(vessel.box[None] - (left, top, 0, 0, 0), (_PATCH_SIZE, _PATCH_SIZE), 3)
    return (_to_power(crop_padded(scene.image, left, top, _PATCH_SIZE)) - 2).clip(1e-6) * footprint[..., None]


def _add_patch(power: np.ndarray, patch: np.ndarray, box: np.ndarray, peaks_db: np.ndarray) -> None:
    patch = patch / cv2.blur(patch, (3, 3)).max((0, 1)) * 10 ** (peaks_db / 10)
    left, top = np.round(box[:2] - len(patch) / 2).astype(int)
    power += crop_padded(patch, -left, -top, len(power))


def _add_echoes(scene: TrainingScene, power: np.ndarray, donor: TrainingScene, rng: np.random.Generator) -> None:
    """Add ships of `donor`: reduced to boats, dimmed, or defocused along azimuth as their ambiguities are."""
    for position in rng.uniform(12, len(power) - 12, (rng.integers(0, 7), 2)):
        vessel = donor.vessels[rng.integers(len(donor.vessels))]
        patch, draw = _extract_ship(donor, vessel), rng.random()
        box = np.array([*position, *vessel.box[2:]])
        is_afloat = scene.water[rasterize_boxes(box[None], scene.water.shape, 4)].all()
        if not is_afloat or not scene.has_room_for(box, margin=30):
            continue
        if draw < 0.3:
            ghost = cv2.GaussianBlur(patch, (0, 0), rng.uniform(0.5, 1.5), sigmaY=rng.uniform(5, 14))
            speckle = cv2.GaussianBlur(rng.gamma(2, 0.5, ghost.shape).astype(np.float32), (0, 0), 0.7)
            _add_patch(power, ghost * speckle, box, rng.uniform(4, 15) + rng.normal(0, 2, 2))
            continue
        scale = min(rng.uniform(2, 8) / box[2], 1) if draw < 0.75 else 1
        if scale < 1:
            patch = cv2.resize(patch, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            patch = cv2.GaussianBlur(patch, (0, 0), 0.7)
        box[2:4] = np.maximum(box[2:4] * scale, (3.5, 2.2))
        _add_patch(power, patch, box, rng.uniform(9, 22) + rng.normal(0, 2, 2))
        scene.vessels.append(Vessel(box))


def _add_interference(scene: TrainingScene, power: np.ndarray, rng: np.random.Generator) -> None:
    """Add the dashes that a ground radar leaves along range, most often in the cross-polarised band alone."""
    dashes, thickness = np.zeros(power.shape[:2], np.float32), rng.integers(1, 4)
    level_db, slope = rng.uniform(8, 22), rng.normal(0, 0.2) * (rng.random() < 0.4)
    for _ in range(int(np.exp(rng.uniform(2, 4.2)))):
        start, length = rng.uniform(0, len(power), 2), rng.uniform(5, 45)
        if scene.vessels and rng.random() < 0.1:  # a ship under a dash is still a ship
            start = scene.boxes[rng.integers(len(scene.vessels)), :2] + rng.uniform((-length, -6), (0, 6))
        end = start + length * np.array([1, slope])
        line = cv2.line(np.zeros_like(dashes), start.astype(int).tolist(), end.astype(int).tolist(), 1)
        dashes += cv2.dilate(line, np.ones((thickness, 1))) * 10 ** ((level_db + rng.normal(0, 2)) / 10)
    dashes = cv2.GaussianBlur(dashes, (0, 0), rng.uniform(0.1, 0.8))
    gains = (0, 1) if rng.random() < 0.7 else rng.uniform(0, 1, 2)
    power += (dashes * rng.gamma(4.4, 1 / 4.4, dashes.shape))[..., None] * gains
    scene.clutter[cv2.dilate(dashes, np.ones((3, 3))) > 1] = CLUTTER["interference"]


def vary_chip(chip: TrainingScene, donor: TrainingScene | None, rng: np.random.Generator) -> TrainingScene:
    """Return `chip` in the classifier's bands. With a `donor` of ships, it is a random variant."""
    scene = chip.crop(np.zeros(2), len(chip.water))
    power = _to_power(scene.image)
    if donor is None:
        return replace(scene, image=stack_polarisations(power))
    _add_echoes(scene, power, donor, rng)
    if rng.random() < 0.35:
        _add_interference(scene, power, rng)
    elif rng.random() < 0.25:
        coarse_size = len(power) // rng.choice([2, 3])
        coarse = cv2.resize(power, (coarse_size, coarse_size), interpolation=cv2.INTER_AREA)
        image = cv2.resize(stack_polarisations(coarse), power.shape[:2])
        return replace(scene, source="dssdd_variant", image=image)
    return replace(scene, source="dssdd_variant", image=stack_polarisations(power))
