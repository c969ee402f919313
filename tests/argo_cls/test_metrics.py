import numpy as np
import pytest

from argo_cls import metrics


def test_cross_validation_summary_includes_worst_and_best_fold():
    labels = np.tile([0, 0, 1, 1], 2)
    folds = np.repeat([0, 1], 4)
    scores = np.array([[0.1, 0.2, 0.8, 0.9, 0.1, 0.2, 0.3, 0.9]])
    summary = metrics.summarize_cross_validation(labels, folds, scores)
    assert (summary["f1_worst_fold"], summary["f1_best_fold"]) == pytest.approx((2 / 3, 1))
    assert (summary["f1"], summary["f1_std"]) == pytest.approx((5 / 6, 1 / 6))
