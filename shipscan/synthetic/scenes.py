"""Generated radar-like scenes with known ships, for the demo and the tests. They cannot measure accuracy."""

import csv
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
import rasterio

from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_vessels.geometry import boxes as geometry

CRS = "EPSG:32633"
PIXEL_M = 10
ORIGIN = (420_000, 3_860_000)  # open sea, south of Malta
ACQUIRED = datetime(2024, 5, 17, 5, 12, tzinfo=UTC)
_AIS_HEADER = ("MMSI", "BaseDateTime", "LAT", "LON", "SOG", "Length")


def generate_ship_boxes(rng: np.random.Generator, width: int, height: int, count: int) -> np.ndarray:
    """Return up to `count` boxes, at least 15 pixels from each other and about 8 from the image's edges."""
    ships = np.zeros((0, 5))
    for length in rng.uniform(20, 70, count):
        margin = length / 2 + 8
        centre = rng.uniform(margin, np.subtract((width, height), margin))
        box = np.array([*centre, length, length / rng.uniform(3.2, 4.5), rng.uniform(0, np.pi)])
        if not geometry.compute_intersection(ships, box + (0, 0, 30, 30, 0)).any():
            ships = np.vstack([ships, box])
    return ships


def render_radar_image(rng: np.random.Generator, width: int, height: int, ships: np.ndarray) -> np.ndarray:
    """Return a speckled uint8 amplitude image with a bright ellipse in each box of `ships`. No pixel is 0."""
    sea = cv2.resize(rng.uniform(14, 30, (4, 4)), (width, height), interpolation=cv2.INTER_CUBIC)
    hulls = np.zeros((height, width), np.uint8)
    for x, y, length, beam, angle in ships:
        ellipse = ((x - 0.5, y - 0.5), (length, beam), np.degrees(angle))
        cv2.ellipse(hulls, ellipse, 255, -1, cv2.LINE_AA)
    deck_texture = 0.85 * cv2.GaussianBlur(rng.gamma(3, 1 / 3, hulls.shape), (0, 0), 1.2)
    speckle = np.sqrt(rng.gamma(3, 1 / 3, hulls.shape))
    amplitude = (sea + hulls * deck_texture) * speckle
    return cv2.GaussianBlur(amplitude, (0, 0), 0.6).clip(1, 255).astype(np.uint8)


def make_transform(east_px: float = 0) -> rasterio.Affine:
    """Return the transform of a north-up grid of `PIXEL_M` whose corner is `east_px` pixels east of `ORIGIN`."""
    return rasterio.Affine(PIXEL_M, 0, ORIGIN[0] + east_px * PIXEL_M, 0, -PIXEL_M, ORIGIN[1])


def write_geotiff(
    path: Path, pixels: np.ndarray, transform: rasterio.Affine, crs: str = CRS, **profile: object
) -> Path:
    """Write `pixels`, of shape (height, width) or (height, width, bands), to `path`. `profile` goes to rasterio."""
    bands = np.moveaxis(np.atleast_3d(pixels), 2, 0)
    band_count, height, width = bands.shape
    path.parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open(path, "w", "GTiff", width, height, band_count, crs, transform, bands.dtype, **profile) as file:
        file.write(bands)
    return path


def write_dota_labels(path: Path, quads: np.ndarray) -> None:
    """Write the (n, 4, 2) corners `quads` to `path`, as DOTA labels of class `ship`."""
    lines = [" ".join(f"{value:.1f}" for value in quad.ravel()) + " ship 0\n" for quad in quads]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(lines))


def write_labelled(directory: Path, count: int, seed: int = 0, side: int = 256) -> Path:
    """Write `count` images of `side` pixels and their DOTA labels to `directory`, and return it."""
    rng = np.random.default_rng(seed)
    (directory / "images").mkdir(parents=True, exist_ok=True)
    for index in range(count):
        name = f"generated{index:03}"
        ships = generate_ship_boxes(rng, side, side, 1 + index % 3)
        cv2.imwrite(str(directory / "images" / f"{name}.png"), render_radar_image(rng, side, side, ships))
        write_dota_labels(directory / "labelTxt" / f"{name}.txt", geometry.to_corners(ships))
    return directory


def _generate_ais_rows(ships: np.ndarray, transform: rasterio.Affine, first_mmsi: int) -> Iterator[tuple[object, ...]]:
    """Yield a stationary report before and after `ACQUIRED` for each of `ships`, except every fourth one."""
    positions = AffineGeoref(transform, CRS).to_lonlat(ships[:, :2])
    for index, (lon, lat) in enumerate(positions):
        if index % 4 == 0:
            continue
        length_m = round(ships[index, 2] * PIXEL_M)
        for offset_minutes in (-3, 2):
            time = ACQUIRED + timedelta(minutes=offset_minutes)
            yield first_mmsi + index, time.isoformat(), lat, lon, 0, length_m


def write_archive(directory: Path, ais_path: Path, count: int = 3, seed: int = 1) -> None:
    """Write `count` adjacent scenes with a slanted nodata edge to `directory`, and their ships' AIS to `ais_path`."""
    rng = np.random.default_rng(seed)
    width, height = 1500, 1200
    nodata_mask = np.add.outer(np.arange(height) / 6, np.arange(width)) < 200
    ais_rows: list[tuple[object, ...]] = []
    for index in range(count):
        ships = generate_ship_boxes(rng, width, height, 26)
        ships = ships[ships[:, 0] > 240]  # east of `nodata_mask`
        pixels = render_radar_image(rng, width, height, ships)
        pixels[nodata_mask] = 0
        transform = make_transform(index * width)
        write_geotiff(directory / f"generated-scene-{index + 1}.tif", pixels, transform, nodata=0)
        ais_rows += _generate_ais_rows(ships, transform, first_mmsi=999_000_000 + 100 * index)
    with ais_path.open("w", newline="") as file:
        csv.writer(file).writerows([_AIS_HEADER, *ais_rows])
