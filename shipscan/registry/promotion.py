"""`promote`: make a challenger the champion if it has a significant gain and no significant loss."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

from infra.errors import InputError
from infra.io.storage import Location
from infra.ml import model_store
from shipscan.comparison.api import Comparison, log_comparison, run_comparison
from shipscan.comparison.results import ComparisonRow, TooFewUnitsError, get_gain_intervals, get_primary_metric_name
from shipscan.evaluation.label_readers import LabelSource, get_display_name
from shipscan.registry import versions
from shipscan.registry.decision import Decision, decide_promotion, describe_decision, reject_for_ship_count
from shipscan.registry.versions import Promotion
from shipscan_scenes.preprocessing import PreprocessingConfig


def _find_bundled_equivalents(model: model_store.Model) -> list[str]:
    """Return the names of the bundled models with the task and modality of `model`, and a subset of its bands."""
    config = PreprocessingConfig.from_manifest(model.manifest)
    names = []
    for name in model_store.BUNDLED_NAMES:
        bundled_model = model_store.resolve_model(name)
        bundled_config = PreprocessingConfig.from_manifest(bundled_model.manifest)
        if (
            bundled_model.task == model.task
            and bundled_config.kind == config.kind
            and set(bundled_config.bands) <= set(config.bands)
        ):
            names.append(name)
    return names


def _find_initial_baselines(model: model_store.Model) -> list[str]:
    """Return the baselines for a first champion: the model that it was fine-tuned from, and its bundled equivalent.

    The bundled model is included because the parent can itself have a loss against it.
    """
    parent_name = model.started_from.rpartition("@")[0]
    is_registered = "/" in parent_name
    baselines = []
    if is_registered or parent_name in model_store.BUNDLED_NAMES:  # the path of any other parent is not recorded
        reference = f"models:/{parent_name}" if is_registered else parent_name
        with contextlib.suppress(InputError):  # the parent was deleted
            model_store.resolve_model(reference, model.task)
            baselines.append(reference)
    return list(dict.fromkeys(baselines + _find_bundled_equivalents(model)))


def _describe_metrics(rows: list[ComparisonRow], baseline: str | None, labels: LabelSource) -> str:
    challenger_row = rows[-1]
    metrics = challenger_row["figures"]
    prefix = (
        f"On {challenger_row['ships']} ships in {challenger_row['items']} unseen items of {get_display_name(labels)}"
    )
    if not baseline:
        name = get_primary_metric_name(challenger_row)
        return f"{prefix}, {name} is {metrics[name]:.4f}. There is no baseline model."
    entries = [
        f"{name} {metrics[name]:.4f} against {rows[0]['figures'][name]:.4f} (gain {low:+.4f} to {high:+.4f})"
        for name, (low, high) in get_gain_intervals(challenger_row).items()
    ]
    return f"{prefix}, compared with {baseline}: {', '.join(entries)}."


def _run_challenge(
    challenger: str,
    baselines: list[str],
    labels: LabelSource,
    decide: Callable[[ComparisonRow, ComparisonRow], Decision],
    options: dict[str, Any],
) -> tuple[Decision, Comparison, str]:
    """Compare `challenger` with `baselines`, up to the first rejection. The last value describes the metrics."""
    try:
        if not baselines:
            comparison = run_comparison([challenger], labels, **options)
            return Decision(True, ""), comparison, _describe_metrics(comparison.rows, None, labels)
        for baseline in baselines:
            comparison = run_comparison([baseline, challenger], labels, **options)
            decision = decide(*comparison.rows)
            if not decision.is_promoted:
                break
    except TooFewUnitsError as error:
        return reject_for_ship_count(error.ship_count, 2 * error.ship_count), Comparison([], []), str(error)
    return decision, comparison, _describe_metrics(comparison.rows, baseline, labels)


def promote(
    challenger: str,
    labels: LabelSource,
    *,
    allow_loss: bool = False,
    force: bool = False,
    plot: Location | None = None,
    **options: object,
) -> Promotion:
    """Make `challenger`, a `models:/NAME/VERSION`, the champion if it beats the current champion on `labels`.

    It must have a significant gain, and no significant loss for any sensor or vessel length, on enough ships to show
    one. A first champion needs no gain. `allow_loss` accepts losses, and `force` promotes whatever the result; both are
    recorded. `plot` and `options` are those of `compare`.
    """
    if not str(challenger).startswith("models:/"):
        raise InputError(f"Only registered models can be promoted. Specify {challenger} as models:/NAME/VERSION.")
    model = model_store.resolve_model(challenger)
    challenger_uri = f"models:/{model.name}"  # `challenger` can be an alias
    name, version = model.name.split("/")
    champion_version = versions.get_champion_version(name)
    if champion_version == version:
        return Promotion(False, champion_version, f"Version {version} is already the champion.")

    baselines = [f"models:/{name}/{champion_version}"] if champion_version else _find_initial_baselines(model)
    decide = partial(decide_promotion, requires_gain=champion_version is not None, allow_loss=allow_loss)
    decision, comparison, details = _run_challenge(challenger_uri, baselines, labels, decide, {"plot": plot, **options})
    is_promoted = decision.is_promoted or force
    reason = f"{describe_decision(decision, force)} {details}"
    parameters = {"challenger": challenger_uri, "promoted": str(is_promoted), "force": str(force), "reason": reason}
    run_id = log_comparison("promote", comparison, labels, parameters)
    versions.record_challenge(name, version, champion_version, is_promoted, reason, run_id)
    return Promotion(is_promoted, version if is_promoted else champion_version, reason, comparison.rows)
