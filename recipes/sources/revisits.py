"""Sentinel-2 tiles of the same sites on ten dates, model-labelled by what changes between dates."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

import cv2
import numpy as np

from oscd.training.sample import Sample
from recipes.sources.model_labels import fit_box, label_isolated_boats, remove_blur_margin
from recipes.sources.optical_sources import DATA_DIRECTORY, SourceImage
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.scene import Source
from shipscan_vessels.geometry import boxes as geometry

_MAX_CALM_BLOB_COUNT = 20  # in a tile with more blobs, the faint ones are whitecaps
_VALIDATION_INTERVAL = 9  # every ninth site is in the validation split


def _compute_contrast(image: np.ndarray) -> np.ndarray:
    """Return each pixel's absolute difference from its local median, maximised over bands."""
    difference = image.astype(np.float32) - cv2.medianBlur(image, 41)
    return abs(cv2.GaussianBlur(difference, (0, 0), 1)).max(2)


def _fit_ship_box(component_contrast: np.ndarray, component_area: int) -> np.ndarray | None:
    """Return the box of one connected component if it is a bright, whole, ship-shaped object, otherwise None."""
    threshold = 0.33 * np.percentile(component_contrast[component_contrast > 0], 85)
    hull_pixels = np.argwhere(component_contrast > threshold)[:, ::-1]
    box = fit_box(hull_pixels)
    corners = geometry.to_corners(box)
    is_inside = corners.min() > 1 and corners.max() < len(component_contrast) - 1
    is_elongated = 22 < box[2] < 75 and 3 < box[2] / box[3] < 7
    is_solid = len(hull_pixels) > 0.72 * geometry.compute_area(box) and component_area < 2.2 * len(hull_pixels)
    is_bright = component_contrast.max() > 60
    return box if is_inside and is_elongated and is_solid and is_bright else None


def _label_image(image: np.ndarray, contrast: np.ndarray, water_mask: np.ndarray) -> Sample:
    """Label the ships and isolated boats in `image`, and mark the other blobs as ignored."""
    foreground = (contrast > max(5 * np.median(contrast[water_mask]), 8)) & water_mask
    _, components, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(foreground.view(np.uint8), np.ones((3, 3))))
    ship_boxes, blob_boxes, blob_peaks = [], [], []
    for index in range(1, len(stats)):
        component_contrast = contrast * (components == index)
        box = _fit_ship_box(component_contrast, stats[index, cv2.CC_STAT_AREA])
        if box is None:
            blob_boxes.append(fit_box(np.argwhere(component_contrast)[:, ::-1]))
            blob_peaks.append(component_contrast.max())
        else:
            ship_boxes.append(box)

    blobs = np.reshape(blob_boxes, (-1, 5))
    if len(blobs) > _MAX_CALM_BLOB_COUNT:
        peaks = np.array(blob_peaks)
        blobs = blobs[peaks > 4 * np.median(peaks)]
        boats = np.full_like(blobs, np.nan)
    else:
        boats = label_isolated_boats(image, water_mask, blobs)
    is_boat = ~np.isnan(boats[:, 0])
    vessels = np.vstack([remove_blur_margin(np.reshape(ship_boxes, (-1, 5))), boats[is_boat]])
    boxes = np.vstack([vessels, blobs[~is_boat]])
    return Sample(image, boxes, np.arange(len(boxes)) >= len(vessels))


def _read_image(source: Source) -> np.ndarray:
    with SceneReader(open_scene(source)) as reader:
        view = preprocessing.create_view(reader, preprocessing.OPTICAL)
        return view.read(reader, (0, 0, *view.size)).image


def _label_site(site_id: str, split: str, images: list[np.ndarray]) -> Iterator[SourceImage]:
    """Label the `images` of one site. Pixels with contrast on 70% of the dates are land or a jetty."""
    contrasts = [_compute_contrast(image) for image in images]
    static_mask = (np.percentile(contrasts, 30, axis=0) > 7).view(np.uint8)
    land_mask = cv2.morphologyEx(static_mask, cv2.MORPH_CLOSE, np.ones((41, 41)))
    water_mask = cv2.dilate(land_mask, np.ones((7, 7))) == 0
    if not water_mask.any():
        return
    for image, contrast in zip(images, contrasts, strict=True):
        yield SourceImage(site_id, split, _label_image(image, contrast, water_mask), water_mask)


def _get_site_id(source: Source) -> str:
    return source.id[-4:]


@cache
def load_revisits() -> list[SourceImage]:
    """Load and label every tile. All dates of one site are in the same split."""
    sources = sorted(find_scenes([DATA_DIRECTORY / "s2-revisits"]), key=_get_site_id)
    images: list[SourceImage] = []
    for site_number, (site_id, site_sources) in enumerate(groupby(sources, _get_site_id), 1):
        split = "train" if site_number % _VALIDATION_INTERVAL else "val"
        images += _label_site(site_id, split, [_read_image(source) for source in site_sources])
    return images
