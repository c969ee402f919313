"""Statistics of the sea around a candidate that the classifier's crops do not show, or that it never saw for real."""

import cv2
import numpy as np

from shipscan_scenes.masking import cells, masks
from shipscan_vessels.features.appearance import sample_ring_colours
from shipscan_vessels.features.blobs import Blobs, sample_pixels

CONTRAST_LEVELS = 5 * 2.0 ** np.arange(0, 5.1, 1 / 3)  # blobs are counted over each of these
# The sides, in cells, of the areas in which blobs are counted: about 0.8, 2 and 4 km in 3 m pixels.
_ANCHORAGE_CELLS, SEA_CELLS, _REGION_CELLS = 17, 41, 91
_SURF_ZONE_M, _SHELTERED_M, _EXPOSED_M = 60.0, 300.0, 1200.0
_SMALL_CLOUD_CONTRAST, _CLEAR_SKY_COVER, _CLOUD_FRINGE_CELLS = 40, 0.06, 3
_WHITECAP_CONTRAST, _WINDY_WHITECAP_COUNTS, _WHITECAP_BLOCK_PX = 7.5, (8, 30), 96
FEW_BLOBS, _DENSE_BLOB_COUNT = 2.5, 20
# Whitecaps are mostly faint, with a few bright ones. Where most blobs are bright, they are a fleet.
_FLEET_SIZE, _FLEET_CONTRAST, _FLEET_BRIGHT_FRACTION, _FLEET_SIGNAL_TO_NOISE = 6, 15.0, 0.55, 8.0
_MIN_SILT_GREY = 90


def flag_open_water(window: masks.MaskedWindow) -> np.ndarray:
    return (window.states == masks.CLEAR) & (window.inland_m < -_SURF_ZONE_M)


def is_silty(colours: np.ndarray) -> np.ndarray:
    """Flag the (..., 3) water `colours` that are bright and not blue. Hulls are dark and faint on such water."""
    return (colours.mean(-1) > _MIN_SILT_GREY) & (colours[..., 0] > colours[..., 2] - 5)


def _average_around(grid: np.ndarray, side: int) -> np.ndarray:
    return cv2.blur(grid.astype(np.float32), (side, side), borderType=cv2.BORDER_CONSTANT).clip(0)


def count_blobs(
    is_water: np.ndarray, blobs: Blobs, is_selected: np.ndarray | bool, side: int, min_water_fraction: float = 0.15
) -> np.ndarray:
    """Return (rows, columns, levels): the selected blobs over each of CONTRAST_LEVELS in `side`² cells around a cell.

    The counts are scaled to what the area would hold if all of it were water.
    """
    is_counted = is_selected & cells.sample_cells(is_water, blobs.positions)
    columns, rows = (blobs.positions[is_counted] // cells.CELL_SIZE).astype(int).T
    cell_indices, peaks = rows * is_water.shape[1] + columns, blobs.peaks[is_counted]
    scale = side**2 / np.maximum(_average_around(is_water, side), min_water_fraction)
    counts = np.zeros((len(CONTRAST_LEVELS), *is_water.shape), np.float32)
    for index, level in enumerate(CONTRAST_LEVELS[peaks.max(initial=0) >= CONTRAST_LEVELS]):
        per_cell = np.bincount(cell_indices[peaks >= level], minlength=is_water.size).reshape(is_water.shape)
        counts[index] = _average_around(per_cell, side) * scale
    return np.moveaxis(counts, 0, 2)


def _select_counts(counts: np.ndarray, min_contrasts: np.ndarray | float) -> np.ndarray:
    """Return, from (candidates, levels) `counts`, the count of the blobs over each candidate's `min_contrasts`."""
    levels = np.searchsorted(CONTRAST_LEVELS, min_contrasts).clip(max=len(CONTRAST_LEVELS) - 1)
    return counts[np.arange(len(counts)), levels]


def _flag_cloud(window: masks.MaskedWindow, image: np.ndarray) -> np.ndarray:
    """Flag the cells of masked cloud, and of clouds that are too small for the mask but wider than any boat."""
    is_water = flag_open_water(window)
    grey = cv2.cvtColor(cells.downsample_by_halving(cells.pad_to_cells(image[..., :3]), 2), cv2.COLOR_RGB2GRAY)
    sea_grey = np.median(cells.downsample_by_halving(grey, 2)[is_water]) if is_water.any() else np.inf
    is_bright = cells.reduce_any(cells.open_mask(grey > sea_grey + _SMALL_CLOUD_CONTRAST, 1), cells.SAMPLES_PER_CELL)
    return (is_bright & (window.inland_m < -_SHELTERED_M)) | (window.states == masks.CLOUD)


def _flag_brightest_in_block(blobs: Blobs) -> np.ndarray:
    """Whitecaps lie everywhere, so one blob is counted in each block, and a ship or a wake counts once."""
    order = np.argsort(-blobs.peaks)
    first_indices = np.unique(blobs.positions[order] // _WHITECAP_BLOCK_PX, axis=0, return_index=True)[1]
    return np.isin(np.arange(len(order)), order[first_indices])


def measure_context(window: masks.MaskedWindow, blobs: Blobs, boxes: np.ndarray) -> dict[str, np.ndarray]:
    """Return statistics for each of `boxes`. Their names are stored in calibrations and corrections."""
    assert window.pixels
    centres, is_water, is_cloud = boxes[:, :2], flag_open_water(window), _flag_cloud(window, window.pixels.image)
    peaks = abs(sample_pixels(blobs.contrast, centres[:, None] + np.argwhere(np.ones((3, 3))) - 1)).max(1).clip(1)
    inland_m = cells.sample_cells(window.inland_m, centres)
    cloud_cover = np.sqrt(cells.sample_cells(_average_around(is_cloud, SEA_CELLS), centres))
    ring_colours = sample_ring_colours(window.pixels.image, boxes)
    ring_low, ring_high = np.percentile(ring_colours.mean(2), [15, 80], axis=1)

    sea_counts = cells.sample_cells(count_blobs(is_water, blobs, True, SEA_CELLS), centres)
    bright_counts = _select_counts(sea_counts, _FLEET_CONTRAST)
    is_in_fleet = (bright_counts > _FLEET_SIZE) & (bright_counts > _FLEET_BRIGHT_FRACTION * sea_counts[:, 0])
    is_in_fleet &= peaks > _FLEET_SIGNAL_TO_NOISE * cells.sample_cells(blobs.noise, centres)
    is_in_fleet &= (cloud_cover < _CLEAR_SKY_COVER) & (inland_m < -_SHELTERED_M)
    anchorage_counts = cells.sample_cells(count_blobs(is_water, blobs, True, _ANCHORAGE_CELLS), centres)
    fleet_density = (_select_counts(anchorage_counts, peaks / 2) / _DENSE_BLOB_COUNT).clip(1, 3)

    is_exposed = (window.inland_m < -_SHELTERED_M) & ~cells.dilate_mask(is_cloud, _CLOUD_FRINGE_CELLS)
    is_scattered = _flag_brightest_in_block(blobs) & cells.sample_cells(is_exposed, blobs.positions)
    region_counts = cells.sample_cells(count_blobs(is_water, blobs, is_scattered, _REGION_CELLS, 0.6), centres)
    wind = np.interp(_select_counts(region_counts, _WHITECAP_CONTRAST), _WINDY_WHITECAP_COUNTS, (0, 1))
    exposure = np.interp(-inland_m, (_SHELTERED_M, _EXPOSED_M), (0, 1)) * ~is_in_fleet
    similar_whitecaps = np.log(_select_counts(region_counts, peaks / 2).clip(FEW_BLOBS) / FEW_BLOBS)
    return {
        "peak": np.log(peaks),
        "uneven": np.log((ring_high - ring_low) / peaks + 0.15),
        "packed": np.log(fleet_density) * is_in_fleet,
        "regional_whitecaps": similar_whitecaps * exposure * wind,
        "near_cloud": np.interp(cloud_cover, (_CLEAR_SKY_COVER, 3 * _CLEAR_SKY_COVER), (0, 1)),
        "on_silt": is_silty(np.median(ring_colours, 1)).astype(float),
        "inland": (inland_m == 0).astype(float),
        "ashore": (inland_m / _SURF_ZONE_M).clip(0, 1),
    }
