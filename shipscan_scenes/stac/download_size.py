"""Estimation of a scan's download size from a STAC item's metadata."""

import math

import shapely

from shipscan_scenes.geo.geodesy import METRES_PER_DEGREE
from shipscan_scenes.stac.item import Item

# Typical values for one band of a Sentinel COG.
_DEFAULT_PIXEL_M = 10.0
_BLOCK_SIZE_PIXELS = 1024
_BYTES_PER_PIXEL = 1.4
_FULL_RESOLUTION_FRACTION = 0.75  # of the file size; the rest is overviews

_MARGIN_BLOCKS = 0.7  # blocks are fetched whole, and a scan also reads a margin around the area


def _compute_covered_fraction(footprint: shapely.Geometry, aoi: shapely.Geometry, margin_deg: float) -> float:
    """Return the fraction of `footprint` that is within `margin_deg` of `aoi`."""
    nearby_aoi = shapely.clip_by_rect(aoi, *footprint.buffer(margin_deg).bounds).simplify(margin_deg / 10)
    return nearby_aoi.buffer(margin_deg, join_style="mitre").intersection(footprint).area / footprint.area


def _get_pixel_size_m(item: Item) -> float:
    gsd = item.scanned_assets[0].get("gsd") if item.scanned_assets else None
    return gsd if gsd and isinstance(gsd, int | float) else _DEFAULT_PIXEL_M


def estimate_megabytes(item: Item, aoi: shapely.Geometry) -> float:
    """Estimate the download for `item` if all of `aoi` is clear sea. Blocks under land or cloud are mostly skipped."""
    file_sizes = [asset.get("file:size") for asset in item.scanned_assets]
    if not item.footprint:
        return sum(size for size in file_sizes if isinstance(size, int)) / 1e6
    pixel_m = _get_pixel_size_m(item)
    footprint_m2 = item.footprint.area * METRES_PER_DEGREE**2 * math.cos(math.radians(item.footprint.centroid.y))
    default_bytes = footprint_m2 / pixel_m**2 * _BYTES_PER_PIXEL
    total_bytes = sum(
        size * _FULL_RESOLUTION_FRACTION if isinstance(size, int) else default_bytes for size in file_sizes
    )
    margin_deg = _MARGIN_BLOCKS * _BLOCK_SIZE_PIXELS * pixel_m / METRES_PER_DEGREE
    return total_bytes * _compute_covered_fraction(item.footprint, aoi, margin_deg) / 1e6


def format_estimate(megabytes: float) -> str:
    """Format `megabytes` with two significant digits, which is the estimate's precision, and a minimum of 1."""
    rounded = float(f"{megabytes:.2g}")
    return f"{max(rounded, 1):,.0f}"
