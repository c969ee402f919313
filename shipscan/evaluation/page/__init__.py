"""The output of `evaluate --out`: the metrics, a table of every outcome, and an offline page."""

import json
import math
from pathlib import Path

import numpy as np

from infra.io import manifests, pages, tables
from infra.io.storage import Location
from oscd.metrics.average_precision import PrecisionRecallCurve
from shipscan.evaluation.error_crops import crop_worst_errors
from shipscan.evaluation.outcomes import Outcome
from shipscan.evaluation.results import Evaluation, EvaluationMetrics

MANIFEST_KIND = "evaluation"
OUTCOMES_FILE = "outcomes.csv"
_PAGE_FILE = "evaluation.html"
METRICS_FILE = "figures.json"
_MAX_CURVE_POINTS = 600  # For each of the three index sets in `_sample_curve`.


def claim(out: Location) -> manifests.OutputDirectory:
    """Reserve the output files in `out`. Raises InputError if one of them belongs to the user."""
    return manifests.OutputDirectory(MANIFEST_KIND, out, [OUTCOMES_FILE, _PAGE_FILE, METRICS_FILE])


def _to_record(outcome: Outcome) -> dict[str, object]:
    """Return the fields of `outcome`, with None for NaN."""
    fields = outcome._asdict().items()
    return {name: None if isinstance(value, float) and math.isnan(value) else value for name, value in fields}


def _sample_curve(curve: PrecisionRecallCurve) -> list[list[float]]:
    """Return (score, recall, precision) points, dense around true positives: low-score false alarms dominate."""
    run_ends = np.flatnonzero(np.diff(curve.scores, append=-np.inf))  # A threshold cannot separate equal scores.
    hit_runs = np.searchsorted(run_ends, np.flatnonzero(curve.is_true_positive))
    index_sets = (hit_runs, (hit_runs - 1).clip(0), np.arange(len(run_ends)))
    samples = [indices[:: len(indices) // _MAX_CURVE_POINTS + 1] for indices in index_sets]
    selected = run_ends[np.unique(np.concatenate(samples))]
    return np.column_stack([curve.scores, curve.recall, curve.precision])[selected].round(4).tolist()


def _render(
    evaluation: Evaluation, metrics: EvaluationMetrics, subject: dict[str, str], errors: list[dict[str, object]] | None
) -> bytes:
    data = {**subject, "metrics": metrics, "curve": _sample_curve(evaluation.compute_curve()), "errors": errors}
    return b"".join(pages.render_page(Path(__file__).parent, "shipscan evaluation", data))


def render_summary(evaluation: Evaluation, metrics: EvaluationMetrics, subject: dict[str, str]) -> bytes:
    """Return the page without its errors, so that it has no crop and no position."""
    return _render(evaluation, metrics, subject, errors=None)


def write(
    output: manifests.OutputDirectory, evaluation: Evaluation, metrics: EvaluationMetrics, subject: dict[str, str]
) -> None:
    """Write the three files to `output`. `subject` names the `model` and the `labels` for the page's heading."""
    errors = [_to_record(outcome) | crop._asdict() for outcome, crop in crop_worst_errors(evaluation)]
    contents = {
        OUTCOMES_FILE: tables.encode_csv(Outcome._fields, map(_to_record, evaluation.outcomes)),
        METRICS_FILE: json.dumps(metrics, indent=1).encode(),
        _PAGE_FILE: _render(evaluation, metrics, subject, errors),
    }
    output.rewrite(contents.items(), {})
