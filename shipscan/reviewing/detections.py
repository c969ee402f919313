"""Select the most informative candidates of a scan as review items."""

import heapq
from collections import Counter
from collections.abc import Iterator

import numpy as np

from argo_cls.review import ItemLocation, ReviewItem
from shipscan.reviewing.crops import CandidateCrop, iter_candidate_crops
from shipscan.reviewing.marks import MATCH_RADIUS_PX
from shipscan.store import files
from shipscan.store.scene_results import SceneResult
from shipscan_vessels.geometry import boxes as geometry
from shipscan_vessels.schema import get_quads

_CELL_SIZE_PX = 32


def compute_priorities(scores: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Return the review priority of each candidate of a scene, given its (n, 2) `centres` in model pixels.

    The priority is the score's uncertainty, divided by the square root of the candidate's rank in its grid cell.
    """
    priorities = scores * (1 - scores)
    cells = (centres // _CELL_SIZE_PX).tolist()
    cell_counts = Counter[tuple[float, float]]()
    for index in np.argsort(-priorities, kind="stable"):
        cell = tuple(cells[index])
        cell_counts[cell] += 1
        priorities[index] /= np.sqrt(cell_counts[cell])
    return priorities


def _iter_prioritized_ids(scan_url: str) -> Iterator[tuple[float, str]]:
    for result in files.iter_scene_results(scan_url):
        centres = get_quads(result.rows).mean(1) * result.summary.zoom
        priorities = compute_priorities(result.rows["score"].to_numpy(), centres)
        yield from zip(priorities, result.rows["id"].to_pylist(), strict=True)


def _build_location(result: SceneResult, quads: np.ndarray, index: int, crop: CandidateCrop) -> ItemLocation:
    left, top, right, bottom = crop.window
    is_other_detection = result.rows["accepted"].to_numpy() & (np.arange(len(quads)) != index)
    is_in_window = ((quads.max(1) > (left, top)) & (quads.min(1) < (right, bottom))).all(1)
    corners = np.array([[left, top], [right, top], [left, bottom]])
    lonlat = crop.georef.to_lonlat(corners) if crop.georef else np.full((3, 2), np.nan)
    return ItemLocation(
        scene=result.summary.scene,
        box=geometry.fit_boxes(quads[index])[0].round(2).tolist(),
        match_radius=MATCH_RADIUS_PX / result.summary.zoom[0],
        window=list(crop.window),
        lonlat=np.unwrap(lonlat, period=360, axis=0).round(7).tolist() if np.isfinite(lonlat).all() else None,
        outline=quads[index].tolist(),
        other_outlines=quads[is_other_detection & is_in_window].round(1).tolist(),
    )


def _iter_scene_items(result: SceneResult, row_indices: np.ndarray) -> Iterator[ReviewItem]:
    quads = get_quads(result.rows)
    for index, crop in iter_candidate_crops(result, row_indices):
        [row] = result.rows.slice(index, 1).to_pylist()
        notes = [row["scene"], f"score {row['score']:.2f}"]
        if row["length_m"]:
            notes.append(f"{row['length_m']:.0f} m")
        if row["reason"]:
            notes.append(f"rejected as {row['reason'].replace('_', ' ')}")
        yield ReviewItem(
            id=row["id"],
            label=int(row["accepted"]),
            note=", ".join(notes),
            image=crop.jpeg,
            side=(crop.window[2] - crop.window[0]) * (crop.pixel_m or 1),
            unit="m" if crop.pixel_m else "px",
            close_up_fraction=crop.close_up_fraction,
            location=_build_location(result, quads, index, crop),
        )


def build_detection_items(scan_url: str, limit: int) -> list[ReviewItem]:
    """Return the `limit` accepted or rejected candidates with the highest priority, highest first."""
    selected = heapq.nlargest(limit, _iter_prioritized_ids(scan_url), key=lambda pair: pair[0])
    ranks = {detection_id: rank for rank, (_, detection_id) in enumerate(selected)}
    items: list[ReviewItem] = []
    for result in files.iter_scene_results(scan_url):
        row_indices = np.flatnonzero([detection_id in ranks for detection_id in result.rows["id"].to_pylist()])
        if len(row_indices):
            items += _iter_scene_items(result, row_indices)
    return sorted(items, key=lambda item: ranks[item.id])
