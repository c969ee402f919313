"""Loading a stored OSCD-Net into the fastest available runtime."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np

from infra.ml.model_store import Model
from infra.runtime import openvino_runtime, settings
from infra.stored_keys import from_stored
from oscd.config import PRESCREEN_STORAGE_KEY, Architecture
from oscd.inference.detector import Detector

if TYPE_CHECKING:
    from oscd.model.network import OscdNet

RuntimeName = Literal["auto", "openvino", "int8", "torch"]
TASK = "detection"
_GRAPH_NAMES = ("trunk", "head", PRESCREEN_STORAGE_KEY)
GRAPH_FILES = [f"{name}.{extension}" for name in _GRAPH_NAMES for extension in ("xml", "bin")]
_REGION_COUNT_MULTIPLE = 32  # OpenVINO compiles kernels for each new shape, so region counts are rounded up


def read_architecture(model: Model) -> Architecture:
    return from_stored(Architecture, model.manifest["architecture"])


def load_network(model: Model) -> "OscdNet":
    """Return the torch module of `model`, with its weights."""
    from oscd.model.network import OscdNet

    network = OscdNet(read_architecture(model))
    network.load_state_dict(model.load_weights())
    return network


class OpenVinoRuntime:
    """A `Runtime` on the OpenVINO graphs in `directory`. Each graph is compiled when it is first used."""

    batch_size = 1

    def __init__(self, directory: Path, threads: int) -> None:
        self._get_graph = cache(lambda name: openvino_runtime.CompiledGraph(directory / f"{name}.xml", threads))

    def run_prescreen(self, images: np.ndarray) -> np.ndarray:
        return self._get_graph(PRESCREEN_STORAGE_KEY)(images)[0]

    def run_trunk(self, images: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
        """Return the features in OpenVINO's layout, a (channels, cells) array for each level, and the RPN outputs."""
        *levels, rpn_outputs = self._get_graph("trunk")(images)
        return [level.reshape(level.shape[1], -1) for level in levels], rpn_outputs

    def run_head(
        self, features: list[np.ndarray], cell_indices: np.ndarray, weights: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        region_count, bin_count, _ = cell_indices.shape
        padded_count = -(-region_count // _REGION_COUNT_MULTIPLE) * _REGION_COUNT_MULTIPLE
        pooled = np.zeros((padded_count, bin_count, len(features[0])), np.float32)
        first_cells = cell_indices[:, 0, 0]  # all cells of a region are on one level
        level_start = 0
        for level in features:
            level_end = level_start + level.shape[1]
            region_indices = np.flatnonzero((first_cells >= level_start) & (first_cells < level_end))
            if len(region_indices):
                # Axes: c is the channel, n the neighbour, r the region and b the bin.
                level_cells = np.moveaxis(cell_indices[region_indices], 2, 0) - level_start
                level_weights = np.moveaxis(weights[region_indices], 2, 0).copy()
                neighbours = level.take(level_cells, 1, mode="clip")
                pooled[region_indices] = np.einsum("cnrb,nrb->crb", neighbours, level_weights).transpose(1, 2, 0)
            level_start = level_end
        logits, box_deltas = self._get_graph("head")(pooled)
        return logits[:region_count].copy(), box_deltas[:region_count].copy()


def load_detector(model: Model, runtime: RuntimeName = "auto", threads: int = 0) -> Detector:
    """Load `model` into `runtime`, on `threads` CPU threads (0 for one per core).

    "auto" is torch if there is a CUDA device, and OpenVINO otherwise. "int8" is the same as "openvino": the export has
    already chosen the precision of the stored graph.
    """
    architecture = read_architecture(model)
    threads = threads or settings.get_core_count()
    if runtime == "torch" or (runtime == "auto" and settings.has_cuda_driver()):
        import torch

        from oscd.model.network import TorchRuntime

        if runtime == "torch" or torch.cuda.is_available():
            torch.set_num_threads(threads)
            device = "cuda" if torch.cuda.is_available() else "cpu"
            return Detector(architecture, TorchRuntime(load_network(model).to(device)), model.prescreen_logit)
    return Detector(architecture, OpenVinoRuntime(model.directory, threads), model.prescreen_logit)
