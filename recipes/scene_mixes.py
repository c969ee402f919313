"""Which real and generated scenes each modality trains on. A scene is made on demand, from its index."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from oscd.training.sample import Sample
from recipes import corpus
from recipes.sources import optical_sources
from recipes.sources.optical_sources import Hull
from recipes.synthesis import clutter, fine_scenes, optical_scenes, radar_variants, transplants
from recipes.synthesis.radar_scenes import generate_sentinel1_sample
from recipes.synthesis.seas import SCENE_SIZE
from recipes.training_scene import TrainingScene, label_land_and_sea, list_vessels
from shipscan.synthetic.scenes import render_radar_image

SceneFactory = Callable[[np.random.Generator], TrainingScene]
_SPECKLED_SCENE_SIZE = 480


def _choose(items: list, rng: np.random.Generator):
    return items[rng.integers(len(items))]


def _read_split(directory: Path, source: str, split: str) -> list[TrainingScene]:
    return [scene for scene in corpus.read_scenes(directory, source) if scene.split == split]


def _keep_unchanged(scenes: list[TrainingScene]) -> list[SceneFactory]:
    return [lambda _, scene=scene: scene for scene in scenes]


def _cut_port_hulls(ports: list[TrainingScene]) -> list[Hull]:
    hulls = []
    for port in ports:
        rgb, boxes = np.ascontiguousarray(port.image[..., :3]), port.boxes[~port.ignored]
        for box in boxes[(boxes[:, 2] > 18) & (boxes[:, 2] > 3.5 * boxes[:, 3])]:
            hulls.append(optical_sources.cut_hull(rgb, box, optical_sources.rasterize_boxes(box[None], rgb.shape, 0.5)))
    return hulls


def plan_optical_scenes(directory: Path, split: str, scale: float) -> list[SceneFactory]:
    """Plan the real scenes of `split`, and `scale` times the usual number of generated ones."""
    marida, ports, danish, revisits = (
        _read_split(directory, source, split) for source in ("marida", "port", "danish", "revisit")
    )
    bank = corpus.read_planet_bank(directory, split)
    hulls = bank.hulls + _cut_port_hulls(ports) * 2
    cutouts = [cutout for scene in marida + danish for cutout in transplants.extract_cutouts(scene)]
    port_ships = [(port, box[:2]) for port in ports for box in port.boxes[~port.ignored] if box[2] > 10]
    port_shores = [
        (port, position[::-1])
        for port in ports
        for position in np.argwhere(port.water[::4, ::4] != np.roll(port.water[::4, ::4], 1, 1)) * 4
    ]

    def crop_port(positions: list, rng: np.random.Generator) -> TrainingScene:
        port, position = _choose(positions, rng)
        return port.crop(position + rng.uniform(-90, 90, 2), SCENE_SIZE)

    def crop_any(scenes: list[TrainingScene], rng: np.random.Generator) -> TrainingScene:
        scene = _choose(scenes, rng)
        return scene.crop(rng.random(2) * scene.water.shape[::-1], SCENE_SIZE)

    def populate_crop(crop: SceneFactory, rng: np.random.Generator) -> TrainingScene:
        scene = replace(crop(rng), source="populated")
        return optical_scenes.populate_scene(scene, hulls, optical_scenes.SENTINEL2_PIXEL_M, rng)

    def transplant_vessels(rng: np.random.Generator) -> TrainingScene:
        scene = replace(crop_any(marida + danish * 4, rng), source="transplanted")
        transplants.add_transplants(scene, cutouts, rng)
        if rng.random() < 0.2:
            clutter.add_aircraft(scene, rng)
        elif rng.random() < 0.15:
            clutter.add_ice_floes(scene, rng)
        return scene

    counts: list[tuple[int, SceneFactory]] = [
        (1000, partial(crop_port, port_ships)),
        (300, partial(crop_port, port_shores)),
        (600, partial(populate_crop, partial(crop_port, port_ships))),
        (700, partial(populate_crop, partial(crop_port, port_shores))),
        (1000, partial(populate_crop, partial(crop_any, revisits + danish * 2))),
        (400, partial(populate_crop, partial(crop_any, marida))),
        (2000, transplant_vessels),
        (4000, partial(optical_scenes.generate_planet_scene, bank)),
        (400, partial(optical_scenes.build_planet_mosaic, bank)),
        (450, partial(fine_scenes.generate_fine_scene, bank, True)),
        (450, partial(fine_scenes.generate_fine_scene, bank, False)),
    ]
    generated = [factory for count, factory in counts for _ in range(round(count * scale))]
    return _keep_unchanged(marida + danish + revisits) + generated


def _wrap_sample(source: str, sample: Sample) -> TrainingScene:
    water = np.ones(sample.image.shape[:2], bool)
    vessels = list_vessels(sample.boxes, sample.ignored)
    return TrainingScene(source, "train", sample.image, vessels, label_land_and_sea(water), water)


def _generate_speckled_hulls(rng: np.random.Generator) -> TrainingScene:
    """Generate long ships with a fine texture, because those of SSDD share one coarse texture."""
    size = _SPECKLED_SCENE_SIZE
    spacing = size // rng.integers(2, 6)
    centres = (np.argwhere(rng.random((size // spacing,) * 2) < 0.7) + 0.5) * spacing
    lengths = rng.uniform(0.25, 0.85, len(centres)) * spacing
    widths, angles = lengths / rng.uniform(3, 7, len(centres)), rng.uniform(0, np.pi, len(centres))
    boxes = np.column_stack([centres, lengths, widths, angles])
    image = cv2.GaussianBlur(render_radar_image(rng, size, size, boxes), (0, 0), rng.choice([0.1, 0.1, 1.5]))
    return _wrap_sample("speckled", Sample(image[..., None], boxes, np.zeros(len(boxes), bool)))


def plan_radar_scenes(directory: Path, split: str, scale: float) -> list[SceneFactory]:
    """Plan as `plan_optical_scenes` does. SSDD is repeated, so that it keeps about half of the detector's crops."""
    dssdd, ssdd = (_read_split(directory, source, split) for source in ("dssdd", "ssdd"))
    donors = [chip for chip in dssdd if chip.vessels and chip.water.all()]

    def vary_random_chip(rng: np.random.Generator) -> TrainingScene:
        return radar_variants.vary_chip(_choose(dssdd, rng), _choose(donors, rng), rng)

    def generate_sentinel1_scene(rng: np.random.Generator) -> TrainingScene:
        image = _choose(ssdd, rng)
        backdrop = Sample(image.image, image.boxes, image.ignored) if image.vessels and rng.random() < 0.25 else None
        return _wrap_sample("sentinel1", generate_sentinel1_sample(backdrop, rng))

    counts: list[tuple[int, SceneFactory]] = [
        (2000, vary_random_chip),
        (2000, generate_sentinel1_scene),
        (100, _generate_speckled_hulls),
    ]
    generated = [factory for count, factory in counts for _ in range(round(count * scale))]
    real = [partial(radar_variants.vary_chip, chip, None) for chip in dssdd]
    return real + _keep_unchanged(ssdd * max(round(9 * scale), 1)) + generated
