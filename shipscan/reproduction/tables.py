"""The result of a reproduction as Markdown, with the paper's figure in brackets after each measured one."""

from collections.abc import Sequence

from infra.io import manifests, storage
from shipscan.reproduction.papers import Benchmark
from shipscan.reproduction.rows import CLASSIFIER_METRICS, DETECTOR_METRICS, Reproduction, RowResult

_MANIFEST_KIND = "reproduction"
_TABLES_FILE = "tables.md"
_METRIC_TITLES = {
    "ap07": "AP07",
    "ap12": "AP12",
    "ap12_iou75": "AP12 at IoU 0.75",
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "roc_auc": "ROC-AUC",
}


def _format_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows))


def _format_metric(result: RowResult, metric_name: str, benchmark: Benchmark) -> str:
    text = f"{100 * result['metrics'][metric_name]:.1f}"
    if (deviation := result["metrics"].get(f"{metric_name}_std")) is not None:
        text += f" ± {100 * deviation:.1f}"
    if paper_figure := benchmark.figures.get(result["name"], {}).get(metric_name):
        text += f" ({paper_figure:g})"
    return text


def _format_metrics_table(results: Sequence[RowResult], metric_names: Sequence[str], benchmark: Benchmark) -> str:
    rows = [[result["name"], *(_format_metric(result, name, benchmark) for name in metric_names)] for result in results]
    return _format_table(["Row", *(_METRIC_TITLES[name] for name in metric_names)], rows)


def _format_recall_table(results: Sequence[RowResult]) -> str:
    stratum_names = list(results[0]["metrics"]["recall_by_length_m"])
    if not stratum_names:
        return "The chips have no vessel lengths, so there is no recall by length."
    rows = []
    for result in results:
        strata = (result["metrics"]["recall_by_length_m"][name] for name in stratum_names)
        cells = [f"{100 * stratum['recall']:.1f}, {stratum['found']} of {stratum['ships']}" for stratum in strata]
        rows.append([result["name"], *cells])
    return _format_table(["Recall", *(f"{name.replace('_', ' ')} m" for name in stratum_names)], rows)


def _describe_protocol(reproduction: Reproduction, result: RowResult) -> str:
    training, metrics = result["training"], result["metrics"]
    network = f"Preset {reproduction.options.preset}: {training['backbone']} from {training['started_from']}"
    if reproduction.is_detection:
        return (
            f"{network}, {training['steps']} steps of {training['batch_pixels']:,} pixels a row. Scored on the "
            f"{reproduction.held_out_split} split: {metrics['images']} images, {metrics['ships']} ships."
        )
    return (
        f"{network}, {training['epochs']} epochs a fit. {training['repeats']} x {training['folds']} folds grouped by "
        f"{training['grouped_by']}: {metrics['vessels']} vessels, {metrics['negatives']} negatives."
    )


def format_tables(reproduction: Reproduction, results: Sequence[RowResult]) -> str:
    benchmark = reproduction.benchmark
    if reproduction.is_detection:
        tables = [_format_metrics_table(results, DETECTOR_METRICS, benchmark)]
    else:
        tables = [_format_metrics_table(results, CLASSIFIER_METRICS, benchmark), _format_recall_table(results)]
    legend = f"Figures are in percent. The paper's are in brackets: {benchmark.source}. {benchmark.caveat}".strip()
    return "\n\n".join([_describe_protocol(reproduction, results[0]), *tables, legend]) + "\n"


def reserve_output_directory(location: storage.Location) -> manifests.OutputDirectory:
    return manifests.OutputDirectory(_MANIFEST_KIND, location, [])


def write_tables(output: manifests.OutputDirectory, markdown: str, results: Sequence[RowResult]) -> None:
    """Write `markdown` to tables.md, and `results` to the manifest."""
    output.rewrite([(_TABLES_FILE, markdown.encode())], {"rows": list(results)})
