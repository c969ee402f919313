import numpy as np
import pandas as pd
import pytest
import torch

from argo_cls import training
from argo_cls.config import ClassifierConfig, Schedule
from argo_cls.folds import assign_folds
from argo_cls.network import ArgoNet


@pytest.mark.parametrize(
    ("mode", "band_count", "is_backbone_frozen"), [("head", 3, True), ("rgb", 3, False), ("rgbn", 4, False)]
)
def test_mode_selects_bands_and_trainable_layers(mode, band_count, is_backbone_frozen):
    network = ArgoNet(ClassifierConfig(mode=mode, crop_size=32))
    initial_stem = network.backbone.conv1.weight.detach().clone()
    step = training.build_training_step(network, Schedule(), 10)
    chips = np.random.default_rng(0).integers(0, 255, (4, 40, 40, band_count), np.uint8)
    for _ in range(2):
        step((chips, np.array([0, 1, 0, 1])))
    assert initial_stem.shape[1] == band_count
    assert network.head.weight.any()
    assert torch.equal(network.backbone.conv1.weight, initial_stem) == is_backbone_frozen


def test_nir_filter_is_initialised_from_red():
    stem = ArgoNet(ClassifierConfig(mode="rgbn", stages=1)).backbone.conv1.weight
    assert torch.equal(stem[:, 3], stem[:, 0])


@pytest.mark.parametrize(("date_count", "expected_grouping"), [(10, "date"), (2, "scene")])
def test_folds_keep_groups_together(date_count, expected_grouping):
    rows = np.arange(120)
    metadata = pd.DataFrame(
        {"label": rows // 60, "date": rows % date_count, "scene": rows % 20, "mmsi": None, "fingerprint": rows}
    )
    folds, grouping = assign_folds(metadata, 5)
    assert grouping == expected_grouping
    assert set(folds) == set(range(5))
    assert (pd.Series(folds).groupby(metadata[grouping]).nunique() == 1).all()
    assert assign_folds(metadata, 5, grouped=False)[1] == "nothing"
