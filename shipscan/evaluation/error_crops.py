"""Crop the worst errors of an evaluation: the longest missed ships, and the false alarms with the highest scores."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from infra.errors import InputError
from infra.io.pages import encode_base64
from oscd.metrics.average_precision import EMPTY_SCORED_QUADS
from shipscan.display_view import create_display_view
from shipscan.evaluation.labelled_images import LabelledImage
from shipscan.evaluation.outcomes import Outcome
from shipscan.evaluation.results import Evaluation
from shipscan_scenes.io.reader import SceneReader

_MAX_CROPS_PER_TYPE = 36
_MIN_CROP_SIZE_PX = 48
_MAX_PNG_SIZE_PX = 256


class ErrorCrop(NamedTuple):
    """The page's script reads these fields by name. Coordinates are in the pixels of the whole image."""

    png: str  # base64
    bounds: list[int]
    labels: list[list[float]]
    detections: list[list[float]]


def _select_worst_errors(outcomes: list[Outcome]) -> list[Outcome]:
    misses = [outcome for outcome in outcomes if outcome.outcome == "miss"]
    misses.sort(key=lambda miss: np.nan_to_num([miss.length_m, miss.length_px, -miss.score]).tolist(), reverse=True)
    false_alarms = [outcome for outcome in outcomes if outcome.is_false_alarm]
    false_alarms.sort(key=lambda false_alarm: -false_alarm.score)
    return misses[:_MAX_CROPS_PER_TYPE] + false_alarms[:_MAX_CROPS_PER_TYPE]


def _select_visible_quads(quads: np.ndarray, top_left: np.ndarray, bottom_right: np.ndarray) -> list[list[float]]:
    is_visible = ((quads.max(1) > top_left) & (quads.min(1) < bottom_right)).all(1)
    return quads[is_visible].reshape(-1, 8).round(1).tolist()


def _iter_error_crops(
    image: LabelledImage, errors: list[Outcome], detected_quads: np.ndarray
) -> Iterator[tuple[Outcome, ErrorCrop]]:
    assert image.scene
    with SceneReader(image.scene) as reader:
        view = create_display_view(reader)
        for error in sorted(errors, key=lambda error: error.y):  # a JPEG is decoded from top to bottom
            crop_size = np.minimum(round(np.fmax(2 * error.length_px, _MIN_CROP_SIZE_PX)), view.size)
            top_left = np.clip(np.round((error.x, error.y) - crop_size / 2), 0, view.size - crop_size).astype(int)
            bottom_right = top_left + crop_size
            left, top, right, bottom = np.append(top_left, bottom_right).tolist()
            bgr_pixels = view.read(reader, (left, top, right, bottom)).image[..., ::-1]
            downscale_factor = crop_size.max() / _MAX_PNG_SIZE_PX
            if downscale_factor > 1:
                png_size = np.ceil(crop_size / downscale_factor).astype(int).tolist()
                bgr_pixels = cv2.resize(bgr_pixels, png_size, interpolation=cv2.INTER_AREA)
            crop = ErrorCrop(
                png=encode_base64(cv2.imencode(".png", bgr_pixels)[1].tobytes()),
                bounds=[left, top, right, bottom],
                labels=_select_visible_quads(image.truth.quads, top_left, bottom_right),
                detections=_select_visible_quads(detected_quads, top_left, bottom_right),
            )
            yield error, crop


def crop_worst_errors(evaluation: Evaluation) -> list[tuple[Outcome, ErrorCrop]]:
    """Return the worst misses and then the worst false alarms, among the images that can be read."""
    images = {image.name: image for image in evaluation.labelled_set.images if image.scene}
    errors = _select_worst_errors([outcome for outcome in evaluation.outcomes if outcome.image in images])
    crops: dict[Outcome, ErrorCrop] = {}
    for name in dict.fromkeys(error.image for error in errors):
        candidates = evaluation.detections.get(name, EMPTY_SCORED_QUADS)
        detected_quads = candidates.quads[candidates.scores >= evaluation.min_score]
        image_errors = [error for error in errors if error.image == name]
        try:
            crops.update(_iter_error_crops(images[name], image_errors, detected_quads))
        except InputError as read_error:
            logging.getLogger("shipscan").warning("Cannot crop the errors in %s: %s", name, read_error)
    return [(error, crops[error]) for error in errors if error in crops]
