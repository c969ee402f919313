"""The combined detection datasets of one training run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from infra.errors import InputError
from infra.io import storage
from infra.io.datasets import Dataset
from infra.ml.model_store import Model
from oscd.inference.loading import TASK
from oscd.labels.splits import OVERLAPPING_SPLIT
from shipscan_scenes.preprocessing import PreprocessingConfig

# For each split, the splits whose images it must not contain.
_EXCLUDED_SPLITS = {"train": ("val", "test"), "val": ("test",)}


@dataclass(frozen=True)
class TrainingData:
    datasets: Sequence[Dataset]

    @classmethod
    def open(cls, locations: storage.Locations) -> Self:
        """Open each distinct dataset in `locations`. Raises `InputError` unless all have the same preprocessing."""
        opened = (Dataset.open(location, TASK) for location in storage.as_list(locations))
        datasets = list({dataset.url: dataset for dataset in opened}.values())
        if not datasets:
            raise InputError("Name a dataset. `shipscan ingest` and `shipscan review --votes` write them.")
        expected_config = PreprocessingConfig.from_manifest(datasets[0].manifest)
        for dataset in datasets[1:]:
            if PreprocessingConfig.from_manifest(dataset.manifest) != expected_config:
                raise InputError(
                    f"{datasets[0].url} and {dataset.url} were prepared for different sensors or bands. "
                    "Ingest both with the same --sensor and --bands."
                )
        return cls(datasets)

    @property
    def digest(self) -> str:
        digests = [dataset.digest for dataset in self.datasets]
        return digests[0] if len(digests) == 1 else storage.compute_digest(digests)

    def get_preprocessing_config(self, parent: Model | None) -> PreprocessingConfig:
        """Return the datasets' preprocessing, or that of `parent` if they declare no modality and have its bands."""
        config = PreprocessingConfig.from_manifest(self.datasets[0].manifest)
        if parent is None or config.kind is not None:
            return config
        parent_config = PreprocessingConfig.from_manifest(parent.manifest)
        return parent_config if parent_config.bands == config.bands else config

    def get_fingerprints(self, *splits: str) -> set[str]:
        """Return the fingerprints of the images in `splits`, over all datasets."""
        images = (image for dataset in self.datasets for image in dataset.images.values())
        return {image.fingerprint for image in images if image.split in splits}

    def list_image_names(self, dataset: Dataset, split: str) -> list[str]:
        """Return the images of `dataset` in `split`, except those that any of the datasets holds out from it."""
        excluded_fingerprints = self.get_fingerprints(*_EXCLUDED_SPLITS.get(split, ()))
        return [
            name
            for name, image in dataset.images.items()
            if image.split == split and image.fingerprint not in excluded_fingerprints
        ]

    def list_calibration_splits(self) -> list[str]:
        """Return the splits that the rescorer is calibrated on.

        Calibration is cross-validated, so it excludes only a test split and the images that may overlap one.
        """
        return ["train", "val"] if self.count("test", "images") else ["train", "val", OVERLAPPING_SPLIT]

    def count(self, split: str, unit: Literal["images", "tiles", "ships"]) -> int:
        """Return the size of `split` in `unit`, over all datasets."""
        return sum(dataset.splits[split][unit] for dataset in self.datasets if split in dataset.splits)
