"""Evaluate on SSDD's test images: separately, as one GeoTIFF with tile seams, and with the labels' offset corrected.

python -m benchmarks.seams
"""

import math
import tempfile
from pathlib import Path

import numpy as np

import shipscan
from benchmarks import mosaics
from oscd.metrics import average_precision
from recipes.sources.optical_sources import DATA_DIRECTORY
from recipes.sources.radar import SSDD_LABEL_OFFSET
from shipscan.evaluation.api import open_evaluation
from shipscan.synthetic import scenes

SSDD_DIRECTORY = DATA_DIRECTORY / "ssdd"
_CELL_HEIGHT, _CELL_WIDTH = 600, 700  # not divisors of the tile size, so that seams cross ships
_COLUMN_COUNT = 16


def write_grid_scene(directory: Path) -> None:
    """Write all test images to `directory` as one labelled GeoTIFF, one image in each cell of a grid."""
    images = mosaics.load_test_images()
    row_count = math.ceil(len(images) / _COLUMN_COUNT)
    pixels = np.zeros((row_count * _CELL_HEIGHT, _COLUMN_COUNT * _CELL_WIDTH), np.uint8)
    quads = []
    for index, image in enumerate(images):
        row, column = divmod(index, _COLUMN_COUNT)
        top, left = row * _CELL_HEIGHT, column * _CELL_WIDTH
        height, width = image.pixels.shape
        pixels[top : top + height, left : left + width] = image.pixels
        quads.append(image.quads + (left, top))
    scenes.write_geotiff(directory / "images" / "all.tif", pixels, scenes.make_transform(), tiled=True)
    scenes.write_dota_labels(directory / "labelTxt" / "all.txt", np.concatenate(quads))


def print_metrics(title: str, labels: Path, **options: object) -> None:
    metrics = shipscan.evaluate(labels, model="sar", **options)
    overall = {name: round(metrics[name], 4) for name in ("ap12", "ap12_iou75", "precision", "recall", "f1")}
    subsets = {name: round(subset["ap12"], 3) for name, subset in metrics["subsets"].items()}
    print(title, overall, subsets, flush=True)


def print_offset_corrected_metrics() -> None:
    with open_evaluation(SSDD_DIRECTORY, model="sar") as evaluation:
        truths = {
            name: truth._replace(quads=truth.quads + SSDD_LABEL_OFFSET)
            for name, truth in evaluation.labelled_set.truths.items()
        }
        metrics = average_precision.compute_detection_metrics(truths, evaluation.detections, evaluation.min_score)
    print(f"label offset corrected: ap12 {metrics['ap12']:.4f}, ap12_iou75 {metrics['ap12_iou75']:.4f}")


def main() -> None:
    print_metrics("separate images", SSDD_DIRECTORY)
    with tempfile.TemporaryDirectory() as temp_directory:
        write_grid_scene(Path(temp_directory))
        print_metrics("one GeoTIFF", Path(temp_directory))
    print_metrics("separate images, no prescreen", SSDD_DIRECTORY, first_look=False)
    print_metrics("separate images, torch", SSDD_DIRECTORY, runtime="torch")
    print_offset_corrected_metrics()


if __name__ == "__main__":
    main()
