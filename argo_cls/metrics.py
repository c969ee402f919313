"""A classifier's metrics and plots, from 0 or 1 `labels` and its `scores` on held-out chips."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from sklearn import metrics

from infra.ml.model_store import ModelManifest

THRESHOLD = 0.5
_VERIFIER_RECALL = 0.99
_MIN_VESSELS_AT_LENGTH = 20
_DEFAULT_MIN_LENGTH_M = 50.0


def compute_classification_metrics(
    labels: np.ndarray, scores: np.ndarray, threshold: float = THRESHOLD
) -> dict[str, float]:
    """Return accuracy, precision, recall and F1 at `threshold`, and ROC-AUC (0.5 if there is only one class)."""
    predictions = scores >= threshold
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        labels, predictions, average="binary", zero_division=0
    )
    return {
        "accuracy": float((predictions == labels).mean()),
        "precision": float(precision),
        "recall": float(recall),
        "f1": float(f1),
        "roc_auc": float(metrics.roc_auc_score(labels, scores)) if len(set(labels)) == 2 else 0.5,
    }


def count_class_confusions(true_classes: np.ndarray, predicted_classes: np.ndarray) -> dict[str, dict[str, int]]:
    """Return the number of chips by true class, then by predicted class. Chips whose true class is "" are ignored."""
    return {
        true_class: dict(Counter(predicted_classes[true_classes == true_class]).most_common())
        for true_class in sorted(set(true_classes) - {""})
    }


def compute_class_metrics(true_classes: np.ndarray, predicted_classes: np.ndarray) -> dict[str, float]:
    """Return the accuracy, and the mean F1 of the true classes, over the chips whose true class is known."""
    has_class = true_classes != ""
    if not has_class.any():
        return {}
    true_classes, predicted_classes = true_classes[has_class], predicted_classes[has_class]
    mean_f1 = metrics.f1_score(true_classes, predicted_classes, labels=sorted(set(true_classes)), average="macro")
    return {"class_accuracy": float((true_classes == predicted_classes).mean()), "class_f1": float(mean_f1)}


def summarize_cross_validation(labels: np.ndarray, folds: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    """Return each metric's mean and standard deviation over all folds of the (repeats, chips) `scores`.

    The range of F1 is included, since a good mean can hide dates on which the classifier fails.
    """
    fold_metrics = [
        compute_classification_metrics(labels[folds == fold], repeat_scores[folds == fold])
        for repeat_scores in scores
        for fold in np.unique(folds)
    ]
    summary: dict[str, float] = {}
    for name in fold_metrics[0]:
        values = np.array([result[name] for result in fold_metrics])
        summary |= {name: float(values.mean()), f"{name}_std": float(values.std())}
        if name == "f1":
            summary |= {"f1_worst_fold": float(values.min()), "f1_best_fold": float(values.max())}
    return summary


def compute_verifier_limits(labels: np.ndarray, scores: np.ndarray, lengths_m: np.ndarray) -> ModelManifest:
    """Return the manifest keys that limit which detections the classifier may reject in a scan.

    The threshold keeps 99% of the vessels, and the minimum length is that of the 20th shortest. With fewer than 20
    known lengths there is no evidence about small boats, and the minimum is 50 m.
    """
    threshold = min(float(np.quantile(scores[labels == 1], 1 - _VERIFIER_RECALL)), THRESHOLD)
    known_lengths_m = np.sort(lengths_m[(labels == 1) & np.isfinite(lengths_m)])
    min_length_m = _DEFAULT_MIN_LENGTH_M
    if len(known_lengths_m) >= _MIN_VESSELS_AT_LENGTH:
        min_length_m = float(known_lengths_m[_MIN_VESSELS_AT_LENGTH - 1])
    return ModelManifest(verify_threshold=threshold, smallest_length_m=min_length_m)


def plot_roc_curve(labels: np.ndarray, scores: np.ndarray) -> Figure:
    figure = Figure(figsize=(5, 4), layout="constrained")
    metrics.RocCurveDisplay.from_predictions(labels, scores, ax=figure.subplots())
    return figure


def plot_confusion_matrix(labels: np.ndarray, scores: np.ndarray) -> Figure:
    figure = Figure(figsize=(5, 4), layout="constrained")
    metrics.ConfusionMatrixDisplay.from_predictions(
        labels, scores >= THRESHOLD, display_labels=["no vessel", "vessel"], ax=figure.subplots()
    )
    return figure


def plot_worst_errors(chips: Sequence[np.ndarray], labels: np.ndarray, scores: np.ndarray) -> Figure:
    """Plot up to 32 misclassified `chips`, the most confident first."""
    figure = Figure(figsize=(12, 6.6), layout="constrained")
    figure.suptitle("The most confident errors")
    error_indices = np.flatnonzero((scores >= THRESHOLD) != labels)
    error_indices = error_indices[np.argsort(-abs(scores - labels)[error_indices])]
    for subplot_index, index in enumerate(error_indices[:32], 1):
        axes = figure.add_subplot(4, 8, subplot_index, xticks=[], yticks=[])
        axes.set_title(f"label {labels[index]}, score {scores[index]:.2f}", fontsize=8)
        axes.imshow(chips[index][..., :3])
    return figure
