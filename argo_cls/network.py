"""Argo's network: an ImageNet backbone, global pooling and a linear layer for each output."""

from typing import Any

import timm
import torch
from torch import Tensor, nn

from argo_cls.config import ClassifierConfig

_PIXEL_MEAN = 100.0
_PIXEL_STD = 58.0


def _add_nir_input(backbone: nn.Module) -> None:
    """Give the first convolution of `backbone` a fourth input channel, initialised from its red one."""
    stem = next(layer for layer in backbone.modules() if isinstance(layer, nn.Conv2d))
    stem.weight = nn.Parameter(torch.cat([stem.weight, stem.weight[:, :1]], 1).detach())
    stem.in_channels = 4


def _build_head(feature_count: int, logit_count: int) -> nn.Linear:
    head = nn.Linear(feature_count, logit_count)
    nn.init.zeros_(head.weight)
    return head


class ArgoNet(nn.Module):
    def __init__(self, config: ClassifierConfig, pretrained: bool = False) -> None:
        super().__init__()
        self.config = config
        last_stage = -1 if config.stages is None else config.stages - 1
        backbone: Any = timm.create_model(
            config.backbone, pretrained=pretrained, features_only=True, out_indices=(last_stage,)
        )
        if config.stages and hasattr(backbone, "blocks"):  # timm keeps a MobileNet's unused stages
            del backbone.blocks[backbone.feature_info.get("stage")[0] :]
        self.backbone = backbone
        if config.mode == "rgbn":
            _add_nir_input(self.backbone)
        self.backbone.requires_grad_(config.mode != "head")
        pooling_count = 3 if config.stages else 2
        feature_count = pooling_count * backbone.feature_info.channels()[0]
        self.head = _build_head(feature_count, 1)
        self.class_head = _build_head(feature_count, len(config.classes)) if config.classes else None
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, chips: Tensor) -> Tensor:
        """Return the vessel logit of each of the (n, height, width, bands) `chips`, whose values are 0 to 255.

        With classes, the result is (n, 1 + classes): the vessel logit, then the logit of each class given a vessel.
        """
        features = self.backbone((chips.permute(0, 3, 1, 2).float() - _PIXEL_MEAN) / _PIXEL_STD)[0]
        # A small boat activates one cell of a large chip, which average pooling alone would dilute.
        pooled = [features.mean((2, 3)), features.amax((2, 3))]
        if self.config.stages:
            # The receptive field of an early stage is too small to tell the central object from a neighbour.
            rows, columns = (slice((size - 1) // 2, size // 2 + 1) for size in features.shape[2:])
            pooled.append(features[:, :, rows, columns].mean((2, 3)))
        embeddings = torch.cat(pooled, 1)
        if self.class_head is None:
            return self.head(embeddings)[:, 0]
        return torch.cat([self.head(embeddings), self.class_head(embeddings)], 1)
