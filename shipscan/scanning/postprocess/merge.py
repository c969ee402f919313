"""Merge a scene's tile results into its stored result: remove seam duplicates, locate the boxes, and summarise."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from infra.io import storage
from oscd.inference.detector import ROTATED_NMS_COVERAGE, ROTATED_NMS_IOU
from shipscan.scanning.job import ScanJob
from shipscan.scanning.plan import ScenePlan
from shipscan.scanning.postprocess.filters import reject_azimuth_ghosts
from shipscan.scanning.postprocess.scene_summary import assemble_overview, summarize_scene
from shipscan.scanning.tile_images import compute_crop_sides
from shipscan.scanning.tiles import TileResult
from shipscan.store import scene_results
from shipscan_vessels import schema
from shipscan_vessels.detections import Detections
from shipscan_vessels.geometry.boxes import to_corners
from shipscan_vessels.geometry.nms import apply_rotated_nms
from shipscan_vessels.summary import SceneSummary


def _merge_detections(plan: ScenePlan, results: list[TileResult]) -> tuple[Detections, list[bytes]]:
    """Return each candidate once, the accepted ones first, and its crop."""
    detections = reject_azimuth_ghosts(Detections.concatenate([result.detections for result in results]), plan.view)
    crops = [crop for result in results for crop in result.crops]
    priorities = detections.scores + detections.is_accepted
    keep_indices = apply_rotated_nms(detections.boxes, priorities, ROTATED_NMS_IOU, ROTATED_NMS_COVERAGE)
    return detections.take(keep_indices), [crops[index] for index in keep_indices]


def _compute_id_prefix(job: ScanJob, plan: ScenePlan, summary: SceneSummary, results: list[TileResult]) -> str:
    """Hash the scene's own name, time, grid and pixels, the models and the settings, and nothing of other scenes."""
    manifests = [model.manifest for model in (plan.detector, plan.classifier, plan.verifier) if model]
    pixels = [result.thumbnail.tobytes() for result in results if result.thumbnail is not None]
    scene = plan.source.base_id, summary.acquired, summary.grid
    return "d" + storage.compute_digest(scene, manifests, job.settings_key, *pixels)[:11]


def _build_rows(plan: ScenePlan, id_prefix: str, results: list[TileResult]) -> pa.Table:
    scene, scale_factor = plan.view.scene, plan.view.scale_factor
    detections, crops = _merge_detections(plan, results)
    centres = detections.boxes[:, :2]
    bows = centres + np.column_stack([np.cos(detections.courses), np.sin(detections.courses)])
    columns = {
        **schema.compute_location_columns(scene, to_corners(detections.boxes) / scale_factor),
        **schema.compute_motion_columns(scene, centres / scale_factor, detections.moving, bows / scale_factor),
        "id": [f"{id_prefix}-{index}" for index in range(len(crops))],
        "scene": scene.id,
        "score": detections.scores.round(5),
        "verifier_score": detections.verifier_scores.round(5),
        "vessel_class": [name or None for name in detections.vessel_classes],
        "acquired": scene.acquired,
        "model": plan.detector.identifier,
        "accepted": detections.is_accepted,
        "reason": [reason or None for reason in detections.reasons],
        "crop": crops,
        "crop_side_px": compute_crop_sides(detections.boxes) / scale_factor[0],
    }
    return schema.build_table(columns, len(crops), scene_results.SCHEMA)


def _select_rows(job: ScanJob, rows: pa.Table) -> tuple[pa.Table, int]:
    """Return the rows of the requested lengths and area, and the number of vessels dropped as known structures."""
    lengths_m, lonlat = schema.get_float_columns(rows, "length_m")[:, 0], schema.get_float_columns(rows, "lon", "lat")
    is_too_short = lengths_m < (job.options.min_length or 0)
    is_too_long = lengths_m > (job.options.max_length or np.inf)
    is_selected, is_excluded = ~is_too_short & ~is_too_long, np.zeros(len(rows), bool)
    if job.masks.aoi is not None or job.masks.exclude is not None:
        from shipscan_scenes.geo.areas import contains

        if job.masks.aoi is not None:
            is_selected &= contains(job.masks.aoi, lonlat)
        if job.masks.exclude is not None:
            is_excluded = is_selected & contains(job.masks.exclude, lonlat)
    return rows.filter(is_selected & ~is_excluded), int((is_excluded & rows["accepted"].to_numpy()).sum())


def build_scene_result(
    job: ScanJob, plan: ScenePlan, results: list[TileResult]
) -> tuple[scene_results.ResultName, scene_results.SceneResult]:
    results = sorted(results, key=lambda result: (result.tile.core[1], result.tile.core[0]))
    summary = summarize_scene(plan, results)
    rows, excluded_count = _select_rows(
        job, _build_rows(plan, _compute_id_prefix(job, plan, summary, results), results)
    )
    source, date = plan.source, (summary.acquired or scene_results.UNDATED)[:10]
    name = scene_results.ResultName(source.location_key, source.identity, job.settings_key, job.models_key, date)
    summary = replace(summary, excluded=excluded_count)
    return name, scene_results.SceneResult(summary, rows, assemble_overview(plan, results), source, job.read)
