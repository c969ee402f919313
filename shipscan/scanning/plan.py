"""The models of a scan, and the plan that fits one scene to them."""

import math
from dataclasses import replace
from typing import NamedTuple

from argo_cls.rescoring import inference
from infra.errors import InputError
from infra.ml import model_store
from infra.ml.model_store import Model
from oscd.inference import loading
from shipscan.options import DetectOptions
from shipscan_scenes import preprocessing
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import PreprocessingConfig, View
from shipscan_scenes.scene import Source

# Roles index a job's models, and are part of its digest. The default detectors' roles are their modalities.
CHOSEN_ROLE, VERIFIER_ROLE = "chosen", "verifier"
_OVERVIEW_SIZE = 2048
_MAX_FINE_PIXEL_M = 1.5  # a finer scene is also scanned at a second scale
_FINE_GSD_RANGE = (0.5, _MAX_FINE_PIXEL_M)


class ScenePlan(NamedTuple):
    source: Source
    detector: Model
    view: View
    min_score: float
    classifier: Model | None = None  # None where the detector alone decides
    fine_view: View | None = None
    verifier: Model | None = None  # a chip classifier that may reject what is otherwise accepted
    verifier_view: View | None = None

    @property
    def overview_factor(self) -> int:
        """How many times smaller the overview is than the view."""
        return math.ceil(max(self.view.size) / _OVERVIEW_SIZE)


def _get_classifier_name(detector: Model) -> str:
    """Return the name, which is also the role, of the bundled candidate classifier for `detector`."""
    is_radar = PreprocessingConfig.from_manifest(detector.manifest).kind == "radar"
    return "argo-radar" if is_radar else "argo-optical"


def resolve_models(options: DetectOptions) -> dict[str, Model]:
    """Return, by role, every model that a scan with `options` may need."""
    references = {CHOSEN_ROLE: options.model} if options.model else {"radar": "sar", "optical": "optical"}
    detectors = {role: model_store.resolve_model(reference, loading.TASK) for role, reference in references.items()}
    models = dict(detectors)
    if options.verify is not False or options.verifier:
        for name in map(_get_classifier_name, detectors.values()):
            models[name] = model_store.resolve_model(model_store.BUNDLED_DIRECTORY / name, inference.TASK)
    if options.verifier or options.verify:
        models[VERIFIER_ROLE] = model_store.resolve_model(options.verifier or "verifier", "classification")
    return models


def plan_scene(models: dict[str, Model], options: DetectOptions, source: Source, reader: SceneReader) -> ScenePlan:
    """Choose the models and views for one scene. Raise `InputError` if it cannot be scanned with `options`."""
    role = CHOSEN_ROLE if CHOSEN_ROLE in models else preprocessing.infer_modality(reader)
    if not role:
        raise InputError(
            f"{reader.scene.id} does not say which sensor took it. Choose --model sar for radar or --model optical "
            "for colour imagery, or give a model's directory or models:/NAME@ALIAS."
        )
    pixel_size = reader.scene.pixel_metres
    if (options.min_length or options.max_length) and not pixel_size:
        raise InputError(f"{source.id} has no pixel size, so lengths cannot be filtered. Give --gsd.")
    detector = models[role]
    config = PreprocessingConfig.from_manifest(detector.manifest)
    plan = ScenePlan(source, detector, preprocessing.create_view(reader, config), detector.threshold)

    classifier = models.get(_get_classifier_name(detector))
    if classifier and plan.view.is_radar_contrast:
        plan = plan._replace(classifier=classifier, min_score=classifier.threshold)
    elif classifier and plan.view.is_rgb and detector.has_rescorer:
        plan = plan._replace(classifier=classifier, min_score=detector.manifest["judge"]["threshold"])
        if pixel_size and max(pixel_size) < _MAX_FINE_PIXEL_M:
            fine_factor = preprocessing.compute_scale_factor(pixel_size, replace(config, gsd_range=_FINE_GSD_RANGE))
            plan = plan._replace(fine_view=replace(plan.view, scale_factor=fine_factor))

    if VERIFIER_ROLE in models and config.kind != "radar" and (options.verifier or not plan.classifier):
        verifier = models[VERIFIER_ROLE]
        verifier_view = preprocessing.create_view(reader, PreprocessingConfig.from_manifest(verifier.manifest))
        plan = plan._replace(verifier=verifier, verifier_view=verifier_view)
    return plan if options.min_score is None else plan._replace(min_score=options.min_score)
