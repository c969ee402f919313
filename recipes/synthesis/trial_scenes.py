"""Test scenes for cases that no labelled scene covers: dense fleets, cloud over an empty sea, and coarse radar."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import rasterio

from recipes.sources import labelled_scenes
from recipes.sources.labelled_scenes import LabelledScene
from recipes.sources.optical_sources import DATA_DIRECTORY
from recipes.sources.radar import DSSDD_VV
from recipes.synthesis import seas
from recipes.synthesis.fields import generate_fractal
from shipscan.synthetic import scenes
from shipscan_scenes.options import ReadOptions

_BOAT_RADIUS_BY_GSD = {3: 5, 10: 3}  # half the side of a boat's crop, in pixels
_MIN_BOAT_CONTRAST = 12  # stored grey levels above the water
_CALM_BAY_SCENE = "20230731_092133"
_CALM_BAY_WINDOW = np.s_[5200:5600, 9600:10000]


class _Textures(NamedTuple):
    boats: list[np.ndarray]  # differences from the surrounding water
    calm_water: np.ndarray


def _read_image(path: Path) -> np.ndarray:
    with rasterio.open(path) as dataset:
        return np.moveaxis(dataset.read(), 0, 2)


def _extract_isolated_boats(image: np.ndarray, centres: np.ndarray, radius: int) -> Iterator[np.ndarray]:
    """Yield the difference from the water of each blob at (x, y) `centres` that has no neighbour within 3 `radius`."""
    margin = 3 * radius
    boat_window = np.s_[2 * radius : -2 * radius, 2 * radius : -2 * radius]
    distance = np.hypot(*np.ogrid[-radius : radius + 1, -radius : radius + 1])
    opacity = (radius + 1 - distance).clip(0, 1)[..., None]
    for x, y in centres:
        context = image[max(y - margin, 0) : y + margin + 1, max(x - margin, 0) : x + margin + 1].astype(np.float32)
        if context.shape[:2] != (2 * margin + 1,) * 2:
            continue
        context -= np.median(context, (0, 1))
        boat = context[boat_window].copy()
        context[boat_window] = 0
        if boat.mean(2).max() > max(_MIN_BOAT_CONTRAST, 4 * abs(context.mean(2)).max()):
            yield boat * opacity


def _measure_peak_contrast(image: np.ndarray) -> float:
    grey = image.mean(2, dtype=np.float32)
    return float(abs(grey - cv2.medianBlur(grey, 5)).max())


def _load_corsica_textures() -> _Textures:
    boats: list[np.ndarray] = []
    water_images = []
    for scene in labelled_scenes.list_corsica_scenes():
        assert scene.moving is not None
        stationary_centres = scene.centres[~scene.moving].astype(int)
        if scene.path.name.startswith("20230731") and len(stationary_centres) > 30:
            image = _read_image(scene.path)
            boats += _extract_isolated_boats(image, stationary_centres, _BOAT_RADIUS_BY_GSD[3])
            if scene.path.name.startswith(_CALM_BAY_SCENE):
                water_images.append(image[_CALM_BAY_WINDOW].copy())
    return _Textures(boats, min(water_images, key=_measure_peak_contrast))


def _load_revisit_textures() -> _Textures:
    boats: list[np.ndarray] = []
    images = [_read_image(path) for path in sorted((DATA_DIRECTORY / "s2-revisits").glob("T10*.tif"))]
    for image in images:
        grey = image.mean(2, dtype=np.float32)
        is_peak = (grey == cv2.dilate(grey, np.ones((7, 7)))) & (grey > cv2.medianBlur(grey, 5) + _MIN_BOAT_CONTRAST)
        boats += _extract_isolated_boats(image, np.argwhere(is_peak)[:, ::-1], _BOAT_RADIUS_BY_GSD[10])
    return _Textures(boats, min(images, key=_measure_peak_contrast))


@cache
def _load_textures(gsd: int) -> _Textures:
    """Load real boats and calm water: from Corsica for a `gsd` of 3 m, from the Sentinel-2 revisits for 10 m."""
    return {3: _load_corsica_textures, 10: _load_revisit_textures}[gsd]()


def _tile_calm_water(gsd: int, side: int) -> np.ndarray:
    water = _load_textures(gsd).calm_water
    return np.pad(water, ((0, side), (0, side), (0, 0)), "symmetric")[:side, :side].astype(np.float32)


def _write_scene(path: Path, image: np.ndarray, gsd: int, centres: np.ndarray) -> LabelledScene:
    transform = scenes.make_transform() * rasterio.Affine.scale(gsd / scenes.PIXEL_M)
    scenes.write_geotiff(path, image.round().clip(0, 255).astype(np.uint8), transform, photometric="RGB")
    match_radii = np.full((len(centres), 1), 3.0)
    return LabelledScene(path, path.stem, centres, match_radii)


def write_fleet_scene(
    directory: Path, gsd: int, spacing_m: int, rng: np.random.Generator, boats_per_row: int = 12
) -> LabelledScene:
    """Write a square lattice of real boats, `spacing_m` apart, on calm water with pixels of `gsd` metres."""
    boats = _load_textures(gsd).boats
    spacing = spacing_m // gsd
    radius = _BOAT_RADIUS_BY_GSD[gsd]
    image = _tile_calm_water(gsd, (boats_per_row + 1) * spacing + 200)
    positions = (np.argwhere(np.ones((boats_per_row, boats_per_row))) + 1) * spacing + 100
    for x, y in positions:
        boat = seas.rotate_randomly(boats[rng.integers(len(boats))], rng)
        image[y - radius : y + radius + 1, x - radius : x + radius + 1] += boat
    return _write_scene(directory / f"fleet-{gsd}-{spacing_m}.tif", image, gsd, positions + 0.5)


def write_cloud_scenes(
    directory: Path, gsd: int, count: int, rng: np.random.Generator, side: int = 1600
) -> Iterator[LabelledScene]:
    """Write and yield `count` scenes with no vessels, under cumulus of 100 to 500 m and its shadows."""
    for index in range(count):
        image = _tile_calm_water(gsd, side)
        cloud_size = rng.uniform(100, 500) / gsd
        density = generate_fractal(rng, image.shape, 2 * cloud_size, 6) - rng.uniform(1, 1.8)
        opacity = cv2.GaussianBlur((density / rng.uniform(0.4, 1.5)).clip(0, 1), (0, 0), 1)[..., None]
        shadow = np.roll(opacity, (round(cloud_size), round(cloud_size)), (0, 1))
        image *= 1 - 0.4 * shadow
        image += (rng.uniform(215, 255) - image) * opacity
        yield _write_scene(directory / f"cloud-{gsd}-{index}.tif", image, gsd, np.zeros((0, 2)))


def write_coarse_radar_scene(directory: Path, chip: LabelledScene, factor: int, is_averaged: bool) -> LabelledScene:
    """Write the VV band of a DSSDD `chip` in pixels `factor` times as wide. Unless `is_averaged`, speckle is kept."""
    with rasterio.open(chip.path) as dataset:
        power = dataset.read(DSSDD_VV)
    interpolation = cv2.INTER_AREA if is_averaged else cv2.INTER_NEAREST_EXACT
    side = len(power) // factor
    coarse = cv2.resize(power[: side * factor, : side * factor], (side, side), interpolation=interpolation)
    transform = scenes.make_transform() * rasterio.Affine.scale(factor)
    return chip._replace(
        path=scenes.write_geotiff(directory / f"{chip.path.stem}-{factor}.tif", coarse, transform),
        centres=chip.centres / factor,
        tolerances=chip.tolerances / factor,
        is_labelled_at=lambda centres: chip.is_labelled_at(centres * factor),
        read=ReadOptions(units="power"),
    )
