from dataclasses import replace
from functools import partial

import pytest
import torch

from infra.errors import InputError
from oscd.config import PRESETS
from oscd.model.trunk import Trunk
from shipscan.training.backbones import build_with_backbone


def build_trunk(backbone, pretrained):
    architecture = replace(PRESETS["compact"].architecture, backbone=backbone, bands=3)
    return build_with_backbone(partial(Trunk, architecture), backbone, pretrained)


@pytest.mark.parametrize("backbone", ["mobilenetv2_100", "mobilenetv3_small_050"])
def test_mobilenet_backbones_give_four_pyramid_levels(backbone):
    levels, _ = build_trunk(backbone, pretrained=False).compute_levels(torch.zeros((1, 64, 64, 3), dtype=torch.uint8))
    assert [level.shape[-1] for level in levels] == [16, 8, 4, 2]


def test_unsupported_backbone_is_not_reported_as_a_failed_download():
    with pytest.raises(InputError, match="is not supported"):
        build_trunk("convit_tiny", pretrained=True)
