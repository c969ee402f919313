import pytest
import torch
from torch import nn

from infra.ml import optim


@pytest.mark.parametrize("shape", [(16, 48), (64, 16, 1, 1), (32, 16, 3, 3)])
def test_muon_matches_torch_implementation(shape):
    torch.manual_seed(0)
    initial_weights = torch.randn(shape)
    kernel = nn.Parameter(initial_weights.clone())
    matrix = nn.Parameter(initial_weights.flatten(1).clone())
    optimizer = optim.Muon([kernel], 0.01, 0.05)
    reference_optimizer = torch.optim.Muon([matrix], lr=0.01, weight_decay=0.05, adjust_lr_fn="match_rms_adamw")
    for _ in range(4):
        kernel.grad = torch.randn(shape)
        matrix.grad = kernel.grad.flatten(1).clone()
        optimizer.step()
        reference_optimizer.step()
    update = (kernel.detach() - initial_weights).flatten(1)
    expected_update = matrix.detach() - initial_weights.flatten(1)
    assert (update - expected_update).norm() < 0.06 * expected_update.norm()  # torch rounds to bfloat16


class LinearObjective(nn.Module):
    """The batch is a number, which is the gradient of the single weight. The weight starts at 0."""

    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(1, 1, bias=False)
        nn.init.zeros_(self.layer.weight)

    def forward(self, gradient):
        return {"linear": self.layer(torch.ones(1, 1)).float().sum() * gradient}


@pytest.fixture
def float16_step(monkeypatch):
    """Plain gradient descent with a learning rate of 1, in float16."""
    monkeypatch.setattr(optim, "select_autocast_dtype", lambda device: torch.float16)
    objective = LinearObjective()
    return optim.TrainingStep(objective, [torch.optim.SGD(objective.parameters(), 1.0)], lambda step: 1.0)


def test_loss_scaling_preserves_gradient_that_underflows_float16(float16_step):
    float16_step(2**-26)
    assert float16_step.objective.layer.weight.item() == -(2**-26)


def test_float16_overflow_skips_step_and_next_gradient_is_clipped(float16_step):
    float16_step(100)  # 100 times the initial scale of 1024 exceeds float16's maximum of 65504
    assert float16_step.objective.layer.weight.item() == 0
    float16_step(100)
    assert float16_step.objective.layer.weight.item() == pytest.approx(-10)
