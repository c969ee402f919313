"""OSCD-Net's multitask loss: the RPN, the head's score, candidate choice S, frame and shape, and the prescreen."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import distance_box_iou_loss

from oscd.config import Schedule
from oscd.inference.detector import stack_padded
from oscd.model import feature_grid
from oscd.model.box_coders import BOX_CODERS, decode_frame, to_bounds, to_centre_size
from oscd.model.network import OscdNet, pool_regions
from oscd.training import targets
from oscd.training.distillation import compute_distillation_loss
from shipscan_vessels.geometry import boxes as geometry

_SHAPE_LOSS_WEIGHT = 2.0  # the paper's lambda 2
_FRAME_DELTA_SCALES = (10.0, 10.0, 5.0, 5.0)  # Faster R-CNN's normalisation
_SHAPE_DELTA_SCALE = 5.0
_CHOICE_TEMPERATURE = 0.07


def _to_tensor(values: np.ndarray, device: torch.device) -> Tensor:
    return torch.as_tensor(values, dtype=torch.float32, device=device)


def compute_rpn_losses(rpn_outputs: Tensor, anchors: np.ndarray, batch: targets.TrainingBatch) -> dict[str, Tensor]:
    """Return the score and box losses of the (images, anchors, 5) `rpn_outputs`."""
    device = rpn_outputs.device
    image_indices, anchor_indices = np.nonzero(batch.matches >= 0)
    target_boxes = np.concatenate(
        [sample.boxes[matches[matches >= 0]] for sample, matches in zip(batch.samples, batch.matches, strict=True)]
    )
    target_bounds = _to_tensor(geometry.to_axis_aligned(target_boxes), device)
    positive_anchors = _to_tensor(anchors[anchor_indices], device)
    frames = decode_frame(rpn_outputs[image_indices, anchor_indices, 1:], positive_anchors, torch)
    diou_losses = distance_box_iou_loss(to_bounds(frames, torch), target_bounds)
    # IoU alone gives no gradient for the size of a box that misses a tiny boat.
    target_sizes = to_centre_size(target_bounds, torch)[:, 2:].clamp(min=0.5)
    size_losses = (frames[:, 2:] / target_sizes).log().abs().mean(1)

    logits = rpn_outputs[..., 0]
    relative_padding = _to_tensor(targets.compute_size_padding(target_boxes)[:, 2] / target_boxes[:, 2], device)
    target_scores = torch.zeros_like(logits)
    target_scores[image_indices, anchor_indices] = 1 - 0.5 * diou_losses.detach().clamp(max=1) / (1 + relative_padding)
    # Quality focal loss over all anchors, where Faster R-CNN would sample 256 of them.
    is_counted = _to_tensor(batch.matches != targets.IGNORED, device)
    focal_weights = (logits.sigmoid() - target_scores).square() * is_counted
    cross_entropy = functional.binary_cross_entropy_with_logits(logits, target_scores, reduction="none")
    normalizer = max(len(target_boxes), 4 * len(batch.samples))
    return {
        "rpn_score": 2 * (focal_weights * cross_entropy).sum() / normalizer,
        "rpn_box": (1.5 * diou_losses + 0.3 * size_losses).sum() / normalizer,
    }


def compute_prescreen_loss(logits: Tensor, batch: targets.TrainingBatch) -> Tensor:
    """Return the weighted cross-entropy of the prescreen's (images, rows, columns) `logits`."""
    labels = _to_tensor(batch.prescreen_targets, logits.device)
    weights = _to_tensor(batch.prescreen_weights, logits.device)
    return functional.binary_cross_entropy_with_logits(logits.flatten(1), labels, weights)


class MultitaskLoss(nn.Module):
    """Maps a `TrainingBatch` to named losses. It contains `network`, so it is the module that data parallelism wraps.

    Every term is a sum over a possibly empty selection, so a batch without ships still gives every parameter a
    gradient. Distributed workers would otherwise deadlock.
    """

    def __init__(self, network: OscdNet, schedule: Schedule, seed: int = 0, teacher: OscdNet | None = None) -> None:
        super().__init__()
        self.network = network
        self.teacher = teacher and teacher.requires_grad_(False)
        self.schedule = schedule
        self.coder = BOX_CODERS[network.architecture.box_code]
        self.rng = np.random.default_rng(seed)

    def train(self, mode: bool = True) -> "MultitaskLoss":
        super().train(mode)
        if self.schedule.freeze_backbone_norm:
            self.network.trunk.backbone.eval()
        if self.teacher:
            self.teacher.eval()
        return self

    def forward(self, batch: targets.TrainingBatch) -> dict[str, Tensor]:
        architecture = self.network.architecture
        device = next(self.parameters()).device
        images = torch.from_numpy(stack_padded([sample.image for sample in batch.samples])).to(device)
        height, width = images.shape[1:3]
        features, rpn_outputs = self.network.trunk(images)
        prescreen_logits = self.network.prescreen(images).float()
        rpn_outputs = rpn_outputs.float()

        anchors = feature_grid.generate_anchors(architecture, height, width)
        detached_outputs = rpn_outputs.detach().nan_to_num().cpu().numpy()
        sampled = targets.sample_regions(
            detached_outputs, anchors, batch.samples, self.schedule.regions_per_batch, self.rng
        )
        regions = feature_grid.add_context(architecture, sampled.frames)
        roi_samples = feature_grid.compute_roi_samples(architecture, regions, sampled.image_indices, height, width)
        logits, box_deltas = self.network.head(pool_regions(features, *roi_samples))

        distillation_losses = {}
        if self.teacher:
            distillation_losses["distillation"] = compute_distillation_loss(
                self.network, self.teacher, images, features, rpn_outputs, batch
            )
        with torch.autocast(device.type, enabled=False):
            head_losses = self._compute_head_losses(logits.float(), box_deltas.float(), regions, sampled)
            rpn_losses = compute_rpn_losses(rpn_outputs, anchors, batch)
            prescreen_loss = compute_prescreen_loss(prescreen_logits, batch)
        return rpn_losses | head_losses | distillation_losses | {"prescreen": prescreen_loss}

    def _compute_head_losses(
        self, logits: Tensor, box_deltas: Tensor, regions: np.ndarray, sampled: targets.SampledRegions
    ) -> dict[str, Tensor]:
        """Return the losses of the head's outputs for `regions`, which are `sampled.frames` with their context."""
        device = logits.device
        positive_indices = np.flatnonzero(sampled.is_positive)
        target_boxes = sampled.target_boxes[positive_indices]
        regions = regions[positive_indices]
        box_deltas = box_deltas[positive_indices]
        normalizer = max(len(positive_indices), 8)

        target_deltas = self.coder.encode(target_boxes, regions)
        # Candidates can nearly coincide, so the choice has soft targets from each candidate's IoU with the ship.
        candidate_ious = geometry.compute_iou(self.coder.decode(target_deltas, regions), target_boxes[:, None])
        choice_targets = _to_tensor(candidate_ious / _CHOICE_TEMPERATURE, device).softmax(1)
        target_scores = _to_tensor(sampled.is_positive, device)
        scales = _to_tensor(np.array([*_FRAME_DELTA_SCALES, *[_SHAPE_DELTA_SCALE] * (self.coder.size - 4)]), device)
        delta_errors = functional.smooth_l1_loss(
            box_deltas * scales,
            _to_tensor(target_deltas, device) * scales,
            reduction="none",
            beta=0.1 if self.schedule.iou_aware else 1,
        )
        box_weight = 0.25 if self.schedule.iou_aware else 1.0
        choice_logits = logits[positive_indices, 1:]
        losses = {
            "choice": functional.cross_entropy(choice_logits, choice_targets, reduction="sum") / normalizer,
            "box": box_weight * delta_errors[:, :4].sum() / normalizer,
            "shape": box_weight * _SHAPE_LOSS_WEIGHT * delta_errors[:, 4:].mean(1).sum() / normalizer,
        }
        if self.schedule.iou_aware:
            candidates = self.coder.decode(box_deltas, _to_tensor(regions, device), torch)
            ious = geometry.compute_iou(candidates, _to_tensor(target_boxes[:, None], device), torch)
            rows = np.arange(len(positive_indices))
            losses["iou"] = 2 * (1 - ious[rows, candidate_ious.argmax(1)]).sum() / normalizer
            predicted_boxes = candidates[rows, choice_logits.argmax(1)].detach()
            padding = targets.compute_size_padding(target_boxes)
            padded_ious = geometry.compute_iou(
                predicted_boxes + _to_tensor(padding, device), _to_tensor(target_boxes + padding, device), torch
            )
            target_scores[positive_indices] = (0.2 + padded_ious).clamp(max=1)
        score_loss = functional.binary_cross_entropy_with_logits(logits[:, 0], target_scores, reduction="sum")
        return losses | {"score": 2 * score_loss / max(len(logits), 1)}
