"""Generated water, shores, weather and sensor faults, as float RGB images in grey levels of 0 to 255.

Each `add_` function modifies its `image` in place. The parameter ranges were measured on PlanetScope scenes off
Corsica and on the Mekong.
"""

import cv2
import numpy as np

from recipes.sources.model_labels import rasterize_boxes
from recipes.sources.optical_sources import PlanetBank
from recipes.synthesis.fields import generate_fractal, generate_noise, generate_oriented_noise
from recipes.synthesis.hulls import shift_bands
from shipscan_scenes.radiometry import stretch
from shipscan_vessels.geometry import boxes as geometry

SCENE_SIZE = 320
CHIP_SIZE = 80
SILT = (112, 104, 100)  # the colour of silty river water
_SHAPE = SCENE_SIZE, SCENE_SIZE
_SEA_COLOURS = ((55, 68, 92), (70, 66, 86), (45, 48, 58), (60, 82, 78), (52, 90, 112), (84, 84, 86), (34, 38, 46))
_LAND_COLOURS = ((85, 100, 62), (140, 130, 100), (105, 105, 80), (170, 160, 135), (66, 78, 58))
_SHALLOWS_COLOUR = (85, 140, 138)
_BUILDING_COLOUR = (190, 160, 130)
_BEACH_COLOUR = (195, 182, 160)
_SURF_COLOUR = (235, 245, 240)


def rotate_randomly(chip: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return `chip` under a random flip and a random multiple of 90 degrees."""
    flipped = chip[:: rng.choice([-1, 1])]
    return np.rot90(flipped, int(rng.integers(4)))


def _tile_chips(chips: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    chip_indices = rng.integers(len(chips), size=(SCENE_SIZE // CHIP_SIZE,) * 2)
    rows = [np.hstack([rotate_randomly(chips[index], rng) for index in row]) for row in chip_indices]
    return np.vstack(rows).astype(np.float32)


def _jitter_colour(colour: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    return (np.array(colour) * np.exp(rng.normal(0, 0.12) + rng.normal(0, 0.03, 3))).astype(np.float32)


def _blend(image: np.ndarray, overlay: np.ndarray, opacity: np.ndarray) -> None:
    image += (overlay - image) * opacity.astype(np.float32)[..., None]


def _repeat_as_rgb(plane: np.ndarray) -> np.ndarray:
    return plane.astype(np.float32)[..., None].repeat(3, 2)


def _generate_half_plane(rng: np.random.Generator, side: int) -> np.ndarray:
    """Return each pixel's signed distance from a line through the centre of the image, at a random angle."""
    y, x = np.mgrid[:side, :side] - side / 2
    angle = rng.uniform(0, 2 * np.pi)
    return x * np.cos(angle) + y * np.sin(angle)


def tile_real_water(bank: PlanetBank, rng: np.random.Generator) -> np.ndarray:
    """Return a mosaic of the high-pass textures of 16 chips of `bank.water`, on the mean colour of the first."""
    chips = [bank.water[index].astype(np.float32) for index in rng.integers(len(bank.water), size=16)]
    textures = [chip - cv2.GaussianBlur(chip, (0, 0), 12) for chip in chips]
    return _tile_chips(textures, rng) + chips[0].mean((0, 1))


def generate_water(rng: np.random.Generator, colour: tuple[int, ...] | None = None) -> np.ndarray:
    """Return smooth water of about `colour`, by default a random sea colour."""
    colour_variation = np.dstack([generate_noise(rng, _SHAPE, 120) for _ in range(3)])
    variation = colour_variation + 2 * generate_fractal(rng, _SHAPE, 100, 4)[..., None]
    base_colour = _jitter_colour(colour or _SEA_COLOURS[rng.integers(len(_SEA_COLOURS))], rng)
    return base_colour + variation * rng.uniform(0.2, 2.2)


def add_quays(image: np.ndarray, bank: PlanetBank, rng: np.random.Generator) -> np.ndarray:
    """Add a quay with up to three piers, textured from `bank.land`. Return the water mask."""
    angle = rng.uniform(0, np.pi)
    centre = rng.uniform(0, SCENE_SIZE, 2)
    quay = np.array([*centre, 900, rng.uniform(90, 250), angle])
    piers = np.zeros((3, 5))
    for pier in piers:
        pier_centre = centre + rng.normal(0, 70, 2)
        pier[:] = *pier_centre, rng.uniform(150, 400), rng.uniform(3, 30), angle + np.pi / 2
    attached_piers = piers[geometry.compute_intersection(quay, piers) > 0]
    land_mask = rasterize_boxes(np.vstack([quay, attached_piers]), _SHAPE)
    _blend(image, _tile_chips(bank.land, rng), cv2.GaussianBlur(land_mask.astype(np.float32), (0, 0), 0.7))
    return ~land_mask


def _generate_land(elevation: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return textured ground with scattered buildings, and a beach where `elevation` is near 0."""
    colour = _jitter_colour(_LAND_COLOURS[rng.integers(len(_LAND_COLOURS))], rng)
    land = colour + generate_fractal(rng, _SHAPE, 40, 5)[..., None] * rng.uniform(3, 22)
    buildings = (generate_noise(rng, _SHAPE, 3) - rng.uniform(1.6, 2.8)).clip(0, 0.6)
    land += buildings[..., None] * _BUILDING_COLOUR
    beach_colour = _jitter_colour(_BEACH_COLOUR, rng)
    _blend(land, beach_colour, np.exp(-elevation.clip(0) / rng.uniform(1, 12)) * rng.uniform(0.3, 1))
    return land


def add_shore(image: np.ndarray, bank: PlanetBank, rng: np.random.Generator) -> np.ndarray:
    """Add a natural coast: shallows with seaweed, rocks, surf or a beach, and buildings. Return the water mask."""
    elevation = (_generate_half_plane(rng, SCENE_SIZE) + rng.uniform(-130, 30)) * rng.uniform(0.3, 1)
    elevation += generate_fractal(rng, _SHAPE, 150, 3) * 35
    elevation += generate_fractal(rng, _SHAPE, 20, 3) * rng.uniform(0, 9)

    shallows = np.exp(elevation.clip(max=0) / rng.uniform(8, 70)) * rng.uniform(0.2, 1)
    seaweed = ((generate_fractal(rng, _SHAPE, 36, 4) - rng.uniform(-0.2, 1.5)) * rng.uniform(1, 4)).clip(0, 0.85)
    _blend(image, _jitter_colour(_SHALLOWS_COLOUR, rng), shallows * (1 - seaweed))

    generated_land = _generate_land(elevation, rng)
    land = generated_land if rng.random() < 0.7 else _tile_chips(bank.land, rng)
    _blend(image, land, (elevation / 1.5 + 0.5).clip(0, 1))

    if rng.random() < 0.6:
        surf_zone = np.exp(-abs(elevation + 2) / rng.uniform(1.5, 7))
        surf = surf_zone * (generate_fractal(rng, _SHAPE, 22, 4) + rng.uniform(-0.3, 0.8))
        _blend(image, _jitter_colour(_SURF_COLOUR, rng), (surf * rng.uniform(1, 2)).clip(0, 1))
    image[:] = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.6, 1.2))
    return elevation < -3


def add_swell(image: np.ndarray, water_mask: np.ndarray, rng: np.random.Generator) -> None:
    """Add sun glint on swell and wind waves inside `water_mask`, shifted slightly between bands."""
    angle = rng.uniform(0, np.pi)
    waves = generate_oriented_noise(rng, _SHAPE, rng.uniform(1, 4), rng.uniform(2, 7), angle) * rng.uniform(0.3, 1)
    waves += 0.6 * generate_oriented_noise(
        rng, _SHAPE, width=rng.uniform(0.8, 1.6), stretch=rng.uniform(1, 3), angle=angle + rng.normal(0, 0.5)
    )
    modulation = 1 + 0.3 * generate_noise(rng, _SHAPE, 70)
    waves = (waves + 0.12 * waves**2) * modulation * np.exp(rng.uniform(-0.5, 1.7))
    glint = shift_bands(_repeat_as_rgb(waves), rng.normal(0, 0.5, (3, 2)))
    image += glint[: len(image), : len(image)] * cv2.blur(water_mask.astype(np.float32), (5, 5))[..., None]


def add_whitecaps(image: np.ndarray, water_mask: np.ndarray, blur: float, rng: np.random.Generator) -> float:
    """Add irregular whitecaps with Pareto-distributed brightness that varies by band. Return their maximum contrast."""
    foam = np.zeros((*image.shape[:2], 3), np.float32)
    count = int(np.exp(rng.uniform(3, 6)))
    max_contrast = rng.uniform(12, 70)
    wind = rng.normal(0, 1.2, 2)
    centres = rng.uniform(0, len(image), (count, 2))
    strengths = rng.pareto(1.8, count) + 1
    for _ in range(4):
        positions = centres + rng.normal(0, 0.7, (count, 2)) + rng.normal(0, 1, (count, 1)) * wind
        x, y = positions.astype(int).clip(0, len(image) - 1).T
        foam[y, x] += (strengths * rng.exponential(1, count))[:, None] * np.exp(rng.normal(0, 0.25, (count, 3)))
    blurred_foam = cv2.GaussianBlur(foam, (0, 0), blur * rng.uniform(0.7, 1))
    image += blurred_foam * water_mask[..., None] * (max_contrast / blurred_foam.max())
    return max_contrast


def generate_cumulus(rng: np.random.Generator, shape: tuple[int, ...], size: float) -> np.ndarray:
    """Return the opacity of scattered clouds with a diameter of about `size` pixels."""
    density = generate_fractal(rng, shape, size, 5) - rng.uniform(0.5, 2)
    opacity = (density / np.exp(rng.uniform(-1.6, 0.9))).clip(0, 1)
    return cv2.GaussianBlur(opacity, (0, 0), rng.uniform(0.7, 1.8))


def _generate_isolated_clouds(rng: np.random.Generator, shape: tuple[int, ...]) -> np.ndarray:
    """Return the opacity of 3 to 13 small clouds, each a cluster of ellipses."""
    ellipses = np.zeros(shape[:2], np.float32)
    for centre in rng.uniform(0, shape[0], (rng.integers(3, 14), 2)):
        radius = np.exp(rng.uniform(1.4, 3.2))
        for offset in rng.normal(0, radius * 0.6, (rng.integers(1, 7), 2)):
            ellipse = (centre + offset).tolist(), (rng.uniform(0.9, 2, 2) * radius).tolist(), rng.uniform(0, 180)
            cv2.ellipse(ellipses, ellipse, rng.uniform(0.4, 1), -1)
    opacity = cv2.GaussianBlur(ellipses, (0, 0), rng.uniform(1.3, 5))
    texture = 1 + generate_fractal(rng, shape, 12, 3) * rng.uniform(0, 0.4)
    return (opacity * texture).clip(0, 1)


def add_cloud(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add opaque or translucent cloud and its shadow. Return the cloud's opacity."""
    variant = rng.random()
    if variant < 0.3:
        opacity = _generate_isolated_clouds(rng, image.shape)
    else:
        opacity = generate_cumulus(rng, image.shape, np.exp(rng.uniform(2.3, 4.5)))
    if variant > 0.8:
        opacity = opacity * rng.uniform(0.1, 0.5)
    shadow_strength = rng.uniform(0, 0.5)
    shadow = np.roll(opacity, rng.integers(-40, 40, 2), (0, 1))
    image *= 1 - shadow_strength * shadow[..., None]
    parallax = rng.normal(0, rng.choice([0, 1]), (3, 2))
    image += (rng.uniform(180, 270) - image) * shift_bands(_repeat_as_rgb(opacity), parallax)
    return opacity


def add_sensor_faults(image: np.ndarray, rng: np.random.Generator) -> None:
    """Add along-track streaks and hot pixels, each with probability 0.15."""
    side = len(image)
    track_angle = rng.uniform(0, np.pi)
    streak_count = rng.integers(1, 5) if rng.random() < 0.15 else 0
    for _ in range(streak_count):
        centre = rng.uniform(0, side, 2)
        length = rng.uniform(20, 70) * rng.choice([1, 9])
        streak_mask = rasterize_boxes(np.array([[*centre, length, 0.3, track_angle]]), image.shape)
        image += streak_mask[..., None] * rng.normal(0, 30 if length < 80 else 6, 3)
    hot_pixel_count = rng.integers(1, 4) * (rng.random() < 0.15)
    for x, y in rng.integers(side, size=(hot_pixel_count, 2)):
        amplitude = rng.uniform(40, 200)
        band_weights = 1 if rng.random() < 0.5 else np.eye(3)[rng.integers(3)]
        image[y, x] += amplitude * band_weights


def generate_nodata_mask(rng: np.random.Generator, side: int) -> np.ndarray:
    """Return a mask that is true beyond a slightly curved swath edge, in an image of `side` pixels."""
    distance = _generate_half_plane(rng, side)
    return distance + generate_noise(rng, (side, side), 150) * rng.uniform(0, 25) > side / 4


def as_dark_jpeg(image: np.ndarray, nodata_mask: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return `image` after a linear 8-bit stretch of reflectance, JPEG compression, and a scan's brightening."""
    linear = ((image.clip(0) / 255) ** 2 * rng.uniform(220, 420) - rng.uniform(0, 8)) * ~nodata_mask[..., None]
    quality = cv2.IMWRITE_JPEG_QUALITY, int(rng.uniform(70, 95))
    _, encoded = cv2.imencode(".jpg", linear.round().clip(0, 255).astype(np.uint8), quality)
    decoded = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    dark_level = np.percentile(decoded[~nodata_mask].mean(1), stretch.DARK_PERCENTILE)
    return stretch.build_brightening_stretch(dark_level)(decoded)
