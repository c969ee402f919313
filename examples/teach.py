"""Scan, review, fine-tune, evaluate and promote, on a generated bay whose orange buoys are detected as boats.

python examples/teach.py DIRECTORY
"""

import sys
from pathlib import Path

import cv2
import geopandas as gpd
import numpy as np
import rasterio

import shipscan

CRS = "EPSG:32633"
TRANSFORM = rasterio.Affine(3, 0, 420_000, 0, -3, 3_860_000)  # open sea, in pixels of 3 m
PROMOTION_GRID_SIZE = 11  # gives 56 boats: `promote` needs at least 50
SEA_COLOUR = (45, 62, 80)
BOAT_COLOUR = (520, 520, 520)  # of one pixel, before blurring
BUOY_COLOUR = (800, 330, 0)
MAX_MATCH_DISTANCE_M = 6


def generate_bay(path: Path, seed: int, grid_size: int = 8) -> gpd.GeoDataFrame:
    """Write a scene of `grid_size`² objects, 47% boats and the rest buoys, to `path`. Return the boats' positions."""
    rng = np.random.default_rng(seed)
    positions = rng.permutation(np.argwhere(np.ones((grid_size, grid_size)))) * 90
    positions += rng.integers(45, 85, positions.shape)
    boats, buoys = np.split(positions, [int(0.47 * len(positions))])
    size = 96 * grid_size
    objects = np.zeros((size, size, 3), np.float32)
    for centres, colour in ((boats, BOAT_COLOUR), (buoys, BUOY_COLOUR)):
        objects[centres[:, 1], centres[:, 0]] = np.outer(rng.uniform(0.6, 1.4, len(centres)), colour)
    pixels = SEA_COLOUR + cv2.GaussianBlur(objects, (0, 0), 1.1) + rng.normal(0, 1, objects.shape)
    path.parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open(path, "w", "GTiff", size, size, 3, CRS, TRANSFORM, "uint8", photometric="RGB") as file:
        file.write(np.moveaxis(pixels.clip(1, 255).astype(np.uint8), 2, 0))
    eastings, northings = TRANSFORM * (boats.T + 0.5)
    return gpd.GeoDataFrame(geometry=gpd.points_from_xy(eastings, northings), crs=CRS)


def write_votes(scan_directory: Path, boats: gpd.GeoDataFrame, votes_path: Path) -> None:
    """Simulate a reviewer: vote 1 for each candidate in `scan_directory` that lies on one of `boats`, otherwise 0."""
    lines = ["item,vessel"]
    for file_name in ("detections.parquet", "rejected.parquet"):
        for candidate in gpd.read_parquet(scan_directory / file_name).to_crs(CRS).itertuples():
            is_vessel = boats.distance(candidate.geometry).min() < MAX_MATCH_DISTANCE_M
            lines.append(f"{candidate.id},{int(is_vessel)}")
    votes_path.write_text("\n".join(lines))


def main(directory: Path) -> None:
    june_boats = generate_bay(directory / "june.tif", seed=6)
    july_boats = generate_bay(directory / "july.tif", seed=7, grid_size=PROMOTION_GRID_SIZE)

    shipscan.scan(directory / "june.tif", directory / "scan")
    print("Review page:", shipscan.review(directory / "scan"))
    write_votes(directory / "scan", june_boats, directory / "votes.csv")
    shipscan.apply_votes(directory / "scan", directory / "votes.csv", directory / "reviewed")
    fine_tuned = shipscan.train_oscd(directory / "reviewed", from_model="optical", name="bay")

    for name, model in (("bundled", "optical"), ("taught", fine_tuned.path)):
        with rasterio.open(directory / "july.tif") as scene:
            detections = shipscan.scan(scene, model=model)
        metrics = shipscan.evaluate(july_boats, detections=detections)
        print(f"{name}: precision {metrics['precision']:.2f}, recall {metrics['recall']:.2f}")
    print(shipscan.promote(fine_tuned.uri, july_boats, scenes=directory / "july.tif").reason)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
