"""Training code that both networks share: precision, optimisers, the learning-rate schedule and the step."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from infra.runtime import settings

_MAX_GRADIENT_NORM = 10.0
_INITIAL_LOSS_SCALE = 1024.0
_DEAD_CHANNEL_VARIANCE = 1e-4
_MUON_MOMENTUM = 0.95
_MIN_MUON_CHANNELS = 16
_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.775, 2.0315)
_NEWTON_SCHULZ_STEPS = 5
_MAX_WARMUP_STEPS = 200
_LINEAR_DECAY_FRACTION = 0.7
_MAX_INPUT_BANDS = 16  # a kernel with more input channels is not a first layer


class DivergedError(RuntimeError):
    """The loss is NaN or infinite."""


def select_autocast_dtype(device: torch.device) -> torch.dtype:
    """Return the fastest floating-point type that `device` computes natively."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    # Without AVX-512 BF16, bfloat16 is emulated and slower than float32.
    has_native_bfloat16 = torch.cpu._is_avx512_bf16_supported() and not settings.get_instruction_set_limit()
    return torch.bfloat16 if has_native_bfloat16 else torch.float32


def _flatten_kernel(kernel: Tensor) -> Tensor:
    """Return `kernel` as a matrix with a row for each output channel, in channels-last order."""
    return kernel.movedim(1, -1).reshape(len(kernel), -1)


def _compute_orthogonal_factor(matrix: Tensor) -> Tensor:
    """Return `matrix` with its singular values brought close to 1 by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return _compute_orthogonal_factor(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ_COEFFICIENTS
    matrix = (matrix / matrix.norm().clamp(min=1e-7)).to(select_autocast_dtype(matrix.device))
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    """The Muon optimiser, for convolution kernels as well as matrices.

    `torch.optim.Muon` always computes in bfloat16, which dominates the step on a CPU that emulates that type.
    """

    def __init__(self, kernels: list[nn.Parameter], learning_rate: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": learning_rate, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for kernel in group["params"]:
            if kernel.grad is None:
                continue
            gradient = _flatten_kernel(kernel.grad)
            momentum = self.state[kernel].setdefault("momentum_buffer", torch.zeros_like(gradient))
            momentum.lerp_(gradient, 1 - _MUON_MOMENTUM)
            update = _compute_orthogonal_factor(gradient.lerp(momentum, _MUON_MOMENTUM))
            rms_scale = 0.2 * math.sqrt(max(update.shape))  # matches AdamW's RMS, so one learning rate suits both
            kernel.mul_(1 - group["lr"] * group["weight_decay"])
            kernel.movedim(1, -1).sub_(update.unflatten(1, (*kernel.shape[2:], -1)), alpha=group["lr"] * rms_scale)


def _is_channel_mixing(parameter: nn.Parameter) -> bool:
    return parameter.ndim > 1 and min(parameter.shape[:2]) >= _MIN_MUON_CHANNELS


def build_optimizers(
    model: nn.Module, algorithm: str, learning_rate: float, weight_decay: float
) -> list[torch.optim.Optimizer]:
    """Return the optimisers for the trainable parameters of `model`. `algorithm` is "sgd", "adamw" or "muon"."""
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    if algorithm == "sgd":
        return [torch.optim.SGD(parameters, learning_rate, momentum=0.9, weight_decay=weight_decay)]
    if algorithm == "adamw":
        return [torch.optim.AdamW(parameters, learning_rate, weight_decay=weight_decay, fused=True)]
    # Muon suits layers that mix channels. Stems, depthwise kernels, output layers and biases use AdamW.
    muon_parameters = [parameter for parameter in parameters if _is_channel_mixing(parameter)]
    adamw_parameters = [parameter for parameter in parameters if not _is_channel_mixing(parameter)]
    return [
        Muon(muon_parameters, learning_rate, weight_decay),
        torch.optim.AdamW(adamw_parameters, learning_rate, weight_decay=0),
    ]


def build_learning_rate_schedule(total_steps: int, decay_milestones: tuple[float, ...] = ()) -> Callable[[int], float]:
    """Return a function from the step to the fraction of the peak learning rate.

    After a linear warm-up, the rate falls tenfold at each of `decay_milestones` (fractions of `total_steps`).
    Without milestones it falls linearly to 0 over the last 70% of the steps.
    """
    warmup_steps = min(_MAX_WARMUP_STEPS, max(total_steps // 10, 1))

    def compute_factor(step: int) -> float:
        progress = step / total_steps
        if decay_milestones:
            decay = 0.1 ** sum(progress >= milestone for milestone in decay_milestones)
        else:
            decay = min(1.0, (1 - progress) / _LINEAR_DECAY_FRACTION)
        return min(1.0, (step + 1) / warmup_steps) * decay

    return compute_factor


class _Float32Conv(nn.Conv2d):
    """A convolution that computes in float32 under CPU autocast."""

    def forward(self, features: Tensor) -> Tensor:
        if not torch.is_autocast_enabled("cpu"):
            return super().forward(features)
        with torch.autocast("cpu", enabled=False):
            return super().forward(features.float()).to(torch.bfloat16, memory_format=torch.channels_last)


def _make_gradient_channels_last(_module: nn.Module, _inputs: Any, output: Tensor) -> None:
    if output.requires_grad:
        output.register_hook(lambda gradient: gradient.contiguous(memory_format=torch.channels_last))


def _replace_slow_cpu_kernels(model: nn.Module) -> None:
    """Patch the layers of `model` whose backward pass is slow on a CPU.

    A single-channel filter that is strided or wider than 3 is up to 25 times slower in bfloat16. Batch norm is 10 times
    slower when its gradient arrives in another memory layout.
    """
    for layer in model.modules():
        if type(layer) is nn.Conv2d and layer.weight.shape[1] == 1:
            if layer.stride[0] > 1 or layer.kernel_size[0] > 3:
                layer.__class__ = _Float32Conv
        elif isinstance(layer, nn.BatchNorm2d):
            layer.register_forward_hook(_make_gradient_channels_last)


def _finalize_batch_norm_statistics(layers: list[nn.BatchNorm2d]) -> None:
    """Give every worker the running statistics of rank 0, and reset each `running_var` below 1e-4 to 1.

    A dead channel would otherwise amplify its first non-zero input 300-fold.
    """
    for layer in layers:
        assert layer.running_mean is not None
        assert layer.running_var is not None
        if torch.distributed.is_initialized():
            torch.distributed.broadcast(layer.running_mean, 0)
            torch.distributed.broadcast(layer.running_var, 0)
        layer.running_var[layer.running_var < _DEAD_CHANNEL_VARIANCE] = 1


class TrainingStep:
    """Takes mixed-precision optimiser steps on `objective`, a module that maps a batch to named losses.

    `learning_rate_schedule` maps the step to a fraction of each optimiser's initial rate.

    From `freeze_batch_norm_step`, batch norm uses its running statistics, as in inference. Batch statistics damp
    outliers, so a network trained only with them keeps rare activations that are large enough to mask a ship.
    """

    def __init__(
        self,
        objective: nn.Module,
        optimizers: list[torch.optim.Optimizer],
        learning_rate_schedule: Callable[[int], float],
        freeze_batch_norm_step: float = math.inf,
    ) -> None:
        self.objective = objective
        self.optimizers = optimizers
        self.step_count = 0
        self.device = next(objective.parameters()).device
        self.dtype = select_autocast_dtype(self.device)
        self._learning_rate_schedule = learning_rate_schedule
        self._peak_learning_rates = [optimizer.param_groups[0]["lr"] for optimizer in optimizers]
        self._batch_norm_layers = [layer for layer in objective.modules() if isinstance(layer, nn.BatchNorm2d)]
        self._freeze_batch_norm_step = freeze_batch_norm_step
        # Only float16 gradients underflow without loss scaling.
        self._scaler = torch.amp.GradScaler(self.device.type, _INITIAL_LOSS_SCALE, enabled=self.dtype == torch.float16)
        if self.device.type == "cpu":
            _replace_slow_cpu_kernels(objective)

    def __call__(self, batch: Any) -> dict[str, float]:
        """Take one step on `batch`. Returns each named loss, and their sum as "loss"."""
        self._set_training_mode()
        with torch.autocast(self.device.type, self.dtype, enabled=self.dtype != torch.float32):
            losses = self.objective(batch)
        total_loss = torch.stack(list(losses.values())).sum()
        self.objective.zero_grad()
        self._scaler.scale(total_loss).backward()
        gradients = self._unscale_gradients()
        # One transfer for all values, because each transfer waits for the device.
        scalars = (*losses.values(), total_loss, nn.utils.get_total_norm(gradients))
        *loss_values, loss, gradient_norm = torch.stack([scalar.detach().float() for scalar in scalars]).tolist()
        if not math.isfinite(loss):
            raise DivergedError(
                f"Training diverged at step {self.step_count + 1}: the loss is {loss}. "
                "Lower --learning-rate, and check the labels."
            )
        if math.isfinite(gradient_norm):  # the norm is the same on every worker, so all of them skip together
            self._update_parameters(gradients, gradient_norm)
        self._scaler.update()
        self.step_count += 1
        return dict(zip(losses, loss_values, strict=True)) | {"loss": loss}

    @property
    def learning_rate(self) -> float:
        """The rate of the first optimiser in the last update."""
        return self.optimizers[0].param_groups[0]["lr"]

    def _set_training_mode(self) -> None:
        self.objective.train()
        if self.step_count == self._freeze_batch_norm_step:
            _finalize_batch_norm_statistics(self._batch_norm_layers)
        if self.step_count >= self._freeze_batch_norm_step:
            for layer in self._batch_norm_layers:
                layer.eval()

    def _unscale_gradients(self) -> list[Tensor]:
        for optimizer in self.optimizers:
            self._scaler.unscale_(optimizer)
        return [parameter.grad for parameter in self.objective.parameters() if parameter.grad is not None]

    def _update_parameters(self, gradients: list[Tensor], gradient_norm: float) -> None:
        """Clip and apply `gradients`."""
        torch._foreach_mul_(gradients, min(1.0, _MAX_GRADIENT_NORM / (gradient_norm + 1e-6)))
        for optimizer, peak_learning_rate in zip(self.optimizers, self._peak_learning_rates, strict=True):
            optimizer.param_groups[0]["lr"] = peak_learning_rate * self._learning_rate_schedule(self.step_count)
            self._scaler.step(optimizer)

    def state_dict(self) -> dict[str, Any]:
        """Return the step count and the optimisers' state, under the keys that checkpoints store."""
        return {"steps_done": self.step_count, "optimizers": [optimizer.state_dict() for optimizer in self.optimizers]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.step_count = state["steps_done"]
        for optimizer, optimizer_state in zip(self.optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(optimizer_state)


def load_compatible_weights(network: nn.Module, weights: dict[str, Tensor]) -> None:
    """Copy into `network` each tensor of `weights` that has the same name and shape.

    A first-layer kernel for another band count is summed over its bands and divided equally among the new ones.
    """
    state = network.state_dict()
    for name, source in weights.items():
        if name not in state:
            continue
        target = state[name]
        if source.shape == target.shape:
            target.copy_(source)
        elif source.ndim == 4 and source.shape[1] <= _MAX_INPUT_BANDS and source[:, 0].shape == target[:, 0].shape:
            target.copy_(source.float().sum(1, keepdim=True) / target.shape[1])
