"""Distillation for fine-tuning: on ignored boxes, the network is trained to reproduce its parent model's outputs."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from oscd.model import feature_grid
from oscd.model.box_coders import compute_enclosing_frames
from oscd.model.network import OscdNet, pool_regions
from oscd.training import targets

_LOSS_WEIGHT = 4.0
_MAX_REGION_COUNT = 64


def _compute_divergence(logits: Tensor, deltas: Tensor, teacher_logits: Tensor, teacher_deltas: Tensor) -> Tensor:
    """Return the sum over rows of the scores' KL divergence and the deltas' error, weighted by the teacher's score."""
    teacher_scores = teacher_logits.float().sigmoid()
    cross_entropy = functional.binary_cross_entropy_with_logits(logits.float(), teacher_scores, reduction="sum")
    entropy = functional.binary_cross_entropy_with_logits(teacher_logits.float(), teacher_scores, reduction="sum")
    delta_errors = functional.smooth_l1_loss(deltas.float(), teacher_deltas.float(), reduction="none", beta=0.1)
    return cross_entropy - entropy + (teacher_scores * delta_errors.mean(1)).sum()


def compute_distillation_loss(
    network: OscdNet,
    teacher: OscdNet,
    images: Tensor,
    features: Tensor,
    rpn_outputs: Tensor,
    batch: targets.TrainingBatch,
) -> Tensor:
    """Return the divergence of `network` from `teacher` on the ignored anchors and longest ignored boxes of `batch`.

    `features` and `rpn_outputs` are the result of `network.trunk(images)`.
    """
    boxes = np.concatenate([sample.boxes[sample.ignored] for sample in batch.samples])
    image_indices = np.repeat(np.arange(len(batch.samples)), [sample.ignored.sum() for sample in batch.samples])
    longest_indices = np.argsort(-boxes[:, 2])[:_MAX_REGION_COUNT]
    regions = feature_grid.add_context(network.architecture, compute_enclosing_frames(boxes[longest_indices]))
    roi_samples = feature_grid.compute_roi_samples(
        network.architecture, regions, image_indices[longest_indices], *images.shape[1:3]
    )
    with torch.no_grad():
        teacher_features, teacher_rpn_outputs = teacher.trunk(images)
        teacher_logits, teacher_deltas = teacher.head(pool_regions(teacher_features, *roi_samples))
    logits, deltas = network.head(pool_regions(features, *roi_samples))

    ignored_anchors = np.nonzero(batch.matches == targets.IGNORED)
    student_rows, teacher_rows = rpn_outputs[ignored_anchors], teacher_rpn_outputs[ignored_anchors]
    rpn_loss = _compute_divergence(student_rows[:, 0], student_rows[:, 1:], teacher_rows[:, 0], teacher_rows[:, 1:])
    # The logits of the candidate choice are regressed together with the box deltas.
    box_outputs = torch.cat([logits[:, 1:], deltas], 1)
    teacher_box_outputs = torch.cat([teacher_logits[:, 1:], teacher_deltas], 1)
    head_loss = _compute_divergence(logits[:, 0], box_outputs, teacher_logits[:, 0], teacher_box_outputs)
    return _LOSS_WEIGHT * (rpn_loss / 4 + head_loss) / max(len(regions), 8)


def average_weights(network: OscdNet, initial_weights: dict[str, Tensor]) -> None:
    """Average the parameters of `network` with `initial_weights`. After a short fine-tune, that keeps most of both."""
    with torch.no_grad():
        for name, parameter in network.named_parameters():
            parameter.lerp_(initial_weights[name], 0.5)
