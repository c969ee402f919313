"""Test the CUDA code on one GPU, without Ray: agreement with the CPU, training speed, and the `paper` preset.

python -m benchmarks.gpu [--only detection,peer,steps,paper] [--paper-steps N] [--resnet50 FILE] [--work DIRECTORY]
"""

import io
import itertools
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import timm
import torch
from safetensors.torch import load_file

import shipscan
from argo_cls import config as argo_config
from argo_cls import training as argo_training
from argo_cls.network import ArgoNet
from benchmarks.arguments import create_parser
from benchmarks.peer_env import import_ultralytics
from benchmarks.tiles import measure_tile_rate
from infra.ml import model_store
from infra.ml.optim import TrainingStep, load_compatible_weights
from oscd.config import PRESETS, PresetName, Schedule
from oscd.inference import loading
from oscd.inference.detector import Detector, ScoredBoxes
from oscd.model.network import OscdNet, TorchRuntime
from oscd.training import data_loader, train_step, validation
from oscd.training.sample import Sample
from recipes.sources import optical_sources
from recipes.sources.radar import load_ssdd_samples
from shipscan_vessels.geometry import boxes as geometry

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_WARM_UP_STEPS = 20
_TIMED_STEPS = 40
_TOTAL_STEPS = _WARM_UP_STEPS + _TIMED_STEPS
_MIN_AGREEMENT_IOU = 0.9
_TILES_PER_BATCH = 8


def describe_agreement(expected: list[ScoredBoxes], actual: list[ScoredBoxes], threshold: float) -> str:
    """Compare each `expected` box that scores at least `threshold` with the `actual` box that overlaps it most."""
    best_ious, score_errors = [], []
    for expected_tile, actual_tile in zip(expected, actual, strict=True):
        is_confident = expected_tile.scores >= threshold
        for box, score in zip(expected_tile.boxes[is_confident], expected_tile.scores[is_confident], strict=True):
            ious = np.append(geometry.compute_iou(actual_tile.boxes, box), 0)  # the 0 handles a tile with no boxes
            best_ious.append(ious.max())
            score_errors.append(abs(np.append(actual_tile.scores, 0)[ious.argmax()] - score))
    match_count = (np.array(best_ious) >= _MIN_AGREEMENT_IOU).sum()
    return (
        f"{match_count} of {len(best_ious)} boxes match; "
        f"score error at most {max(score_errors):.3f}, median {np.median(score_errors):.4f}"
    )


def compare_devices(tiles: list[Sample]) -> None:
    model = model_store.resolve_model("sar")
    gpu_detector = loading.load_detector(model, "torch")
    cpu_detector = Detector(gpu_detector.architecture, TorchRuntime(loading.load_network(model)))
    cpu_result = validation.validate_detector(cpu_detector, tiles)
    print(f"torch on the CPU: AP12 {cpu_result.metrics['ap12']:.4f}")
    gpu_result = validation.validate_detector(gpu_detector, tiles)
    agreement = describe_agreement(cpu_result.detections, gpu_result.detections, model.threshold)
    print(f"CUDA: AP12 {gpu_result.metrics['ap12']:.4f}; {agreement}")
    tile_rate = measure_tile_rate(lambda batch: gpu_detector(batch, model.threshold), _TILES_PER_BATCH)
    print(f"  {tile_rate:.0f} busy tiles per second")


def time_peer(weights_path: Path) -> None:
    model = import_ultralytics(weights_path.parent).YOLO(weights_path)

    def detect_batch(tiles: list[np.ndarray]) -> list[torch.Tensor]:
        results = model([tile.repeat(3, 2) for tile in tiles], imgsz=1024, quantize=16, max_det=3000, verbose=False)
        return [result.obb.xywhr.cpu() for result in results]

    print(f"Peer: {measure_tile_rate(detect_batch, _TILES_PER_BATCH):.0f} busy tiles per second")


def time_steps(name: str, build_step: Callable[[], TrainingStep], batches: Iterator) -> None:
    """Time `_TIMED_STEPS`, resumed from a checkpoint of the warm-up steps as after a worker's restart."""
    step = build_step()
    warm_up_losses = [step(batch)["loss"] for batch in itertools.islice(batches, _WARM_UP_STEPS)]
    checkpoint = io.BytesIO()
    torch.save((step.objective.state_dict(), step.state_dict()), checkpoint)
    weights, step_state = torch.load(io.BytesIO(checkpoint.getvalue()), "cpu")
    step = build_step()
    step.objective.load_state_dict(weights)
    step.load_state_dict(step_state)
    start_time = time.perf_counter()
    timed_losses = [step(batch)["loss"] for batch in itertools.islice(batches, _TIMED_STEPS)]
    step_rate = _TIMED_STEPS / (time.perf_counter() - start_time)
    initial_loss, final_loss = np.mean(warm_up_losses[:10]), np.mean(timed_losses[-10:])
    print(f"{name}: {step_rate:.1f} steps per second; loss {initial_loss:.2f} to {final_loss:.2f}")


def iter_detector_batches(network: OscdNet, tiles: list[Sample], schedule: Schedule) -> Iterator:
    loader_count = data_loader.choose_loader_count(DEVICE)
    return data_loader.iter_training_batches(tiles, network.architecture, schedule, (0,), loader_count)


def time_detector_steps(preset_name: PresetName, batch_multiplier: int, tiles: list[Sample]) -> None:
    preset = PRESETS[preset_name]
    network = OscdNet(replace(preset.architecture, bands=1)).to(DEVICE)
    schedule = replace(
        preset.schedule,
        steps=_TOTAL_STEPS,
        batch_pixels=batch_multiplier * preset.schedule.batch_pixels,
        regions_per_batch=batch_multiplier * preset.schedule.regions_per_batch,
    )
    batches = iter_detector_batches(network, tiles, schedule)
    name = f"{preset_name}, {batch_multiplier} x its batch"
    time_steps(name, lambda: train_step.build_training_step(network, schedule), batches)


def time_argo_steps() -> None:
    """Time Argo's training on shipsnet chips, enlarged fivefold to the paper's crop of 400 pixels."""
    network = ArgoNet(argo_config.ClassifierConfig()).to(DEVICE)
    schedule = argo_config.Schedule()
    chips = optical_sources.load_shipsnet()[::10]
    images = [chip.pixels.repeat(5, 0).repeat(5, 1) for chip in chips]
    labels = np.array([chip.label for chip in chips])
    batches = argo_training.iter_batches(images, labels, np.arange(len(chips)), schedule.batch_size, (0,))
    time_steps("Argo", lambda: argo_training.build_training_step(network, schedule, _TOTAL_STEPS), batches)


def train_paper_preset(ssdd_dataset: str, step_count: int, resnet50_path: Path | None) -> None:
    """Train ResNet-101 from ResNet-50's ImageNet weights. Its 17 additional blocks start as the identity."""
    torch.manual_seed(0)
    network = OscdNet(replace(PRESETS["paper"].architecture, bands=1))
    if resnet50_path:
        imagenet_weights = load_file(resnet50_path)
    else:
        imagenet_weights = timm.create_model("resnet50.tv_in1k", pretrained=True).state_dict()
    load_compatible_weights(network.trunk.backbone, imagenet_weights)
    schedule = replace(PRESETS["paper"].schedule, steps=step_count, decay_milestones=(8 / 12, 10 / 12))
    step = train_step.build_training_step(network.to(DEVICE), schedule)
    batches = iter_detector_batches(network, load_ssdd_samples(ssdd_dataset, "train"), schedule)
    for batch in itertools.islice(batches, step_count):
        losses = step(batch)
        if step.step_count % 200 == 0:
            print(f"  step {step.step_count}: loss {losses['loss']:.2f}", flush=True)
    detector = Detector(network.architecture, TorchRuntime(network))
    metrics = validation.validate_detector(detector, load_ssdd_samples(ssdd_dataset, "test")).metrics
    print(
        f"paper, {step_count} steps:",
        f"ap07 {metrics['ap07']:.3f}, ap12 {metrics['ap12']:.3f}, ap12_iou75 {metrics['ap12_iou75']:.3f}",
    )


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--only", default="detection,peer,steps,paper")
    parser.add_argument("--paper-steps", type=int, default=12_000)
    parser.add_argument("--resnet50", type=Path, help="ImageNet weights as safetensors, for an offline machine")
    arguments = parser.parse_args()
    if DEVICE.type != "cuda":
        parser.error("torch found no CUDA device.")
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}")
    ssdd_dataset = str(arguments.work_directory / "ssdd")
    if not Path(ssdd_dataset).exists():
        shipscan.ingest(optical_sources.DATA_DIRECTORY / "ssdd", ssdd_dataset)
    if "detection" in arguments.only:
        compare_devices(load_ssdd_samples(ssdd_dataset, "test"))
    if "peer" in arguments.only:
        time_peer(arguments.work_directory / "peer" / "peer.pt")  # trained by `make bench`
    if "steps" in arguments.only:
        tiles = load_ssdd_samples(ssdd_dataset, "train")
        time_detector_steps("compact", 1, tiles)
        time_detector_steps("compact", 4, tiles)
        time_detector_steps("paper", 1, tiles)
        time_argo_steps()
    if "paper" in arguments.only:
        train_paper_preset(ssdd_dataset, arguments.paper_steps, arguments.resnet50)


if __name__ == "__main__":
    main()
