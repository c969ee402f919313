"""The `classify` job: score and label chips in bulk."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from operator import itemgetter
from typing import TYPE_CHECKING, NotRequired, TypedDict

import numpy as np

from argo_cls import chip_labels, inference
from argo_cls.chip import Chip, read_chip
from infra.errors import InputError
from infra.io import datasets, manifests, storage, tables
from infra.io.storage import Location, Locations, as_list
from infra.ml import model_store
from infra.runtime.ray_cluster import Engine
from infra.runtime.workers import Failure, call_isolated
from shipscan.execution.batching import batch_by_size
from shipscan.execution.executor import Executor
from shipscan.options import RunOptions
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_scenes.scene import ReadOptions, Source

if TYPE_CHECKING:
    from pandas import DataFrame

log = logging.getLogger("shipscan")

COLUMNS = ("chip", "score", "vessel")
_MAX_BATCH_CHIP_COUNT = 64  # a small last batch leaves the other workers idle only briefly
_MAX_LOGGED_FAILURES = 20


class ClassifiedChip(TypedDict):
    """An unreadable chip has a `reason`, and None for `score` and `vessel`."""

    chip: str
    score: float | None
    vessel: int | None
    vessel_class: NotRequired[str | None]  # present if the model has classes
    reason: str | None


Batch = str | list[Source]  # the URL of a dataset's shard, or chip files


@dataclass
class ChipClassifier:
    """The worker stage that returns a row for each chip of a batch."""

    model: model_store.Model
    read_options: ReadOptions

    @cached_property
    def _classifier(self) -> inference.Classifier:
        return inference.Classifier(self.model, threads=1)

    @cached_property
    def _preprocessing(self) -> PreprocessingConfig:
        return PreprocessingConfig.from_manifest(self.model.manifest)

    def _list_chip_loaders(self, batch: Batch) -> list[tuple[str, Callable[[], Chip]]]:
        """Return each chip's name and a function that loads it."""
        if isinstance(batch, str):
            return [(row["chip"], partial(Chip.from_row, row)) for row in datasets.read_parquet(batch).to_pylist()]
        return [(source.id, partial(read_chip, source, self.read_options)) for source in batch]

    def _load_image(self, name: str, load_chip: Callable[[], Chip]) -> np.ndarray:
        return load_chip().preprocess(self._preprocessing, name)

    def __call__(self, batch: Batch) -> list[ClassifiedChip]:
        images = {}
        results = []
        for name, load_chip in self._list_chip_loaders(batch):
            image = call_isolated(name, self._load_image, name, load_chip)
            if isinstance(image, Failure):
                results.append(ClassifiedChip(chip=name, score=None, vessel=None, reason=image.reason))
            else:
                images[name] = image
        predictions = self._classifier.predict(list(images.values()))
        threshold = self.model.threshold
        class_by_chip = dict(zip(images, predictions.get_vessel_classes(threshold), strict=True))
        for name, score in zip(images, predictions.scores.round(5).tolist(), strict=True):
            results.append(ClassifiedChip(chip=name, score=score, vessel=int(score >= threshold), reason=None))
        if self._classifier.config.classes:
            for result in results:
                result["vessel_class"] = class_by_chip.get(result["chip"]) or None
        return results


def _build_batches(urls: list[str]) -> list[Batch]:
    """Return one batch for each shard of the datasets in `urls`, then batches of the other files, by size."""
    dataset_urls = [url for url in urls if manifests.has_manifest(datasets.MANIFEST_KIND, url)]
    files = sorted({file for url in urls if url not in dataset_urls for file in storage.list_files(url)})
    shard_urls = [shard for url in dataset_urls for shard in datasets.Dataset.open(url, inference.TASK).shard_urls]
    return [
        *shard_urls,
        *batch_by_size(chip_labels.find_chip_sources(files), lambda source: source.size, _MAX_BATCH_CHIP_COUNT),
    ]


def classify_rows(
    chips: Locations,
    out: Location | None = None,
    *,
    model: Location | None = None,
    read: ReadOptions | None = None,
    engine: Engine = "auto",
    workers: int | None = None,
    timeout: float | None = None,
) -> list[ClassifiedChip]:
    """Run `classify` without importing pandas, and return its rows sorted by chip name."""
    classifier_model = model_store.resolve_model(model or "verifier", inference.TASK)
    urls = [url for location in as_list(chips) for url in storage.expand_location(location)]
    batches = _build_batches(urls)
    if not batches:
        locations = ", ".join(map(str, as_list(chips)))
        raise InputError(f"No chip was found in {locations}. Give images, .npy files or a dataset.")
    columns = (*COLUMNS, "vessel_class") if inference.read_classifier_config(classifier_model).classes else COLUMNS
    if out:
        header = ",".join(columns).encode() + b"\r\n"
        manifests.check_replaceable(out, header, within=len(header))
    run_options = RunOptions.validate_values({"engine": engine, "workers": workers, "timeout": timeout})
    with Executor(run_options, urls) as executor:
        classifier = ChipClassifier(executor.share_model(classifier_model), read or ReadOptions())
        rows = sorted(chain.from_iterable(executor.map("ClassifyChips", classifier, batches)), key=itemgetter("chip"))
    failure_reasons = [row["reason"] for row in rows if row["reason"]]
    if rows and len(failure_reasons) == len(rows):
        raise InputError(failure_reasons[0])
    for reason in failure_reasons[:_MAX_LOGGED_FAILURES]:
        log.warning("Failed: %s", reason)
    if out:
        storage.write_bytes(storage.to_url(out), tables.encode_csv(columns, rows))
    return rows


def classify(
    chips: Locations,
    out: Location | None = None,
    *,
    model: Location | None = None,
    read: ReadOptions | None = None,
    engine: Engine = "auto",
    workers: int | None = None,
    timeout: float | None = None,
) -> "DataFrame":
    """Classify `chips` (images, .npy files, directories of them, or datasets) with `model`, by default the verifier.

    Returns the columns `chip`, `score` and `vessel` (0 or 1), and writes them to the CSV file `out` if it is given.
    A model with classes adds `vessel_class`. An unreadable chip keeps its row, with null values. `engine`, `workers`
    and `timeout` are as for `scan`.
    """
    import pandas as pd

    rows = classify_rows(chips, out, model=model, read=read, engine=engine, workers=workers, timeout=timeout)
    columns = [name for name in rows[0] if name != "reason"] if rows else COLUMNS
    return pd.DataFrame(rows, columns=columns).astype({"vessel": "Int64"})
