"""A stored candidate classifier, run on OpenVINO without torch."""

from typing import NamedTuple

import numpy as np

from argo_cls.rescoring.config import (
    FIRST_REASON_OUTPUT,
    HEADING_OUTPUTS,
    MOVING_OUTPUT,
    VESSEL_OUTPUT,
    CandidateDesign,
)
from infra.arrays import compute_sigmoid
from infra.io.manifests import as_fields
from infra.ml.model_store import Model
from infra.runtime import openvino_runtime

TASK = "candidate classification"
GRAPH_FILE = "classifier.xml"
_BATCH_SIZE = 4  # one input shape, so that OpenVINO prepares its kernels once
_UNCERTAIN_LOGIT = 2.5  # a candidate within this of zero is averaged over its mirror images


class Classification(NamedTuple):
    vessel_logits: np.ndarray
    reasons: np.ndarray  # what each candidate most likely is, if it is no vessel
    moving_probabilities: np.ndarray
    headings: np.ndarray  # in radians, as a box's angle


class CandidateClassifier:
    def __init__(self, model: Model) -> None:
        self.design = CandidateDesign(**as_fields(model.manifest["design"]))
        self._graph = openvino_runtime.CompiledGraph(model.directory / GRAPH_FILE, threads=1)

    def _predict(self, crops: np.ndarray) -> np.ndarray:
        outputs = np.empty((len(crops), FIRST_REASON_OUTPUT + len(self.design.reasons)))
        batch = np.zeros((_BATCH_SIZE, *crops.shape[1:]), np.uint8)
        for start in range(0, len(crops), _BATCH_SIZE):
            count = min(_BATCH_SIZE, len(crops) - start)
            batch[:count] = crops[start : start + count]
            outputs[start : start + count] = self._graph(batch)[0][:count]
        return outputs

    def __call__(self, crops: np.ndarray) -> Classification:
        """Classify the output of `extract_crops`. Averaging makes a close decision independent of a scene's flips."""
        outputs = self._predict(crops)
        is_uncertain = abs(outputs[:, VESSEL_OUTPUT]) < _UNCERTAIN_LOGIT
        for x_step, y_step in ((-1, 1), (1, -1), (-1, -1)):
            mirrored = self._predict(crops[is_uncertain][:, :, ::y_step, ::x_step])
            mirrored[:, HEADING_OUTPUTS] *= (x_step, y_step)
            outputs[is_uncertain] += mirrored
        outputs[is_uncertain] /= 4
        heading_x, heading_y = outputs[:, HEADING_OUTPUTS].T
        return Classification(
            vessel_logits=outputs[:, VESSEL_OUTPUT],
            reasons=np.array(self.design.reasons, object)[outputs[:, FIRST_REASON_OUTPUT:].argmax(1)],
            moving_probabilities=compute_sigmoid(outputs[:, MOVING_OUTPUT]),
            headings=np.arctan2(heading_y, heading_x),
        )
