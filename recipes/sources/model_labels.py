"""Image-processing heuristics that label water, hulls and boats in optical images. Their output is model-labelled.

A box is (x, y, length, beam, angle) in pixels and radians.
"""

from typing import NamedTuple

import cv2
import numpy as np

from shipscan_vessels.geometry import boxes as geometry

MIN_BOX_SIZE = (4.0, 2.5)  # length and beam, in pixels


class HullSegment(NamedTuple):
    box: np.ndarray
    mask: np.ndarray


def fit_box(points: np.ndarray) -> np.ndarray:
    """Return the minimum-area box that covers the pixels at the (x, y) indices `points`."""
    (x, y), (length, beam), degrees = cv2.minAreaRect(points)
    return geometry.canonicalize(np.array([x + 0.5, y + 0.5, length + 1, beam + 1, np.radians(degrees)]))


def rasterize_boxes(boxes: np.ndarray, shape: tuple[int, ...], margin: float = 0) -> np.ndarray:
    """Return a boolean mask of `shape[:2]` that is true inside `boxes`, each enlarged by `margin` pixels a side."""
    mask = np.zeros(shape[:2], np.uint8)
    for quad in geometry.to_corners(boxes + (0, 0, 2 * margin, 2 * margin, 0)):
        cv2.fillConvexPoly(mask, ((quad - 0.5) * 16).astype(np.int32), 1, shift=4)
    return mask > 0


def remove_blur_margin(boxes: np.ndarray) -> np.ndarray:
    """Shrink `boxes` by the blur that an outline at 10 m includes, to agree with the true size of pasted hulls."""
    length = np.maximum(boxes[:, 2] - 1.5, MIN_BOX_SIZE[0])
    beam = np.maximum(np.minimum(boxes[:, 3] - 2, length / 3), MIN_BOX_SIZE[1])
    return np.column_stack([boxes[:, :2], length, beam, boxes[:, 4]])


def _measure_component_areas(mask: np.ndarray) -> np.ndarray:
    """Return for each pixel the area of its connected component in the uint8 `mask`."""
    _, components, stats, _ = cv2.connectedComponentsWithStats(mask)
    return np.take(stats[:, cv2.CC_STAT_AREA], np.asarray(components, int))


def segment_water(nir: np.ndarray, green: np.ndarray) -> np.ndarray:
    """Return the mask of large regions that are dark in `nir`, with boat-sized holes filled."""
    otsu_threshold = cv2.threshold(nir, 0, 1, cv2.THRESH_OTSU)[0]
    is_dark = (nir < green.astype(int) + 6) & ((nir < otsu_threshold) | (nir < green))
    opened = cv2.morphologyEx(is_dark.view(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7)))
    water_mask = (opened > 0) & (_measure_component_areas(opened) > 3000)
    return water_mask | (_measure_component_areas((~water_mask).view(np.uint8)) < 500)


def _segment_foreground(chip: np.ndarray) -> np.ndarray:
    """Return a uint8 mask of the pixels of `chip` that differ from its median colour."""
    smoothed = cv2.GaussianBlur(chip.astype(np.float32), (0, 0), 0.8)
    difference = smoothed - np.median(smoothed, (0, 1))
    brightness = difference.mean(2)
    chroma = np.linalg.norm(difference - brightness[..., None], axis=2)
    # A shadow has the water's hue at lower brightness, so negative brightness gets a low weight.
    saliency = np.maximum(brightness, -0.25 * brightness) + 1.2 * chroma
    threshold = max(0.3 * np.percentile(saliency, 98.5), 3.5 * np.median(saliency))
    closed = cv2.morphologyEx((saliency > threshold).view(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5)))
    return cv2.morphologyEx(closed, cv2.MORPH_OPEN, np.ones((2, 2)))


def segment_hull(chip: np.ndarray) -> HullSegment | None:
    """Segment the ship in an 80-pixel `chip`. Return None unless the foreground is one centred, ship-shaped object."""
    foreground = _segment_foreground(chip)
    contours = cv2.findContours(foreground, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    if not contours:
        return None
    largest_contour = sorted(contours, key=cv2.contourArea)[-1]
    box = fit_box(largest_contour)
    hull_mask = cv2.fillConvexPoly(np.zeros_like(foreground), cv2.convexHull(largest_contour), 1)
    is_isolated = foreground[hull_mask == 0].sum() < 12
    is_elongated = box[2] > 25 and 3.4 < box[2] / box[3] < 9.5
    fills_box = (foreground & hull_mask).sum() > 0.6 * geometry.compute_area(box)
    is_centred = abs(box[:2] - 40).max() < 8
    if is_isolated and is_elongated and fills_box and is_centred:
        return HullSegment(box - (0, 0, 0.7, 0.7, 0), hull_mask)
    return None


def find_blobs(image: np.ndarray, water_mask: np.ndarray) -> np.ndarray:
    """Return a box around each bright blob of `image` that lies at least 5 pixels inside `water_mask`."""
    grey = image.mean(2).astype(np.uint8)
    contrast = cv2.GaussianBlur(grey.astype(np.float32) - cv2.medianBlur(grey, 21), (0, 0), 1)
    noise_level = np.median(abs(contrast[water_mask])) if water_mask.any() else 1
    is_offshore = cv2.erode(water_mask.view(np.uint8), np.ones((11, 11))) > 0
    is_blob = (contrast > max(7 * noise_level, 6)) & is_offshore
    blob_mask = cv2.dilate(is_blob.view(np.uint8), np.ones((3, 3)))
    contours = cv2.findContours(blob_mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    return np.array([fit_box(contour) + (0, 0, 3, 3, 0) for contour in contours]).reshape(-1, 5)


def label_isolated_boats(image: np.ndarray, water_mask: np.ndarray, blobs: np.ndarray) -> np.ndarray:
    """Return a row for each box of `blobs`: a boat's box if the blob is bright, small and offshore, otherwise NaN."""
    grey = image.mean(2).astype(np.uint8)
    contrast = grey.astype(np.float32) - cv2.medianBlur(grey, 31)
    shore_distance = cv2.distanceTransform(water_mask.view(np.uint8), cv2.DIST_L2, 3)
    boats = np.full_like(blobs, np.nan)
    for index, blob in enumerate(blobs):
        left, top = blob[:2].astype(int) - 16
        window = contrast[max(top, 0) : top + 32, max(left, 0) : left + 32]
        if window.shape != (32, 32) or shore_distance[top + 16, left + 16] < 12:
            continue
        offset = (left, top, 0, 0, 0)
        blob_contrast = window * rasterize_boxes(blob[None] - offset, window.shape)
        peak = blob_contrast.max()
        clutter_pixel_count = (abs(window - blob_contrast) > 0.3 * peak).sum()
        if peak > 22 and clutter_pixel_count < 12:
            box = fit_box(np.argwhere(blob_contrast > 0.55 * peak)[:, ::-1]) + offset
            if box[2] < 16:
                boats[index] = remove_blur_margin(box[None])[0]
    return boats
