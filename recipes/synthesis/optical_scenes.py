"""Generated optical scenes: real hulls, at their own size or reduced, on real or generated water, in all weather."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import cv2
import numpy as np

from recipes.sources.optical_sources import MIN_BOX_SIZE, Hull, PlanetBank, rasterize_boxes
from recipes.synthesis import clutter, seas
from recipes.synthesis.fields import generate_fleet_positions
from recipes.synthesis.hulls import Optics, draw_barges, paste_hull, recolour_hull
from recipes.synthesis.seas import CHIP_SIZE, SCENE_SIZE, rotate_randomly
from recipes.training_scene import CLUTTER, TrainingScene, Vessel, label_land_and_sea

VesselType = Literal["berthed", "ship", "boat", "dull_boat", "barges"]  # a dull boat keeps its hull's own colours
PORT_VESSELS: tuple[VesselType, ...] = ("berthed",) * 5 + ("ship",) * 2 + ("boat",) * 5 + ("dull_boat",)
PLANET_PIXEL_M, SENTINEL2_PIXEL_M = 3.0, 5.0  # in the optical model's view
_SHIP_LENGTHS_M = (35, 350)
_LENGTHS_M = {
    ("boat", PLANET_PIXEL_M): (5, 32),
    ("boat", SENTINEL2_PIXEL_M): (10, 55),
    ("dull_boat", PLANET_PIXEL_M): (12, 45),
    ("dull_boat", SENTINEL2_PIXEL_M): (20, 60),
    ("barges", PLANET_PIXEL_M): (30, 75),
}
_WAKE_LENGTH_PX = 70


class _Placement(NamedTuple):
    vessel_type: VesselType
    box: np.ndarray  # its angle points to the bow
    is_moving: bool = False


def _find_berth(shore_distance: np.ndarray, size: np.ndarray, rng: np.random.Generator) -> np.ndarray | None:
    """Return a box of `size` that lies along a straight section of shore, if one is found."""
    positions = np.argwhere(abs(shore_distance - size[1] / 2 - rng.uniform(0, 1)) < 0.7)[:, ::-1]
    if not len(positions):
        return None
    positions = positions[rng.integers(len(positions), size=60)]
    angles = np.linspace(0, np.pi, 60, endpoint=False)
    keel = np.linspace(-0.55, 0.55, 9)[:, None, None] * size[0] * np.column_stack([np.cos(angles), np.sin(angles)])
    points = (positions[:, None, None] + keel).round().astype(int).clip(0, len(shore_distance) - 1)
    errors = abs(shore_distance[points[..., 1], points[..., 0]] - size[1] / 2).max(1)
    position_index, angle_index = np.unravel_index(errors.argmin(), errors.shape)
    return np.array([*positions[position_index] + 0.5, *size, angles[angle_index]]) if errors.min() < 1.8 else None


def _sample_size(vessel_type: VesselType, pixel_m: float, rng: np.random.Generator) -> np.ndarray:
    length_m = np.exp(rng.uniform(*np.log(_LENGTHS_M.get((vessel_type, pixel_m), _SHIP_LENGTHS_M))))
    aspect_ratio = rng.uniform(2.6, 4.2) if length_m < 35 else rng.uniform(3 if length_m < 100 else 5, 7.5)
    return length_m / pixel_m / np.array([1, aspect_ratio])


def _plan_vessels(
    water: np.ndarray, vessel_types: Sequence[VesselType], pixel_m: float, rng: np.random.Generator
) -> Iterator[_Placement]:
    shore_distance = cv2.distanceTransform(water.view(np.uint8), cv2.DIST_L2, 3)
    afloat = np.argwhere(shore_distance > 3)[:, ::-1]
    for vessel_type in vessel_types:
        if rng.random() > 0.7:
            continue
        size = _sample_size(vessel_type, pixel_m, rng)
        if vessel_type == "berthed":
            if (box := _find_berth(shore_distance, size, rng)) is not None:
                yield _Placement(vessel_type, box)
        elif len(afloat):
            x, y = afloat[rng.integers(len(afloat))]
            box = np.array([*(x, y) + rng.random(2), *size, rng.uniform(0, 2 * np.pi)])
            can_move = vessel_type in ("ship", "boat") and shore_distance[y, x] > 12
            yield _Placement(vessel_type, box, bool(can_move and rng.random() < 0.4))
    if rng.random() < 0.18:
        spacing, angle = rng.uniform(8, 26), rng.uniform(0, np.pi)
        typical_length, length_spread = min(_sample_size("boat", pixel_m, rng)[0], spacing / 2), rng.uniform(0, 0.35)
        for position in generate_fleet_positions(rng, len(water), spacing, rng.integers(8, 120)):
            length = typical_length * np.exp(rng.normal(0, length_spread))
            yield _Placement("boat", np.array([*position, length, length / 3, angle + rng.normal(0, 0.5)]))


def _add_vessel(
    scene: TrainingScene, rgb: np.ndarray, placement: _Placement, hull: Hull, optics: Optics, rng: np.random.Generator
) -> float | None:
    """Draw one vessel into `rgb` and label it in `scene`. Return its contrast, or None if it has no room."""
    vessel_type, box, is_moving = placement
    x, y = box[:2].astype(int).clip(0, len(rgb) - 1)
    if vessel_type == "barges":
        barge_count = rng.choice([1, 1, 2, 2, 3])
        hull, optics = draw_barges(rng, barge_count, rgb[y, x]), optics._replace(power=1)
        box[3] = box[2] / 4.8 * barge_count
    elif vessel_type != "dull_boat":
        hull = recolour_hull(hull, rng, vessel_type == "boat", rgb[y, x])
    footprint = rasterize_boxes(box[None], rgb.shape)
    if not scene.has_room_for(box) or scene.water[footprint].mean() < (0.7 if vessel_type == "berthed" else 0.99):
        return None
    contrast = paste_hull(rgb, hull, box, rng, optics, is_moving)
    label = np.array([*box[:2], *np.maximum(box[2:4], MIN_BOX_SIZE), box[4] % np.pi])
    scene.vessels.append(Vessel(label, is_moving=float(is_moving), heading=box[4] if is_moving else np.nan))
    if is_moving:
        centre = box[:2] - (box[2] + _WAKE_LENGTH_PX) / 2 * np.array([np.cos(box[4]), np.sin(box[4])])
        wake = np.array([[*centre, _WAKE_LENGTH_PX, box[3] + 16, box[4]]])
        scene.clutter[rasterize_boxes(wake, rgb.shape) & scene.water] = CLUTTER["wake"]
    return contrast


def _add_waves(scene: TrainingScene, rgb: np.ndarray, is_planet: bool, blur: float, rng: np.random.Generator) -> float:
    """Add swell and whitecaps to some scenes. Return the contrast under which a vessel cannot be told from them."""
    if rng.random() < (0.6 if is_planet else 0.25):
        seas.add_swell(rgb, scene.water, rng)
    whitecap_contrast = 0.0
    if rng.random() < 0.2:
        whitecap_contrast = seas.add_whitecaps(rgb, scene.water, max(blur, 0.7), rng)
        scene.clutter[scene.clutter == CLUTTER["sea_clutter"]] = CLUTTER["whitecap"]
    texture = abs(cv2.blur(rgb, (2, 2)) - cv2.blur(rgb, (11, 11)))
    return max(1.3 * whitecap_contrast, 7 * np.median(texture[scene.water]) + 6 if scene.water.any() else 0)


def _resample_through_sentinel2(rgb: np.ndarray, background: np.ndarray) -> np.ndarray:
    """Pass what was drawn on `background` through 10 m pixels, or a network would tell drawn boats from real ones."""
    linear = background.astype(np.float32) ** 2
    drawn = cv2.resize(rgb.clip(0) ** 2 - linear, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return np.sqrt((linear + cv2.resize(drawn, background.shape[1::-1])).clip(0))


def _derive_nir(background: np.ndarray, rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Give the near infrared band of `background` a multiple of the change in red and green reflectance."""
    background = background.astype(np.float32)
    change = (rgb[..., :2].clip(0) ** 2 - background[..., :2] ** 2).mean(2)
    return np.sqrt((background[..., 3] ** 2 + change * rng.uniform(0.5, 1.5)).clip(1))


def _simulate_sensor(rgb: np.ndarray, nodata: np.ndarray, is_planet: bool, rng: np.random.Generator) -> np.ndarray:
    seas.add_sensor_faults(rgb, rng)
    if is_planet:
        noise = rng.standard_normal(rgb.shape, np.float32) * np.exp(rng.uniform(-0.7, 2))
        rgb = rgb + cv2.GaussianBlur(noise, (0, 0), rng.uniform(0.4, 0.9))
    if rng.random() < (0.4 if is_planet else 0.08):
        return seas.as_dark_jpeg(rgb, nodata, rng)
    return (rgb * ~nodata[..., None]).round().clip(0, 255).astype(np.uint8)


def populate_scene(
    scene: TrainingScene,
    hulls: list[Hull],
    pixel_m: float,
    rng: np.random.Generator,
    vessel_types: Sequence[VesselType] = PORT_VESSELS,
) -> TrainingScene:
    """Add vessels, weather and sensor faults to a square `scene`. Its labels are changed in place."""
    is_planet = pixel_m == PLANET_PIXEL_M
    rgb = scene.image[..., :3].astype(np.float32)
    blur_range = ((0.9, 1.5) if rng.random() < 0.65 else (0.3, 0.9)) if is_planet else (0.4, 1.1)
    optics = Optics(rng.uniform(*blur_range), 2 if rng.random() < 0.8 else 1, rng.uniform(0, 3.5))
    min_contrast = _add_waves(scene, rgb, is_planet, optics.blur, rng)
    for placement in _plan_vessels(scene.water, vessel_types, pixel_m, rng):
        contrast = _add_vessel(scene, rgb, placement, hulls[rng.integers(len(hulls))], optics, rng)
        if contrast is not None:
            scene.vessels[-1].is_ignored = contrast < min_contrast
    if not is_planet:
        rgb = _resample_through_sentinel2(rgb, scene.image[..., :3])
    opacity = seas.add_cloud(rgb, rng) if rng.random() < 0.25 else np.zeros(rgb.shape[:2])
    scene.clutter[cv2.dilate(opacity.astype(np.float32), np.ones((9, 9))) > 0.03] = CLUTTER["cloud"]
    nodata = seas.generate_nodata_mask(rng, len(rgb)) if rng.random() < 0.15 else np.zeros(rgb.shape[:2], bool)
    for vessel in scene.vessels:
        x, y = vessel.box[:2].astype(int).clip(0, len(rgb) - 1)
        vessel.is_ignored |= opacity[y, x] > 0.35 or nodata[y, x]
    image = _simulate_sensor(rgb, nodata, is_planet, rng)
    if scene.image.shape[2] > 3:
        nir = _derive_nir(scene.image, image.astype(np.float32), rng) * ~nodata
        image = np.dstack([image, nir.clip(0, 255).astype(np.uint8)])
    return replace(scene, image=image)


def _build_planet_scene(rgb: np.ndarray, water: np.ndarray, rng: np.random.Generator) -> TrainingScene:
    """Half of the scenes get a near infrared band, in which water is darker than in red, and land brighter."""
    clutter_map = label_land_and_sea(water)
    clutter_map[water & (cv2.erode(water.view(np.uint8), np.ones((17, 17))) == 0)] = CLUTTER["surf"]
    if rng.random() < 0.5:
        gain = np.where(water, rng.uniform(0.5, 0.9), rng.uniform(1.0, 1.6)).astype(np.float32)
        rgb = np.dstack([rgb, rgb[..., 0] * cv2.blur(gain, (5, 5))])
    return TrainingScene("planet", "train", rgb, [], clutter_map, water)


def generate_planet_scene(bank: PlanetBank, rng: np.random.Generator) -> TrainingScene:
    """Generate water at 3 m: a silty river, a natural shore, quays, drift ice or open sea."""
    draw, water, vessel_types = rng.random(), np.ones((SCENE_SIZE, SCENE_SIZE), bool), PORT_VESSELS
    rgb = seas.tile_real_water(bank, rng) if rng.random() < 0.3 else seas.generate_water(rng)
    if draw < 0.17:
        rgb, vessel_types = seas.generate_water(rng, seas.SILT), ("barges",) * 10 + ("dull_boat", "boat", "ship")
    elif draw < 0.52:
        water, vessel_types = seas.add_shore(rgb, bank, rng), ("boat",) * 10 + ("dull_boat", "ship", "barges")
    elif draw < 0.69:
        water = seas.add_quays(rgb, bank, rng)
    scene = _build_planet_scene(rgb, water, rng)
    if draw > 0.94:
        clutter.add_ice_floes(scene, rng)
        vessel_types = ("ship",) * 3
    return populate_scene(scene, bank.hulls, PLANET_PIXEL_M, rng, vessel_types)


def build_planet_mosaic(bank: PlanetBank, rng: np.random.Generator) -> TrainingScene:
    """Tile unchanged real chips of ships, land and water."""
    image, water, vessels = np.zeros((SCENE_SIZE, SCENE_SIZE, 3), np.uint8), np.ones((SCENE_SIZE,) * 2, bool), []
    for top, left in np.argwhere(np.ones((SCENE_SIZE // CHIP_SIZE,) * 2)) * CHIP_SIZE:
        window, draw = np.s_[top : top + CHIP_SIZE, left : left + CHIP_SIZE], rng.random()
        if draw < 0.25:
            ship = bank.ships[rng.integers(len(bank.ships))]
            image[window] = ship.image
            vessels.append(Vessel(ship.boxes[0] + (left, top, 0, 0, 0)))
        else:
            chips = bank.land if draw < 0.85 else bank.water
            image[window], water[window] = rotate_randomly(chips[rng.integers(len(chips))], rng), chips is bank.water
    return TrainingScene("shipsnet", "train", image, vessels, label_land_and_sea(water), water)
