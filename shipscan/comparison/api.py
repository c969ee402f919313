"""`compare`: evaluate models on the same data, excluding everything that any of them trained on."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from infra.errors import InputError
from infra.io import manifests, storage
from infra.io.storage import Location
from infra.ml import model_store, tracking
from oscd.inference import loading
from shipscan.comparison.detectors import evaluate_detectors
from shipscan.comparison.results import ComparisonRow, PairedResults, get_gain_intervals
from shipscan.comparison.strata import compare_strata, describe_loss
from shipscan.comparison.synthetic_strata import compare_uncovered_strata
from shipscan.evaluation.geodataframes import is_geodataframe
from shipscan.evaluation.label_readers import LabelSource
from shipscan.label_options import LabelOptions, split_options
from shipscan.options import ScanOptions
from shipscan.registry.lineage import describe_labels

_RESAMPLE_COUNT = 1000


class Comparison(NamedTuple):
    rows: list[ComparisonRow]
    pages: list[bytes]  # an evaluation page for each row; empty for classifiers


def _evaluate_models(
    models: Sequence[model_store.Model], labels: LabelSource, label_options: LabelOptions, scan_options: ScanOptions
) -> PairedResults:
    if models[0].task == loading.TASK:
        return evaluate_detectors(models, labels, label_options, scan_options)
    if is_geodataframe(labels):
        raise InputError("Classifiers are compared on a dataset of chips. Create one with `shipscan chips`.")
    from shipscan.comparison.classifiers import evaluate_classifiers

    return evaluate_classifiers(models, labels, label_options, scan_options)


def _bootstrap_metrics(results: PairedResults) -> np.ndarray:
    """Return the primary metric and F1 with shape (models, 2, resamples). All models use the same resamples."""
    rng = np.random.default_rng(0)
    samples = []
    for _ in range(_RESAMPLE_COUNT):
        unit_indices = rng.integers(results.unit_count, size=results.unit_count)
        repeat_counts = np.bincount(unit_indices, minlength=results.unit_count)
        samples.append([result.compute_resampled_metrics(repeat_counts) for result in results.model_results])
    return np.array(samples).transpose(1, 2, 0)


def _compute_confidence_interval(samples: np.ndarray) -> list[float]:
    return np.quantile(samples, [0.025, 0.975]).tolist()


def _describe_losses(row: ComparisonRow, baseline_row: ComparisonRow) -> list[str]:
    losses = [
        f"{name}, on the labels: {row['figures'][name]:.3f}, against {baseline_row['figures'][name]:.3f}"
        for name, (_, upper_bound) in get_gain_intervals(row).items()
        if upper_bound < 0
    ]
    for stratum, baseline_stratum in zip(row["bands"], baseline_row["bands"], strict=True):
        if stratum["is_loss"]:
            losses.append(describe_loss(stratum, baseline_stratum))
    return losses


def run_comparison(
    references: Sequence[Location], labels: LabelSource, *, plot: Location | None = None, **options: object
) -> Comparison:
    """Run `compare` without logging to MLflow."""
    if not references:
        raise InputError("Specify at least one model to compare.")
    label_options, scan_options = split_options(options)
    plot_url = plot and manifests.check_replaceable(plot, b"Software\0shipscan", "--plot", within=500)
    task = model_store.resolve_model(references[0]).task
    models = [model_store.resolve_model(reference, task) for reference in references]

    results = _evaluate_models(models, labels, label_options, scan_options)
    model_results = results.model_results
    strata_by_model = compare_strata("labels", [result.outcomes for result in model_results])
    notes = list(results.notes)
    if len(models) > 1:
        jobs = [result.job for result in model_results]
        synthetic = compare_uncovered_strata(jobs, model_results[0].outcomes, scan_options.run)
        for strata, synthetic_strata in zip(strata_by_model, synthetic.strata_by_model, strict=True):
            strata.extend(synthetic_strata)
        notes += synthetic.notes

    samples_by_model = _bootstrap_metrics(results)
    rows = []
    for model, result, samples, strata in zip(models, model_results, samples_by_model, strata_by_model, strict=True):
        primary_gains, f1_gains = samples - samples_by_model[0]
        row = ComparisonRow(
            model=model.identifier,
            items=results.item_count,
            ships=sum(not outcome.is_false_alarm for outcome in result.outcomes),
            figures=result.metrics,
            interval=_compute_confidence_interval(samples[0]),
            gain_interval=_compute_confidence_interval(primary_gains),
            f1_gain_interval=_compute_confidence_interval(f1_gains),
            bands=strata,
            losses=[],
            notes=notes,
        )
        rows.append(row)
        row["losses"] = _describe_losses(row, rows[0])
    if plot_url:
        from shipscan.comparison.plot import render_bar_chart

        storage.write_bytes(str(plot_url), render_bar_chart(rows))
    return Comparison(rows, [result.page for result in model_results if result.page])


def log_comparison(
    job_name: str, comparison: Comparison, labels: LabelSource, parameters: Mapping[str, str]
) -> str | None:
    """Log `comparison` as an MLflow run whose metrics are those of the last model, and return the run's id."""
    from shipscan.comparison.plot import render_bar_chart

    rows = comparison.rows
    metrics: dict[str, float] = {}
    artifacts = {}
    if rows:
        metrics = {**rows[-1]["figures"], "items": rows[-1]["items"], "ships": rows[-1]["ships"]}
        artifacts = {"comparison.json": json.dumps(rows, indent=1).encode(), "comparison.png": render_bar_chart(rows)}
        parameters = {"models": ", ".join(row["model"] for row in rows), **parameters}
    if len(rows) > 1:
        for name, (low, high) in get_gain_intervals(rows[-1]).items():
            metrics |= {
                f"baseline_{name}": rows[0]["figures"][name],
                f"{name}_gain_low": low,
                f"{name}_gain_high": high,
            }
    for row, page in zip(rows, comparison.pages, strict=False):
        artifacts[f"evaluation-{row['model'].replace('/', '-')}.html"] = page
    return tracking.log_job(job_name, metrics, parameters, artifacts=artifacts, datasets=[describe_labels(labels)])


def compare(
    references: Sequence[Location], labels: LabelSource, *, plot: Location | None = None, **options: object
) -> list[ComparisonRow]:
    """Return a row for each model in `references`: its metrics on `labels`, and its gains and losses against the first.

    Losses are tested overall and in each stratum of sensor and vessel length. Strata that `labels` do not cover are
    tested on generated scenes. `plot` is a PNG file for a bar chart. `options` are those of `evaluate`.
    """
    comparison = run_comparison(references, labels, plot=plot, **options)
    if tracking.is_in_use(*references):
        log_comparison("compare", comparison, labels, {})
    return comparison.rows
