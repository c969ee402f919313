"""The second stage: the paper's DRoI pooling and ICR head."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from oscd.config import Architecture
from oscd.model.box_coders import BOX_CODERS
from oscd.model.feature_grid import get_pool_shapes

POOL_SIZE = 7
_INITIAL_SHAPE_DELTA = 0.2  # inside every coder's range, since a clamp passes no gradient outside it


class DRoI(nn.Module):
    """Weights each pooled shape by a learned matrix and factor, pads it to 7 x 7 bins, and stacks the shapes."""

    def __init__(self, shapes: tuple[tuple[int, int], ...]) -> None:
        super().__init__()
        self.bin_counts = [rows * columns for rows, columns in shapes]
        self.attention = nn.ParameterList(torch.ones(bin_count) for bin_count in self.bin_counts)
        self.factors = nn.Parameter(torch.ones(len(shapes)))

    def forward(self, pooled: Tensor) -> Tensor:
        """Map (regions, bins of all shapes, channels) to (regions, 49, shapes x channels)."""
        padded = []
        for index, features in enumerate(pooled.split(self.bin_counts, 1)):
            weights = self.factors[index] * self.attention[index]
            padded.append(functional.pad(features * weights[:, None], (0, 0, 0, POOL_SIZE**2 - self.bin_counts[index])))
        return torch.cat(padded, 2)


def _build_conv_branch(architecture: Architecture) -> nn.Module:
    channels, width = architecture.head_channels, architecture.head_width
    if not architecture.spatial_conv_head:
        return nn.Sequential(nn.Conv2d(channels, width, 1), nn.ReLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten())
    return nn.Sequential(
        nn.Conv2d(channels, channels, 3),
        nn.ReLU(),
        nn.Conv2d(channels, channels, 3),
        nn.ReLU(),
        nn.Flatten(),
        nn.Linear(channels * (POOL_SIZE - 4) ** 2, width),
        nn.ReLU(),
    )


class ICRHead(nn.Module):
    """A fully connected branch for the score and the candidate choice S, and a convolutional one for the box."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        coder = BOX_CODERS[architecture.box_code]
        shapes = get_pool_shapes(architecture)
        channels, width = architecture.head_channels, architecture.head_width
        self.droi = DRoI(shapes) if architecture.droi else nn.Identity()
        self.fuse = nn.Sequential(nn.Linear(len(shapes) * architecture.pyramid_channels, channels), nn.ReLU())
        self.fc_branch = nn.Sequential(
            nn.Flatten(), nn.Linear(POOL_SIZE**2 * channels, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()
        )
        self.conv_branch = _build_conv_branch(architecture) if architecture.double_head else None
        self.classify = nn.Linear(width, 1 + coder.candidate_count)
        self.regress = nn.Linear(width, coder.size)
        nn.init.normal_(self.regress.weight, std=0.001)
        self.regress.bias = nn.Parameter(torch.tensor([0.0] * 4 + [_INITIAL_SHAPE_DELTA] * (coder.size - 4)))

    def forward(self, pooled: Tensor) -> tuple[Tensor, Tensor]:
        """Return logits (regions, 1 ship score + candidates) and box deltas (regions, coder size) for `pooled`."""
        fused = self.fuse(self.droi(pooled))
        hidden = self.fc_branch(fused)
        logits = self.classify(hidden)
        if self.conv_branch is not None:
            hidden = self.conv_branch(fused.reshape(-1, POOL_SIZE, POOL_SIZE, fused.shape[2]).permute(0, 3, 1, 2))
        return logits, self.regress(hidden)
