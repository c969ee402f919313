"""Training OSCD-Net's weights."""

import itertools
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from operator import methodcaller
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Self

import pyarrow as pa
import pyarrow.compute as pc
import torch

from infra.io.datasets import Dataset
from infra.ml import model_store, tracking
from infra.ml.model_store import Model, ModelManifest
from infra.ml.optim import load_compatible_weights
from infra.stored_keys import to_stored
from oscd.config import PRESETS, Architecture, Schedule
from oscd.inference import loading
from oscd.inference.detector import Detector
from oscd.model.network import OscdNet, TorchRuntime
from oscd.training import data_loader, export, validation
from oscd.training.dataset import decode_samples
from oscd.training.distillation import average_weights
from oscd.training.sample import Sample
from oscd.training.train_step import build_training_step
from shipscan.progress import show_progress
from shipscan.training import publishing, trainer
from shipscan.training.backbones import build_with_backbone
from shipscan.training.data import TrainingData
from shipscan.training.options import OscdOptions, drop_none_values
from shipscan.training.worker import CheckpointState, Worker

if TYPE_CHECKING:
    import ray.data

log = logging.getLogger("shipscan")
Weights = dict[str, torch.Tensor]

_REPORT_INTERVAL = 10  # steps
_VALIDATION_COUNT = 5
_MIN_VALIDATION_INTERVAL = 100  # steps
_MIN_TILES_PER_WORKER = 16  # every worker loads the whole of a smaller dataset
_SHORT_FINE_TUNE_STEPS = 1000
_MIN_STEPS_FOR_QUANTIZATION = 1000  # quantisation would dominate the duration of a shorter run
_MIN_SHIPS_FOR_NEW_THRESHOLD = 20  # with fewer validation ships, the parent's threshold is kept


def _build_split_filter(data: TrainingData, dataset: Dataset, split: str) -> Callable[[pa.Table], pa.Table]:
    """Return a function that selects the rows of `split` from a shard of `dataset`.

    Rows are selected by the manifests, which exclude duplicates of held-out images. The function is a `methodcaller`
    so that Ray Data's readers can unpickle it without importing this module, and torch with it.
    """
    image_names = pa.array(data.list_image_names(dataset, split), pa.string())
    return methodcaller("filter", pc.field("image").isin(image_names))


def load_split_samples(data: TrainingData, split: str) -> list[Sample]:
    """Return the tiles of `split` in all datasets, memory-mapped."""
    samples = []
    for dataset in data.datasets:
        samples += decode_samples(dataset.read_memory_mapped(_build_split_filter(data, dataset, split)))
    return samples


def _read_ray_split(data: TrainingData, split: str) -> "ray.data.Dataset":
    from shipscan.training import shards  # imports Ray

    first, *others = (
        shards.read_ray_dataset(dataset, _build_split_filter(data, dataset, split)) for dataset in data.datasets
    )
    return first.union(*others) if others else first


def _build_schedule(
    options: OscdOptions, data: TrainingData, parent: Model | None, architecture: Architecture
) -> Schedule:
    """Return the preset's schedule, adjusted for `options` and for fine-tuning from `parent`."""
    schedule = PRESETS[options.preset].schedule
    if options.preset == "paper" and data.datasets[0].source_format == "ssdd":
        schedule = replace(schedule, steps=12_000, decay_milestones=(8 / 12, 10 / 12))
    if parent:
        schedule = replace(schedule, learning_rate=schedule.learning_rate / 3)
    if options.batch_pixels:
        region_count = schedule.regions_per_batch * max(options.batch_pixels // schedule.batch_pixels, 1)
        schedule = replace(schedule, regions_per_batch=region_count, batch_pixels=options.batch_pixels)
    if options.crop:
        schedule = replace(schedule, crop_sizes=(options.crop,))
    schedule = replace(schedule, **drop_none_values(steps=options.steps, learning_rate=options.learning_rate))
    if not parent or architecture != loading.read_architecture(parent):
        return schedule
    if schedule.steps < _SHORT_FINE_TUNE_STEPS:
        # Batch norm statistics from a few similar images would degrade the model faster than its weights adapt.
        schedule = replace(schedule, freeze_batch_norm_after=0.0)
    return replace(schedule, rehearsal=options.retain)


@dataclass(frozen=True)
class NetworkTraining:
    """One training job. It is pickled to every worker."""

    data: TrainingData
    options: OscdOptions
    parent: Model | None
    architecture: Architecture
    schedule: Schedule
    initial_weights: Weights

    @classmethod
    def create(cls, data: TrainingData, options: OscdOptions, parent: Model | None, architecture: Architecture) -> Self:
        """Derive the schedule, and initialise the weights from `parent`, from ImageNet or at random."""
        torch.manual_seed(options.seed)
        pretrained = options.pretrained and not parent
        network = build_with_backbone(partial(OscdNet, architecture), architecture.backbone, pretrained)
        if parent:
            load_compatible_weights(network, parent.load_weights())
        schedule = _build_schedule(options, data, parent, architecture)
        return cls(data, options, parent, architecture, schedule, network.state_dict())

    @property
    def parameters(self) -> dict[str, object]:
        """The hyperparameters by stored key, for the run name, MLflow and `model.json`."""
        options = {"preset": self.options.preset, "seed": self.options.seed, "workers": self.options.workers}
        return to_stored(self.architecture) | to_stored(self.schedule) | options

    @property
    def divides_training_split(self) -> bool:
        worker_count = self.options.workers
        return worker_count > 1 and self.data.count("train", "tiles") >= _MIN_TILES_PER_WORKER * worker_count

    def build_network(self, weights: Weights) -> OscdNet:
        network = OscdNet(self.architecture)
        network.load_state_dict(weights)
        network.prescreen.requires_grad_(not self.schedule.rehearsal)  # frozen, the parent's threshold stays valid
        return network

    def fit(self, run_name: str, run: tracking.Run) -> Callable[[Path], ModelManifest]:
        """Train, and return a function that validates the network and writes it to a directory."""
        publishing.log_training_datasets(run, self.data.datasets)
        network = self.build_network(self._train(run_name, run))
        if self.schedule.rehearsal and self.schedule.steps < _SHORT_FINE_TUNE_STEPS:
            average_weights(network, self.initial_weights)
        network.load_state_dict(model_store.to_half_precision(network))  # validate the weights as they are stored
        return partial(self._validate_and_write, network, run)

    def _train(self, run_name: str, run: tracking.Run) -> Weights:
        datasets = {"train": _read_ray_split(self.data, "train")} if self.divides_training_split else None
        with show_progress("Training", self.schedule.steps) as update_progress:

            def log_step(step: int, metrics: dict[str, float]) -> None:
                run.log_metrics(metrics, step)
                update_progress(step, f"loss {metrics['loss']:.2f}")
                if "val_ap12" in metrics:
                    log.info("Step %d: validation AP12 %.3f", step, metrics["val_ap12"])

            worker_loop = partial(_run_worker_loop, self)
            state = trainer.run_training_loop(worker_loop, run_name, self.options, log_step, datasets)
        return dict(state["network"])

    def _validate_and_write(self, network: OscdNet, run: tracking.Run, directory: Path) -> ModelManifest:
        samples = load_split_samples(self.data, "val")
        inherited_threshold = None
        if self.parent and self.data.count("val", "ships") < _MIN_SHIPS_FOR_NEW_THRESHOLD:
            inherited_threshold = self.parent.threshold
        elif not samples:
            log.warning("The dataset has no validation split, so the score threshold is left at 0.5.")
        detector = Detector(self.architecture, TorchRuntime(network))
        result = validation.validate_detector(detector, samples, inherited_threshold)
        run.log_metrics({f"val_{name}": value for name, value in result.metrics.items()}, self.schedule.steps)
        run.log_figure(validation.plot_precision_recall_curve(result.curve), "pr_curve.png")
        run.log_figure(validation.plot_detections(samples, result), "sample_detections.png")

        threshold = result.metrics["min_score"]
        should_quantize = self.schedule.steps >= _MIN_STEPS_FOR_QUANTIZATION
        manifest = export.write_network(network, samples, directory, threshold, should_quantize)
        if self.parent and self.schedule.rehearsal:
            logits = (manifest["lookout_logit"], self.parent.prescreen_logit)
            manifest["lookout_logit"] = min((logit for logit in logits if logit is not None), default=None)
        return manifest | ModelManifest(threshold=threshold, validation=result.metrics)


def _run_worker_loop(job: NetworkTraining, worker: Worker) -> None:
    """Train on one worker from the last checkpoint. The final checkpoint has the trained weights."""
    rank, device = worker.rank, worker.device
    schedule = job.schedule
    resumed_state = worker.load_resumed_state()
    network = job.build_network(resumed_state["network"] if resumed_state else job.initial_weights).to(device)
    teacher = job.build_network(job.initial_weights).to(device) if schedule.rehearsal else None
    step = build_training_step(network, schedule, job.options.seed + rank, worker.wrap_data_parallel, teacher)
    if resumed_state:
        step.load_state_dict(resumed_state["optimizer"])

    if job.divides_training_split:
        from shipscan.training import shards

        training_samples = decode_samples(shards.load_worker_shard("train"))
    else:
        training_samples = load_split_samples(job.data, "train")
    validation_interval = max(schedule.steps // _VALIDATION_COUNT, _MIN_VALIDATION_INTERVAL)
    # One worker validates on the whole split, because AP is not an average over shards.
    should_validate = rank == 0 and validation_interval < schedule.steps and job.data.count("val", "tiles")
    validation_samples = load_split_samples(job.data, "val") if should_validate else []
    seed = (job.options.seed, rank, step.step_count)
    loader_count = data_loader.choose_loader_count(device)
    batches = data_loader.iter_training_batches(training_samples, job.architecture, schedule, seed, loader_count)

    unreported_losses = []
    for batch in itertools.islice(batches, schedule.steps - step.step_count):
        unreported_losses.append(step(batch))
        is_last_step = step.step_count == schedule.steps
        is_validation_due = step.step_count % validation_interval == 0 and not is_last_step
        is_checkpoint_due = step.step_count % job.options.checkpoint_every == 0 or is_last_step
        if not (step.step_count % _REPORT_INTERVAL == 0 or is_validation_due or is_checkpoint_due):
            continue
        metrics = {name: fmean(losses[name] for losses in unreported_losses) for name in unreported_losses[0]}
        metrics["learning_rate"] = step.learning_rate
        unreported_losses = []
        if is_validation_due and validation_samples:
            result = validation.validate_detector(Detector(job.architecture, TorchRuntime(network)), validation_samples)
            metrics |= {f"val_{name}": float(value) for name, value in result.metrics.items()}
        state = None
        if is_checkpoint_due:
            state = CheckpointState(network=network.state_dict(), optimizer=step.state_dict())
        worker.report_progress(step.step_count, metrics, state)
