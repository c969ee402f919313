"""The test split and the cross-validation folds. They depend only on the dataset, so all runs use the same ones."""

import warnings

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from argo_cls.chip import METADATA_COLUMNS
from infra.errors import InputError
from infra.io.datasets import Dataset

# The metadata column of each grouping, in order of preference. The keys are stored as `grouped_by`.
_GROUP_COLUMNS = {"date": "date", "scene": "scene", "vessel": "mmsi", "chip": "fingerprint"}
_TEST_SPLIT_FOLD_COUNT = 5  # the test split is one of this many folds
_MIN_CHIPS_FOR_TEST_SPLIT = 50  # of vessels, and of negatives


def _split_by_group(metadata: pd.DataFrame, column: str, fold_count: int) -> list[np.ndarray] | None:
    """Return each fold's row indices with equal values of `column` together, or None if a fold would lack a class."""
    labels = metadata["label"].to_numpy()
    has_value = metadata[column].notna()
    if not has_value.any():
        return None
    group_names = metadata[column].astype(object).where(has_value, metadata["fingerprint"]).astype(str)
    groups, _ = pd.factorize(group_names)
    if min(len(set(groups[labels == label])) for label in (0, 1)) < fold_count:
        return None
    with warnings.catch_warnings(action="ignore"):
        folds = [indices for _, indices in StratifiedGroupKFold(fold_count).split(labels, labels, groups)]
    return folds if all(len(set(labels[indices])) == 2 for indices in folds) else None


def _to_fold_numbers(folds: list[np.ndarray]) -> np.ndarray:
    fold_numbers = np.zeros(sum(map(len, folds)), int)
    for fold_number, indices in enumerate(folds):
        fold_numbers[indices] = fold_number
    return fold_numbers


def assign_folds(metadata: pd.DataFrame, fold_count: int, grouped: bool = True) -> tuple[np.ndarray, str]:
    """Return the stratified fold of each row of `metadata`, and the name of the grouping.

    That is the first of "date", "scene", "vessel" and "chip" that gives every fold both classes, or else "nothing".
    """
    labels = metadata["label"].to_numpy()
    negative_count, vessel_count = np.bincount(labels, minlength=2)
    if fold_count < 2 or min(negative_count, vessel_count) < fold_count:
        raise InputError(
            f"{fold_count} folds need --folds of 2 or more and as many chips of each class; there are {vessel_count} "
            f"vessels and {negative_count} negatives. Add chips, or lower --folds."
        )
    if grouped:
        for grouping, column in _GROUP_COLUMNS.items():
            if folds := _split_by_group(metadata, column, fold_count):
                return _to_fold_numbers(folds), grouping
    splitter = StratifiedKFold(fold_count, shuffle=True, random_state=0)
    return _to_fold_numbers([indices for _, indices in splitter.split(labels, labels)]), "nothing"


def _derive_test_mask(metadata: pd.DataFrame) -> np.ndarray:
    """Return a mask of about a fifth of the chips, in whole groups, or of none if there are too few."""
    is_test = np.zeros(len(metadata), bool)
    # Sorted by name, so that the split does not depend on how the dataset is sharded.
    labelled_chips = metadata[~metadata["doubtful"]].sort_values("chip", kind="stable")
    if np.bincount(labelled_chips["label"].to_numpy(), minlength=2).min() >= _MIN_CHIPS_FOR_TEST_SPLIT:
        folds, _ = assign_folds(labelled_chips, _TEST_SPLIT_FOLD_COUNT)
        fold_sizes = np.bincount(folds)
        test_fold = abs(fold_sizes - fold_sizes.mean()).argmin()  # groups can differ greatly in size
        is_test[labelled_chips.index[folds == test_fold]] = True
    return is_test


def read_chip_metadata(dataset: Dataset, derive_test_split: bool = True) -> pd.DataFrame:
    """Return the `METADATA_COLUMNS` of `dataset`, with a `split` for each chip and "" for an unknown `vessel_class`.

    With `derive_test_split`, a dataset that publishes no test split gets one.
    """
    metadata = dataset.read_columns(METADATA_COLUMNS).to_pandas().reindex(columns=METADATA_COLUMNS)
    # A review can relabel a vessel as a negative, which leaves its stored class.
    has_class = metadata["vessel_class"].notna() & (metadata["label"] == 1)
    metadata["vessel_class"] = np.where(has_class, metadata["vessel_class"].astype(object), "")
    metadata["split"] = metadata["split"].fillna("train")
    if derive_test_split and not (metadata["split"] == "test").any():
        metadata.loc[_derive_test_mask(metadata), "split"] = "test"
    return metadata
