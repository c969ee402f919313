"""Naming and storing a trained model. It is written to disk before the registry, so an MLflow outage loses nothing."""

import logging
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.datasets import Dataset
from infra.ml import model_store, tracking
from infra.ml.model_store import Model, ModelManifest
from infra.runtime import settings
from shipscan.pyfunc import write_mlflow_model

log = logging.getLogger("shipscan")
_NON_INHERITED_KEYS = ("format", "format_version", "complete", "files", "digest", "validation")


@dataclass(frozen=True)
class TrainingResult:
    path: str
    uri: str | None  # models:/NAME/VERSION; None if MLflow could not be reached
    run_id: str | None
    metrics: dict[str, Any]


def describe_initial_weights(parent: Model | None, pretrained: bool) -> str:
    """Return the value of the hyperparameter `started_from`."""
    if parent:
        return parent.identifier
    return "ImageNet" if pretrained else "random weights"


def make_run_name(model_name: str, parameters: Mapping[str, object]) -> str:
    """Return a name that depends on all of `parameters`, so that only an identical run resumes a checkpoint."""
    return f"{model_name}-{storage.compute_digest(parameters)[:8]}"


def resolve_destination(out: storage.Location | None, model_name: str, run_name: str, file_names: list[str]) -> str:
    """Reserve the model's files in `out`, by default under SHIPSCAN_HOME, and return the directory's URL.

    Call it before training, so that an invalid `model_name` or a file conflict does not waste the run.
    """
    if not re.fullmatch(r"\w[\w.-]*", model_name):
        raise InputError(f"--name {model_name!r} may contain only letters, digits, dots, dashes and underscores.")
    location = out or settings.get_state_directory("models") / run_name
    file_names = [model_store.WEIGHTS_FILE, model_store.TRAINING_FINGERPRINTS_FILE, *file_names]
    return manifests.OutputDirectory(model_store.MANIFEST_KIND, location, file_names).url


def log_training_datasets(run: tracking.Run, datasets: Iterable[Dataset]) -> None:
    for dataset in datasets:
        run.log_dataset(tracking.DatasetInput(storage.get_name(dataset.url), dataset.digest, dataset.url, "training"))


def copy_network(model: Model, directory: Path) -> ModelManifest:
    """Copy the files of `model` to `directory`, and return the manifest keys that a derived model inherits."""
    for file_name in model.file_names:
        shutil.copyfile(model.directory / file_name, directory / file_name)
    return cast(ModelManifest, {key: value for key, value in model.manifest.items() if key not in _NON_INHERITED_KEYS})


def publish_model(
    write_files: Callable[[Path], ModelManifest],
    fingerprints: set[str],
    parent: Model | None,
    url: str,
    run: tracking.Run,
) -> TrainingResult:
    """Store a model at `url`, then register it under `run`.

    `write_files` writes the model's files to the directory that it is given, and returns the manifest. `fingerprints`
    identify the training images, and are stored together with those of `parent`.
    """
    if parent:
        fingerprints = fingerprints | parent.read_training_fingerprints()
    with tempfile.TemporaryDirectory() as temp_directory:
        staging_directory = Path(temp_directory, "staged")
        local_copy = Path(temp_directory, "model")
        package_directory = Path(temp_directory, "packaged")
        staging_directory.mkdir()
        manifest = write_files(staging_directory)
        storage.write_json(str(staging_directory / model_store.TRAINING_FINGERPRINTS_FILE), sorted(fingerprints))
        model_store.write_model(staging_directory, url, manifest)
        model_store.write_model(staging_directory, local_copy.as_posix(), manifest)
        write_mlflow_model(local_copy, package_directory)
        version = run.register_model(package_directory, manifest["name"])
    if version is None:
        log.warning("The model is saved in %s but not registered. Run the same command again to register it.", url)
    uri = f"models:/{manifest['name']}/{version}" if version else None
    return TrainingResult(url, uri, run.id, manifest["validation"])
