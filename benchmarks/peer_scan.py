"""Run the peer detector, YOLO-OBB, over large scenes, and write a DOTA Task 1 file.

python -m benchmarks.peer_scan WEIGHTS SCENES OUT.txt [--shrink 0.83] [--sahi]
"""

import argparse
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio

from benchmarks.peer_env import import_ultralytics
from infra.arrays import crop_padded
from infra.runtime.settings import get_instruction_set_limit
from shipscan_vessels.geometry.boxes import fit_boxes, to_corners
from shipscan_vessels.geometry.nms import apply_rotated_nms

TILE_SIZE = 1024
OVERLAP = 128
MIN_SCORE = 0.05
_CORE_MARGIN = OVERLAP / 2 - 8  # the cores of adjacent tiles overlap by 16 pixels


def read_image(path: Path) -> np.ndarray:
    """Return the image at `path` as grey or BGR."""
    with rasterio.open(path) as file:
        return file.read(1) if file.count == 1 else np.dstack(file.read((3, 2, 1)))


def to_bgr(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR) if pixels.ndim == 2 else pixels


def detect_tiled(model: Any, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return boxes and scores. A tile keeps only boxes centred in its core, so seams do not penalise the peer."""
    height, width = pixels.shape[:2]
    box_arrays, score_arrays = [], []
    for top in range(0, max(height - OVERLAP, 1), TILE_SIZE - OVERLAP):
        for left in range(0, max(width - OVERLAP, 1), TILE_SIZE - OVERLAP):
            tile = to_bgr(crop_padded(pixels, left, top, TILE_SIZE))
            result = model(tile, imgsz=TILE_SIZE, conf=MIN_SCORE, max_det=3000, verbose=False)[0].obb
            tile_boxes = result.xywhr.numpy()
            has_next_tile = (left + TILE_SIZE < width, top + TILE_SIZE < height)
            core_min = np.where((left, top), _CORE_MARGIN, 0)
            core_max = np.where(has_next_tile, TILE_SIZE - _CORE_MARGIN, TILE_SIZE)
            is_in_core = ((tile_boxes[:, :2] >= core_min) & (tile_boxes[:, :2] < core_max)).all(1)
            box_arrays.append(tile_boxes[is_in_core] + (left, top, 0, 0, 0))
            score_arrays.append(result.conf.numpy()[is_in_core])
    boxes, scores = np.concatenate(box_arrays), np.concatenate(score_arrays)
    keep_indices = apply_rotated_nms(boxes, scores, 0.25, 0.7)
    return boxes[keep_indices], scores[keep_indices]


def detect_with_sahi(model: Any, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return boxes and scores from SAHI's sliced prediction."""
    from sahi.predict import get_sliced_prediction

    overlap_ratio = OVERLAP / TILE_SIZE
    result = get_sliced_prediction(
        to_bgr(pixels),
        model,
        TILE_SIZE,
        TILE_SIZE,
        overlap_ratio,
        overlap_ratio,
        perform_standard_pred=False,
        verbose=0,
    )
    quads, scores = [], []
    for prediction in result.object_prediction_list:
        if prediction.mask:
            outline = np.concatenate(prediction.mask.segmentation).astype(np.float32).reshape(-1, 2)
            quads.append(cv2.boxPoints(cv2.minAreaRect(outline)))
            scores.append(prediction.score.value)
    return fit_boxes(np.array(quads)), np.array(scores)


def force_openvino_float32() -> None:
    """Patch OpenVINO to use float32. Under an instruction set limit it still selects bfloat16, and detects nothing."""
    import openvino

    original_compile_model = openvino.Core.compile_model

    def compile_model(core: Any, model: Any, device_name: str, config: dict[str, str]) -> Any:
        return original_compile_model(core, model, device_name, config | {"INFERENCE_PRECISION_HINT": "f32"})

    openvino.Core.compile_model = compile_model


def load_model(weights_path: Path, use_sahi: bool) -> Any:
    ultralytics = import_ultralytics(weights_path.parent)
    if get_instruction_set_limit():
        force_openvino_float32()
    if not use_sahi:
        return ultralytics.YOLO(str(weights_path), task="obb")
    from sahi import AutoDetectionModel

    return AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(weights_path), confidence_threshold=MIN_SCORE, image_size=TILE_SIZE, device="cpu"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("weights", "scenes", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--shrink", dest="scale", type=float, default=1.0)
    parser.add_argument("--sahi", action="store_true")
    arguments = parser.parse_args()
    model = load_model(arguments.weights, arguments.sahi)
    detect = detect_with_sahi if arguments.sahi else detect_tiled
    paths = sorted(arguments.scenes.iterdir()) if arguments.scenes.is_dir() else [arguments.scenes]
    with arguments.out.open("w") as output_file:
        for path in paths:
            if path.suffix not in (".tif", ".jpg", ".jpeg", ".png"):
                continue
            pixels = read_image(path)
            if arguments.scale != 1:
                pixels = cv2.resize(pixels, None, fx=arguments.scale, fy=arguments.scale)
            boxes, scores = detect(model, pixels)
            for quad, score in zip(to_corners(boxes) / arguments.scale, scores, strict=True):
                print(path.stem, score, *quad.ravel().round(1), file=output_file)


if __name__ == "__main__":
    main()
