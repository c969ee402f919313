"""The examples of a correction: the candidates that a scan finds in a user's labelled images, with their labels."""

import logging
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from argo_cls.rescoring.correction import Examples
from infra.ml import model_store
from oscd.metrics.matching import match_detections
from shipscan.evaluation import dataset_tiles
from shipscan.evaluation.labelled_images import LabelledImage
from shipscan.options import DetectOptions
from shipscan.progress import show_progress
from shipscan.scanning.candidates import iter_tile_candidates
from shipscan.scanning.plan import CHOSEN_ROLE, plan_scene, resolve_models
from shipscan.scanning.tile_processor import TileProcessor
from shipscan.training.data import TrainingData
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking.masks import MaskOptions

log = logging.getLogger("shipscan")
_MIN_CLUTTER_SCORE = 0.02  # clutter that already scores less would not change the correction
_MAX_VOTE_DISTANCE_PX = 3.0
_GROUP_SIZE_PX = 256  # a single scene is cross-validated over squares of this size
VotePositions = list[list[float]] | None  # None if the image is labelled throughout


class ExampleSet(NamedTuple):
    feature_names: list[str]
    examples: Examples
    unproposed_count: int  # labelled vessels on which no candidate lies


def _label_candidates(
    quads: np.ndarray, scores: np.ndarray, image: LabelledImage, vote_positions: VotePositions
) -> tuple[np.ndarray, np.ndarray]:
    """Flag the vessels and the clutter. A second box on a vessel is neither, nor is a candidate without a vote."""
    truth, order = image.truth._replace(match="centre"), np.argsort(-scores)
    ship_indices = np.empty(len(quads), int)
    ship_indices[order] = match_detections(quads[order], truth)
    is_vessel = ~np.append(truth.difficult, True)[ship_indices]
    is_clutter = match_detections(quads, truth._replace(difficult=np.ones(len(truth.quads), bool))) < 0
    if vote_positions is None:
        return is_vessel, is_clutter & (scores >= _MIN_CLUTTER_SCORE)
    return is_vessel, is_clutter & (KDTree(vote_positions).query(quads.mean(1))[0] <= _MAX_VOTE_DISTANCE_PX)


def _iter_images(data: TrainingData, temp_directory: Path) -> Iterator[tuple[LabelledImage, VotePositions]]:
    for dataset in data.datasets:
        for split in data.list_calibration_splits():
            names = set(data.list_image_names(dataset, split))
            if not names:
                continue
            labelled_set = dataset_tiles.unpack_dataset(dataset, split, Path(tempfile.mkdtemp(dir=temp_directory)))
            is_from_tiles = bool(labelled_set.notes)
            if is_from_tiles:
                log.warning("The scenes of %s are gone, so the correction is fitted without a coastline.", dataset.url)
            for image in labelled_set.images:
                if image.name in names:
                    yield image, None if is_from_tiles else dataset.manifest["images"][image.name].get("focus")


def collect_examples(data: TrainingData, detector: model_store.Model) -> ExampleSet | None:
    """Scan the training and validation images with `detector`. Return None if no candidate has a label."""
    options = DetectOptions(model="optical")
    models, processor = resolve_models(options) | {CHOSEN_ROLE: detector}, TileProcessor(options, MaskOptions())
    feature_names: list[str] = []
    batches, centres, unproposed_count = [], [], 0
    image_count = sum(data.count(split, "images") for split in data.list_calibration_splits())
    with tempfile.TemporaryDirectory() as temp_directory, show_progress("Scoring candidates", image_count) as update:
        for image_index, (image, vote_positions) in enumerate(_iter_images(data, Path(temp_directory))):
            assert image.source
            assert image.scene
            with SceneReader(image.scene) as reader:
                plan = plan_scene(models, options, image.source, reader)
                tiles = list(iter_tile_candidates(processor, plan, reader, image.windows))
            unproposed_count += int((~image.truth.difficult).sum())
            update(image_index + 1)
            if not tiles:
                continue
            feature_names = list(tiles[0].features)
            quads = np.concatenate([tile.quads for tile in tiles])
            scores = np.concatenate([tile.scores for tile in tiles])
            features = np.vstack([np.column_stack(list(tile.features.values())) for tile in tiles])
            is_vessel, is_clutter = _label_candidates(quads, scores, image, vote_positions)
            is_example = (is_vessel | is_clutter) & image.is_annotated_at(quads.mean(1))
            groups = np.full(len(scores), image_index)
            batches.append(Examples(features.round(3), scores.round(5), is_vessel, groups).take(is_example))
            centres.append(quads[is_example].mean(1))
            unproposed_count -= int((is_vessel & is_example).sum())
    if not any(len(batch.is_vessel) for batch in batches):
        return None
    examples = Examples(*(np.concatenate(column) for column in zip(*batches, strict=True)))
    if len(np.unique(examples.groups)) == 1:
        squares = np.vstack(centres) // _GROUP_SIZE_PX
        examples = examples._replace(groups=np.unique(squares, axis=0, return_inverse=True)[1])
    return ExampleSet(feature_names, examples, unproposed_count)
