"""Argo's architecture and training configuration.

The stored keys of both classes are written to `model.json` and hashed into run names.
"""

from dataclasses import dataclass
from typing import Literal

from infra.stored_keys import store_as

Mode = Literal["head", "rgb", "rgbn"]
PAPER_CROP_SIZE = 400  # pixels
PAPER_JITTER = 20  # pixels
# A chip's training target is 0 for a negative, 1 for a vessel of unknown class, or this plus the index of its class.
FIRST_CLASS_TARGET = 2


@dataclass(frozen=True)
class ClassifierConfig:
    backbone: str = store_as("backbone", "resnet34.tv_in1k")
    mode: Mode = store_as("mode", "rgb")  # noqa: RUF009
    # The side, in pixels, of the centre crop that is the network's input.
    crop_size: int = store_as("side", PAPER_CROP_SIZE)
    # The number of backbone stages to keep; None keeps all.
    stages: int | None = store_as("stages", None)
    # The vessel classes, in the order of their logits. Without any, the network only separates vessels from the rest.
    classes: tuple[str, ...] = store_as("classes", ())

    @property
    def bands(self) -> tuple[str, ...]:
        return ("red", "green", "blue", "nir") if self.mode == "rgbn" else ("red", "green", "blue")


@dataclass(frozen=True)
class Schedule:
    epochs: int = store_as("epochs", 4)
    batch_size: int = store_as("batch_size", 32)
    optimizer: Literal["adamw", "muon"] = store_as("optimizer", "adamw")
    learning_rate: float = store_as("learning_rate", 5e-4)
    weight_decay: float = store_as("weight_decay", 0.05)


def choose_crop_size(chip_size: int) -> int:
    """Return the paper's 400 pixels, or `chip_size` if the chip is smaller."""
    return min(chip_size, PAPER_CROP_SIZE)
