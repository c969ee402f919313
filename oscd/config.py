"""OSCD-Net's architecture and training configuration. The paper's ablations are fields of `Architecture`.

The stored keys of both classes are written to `model.json` and hashed into run names.
"""

from dataclasses import dataclass
from typing import Literal

from infra.stored_keys import store_as

BoxCodeName = Literal["five", "eight", "circle", "folded"]
PresetName = Literal["compact", "paper"]
# The prescreen's name in the file names and weight keys of stored models.
PRESCREEN_STORAGE_KEY = "lookout"


@dataclass(frozen=True)
class Architecture:
    backbone: str = store_as("backbone", "mobilenetv4_conv_small.e2400_r224_in1k")
    bands: int = store_as("bands", 3)
    # 0 lets an int8 runtime take the pixels unchanged. A backbone with frozen batch norm needs the true mean.
    pixel_mean: float = store_as("pixel_mean", 0.0)
    box_code: BoxCodeName = store_as("box_code", "folded")  # noqa: RUF009
    double_head: bool = store_as("double_head", True)
    droi: bool = store_as("droi", True)
    pyramid_channels: int = store_as("pyramid_channels", 48)
    proposal_strides: tuple[int, ...] = store_as("proposal_strides", (8, 16, 32))
    anchor_ratios: tuple[float, ...] = store_as("anchor_ratios", (1.0,))
    head_channels: int = store_as("head_channels", 64)
    head_width: int = store_as("head_width", 192)
    # False gives the paper's convolutional branch: a 1 x 1 convolution and an average, which learns positions slowly.
    spatial_conv_head: bool = store_as("spatial_conv_head", True)
    # The factor and the margin in pixels by which regions are enlarged, so that the head sees water around a hull.
    context: tuple[float, float] = store_as("context", (1.2, 6.0))
    # Dilations of the prescreen's last layers. A larger receptive field separates ships from towns and rough sea.
    prescreen_dilations: tuple[int, ...] = store_as("prescreen_dilations", (1,))


@dataclass(frozen=True)
class Schedule:
    steps: int = store_as("steps", 6000)
    optimizer: Literal["muon", "sgd"] = store_as("optimizer", "muon")
    learning_rate: float = store_as("learning_rate", 3e-3)
    weight_decay: float = store_as("weight_decay", 0.05)
    # Fractions of `steps` at which the learning rate falls tenfold. If empty, it falls linearly to 0.
    decay_milestones: tuple[float, ...] = store_as("drops", ())
    # Each batch uses one of `crop_sizes`, and as many crops as fit in `batch_pixels` (per worker).
    crop_sizes: tuple[int, ...] = store_as("crops", (192, 256, 256, 384))
    batch_pixels: int = store_as("batch_pixels", 12 * 256 * 256)
    regions_per_batch: int = store_as("regions_per_batch", 256)
    freeze_backbone_norm: bool = store_as("freeze_backbone_norm", False)
    # The fraction of `steps` after which all batch norm statistics are frozen.
    freeze_batch_norm_after: float = store_as("settle_after", 0.8)
    # Add a loss on the decoded rotated box, and train the score to predict its IoU. The paper has neither.
    iou_aware: bool = store_as("iou_aware", True)
    # Draw synthetic ships into the crops, and distil the parent model's outputs for them.
    rehearsal: bool = store_as("rehearsal", False)


@dataclass(frozen=True)
class Preset:
    architecture: Architecture
    schedule: Schedule


PRESETS: dict[str, Preset] = {
    "compact": Preset(Architecture(prescreen_dilations=(1, 2, 4)), Schedule()),
    "paper": Preset(
        Architecture(
            backbone="resnet101.tv_in1k",
            pixel_mean=80.0,
            box_code="circle",
            pyramid_channels=256,
            proposal_strides=(4, 8, 16, 32),
            anchor_ratios=(0.5, 1.0, 2.0),
            head_channels=256,
            head_width=1024,
            spatial_conv_head=False,
            context=(1.0, 0.0),
        ),
        Schedule(
            steps=20_000,
            optimizer="sgd",
            learning_rate=7.5e-3,
            weight_decay=5e-3,
            decay_milestones=(0.7, 0.9),
            crop_sizes=(1000,),
            batch_pixels=2 * 1000 * 1000,
            regions_per_batch=1024,
            freeze_backbone_norm=True,
            freeze_batch_norm_after=1.0,
            iou_aware=False,
        ),
    ),
}
