"""OpenVINO graphs: export from a torch module, int8 quantisation, and inference without torch."""

import contextlib
import io
import logging
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from infra.io import storage
from infra.runtime import settings


@cache
def _import_openvino() -> Any:
    settings.disable_telemetry()
    import openvino

    return openvino


@cache
def _get_core() -> Any:
    return _import_openvino().Core()


def export_graph(module: Any, example_input: Any, input_shape: Sequence[int], path: Path) -> None:
    """Trace the torch `module` to `path` (.xml) and its .bin. `input_shape` has -1 for each dynamic dimension."""
    openvino = _import_openvino()
    with warnings.catch_warnings(action="ignore"):
        graph = openvino.convert_model(
            module.eval(), example_input=example_input, input=[openvino.PartialShape(input_shape)]
        )
    openvino.save_model(graph, path, compress_to_fp16=True)


def quantize_graph(source_path: Path, calibration_inputs: Sequence[np.ndarray], target_path: Path) -> None:
    """Write an int8 copy of the graph `source_path`, with ranges that cover the activations of `calibration_inputs`.

    Weights get 7 bits, because a processor without VNNI sums pairs of products in 16 bits, where 8 would overflow.
    """
    graph = _get_core().read_model(source_path)
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        import nncf
        from nncf.quantization.range_estimator import RangeEstimatorParametersSet

        nncf.set_log_level(logging.ERROR)
        advanced_parameters = nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE, activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX
        )
        graph = nncf.quantize(
            graph,
            nncf.Dataset(calibration_inputs),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(calibration_inputs),
            advanced_parameters=advanced_parameters,
        )
    _import_openvino().save_model(graph, target_path)


def _compile_graph(path: Path, thread_count: int) -> Any:
    """Compile the graph at `path` for this processor, or load it from the cache.

    OpenVINO's own cache is not used, because it lets one worker read an entry that another is still writing.
    """
    core = _get_core()
    options: dict[str, object] = {"INFERENCE_NUM_THREADS": thread_count, "NUM_STREAMS": 1, "ENABLE_CPU_PINNING": False}
    processor = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    if instruction_set_limit := settings.get_instruction_set_limit():
        # OpenVINO would still select bfloat16, which gives invalid output under the limit.
        options["INFERENCE_PRECISION_HINT"] = "f32"
        processor.append(instruction_set_limit)
    cache_key = storage.compute_digest(
        path.read_bytes(), path.with_suffix(".bin").read_bytes(), _import_openvino().__version__, processor
    )
    cache_path = settings.get_state_directory("cache", "compiled") / cache_key
    with contextlib.suppress(OSError, RuntimeError):
        return core.import_model(cache_path.read_bytes(), "CPU", options)
    compiled_model = core.compile_model(path, "CPU", options)
    with contextlib.suppress(OSError):
        storage.write_bytes(str(cache_path), compiled_model.export_model().getvalue())
    return compiled_model


class CompiledGraph:
    """A compiled graph with one input. OpenVINO computes in bfloat16 where the processor supports it."""

    def __init__(self, path: Path, threads: int) -> None:
        self._request = _compile_graph(path, threads).create_infer_request()

    def __call__(self, array: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return the graph's outputs for `array`. The next call overwrites them."""
        return self._request.infer([array], share_inputs=True, share_outputs=True).to_tuple()
