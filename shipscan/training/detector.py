"""`train oscd`: trains the network, calibrates an optical model's rescorer, or does both."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from argo_cls.rescoring.correction import CORRECTION_FILE
from infra.errors import InputError
from infra.io import storage
from infra.ml import model_store, tracking
from infra.ml.model_store import Model, ModelManifest
from oscd.config import PRESETS, Architecture
from oscd.inference import loading
from shipscan.training import correction, publishing
from shipscan.training.data import TrainingData
from shipscan.training.options import OscdOptions, drop_none_values
from shipscan_scenes.preprocessing import RGB, PreprocessingConfig


def _build_architecture(options: OscdOptions, band_count: int, parent: Model | None) -> Architecture:
    architecture = loading.read_architecture(parent) if parent else PRESETS[options.preset].architecture
    overrides = drop_none_values(
        box_code=options.box_code, double_head=options.double_head, droi=options.droi, backbone=options.backbone
    )
    return replace(architecture, bands=band_count, **overrides)


def _can_reuse_network(
    options: OscdOptions, parent: Model, preprocessing_config: PreprocessingConfig, architecture: Architecture
) -> bool:
    """Return whether the network of `parent` fits the data, and no option asks for it to be trained."""
    if options.steps or options.learning_rate or options.crop or options.batch_pixels:
        return False
    has_same_preprocessing = preprocessing_config == PreprocessingConfig.from_manifest(parent.manifest)
    return has_same_preprocessing and architecture == loading.read_architecture(parent)


def train_oscd(
    dataset: storage.Locations, options: OscdOptions | None = None, **changes: object
) -> publishing.TrainingResult:
    """Train, save and register a detector on `dataset`, which may be several. Repeating a call resumes it.

    Any field of `OscdOptions` may be given by name: `train_oscd("ssdd", steps=1000, from_model="sar")`. From a model
    that has a rescorer, only the rescorer is calibrated unless `steps` is given.
    """
    options = (options or OscdOptions()).with_overrides(**changes)
    data = TrainingData.open(dataset)
    parent = model_store.resolve_model(options.from_model, loading.TASK) if options.from_model else None
    preprocessing_config = data.get_preprocessing_config(parent)
    architecture = _build_architecture(options, len(preprocessing_config.bands), parent)
    can_inherit_rescorer = options.retain and preprocessing_config.bands[:3] == RGB
    rescorer_parent = parent if parent and parent.has_rescorer and can_inherit_rescorer else None

    parameters: dict[str, object]
    if rescorer_parent and _can_reuse_network(options, rescorer_parent, preprocessing_config, architecture):
        network_training = None
        parameters = {"trained": "judge"}
    elif data.count("train", "ships"):
        from shipscan.training.oscd_network import NetworkTraining  # imports torch

        network_training = NetworkTraining.create(data, options, parent, architecture)
        parameters = network_training.parameters
    else:
        raise InputError(f"{data.datasets[0].url} has no ship in its training split. Ingest more labelled images.")
    parameters["started_from"] = publishing.describe_initial_weights(parent, options.pretrained)
    parameters["dataset_digest"] = data.digest
    run_name = publishing.make_run_name(options.name, parameters)
    url = publishing.resolve_destination(options.out, options.name, run_name, [*loading.GRAPH_FILES, CORRECTION_FILE])
    training_splits = data.list_calibration_splits() if rescorer_parent else ["train"]

    with tracking.Run("oscd", run_name, parameters) as run:
        if network_training:
            write_network = network_training.fit(run_name, run)
        else:
            assert rescorer_parent
            publishing.log_training_datasets(run, data.datasets)
            write_network = partial(publishing.copy_network, rescorer_parent)

        def write_files(directory: Path) -> ModelManifest:
            manifest = write_network(directory)
            manifest |= ModelManifest(name=options.name, training=parameters, preparation=asdict(preprocessing_config))
            if rescorer_parent:
                return correction.write_correction(directory, manifest, rescorer_parent, data, run)
            return manifest

        return publishing.publish_model(write_files, data.get_fingerprints(*training_splits), parent, url, run)
