"""Rendering of real hull crops into a scene, at any size, with an optional wake."""

from typing import NamedTuple

import cv2
import numpy as np

from recipes.sources.optical_sources import Hull
from recipes.synthesis.fields import generate_noise
from shipscan_vessels.geometry import boxes as geometry

_MAX_WAKE_LENGTH = 64  # pixels
_MAX_PLANING_LENGTH = 14  # pixels
_SUPERSAMPLING = 2  # hulls are rendered at this multiple of the resolution, then averaged as by a sensor


class Optics(NamedTuple):
    blur: float  # Gaussian sigma, in pixels
    power: float = 2  # gamma: grey levels raised to this power are linear in radiance
    band_lag: float = 0  # pixels that a fast boat moves between the acquisition of consecutive bands


def _generate_wake_opacity(
    longitudinal: np.ndarray, lateral: np.ndarray, box: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return the foam's opacity at offsets from the centre of `box`. A fast vessel's wake is wider than its hull."""
    length, beam = box[2], box[3]
    strength = rng.uniform(0.06, 0.35) if rng.random() < 0.45 else rng.uniform(0.35, 1.1)
    wake_distance = -longitudinal + length * rng.uniform(-0.45, 0.4)
    curvature = rng.normal(0, 0.01) * (rng.random() < 0.3)
    lateral = lateral - curvature * wake_distance.clip(0) ** 2
    stern_distance = (-longitudinal - length / 2).clip(0)
    envelope = (wake_distance / 2).clip(0, 1) * np.exp(-stern_distance * 3 / rng.uniform(12, _MAX_WAKE_LENGTH))
    initial_width = beam * rng.uniform(0.35, 0.8) + rng.uniform(0.2, 1)
    if length < _MAX_PLANING_LENGTH and rng.random() < 0.3:  # a planing boat is lost in its own spray
        initial_width, strength = initial_width + rng.uniform(0.5, 2.5), rng.uniform(0.7, 2)
    width = initial_width + rng.uniform(0.01, 0.09) * wake_distance.clip(0)
    turbulent_wake = np.exp(-((lateral / width) ** 2))
    arm_distance = abs(lateral) - beam / 2 - rng.uniform(0.1, 0.35) * wake_distance
    kelvin_arms = np.exp(-((arm_distance / 0.8) ** 2)) * rng.uniform(0, 0.4)
    texture = 1 + 0.2 * generate_noise(rng, longitudinal.shape, 3 * _SUPERSAMPLING)
    return (envelope * np.maximum(turbulent_wake, kelvin_arms) * texture * strength).clip(0, 1)


def shift_bands(layer: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    """Translate each band of `layer` by its (x, y) row of `shifts`, as when bands are acquired in sequence."""
    bands = []
    for band_index, shift in enumerate(shifts):
        matrix = np.column_stack([np.eye(2), shift])
        bands.append(cv2.warpAffine(layer[..., band_index], matrix, layer.shape[1::-1]))
    return np.dstack(bands)


def _resample_hull(
    hull: Hull, box: np.ndarray, longitudinal: np.ndarray, lateral: np.ndarray, gamma: float
) -> np.ndarray:
    """Return `hull` as linear, premultiplied RGBA, scaled to `box` and sampled at offsets from its centre."""
    source_height, source_width = hull.opacity.shape
    width = max(round(box[2] * _SUPERSAMPLING), 2)
    height = max(round(box[3] * _SUPERSAMPLING * source_height / (source_height - 2)), 2)
    rgba = np.dstack([hull.pixels.clip(0) ** gamma * hull.opacity[..., None], hull.opacity]).astype(np.float32)
    interpolation = cv2.INTER_AREA if width < source_width else cv2.INTER_LINEAR
    resized = cv2.resize(rgba, (width, height), interpolation=interpolation)
    map_x = (longitudinal * _SUPERSAMPLING + (width - 1) / 2).astype(np.float32)
    map_y = (lateral * _SUPERSAMPLING + (height - 1) / 2).astype(np.float32)
    return cv2.remap(resized, map_x, map_y, cv2.INTER_LINEAR)


def paste_hull(
    image: np.ndarray, hull: Hull, box: np.ndarray, rng: np.random.Generator, optics: Optics, wake: bool = False
) -> float:
    """Render `hull` into the float `image` in place, filling `box`. Return the largest change in grey level."""
    gamma = optics.power
    radius = int(box[2] / 2 + (_MAX_WAKE_LENGTH if wake else 6))
    left, top = np.maximum(box[:2].astype(int) - radius, 0)
    window = image[top : int(box[1]) + radius, left : int(box[0]) + radius]
    height, width = window.shape[:2]
    y, x = np.mgrid[: height * _SUPERSAMPLING, : width * _SUPERSAMPLING].astype(np.float32)
    sample_points = np.dstack([(x + 0.5) / _SUPERSAMPLING + int(left), (y + 0.5) / _SUPERSAMPLING + int(top)])
    longitudinal, lateral = geometry.to_frame(sample_points, box.astype(np.float32))

    rgba = _resample_hull(hull, box, longitudinal, lateral, gamma)
    if wake:
        foam_opacity = _generate_wake_opacity(longitudinal, lateral, box, rng) * (1 - rgba[..., 3])
        foam_colour = (np.array([rng.uniform(0.75, 1), 1, 1]) * rng.uniform(160, 260)) ** gamma
        rgba = rgba + (foam_opacity[..., None] * (*foam_colour, 1)).astype(np.float32)
    rgba = cv2.GaussianBlur(rgba, (0, 0), optics.blur * _SUPERSAMPLING)
    rgba = cv2.resize(rgba, (width, height), interpolation=cv2.INTER_AREA)

    background = window.clip(0) ** gamma
    difference = rgba[..., :3] - background * rgba[..., 3:]
    if wake and optics.band_lag:
        lags = rng.permutation(3) * optics.band_lag * rng.random() / 2
        difference = shift_bands(difference, np.outer(lags - lags.mean(), (np.cos(box[4]), np.sin(box[4]))))
    composite = (background + difference).clip(0) ** (1 / gamma)
    contrast = float(abs(composite - window).max())
    window[:] = composite
    return contrast


def recolour_hull(hull: Hull, rng: np.random.Generator, is_small: bool, sea_colour: np.ndarray) -> Hull:
    """Return `hull` with random colours, and with the haze that `sea_colour` implies."""
    pixels = hull.pixels * np.exp(rng.normal(-0.05, 0.15) + rng.normal(0, 0.05, 3))
    if is_small and rng.random() < 0.7:  # most small craft are white
        pixels = 0.3 * pixels.mean(2, keepdims=True) + rng.uniform(110, 210) * np.exp(rng.normal(0, 0.04, 3))
    elif rng.random() < 0.25:
        pixels = pixels.mean(2, keepdims=True).repeat(3, 2)
    elif rng.random() < 0.15:
        pixels = pixels[..., rng.permutation(3)]
    if rng.random() < 0.5:  # a white deckhouse
        start = rng.uniform(0, 0.6)
        end = start + rng.uniform(0.1, 0.5 if is_small else 0.25)
        pixels[:, int(start * pixels.shape[1]) : int(end * pixels.shape[1])] = rng.uniform(170, 255)
    haze = (sea_colour**2 - 50**2).clip(0) * rng.uniform(0, 1)  # path radiance adds to the sea and the deck alike
    return Hull(np.sqrt(pixels**2 + haze).clip(0, 255).astype(np.float32), hull.opacity)


def draw_barges(rng: np.random.Generator, barge_count: int, sea_colour: np.ndarray) -> Hull:
    """Return `barge_count` river barges side by side: darker and bluer than the silty `sea_colour`, or sand-pale."""
    pixels = np.zeros((8 * barge_count + 2, 32, 3), np.float32)
    opacity = np.zeros(pixels.shape[:2], np.float32)
    contrast = rng.uniform(0.2, 1)
    for top in range(1, 8 * barge_count, 8):
        stern_inset, bow_inset = rng.integers(0, 8, 2) * (barge_count > 1)
        attenuation = np.array([0.95, 0.6, rng.uniform(-0.25, 0.45)]) * contrast
        is_dark = rng.random() < 0.8
        deck_colour = sea_colour * (1 - attenuation) if is_dark else sea_colour + np.array([60, 40, 30]) * contrast
        pixels[top : top + 8] = deck_colour
        if rng.random() < 0.6:  # an open hold
            pixels[top + 2 : top + 6, 8:24] = sea_colour * rng.uniform(0.6, 1.3)
        if rng.random() < 0.5:  # a cabin
            left = rng.integers(2, 24)
            pixels[top + 1 : top + 7, left : left + 5] = sea_colour * (rng.uniform(0.4, 1.6), 1.35, 1.6)
        opacity[top : top + 8, stern_inset : 32 - bow_inset] = 1
    texture = 1 + 0.12 * generate_noise(rng, opacity.shape, 4)
    return Hull(pixels * texture[..., None], opacity)
