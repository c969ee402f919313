"""Large scenes assembled from SSDD's test images, which no bundled model was trained on."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from recipes.sources.optical_sources import DATA_DIRECTORY, read_published_labels
from shipscan.synthetic.scenes import make_transform, write_dota_labels, write_geotiff

_SEA_PATCH_SIZE = 128
_SHIP_MARGIN = 12  # minimum pixels between a sea patch and a ship
_TYPICAL_IMAGE_WIDTH = 480


class SsddImage(NamedTuple):
    pixels: np.ndarray
    quads: np.ndarray  # (n, 4, 2) corners of the ships
    is_offshore: bool


class Mosaic(NamedTuple):
    pixels: np.ndarray
    quads: np.ndarray


@cache
def load_test_images() -> list[SsddImage]:
    images = []
    for labels in read_published_labels(DATA_DIRECTORY / "ssdd").select("test"):
        assert labels.source is not None
        pixels = cv2.imread(labels.source.url)
        if pixels is None:
            raise OSError(f"Cannot decode {labels.source.url}. Download SSDD again.")
        images.append(SsddImage(pixels[..., 1], labels.to_pixel_quads(None)[0], "test_offshore" in labels.subsets))
    return images


@cache
def extract_sea_patches() -> list[np.ndarray]:
    """Return from each offshore image, calm or rough, the square that is farthest from its ships and edges."""
    patches = []
    for image in load_test_images():
        sea_mask = np.pad(np.ones(np.subtract(image.pixels.shape, 2), np.uint8), 1)
        for quad in image.quads:
            top_left = (quad.min(0) - _SHIP_MARGIN).astype(int)
            bottom_right = (quad.max(0) + _SHIP_MARGIN).astype(int)
            cv2.rectangle(sea_mask, top_left, bottom_right, 0, -1)
        clearance = cv2.distanceTransform(sea_mask, cv2.DIST_C, 3)
        top, left = np.subtract(np.unravel_index(clearance.argmax(), clearance.shape), _SEA_PATCH_SIZE // 2)
        if image.is_offshore and clearance.max() > _SEA_PATCH_SIZE / 2:
            patches.append(image.pixels[top : top + _SEA_PATCH_SIZE, left : left + _SEA_PATCH_SIZE])
    return patches


def generate_sea(rng: np.random.Generator, height: int, width: int) -> np.ndarray:
    """Return a random sea patch, mirrored to fill `height` by `width` pixels."""
    patches = extract_sea_patches()
    padding = (0, max(height - _SEA_PATCH_SIZE, 0)), (0, max(width - _SEA_PATCH_SIZE, 0))
    return np.pad(patches[rng.integers(len(patches))], padding, "symmetric")[:height, :width]


def build_mosaic(width: int, height: int, fill_fraction: float, seed: int) -> Mosaic:
    """Lay out rows of images of similar height. A cell shows its image with probability `fill_fraction`, else sea."""
    rng = np.random.default_rng(seed)
    images = sorted(load_test_images(), key=lambda image: len(image.pixels))
    pixels = np.zeros((height, width), np.uint8)
    quads = [np.zeros((0, 4, 2))]
    image_index = int(rng.integers(len(images)))
    top = 0
    while top < height:
        row_indices = range(image_index, image_index + width // _TYPICAL_IMAGE_WIDTH)
        row_height = max(len(images[index % len(images)].pixels) for index in row_indices)
        left = 0
        while left < width:
            image = images[image_index % len(images)]
            image_height, image_width = image.pixels.shape
            cell = pixels[top : top + row_height, left : left + image_width]
            cell[:] = generate_sea(rng, *cell.shape)
            if cell.shape[0] >= image_height and cell.shape[1] >= image_width:
                image_index += 1
                if rng.random() < fill_fraction:
                    cell[:image_height] = image.pixels
                    quads.append(image.quads + (left, top))
            left += image_width
        top += row_height
    return Mosaic(pixels, np.concatenate(quads))


def write_workload(directory: Path, fill_fraction: float, scene_count: int = 4, side: int = 8192) -> Path:
    """Write `scene_count` mosaics of `side` pixels and their labels to `directory`, unless it exists. Return it."""
    if directory.exists():
        return directory
    for seed in range(scene_count):
        mosaic = build_mosaic(side, side, fill_fraction, seed)
        write_geotiff(directory / "images" / f"scene{seed}.tif", mosaic.pixels, make_transform(seed * side), tiled=True)
        write_dota_labels(directory / "labelTxt" / f"scene{seed}.txt", mosaic.quads)
    return directory
