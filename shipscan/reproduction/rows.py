"""Preparing the dataset, and training and scoring each row. A stored row is not run again."""

import logging
from dataclasses import dataclass
from typing import Any, Self, TypedDict, cast

import shipscan
from infra.errors import InputError
from infra.io import datasets, manifests, storage
from infra.ml import tracking
from oscd.inference.loading import TASK as DETECTION_TASK
from shipscan.evaluation.api import open_evaluation
from shipscan.reproduction import papers
from shipscan.reproduction.options import ReproduceOptions

log = logging.getLogger("shipscan")
DETECTOR_METRICS = ("ap07", "ap12", "ap12_iou75", "precision", "recall", "f1")
CLASSIFIER_METRICS = ("accuracy", "precision", "recall", "f1", "roc_auc")
_ROW_MANIFEST_KIND = "row"


class RowResult(TypedDict):
    """The stored keys of `row.json`."""

    name: str
    model: str  # its URI in the registry
    run_id: str
    training: dict[str, Any]  # the hyperparameters in `model.json`
    metrics: dict[str, Any]


def prepare_dataset(data: storage.Location, output_url: str) -> str:
    """Return the URL of `data` if it is a dataset. Otherwise, ingest it under `output_url`."""
    data_url = storage.to_url(data)
    if manifests.has_manifest(datasets.MANIFEST_KIND, data_url):
        return data_url
    dataset_url = f"{output_url}/dataset"
    manifest = shipscan.ingest(data_url, dataset_url)
    if "task" not in manifest:
        raise InputError(f"{data_url} has no labels. For scenes with AIS, run shipscan chips and give its output.")
    if failures := manifest["failed"]:
        raise InputError(f"{len(failures)} files could not be ingested. {next(iter(failures.values()))}")
    return dataset_url


@dataclass(frozen=True)
class Reproduction:
    dataset: datasets.Dataset
    output_url: str
    options: ReproduceOptions

    @classmethod
    def open(cls, dataset_url: str, output_url: str, options: ReproduceOptions) -> Self:
        """Raises `InputError` if `options` do not apply to the dataset's task."""
        reproduction = cls(datasets.Dataset(dataset_url, datasets.read_manifest(dataset_url)), output_url, options)
        if reproduction.is_detection and options.epochs:
            raise InputError(f"--epochs applies to Argo, and {dataset_url} is a detection dataset. Use --steps.")
        if not reproduction.is_detection and (options.steps or options.batch_pixels):
            raise InputError(f"--steps and --batch-pixels do not apply to the chips in {dataset_url}. Use --epochs.")
        return reproduction

    @property
    def is_detection(self) -> bool:
        return self.dataset.manifest["task"] == DETECTION_TASK

    @property
    def benchmark(self) -> papers.Benchmark:
        if not self.is_detection:
            return papers.ARGO_BENCHMARK
        return papers.DETECTOR_BENCHMARKS.get(self.dataset.source_format, papers.UNKNOWN_BENCHMARK)

    @property
    def held_out_split(self) -> str:
        """The split that detectors are scored on. DOTA publishes no labels for its test split."""
        return "test" if self.dataset.splits.get("test", {"ships": 0})["ships"] else "val"

    def list_row_names(self) -> list[str]:
        """Return the rows in `options.rows`, by default all that the dataset supports, in the paper's order."""
        names: list[str] = list(papers.DETECTOR_ROWS if self.is_detection else papers.CLASSIFIER_ROWS)
        if not self.is_detection:
            band_lists = self.dataset.read_columns(["bands"])["bands"].to_pylist()
            if not all("nir" in bands for bands in band_lists):
                log.warning("The row rgbn is omitted: some chips have no near-infrared band.")
                names.remove("rgbn")
        if unknown_names := sorted(set(self.options.rows) - set(names)):
            raise InputError(f"--rows has no row {', '.join(unknown_names)}. Choose from {', '.join(names)}.")
        return [name for name in names if name in (self.options.rows or names)]

    def _build_training_options(self, name: str) -> dict[str, object]:
        """Return the options of row `name` that affect its result."""
        options = self.options
        shared_options = options.model_dump(include={"backbone", "pretrained", "seed", "workers"})
        if self.is_detection:
            schedule = options.model_dump(include={"preset", "steps", "batch_pixels"})
            return shared_options | schedule | papers.DETECTOR_ROWS[name]._asdict()
        is_paper = options.preset == "paper"
        cross_validation = {"paper_folds": is_paper, "repeats": 5 if is_paper else 1, "hold_out": False}
        return shared_options | cross_validation | {"mode": name, "epochs": options.epochs}

    def _score_detector(self, model_url: str) -> dict[str, Any]:
        """Return the metrics of the network alone, as in the paper: no prescreen, and no classifier."""
        options = {"split": self.held_out_split, "match": "iou", "first_look": False, "verify": False}
        with open_evaluation(self.dataset.url, model=model_url, **options) as evaluation:
            return dict(evaluation.compute_metrics())

    def run_row(self, name: str) -> RowResult:
        """Return the stored result of row `name`, or train and score it. An interrupted training resumes."""
        training_options = self._build_training_options(name)
        settings_digest = storage.compute_digest(self.dataset.digest, training_options)[:8]
        output = manifests.OutputDirectory(_ROW_MANIFEST_KIND, f"{self.output_url}/{name}-{settings_digest}", [])
        stored_result = manifests.read_manifest_if_present(_ROW_MANIFEST_KIND, output.url)
        if stored_result["complete"]:
            log.info("Row %s is already in %s.", name, output.url)
            return cast(RowResult, stored_result)

        log.info("Training row %s.", name)
        trained = shipscan.train(
            "oscd" if self.is_detection else "argo",
            self.dataset.url,
            name=f"reproduce-{name}",
            out=output.get_path("model"),
            engine=self.options.engine,
            threads=self.options.threads,
            checkpoints=self.options.checkpoints,
            **training_options,
        )
        if not trained.uri:
            raise InputError(f"MLflow did not register row {name}. Run the same command again to resume.")
        logged_metrics = {f"paper_{key}": value / 100 for key, value in self.benchmark.figures.get(name, {}).items()}
        metrics = trained.metrics
        if self.is_detection:
            metrics = self._score_detector(trained.path)
            logged_metrics |= {f"held_out_{key}": metrics[key] for key in DETECTOR_METRICS}
        _append_metrics(trained.run_id, logged_metrics)
        training = manifests.read_manifest("model", trained.path)["training"]
        result = RowResult(name=name, model=trained.uri, run_id=trained.run_id, training=training, metrics=metrics)
        output.commit(result)
        return result


def _append_metrics(run_id: str, metrics: dict[str, float]) -> None:
    """Add `metrics` to the training's own MLflow run, so that a row is one run."""
    client = tracking.create_client()
    for key, value in metrics.items():
        client.log_metric(run_id, key, value)
