"""The candidate classifier: one convolutional branch for the detail crop and one for the context crop."""

import torch
from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation

from argo_cls.rescoring.config import FIRST_REASON_OUTPUT, CandidateDesign

# (channels, stride) of each 3 x 3 convolution. Both branches reduce a 48 px crop to 6 x 6 cells.
_DETAIL_LAYERS = ((16, 1), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, 1))
_CONTEXT_LAYERS = ((16, 2), (32, 2), (32, 1), (64, 2), (64, 1))
_HIDDEN_WIDTH = 128
_CONTRAST_SCALE = 6.0  # grey levels; differences are linear below it and logarithmic above it


class _Branch(nn.Module):
    def __init__(self, band_count: int, layers: tuple[tuple[int, int], ...]) -> None:
        super().__init__()
        convolutions, width = [], band_count + 1
        for channels, stride in layers:
            # An even kernel keeps the grid of a strided layer symmetric about the crop's centre.
            convolutions.append(Conv2dNormActivation(width, channels, 2 + stride, stride, padding=1))
            width = channels
        self.layers = nn.Sequential(*convolutions)
        self.feature_count = 2 * width + band_count

    def forward(self, crops: Tensor) -> Tensor:
        """Map (n, bands, size, size) grey levels to features. An absent band is all zeros, and stays so."""
        has_data = crops[:, :1].clamp(max=1)
        pixel_count = has_data.sum((2, 3), keepdim=True).clamp(min=1)
        mean = (crops * has_data).sum((2, 3), keepdim=True) / pixel_count
        contrast = (crops - mean) * has_data / _CONTRAST_SCALE
        compressed = torch.log1p(contrast.clamp(min=0)) - torch.log1p((-contrast).clamp(min=0))
        features = self.layers(torch.cat([compressed, has_data], 1))
        centre = features[:, :, 2:4, 2:4].mean((2, 3))
        return torch.cat([centre, features.mean((2, 3)), mean.flatten(1) / 128], 1)


class CandidateNet(nn.Module):
    def __init__(self, design: CandidateDesign) -> None:
        super().__init__()
        self.design = design
        self.detail = _Branch(len(design.bands), _DETAIL_LAYERS)
        self.context = _Branch(len(design.bands), _CONTEXT_LAYERS)
        self.head = nn.Sequential(
            nn.Linear(self.detail.feature_count + self.context.feature_count, _HIDDEN_WIDTH),
            nn.ReLU(),
            nn.Linear(_HIDDEN_WIDTH, FIRST_REASON_OUTPUT + len(design.reasons)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        """Map the output of `extract_crops` to the outputs that `config` indexes."""
        detail, context = crops.permute(1, 0, 4, 2, 3).float()
        return self.head(torch.cat([self.detail(detail), self.context(context)], 1))
