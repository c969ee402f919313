"""Generated scenes in pixels of about half a metre: marinas, and single boats on glittering water."""

import cv2
import numpy as np

from recipes.sources.optical_sources import Hull, PlanetBank, rasterize_boxes
from recipes.synthesis import clutter, seas
from recipes.synthesis.fields import generate_noise
from recipes.synthesis.hulls import Optics, paste_hull, recolour_hull
from recipes.synthesis.seas import SCENE_SIZE
from recipes.training_scene import CLUTTER, TrainingScene, Vessel, label_land_and_sea

_HULL_SHAPE = 22, 64  # rows and columns, with one row of margin on each side
_CANVAS_COLOURS = ((40, 70, 130), (35, 40, 50), (150, 120, 85), (120, 125, 130), (60, 110, 110), (200, 195, 180))


def draw_yacht(rng: np.random.Generator) -> Hull:
    """Draw a pale hull with a pointed bow on the right, a deck, and darker fittings: cockpit, windows, canvas."""
    rows, columns = _HULL_SHAPE
    along = (np.arange(columns) + 0.5) / columns
    across = abs(np.arange(rows) + 0.5 - rows / 2)[:, None] / (rows / 2 - 1)
    shoulder = rng.uniform(0.35, 0.7)
    bow = 1 - ((along - shoulder).clip(0) / (1 - shoulder)) ** rng.uniform(1.8, 3)
    half_width = bow * np.minimum(rng.uniform(0.7, 1) + along, 1)
    paint = rng.uniform(140, 255) * np.exp(rng.normal(0, 0.025, 3))
    pixels = np.full((rows, columns, 3), paint, np.float32)
    is_deck = (across < rng.uniform(0.6, 0.95) * half_width) & (along < rng.uniform(0.7, 1))
    pixels[is_deck] *= rng.uniform(0.45, 1.05)
    for _ in range(rng.integers(2, 11)):
        start, length, width = rng.uniform(0, 0.75), rng.uniform(0.03, 0.3), rng.uniform(0.1, 0.9)
        fitting = (along > start) & (along < start + length) & (across < width * half_width)
        colour = np.array(_CANVAS_COLOURS[rng.integers(len(_CANVAS_COLOURS))]) * rng.uniform(0.6, 1.3)
        pixels[fitting] += (colour - pixels[fitting]) * rng.uniform(0.3, 1)
    pixels *= 1 + rng.uniform(0, 0.25) * generate_noise(rng, _HULL_SHAPE, rng.uniform(3, 7))[..., None]
    return Hull(pixels.clip(0, 255), (across < half_width).astype(np.float32))


def _add_mast_shadows(scene: TrainingScene, rng: np.random.Generator) -> None:
    """Darken a line from most boats across their neighbours, away from one sun."""
    shadow, direction = np.zeros(scene.water.shape, np.uint8), np.exp(1j * rng.uniform(0, 2 * np.pi))
    for box in scene.boxes[rng.random(len(scene.vessels)) < 0.6]:
        tip = complex(*box[:2]) + direction * box[2] * rng.uniform(0.4, 1.2)
        cv2.line(shadow, box[:2].astype(int), (int(tip.real), int(tip.imag)), 255, 1, cv2.LINE_AA)
    scene.image *= 1 - cv2.GaussianBlur(shadow, (0, 0), 0.5)[..., None] * np.float32(rng.uniform(0, 0.6) / 255)


def _add_parked_cars(scene: TrainingScene, optics: Optics, rng: np.random.Generator) -> None:
    """Pave part of the land, and park rows of cars on it: they are the nearest lookalikes of moored boats."""
    pavement = rng.uniform(70, 170) * np.exp(rng.normal(0, 0.04, 3))
    scene.image[~scene.water] += (pavement - scene.image[~scene.water]) * rng.uniform(0, 1)
    length, angle = rng.uniform(8, 16), rng.uniform(0, np.pi)
    step = length * 0.6 * np.array([-np.sin(angle), np.cos(angle)])
    for start in rng.uniform(0, SCENE_SIZE, (12, 2)):
        for position in start + step * np.flatnonzero(rng.random(12) < 0.7)[:, None]:
            x, y = position.astype(int)
            if 0 <= min(x, y) <= max(x, y) < SCENE_SIZE and not scene.water[y, x]:
                body = np.full((8, 16, 3), rng.uniform(20, 240) * np.exp(rng.normal(0, 0.12, 3)), np.float32)
                body[1:-1, [3, 4, 10, 11]] *= 0.3
                car = Hull(body, np.ones((8, 16), np.float32))
                paste_hull(scene.image, car, np.array([*position, length, length / 2.4, angle]), rng, optics)


def _add_boat(scene: TrainingScene, box: np.ndarray, hull: Hull, optics: Optics, rng: np.random.Generator) -> None:
    is_afloat = scene.water[rasterize_boxes(box[None], scene.water.shape)].all()
    if is_afloat and scene.has_room_for(box, margin=-0.35 * box[3]):
        paste_hull(scene.image, hull, box, rng, optics)
        scene.vessels.append(Vessel(np.append(box[:4], box[4] % np.pi), is_moving=0))


def _add_pontoon(
    scene: TrainingScene, centre: np.ndarray, angle: float, boat_length: float, optics: Optics, rng: np.random.Generator
) -> None:
    """Draw a walkway through `centre`, and a row of boats with finger piers on each side of it."""
    along, normal = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
    length, width, occupancy = rng.uniform(150, 420), boat_length * rng.uniform(0.1, 0.25), rng.uniform(0.6, 1.2)
    max_gap = rng.uniform(0.1, 0.6)  # in beams
    piers, boats = [[*centre, length, width, angle]], []
    for side in (-1, 1):
        offset = -length / 2
        while offset < length / 2:
            size = boat_length * np.exp(rng.normal(0, 0.14)) / np.array([1, rng.uniform(2.5, 3.6)])
            position = centre + along * (offset + size[1] / 2) + normal * side * (width + size[0] + 2) / 2
            if rng.random() < occupancy:
                boats.append([*position, *size, angle + rng.choice([-1, 1]) * np.pi / 2 + rng.normal(0, 0.03)])
            gap = size[1] * rng.uniform(0, max_gap)
            offset += size[1] + gap
            if gap > 0.3 * size[1]:
                piers.append([*position + along * (size[1] + gap) / 2, size[0], gap / 4, angle + np.pi / 2])
    deck = cv2.GaussianBlur(rasterize_boxes(np.array(piers), scene.water.shape).astype(np.float32), (0, 0), 0.7)
    colour = rng.uniform(90, 210) * (1 - rng.random() * np.array([0, 0.25, 0.4]))
    scene.image += (colour - scene.image) * deck[..., None]
    for box in boats:
        _add_boat(scene, np.array(box), draw_yacht(rng), optics, rng)


def generate_fine_scene(bank: PlanetBank, has_marina: bool, rng: np.random.Generator) -> TrainingScene:
    rgb = seas.generate_water(rng) * rng.uniform(0.4, 1.3) * np.exp(rng.normal(0, 0.12, 3)).astype(np.float32)
    if not has_marina or rng.random() < 0.15:
        clutter.add_glitter(rgb, rng)
    water = seas.add_quays(rgb, bank, rng) if has_marina and rng.random() < 0.45 else np.ones(rgb.shape[:2], bool)
    scene = TrainingScene("marina" if has_marina else "glitter", "train", rgb, [], label_land_and_sea(water), water)
    optics = Optics(rng.uniform(0.3, 0.8), power=1)
    if has_marina:
        scene.clutter[:] = CLUTTER["land"]
        _add_parked_cars(scene, optics, rng)
        angle, boat_length = rng.uniform(0, np.pi), np.exp(rng.uniform(np.log(12), np.log(44)))
        spacing = boat_length * rng.uniform(3, 4.5) * np.array([-np.sin(angle), np.cos(angle)])
        for index in (-1, 0, 1):
            _add_pontoon(scene, SCENE_SIZE / 2 + index * spacing, angle, boat_length, optics, rng)
        _add_mast_shadows(scene, rng)
    for _ in range(rng.integers(0, 4)):
        length = np.exp(rng.uniform(np.log(18), np.log(130)))
        box = np.array([*rng.uniform(0, SCENE_SIZE, 2), length, length / rng.uniform(2.8, 4.5), rng.uniform(0, 7)])
        real_hull = recolour_hull(bank.hulls[rng.integers(len(bank.hulls))], rng, True, rgb[0, 0])
        _add_boat(scene, box, draw_yacht(rng) if rng.random() < 0.7 else real_hull, optics, rng)
    noise = rng.standard_normal(rgb.shape, np.float32) * rng.uniform(0.5, 4)
    scene.image = (scene.image + cv2.GaussianBlur(noise, (0, 0), 0.6)).round().clip(1, 255).astype(np.uint8)
    return scene
