"""Labelled images, in one representation for every label source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from infra.errors import InputError
from infra.ml.model_store import Model
from oscd.labels import Labels
from oscd.metrics.matching import GroundTruth, MatchMethod, is_axis_aligned
from oscd.training import dataset
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.geo.georef import Georef
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.scene import Scene, Source
from shipscan_vessels.geometry.boxes import fit_boxes

_NOMINAL_PIXEL_SIZES_M = np.array([0.3, 1, 3, 10, 20, 40])


def format_sensor_name(product: str, pixel_m: float) -> str:
    """Return a name such as `sentinel2 10 m`. The pixel size distinguishes sensors that the files do not name.

    `pixel_m` is rounded to a nominal size, because it varies with latitude and projection in one sensor's exports.
    """
    if np.isnan(pixel_m):
        return product
    nearest_index = abs(np.log(_NOMINAL_PIXEL_SIZES_M / pixel_m)).argmin()
    return f"{product} {_NOMINAL_PIXEL_SIZES_M[nearest_index]:g} m"


def read_training_fingerprints(models: Sequence[Model]) -> set[str]:
    """Return the fingerprints of the images or chips that any of `models` trained on."""
    return set().union(*(model.read_training_fingerprints() for model in models))


@dataclass(frozen=True)
class LabelledImage:
    name: str
    truth: GroundTruth  # in this image's pixels
    source: Source | None = None
    scene: Scene | None = None
    georef: Georef | None = None
    pixel_metres: tuple[float, float] | None = None
    subsets: tuple[str, ...] = ()
    windows: np.ndarray | None = None  # (n, 4) bounds of the annotated regions; None if the whole image is annotated
    stored_fingerprint: str = ""

    @classmethod
    def from_labels(cls, labels: Labels, read_options: ReadOptions) -> Self:
        """Open the image of `labels` in this process."""
        try:
            scene = open_scene(labels.source, read_options) if labels.source else None
        except InputError:
            if labels.coordinate_space != "pixels":
                raise
            scene = None
        return cls.from_scene(labels, scene)

    @classmethod
    def from_scene(cls, labels: Labels, scene: Scene | None) -> Self:
        """`scene` may be None if `labels` are in pixels: existing detections do not need the image."""
        return cls(
            name=labels.name,
            truth=GroundTruth(*labels.to_pixel_quads(scene), is_point_labelled=labels.has_points),
            source=labels.source,
            scene=scene,
            georef=scene.georef if scene else None,
            pixel_metres=scene.pixel_metres if scene else None,
            subsets=labels.subsets,
        )

    @property
    def pixel_m(self) -> float:
        return round(max(self.pixel_metres), 2) if self.pixel_metres else np.nan

    @property
    def sensor(self) -> str:
        return format_sensor_name(self.scene.sensor if self.scene else "image", self.pixel_m)

    def compute_fingerprint(self) -> str:
        if self.stored_fingerprint or not self.scene:
            return self.stored_fingerprint
        with SceneReader(self.scene) as reader:
            return dataset.compute_fingerprint(reader)

    def is_annotated_at(self, positions: np.ndarray) -> np.ndarray:
        """Return whether each of the (n, 2) pixel `positions` is in an annotated region."""
        if self.windows is None:
            return np.ones(len(positions), bool)
        is_inside = [((positions >= window[:2]) & (positions < window[2:])).all(1) for window in self.windows]
        return np.logical_or.reduce(is_inside)

    def measure_lengths_m(self, quads: np.ndarray) -> np.ndarray:
        """Return the lengths of `quads` in metres, or NaN if the pixel size is unknown."""
        return fit_boxes(quads * self.pixel_metres)[:, 2] if self.pixel_metres else np.full(len(quads), np.nan)


@dataclass(frozen=True)
class LabelledSet:
    name: str  # for messages
    images: Sequence[LabelledImage]
    read_options: ReadOptions = field(default_factory=ReadOptions)
    notes: tuple[str, ...] = ()
    failures: Mapping[str, str] = field(default_factory=dict)  # why each excluded image could not be read, by name

    @property
    def truths(self) -> dict[str, GroundTruth]:
        return {image.name: image.truth for image in self.images}

    @property
    def has_points(self) -> bool:
        return any(image.truth.is_point_labelled for image in self.images)

    @property
    def is_axis_aligned(self) -> bool:
        return all(is_axis_aligned(image.truth.quads) for image in self.images)

    def exclude_failures(self, failures: Mapping[str, str]) -> Self:
        """Return the set without the images named in `failures`. Raises InputError if no image remains."""
        images = [image for image in self.images if image.name not in failures]
        if failures and not images:
            raise InputError(next(iter(failures.values())))
        notes = [
            f"{name} could not be read, and is not in these metrics. {reason}" for name, reason in failures.items()
        ]
        return replace(self, images=images, notes=(*self.notes, *notes), failures={**self.failures, **failures})

    def with_match_rule(self, match_method: MatchMethod) -> Self:
        images = [replace(image, truth=image.truth._replace(match=match_method)) for image in self.images]
        return replace(self, images=images)

    def find_training_images(self, models: Sequence[Model]) -> set[str]:
        """Return the names of the images that any of `models` trained on."""
        fingerprints = read_training_fingerprints(models)
        return {image.name for image in self.images if image.compute_fingerprint() in fingerprints}
