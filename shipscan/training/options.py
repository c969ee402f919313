"""Training options, shared by the command line, the Python API and the flows."""

from typing import Annotated, Any, Self

from cyclopts import Parameter
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from argo_cls.config import Mode
from infra.options import Names, Options, Text
from infra.runtime.ray_cluster import Engine
from oscd.config import BoxCodeName, PresetName


class TrainingOptions(Options):
    workers: PositiveInt = 1
    "The number of data-parallel workers."
    engine: Engine = "auto"
    "auto uses Ray Train when RAY_ADDRESS is set or there are several workers, and this process otherwise."
    from_model: Annotated[Text | None, Parameter(name="--from")] = None
    "Fine-tune this model."
    out: Text | None = None
    "Output directory for the model; by default under SHIPSCAN_HOME."
    backbone: str | None = None
    "A timm model name."
    pretrained: bool = True
    "Start from ImageNet weights, fetched from huggingface.co."
    learning_rate: PositiveFloat | None = None
    "The peak learning rate."
    seed: NonNegativeInt = 0
    "The same settings and seed resume an earlier run; another seed starts a new one."
    gpu: bool | None = None
    "Train on GPUs; by default if the cluster has one. Give --gpu if the cluster has to scale up first."
    threads: PositiveInt | None = None
    "CPU cores for each worker; by default the cores are divided equally."
    checkpoints: Text | None = None
    "Checkpoint location, on storage that every node shares."

    @model_validator(mode="after")
    def _check_engine(self) -> Self:
        if self.engine == "local" and self.workers > 1:
            raise ValueError(f"--engine local trains with one worker, and --workers is {self.workers}. Remove one.")
        return self

    def with_overrides(self, **changes: object) -> Self:
        """Return a validated copy with the fields in `changes` replaced."""
        return self.validate_values(dict(self) | changes)


class OscdOptions(TrainingOptions):
    preset: PresetName = "compact"
    "compact suits CPUs and small ships; paper is ResNet-101 on the paper's schedule."
    steps: PositiveInt | None = None
    "Training steps; by default the preset's. Without this, --from an optical model calibrates only its rescorer."
    retain: bool = True
    "With --from, keep the model's rescorer, and distil its network on ship sizes that the labels lack."
    name: str = "oscd"
    "The name in the registry."
    box_code: BoxCodeName | None = None
    "The head's encoding of a rotated box."
    double_head: bool | None = None
    "Use a convolutional branch for the box."
    droi: bool | None = None
    "Pool 12x4 and 4x12 as well as 7x7."
    crop: PositiveInt | None = None
    "Side of the training crops in pixels."
    batch_pixels: PositiveInt | None = None
    "Pixels in each worker's batch."
    checkpoint_every: PositiveInt = 200
    "Steps between checkpoints."


class ArgoOptions(TrainingOptions):
    mode: Mode = "rgb"
    "Train the last layer only, all layers on RGB, or all layers on RGB and near infrared."
    classes: Names = ()
    "The vessel classes to learn, separated by commas; by default all that have five training chips."
    hold_out: bool = True
    "Keep a fifth of the chips out of training as a test split, if the dataset publishes none."
    folds: int = 5
    "The number of cross-validation folds, stratified and grouped by date."
    repeats: PositiveInt = 5
    "The number of times that cross-validation is run."
    paper_folds: Annotated[bool, Parameter(negative=())] = False
    "Do not group the folds: one ship may then be in both training and validation."
    epochs: PositiveInt | None = None
    "Epochs of each fit; by default 4, and more for a small dataset."
    stages: PositiveInt | None = None
    "Keep only this many of the backbone's stages."
    crop: PositiveInt | None = None
    "Side of the centre crop. By default 400 pixels, or the whole of a smaller chip."
    name: str = "argo"
    "The name in the registry."


def drop_none_values(**values: object) -> dict[str, Any]:
    """Return the `values` that are not None, as overrides for `dataclasses.replace`."""
    return {key: value for key, value in values.items() if value is not None}
