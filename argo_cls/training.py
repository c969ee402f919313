"""Argo's augmentation and training step, which need neither Ray nor MLflow."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from argo_cls.config import FIRST_CLASS_TARGET, PAPER_CROP_SIZE, PAPER_JITTER, Schedule
from argo_cls.network import ArgoNet
from infra.ml.optim import TrainingStep, build_learning_rate_schedule, build_optimizers, select_autocast_dtype

Batch = tuple[np.ndarray, np.ndarray]  # uint8 (n, height, width, bands) chips, and their integer targets

_HEAD_LEARNING_RATE_FACTOR = 10


def augment_chips(chips: Tensor, crop_size: int) -> Tensor:
    """Return a `crop_size` crop near the centre of each of `chips`, with random geometry and colour."""
    count, height, width, band_count = chips.shape

    def sample_uniform(limit: float, shape: tuple[int, ...] = (1, 1, 1)) -> Tensor:
        """Return values from -`limit` to `limit`, of `shape` for each chip."""
        return (torch.rand(count, *shape, device=chips.device) * 2 - 1) * limit

    coordinates = (torch.arange(crop_size, device=chips.device) + 0.5) / crop_size * 2 - 1
    grid = torch.stack(torch.meshgrid(coordinates, coordinates, indexing="xy"), -1)
    perspective = sample_uniform(0.08, (1, 1, 2))
    grid = grid / (1 + (grid * perspective).sum(-1, keepdim=True))
    scale = sample_uniform(0.15).exp()
    x, y = (grid * scale).split(1, -1)
    x = x * sample_uniform(1).sign()  # horizontal flip
    quarter_turns = sample_uniform(2).floor()
    angle = quarter_turns * math.pi / 2 + sample_uniform(0.3)
    grid = torch.cat([x * angle.cos() - y * angle.sin(), x * angle.sin() + y * angle.cos()], -1)
    jitter = sample_uniform(2 * PAPER_JITTER / PAPER_CROP_SIZE, (1, 1, 2))
    grid = (grid + jitter) * grid.new_tensor([crop_size / width, crop_size / height])
    crops = functional.grid_sample(chips.permute(0, 3, 1, 2).float(), grid, padding_mode="border", align_corners=False)

    mean = crops.mean((1, 2, 3), keepdim=True)
    contrast = sample_uniform(0.25).exp()
    brightness = sample_uniform(0.25).exp()
    band_gains = sample_uniform(0.05, (band_count, 1, 1)).exp()
    crops = ((crops - mean) * contrast + mean * brightness) * band_gains
    return crops.clamp(0, 255).permute(0, 2, 3, 1)


class ClassificationLoss(nn.Module):
    """Maps a `Batch` to its named losses. It contains `network`, so it is the module that data parallelism wraps."""

    def __init__(self, network: ArgoNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        device = self.network.head.weight.device
        chips, targets = (torch.as_tensor(array, device=device) for array in batch)
        with torch.autocast(device.type, enabled=False):
            crops = augment_chips(chips, self.network.config.crop_size)
        logits = self.network(crops).float().reshape(len(crops), -1)
        losses = {"log_loss": functional.binary_cross_entropy_with_logits(logits[:, 0], (targets > 0).float())}
        if self.network.config.classes:
            class_indices = (targets.long() - FIRST_CLASS_TARGET).clamp(min=-1)
            # Not the mean, which is NaN for a batch without a known class.
            class_loss_sum = functional.cross_entropy(logits[:, 1:], class_indices, ignore_index=-1, reduction="sum")
            losses["class_loss"] = class_loss_sum / (class_indices >= 0).sum().clamp(min=1)
        return losses


def build_training_step(
    network: ArgoNet,
    schedule: Schedule,
    total_steps: int,
    wrap: Callable[[nn.Module], nn.Module] = lambda module: module,
) -> TrainingStep:
    """Return a callable that trains `network` on one `Batch`. `wrap` applies data parallelism to the loss module."""
    objective = wrap(ClassificationLoss(network))
    learning_rate = schedule.learning_rate * (_HEAD_LEARNING_RATE_FACTOR if network.config.mode == "head" else 1)
    optimizers = build_optimizers(objective, schedule.optimizer, learning_rate, schedule.weight_decay)
    return TrainingStep(objective, optimizers, build_learning_rate_schedule(total_steps))


def iter_batches(
    chips: Sequence[np.ndarray], targets: np.ndarray, indices: np.ndarray, batch_size: int, seed: Sequence[int]
) -> Iterator[Batch]:
    """Yield batches of the chips at `indices` indefinitely, reshuffled for each epoch."""
    rng = np.random.default_rng(seed)
    pending = indices[:0]
    while True:
        while len(pending) < batch_size:
            pending = np.concatenate([pending, rng.permutation(indices)])
        batch_indices, pending = pending[:batch_size], pending[batch_size:]
        yield np.stack([chips[index] for index in batch_indices]), targets[batch_indices]


@torch.inference_mode()
def predict_logits(network: ArgoNet, crops: np.ndarray) -> Tensor:
    """Return the (n, 1 + classes) logits of the (n, height, width, bands) `crops`. Leaves `network` in eval mode."""
    network.eval()
    device = network.head.weight.device
    dtype = select_autocast_dtype(device)
    with torch.autocast(device.type, dtype, enabled=dtype != torch.float32):
        return network(torch.from_numpy(crops).to(device)).float().reshape(len(crops), -1).cpu()
