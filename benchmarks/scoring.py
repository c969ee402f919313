"""Scan labelled scenes as a user would, and count the hits, misses and false alarms."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

import shipscan
from benchmarks import contact_sheets
from recipes.sources.labelled_scenes import LabelledScene, Matches, match_detections
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_vessels.length_recall import LENGTH_EDGES_M, compute_recall_by_length
from shipscan_vessels.schema import CORNER_COLUMNS


class ScoredScene(NamedTuple):
    scene: LabelledScene
    detections: pd.DataFrame
    matches: Matches

    @property
    def is_found(self) -> np.ndarray:
        return self.matches.detection_indices >= 0

    @property
    def is_hit(self) -> np.ndarray:
        return np.isin(np.arange(len(self.detections)), self.matches.detection_indices)

    @property
    def scanned_km2(self) -> float:
        return self.detections.attrs["scenes"][0]["scanned_km2"]


def get_centres(detections: pd.DataFrame) -> np.ndarray:
    return detections[CORNER_COLUMNS].to_numpy().reshape(-1, 4, 2).mean(1)


def score_scene(scene: LabelledScene, **options: object) -> ScoredScene:
    detections = shipscan.scan(scene.path, **({"read": scene.read} if scene.read else {}), **options)
    lengths_m, scores = detections["length_m"].to_numpy(), detections["score"].to_numpy()
    return ScoredScene(scene, detections, match_detections(scene, get_centres(detections), lengths_m, scores))


def format_summary(results: Iterable[ScoredScene]) -> str:
    counts = [
        (
            result.is_found.sum(),
            len(result.is_found),
            result.matches.is_false.sum(),
            len(result.detections),
            result.scanned_km2,
        )
        for result in results
    ]
    found, vessels, false, detections, km2 = np.sum(counts, 0)
    f1 = 2 * found / max(found + vessels + false, 1)
    return (
        f"{found:.0f} of {vessels:.0f} found, {false:.0f} false and {detections - found - false:.0f} unlabelled "
        f"in {km2:.0f} km², F1 {f1:.3f}"
    )


def format_precision_by_score(results: Sequence[ScoredScene]) -> str:
    """Format the fraction of hits among the labelled detections in each range of scores."""
    scores = np.concatenate([result.detections["score"].to_numpy() for result in results])
    is_hit = np.concatenate([result.is_hit for result in results])
    is_labelled = is_hit | np.concatenate([result.matches.is_false for result in results])
    ranges = pd.Series(is_hit[is_labelled]).groupby(pd.cut(scores[is_labelled], [0, 0.5, 0.7, 0.9, 1]), observed=True)
    return ", ".join(f"{interval}: {hits.sum()} of {len(hits)}" for interval, hits in ranges)


def format_recall_by_length(lengths: np.ndarray, is_found: np.ndarray, *edges: int) -> str:
    rates = compute_recall_by_length(lengths, is_found, edges or LENGTH_EDGES_M)
    return ", ".join(f"{name.replace('_', ' ')} m: {rate['found']} of {rate['ships']}" for name, rate in rates.items())


def write_error_sheets(results: Sequence[ScoredScene], config: PreprocessingConfig, stem: Path) -> None:
    for error_type in ("missed", "false", "unlabelled"):
        crops = []
        for result in results:
            centres, is_false = get_centres(result.detections), result.matches.is_false
            positions = {
                "missed": result.scene.centres[~result.is_found],
                "false": centres[is_false],
                "unlabelled": centres[~is_false & ~result.is_hit],
            }[error_type]
            if len(positions):
                crops += contact_sheets.read_crops(result.scene.path, positions, config, result.scene.read)
        contact_sheets.write_contact_sheet(stem.with_name(f"{stem.name}-{error_type}.png"), crops)
