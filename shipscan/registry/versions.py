"""Read and update the MLflow model registry: versions, the champion alias and its history."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from infra.errors import InputError
from infra.ml import tracking

if TYPE_CHECKING:
    from mlflow import MlflowClient

    from shipscan.comparison.results import ComparisonRow

CHAMPION_ALIAS = "champion"
_HISTORY_TAG = "former_champions"
_REASON_TAG = "promotion"
_RUN_TAG = "promotion_run_id"
_MAX_TAG_LENGTH = 5000  # the limit that every MLflow store supports
_MAX_HISTORY_LENGTH = 100
_LISTED_METRICS = ("val_ap12", "val_f1", "roc_auc", "f1")
_SHIP_COUNT_METRICS = ("val_ships", "vessels")  # of a detector and of a classifier


class Promotion(NamedTuple):
    """The result of `promote` or `undo_promotion`."""

    moved: bool  # whether the champion alias moved
    champion: str | None  # the champion's version after the call
    reason: str
    comparison: Sequence["ComparisonRow"] = ()  # the baseline, then the challenger


class ModelVersion(TypedDict):
    model: str  # models:/NAME/VERSION
    aliases: list[str]
    created: datetime
    figures: dict[str, float]  # the validation metrics of its training run
    ships: int | None  # the number of labelled vessels behind those metrics
    promotion: str  # the result of its last promotion attempt


class _AliasState(NamedTuple):
    champion_version: str | None
    history: list[str | None]  # earlier champion versions, oldest first; None where there was no champion


@contextmanager
def _open_registry() -> Iterator["MlflowClient"]:
    """Yield an MLflow client, and convert its exceptions to InputError."""
    try:
        yield tracking.create_client()
    except tracking.import_mlflow().MlflowException as error:
        message = tracking.redact_password(error.message)
        raise InputError(f"MLflow error: {message} See `shipscan models list`.") from None


def list_models(name: str | None = None) -> list[ModelVersion]:
    """Return the registered versions of the model `name`, or of all models, newest first."""
    rows = []
    with _open_registry() as client:
        models = [client.get_registered_model(name)] if name else client.search_registered_models(max_results=1000)
        models_by_name = {model.name: model for model in models}
        for version in client.search_model_versions():
            if version.name not in models_by_name:
                continue
            metrics = client.get_run(version.run_id).data.metrics if version.run_id else {}
            version_by_alias = models_by_name[version.name].aliases
            row = ModelVersion(
                model=f"models:/{version.name}/{version.version}",
                aliases=[alias for alias, target in version_by_alias.items() if str(target) == str(version.version)],
                created=datetime.fromtimestamp(version.creation_timestamp / 1000, UTC),
                figures={key: metrics[key] for key in _LISTED_METRICS if key in metrics},
                ships=next((int(metrics[key]) for key in _SHIP_COUNT_METRICS if key in metrics), None),
                promotion=version.tags.get(_REASON_TAG, ""),
            )
            rows.append(row)
    return sorted(rows, key=lambda row: row["created"], reverse=True)


def _read_alias_state(client: "MlflowClient", name: str) -> _AliasState:
    model = client.get_registered_model(name)
    champion_version = str(model.aliases[CHAMPION_ALIAS]) if CHAMPION_ALIAS in model.aliases else None
    return _AliasState(champion_version, json.loads(model.tags.get(_HISTORY_TAG, "[]")))


def _write_alias_state(client: "MlflowClient", name: str, state: _AliasState) -> None:
    client.set_registered_model_tag(name, _HISTORY_TAG, json.dumps(state.history[-_MAX_HISTORY_LENGTH:]))
    if state.champion_version:
        client.set_registered_model_alias(name, CHAMPION_ALIAS, state.champion_version)
    else:
        client.delete_registered_model_alias(name, CHAMPION_ALIAS)


def _write_reason(client: "MlflowClient", name: str, version: str, reason: str) -> None:
    tag_value = f"{datetime.now(UTC):%Y-%m-%d %H:%M} {reason}"
    client.set_model_version_tag(name, version, _REASON_TAG, tag_value[:_MAX_TAG_LENGTH])


def get_champion_version(name: str) -> str | None:
    """Return the champion version of the model `name`, or None if it has no champion or is not registered."""
    with _open_registry() as client:
        is_registered = any(model.name == name for model in client.search_registered_models(max_results=1000))
        return _read_alias_state(client, name).champion_version if is_registered else None


def get_champion_uri(name: str) -> str | None:
    """Return the champion of the model `name` as `models:/NAME/VERSION`, or None if it has none."""
    version = get_champion_version(name)
    return f"models:/{name}/{version}" if version else None


def _link_run(client: "MlflowClient", name: str, version: str, run_id: str, is_promoted: bool) -> None:
    """Append a link to the run `run_id` to the description of `version`, which MLflow's pages render as Markdown."""
    experiment_id = client.get_run(run_id).info.experiment_id
    title = f"{datetime.now(UTC):%Y-%m-%d %H:%M} comparison: {'promoted' if is_promoted else 'not promoted'}"
    description = client.get_model_version(name, version).description or ""
    link = f"[{title}](#/experiments/{experiment_id}/runs/{run_id})"
    client.update_model_version(name, version, f"{description}\n\n{link}".strip()[-_MAX_TAG_LENGTH:])
    client.set_model_version_tag(name, version, _RUN_TAG, run_id)


def record_challenge(
    name: str, version: str, expected_champion: str | None, is_promoted: bool, reason: str, run_id: str | None
) -> None:
    """Tag `version` with `reason` and the comparison's `run_id`, and make it the champion if `is_promoted`.

    Raises InputError if the champion is no longer `expected_champion`, the version that it was compared with.
    """
    with _open_registry() as client:
        state = _read_alias_state(client, name)
        if state.champion_version != expected_champion:
            raise InputError(f"The champion of {name} changed during the comparison. Run the command again.")
        if is_promoted:
            _write_alias_state(client, name, _AliasState(version, [*state.history, expected_champion]))
        _write_reason(client, name, version, reason)
        if run_id:
            _link_run(client, name, version, run_id, is_promoted)


def undo_promotion(name: str) -> Promotion:
    """Move the champion alias of the model `name` back to the version that had it before."""
    name = name.removeprefix("models:/").split("/")[0].split("@")[0]
    with _open_registry() as client:
        state = _read_alias_state(client, name)
        if not state.history or not state.champion_version:
            raise InputError(f"{name} has no promotion to undo.")
        *history, previous_version = state.history
        _write_alias_state(client, name, _AliasState(previous_version, history))
        target = f"version {previous_version}" if previous_version else "no champion"
        reason = f"Rolled back from version {state.champion_version} to {target}."
        _write_reason(client, name, state.champion_version, reason)
    return Promotion(True, previous_version, reason)
