"""OSCD-Net's training step, which needs neither Ray nor MLflow."""

from collections.abc import Callable

from torch import nn

from infra.ml.optim import TrainingStep, build_learning_rate_schedule, build_optimizers
from oscd.config import Schedule
from oscd.model.network import OscdNet
from oscd.training.losses import MultitaskLoss


def build_training_step(
    network: OscdNet,
    schedule: Schedule,
    seed: int = 0,
    wrap: Callable[[nn.Module], nn.Module] = lambda module: module,
    teacher: OscdNet | None = None,
) -> TrainingStep:
    """Return a callable that trains `network` on one `TrainingBatch`.

    `wrap` applies data parallelism to the loss module. `teacher`, on the device of `network`, is the model to distil.
    """
    objective = wrap(MultitaskLoss(network, schedule, seed, teacher))
    return TrainingStep(
        objective,
        build_optimizers(objective, schedule.optimizer, schedule.learning_rate, schedule.weight_decay),
        build_learning_rate_schedule(schedule.steps, schedule.decay_milestones),
        freeze_batch_norm_step=round(schedule.freeze_batch_norm_after * schedule.steps),
    )
