"""Evaluate a model by running a real scan on the labelled images, so that the metrics include every stage."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace

import pyarrow as pa

from infra.errors import InputError
from oscd.inference.detector import DEFAULT_MIN_SCORE
from shipscan.evaluation.detection_readers import DetectionsByImage, group_by_scene
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan.evaluation.results import Evaluation
from shipscan.options import RunOptions, ScanOptions
from shipscan.scanning.driver import scan_sources
from shipscan.scanning.job import ScanJob, build_job
from shipscan.scanning.plan import CHOSEN_ROLE, ScenePlan, plan_scene
from shipscan.store import files
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader


def _plan_image(job: ScanJob, image: LabelledImage) -> ScenePlan:
    assert image.source
    with SceneReader(image.scene or open_scene(image.source, job.read)) as reader:
        return plan_scene(job.models, job.options, image.source, reader)


def _select_curve_rows(rows: pa.Table, min_score: float) -> pa.Table:
    """Return the accepted `rows`, and the rejected ones below `min_score`, which complete the PR curve."""
    is_accepted = rows["accepted"].to_numpy(zero_copy_only=False)
    return rows.filter(is_accepted | (rows["score"].to_numpy() < min_score))


def _scan_images(
    job: ScanJob, images: Sequence[LabelledImage], run_options: RunOptions, min_score: float
) -> DetectionsByImage:
    sources = [image.source for image in images if image.source]
    detections = DetectionsByImage()
    with tempfile.TemporaryDirectory() as temp_directory:
        job = replace(job, out=temp_directory, options=job.options.model_copy(update={"min_score": min_score}))
        if failures := scan_sources(job, sources, run_options):
            raise InputError(f"{len(failures)} of {len(sources)} images could not be scanned. {failures[0].reason}")
        for scene_result in files.read_all_scene_results(temp_directory):
            detections |= group_by_scene(_select_curve_rows(scene_result.rows, min_score))
    return detections


def create_job(options: ScanOptions, **detect_overrides: object) -> ScanJob:
    """Return a job for `options` with `detect_overrides` applied. `evaluate_job` sets its output directory."""
    detect_options = options.detect.model_copy(update=detect_overrides)
    return build_job("", options.model_copy(update={"detect": detect_options}))


def evaluate_job(labelled_set: LabelledSet, job: ScanJob, run_options: RunOptions) -> Evaluation:
    """Scan the images of `labelled_set` with `job`, and keep the detections in their annotated regions."""
    job = replace(job, read=labelled_set.read_options)
    # With a classifier, the rejected candidates complete the PR curve. A detector alone discards everything below its
    # threshold, so it runs at the lowest one.
    threshold = job.models[CHOSEN_ROLE].threshold
    images_by_min_score: dict[float, list[LabelledImage]] = {}
    for image in labelled_set.images:
        plan = _plan_image(job, image)
        threshold = plan.min_score
        images_by_min_score.setdefault(threshold if plan.classifier else min(threshold, DEFAULT_MIN_SCORE), []).append(
            image
        )
    detections = DetectionsByImage()
    for min_score, images in images_by_min_score.items():
        detections |= _scan_images(job, images, run_options, min_score)
    for image in labelled_set.images:
        if image.name in detections:
            image_detections = detections[image.name]
            detections[image.name] = image_detections.take(image.is_annotated_at(image_detections.quads.mean(1)))
    return Evaluation(labelled_set, detections, threshold)
