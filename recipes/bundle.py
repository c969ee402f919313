"""Export trained weights as a bundled model.

python -m recipes.bundle detector|classifier optical|radar EXAMPLES_DIRECTORY WEIGHTS_FILE [FRACTION]

A detector's weights move FRACTION of the way from the bundled ones to those of WEIGHTS_FILE; by default all the way.
A new classifier has the identity calibration until `recipes.calibrate` fits one.
"""

import shutil
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load_file

from argo_cls.rescoring import inference
from argo_cls.rescoring.augmentation import crop_centres
from argo_cls.rescoring.crops import CROP_SIZE
from argo_cls.rescoring.network import CandidateNet
from infra.ml import model_store
from infra.ml.model_store import BUNDLED_DIRECTORY, ModelManifest
from infra.runtime import openvino_runtime
from oscd.inference.detector import Detector
from oscd.inference.loading import load_network
from oscd.model.network import TorchRuntime
from oscd.training import export
from oscd.training.validation import validate_detector
from recipes.examples import DESIGNS, read_examples
from shipscan.training.publishing import copy_network

_DETECTOR_NAMES = {"optical": "optical", "radar": "sar"}
_MAX_VALIDATION_SAMPLES = 200
_CALIBRATION_CROP_COUNT = 512
_OPTICAL_PRESCREEN_SCORE = 0.3


def bundle_detector(
    modality: str, examples_directory: Path, weights_file: Path, fraction: float, staging_directory: Path
) -> None:
    """Calibrate the prescreen and choose the threshold on validation samples."""
    previous = model_store.resolve_model(_DETECTOR_NAMES[modality])
    network = load_network(previous)
    start, end = network.state_dict(), load_file(weights_file)
    network.load_state_dict({name: start[name].float().lerp(end[name].float(), fraction) for name in start})
    samples = read_examples(examples_directory, modality, "val", "samples")
    samples = samples[:: -(-len(samples) // _MAX_VALIDATION_SAMPLES)]
    metrics = validate_detector(Detector(network.architecture, TorchRuntime(network)), samples).metrics
    manifest = copy_network(previous, staging_directory)
    # The optical detector only proposes, so its prescreen must pass weaker ships. `sar` decides alone in 8-bit images.
    min_score = _OPTICAL_PRESCREEN_SCORE if modality == "optical" else metrics["min_score"]
    manifest |= export.write_network(network, samples, staging_directory, min_score)
    manifest |= {"threshold": metrics["min_score"], "validation": metrics}
    manifest["training"] = {"recipe": "recipes.train_detector", "started_from": previous.identifier}
    model_store.write_model(staging_directory, previous.directory.as_posix(), manifest)


def bundle_classifier(modality: str, examples_directory: Path, weights_file: Path, staging_directory: Path) -> None:
    design = DESIGNS[modality]
    network = CandidateNet(design)
    network.load_state_dict(load_file(weights_file))
    shutil.copyfile(weights_file, staging_directory / model_store.WEIGHTS_FILE)
    shape = 2, CROP_SIZE, CROP_SIZE, len(design.bands)
    example = torch.ones((3, *shape), dtype=torch.uint8)
    crops = read_examples(examples_directory, modality, "val", "candidates")["crops"]
    centres = crop_centres(torch.as_tensor(crops[:: -(-len(crops) // _CALIBRATION_CROP_COUNT)]))
    batches = [batch.contiguous().numpy() for batch in centres.split(32)]
    with tempfile.TemporaryDirectory() as temp_directory:
        float_path = Path(temp_directory, inference.GRAPH_FILE)
        openvino_runtime.export_graph(network, example, (-1, *shape), float_path)
        openvino_runtime.quantize_graph(float_path, batches, staging_directory / inference.GRAPH_FILE)
    name = f"argo-{modality}"
    manifest = ModelManifest(
        name=name, task=inference.TASK, design=asdict(design), calibration={"classifier": 1.0}, threshold=0.5
    )
    model_store.write_model(staging_directory, (BUNDLED_DIRECTORY / name).as_posix(), manifest)


def main(network_type: str, modality: str, examples_directory: str, weights_file: str, fraction: str = "1") -> None:
    with tempfile.TemporaryDirectory() as staging_directory:
        if network_type == "detector":
            bundle_detector(
                modality, Path(examples_directory), Path(weights_file), float(fraction), Path(staging_directory)
            )
        else:
            bundle_classifier(modality, Path(examples_directory), Path(weights_file), Path(staging_directory))


if __name__ == "__main__":
    main(*sys.argv[1:])
