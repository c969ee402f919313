"""Generate optical and radar scenes with ships of every length range.

They show whether one model detects what another does. They do not measure the accuracy of either.
"""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import rasterio

from infra.io import storage
from oscd.metrics.matching import GroundTruth
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan.synthetic import scenes
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.scene import Modality, Source
from shipscan_vessels.geometry.boxes import to_corners
from shipscan_vessels.length_recall import LENGTH_EDGES_M

_PIXEL_SIZES_M = (3, 10)
_READ_OPTIONS: dict[Modality, ReadOptions] = {
    "optical": ReadOptions(bands=("blue", "green", "red", "nir")),  # reflectance x 10000
    "radar": ReadOptions(units="power"),
}
_GRID_SIZE = 8  # a scene is a grid of this many cells per side, with one ship in each cell
_MIN_LENGTH_M = 8
_MAX_LENGTH_M = 260
_MIN_CELL_SIZE_M = 200
_MIN_CELL_SIZE_PX = 32
_SUPERSAMPLING_FACTOR = 4  # ships are drawn at this resolution and then averaged, as a sensor would
_HULL_OUTLINE = np.array([(-0.5, -0.5), (0.3, -0.5), (0.5, 0), (0.3, 0.5), (-0.5, 0.5)])  # in lengths and beams
_SEA_REFLECTANCE = (420, 380, 220, 120)
_DECK_REFLECTANCES = np.array(
    [(900, 1100, 2000, 2300), (1100, 1500, 1200, 1700), (1600, 1600, 1600, 1700), (700, 750, 1200, 1400)]
)


def _generate_boxes(
    rng: np.random.Generator, length_range_m: tuple[float, float], pixel_m: float, cell_size: int
) -> np.ndarray:
    """Return one box in pixels per grid cell, at a random position and angle within its `cell_size` pixels."""
    ship_count = _GRID_SIZE**2
    min_length_m, max_length_m = length_range_m
    lengths = rng.uniform(min_length_m + 1, max_length_m - 1, ship_count) / pixel_m
    beams = lengths / np.interp(lengths * pixel_m, (10, 120), (3, 6.3))
    cell_centres = (np.argwhere(np.ones((_GRID_SIZE, _GRID_SIZE))) + 0.5) * cell_size
    margins = (cell_size - lengths[:, None]) / 2 - 4
    centres = cell_centres + margins * rng.uniform(-0.7, 0.7, (ship_count, 2))
    return np.column_stack([centres, lengths, beams, rng.uniform(0, 2 * np.pi, ship_count)])


def _rasterize_outline(box: np.ndarray, outline: np.ndarray, cell_size: int) -> np.ndarray:
    """Return the fraction of each pixel in the cell of `box` that `outline`, in lengths and beams, covers."""
    local_x, local_y = (outline * box[2:4]).T
    points = (local_x + 1j * local_y) * np.exp(1j * box[4]) + complex(*box[:2] % cell_size)
    vertices = (np.column_stack([points.real, points.imag]) * _SUPERSAMPLING_FACTOR).astype(np.int32)
    mask = np.zeros((cell_size * _SUPERSAMPLING_FACTOR, cell_size * _SUPERSAMPLING_FACTOR), np.uint8)
    cv2.fillConvexPoly(mask, vertices, 255)
    return cv2.resize(mask, (cell_size, cell_size), interpolation=cv2.INTER_AREA)[..., None] / np.float32(255)


def _get_cell_view(image: np.ndarray, box: np.ndarray, cell_size: int) -> np.ndarray:
    left, top = (box[:2] // cell_size * cell_size).astype(int)
    return image[top : top + cell_size, left : left + cell_size]


def _make_deck_rectangle(start: float, length: float, width: float) -> np.ndarray:
    """Return the corners of a rectangle on the ship's centre line, in lengths and beams."""
    return to_corners(np.array([start + length / 2, 0, length, width, 0]))


def _sample_contrast(rng: np.random.Generator, box: np.ndarray) -> float:
    """Return a log-uniform contrast of at most 1. A model can lose most real ships before one of full contrast."""
    length_px = box[2]
    min_contrast = np.interp(length_px, (2, 4, 8), (0.3, 0.15, 0.07))
    return float(np.exp(rng.uniform(np.log(min_contrast), 0)))


def _render_optical(rng: np.random.Generator, boxes: np.ndarray, pixel_m: float, cell_size: int) -> np.ndarray:
    image_size = _GRID_SIZE * cell_size
    image = np.full((image_size, image_size, len(_SEA_REFLECTANCE)), _SEA_REFLECTANCE, np.float32)
    for box in boxes:
        white_reflectance = rng.uniform(2200, 4200)
        is_small_craft = box[2] * pixel_m < 30  # most are white, and none has cargo holds
        if is_small_craft:
            deck_reflectance = white_reflectance * rng.uniform(0.5, 1)
        else:
            deck_reflectance = rng.choice(_DECK_REFLECTANCES) * rng.uniform(0.8, 1.4)
        holds = [
            (_make_deck_rectangle(start, 0.1, 0.65), deck_reflectance * rng.uniform(0.6, 1.4))
            for start in (() if is_small_craft else (-0.2, -0.04, 0.12))
        ]
        superstructure = (_make_deck_rectangle(-0.43, 0.13, 0.9), white_reflectance)
        cell = _get_cell_view(image, box, cell_size)
        painted_cell = cell.copy()
        for outline, reflectance in [(_HULL_OUTLINE, deck_reflectance), *holds, superstructure]:
            painted_cell += (reflectance - painted_cell) * _rasterize_outline(box, outline, cell_size)
        cell += (painted_cell - cell) * _sample_contrast(rng, box)
    image += rng.standard_normal((image_size, image_size, 1), np.float32) * 20
    return cv2.GaussianBlur(image, (0, 0), 0.9 if pixel_m < 5 else 0.5).astype(np.uint16)


def _render_radar(rng: np.random.Generator, boxes: np.ndarray, pixel_m: float, cell_size: int) -> np.ndarray:
    image_size = _GRID_SIZE * cell_size
    ship_power = np.zeros((image_size, image_size, 1), np.float32)  # relative to the sea
    for box in boxes:
        level_db = np.interp(box[2] * pixel_m, (15, 150), (18, 22))
        scatterers = rng.gamma(2, 1 / 2, (cell_size, cell_size, 1))
        coverage = _rasterize_outline(box, _HULL_OUTLINE, cell_size)
        cell = _get_cell_view(ship_power, box, cell_size)
        cell[:] = coverage * scatterers * 10 ** (level_db / 10) * _sample_contrast(rng, box)
    relative_power = 1 + cv2.GaussianBlur(ship_power, (0, 0), 0.8)
    speckle = rng.gamma(4.4, 1 / 4.4, relative_power.shape)
    return (0.01 * relative_power * speckle).astype(np.float32)


def _write_scene(
    directory: Path, modality: Modality, pixel_m: float, length_range_m: tuple[float, float]
) -> LabelledImage:
    rng = np.random.default_rng(0)
    _, max_length_m = length_range_m
    cell_size = max(round(1.3 * max_length_m / pixel_m), round(_MIN_CELL_SIZE_M / pixel_m), _MIN_CELL_SIZE_PX)
    boxes = _generate_boxes(rng, length_range_m, pixel_m, cell_size)
    render = _render_optical if modality == "optical" else _render_radar
    transform = scenes.make_transform() * rasterio.Affine.scale(pixel_m / scenes.PIXEL_M)
    path = directory / f"fleet-{pixel_m:g}-{max_length_m:g}.tif"
    scenes.write_geotiff(path, render(rng, boxes, pixel_m, cell_size), transform, photometric="minisblack")
    source = Source(path.stem, "image", tuple(storage.find_files(path)))
    scene = replace(open_scene(source, _READ_OPTIONS[modality]), sensor=modality)
    truth = GroundTruth(to_corners(boxes), np.zeros(len(boxes), bool), "hybrid")
    return LabelledImage(source.id, truth, source, scene, scene.georef, (pixel_m, pixel_m))


def write_synthetic_scenes(directory: Path, modality: Modality) -> LabelledSet:
    """Write one deterministic scene to `directory` for each pixel size and length range."""
    images = [
        _write_scene(directory, modality, pixel_m, length_range_m)
        for pixel_m in _PIXEL_SIZES_M
        for length_range_m in pairwise((max(_MIN_LENGTH_M, 1.5 * pixel_m), *LENGTH_EDGES_M, _MAX_LENGTH_M))
    ]
    return LabelledSet("generated scenes", images, _READ_OPTIONS[modality])
