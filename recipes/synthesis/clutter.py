"""Generated optical clutter that no real training image holds: aircraft, drift ice and sun glitter."""

import cv2
import numpy as np

from recipes.synthesis.fields import generate_fractal, generate_noise, generate_oriented_noise
from recipes.training_scene import CLUTTER, TrainingScene

_SENTINEL2_BAND_DELAYS_S = np.array([1.005, 0.527, 0.0, 0.264, 1.468])  # red, green, blue, nir, swir
_ICE_SPECTRUM = np.array([1.0, 1.0, 1.02, 0.92, 0.35])  # in grey levels, relative to red


def add_reflectance(image: np.ndarray, added: np.ndarray) -> None:
    """Add `added`, in squared grey levels, which are proportional to reflectance, to `image` in place."""
    image[:] = np.sqrt((image.astype(np.float32) ** 2 + added).clip(1, 255**2)).round()


def add_aircraft(scene: TrainingScene, rng: np.random.Generator) -> None:
    """Add aircraft to a 5 m view of Sentinel-2, which takes its bands one after another along the flight path."""
    rows, columns = np.indices(scene.water.shape, np.float32)
    for _ in range(rng.integers(1, 5)):
        start = complex(*rng.uniform(20, len(rows) - 20, 2))
        direction = np.exp(1j * rng.uniform(0, 2 * np.pi))
        speed_px, length = rng.uniform(65, 290) / 5, rng.uniform(2, 7)
        width, brightness = length * rng.uniform(0.4, 0.9), 255**2 * np.exp(rng.uniform(-2, 0.4))
        for band, delay_s in enumerate(_SENTINEL2_BAND_DELAYS_S[: scene.image.shape[2]]):
            offsets = (columns + 1j * rows - start) / direction - speed_px * delay_s
            shape = np.exp(-((offsets.real / length) ** 2) - (offsets.imag / width) ** 2)
            add_reflectance(scene.image[..., band], brightness * shape)
            scene.clutter[shape > 0.005] = CLUTTER["aircraft"]


def add_ice_floes(scene: TrainingScene, rng: np.random.Generator) -> None:
    """Add angular white floes of many sizes to the water of `scene`, and ignore the vessels that they cover."""
    size = len(scene.water)
    cover = np.zeros(scene.water.shape, np.float32)
    for centre in rng.uniform(0, size, (int(np.exp(rng.uniform(3.2, 5.6))), 2)):
        radius = min(rng.uniform(1.5, 3) * (1 + rng.pareto(1.3)), 45)
        angles = np.sort(rng.uniform(0, 2 * np.pi, rng.integers(5, 10)))
        outline = radius * rng.uniform(0.6, 1.2, len(angles)) * (np.cos(angles) + 0.7j * np.sin(angles))
        outline = outline * np.exp(1j * rng.uniform(0, np.pi)) + complex(*centre)
        cv2.fillPoly(cover, [np.column_stack([outline.real, outline.imag]).astype(np.int32)], rng.uniform(0.5, 1))
    cover = cv2.GaussianBlur(cover * scene.water, (0, 0), rng.uniform(0.7, 1.4))
    ice = rng.uniform(170, 270) * (1 + 0.04 * generate_noise(rng, cover.shape, 6))[..., None]
    ice = ice * _ICE_SPECTRUM[: scene.image.shape[2]]
    add_reflectance(scene.image, cover[..., None] * (ice**2 - scene.image.astype(np.float32) ** 2))
    scene.clutter[cv2.dilate(cover, np.ones((5, 5))) > 0.02] = CLUTTER["ice"]
    for vessel in scene.vessels:
        x, y = vessel.box[:2].astype(int).clip(0, size - 1)
        vessel.is_ignored |= cover[y, x] > 0.02


def add_glitter(rgb: np.ndarray, rng: np.random.Generator) -> None:
    """Add ripples and their specular highlights, as in pixels finer than a metre, to a float image."""
    shape, angle = rgb.shape[:2], rng.uniform(0, np.pi)
    ripples = generate_oriented_noise(rng, shape, rng.uniform(1, 5), rng.uniform(1, 4), angle)
    waves = generate_oriented_noise(rng, shape, rng.uniform(5, 25), rng.uniform(1, 3), angle + rng.normal(0, 0.4))
    slope = ripples + waves * rng.uniform(0, 0.8) + generate_fractal(rng, shape, 3, 2) * rng.uniform(0.1, 0.7)
    slope = slope / slope.std()
    threshold = rng.uniform(1.0, 2.9) + generate_noise(rng, shape, 150) * rng.uniform(0, 0.6)
    highlights = ((slope - threshold) * rng.uniform(0.5, 3)).clip(0, 1).astype(np.float32)
    highlights = cv2.GaussianBlur(highlights, (0, 0), rng.uniform(0.4, 1.2))
    rgb += slope[..., None] * rng.uniform(1, 12)
    rgb += (rng.uniform(170, 280) - rgb) * highlights[..., None]
