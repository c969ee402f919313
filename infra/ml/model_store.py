"""Stored models: a directory of safetensors weights, OpenVINO graphs exported from them, and `model.json`."""

import os
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, cast

from infra.errors import InputError
from infra.io import manifests, storage
from infra.runtime import settings

if TYPE_CHECKING:
    from torch import Tensor, nn

MANIFEST_KIND = "model"
MANIFEST_FILE = f"{MANIFEST_KIND}.json"
WEIGHTS_FILE = "weights.safetensors"
TRAINING_FINGERPRINTS_FILE = "trained_on.json"
BUNDLED_DIRECTORY = Path(__file__).parents[1] / "bundled"
BUNDLED_NAMES = ("sar", "optical", "verifier")


class ModelManifest(TypedDict, total=False):
    """The stored keys of `model.json`. Read them through the properties of `Model`.

    Every detection id includes a digest of this mapping, so it is kept exactly as parsed: no default is filled in.
    """

    # Added by `write_model`.
    format: str
    format_version: int
    complete: bool
    files: list[str]
    digest: str  # of the weights file

    # All models.
    name: str
    task: str  # "detection" or "classification"
    threshold: float
    preparation: dict[str, Any]  # a stored `PreprocessingConfig`
    training: dict[str, Any]  # the hyperparameters, whose digest is part of the run name
    validation: dict[str, Any]  # metrics by name

    # Detectors.
    architecture: dict[str, Any]  # a stored `oscd.config.Architecture`
    int8: bool  # whether the trunk was accurate enough in int8
    int8_ap12_loss: float
    lookout_logit: float | None  # the prescreen's threshold
    judge: dict[str, Any]  # present if Argo rescores its candidates; holds their `threshold`

    # Classifiers.
    design: dict[str, Any]  # a stored `argo_cls.config.ClassifierConfig`
    verify_threshold: float
    smallest_length_m: float
    calibration: dict[str, float]  # of a candidate classifier: the logistic regression's weights, by term


@dataclass(frozen=True)
class Model:
    """A model whose files are in the local `directory`. `name` is its bundled, registered or stored name."""

    directory: Path
    manifest: ModelManifest
    name: str

    def __hash__(self) -> int:
        return hash(self.identifier)

    @property
    def identifier(self) -> str:
        """`NAME@DIGEST`, as written beside every detection."""
        return f"{self.name}@{self.weights_digest}"

    @property
    def weights_digest(self) -> str:
        return self.manifest["digest"]

    @property
    def task(self) -> str:
        return self.manifest["task"]

    @property
    def file_names(self) -> list[str]:
        """The files in `directory`, without `model.json`."""
        return self.manifest["files"]

    @property
    def threshold(self) -> float:
        """The default minimum score."""
        return float(self.manifest["threshold"])

    @property
    def started_from(self) -> str:
        """The parent model's `identifier`, "ImageNet" or "random weights"; empty if it was not recorded."""
        return str(self.manifest.get("training", {}).get("started_from", ""))

    @property
    def prescreen_logit(self) -> float | None:
        """A detector's prescreen threshold; None if the prescreen was not calibrated."""
        return self.manifest["lookout_logit"]

    @property
    def has_rescorer(self) -> bool:
        return "judge" in self.manifest

    @property
    def verify_threshold(self) -> float:
        """The score below which a classifier rejects a detection."""
        return self.manifest["verify_threshold"]

    @property
    def min_verified_length_m(self) -> float:
        """The length from which a classifier may reject a detection."""
        return self.manifest["smallest_length_m"]

    def read_training_fingerprints(self) -> set[str]:
        """Return the fingerprints of the images that this model or one of its ancestors was trained on."""
        return set(storage.read_json(str(self.directory / TRAINING_FINGERPRINTS_FILE)))

    def load_weights(self) -> "dict[str, Tensor]":
        """Return the stored state dict. This imports torch."""
        from safetensors.torch import load_file

        return load_file(self.directory / WEIGHTS_FILE)


class PortableModel(Model):
    """A model whose pickle includes its files, for nodes that share no disk with this one."""

    def __init__(self, model: Model) -> None:
        super().__init__(model.directory, model.manifest, model.name)

    def __reduce__(self) -> tuple[Any, ...]:
        contents = {file_name: (self.directory / file_name).read_bytes() for file_name in self.file_names}
        return _restore_portable_model, (self.manifest, self.name, contents)


def _restore_portable_model(manifest: ModelManifest, name: str, contents: dict[str, bytes]) -> Model:
    def write_files(temp_directory: Path) -> Path:
        directory = temp_directory / MANIFEST_KIND
        for file_name, content in contents.items():
            storage.write_bytes(str(directory / file_name), content)
        return directory

    return Model(_ensure_cached(storage.compute_digest(manifest, "sent"), write_files), manifest, name)


def to_half_precision(network: "nn.Module") -> "dict[str, Tensor]":
    """Return the state dict of `network` as it is stored. Vectors stay float32: a variance can exceed 65504."""
    return {
        name: (tensor.half() if tensor.ndim > 1 else tensor).cpu().contiguous()
        for name, tensor in network.state_dict().items()
    }


def _compute_weights_digest(directory: Path) -> str:
    return storage.compute_digest((directory / WEIGHTS_FILE).read_bytes())[:12]


def read_manifest(url: str) -> ModelManifest:
    """Return the manifest of the complete model in the directory `url`."""
    return cast(ModelManifest, manifests.read_manifest(MANIFEST_KIND, url))


def write_model(staging_directory: Path, destination: str, manifest: ModelManifest) -> None:
    """Copy the files in `staging_directory` to `destination`, then commit `manifest` with the weights' digest."""
    file_names = [path.name for path in staging_directory.iterdir()]
    output = manifests.OutputDirectory(MANIFEST_KIND, destination, file_names)
    for file_name in file_names:
        storage.write_bytes(output.get_path(file_name), (staging_directory / file_name).read_bytes())
    output.commit({**manifest, "digest": _compute_weights_digest(staging_directory)})


def _ensure_cached(key: str, populate: Callable[[Path], Path]) -> Path:
    """Return the cache directory for `key`, creating it atomically if it is absent.

    `populate` writes the model below the temporary directory that it is given, and returns the model's directory.
    """
    cache_directory = settings.get_state_directory("cache", "models") / key
    if not cache_directory.exists():
        with tempfile.TemporaryDirectory(dir=cache_directory.parent) as temp_directory:
            try:
                populate(Path(temp_directory)).rename(cache_directory)
            except OSError:
                if not cache_directory.exists():  # otherwise a concurrent process created it
                    raise
    return cache_directory


def _fetch_registered_model(uri: str) -> tuple[Path, str]:
    """Return the local directory and the `NAME/VERSION` of the registry URI `uri`."""
    from infra.ml import tracking

    mlflow = tracking.import_mlflow()
    match = re.fullmatch(r"models:/([^@/]+)(?:@(.+)|/(\d+))", uri)
    if not match:
        raise InputError(f"Write {uri} as models:/NAME@ALIAS or models:/NAME/VERSION.")
    name, alias, number = match.groups()
    client = tracking.create_client()
    try:
        version = client.get_model_version_by_alias(name, alias) if alias else client.get_model_version(name, number)
    except mlflow.MlflowException as error:
        reason = tracking.redact_password(error.message)
        raise InputError(f"Cannot find {uri}: {reason} See `shipscan models list`.") from None

    def download(temp_directory: Path) -> Path:
        package_directory = Path(mlflow.artifacts.download_artifacts(version.source, dst_path=str(temp_directory)))
        return next(package_directory.rglob(MANIFEST_FILE)).parent

    directory = _ensure_cached(storage.compute_digest(version.source, version.run_id), download)
    return directory, f"{name}/{version.version}"


def _fetch_remote_model(url: str) -> Path:
    manifest = read_manifest(url)

    def download(temp_directory: Path) -> Path:
        directory = temp_directory / MANIFEST_KIND
        for file_name in [*manifest["files"], MANIFEST_FILE]:
            content = storage.read_bytes(f"{url}/{file_name}")
            storage.write_bytes(str(directory / storage.get_name(file_name)), content)
        return directory

    return _ensure_cached(storage.compute_digest(manifest), download)


def _find_local_model(reference: str) -> Path:
    """Return the directory `reference`, or its parent if `reference` is a file."""
    path = Path(storage.to_url(reference))
    if not path.exists():
        raise InputError(
            f"There is no model {reference!r}. Give {', '.join(BUNDLED_NAMES)}, a directory or models:/NAME@ALIAS."
        )
    return path.parent if path.is_file() else path


def resolve_model(reference: storage.Location, task: str | None = None) -> Model:
    """Return a local copy of `reference`: a bundled name, a directory, an s3:// URL or a registry URI.

    A registry alias is resolved once. Raises `InputError` if the model is missing, damaged or not for `task`.
    """
    reference = os.fspath(reference)
    name = ""
    if reference in BUNDLED_NAMES:
        directory, name = BUNDLED_DIRECTORY / reference, reference
    elif reference.startswith("models:/"):
        directory, name = _fetch_registered_model(reference)
    elif storage.is_remote(reference):
        directory = _fetch_remote_model(storage.to_url(reference))
    else:
        directory = _find_local_model(reference)
    manifest = read_manifest(directory.as_posix())
    model = Model(directory, manifest, name or manifest["name"])
    if task and model.task != task:
        raise InputError(f"{reference} is a {model.task} model, and a {task} model is needed here.")
    has_all_files = all((directory / file_name).exists() for file_name in model.file_names)
    if not has_all_files or _compute_weights_digest(directory) != model.weights_digest:
        raise InputError(f"{directory} is damaged: its files do not match model.json. Copy the whole directory again.")
    return model
