from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch

from infra.ml import model_store
from infra.ml.optim import DivergedError, load_compatible_weights
from oscd.config import PRESETS, Architecture, Schedule
from oscd.inference import loading
from oscd.inference.detector import Detector
from oscd.model.network import OscdNet, TorchRuntime
from oscd.training.data_loader import iter_training_batches
from oscd.training.targets import build_training_batch
from oscd.training.train_step import build_training_step
from oscd.training.validation import validate_detector
from shipscan_vessels.geometry.boxes import compute_iou
from tests.helpers.training_samples import make_radar_sample


@pytest.fixture(autouse=True)
def single_thread():
    """Several threads are slow on a loaded machine, and floating-point sums depend on the thread count."""
    thread_count = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(thread_count)


@pytest.mark.parametrize(
    ("preset", "overrides"),
    [
        ("paper", {}),
        ("compact", {"bands": 8}),
        *(("compact", {"box_code": box_code}) for box_code in ("five", "eight", "circle")),
        ("compact", {"double_head": False}),
        ("compact", {"droi": False}),
    ],
)
@pytest.mark.parametrize("ship_count", [1, 0])
def test_step_gives_every_parameter_a_gradient(preset, overrides, ship_count):
    architecture = replace(PRESETS[preset].architecture, **overrides)
    network = OscdNet(architecture)
    step = build_training_step(network, replace(PRESETS[preset].schedule, regions_per_batch=16))
    samples = [make_radar_sample(seed, ship_count, architecture.bands) for seed in (0, 1)]
    assert np.isfinite(step(build_training_batch(architecture, samples))["loss"])
    assert [name for name, parameter in network.named_parameters() if parameter.grad is None] == []


def test_compact_preset_has_under_five_million_parameters():
    assert sum(parameter.numel() for parameter in OscdNet(Architecture()).parameters()) < 5e6


def test_network_overfits_four_images():
    torch.manual_seed(0)
    architecture = Architecture(backbone="test_resnet", bands=1, pyramid_channels=32, head_channels=32, head_width=64)
    network = OscdNet(architecture)
    samples = [make_radar_sample(seed) for seed in range(4)]
    step = build_training_step(network, Schedule(steps=80, regions_per_batch=32, learning_rate=6e-3))
    batch = build_training_batch(architecture, samples)
    for _ in range(80):
        step(batch)
    result = validate_detector(Detector(architecture, TorchRuntime(network)), samples)
    assert result.metrics["ap12"] > 0.9


@pytest.mark.parametrize("loader_count", [0, 2])
def test_batches_are_distinct_and_reproducible(loader_count):
    def load_first_images():
        samples = [make_radar_sample(0), make_radar_sample(1)]
        schedule = Schedule(crop_sizes=(128,), batch_pixels=2 * Schedule.batch_pixels)
        batches = iter_training_batches(samples, Architecture(bands=1), schedule, (0,), loader_count)
        return [sample.image.tobytes() for batch in islice(batches, 2) for sample in batch.samples]

    images = load_first_images()
    assert len(set(images)) == 4
    assert images == load_first_images()


def test_divergence_error_names_learning_rate_option():
    network = OscdNet(Architecture(bands=1))
    network.head.classify.bias.data.fill_(np.nan)
    batch = build_training_batch(network.architecture, [make_radar_sample(0), make_radar_sample(1)])
    step = build_training_step(network, Schedule())
    with pytest.raises(DivergedError, match="learning-rate"):
        step(batch)


def test_weights_transfer_to_another_band_count():
    network = OscdNet(Architecture(bands=4))
    load_compatible_weights(network, model_store.resolve_model("sar").load_weights())
    sample = make_radar_sample(0, band_count=4)
    [detections] = Detector(network.architecture, TorchRuntime(network))([sample.image], 0.5)
    assert compute_iou(detections.boxes, sample.boxes[0]).max() > 0.5


def test_freezing_batch_norm_keeps_statistics_and_resets_dead_channels():
    network = OscdNet(Architecture(bands=1))
    batch_norm = network.trunk.lateral[0][1]
    step = build_training_step(network, Schedule(steps=4, regions_per_batch=16, freeze_batch_norm_after=0.25))
    step(build_training_batch(network.architecture, [make_radar_sample(0)]))
    batch_norm.running_var[0] = 1e-30
    expected_mean = batch_norm.running_mean.clone()
    step(build_training_batch(network.architecture, [make_radar_sample(1)]))
    assert expected_mean.any()
    assert batch_norm.running_mean.equal(expected_mean)
    assert batch_norm.running_var[0] == 1


def test_distillation_loss_measures_drift_from_optical_model():
    model = model_store.resolve_model("optical")
    network = loading.load_network(model)
    schedule = Schedule(
        steps=4, crop_sizes=(128,), batch_pixels=4 * 128**2, freeze_batch_norm_after=0.0, rehearsal=True
    )
    step = build_training_step(network, schedule, teacher=loading.load_network(model))
    batch = next(iter_training_batches([make_radar_sample(0, band_count=3)], network.architecture, schedule, (0,), 0))
    assert step(batch)["distillation"] == pytest.approx(0, abs=0.01)
    assert step(batch)["distillation"] > 0.02
