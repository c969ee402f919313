"""From a tile's proposals to scored detections: classify each, calibrate, and apply the user's correction."""

from typing import NamedTuple

import numpy as np

from argo_cls.rescoring.calibration import Features, calibrate_scores, compute_logit
from argo_cls.rescoring.correction import Correction
from argo_cls.rescoring.inference import CandidateClassifier, Classification
from infra.arrays import compute_sigmoid
from infra.ml.model_store import Model
from infra.runtime.workers import send_heartbeat
from oscd.inference.detector import ScoredBoxes
from shipscan.scanning.postprocess.crops import iter_candidate_crops
from shipscan.scanning.postprocess.proposals import SMALL_BOX_PX, has_coarse_pixels
from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import View
from shipscan_vessels.detections import Detections

_MIN_NETWORK_SCORE = 0.02  # bounds the detector's logit, which is infinite for a blob that it did not score
_MIN_BLOB_PIXEL_M = 2.0
_RESOLUTION_GROUP_DISTANCE = 10.0  # five length scales of the correction's kernel
_MAX_STILL_PROBABILITY, _MIN_MOVING_PROBABILITY = 0.3, 0.7  # between them, motion is not reported


class ScoredCandidates(NamedTuple):
    detections: Detections
    features: Features


def _add_motion(detections: Detections, classification: Classification) -> Detections:
    """A hull that is long enough to show its axis heads along it, to the end nearer the classifier's heading."""
    probabilities, headings = classification.moving_probabilities, classification.headings
    moving = np.select(
        [probabilities > _MIN_MOVING_PROBABILITY, probabilities < _MAX_STILL_PROBABILITY], [1, 0], np.nan
    )
    lengths, axes = detections.boxes[:, 2], detections.boxes[:, 4]
    bow_angles = axes + np.pi * (np.cos(headings - axes) < 0)
    courses = np.where(lengths < 2 * SMALL_BOX_PX, headings, bow_angles)
    return detections._replace(moving=moving, courses=np.where(moving == 1, courses, np.nan))


class Rescorer:
    def __init__(self, classifier: Model, detector: Model) -> None:
        self._classify = CandidateClassifier(classifier)
        self._calibration = classifier.manifest["calibration"]
        self._correction = Correction.load(detector)

    def _classify_boxes(self, reader: SceneReader, view: View, loaded: LoadedTile, boxes: np.ndarray) -> Classification:
        count = len(boxes)
        result = Classification(np.empty(count), np.empty(count, object), np.empty(count), np.empty(count))
        for indices, crops in iter_candidate_crops(reader, view, loaded, boxes, self._classify.design):
            send_heartbeat()
            for column, values in zip(result, self._classify(crops), strict=True):
                column[indices] = values
        return result

    def __call__(
        self,
        reader: SceneReader,
        view: View,
        loaded: LoadedTile,
        proposals: ScoredBoxes,
        statistics: Features,
        min_score: float,
    ) -> ScoredCandidates:
        """Score `proposals`, whose scene `statistics` are given, and reject those under `min_score`."""
        classification = self._classify_boxes(reader, view, loaded, proposals.boxes)
        ones = np.ones(len(proposals.boxes))
        is_small, is_coarse = proposals.boxes[:, 2] < SMALL_BOX_PX, has_coarse_pixels(view)
        # The statistics of boats that are mere blobs were fitted in pixels of 3 m, and mean nothing in finer ones.
        is_boat = is_small & (not is_coarse) & ((view.pixel_metres or 0) > _MIN_BLOB_PIXEL_M)
        features = {
            "bias": ones,
            "classifier": classification.vessel_logits,
            "detector": compute_logit(proposals.scores, _MIN_NETWORK_SCORE),
            "moving": classification.moving_probabilities,
            "is_long": ones * ~is_small,
            # Each candidate is in one of three groups, which the calibration weighs separately.
            "is_coarse": ones * is_coarse,
            "is_boat": ones * is_boat,
            "is_ship": ones * (~is_boat & (not is_coarse)),
            # Only the correction reads this: it keeps votes in fine pixels from changing scores in coarse ones.
            "resolution_group": ones * is_coarse * _RESOLUTION_GROUP_DISTANCE,
            **statistics,
        }
        scores = calibrate_scores(self._calibration, features)
        if self._correction:
            self._correction = self._correction.restrict_to(features)
            scores = self._correction(scores, features)
        detections = Detections.from_boxes(proposals.boxes, scores)
        detections = detections._replace(verifier_scores=compute_sigmoid(classification.vessel_logits))
        if view.is_rgb:
            detections = _add_motion(detections, classification)
        return ScoredCandidates(detections.reject(scores < min_score, classification.reasons), features)
