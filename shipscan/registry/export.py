"""Stored models for use outside shipscan: as torch modules, and as ONNX graphs that are checked against them."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.export import Dim

from argo_cls.inference import read_classifier_config
from argo_cls.network import ArgoNet
from infra.errors import InputError
from infra.io import manifests
from infra.io.storage import Location
from infra.ml import model_store
from oscd.inference import loading
from oscd.model import feature_grid
from oscd.model.network import OscdNet

_MAX_RELATIVE_ERROR = 1e-3  # as a fraction of an output's largest magnitude
_EXPORTED_KEYS = ("task", "threshold", "preparation", "architecture", "design")


class _Graph(NamedTuple):
    file_name: str
    module: nn.Module
    input_name: str
    output_names: list[str]
    dynamic_axes: dict[int, Any]
    example_input: Tensor
    check_input: Tensor  # differs from `example_input` along each dynamic axis


def load_network(model: Location) -> OscdNet | ArgoNet:
    """Return the torch module of `model`, a bundled name, a directory or a registry URI, in evaluation mode."""
    stored_model = model_store.resolve_model(model)
    if stored_model.task == loading.TASK:
        return loading.load_network(stored_model).eval()
    network = ArgoNet(read_classifier_config(stored_model))
    network.load_state_dict(stored_model.load_weights())
    return network.eval()


def _list_graphs(network: OscdNet | ArgoNet) -> list[_Graph]:
    generator = torch.Generator().manual_seed(0)

    def generate_images(*shape: int) -> Tensor:
        return torch.randint(256, shape, dtype=torch.uint8, generator=generator)

    batch_axis = {0: Dim("count")}
    if isinstance(network, ArgoNet):
        config = network.config
        chips = [generate_images(count, config.crop_size, config.crop_size, len(config.bands)) for count in (2, 3)]
        return [_Graph("classifier.onnx", network, "chips", ["logits"], batch_axis, *chips)]
    architecture = network.architecture
    images = [generate_images(*shape, architecture.bands) for shape in ((2, 64, 96), (1, 160, 128))]
    image_axes = dict.fromkeys(range(3), Dim.DYNAMIC)
    bin_count = sum(rows * columns for rows, columns in feature_grid.get_pool_shapes(architecture))
    regions = [torch.rand(count, bin_count, architecture.pyramid_channels, generator=generator) for count in (2, 3)]
    return [
        _Graph("trunk.onnx", network.trunk, "images", ["features", "rpn_outputs"], image_axes, *images),
        _Graph("head.onnx", network.head, "regions", ["logits", "box_deltas"], batch_axis, *regions),
    ]


def _write_graph(graph: _Graph, path: Path) -> None:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            graph.module,
            (graph.example_input,),
            input_names=[graph.input_name],
            output_names=graph.output_names,
            dynamic_shapes=(graph.dynamic_axes,),
            verbose=False,
        )
    assert program is not None
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # stack traces, with local paths
    program.save(path, external_data=False)


@torch.no_grad()
def _measure_error(graph: _Graph, path: Path) -> float:
    """Return the largest relative difference between the ONNX file `path`, run by OpenVINO, and `graph.module`."""
    import openvino

    compiled_model = openvino.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    actual_outputs = compiled_model(graph.check_input.numpy()).to_tuple()
    outputs = graph.module(graph.check_input)
    expected_outputs = [output.numpy() for output in (outputs if isinstance(outputs, tuple) else (outputs,))]
    errors = [
        np.abs(actual - expected).max() / max(np.abs(expected).max(), 1)
        for actual, expected in zip(actual_outputs, expected_outputs, strict=True)
    ]
    return float(np.max(errors))


def export_model(model: Location, out: Location, *, format: Literal["onnx"] = "onnx") -> dict[str, float]:
    """Write the networks of `model` to the directory `out` as ONNX files, with their settings in `export.json`.

    Returns each file's largest relative difference from torch. Nothing is written if one exceeds 0.001.
    """
    if format != "onnx":
        raise InputError(f"Unknown format {format!r}. Choose onnx.")
    stored_model = model_store.resolve_model(model)
    graphs = _list_graphs(load_network(stored_model.directory))
    output = manifests.OutputDirectory("export", out, [graph.file_name for graph in graphs])
    errors = {}
    with tempfile.TemporaryDirectory() as temp_directory:
        for graph in graphs:
            path = Path(temp_directory, graph.file_name)
            _write_graph(graph, path)
            error = errors[graph.file_name] = _measure_error(graph, path)
            if not error <= _MAX_RELATIVE_ERROR:
                raise InputError(f"{graph.file_name} differs from torch by {error:.2g}. Use shipscan.load_network.")
        settings = {key: value for key, value in stored_model.manifest.items() if key in _EXPORTED_KEYS}
        contents = ((name, Path(temp_directory, name).read_bytes()) for name in errors)
        output.rewrite(contents, {"model": stored_model.identifier, **settings, "relative_errors": errors})
    return errors
