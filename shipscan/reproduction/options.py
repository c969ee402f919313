"""The options of `reproduce`."""

from pydantic import NonNegativeInt, PositiveInt

from infra.options import Names, Options, Text
from infra.runtime.ray_cluster import Engine
from oscd.config import PresetName


class ReproduceOptions(Options):
    preset: PresetName = "compact"
    "paper is each paper's own network and schedule. compact is the small detector, or one Argo run on grouped folds."
    rows: Names = ()
    "The rows to run, separated by commas; by default all."
    steps: PositiveInt | None = None
    "Training steps of each detector; by default the preset's."
    batch_pixels: PositiveInt | None = None
    "Pixels in each detector batch; by default the preset's."
    epochs: PositiveInt | None = None
    "Epochs of each Argo fit."
    backbone: str | None = None
    "A timm model name; by default the preset's."
    pretrained: bool = True
    "Start from ImageNet weights, fetched from huggingface.co."
    seed: NonNegativeInt = 0
    "The training seed. The splits do not depend on it."
    engine: Engine = "ray"
    "local trains in this process, which saves Ray Train's start-up for each row."
    workers: PositiveInt = 1
    "The number of data-parallel workers."
    threads: PositiveInt | None = None
    "CPU cores for each worker; by default the cores are divided equally."
    checkpoints: Text | None = None
    "Checkpoint location, on storage that every node shares."
