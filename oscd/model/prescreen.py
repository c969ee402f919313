"""The prescreen: a network with a twentieth of the trunk's cost that identifies cells without ships."""

from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation

_PIXEL_STD = 60


class Prescreen(nn.Module):
    def __init__(self, band_count: int, dilations: tuple[int, ...]) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            Conv2dNormActivation(band_count, 16, 4, stride=4, padding=0),
            Conv2dNormActivation(16, 16, stride=2),
            Conv2dNormActivation(16, 32, stride=2),
            *(Conv2dNormActivation(32, 32, dilation=dilation) for dilation in dilations),
            nn.Conv2d(32, 1, 1),
        )

    def forward(self, images: Tensor) -> Tensor:
        """Map uint8 (n, height, width, bands) `images` to (n, rows, columns) logits that a cell overlaps a ship.

        Cells are `PRESCREEN_CELL_SIZE` pixels square.
        """
        return self.layers(images.permute(0, 3, 1, 2).float() / _PIXEL_STD)[:, 0]
