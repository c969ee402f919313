"""Registered models as MLflow pyfunc models, which run the code of `scan` and `classify`. They use no pickle.

Do not move this module: each registered model stores the path `shipscan.pyfunc` in its MLmodel file.
"""

import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import shipscan
from argo_cls.chip import Chip
from argo_cls.inference import Classifier
from infra.errors import InputError
from infra.ml import model_store, tracking
from oscd.inference import loading
from shipscan.options import ScanOptions
from shipscan.scanning import driver, in_memory
from shipscan.scanning.job import build_job
from shipscan.store import files
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_scenes.preprocessing import RGB, PreprocessingConfig
from shipscan_vessels.schema import CORNER_COLUMNS

Parameters = dict[str, Any] | None
_DETECTION_COLUMNS = ["score", *CORNER_COLUMNS]
_CHIP_BANDS = (*RGB, "nir")
_EXAMPLE_SIZE_PX = 48


def _to_image(pixels: Any) -> np.ndarray:
    """Return `pixels` as uint8 (height, width, bands). The shorter of the first and last axes is the band axis."""
    image = np.asarray(pixels)
    # Without a signature, MLflow parses JSON numbers as int64.
    is_8_bit = image.dtype in (np.uint8, np.int64) and image.size and 0 <= image.min() <= image.max() <= 255
    if not is_8_bit or image.ndim not in (2, 3):
        raise InputError(
            f"Expected a uint8 image, and got {image.dtype} of shape {image.shape}. "
            "For other input, use shipscan.scan or shipscan.classify."
        )
    image = np.atleast_3d(image).astype(np.uint8)
    return np.moveaxis(image, 0, 2) if image.shape[0] < image.shape[2] else image


def _to_image_list(model_input: Any) -> list[np.ndarray]:
    is_batch = isinstance(model_input, list | tuple) or np.ndim(model_input) == 4
    return [_to_image(pixels) for pixels in (model_input if is_batch else [model_input])]


def _get_gsd(params: Parameters) -> float | None:
    return (params or {}).get("gsd") or None


class _DetectorModel:
    def __init__(self, model: model_store.Model) -> None:
        self._model = model
        self._lock = threading.Lock()  # MLflow's server calls `predict` from several threads, and scans share workers

    def _scan_image(self, image: np.ndarray, options: ScanOptions) -> pd.DataFrame:
        """Run only the scan step, so that a request writes no report, sends no alert and logs no MLflow run."""
        with self._lock, tempfile.TemporaryDirectory() as temp_directory:
            sources = find_scenes([in_memory.ensure_scene_file(image, temp_directory, None, None)])
            job = build_job(f"{temp_directory}/out", options)
            if failures := driver.scan_sources(job, sources, options.run):
                raise InputError(failures[0].reason)
            [result] = files.read_all_scene_results(job.out)
            return result.rows.filter(result.rows["accepted"]).select(_DETECTION_COLUMNS).to_pandas()

    def predict(self, model_input: Any, params: Parameters = None) -> pd.DataFrame:
        """Return one row per detection: its image's index, its score and its corners."""
        options = ScanOptions.from_keywords(model=str(self._model.directory), gsd=_get_gsd(params), engine="local")
        tables = [
            self._scan_image(image, options).assign(image=image_index)
            for image_index, image in enumerate(_to_image_list(model_input))
        ]
        return pd.concat(tables, ignore_index=True)[["image", *_DETECTION_COLUMNS]]


class _ClassifierModel:
    def __init__(self, model: model_store.Model) -> None:
        self._threshold = model.threshold
        self._preprocessing = PreprocessingConfig.from_manifest(model.manifest)
        self._classifier = Classifier(model)
        self._lock = threading.Lock()  # a compiled graph has one set of buffers

    def predict(self, model_input: Any, params: Parameters = None) -> pd.DataFrame:
        """Return one row per chip: its score, whether it is a vessel (0 or 1) and, if the model has any, its class."""
        chips = [Chip(image, _CHIP_BANDS[: image.shape[2]], _get_gsd(params)) for image in _to_image_list(model_input)]
        with self._lock:
            predictions = self._classifier.predict([chip.preprocess(self._preprocessing) for chip in chips])
        scores = predictions.scores.round(5)
        table = pd.DataFrame({"score": scores, "vessel": (scores >= self._threshold).astype(int)})
        if self._classifier.config.classes:
            table["vessel_class"] = predictions.get_vessel_classes(self._threshold)
        return table


def _load_pyfunc(data_path: str) -> _DetectorModel | _ClassifierModel:
    model = model_store.resolve_model(Path(data_path).absolute())
    return _DetectorModel(model) if model.task == loading.TASK else _ClassifierModel(model)


def _build_signature(manifest: model_store.ModelManifest) -> Any:
    from mlflow.models import ModelSignature
    from mlflow.types import ColSpec, ParamSchema, ParamSpec, Schema, TensorSpec

    if manifest["task"] == loading.TASK:
        output_columns = [ColSpec("long", "image"), *(ColSpec("double", name) for name in _DETECTION_COLUMNS)]
    else:
        output_columns = [ColSpec("double", "score"), ColSpec("long", "vessel")]
        if manifest["design"].get("classes"):
            output_columns.append(ColSpec("string", "vessel_class"))
    return ModelSignature(
        inputs=Schema([TensorSpec(np.dtype(np.uint8), (-1, -1, -1, -1))]),
        outputs=Schema([*output_columns]),
        params=ParamSchema([ParamSpec("gsd", "double", 0.0)]),  # metres per pixel; 0 if unknown
    )


def write_mlflow_model(model_directory: Path, package_directory: Path) -> None:
    """Package the model in `model_directory` for MLflow, with a signature and an input example."""
    mlflow = tracking.import_mlflow()
    manifest = model_store.read_manifest(model_directory.as_posix())
    band_count = len(PreprocessingConfig.from_manifest(manifest).bands)
    example_shape = (1, _EXAMPLE_SIZE_PX, _EXAMPLE_SIZE_PX, band_count)
    mlflow.pyfunc.save_model(
        package_directory,
        loader_module=__name__,
        data_path=str(model_directory),
        signature=_build_signature(manifest),
        input_example=np.random.default_rng(0).integers(30, 50, example_shape, np.uint8),
        pip_requirements=[f"shipscan=={shipscan.__version__}"],
    )
