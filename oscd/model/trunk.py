"""The first stage: backbone, feature pyramid and region proposal network."""

import math
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import Conv2dNormActivation

from oscd.config import Architecture
from oscd.model.feature_grid import STRIDES

_PIXEL_STD = 60.0
_SHIP_PRIOR = 0.01


def _build_backbone(architecture: Architecture, pretrained: bool) -> tuple[nn.Module, list[int]]:
    """Return the backbone, and the channel count of its output at each of `STRIDES`."""
    backbone: Any = timm.create_model(
        architecture.backbone,
        pretrained=pretrained,
        in_chans=architecture.bands,
        features_only=True,
        out_indices=(-4, -3, -2, -1),
    )
    if (strides := tuple(backbone.feature_info.reduction())) != tuple(STRIDES):
        raise ValueError(f"its last stages have strides {strides}, and the pyramid needs {STRIDES}")
    channel_counts = backbone.feature_info.channels()
    if architecture.backbone.startswith("mobilenet") and hasattr(backbone.blocks[-1][0], "conv"):
        # A last stage of one plain convolution only widens the features for the ImageNet classifier.
        channel_counts[-1] = backbone.blocks[-1][0].conv.in_channels
        backbone.blocks[-1] = nn.Identity()
    return backbone, channel_counts


def _build_proposal_head(channels: int, anchors_per_cell: int) -> nn.Module:
    """Return the layers that predict a logit and four deltas for each anchor of one pyramid level."""
    output = nn.Conv2d(channels, 5 * anchors_per_cell, 1)
    nn.init.normal_(output.weight, std=0.01)
    output.bias = nn.Parameter(torch.tensor([math.log(_SHIP_PRIOR), 0, 0, 0, 0] * anchors_per_cell))
    return nn.Sequential(Conv2dNormActivation(channels, channels), output)


class Trunk(nn.Module):
    def __init__(self, architecture: Architecture, pretrained: bool) -> None:
        super().__init__()
        channels = architecture.pyramid_channels
        self.pixel_mean = architecture.pixel_mean
        self.proposal_strides = architecture.proposal_strides
        self.backbone, backbone_channels = _build_backbone(architecture, pretrained)
        self.lateral = nn.ModuleList(
            Conv2dNormActivation(in_channels, channels, 1, activation_layer=None) for in_channels in backbone_channels
        )
        # A level without proposals needs no smoothing, which at stride 4 would be the most expensive layer.
        self.smooth = nn.ModuleList(
            Conv2dNormActivation(channels, channels) if stride in self.proposal_strides else nn.Identity()
            for stride in STRIDES
        )
        self.proposers = nn.ModuleList(
            _build_proposal_head(channels, len(architecture.anchor_ratios)) for _ in self.proposal_strides
        )

    def _compute_pyramid(self, features: list[Tensor]) -> list[Tensor]:
        """Merge the backbone's `features` top-down. Returns the levels, finest first."""
        levels: list[Tensor] = []
        for index in reversed(range(len(STRIDES))):
            level = self.lateral[index](features[index])
            if levels:
                level = level + functional.interpolate(levels[0], scale_factor=2.0)
            levels.insert(0, self.smooth[index](level))
        return levels

    def compute_levels(self, images: Tensor) -> tuple[list[Tensor], Tensor]:
        """Return the pyramid levels and the RPN outputs, (n, anchors, 1 logit + 4 deltas).

        `images` is uint8 (n, height, width, bands), with `height` and `width` multiples of 32.
        """
        pixels = images.permute(0, 3, 1, 2).float()
        if self.pixel_mean:
            pixels = pixels - self.pixel_mean
        levels = self._compute_pyramid(self.backbone(pixels * (1 / _PIXEL_STD)))
        rpn_outputs = [
            proposer(levels[STRIDES.index(stride)]).permute(0, 2, 3, 1).reshape(images.shape[0], -1, 5)
            for stride, proposer in zip(self.proposal_strides, self.proposers, strict=True)
        ]
        return levels, torch.cat(rpn_outputs, 1)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Return the pyramid flattened to (n, cells, channels), and the RPN outputs."""
        levels, rpn_outputs = self.compute_levels(images)
        features = torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in levels], 1)
        return features, rpn_outputs
