"""Read existing detections from a DOTA result file, a scan's output directory, a vector file or a GeoDataFrame."""

from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

import numpy as np
import pyarrow as pa
import shapely

from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.datasets import read_parquet
from infra.io.storage import Location
from oscd.labels.annotations import fit_quads
from oscd.labels.formats.dota import read_results
from oscd.metrics.average_precision import ScoredQuads
from shipscan.evaluation import geodataframes
from shipscan.evaluation.labelled_images import LabelledSet
from shipscan_scenes.geo.georef import Georef
from shipscan_scenes.io import vectors
from shipscan_vessels.schema import CORNER_COLUMNS, get_quads

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

DetectionSource: TypeAlias = "Location | GeoDataFrame"
DetectionsByImage = dict[str, ScoredQuads]  # by image name, in that image's pixels
_PIXEL_COLUMNS = ["scene", "score", *CORNER_COLUMNS]


class DetectionSet(NamedTuple):
    by_image: DetectionsByImage
    has_points: bool = False  # whether any detection was a point before it became a quad


class GeographicDetections(NamedTuple):
    """Detections in longitude and latitude."""

    rings: list[np.ndarray]
    scores: np.ndarray
    scene_names: np.ndarray  # "" for a row without a scene
    is_duplicate: np.ndarray  # whether a row of another scene is the same vessel

    @classmethod
    def from_geodataframe(cls, frame: "GeoDataFrame") -> Self:
        frame = geodataframes.to_wgs84(frame, "detections")
        no_duplicates = np.zeros(len(frame), bool)
        return cls(
            rings=[shapely.get_coordinates(geometry) for geometry in frame.geometry],
            scores=_read_scores(frame),
            scene_names=frame["scene"].fillna("").to_numpy(str) if "scene" in frame else np.full(len(frame), ""),
            is_duplicate=frame["duplicate_of"].notna().to_numpy() if "duplicate_of" in frame else no_duplicates,
        )

    @property
    def has_points(self) -> bool:
        return any(len(ring) == 1 for ring in self.rings)

    def to_pixel_quads(self, indices: np.ndarray, georef: Georef) -> ScoredQuads:
        """Project the detections at `indices` with `georef`. A point becomes a square of one pixel."""
        pixel_rings = [georef.to_pixels(self.rings[index]) for index in indices]
        return ScoredQuads(fit_quads(pixel_rings, 1), self.scores[indices])


def _read_scores(frame: "GeoDataFrame") -> np.ndarray:
    import pandas as pd

    if "score" not in frame:
        return np.ones(len(frame))
    scores = pd.to_numeric(frame["score"], errors="coerce").to_numpy(float, na_value=np.nan)
    if invalid_count := int((~np.isfinite(scores)).sum()):
        raise InputError(f"{invalid_count} detections have a non-numeric `score`. Correct them, or drop the column.")
    return scores


def group_by_scene(table: pa.Table) -> DetectionsByImage:
    """Group the rows of a scan's detection `table` by their `scene` column."""
    detections = ScoredQuads(get_quads(table), table["score"].to_numpy())
    indices_by_scene: dict[str, list[int]] = {}
    for index, scene_name in enumerate(table["scene"].to_pylist()):
        indices_by_scene.setdefault(scene_name, []).append(index)
    return {scene_name: detections.take(np.array(indices)) for scene_name, indices in indices_by_scene.items()}


def _match_image_names(detections: DetectionsByImage, labelled_set: LabelledSet, source_name: str) -> DetectionSet:
    """Replace each key of `detections` with the labelled image's name that equals it, ignoring case and suffix."""
    image_names = {image.name.lower(): image.name for image in labelled_set.images}
    by_image = {
        image_names.get(name.lower()) or image_names.get(storage.get_stem(name).lower(), name): scored_quads
        for name, scored_quads in detections.items()
    }
    if by_image and by_image.keys().isdisjoint(image_names.values()):
        raise InputError(f"No image in {source_name} (such as {min(by_image)}) is labelled. Check --split.")
    return DetectionSet(by_image)


def _assign_to_images(detections: GeographicDetections, labelled_set: LabelledSet) -> DetectionSet:
    """Assign `detections` to images by scene name if any name matches, and else to every image that contains them."""
    has_matching_names = np.isin(detections.scene_names, [image.name for image in labelled_set.images]).any()
    lonlat = np.array([ring[0] for ring in detections.rings]).reshape(-1, 2)
    by_image = {}
    for image in labelled_set.images:
        if not (image.scene and image.georef):
            raise InputError(f"The detections are in degrees, but {image.name} has no georeferenced image.")
        if has_matching_names:
            is_selected = detections.scene_names == image.name
        else:
            positions = image.georef.to_pixels(lonlat)
            is_inside = ((positions >= 0) & (positions < (image.scene.width, image.scene.height))).all(1)
            is_selected = is_inside & ~detections.is_duplicate
        by_image[image.name] = detections.to_pixel_quads(np.flatnonzero(is_selected), image.georef)
    return DetectionSet(by_image, detections.has_points)


def _read_geodataframe(frame: "GeoDataFrame", labelled_set: LabelledSet) -> DetectionSet:
    if set(_PIXEL_COLUMNS) <= set(frame.columns) and frame[_PIXEL_COLUMNS].notna().all(axis=None):
        table = pa.table({name: frame[name].to_numpy(str if name == "scene" else float) for name in _PIXEL_COLUMNS})
        return _match_image_names(group_by_scene(table), labelled_set, "the detections")
    return _assign_to_images(GeographicDetections.from_geodataframe(frame), labelled_set)


def _read_vector_file(url: str, labelled_set: LabelledSet) -> DetectionSet:
    layers = vectors.read_layers(url)
    if not layers:
        return DetectionSet({})
    if len(layers) > 1:
        raise InputError(f"{url} has {len(layers)} layers. Save the detections in a file with one layer.")
    [(_, frame)] = layers
    return _read_geodataframe(frame, labelled_set)


def _read_parquet_file(url: str, labelled_set: LabelledSet) -> DetectionSet:
    table = read_parquet(url)
    if not set(_PIXEL_COLUMNS) <= set(table.column_names):
        return _read_vector_file(url, labelled_set)
    return _match_image_names(group_by_scene(table), labelled_set, url)


def _read_scan_directory(url: str, labelled_set: LabelledSet) -> DetectionSet:
    manifests.read_manifest("scan", url)  # raises InputError if `url` is not a scan's output directory
    return _read_parquet_file(f"{url}/detections.parquet", labelled_set)


def read_detection_set(source: DetectionSource, labelled_set: LabelledSet) -> DetectionSet:
    """Read the detections in `source`, in the pixels of the images of `labelled_set`."""
    if geodataframes.is_geodataframe(source):
        return _read_geodataframe(source, labelled_set)
    url = storage.expand_location(source)[0]
    suffix = storage.get_suffix(url)
    if suffix == ".txt":
        return _match_image_names(read_results(url), labelled_set, url)
    if suffix == ".parquet":
        return _read_parquet_file(url, labelled_set)
    parent_url = storage.get_parent(url)
    if storage.get_name(url).startswith("detections.") and manifests.has_manifest("scan", parent_url):
        return _read_scan_directory(parent_url, labelled_set)
    if suffix in vectors.SUFFIXES:
        return _read_vector_file(url, labelled_set)
    return _read_scan_directory(url, labelled_set)
