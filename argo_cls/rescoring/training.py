"""Training of a candidate classifier, in rounds that mine its errors and label the unlabelled candidates."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from argo_cls.rescoring.augmentation import augment_crops, crop_centres
from argo_cls.rescoring.config import FIRST_REASON_OUTPUT, HEADING_OUTPUTS, MOVING_OUTPUT, RADAR_DESIGN, VESSEL_OUTPUT
from argo_cls.rescoring.network import CandidateNet
from infra.ml.optim import TrainingStep, build_learning_rate_schedule, build_optimizers

ROUND_COUNT = 4
_LEARNING_RATE, _WEIGHT_DECAY = 3e-3, 0.1
_LABEL_SMOOTHING = 0.01
_MAX_MINED_ERROR = 0.7  # a larger error is more often a wrong label than a hard example
_MINING_GAIN = 6.0
_PSEUDO_LABEL_MARGIN = 0.06  # an unlabelled candidate is model-labelled when its score is this close to 0 or 1


class CandidateExamples(NamedTuple):
    """One row for each candidate. An unknown value is NaN, and an unknown reason is -1."""

    crops: Tensor  # from `extract_crops`, of STORED_CROP_SIZE
    is_vessel: Tensor
    reasons: Tensor
    is_moving: Tensor
    headings: Tensor  # (n, 2) unit vectors in image axes
    weights: Tensor  # relative sampling frequency

    def take(self, indices: Tensor) -> Self:
        return type(self)(*(column[indices] for column in self))


def _average_known(losses: Tensor, is_known: Tensor) -> Tensor:
    return (losses * is_known).sum() / is_known.sum().clamp(min=1)


class CandidateLoss(nn.Module):
    def __init__(self, network: CandidateNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: CandidateExamples) -> dict[str, Tensor]:
        outputs = self.network(batch.crops).float()
        vessel_targets = batch.is_vessel.clamp(_LABEL_SMOOTHING / 2, 1 - _LABEL_SMOOTHING)
        vessel = functional.binary_cross_entropy_with_logits(outputs[:, VESSEL_OUTPUT], vessel_targets)
        reason = functional.cross_entropy(
            outputs[:, FIRST_REASON_OUTPUT:], batch.reasons.clamp(min=0), reduction="none"
        )
        moving = functional.binary_cross_entropy_with_logits(
            outputs[:, MOVING_OUTPUT], batch.is_moving.nan_to_num(), reduction="none"
        )
        heading = (outputs[:, HEADING_OUTPUTS] - batch.headings.nan_to_num()).square().sum(1)
        return {
            "vessel": vessel,
            "reason": 0.15 * _average_known(reason, batch.reasons >= 0),
            "moving": 0.3 * _average_known(moving, batch.is_moving.isfinite()),
            "heading": 0.3 * _average_known(heading, batch.headings[:, 0].isfinite()),
        }


@torch.no_grad()
def predict_outputs(network: CandidateNet, crops: Tensor) -> Tensor:
    """Run `network` on the centres of stored `crops`, without augmentation."""
    return torch.cat([network.eval()(batch) for batch in crop_centres(crops).split(256)])


def mine_examples(network: CandidateNet, examples: CandidateExamples) -> CandidateExamples:
    """Raise the weights of the network's errors, and label the unlabelled candidates of which it is sure.

    The labels come from all bands, so they also teach the crops whose optional bands are removed by augmentation.
    """
    scores = predict_outputs(network, examples.crops)[:, VESSEL_OUTPUT].sigmoid()
    is_sure = (scores - scores.round()).abs() < _PSEUDO_LABEL_MARGIN
    is_vessel = torch.where(examples.is_vessel.isnan() & is_sure, scores.round(), examples.is_vessel)
    errors = (scores - is_vessel).abs().nan_to_num().clamp(max=_MAX_MINED_ERROR)
    return examples._replace(is_vessel=is_vessel, weights=examples.weights * (1 + _MINING_GAIN * errors))


def train_in_rounds(network: CandidateNet, examples: CandidateExamples, steps: int, batch_size: int) -> Iterator[float]:
    """Train `network` in place, and yield the last loss of each of ROUND_COUNT rounds."""
    objective = CandidateLoss(network)
    optimizers = build_optimizers(objective, "muon", _LEARNING_RATE, _WEIGHT_DECAY)
    step = TrainingStep(objective, optimizers, build_learning_rate_schedule(steps))
    for round_index in range(ROUND_COUNT):
        current = mine_examples(network, examples) if round_index else examples
        weights = current.weights * current.is_vessel.isfinite()
        for _ in range(steps // ROUND_COUNT):
            batch = current.take(torch.multinomial(weights, batch_size, replacement=True))
            crops, headings = augment_crops(batch.crops, batch.headings, network.design == RADAR_DESIGN)
            losses = step(batch._replace(crops=crops, headings=headings))
        yield losses["loss"]
