"""A stored classifier: exporting it, and running it without torch."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from argo_cls.chip import crop_centre
from argo_cls.config import ClassifierConfig
from infra.arrays import compute_sigmoid
from infra.ml import model_store
from infra.ml.model_store import Model, ModelManifest
from infra.runtime import openvino_runtime, settings
from infra.stored_keys import from_stored, to_stored

if TYPE_CHECKING:
    from argo_cls.network import ArgoNet

TASK = "classification"
_GRAPH_FILE = "classifier.xml"
GRAPH_FILES = [_GRAPH_FILE, "classifier.bin"]
_BATCH_PIXELS = 4 * 80 * 80  # batches have one fixed shape, so that OpenVINO compiles its kernels once


class Predictions(NamedTuple):
    scores: np.ndarray  # the probability of a vessel
    classes: np.ndarray  # the likeliest class given a vessel, or "" if the model has no classes

    @classmethod
    def from_logits(cls, logits: np.ndarray, class_names: Sequence[str]) -> Self:
        """Decode the (n, 1 + classes) `logits` of `ArgoNet`."""
        scores = compute_sigmoid(logits[:, 0].astype(float))
        if not class_names:
            return cls(scores, np.full(len(logits), "", object))
        return cls(scores, np.array(class_names, object)[logits[:, 1:].argmax(1)])

    def get_vessel_classes(self, threshold: float) -> np.ndarray:
        """Return `classes`, with "" for each chip whose score is below `threshold`."""
        return np.where(self.scores >= threshold, self.classes, "")


def read_classifier_config(model: Model) -> ClassifierConfig:
    return from_stored(ClassifierConfig, model.manifest["design"])


def write_network(network: "ArgoNet", directory: Path) -> ModelManifest:
    """Write the weights and the graph of `network` to `directory`. Returns the manifest keys that describe them."""
    import torch
    from safetensors.torch import save_file

    config = network.config
    save_file(model_store.to_half_precision(network), directory / model_store.WEIGHTS_FILE)
    crop_shape = (config.crop_size, config.crop_size, len(config.bands))
    example_input = torch.zeros((2, *crop_shape), dtype=torch.uint8)
    openvino_runtime.export_graph(network, example_input, (-1, *crop_shape), directory / _GRAPH_FILE)
    return ModelManifest(task=TASK, design=to_stored(config))


class Classifier:
    """`model` on OpenVINO, with `threads` CPU threads (0 for one per core)."""

    def __init__(self, model: Model, threads: int = 0) -> None:
        self.config = read_classifier_config(model)
        threads = threads or settings.get_core_count()
        self._graph = openvino_runtime.CompiledGraph(model.directory / _GRAPH_FILE, threads)

    def __call__(self, chips: Sequence[np.ndarray]) -> np.ndarray:
        """Return the vessel score of each of `chips`."""
        return self.predict(chips).scores

    def predict(self, chips: Sequence[np.ndarray]) -> Predictions:
        """Classify the centre crop of each uint8 (height, width, bands) chip."""
        crop_size = self.config.crop_size
        batch_size = max(_BATCH_PIXELS // crop_size**2, 1)
        batch = np.zeros((batch_size, crop_size, crop_size, len(self.config.bands)), np.uint8)
        logits = np.zeros((len(chips), 1 + len(self.config.classes)))
        for start in range(0, len(chips), batch_size):
            crops = [crop_centre(chip, crop_size) for chip in chips[start : start + batch_size]]
            batch[: len(crops)] = crops
            logits[start : start + len(crops)] = self._graph(batch)[0].reshape(batch_size, -1)[: len(crops)]
        return Predictions.from_logits(logits, self.config.classes)
