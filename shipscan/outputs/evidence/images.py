"""The two images of a detection: its source pixels as a GeoTIFF, and an annotated PNG."""

import math
import warnings
from typing import Any

import cv2
import numpy as np
import rasterio
from rasterio.control import GroundControlPoint
from rasterio.enums import Resampling
from rasterio.errors import NotGeoreferencedWarning

from shipscan.display_view import create_display_view
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.io.reader import Bounds, SceneReader
from shipscan_scenes.masking import masks
from shipscan_scenes.scene import Band, Scene
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.summary import SceneSummary

_MIN_CROP_SIDE_PX = 512
_CROP_ALIGNMENT_PX = 32  # the detector's largest stride: a crop on that grid gives the most similar result
_GCP_COUNT_PER_SIDE = 5
_MIN_CLOSE_UP_SIDE_PX = 64
_PNG_SIDE_PX, _CAPTION_HEIGHT_PX = 768, 64
_OUTLINE_MARGIN_PX = 6  # in the PNG, so that the outline hides none of the vessel
_WHITE, _YELLOW = (255, 255, 255), (0, 255, 255)  # BGR


def get_distinct_bands(scene: Scene) -> dict[str, Band]:
    """Return each band once, under its first name: --bands may give a band a second one."""
    first_names = {band: name for name, band in reversed(scene.bands.items())}
    return {name: band for name, band in scene.bands.items() if first_names[band] == name}


def _compute_bounds(scene: Scene, quad: np.ndarray, min_side_px: int, alignment_px: int = 1) -> Bounds:
    """Return bounds around `quad` that are three times its length, shifted and clipped to lie inside `scene`."""
    size = np.array([scene.width, scene.height])
    side_px = max(min_side_px, math.ceil(3 * np.ptp(quad, axis=0).max()))
    top_left = np.clip(quad.mean(0) - side_px / 2, 0, np.maximum(size - side_px, 0))
    bottom_right = np.minimum(np.ceil((top_left + side_px) / alignment_px) * alignment_px, size)
    left, top, right, bottom = map(int, (*(top_left // alignment_px * alignment_px), *bottom_right))
    return left, top, right, bottom


def compute_crop_bounds(scene: Scene, quad: np.ndarray) -> Bounds:
    return _compute_bounds(scene, quad, _MIN_CROP_SIDE_PX, _CROP_ALIGNMENT_PX)


def _find_pixels_outside_aoi(summary: SceneSummary, bounds: Bounds) -> np.ndarray:
    left, top, right, bottom = bounds
    centres = np.stack(np.meshgrid(np.arange(left, right), np.arange(top, bottom)), -1) + 0.5
    return (summary.get_states_at(centres.reshape(-1, 2)) == masks.OUTSIDE).reshape(centres.shape[:2])


def _build_georeferencing(scene: Scene, bounds: Bounds) -> dict[str, Any]:
    """Return the arguments of `rasterio.open` that locate the crop `bounds` of `scene`."""
    left, top, right, bottom = bounds
    if scene.georef is None:
        return {}
    if isinstance(scene.georef, AffineGeoref):
        return {"crs": scene.georef.crs, "transform": scene.georef.transform * rasterio.Affine.translation(left, top)}
    x, y = np.linspace((left, top), (right, bottom), _GCP_COUNT_PER_SIDE).T
    pixels = np.stack(np.meshgrid(x, y), -1).reshape(-1, 2)
    points = np.hstack([pixels - (left, top), scene.georef.to_lonlat(pixels)]).tolist()
    return {"crs": "EPSG:4326", "gcps": [GroundControlPoint(row, column, lon, lat) for column, row, lon, lat in points]}


def encode_source_crop(reader: SceneReader, summary: SceneSummary, bounds: Bounds) -> bytes:
    """Return a GeoTIFF of the stored values inside `bounds`. Pixels outside the area of interest are removed."""
    bands_by_name = get_distinct_bands(reader.scene)
    bands = list(bands_by_name.values())
    height, width = bounds[3] - bounds[1], bounds[2] - bounds[0]
    planes = reader.read(bands, bounds, (height, width), Resampling.nearest)
    is_masked = _find_pixels_outside_aoi(summary, bounds)
    pixels = np.stack(planes)
    pixels[:, is_masked] = 0
    if (nodata_mask := reader.read_nodata_mask(bands, planes, bounds)) is not None:
        is_masked |= nodata_mask
    profile = {"dtype": pixels.dtype, "compress": "deflate", "photometric": "minisblack"}
    profile |= _build_georeferencing(reader.scene, bounds)
    with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning), rasterio.MemoryFile() as file:
        with file.open("GTiff", width, height, len(bands), **profile) as dataset:
            dataset.descriptions = list(bands_by_name)
            dataset.scales = [band.scale for band in bands]
            dataset.offsets = [band.offset for band in bands]
            dataset.write(pixels)
            if is_masked.any():
                dataset.write_mask(~is_masked)
        return file.read()


def _draw_text(image: np.ndarray, text: str, x: int, y: int) -> None:
    cv2.putText(image, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.55, _WHITE, 1, cv2.LINE_AA)


def _draw_caption(scene: Scene, centre: np.ndarray, scale_factor: float, lines: list[str]) -> np.ndarray:
    """Return a strip with `lines`, a scale bar and a north arrow for an image magnified by `scale_factor`."""
    caption = np.zeros((_CAPTION_HEIGHT_PX, _PNG_SIDE_PX, 3), np.uint8)
    for index, line in enumerate(lines):
        _draw_text(caption, line, 10, 26 + 24 * index)
    if scene.pixel_metres:
        metres_per_px = scene.pixel_metres[0] / scale_factor
        bar_m = 10 ** math.floor(math.log10(200 * metres_per_px))
        cv2.line(caption, (470, 46), (470 + round(bar_m / metres_per_px), 46), _WHITE, 2)
        _draw_text(caption, f"{bar_m:g} m", 470, 30)
    if scene.georef:
        north = scene.georef.to_pixels(scene.georef.to_lonlat(centre) + (0, 1e-3)) - centre
        tail, tip = (np.array([730, 32]) + np.outer((-22, 22), north / np.hypot(*north))).round().astype(int).tolist()
        cv2.arrowedLine(caption, tail, tip, _WHITE, 2, cv2.LINE_AA, tipLength=0.3)
        _draw_text(caption, "N", 690, 38)
    return caption


def encode_annotated_png(reader: SceneReader, summary: SceneSummary, quad: np.ndarray, detection_id: str) -> bytes:
    """Return a close-up of `quad`, magnified without interpolation, with its outline and a caption."""
    bounds = _compute_bounds(reader.scene, quad, _MIN_CLOSE_UP_SIDE_PX)
    pixels = create_display_view(reader).read(reader, bounds).image
    bgr_pixels = np.broadcast_to(pixels[..., ::-1], (*pixels.shape[:2], 3)).copy()
    bgr_pixels[_find_pixels_outside_aoi(summary, bounds)] = 0
    scale_factor = _PNG_SIDE_PX / max(pixels.shape[:2])
    image = cv2.resize(bgr_pixels, None, fx=scale_factor, fy=scale_factor, interpolation=cv2.INTER_NEAREST_EXACT)
    image = np.pad(image, ((0, 0), (0, _PNG_SIDE_PX - image.shape[1]), (0, 0)))
    box = geometry.fit_boxes((quad[None] - bounds[:2]) * scale_factor)
    box[:, 2:4] += 2 * _OUTLINE_MARGIN_PX
    cv2.polylines(image, list(geometry.to_corners(box).round().astype(np.int32)), True, _YELLOW, 1, cv2.LINE_AA)
    caption = _draw_caption(reader.scene, quad.mean(0), scale_factor, [detection_id, summary.acquired or "undated"])
    return cv2.imencode(".png", np.vstack([image, caption]))[1].tobytes()
