"""A chip classifier, such as a user's own, which checks the accepted detections and gives their class."""

import cv2
import numpy as np

from argo_cls.inference import Classifier
from infra.arrays import crop_padded
from infra.ml.model_store import Model
from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking.masks import ASSUMED_PIXEL_M
from shipscan_scenes.preprocessing import View
from shipscan_vessels.detections import Detections

_MAX_FILL = 0.85  # a longer ship is reduced to this fraction of the chip


def crop_chip(image: np.ndarray, box: np.ndarray, size: int) -> np.ndarray:
    """Return `size` x `size` pixels centred on `box`. Beyond `image`, its edge is repeated."""
    span = max(size, round(box[2] / _MAX_FILL))
    left, top = np.round(box[:2] - span / 2).astype(int)
    chip = crop_padded(image, left, top, span, repeat_edge=True)
    return chip if span == size else cv2.resize(chip, (size, size), interpolation=cv2.INTER_AREA)


class ChipVerifier:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._classifier = Classifier(model, threads=1)

    def __call__(
        self, detections: Detections, reader: SceneReader, view: View, own_view: View, loaded: LoadedTile
    ) -> Detections:
        """Reject what scores low in `own_view`, unless it is shorter than the classifier was validated on.

        A detection gets a class only if the classifier scores it as a vessel.
        """
        if not detections.is_accepted.any():
            return detections
        ratio = np.divide(own_view.scale_factor, view.scale_factor)
        x0, y0, x1, y1 = np.round(np.tile(ratio, 2) * loaded.tile.window).astype(int)
        image = own_view.read(reader, (x0, y0, x1, y1)).image
        boxes = detections.boxes[detections.is_accepted, :3] * (*ratio, ratio.mean())
        crop_size = self._classifier.config.crop_size
        predictions = self._classifier.predict([crop_chip(image, box, crop_size) for box in boxes])
        scores = np.full(len(detections.boxes), np.nan)
        scores[detections.is_accepted] = predictions.scores
        classes = detections.vessel_classes.copy()
        classes[detections.is_accepted] = predictions.get_vessel_classes(self._model.threshold)
        lengths_m = detections.boxes[:, 2] * (view.pixel_metres or ASSUMED_PIXEL_M)
        is_rejected = (lengths_m >= self._model.min_verified_length_m) & (scores < self._model.verify_threshold)
        return detections._replace(verifier_scores=scores, vessel_classes=classes).reject(is_rejected, "verifier")
