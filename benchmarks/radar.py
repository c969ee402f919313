"""Accuracy of the `sar` model on real Sentinel-1 pixels and on generated seas."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
import rasterio
from scipy.spatial.distance import cdist

import shipscan
from benchmarks import cfar, contact_sheets
from benchmarks.scoring import format_recall_by_length, get_centres
from recipes.sources.optical_sources import DATA_DIRECTORY
from recipes.synthesis import radar_scenes
from shipscan.synthetic import scenes
from shipscan_scenes import preprocessing
from shipscan_scenes.scene import ReadOptions
from shipscan_vessels.schema import CORNER_COLUMNS

CHIP_DIRECTORY = DATA_DIRECTORY / "opensarship" / "chips"
LOS_ANGELES_PATH = DATA_DIRECTORY / "sentinel1-la" / "2021-01-05.tif"
POWER_OPTIONS = ReadOptions(units="power", gsd=10)
_ROUGH_SEA_PRODUCT_ID = "36F7"
_SEA_SIZE = 2048
_SEA_POWER = 0.02
_LATTICE = np.argwhere(np.ones((12, 12)))


class ChipResults(NamedTuple):
    lengths_m: np.ndarray  # the detected length of each chip's ship, NaN if it was missed
    unmatched_count: int  # detections of anything else


class CfarResult(NamedTuple):
    threshold: float
    unmatched_count: int


def read_chip_powers(chip_name: str) -> np.ndarray:
    """Return an OpenSARShip chip as (polarisations, height, width)."""
    with rasterio.open(CHIP_DIRECTORY / f"{chip_name}.tif") as dataset:
        return dataset.read()


def read_opensarship_table() -> pd.DataFrame:
    """Return ships.csv, with each ship's `x`, `y` and `match_radius` in the pixels of its chip."""
    ships = pd.read_csv(DATA_DIRECTORY / "opensarship" / "ships.csv")
    heights, widths = np.array([read_chip_powers(name).shape[1:] for name in ships["chip"]]).T
    return ships.assign(x=widths / 2, y=heights / 2, match_radius=np.maximum(6, ships["length_m"] / 20))


def measure_lengths(ships: pd.DataFrame, read: ReadOptions) -> ChipResults:
    """Scan all chips with `read`, and match the detections to `ships`."""
    detections = shipscan.scan(CHIP_DIRECTORY, model="sar", read=read)
    lengths_m = np.full(len(ships), np.nan)
    for index, ship in enumerate(ships.itertuples()):
        chip_detections = detections[detections["scene"] == ship.chip]
        is_match = np.hypot(*(get_centres(chip_detections) - (ship.x, ship.y)).T) <= ship.match_radius
        if is_match.any():
            lengths_m[index] = chip_detections["length_m"][is_match].iloc[0]
    return ChipResults(lengths_m, len(detections) - int(np.isfinite(lengths_m).sum()))


def _print_length_errors(ships: pd.DataFrame, lengths_m: np.ndarray) -> None:
    errors = (lengths_m - ships["length_m"])[ships["length_m"] > 0].dropna()
    print(f"  length error {errors.abs().mean():.1f} m, bias {errors.mean():+.1f} m")
    for keys in (pd.cut(ships["length_m"], [0, 75, 150, 400]), ships["scene"].str[-4:]):
        cells = [f"{key}: {group.abs().mean():.0f} ({group.mean():+.0f})" for key, group in errors.groupby(keys)]
        print("   ", "; ".join(cells))
    # The length correction is one fitted constant, so refitting it without a product shifts that product's errors.
    products = ships["scene"][errors.index]
    held_out_errors = errors - products.map(lambda product: errors[products != product].mean() - errors.mean())
    print(f"    each product held out: {held_out_errors.abs().mean():.1f} m")


def _evaluate_cfar_at_recall(ships: pd.DataFrame, hit_count: int) -> CfarResult:
    """Return the threshold at which CFAR detects `hit_count` of `ships`, and its unmatched detections there."""
    ship_scores = []
    unmatched_scores: list[float] = []
    for ship in ships.itertuples():
        peaks = cfar.detect_peaks(read_chip_powers(ship.chip))
        is_match = np.hypot(*(peaks.positions - (ship.x, ship.y)).T) <= ship.match_radius
        ship_scores.append(peaks.z_scores[is_match].max(initial=0))
        unmatched_scores.extend(peaks.z_scores[~is_match])
    threshold = sorted(ship_scores)[-min(hit_count, int(np.count_nonzero(ship_scores)))]
    return CfarResult(threshold, int((np.array(unmatched_scores) >= threshold).sum()))


def evaluate_opensarship(output_directory: Path) -> float:
    """Print recall and length errors, and write a contact sheet of misses. Return CFAR's threshold at equal recall."""
    ships = read_opensarship_table()
    is_rough = ships["scene"].str.endswith(_ROUGH_SEA_PRODUCT_ID)
    true_lengths_m = ships["length_m"].where(ships["length_m"] > 0).to_numpy()
    variants = {"VV alone": ReadOptions(bands=("vv",), units="power", gsd=10), "both polarisations": POWER_OPTIONS}
    for title, read in variants.items():
        results = measure_lengths(ships, read)
        is_hit = np.isfinite(results.lengths_m)
        rough_recall = f"{is_hit[is_rough].sum()} of {is_rough.sum()}"
        print(f"OpenSARShip, {title}: {is_hit.sum()} of {len(is_hit)}, in rough sea {rough_recall}")
        recall_by_length = format_recall_by_length(true_lengths_m, is_hit, 75, 150)
        print(f"  {results.unmatched_count} other detections; {recall_by_length}")
        _print_length_errors(ships, results.lengths_m)

    baseline = _evaluate_cfar_at_recall(ships, is_hit.sum())
    print(f"  CFAR has equal recall at z = {baseline.threshold:.1f}, with {baseline.unmatched_count} other detections")
    crops = []
    for ship in ships[~is_hit].itertuples():
        path = CHIP_DIRECTORY / f"{ship.chip}.tif"
        crops += contact_sheets.read_crops(path, np.array([[ship.x, ship.y]]), preprocessing.RADAR, POWER_OPTIONS)
    contact_sheets.write_contact_sheet(output_directory / "opensarship-missed.png", crops)
    return baseline.threshold


def _write_overlay(path: Path, decibels: np.ndarray, detections: pd.DataFrame, scale: int = 3) -> None:
    grey = np.nan_to_num((decibels + 28) * 6).clip(0, 255).astype(np.uint8)
    image = np.dstack([cv2.resize(grey, None, fx=scale, fy=scale)] * 3)
    quads = (detections[CORNER_COLUMNS].to_numpy().reshape(-1, 4, 2) * scale).astype(np.int32)
    cv2.imwrite(str(path), cv2.polylines(image, list(quads), True, (0, 0, 255)))


def evaluate_los_angeles(output_directory: Path, temp_directory: Path) -> None:
    """Scan a real scene in decibels, then check that other units and gains give the same detections."""
    with rasterio.open(LOS_ANGELES_PATH) as dataset:
        decibels = dataset.read(1, masked=True).filled(np.nan)
        transform, crs = dataset.transform, dataset.crs
    detections = shipscan.scan(LOS_ANGELES_PATH, read=ReadOptions(units="db"))
    _write_overlay(output_directory / "los-angeles.png", decibels, detections)
    print(f"Los Angeles: {len(detections)} vessels")
    power = 10 ** (decibels / 10)
    for units, gain, values in (("power", 0.25, power), ("power", 4, power), ("amplitude", 4, power**0.5)):
        path = scenes.write_geotiff(temp_directory / "rescaled.tif", values * gain, transform, crs)
        centres = get_centres(shipscan.scan(path, units=units))
        same_count = (cdist(centres, get_centres(detections)).min(1) < 1).sum()
        print(f"  as {units} times {gain}: {len(centres)}, {same_count} the same")


def generate_sea(rng: np.random.Generator, roughness: float, side: int = _SEA_SIZE) -> np.ndarray:
    """Return the power of a sea with spatially correlated speckle of about 4.4 looks, as in a GRD."""
    speckle = np.zeros((side, side), np.float32)
    for _ in range(9):
        speckle += cv2.GaussianBlur(rng.standard_normal((side, side), np.float32), (0, 0), 0.8) ** 2
    return _SEA_POWER * speckle / speckle.mean() * 10 ** (radar_scenes.generate_sea_db(rng, side, roughness) / 10)


def extract_ship_power(chip_name: str, radius: int) -> np.ndarray:
    """Return a chip's excess power within `radius` of its centre, relative to its sea, for each polarisation."""
    powers = read_chip_powers(chip_name)
    excess = powers / np.median(powers, (1, 2), keepdims=True) - 3
    size = 2 * radius + 1
    centre = excess.shape[2] / 2, excess.shape[1] / 2
    return np.array([cv2.getRectSubPix(band, (size, size), centre) for band in excess]).clip(0)


def _scan_power(path: Path, power: np.ndarray, gsd_m: float = 10) -> pd.DataFrame:
    transform = scenes.make_transform() * rasterio.Affine.scale(gsd_m / scenes.PIXEL_M)
    scenes.write_geotiff(path, power.astype(np.float32), transform)
    return shipscan.scan(path, read=ReadOptions(units="power"))


def _format_recall(detections: pd.DataFrame, positions: np.ndarray) -> str:
    hit_count = (cdist(positions + 0.5, get_centres(detections)) < 6).any(1).sum()
    return f"{hit_count} of {len(positions)} found, {len(detections) - hit_count} other detections"


def _evaluate_dense_fleet(path: Path, rng: np.random.Generator) -> None:
    ships = read_opensarship_table()
    small_chip_names = ships["chip"][ships["length_m"].between(30, 90)].to_numpy()
    power = generate_sea(rng, 0.3, 400)
    positions = _LATTICE * 14 + 100
    for x, y in positions:
        power[y - 6 : y + 7, x - 6 : x + 7] += _SEA_POWER * extract_ship_power(rng.choice(small_chip_names), 6)[0]
    print("Real ships pasted 140 m apart:", _format_recall(_scan_power(path, power), positions))


def _evaluate_faint_boats(path: Path, peak_db: float, rng: np.random.Generator) -> None:
    power = generate_sea(rng, 0.3, 800)
    hulls = np.zeros(power.shape, np.float32)
    positions = _LATTICE * 60 + 60
    for position in positions:
        angle = rng.uniform(0, np.pi)
        direction = np.array([np.cos(angle), np.sin(angle)])
        cv2.line(hulls, (position - direction).round().astype(int), (position + direction).round().astype(int), 1)
    boats = cv2.GaussianBlur(hulls, (0, 0), 0.9)
    power += boats / boats.max() * _SEA_POWER * 10 ** (peak_db / 10)
    print(f"Generated boats of 30 m, {peak_db} dB over the sea:", _format_recall(_scan_power(path, power), positions))


def evaluate_generated_seas(temp_directory: Path, cfar_threshold: float) -> None:
    """Print recall on a dense fleet and on faint boats, and false alarms on empty seas next to CFAR's."""
    rng = np.random.default_rng(1)
    path = temp_directory / "sea.tif"
    _evaluate_dense_fleet(path, rng)
    for peak_db in (10, 12, 15):
        _evaluate_faint_boats(path, peak_db, rng)
    for name, roughness in (("calm", 0.1), ("rough", 0.9)):
        seas = [generate_sea(rng, roughness) for _ in range(6)]
        area_km2 = len(seas) * _SEA_SIZE**2 / 1e4
        false_alarm_count = sum(len(_scan_power(path, sea)) for sea in seas)
        cfar_count = sum((cfar.detect_peaks(sea[None]).z_scores >= cfar_threshold).sum() for sea in seas)
        print(f"Generated empty sea, {name}, {area_km2:.0f} km²: {false_alarm_count} false; CFAR {cfar_count}")


def evaluate_pixel_sizes(temp_directory: Path) -> None:
    """Print the detected length of a generated 204 m ship, in single-look 0.4 m pixels averaged to each size."""
    rng = np.random.default_rng(2)
    corners = cv2.boxPoints(((1500, 1500), (510, 80), 35)).astype(int)
    hull_mask = cv2.fillConvexPoly(np.zeros((3000, 3000), np.float32), corners, 1)
    deck_texture = cv2.resize(rng.lognormal(0, 1, (150, 150)), hull_mask.shape)
    power = _SEA_POWER * (1 + 60 * hull_mask * deck_texture) * rng.exponential(1, hull_mask.shape)
    cells = []
    for gsd_m in (0.4, 1, 3, 10, 20):
        resampled = cv2.resize(power, None, fx=0.4 / gsd_m, fy=0.4 / gsd_m, interpolation=cv2.INTER_AREA)
        detections = _scan_power(temp_directory / "ship.tif", resampled, gsd_m)
        cells.append(f"{detections['length_m'].round().tolist()} at {gsd_m} m")
    print("Generated ship of 204 m:", ", ".join(cells))


def evaluate_ssdd() -> None:
    metrics = shipscan.evaluate(DATA_DIRECTORY / "ssdd", model="sar")
    overall = ", ".join(f"{name} {metrics[name]:.3f}" for name in ("ap12", "ap12_iou75", "precision", "recall"))
    subsets = ", ".join(f"{name} {subset['ap12']:.3f}" for name, subset in metrics["subsets"].items())
    print("SSDD:", overall, subsets)
