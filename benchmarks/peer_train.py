"""Train the peer detector, YOLO11n-OBB, on the training split of the ingested SSDD.

python -m benchmarks.peer_train DATASET OUT [--epochs 24]
"""

import argparse
import os
import shutil
from pathlib import Path
from typing import Any

import cv2
import torch
from torch.utils._pytree import tree_map_only

from benchmarks.arguments import parse_absolute_path
from benchmarks.peer_env import import_ultralytics
from infra.ml.optim import select_autocast_dtype
from infra.runtime.settings import get_core_count
from recipes.sources.radar import load_ssdd_samples
from shipscan_vessels.geometry.boxes import to_corners


def write_yolo_dataset(dataset: str, directory: Path) -> Path:
    """Export `dataset` to `directory` in YOLO's layout, and return the path of its data.yaml."""
    for split in ("train", "val"):
        for subdirectory in ("images", "labels"):
            (directory / subdirectory / split).mkdir(parents=True, exist_ok=True)
        for index, sample in enumerate(load_ssdd_samples(dataset, split)):
            cv2.imwrite(str(directory / "images" / split / f"{index}.png"), sample.image[..., ::-1])
            quads = (to_corners(sample.boxes[~sample.ignored]) / sample.image.shape[1::-1]).clip(0, 1)
            lines = ["0 " + " ".join(f"{value:.6f}" for value in quad.ravel()) for quad in quads]
            (directory / "labels" / split / f"{index}.txt").write_text("\n".join(lines))
    config_path = directory / "data.yaml"
    config_path.write_text(f"path: {directory}\ntrain: images/train\nval: images/val\nnames: [ship]\n")
    return config_path


def enable_mixed_precision() -> None:
    """Patch Ultralytics, which trains in float32 on a CPU, to autocast to the same dtype as shipscan's training."""
    from ultralytics.nn.tasks import BaseModel

    dtype = select_autocast_dtype(torch.device("cpu"))
    original_forward = BaseModel._predict_once

    def forward(model: Any, images: torch.Tensor, *arguments: Any, **options: Any) -> Any:
        with torch.autocast("cpu", dtype, enabled=model.training and dtype != torch.float32):
            images = images.contiguous(memory_format=torch.channels_last)
            outputs = original_forward(model, images, *arguments, **options)
        return tree_map_only(torch.Tensor, torch.Tensor.float, outputs)

    BaseModel._predict_once = forward


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset")
    parser.add_argument("out", type=parse_absolute_path)
    parser.add_argument("--epochs", type=int, default=24)
    arguments = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = str(get_core_count())
    ultralytics = import_ultralytics(arguments.out)
    ultralytics.utils.torch_utils.NUM_THREADS = get_core_count()
    config_path = write_yolo_dataset(arguments.dataset, arguments.out / "data")
    enable_mixed_precision()
    peer = ultralytics.YOLO("yolo11n-obb.yaml")
    peer.train(
        data=str(config_path),
        epochs=arguments.epochs,
        imgsz=416,
        batch=8,
        nbs=8,
        device=0 if torch.cuda.is_available() else "cpu",
        workers=get_core_count() // 4,
        amp=False,  # the AMP self-check downloads a model
        close_mosaic=3,
        flipud=0.5,
        val=False,
        plots=False,
        pretrained=False,
        project=str(arguments.out),
        exist_ok=True,
    )
    shutil.copy(peer.trainer.last, arguments.out / "peer.pt")


if __name__ == "__main__":
    main()
