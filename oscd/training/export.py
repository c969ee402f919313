"""Exporting a trained OSCD-Net: its weights and graphs, and the int8 trunk and prescreen threshold if they validate."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from infra.ml import model_store
from infra.ml.model_store import ModelManifest
from infra.runtime import openvino_runtime, settings
from infra.stored_keys import to_stored
from oscd.config import PRESCREEN_STORAGE_KEY, Architecture
from oscd.inference import loading
from oscd.inference.detector import Detector, ScoredBoxes, stack_padded
from oscd.model import feature_grid
from oscd.model.network import OscdNet
from oscd.model.trunk import Trunk
from oscd.training.sample import Sample
from oscd.training.targets import MAX_SHIP_CELL_DISTANCE, compute_cell_distances, compute_size_padding
from oscd.training.validation import validate_detector
from shipscan_vessels.geometry import boxes as geometry

_MAX_INT8_AP12_LOSS = 0.005
_MAX_CALIBRATION_TILES = 32
_MIN_VALIDATION_SHIPS = 50  # fewer cannot show that the int8 trunk or the prescreen is safe
_PRESCREEN_MISS_RATE = 0.005
_PRESCREEN_LOGIT_MARGIN = 0.5
_MAX_PRESCREEN_LOGIT = 0.0
_FALLBACK_PRESCREEN_LOGIT = -3.0


class _UnflattenedTrunk(nn.Module):
    """The trunk without the flattening of its levels, which takes OpenVINO longer than all of the layers."""

    def __init__(self, trunk: Trunk) -> None:
        super().__init__()
        self.trunk = trunk

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        levels, rpn_outputs = self.trunk.compute_levels(images)
        return (*levels, rpn_outputs)


def calibrate_prescreen_logit(
    detector: Detector, samples: Sequence[Sample], detections: Sequence[ScoredBoxes], min_score: float
) -> float:
    """Return a prescreen threshold that passes 199 in 200 of the ships in `samples` detected at `min_score`."""
    ship_logits = []
    for sample, (boxes, scores) in zip(samples, detections, strict=True):
        logits = detector.runtime.run_prescreen(stack_padded([sample.image]))[0]
        padded_ships = sample.ships + compute_size_padding(sample.ships)
        is_detected = geometry.compute_intersection(padded_ships[:, None], boxes[scores >= min_score]).any(1)
        cell_masks = compute_cell_distances(sample.ships[is_detected], *logits.shape) < MAX_SHIP_CELL_DISTANCE
        ship_logits += [logits.ravel()[cell_mask].max() for cell_mask in cell_masks if cell_mask.any()]
    if len(ship_logits) < _MIN_VALIDATION_SHIPS:
        return _FALLBACK_PRESCREEN_LOGIT
    logit = float(np.quantile(ship_logits, _PRESCREEN_MISS_RATE)) - _PRESCREEN_LOGIT_MARGIN
    return round(min(logit, _MAX_PRESCREEN_LOGIT), 2)


def _quantize_trunk(
    architecture: Architecture, directory: Path, samples: Sequence[Sample], float_ap12: float
) -> ModelManifest:
    """Replace the trunk in `directory` by an int8 one, if its AP12 on `samples` is close to `float_ap12`."""
    sample_step = -(-len(samples) // _MAX_CALIBRATION_TILES)
    calibration_inputs = [stack_padded([sample.image]) for sample in samples[::sample_step]]
    with tempfile.TemporaryDirectory() as temp_directory:
        int8_directory = Path(shutil.copytree(directory, Path(temp_directory, "int8")))
        openvino_runtime.quantize_graph(directory / "trunk.xml", calibration_inputs, int8_directory / "trunk.xml")
        detector = Detector(architecture, loading.OpenVinoRuntime(int8_directory, settings.get_core_count()))
        ap12_loss = float_ap12 - validate_detector(detector, samples).metrics["ap12"]
        use_int8 = ap12_loss <= _MAX_INT8_AP12_LOSS
        if use_int8:
            shutil.copytree(int8_directory, directory, dirs_exist_ok=True)
    return ModelManifest(int8=use_int8, int8_ap12_loss=ap12_loss)


def _export_graphs(network: OscdNet, directory: Path) -> None:
    architecture = network.architecture
    images = torch.zeros((1, 64, 96, architecture.bands), dtype=torch.uint8)
    images_shape = (1, -1, -1, architecture.bands)
    openvino_runtime.export_graph(_UnflattenedTrunk(network.trunk), images, images_shape, directory / "trunk.xml")
    openvino_runtime.export_graph(network.prescreen, images, images_shape, directory / f"{PRESCREEN_STORAGE_KEY}.xml")
    bin_count = sum(rows * columns for rows, columns in feature_grid.get_pool_shapes(architecture))
    pooled = torch.zeros((3, bin_count, architecture.pyramid_channels))
    openvino_runtime.export_graph(network.head, pooled, (-1, *pooled.shape[1:]), directory / "head.xml")


def write_network(
    network: OscdNet, validation_samples: Sequence[Sample], directory: Path, min_score: float, quantize: bool = True
) -> ModelManifest:
    """Write the weights and graphs of `network` to `directory`. Returns the manifest keys that describe them.

    `min_score` is the threshold that the model will scan with. `quantize` allows an int8 trunk.
    """
    architecture = network.architecture
    save_file(model_store.to_half_precision(network), directory / model_store.WEIGHTS_FILE)
    _export_graphs(network, directory)
    manifest = ModelManifest(task=loading.TASK, architecture=to_stored(architecture), int8=False, lookout_logit=None)
    if sum(len(sample.ships) for sample in validation_samples) < _MIN_VALIDATION_SHIPS:
        return manifest
    detector = Detector(architecture, loading.OpenVinoRuntime(directory, settings.get_core_count()))
    result = validate_detector(detector, validation_samples)
    manifest["lookout_logit"] = calibrate_prescreen_logit(detector, validation_samples, result.detections, min_score)
    if quantize:
        manifest |= _quantize_trunk(architecture, directory, validation_samples, result.metrics["ap12"])
    return manifest
