"""Crop each candidate with its surroundings from the source imagery, or fall back to the scan's stored crop."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from argo_cls.review.items import encode_jpeg
from infra.errors import InputError
from shipscan.outputs.source_crops import is_source_unchanged, open_source_view, read_square
from shipscan.store.scene_results import SceneResult
from shipscan_scenes import preprocessing
from shipscan_scenes.geo.georef import Georef
from shipscan_scenes.io.reader import SceneReader
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.schema import get_quads

log = logging.getLogger("shipscan")
# A crop and its close-up each have a minimum side in model pixels, and another in candidate lengths.
_CROP_SIDE_PX = 256
_CROP_SIDE_LENGTHS = 3
_CLOSE_UP_SIDE_PX = 56
_CLOSE_UP_SIDE_LENGTHS = 1.6


class CandidateCrop(NamedTuple):
    jpeg: bytes
    window: tuple[float, ...]  # Left, top, right and bottom, in source pixels.
    close_up_fraction: float  # The fraction of the crop's side that the close-up shows.
    georef: Georef | None
    pixel_m: float | None  # The width of a source pixel.


def _compute_close_up_fraction(candidate_length: float, crop_side: float) -> float:
    return min(max(_CLOSE_UP_SIDE_PX, _CLOSE_UP_SIDE_LENGTHS * candidate_length) / crop_side, 1)


def _read_source_crop(reader: SceneReader, view: preprocessing.View, quad: np.ndarray) -> CandidateCrop:
    [box] = geometry.fit_boxes(quad * view.scale_factor)
    side = max(_CROP_SIDE_PX, round(_CROP_SIDE_LENGTHS * box[2]))
    start = np.round(box[:2] - side / 2).astype(int)
    stop = start + side
    pixels = read_square(reader, view, start, side)
    pixels = np.atleast_3d(cv2.resize(pixels, (_CROP_SIDE_PX, _CROP_SIDE_PX), interpolation=cv2.INTER_AREA))
    window = (np.array([start, stop]) / view.scale_factor).ravel().tolist()
    pixel_m = view.scene.pixel_metres[0] if view.scene.pixel_metres else None
    close_up_fraction = _compute_close_up_fraction(box[2], side)
    return CandidateCrop(encode_jpeg(pixels), tuple(window), close_up_fraction, view.scene.georef, pixel_m)


def _get_stored_crop(result: SceneResult, row_index: int, quad: np.ndarray) -> CandidateCrop:
    summary = result.summary
    [box] = geometry.fit_boxes(quad * summary.zoom)
    side = result.rows["crop_side_px"][row_index].as_py() * summary.zoom[0]
    window = (np.array([box[:2] - side / 2, box[:2] + side / 2]) / summary.zoom).ravel().tolist()
    georef = summary.georef
    pixel_m = georef.measure_pixel_size(*quad.mean(0))[0] if georef else summary.pixel_m
    jpeg = result.rows["crop"][row_index].as_py()
    return CandidateCrop(jpeg, tuple(window), _compute_close_up_fraction(box[2], side), georef, pixel_m)


def iter_candidate_crops(result: SceneResult, row_indices: np.ndarray) -> Iterator[tuple[int, CandidateCrop]]:
    """Yield (row index, crop) for each of `row_indices`, in no particular order."""
    quads = get_quads(result.rows)
    # The stack pops the topmost candidate first, because a JPEG decodes from the top.
    pending_indices = sorted(row_indices.tolist(), key=lambda index: -quads[index, :, 1].mean())
    try:
        if is_source_unchanged(result):
            with open_source_view(result) as (reader, view):
                while pending_indices:
                    crop = _read_source_crop(reader, view, quads[pending_indices[-1]])
                    yield pending_indices.pop(), crop
    except (InputError, OSError) as error:
        log.info("Cannot read scene %s, so its stored crops are shown: %s", result.summary.scene, error)
    for index in pending_indices:
        yield index, _get_stored_crop(result, index, quads[index])
