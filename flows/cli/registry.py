"""The `models` commands, for the model registry."""

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from cyclopts import App

import shipscan
from flows.cli.app import Flag, JsonFlag, LabelParameters, ReadParameters, app

if TYPE_CHECKING:
    from shipscan.comparison.results import ComparisonRow
    from shipscan.comparison.strata import Stratum

models = app.command(App(name="models", help="List, compare, promote and export models."))


@models.command(name="list")
def list_models(name: str | None = None, /) -> None:
    """Show registered versions, newest first."""
    versions = shipscan.list_models(name)
    for version in versions:
        aliases = [f"@{alias}" for alias in version["aliases"]]
        created = f"{version['created']:%Y-%m-%d %H:%M}"
        metrics = ", ".join(f"{key} {value:.3f}" for key, value in version["figures"].items())
        if version["ships"] is not None:
            metrics += f" on {version['ships']} ships"
        print(version["model"], *aliases, created, metrics, version["promotion"], sep="  ")
    if not versions:
        print("No model is registered. Bundled models: sar, optical, verifier.")


def _format_gains(intervals: Sequence[Sequence[float]]) -> list[str]:
    """Return a table line for the gain `intervals` of all models. The first model is the baseline, and has no gain."""
    return ["  gain over the first", "", *(f"{low:+.3f} to {high:+.3f}" for low, high in intervals[1:])]


def _format_stratum(stratum: "Stratum") -> str:
    prefix = "LOSS " if stratum["is_loss"] else ""
    return f"{prefix}{stratum['found']} of {stratum['ships']}, {stratum['false_alarms']} false"


def _iter_table_lines(rows: Sequence["ComparisonRow"]) -> Iterator[list[str]]:
    """Yield each line of the comparison table as a title, followed by one cell per model."""
    yield [f"{rows[0]['items']} unseen items, {rows[0]['ships']} ships", *(row["model"] for row in rows)]
    for index, metric_name in enumerate(rows[0]["figures"]):
        yield [metric_name, *(f"{row['figures'][metric_name]:.4g}" for row in rows)]
        if index == 0:  # the primary metric
            yield ["  95% interval", *("{:.3f} to {:.3f}".format(*row["interval"]) for row in rows)]
            yield _format_gains([row["gain_interval"] for row in rows])
        elif metric_name == "f1":
            yield _format_gains([row["f1_gain_interval"] for row in rows])
    for strata in zip(*(row["bands"] for row in rows), strict=True):
        prefix = "generated " if strata[0]["on"] == "generated" else ""
        yield [f"{prefix}{strata[0]['sensor']}, {strata[0]['length']}", *map(_format_stratum, strata)]


def _print_comparison(rows: Sequence["ComparisonRow"]) -> None:
    lines = list(_iter_table_lines(rows))
    title_width = max(len(title) for title, *_ in lines)
    for title, *cells in lines:
        print(f"{title:<{title_width}}" + "".join(f" {cell:>27}" for cell in cells))
    for note in rows[0]["notes"]:
        print(note)


@models.command
def compare(
    *references: str,
    on: str,
    plot: str | None = None,
    as_json: JsonFlag = False,
    label_options: LabelParameters = None,
    read_options: ReadParameters = None,
) -> None:
    """Evaluate models on the same data, by sensor and vessel length, excluding the training data of each.

    Args:
        references: Bundled names, directories or models:/NAME/VERSION. The first is the baseline.
        on: Labels as published, or a dataset.
        plot: Also plot the metrics to this PNG file.
        as_json: Print JSON.
    """
    rows = shipscan.compare(references, on, plot=plot, read=read_options, **dict(label_options or {}))
    if as_json:
        print(json.dumps(rows))
    else:
        _print_comparison(rows)


@models.command
def promote(
    model: str,
    /,
    *,
    on: str | None = None,
    allow_loss: Flag = False,
    force: Flag = False,
    undo: Flag = False,
    label_options: LabelParameters = None,
    read_options: ReadParameters = None,
) -> int:
    """Move the champion alias if the challenger has a significant gain and no significant loss. Exits with 1 if not.

    Args:
        model: The challenger, as models:/NAME/VERSION; with --undo, the name.
        on: Labels or a dataset that neither model trained on.
        allow_loss: Accept a loss for some sensor or vessel length, and record it.
        force: Promote whatever the comparison shows, even on too few ships, and record that.
        undo: Move the alias back to the previous champion.
    """
    if undo:
        promotion = shipscan.undo_promotion(model)
    elif on:
        options = dict(label_options or {})
        promotion = shipscan.promote(model, on, allow_loss=allow_loss, force=force, read=read_options, **options)
    else:
        raise shipscan.InputError("--on is required: labelled data that neither model trained on.")
    if promotion.comparison:
        _print_comparison(promotion.comparison)
    print(promotion.reason)
    return 0 if promotion.moved else 1


@models.command(name="export")
def export_model(model: str, /, *, out: str, format: Literal["onnx"] = "onnx") -> None:
    """Write a model's networks as ONNX files, and check their outputs against torch.

    Args:
        model: A bundled name, a directory or models:/NAME/VERSION.
        out: The output directory.
        format: The file format.
    """
    for file_name, error in shipscan.export_model(model, out, format=format).items():
        print(f"{out.rstrip('/')}/{file_name}: relative difference from torch {error:.1e}")
