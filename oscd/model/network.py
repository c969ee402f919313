"""OSCD-Net as a torch module, and the runtime that runs it for inference."""

import numpy as np
import torch
from torch import Tensor, nn

from oscd.config import PRESCREEN_STORAGE_KEY, Architecture
from oscd.model.head import ICRHead
from oscd.model.prescreen import Prescreen
from oscd.model.trunk import Trunk


class OscdNet(nn.Module):
    """The trunk, the head and the prescreen. `MultitaskLoss` connects them for training, `Detector` for inference."""

    def __init__(self, architecture: Architecture, pretrained: bool = False) -> None:
        super().__init__()
        self.architecture = architecture
        self.trunk = Trunk(architecture, pretrained)
        self.head = ICRHead(architecture)
        self.add_module(PRESCREEN_STORAGE_KEY, Prescreen(architecture.bands, architecture.prescreen_dilations))
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    @property
    def prescreen(self) -> nn.Module:
        return self.get_submodule(PRESCREEN_STORAGE_KEY)


def pool_regions(features: Tensor, cell_indices: np.ndarray, weights: np.ndarray) -> Tensor:
    """Apply RoIAlign to the trunk's `features`. Returns (regions, bins, channels).

    `cell_indices` and `weights` come from `feature_grid.compute_roi_samples`.
    """
    flat_indices = torch.from_numpy(cell_indices.ravel()).to(features.device)
    neighbours = features.flatten(0, 1).index_select(0, flat_indices).view(*cell_indices.shape, features.shape[-1])
    return (neighbours * torch.from_numpy(weights).to(features)[..., None]).sum(2)


class TorchRuntime:
    """A `Runtime` in torch: batched float16 on CUDA, and float32 on a CPU, where it is the reference."""

    def __init__(self, network: OscdNet) -> None:
        self.network = network.eval()
        self.device = next(network.parameters()).device
        self.batch_size = 8 if self.device.type == "cuda" else 1

    def _enable_autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.float16, enabled=self.device.type == "cuda")

    @torch.inference_mode()
    def run_prescreen(self, images: np.ndarray) -> np.ndarray:
        with self._enable_autocast():
            logits = self.network.prescreen(torch.from_numpy(images).to(self.device))
        return logits.float().cpu().numpy()

    @torch.inference_mode()
    def run_trunk(self, images: np.ndarray) -> tuple[Tensor, np.ndarray]:
        with self._enable_autocast():
            features, rpn_outputs = self.network.trunk(torch.from_numpy(images).to(self.device))
        return features, rpn_outputs.float().cpu().numpy()

    @torch.inference_mode()
    def run_head(
        self, features: Tensor, cell_indices: np.ndarray, weights: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        with self._enable_autocast():
            logits, box_deltas = self.network.head(pool_regions(features, cell_indices, weights))
        return logits.float().cpu().numpy(), box_deltas.float().cpu().numpy()
