"""Turn the corpus into training examples: samples for a detector, and labelled candidates for a classifier.

python -m recipes.examples optical|radar CORPUS_DIRECTORY START_DETECTOR OUTPUT_DIRECTORY [SCALE]

The candidates are those of START_DETECTOR, completed by the functions that a scan uses.
"""

import multiprocessing
import pickle
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from argo_cls.rescoring.augmentation import STORED_CROP_SIZE
from argo_cls.rescoring.config import OPTICAL_DESIGN, RADAR_DESIGN, CandidateDesign
from argo_cls.rescoring.crops import extract_crops
from infra.ml import model_store
from infra.runtime import settings
from oscd.inference.detector import Detector, ScoredBoxes
from oscd.inference.loading import load_detector
from oscd.training.sample import Sample
from recipes import scene_mixes
from recipes.training_scene import CLUTTER, CLUTTER_CLASSES, TrainingScene
from shipscan.scanning.postprocess import proposals
from shipscan_scenes.masking import cells
from shipscan_vessels.features.blobs import find_blobs, sample_pixels
from shipscan_vessels.geometry import boxes as geometry

DESIGNS = {"optical": OPTICAL_DESIGN, "radar": RADAR_DESIGN}
REAL_SOURCES = ("marida", "danish", "port", "revisit", "shipsnet", "dssdd")
_EIGHT_BIT_RADAR_SOURCES = ("ssdd", "speckled")  # a scan does not classify the candidates of such images
_MIN_DETECTOR_SCORE = 0.1
_MAX_PER_LABEL = {True: 40, False: 9}  # candidates kept from one scene, by whether it is real
_CLEARANCE_PX = 4  # a candidate this close to a hull, and not at its centre, is no example
_VALIDATION_SCALE = 0.03
_plan: list[scene_mixes.SceneFactory] = []  # module state, so that forked workers share the corpus


class Candidates(NamedTuple):
    """The columns of `CandidateExamples` as arrays, and the source of each row."""

    crops: np.ndarray
    is_vessel: np.ndarray
    reasons: np.ndarray
    is_moving: np.ndarray
    headings: np.ndarray
    sources: np.ndarray


@cache
def _load_detector(reference: str) -> Detector:
    return load_detector(model_store.resolve_model(reference), threads=1)


def _propose(image: np.ndarray, detector: Detector) -> ScoredBoxes:
    [detected] = detector([image], _MIN_DETECTOR_SCORE)
    everywhere = np.ones(cells.get_grid_shape((0, 0, *image.shape[1::-1])), bool)
    if image.shape[2] == 1:
        return proposals.add_peak_proposals(detected, image[..., 0], everywhere)
    return proposals.add_blob_proposals(detected, find_blobs(image, everywhere))


def label_candidates(scene: TrainingScene, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each box's vessel index, or -1; and its clutter class, or -1 if it lies on or beside a vessel."""
    vessels = np.vstack([scene.boxes, [-1e6, -1e6, 1, 1, 0]])
    along, across = geometry.to_frame(boxes[:, None, :2], vessels)
    gaps = np.maximum(abs(along) - vessels[:, 2] / 2, abs(across) - vessels[:, 3] / 2)
    distances = np.hypot(along, across) / (2.5 + vessels[:, 2] / 5) + np.append(scene.ignored, True)
    vessel_indices = np.where(distances.min(1) < 1, distances.argmin(1), -1)
    clutter = sample_pixels(scene.clutter, boxes[:, :2]).astype(int)
    is_near_water = sample_pixels(cv2.dilate(scene.water.view(np.uint8), np.ones((9, 9))), boxes[:, :2]) > 0
    is_generated = np.isin(clutter, [CLUTTER[name] for name in ("cloud", "aircraft", "ice", "interference")])
    clutter[(boxes[:, 2] < scene.unlabelled_under_px) & is_near_water & ~is_generated] = CLUTTER["unlabelled"]
    return vessel_indices, np.where(gaps.min(1) > _CLEARANCE_PX, clutter, -1)


def _build_candidates(
    scene: TrainingScene, proposed: ScoredBoxes, design: CandidateDesign, rng: np.random.Generator
) -> Candidates:
    """Keep some proposals of each label, those that the detector scores highest first, and the vessels' own boxes."""
    boxes = np.vstack([proposed.boxes, scene.boxes[~scene.ignored]])
    priorities = np.append(proposed.scores, np.full(len(boxes) - len(proposed.boxes), 0.3))
    order = np.argsort(-priorities - rng.uniform(0, 0.6, len(boxes)))
    vessel_indices, clutter = (labels[order] for labels in label_candidates(scene, boxes))
    limit = _MAX_PER_LABEL[scene.source in REAL_SOURCES]
    groups = (vessel_indices >= 0, clutter > 0, (clutter == 0) & (scene.source in REAL_SOURCES))
    rows = np.concatenate([np.flatnonzero(is_member)[:limit] for is_member in groups])
    vessel_indices, clutter = vessel_indices[rows], clutter[rows]
    image = np.pad(scene.image, ((0, 0), (0, 0), (0, len(design.bands) - scene.image.shape[2])))
    is_moving = np.array([vessel.is_moving for vessel in scene.vessels] + [np.nan])[vessel_indices]
    angles = np.array([vessel.heading for vessel in scene.vessels] + [np.nan])[vessel_indices]
    reason_indices = np.array([design.reasons.index(n) if n in design.reasons else -1 for n in CLUTTER_CLASSES])
    return Candidates(
        crops=extract_crops(image, boxes[order][rows], STORED_CROP_SIZE),
        is_vessel=np.select([vessel_indices >= 0, clutter > 0], [1, 0], np.nan).astype(np.float32),
        reasons=reason_indices[clutter.clip(0)],
        is_moving=np.where(clutter == CLUTTER["land"], 0, is_moving).astype(np.float32),
        headings=np.column_stack([np.cos(angles), np.sin(angles)]).astype(np.float32),
        sources=np.full(len(rows), scene.source, object),
    )


def _build_examples(task: tuple[int, str, str]) -> tuple[Sample, Candidates | None]:
    """An unlabelled candidate may be a vessel, so the detector's sample ignores it."""
    index, modality, detector = task
    cv2.setNumThreads(1)
    rng, design = np.random.default_rng(index), DESIGNS[modality]
    scene = _plan[index](rng)
    if scene.source in _EIGHT_BIT_RADAR_SOURCES:
        return Sample(scene.image, scene.boxes, scene.ignored), None
    band = rng.integers(scene.image.shape[2]) if modality == "radar" else 0
    image = np.ascontiguousarray(scene.image[..., band : band + design.required_band_count])
    proposed = _propose(image, _load_detector(detector))
    unlabelled = proposed.boxes[label_candidates(scene, proposed.boxes)[1] == CLUTTER["unlabelled"]][:60]
    ignored = np.append(scene.ignored, np.ones(len(unlabelled), bool))
    return Sample(image, np.vstack([scene.boxes, unlabelled]), ignored), _build_candidates(scene, proposed, design, rng)


def main(modality: str, corpus_directory: str, detector: str, output_directory: str, scale: str = "1") -> None:
    plan_scenes = scene_mixes.plan_optical_scenes if modality == "optical" else scene_mixes.plan_radar_scenes
    Path(output_directory).mkdir(parents=True, exist_ok=True)
    for split, split_scale in (("train", float(scale)), ("val", _VALIDATION_SCALE)):
        _plan[:] = plan_scenes(Path(corpus_directory), split, split_scale)
        with multiprocessing.get_context("fork").Pool(settings.get_core_count()) as pool:
            results = pool.map(_build_examples, [(index, modality, detector) for index in range(len(_plan))], 8)
        samples = [sample for sample, _ in results]
        columns = zip(*(candidates for _, candidates in results if candidates is not None), strict=True)
        candidates = Candidates(*map(np.concatenate, columns))
        print(split, dict(Counter(zip(candidates.sources, candidates.is_vessel.astype(str).tolist(), strict=True))))
        for name, value in (("samples", samples), ("candidates", candidates._asdict())):
            with Path(output_directory, f"{modality}-{split}-{name}.pickle").open("wb") as file:
                pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)


def read_examples(directory: Path, modality: str, split: str, name: str):
    with Path(directory, f"{modality}-{split}-{name}.pickle").open("rb") as file:
        return pickle.load(file)


if __name__ == "__main__":
    main(*sys.argv[1:])
