"""Scan a full-size, zipped, dual-polarisation Sentinel-1 product of real metadata, generated sea and real ships.

python -m benchmarks.full_grd DIRECTORY
"""

import math
import sys
import warnings
import zipfile
from pathlib import Path
from typing import NamedTuple

import geopandas
import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning
from rasterio.windows import Window
from scipy.spatial.distance import cdist

from benchmarks import radar, timing
from benchmarks.scoring import get_centres
from infra.io.xml_documents import find_text, read_xml
from recipes.sources.optical_sources import DATA_DIRECTORY
from shipscan_scenes.radiometry.calibration import Calibration

_POLARISATIONS = ("vv", "vh")
_SEA_SIGMA_NOUGHT = (0.02, 0.001)  # by polarisation
_STRIP_HEIGHT = 1024  # each strip contains one row of ships
_SHIP_SPACING = 1500
_SHIP_RADIUS = 10
_NODATA_WIDTH = 150  # columns at each side that are 0
_BORDER_NOISE_WIDTH = 260  # columns at each side that contain at most border noise


class Product(NamedTuple):
    path: Path
    ship_positions: np.ndarray  # (n, 2), in pixels


def _write_band(
    path: Path, size: tuple[int, int], calibration: Calibration, band_index: int, ship_positions: np.ndarray
) -> None:
    width, height = size
    rng = np.random.default_rng(band_index)
    ship_powers = [radar.extract_ship_power(name, _SHIP_RADIUS) for name in radar.read_opensarship_table()["chip"]]
    ship_powers = [power for power in ship_powers if len(power) == len(_POLARISATIONS)]
    sea = radar.generate_sea(rng, 0.3)
    speckle = np.tile(sea / sea.mean(), (1, math.ceil(width / len(sea))))[:_STRIP_HEIGHT, :width].astype(np.float32)
    columns = np.arange(width)
    with rasterio.open(path, "w", "GTiff", width, height, 1, dtype="uint16") as file:
        for strip_index, top in enumerate(range(0, height, _STRIP_HEIGHT)):
            centre_row = np.array([top + _STRIP_HEIGHT / 2])
            gain = calibration.interpolate_gain(columns, centre_row)
            sea_power = _SEA_SIGMA_NOUGHT[band_index] * gain**2 + calibration.interpolate_noise(columns, centre_row)
            relative_power = np.roll(speckle, rng.integers(width), 1)[: height - top]
            for x, y in ship_positions[ship_positions[:, 1] // _STRIP_HEIGHT == strip_index] - (0, top):
                # A strip repeats one ship, so that near and far range are compared on the same ships.
                window = np.s_[y - _SHIP_RADIUS : y + _SHIP_RADIUS + 1, x - _SHIP_RADIUS : x + _SHIP_RADIUS + 1]
                relative_power[window] += ship_powers[strip_index * 3][band_index]
            amplitude = np.sqrt(relative_power * sea_power.astype(np.float32)).astype(np.uint16)
            left_noise, right_noise = rng.integers(0, 9, (2, len(amplitude), _BORDER_NOISE_WIDTH))
            amplitude[:, :_BORDER_NOISE_WIDTH] = left_noise
            amplitude[:, -_BORDER_NOISE_WIDTH:] = right_noise
            amplitude[:, :_NODATA_WIDTH] = amplitude[:, -_NODATA_WIDTH:] = 0
            file.write(amplitude, 1, Window(0, top, width, len(amplitude)))


def write_product(directory: Path) -> Product:
    """Write the zip file to `directory` unless it exists. The sample has XML only for VV, which is reused for VH."""
    safe_directory = next((DATA_DIRECTORY / "sentinel-safe").glob("S1A_*.SAFE"))
    annotation_path = next(safe_directory.rglob("s1a*.xml"))
    calibration_path = next(safe_directory.rglob("calibration-*.xml"))
    noise_path = next(safe_directory.rglob("noise-*.xml"))
    annotation = read_xml(str(annotation_path))
    width, height = (int(find_text(annotation, tag) or 0) for tag in ("numberOfSamples", "numberOfLines"))
    ship_columns = range(700, width - 500, _SHIP_SPACING)
    ship_rows = range(_STRIP_HEIGHT // 2, height - _SHIP_RADIUS, _STRIP_HEIGHT)
    ship_positions = np.array([(x, y) for y in ship_rows for x in ship_columns])
    product = Product(directory / f"{safe_directory.stem}.zip", ship_positions)
    if product.path.exists():
        return product

    directory.mkdir(parents=True, exist_ok=True)
    calibration = Calibration(str(calibration_path), str(noise_path))
    band_path = directory / "band.tiff"
    with zipfile.ZipFile(product.path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(safe_directory / "manifest.safe", f"{safe_directory.name}/manifest.safe")
        for band_index, polarisation in enumerate(_POLARISATIONS):
            for path in (annotation_path, calibration_path, noise_path):
                archive.write(path, str(path.relative_to(safe_directory.parent)).replace("-vv-", f"-{polarisation}-"))
            _write_band(band_path, (width, height), calibration, band_index, ship_positions)
            band_name = annotation_path.stem.replace("-vv-", f"-{polarisation}-")
            archive.write(band_path, f"{safe_directory.name}/measurement/{band_name}.tiff")
            band_path.unlink()
    return product


def main(directory: Path) -> None:
    warnings.simplefilter("ignore", NotGeoreferencedWarning)
    product = write_product(directory)
    # The product's footprint includes land, which the generated sea replaces.
    cost = timing.time_command(timing.SHIPSCAN, "scan", product.path, "--no-land-mask", "--out", directory / "out")
    detections = geopandas.read_parquet(directory / "out" / "detections.parquet")
    is_match = cdist(product.ship_positions, get_centres(detections)) <= _SHIP_RADIUS
    print(f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB in the largest process, {(~is_match.any(0)).sum()} false")
    ship_columns = product.ship_positions[:, 0]
    for name, columns in zip(("Near", "Middle", "Far"), np.array_split(np.unique(ship_columns), 3), strict=True):
        is_detected = is_match.any(1)[np.isin(ship_columns, columns)]
        print(f"{name} range: {is_detected.sum()} of {len(is_detected)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
