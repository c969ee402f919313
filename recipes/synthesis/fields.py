"""Random fields and point layouts shared by the scene generators. A field's standard deviation is about 1."""

import cv2
import numpy as np


def make_rotation_matrix(angle: float) -> np.ndarray:
    """Return the matrix that rotates (x, y) row vectors by `angle` radians, as in `points @ matrix`."""
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def generate_noise(rng: np.random.Generator, shape: tuple[int, ...], scale: float) -> np.ndarray:
    """Return Gaussian noise of `shape[:2]`, interpolated from a grid with a spacing of `scale` pixels."""
    coarse = rng.standard_normal((int(shape[0] / scale) + 2, int(shape[1] / scale) + 2), np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def generate_fractal(rng: np.random.Generator, shape: tuple[int, ...], scale: float, octaves: int) -> np.ndarray:
    """Return the sum of `octaves` noise fields, each with half the `scale` and about half the amplitude of the last."""
    field = np.zeros(shape[:2], np.float32)
    for octave in range(octaves):
        field += generate_noise(rng, shape, max(scale / 2**octave, 2)) / 1.9**octave
    return field


def generate_oriented_noise(
    rng: np.random.Generator, shape: tuple[int, ...], width: float, stretch: float, angle: float
) -> np.ndarray:
    """Return band-pass noise with crests about `width` pixels wide and `stretch` times as long, along `angle`."""
    y_frequency = np.fft.fftfreq(shape[0])[:, None]
    x_frequency = np.fft.rfftfreq(shape[1])
    parallel = x_frequency * np.cos(angle) + y_frequency * np.sin(angle)
    normal = y_frequency * np.cos(angle) - x_frequency * np.sin(angle)
    low_pass = np.exp(-((parallel * stretch) ** 2 + normal**2) * (np.pi * width) ** 2)
    band_pass = low_pass * (abs(normal) + 0.05 / width)
    spectrum = np.fft.rfft2(rng.standard_normal(shape[:2], np.float32))
    field = np.fft.irfft2(spectrum * band_pass.astype(np.float32), shape[:2])
    return field / field.std()


def generate_fleet_positions(rng: np.random.Generator, side: int, spacing: float, count: int) -> np.ndarray:
    """Return up to `count` (x, y) positions on a jittered lattice of `spacing`, inside an image of `side` pixels."""
    lattice = np.argwhere(np.ones((15, 15))) - 7.0
    lattice = lattice[rng.random(len(lattice)) < rng.choice([0.6, 1])]
    distances = np.hypot(*(lattice * (1, rng.uniform(1, 2.5))).T)
    nearest = lattice[np.argsort(distances)[:count]]
    rotation = make_rotation_matrix(rng.choice([0, rng.uniform(0, np.pi)]))
    jitter = rng.uniform(-1, 1, nearest.shape) * rng.choice([0.02, 0.15, 0.25])
    positions = (nearest + jitter) * spacing @ rotation
    positions += rng.uniform(0.25, 0.75, 2) * side
    return positions[((positions > 4) & (positions < side - 4)).all(1)]
