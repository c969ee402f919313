"""Generated Sentinel-1 scenes: point scatterers and speckle, convolved with the radar's impulse response.

The parameter ranges were measured on OpenSARShip's chips. The y axis is azimuth, and a pixel is 10 m.
"""

from typing import NamedTuple

import cv2
import numpy as np

from oscd.training.sample import Sample
from recipes.sources.model_labels import rasterize_boxes
from recipes.synthesis.fields import (
    generate_fleet_positions,
    generate_fractal,
    generate_noise,
    generate_oriented_noise,
    make_rotation_matrix,
)
from shipscan_scenes.radiometry import backscatter
from shipscan_vessels.geometry import boxes as geometry

SCENE_SIZE = 256
_SHAPE = SCENE_SIZE, SCENE_SIZE
_HAMMING_COEFFICIENT = 0.75  # of the processor's window, which puts the sidelobes at -21 dB
_MIN_BOX_SIZE = (3.5, 2.2)  # length and beam, in pixels


class Sensor(NamedTuple):
    resolution: float = 2.1  # pixels
    look_count: int = 4


class Scatterers(NamedTuple):
    positions: np.ndarray  # (n, 2), in pixels
    powers: np.ndarray  # relative to the sea's


class _Background(NamedTuple):
    reflectivity_db: np.ndarray
    water_mask: np.ndarray  # where ships may be added
    boxes: np.ndarray  # the ships that it already contains


class _Ship(NamedTuple):
    box: np.ndarray
    level_db: float  # relative to the sea


def _compute_impulse_response(positions: np.ndarray, side: int, resolution: float) -> np.ndarray:
    """Return the amplitude, of shape (len(positions), side), that a point at each position causes along one axis."""
    offsets = ((np.arange(side) + 0.5 - positions[:, None]) / resolution).astype(np.float32)
    side_weight = np.float32((1 - _HAMMING_COEFFICIENT) / 2 / _HAMMING_COEFFICIENT)
    return np.sinc(offsets) + side_weight * (np.sinc(offsets - 1) + np.sinc(offsets + 1))


def render_power(
    reflectivity: np.ndarray, scatterers: Scatterers, sensor: Sensor, rng: np.random.Generator
) -> np.ndarray:
    """Return the multi-looked power of speckled `reflectivity` plus `scatterers`, which get a random phase per look."""
    side = len(reflectivity)
    speckle_filter = _compute_impulse_response(np.arange(side) + 0.5, side, sensor.resolution)
    speckle_filter /= np.linalg.norm(speckle_filter[side // 2])
    x_response = _compute_impulse_response(scatterers.positions[:, 0], side, sensor.resolution)
    y_response = _compute_impulse_response(scatterers.positions[:, 1], side, sensor.resolution)
    amplitude = np.sqrt(reflectivity / 2, dtype=np.float32)
    power = np.zeros((side, side), np.float32)
    for _ in range(sensor.look_count):
        phases = rng.uniform(0, 2 * np.pi, len(scatterers.powers))
        for component in (np.cos(phases), np.sin(phases)):  # real, imaginary
            speckle = speckle_filter @ (amplitude * rng.standard_normal((side, side), np.float32)) @ speckle_filter
            point_amplitudes = (np.sqrt(scatterers.powers) * component).astype(np.float32)
            power += (speckle + (y_response.T * point_amplitudes) @ x_response) ** 2
    return power / sensor.look_count


def generate_ship_scatterers(box: np.ndarray, level_db: float, rng: np.random.Generator) -> Scatterers:
    """Return a hull filling `box`, `level_db` above the sea, with a brighter bridge and sometimes corner reflectors."""
    length, beam = box[2], box[3]
    count = int(np.clip(length * beam * 0.8, 4, 70))
    longitudinal = (np.arange(count) + rng.random(count)) / count - 0.5
    bow_taper = np.minimum((0.56 - longitudinal) * 6, 1)
    lateral = rng.uniform(-0.5, 0.5, count) * bow_taper
    bridge_db = rng.uniform(0, 9) * np.exp(-(((longitudinal - rng.choice([-0.38, -0.38, 0, 0.3])) / 0.08) ** 2))
    levels_db = level_db - 3 + bridge_db + rng.normal(0, rng.uniform(2, 6), count)
    powers = 10 ** (levels_db / 10) * max(length * beam, 4) / count / 4
    if rng.random() < 0.15 and level_db > 12:
        reflector_power = 10 ** ((level_db + rng.uniform(6, 26)) / 10)
        powers[rng.integers(count, size=rng.integers(1, 3))] = reflector_power
    positions = box[:2] + np.column_stack([longitudinal * length, lateral * beam]) @ make_rotation_matrix(box[4])
    if rng.random() < 0.3:  # a rolling ship is smeared along azimuth
        azimuth_shifts = rng.laplace(0, rng.uniform(1, 5), count)
        positions = np.vstack([positions, positions + np.outer(azimuth_shifts, (0, 1))])
        powers = np.append(powers, powers * rng.uniform(0.01, 0.15) * np.exp(-abs(azimuth_shifts) / 6))
    return Scatterers(positions, powers)


def concatenate_scatterers(groups: list[Scatterers]) -> Scatterers:
    return Scatterers(
        positions=np.concatenate([np.zeros((0, 2)), *(group.positions for group in groups)]),
        powers=np.concatenate([np.zeros(0), *(group.powers for group in groups)]),
    )


def generate_sea_db(rng: np.random.Generator, side: int, roughness: float) -> np.ndarray:
    """Return the reflectivity of wind cells, swell and short crests, around 0 dB. `roughness` is from 0 to 1."""
    shape = side, side
    swell = generate_oriented_noise(rng, shape, rng.uniform(1.5, 6), rng.uniform(1, 4), rng.uniform(0, np.pi))
    crests = generate_oriented_noise(rng, shape, 0.8, rng.uniform(1, 4), np.pi / 2)
    wind_cells = generate_fractal(rng, shape, 90, 3) * rng.uniform(0, 1)
    return wind_cells + (swell * 1.1 + crests * rng.uniform(0, 1.2)) * roughness


def _generate_land_mask(rng: np.random.Generator) -> np.ndarray:
    """Return a mask with any of a coast, islets and a breakwater."""
    variant = rng.random()
    land_mask = np.zeros(_SHAPE, bool)
    if variant < 0.2:
        land_mask = generate_fractal(rng, _SHAPE, 130, 5) > rng.uniform(0.3, 1.3)
    islet_count = rng.integers(1, 4) if 0.1 < variant < 0.4 else 0
    for _ in range(islet_count):
        size = rng.uniform(15, 40) * np.array([1, rng.uniform(0.65, 1)])
        islet = (rng.uniform(0, SCENE_SIZE, 2).tolist(), size.tolist(), rng.uniform(0, 180))
        land_mask |= cv2.ellipse(np.zeros(_SHAPE, np.uint8), islet, 1, -1) > 0
    if rng.random() < 0.15:
        centre = rng.uniform(0, SCENE_SIZE, 2)
        breakwater = [*centre, rng.uniform(90, 400), rng.uniform(0.3, 3), rng.uniform(0, np.pi)]
        land_mask |= rasterize_boxes(np.array([breakwater]), _SHAPE)
    return land_mask


def _generate_ambiguity_db(rng: np.random.Generator) -> np.ndarray:
    """Return the gain of one azimuth ambiguity of bright land, which is elongated along azimuth."""
    centre_x, centre_y = rng.uniform(0, SCENE_SIZE, 2)
    y, x = np.ogrid[:SCENE_SIZE, :SCENE_SIZE]
    profile = np.exp(-(((x - centre_x) / rng.uniform(1, 5)) ** 2) - ((y - centre_y) / rng.uniform(8, 25)) ** 2)
    return 10 * np.log10(1 + profile * rng.uniform(1, 7))


def _generate_background(inset: Sample | None, rng: np.random.Generator) -> _Background:
    """Generate sea and land, with a downscaled `inset` in the top left corner."""
    reflectivity_db = generate_sea_db(rng, SCENE_SIZE, roughness=rng.random() ** 1.5)
    if rng.random() < 0.2:  # slicks and wind shadows
        damping_db = rng.uniform(3, 11)
        slick = ((generate_fractal(rng, _SHAPE, 70, 4) - rng.uniform(0, 1.2)) * 3).clip(0, 1)
        reflectivity_db -= damping_db * slick
    for _ in range(rng.poisson(0.7)):
        reflectivity_db += _generate_ambiguity_db(rng)

    land_mask = _generate_land_mask(rng)
    terrain_db = rng.uniform(6, 17) + generate_fractal(rng, _SHAPE, 20, 3) * 2.5
    buildings_db = np.exp(generate_noise(rng, _SHAPE, 2.5) * rng.uniform(0.3, 1.1))
    reflectivity_db = np.where(land_mask, terrain_db + buildings_db, reflectivity_db)

    boxes = np.zeros((0, 5))
    if inset is not None:
        scale = min(rng.uniform(8, 38) / inset.boxes[:, 2].max(), 0.9)
        resized = cv2.resize(inset.image[..., 0], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        grey = resized[:SCENE_SIZE, :SCENE_SIZE]
        height, width = grey.shape
        contrast = (cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 0.5) - np.percentile(grey, 25)).clip(0)
        reflectivity_db[:height, :width] = contrast / 255 * rng.uniform(18, 32)
        land_mask[:height, :width] = cv2.blur(contrast, (5, 5)) > 25
        boxes = inset.boxes * (scale, scale, scale, scale, 1)
    water_mask = cv2.dilate(land_mask.view(np.uint8), np.ones((7, 7))) == 0
    return _Background(reflectivity_db, water_mask, boxes)


def _generate_candidate_boxes(rng: np.random.Generator) -> np.ndarray:
    """Return up to 8 scattered ships and sometimes a fleet of boats. The boxes may overlap each other or land."""
    count = rng.integers(0, 9)
    positions = rng.uniform(8, SCENE_SIZE - 8, (count, 2))
    lengths = np.exp(rng.uniform(np.log(1.8), np.log(42), count))
    if rng.random() < 0.2:
        spacing = rng.uniform(9, 24)
        fleet_positions = generate_fleet_positions(rng, SCENE_SIZE, spacing, int(rng.integers(10, 45)))
        fleet_lengths = rng.uniform(2, spacing * 0.55) * rng.uniform(0.7, 1.1, len(fleet_positions))
        positions = np.vstack([positions, fleet_positions])
        lengths = np.append(lengths, fleet_lengths)
    beams = lengths / (rng.uniform(3.2, 4.6, len(lengths)) + np.minimum(lengths, 15) / 6)
    return np.column_stack([positions, lengths, beams, rng.uniform(0, 2 * np.pi, len(lengths))])


def _preprocess_powers(powers: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    """Convert each polarisation's power to the model's input, sometimes by way of an export at 20 or 30 m."""
    downsampling = rng.choice([1, 2, 3], p=(0.78, 0.1, 0.12))
    side = round(SCENE_SIZE / downsampling)
    interpolation = cv2.INTER_AREA if rng.random() < 0.6 else cv2.INTER_LINEAR
    channels = [backscatter.Channel(cv2.resize(power, (side, side), interpolation=interpolation)) for power in powers]
    return backscatter.resize_plane(backscatter.compute_contrast(channels), _SHAPE)


def _flag_invisible(image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Flag each of `boxes` whose peak does not exceed the surrounding clutter, or whose centre is outside `image`."""
    smoothed = cv2.blur(image, (2, 2))
    flags = []
    for box in boxes:
        x, y = box[:2].astype(int)
        peak = smoothed[rasterize_boxes(box[None], image.shape, 0.5)].max(initial=0)
        clutter = smoothed[max(y - 30, 0) : y + 30, max(x - 30, 0) : x + 30]
        lower, upper = np.percentile(clutter, [35, 60]) if clutter.size else (255, 255)
        is_faint = peak < lower + max(6.5 * (upper - lower), 25)
        flags.append(is_faint or box[:2].max() > SCENE_SIZE)
    return np.array(flags, bool)


def generate_sentinel1_sample(inset: Sample | None, rng: np.random.Generator) -> Sample:
    """Generate a scene of ships and sea. `inset` is an SSDD image to downscale into its top left corner."""
    background = _generate_background(inset, rng)
    boxes = background.boxes
    mean_level_db = rng.uniform(10, 27)
    ships = []
    for box in _generate_candidate_boxes(rng):
        is_overlapping = geometry.compute_intersection(boxes, box + (0, 0, 5, 5, 0)).any()
        if not is_overlapping and background.water_mask[rasterize_boxes(box[None], _SHAPE, 1)].all():
            boxes = np.vstack([boxes, box])
            ships.append(_Ship(box, mean_level_db + rng.normal(0, 2.5) + min(box[2] - 7, 0) * 0.8))

    sensor = Sensor() if rng.random() < 0.7 else Sensor(rng.uniform(1, 2.4), int(rng.choice([1, 3, 5, 12])))
    powers = []
    for polarisation_index in range(rng.integers(1, 3)):  # 0 is co-polarised, 1 cross-polarised
        scatterers = [
            generate_ship_scatterers(ship.box, ship.level_db + polarisation_index * rng.normal(0, 3), rng)
            for ship in ships
        ]
        reflectivity = 10 ** (background.reflectivity_db * (1 - 0.3 * polarisation_index) / 10)
        powers.append(render_power(reflectivity, concatenate_scatterers(scatterers), sensor, rng))
    image = _preprocess_powers(powers, rng)

    boxes[:, 2:4] = np.maximum(boxes[:, 2:4], _MIN_BOX_SIZE)
    boxes[:, 4] %= np.pi
    ignored = _flag_invisible(image, boxes)
    if rng.random() < 0.08 and len(boxes):  # small chips surrounded by nodata
        chip_sizes = boxes[:, [2, 2]] * rng.uniform(1.5, 3) + 6
        image = image * rasterize_boxes(np.column_stack([boxes[:, :2], chip_sizes, np.zeros(len(boxes))]), _SHAPE)
    return Sample(image[..., None], boxes, ignored)
