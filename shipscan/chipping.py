"""The `chips` job: build a classification dataset from scenes and AIS."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import pandas as pd

from argo_cls import dataset
from argo_cls.chip import Chip
from argo_cls.sampling import SamplingConfig, sample_chips
from infra.errors import InputError
from infra.io import datasets, manifests, storage
from infra.io.storage import Location, Locations, as_list
from infra.ml import model_store
from infra.runtime.ray_cluster import Engine
from infra.runtime.workers import Failure, call_isolated
from oscd.inference.detector import Detector
from oscd.inference.loading import TASK, load_detector
from shipscan.execution.executor import Executor
from shipscan.ingestion import checkpoints
from shipscan.ingestion.chip_dataset import commit_chip_dataset
from shipscan.options import RunOptions
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_scenes.scene import ReadOptions, Scene, Source
from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.reports import SearchWindow
from shipscan_vessels.ais.tracks import build_search_window, read_vessels

_MIN_CHIP_SIZE, _MAX_CHIP_SIZE = 16, 2400
_DOUBTFUL_THRESHOLD_FRACTION = 0.7  # a negative is doubtful from this fraction of the detector's threshold


class _OpenedScene(NamedTuple):
    source: Source
    scene: Scene
    window: SearchWindow


class _SceneVessels(NamedTuple):
    source: Source
    metadata: Scene
    vessels: pd.DataFrame  # AIS vessels at the acquisition time


@dataclass
class ChipExtractor:
    """The worker stage that writes one shard for each scene. `model` is the detector that screens the negatives."""

    sampling: SamplingConfig
    model: model_store.Model

    @cached_property
    def _detector(self) -> Detector:
        return load_detector(self.model, threads=1)

    def _screen_negative(self, chip: Chip) -> tuple[float, bool]:
        """Return the detector's highest score in `chip`, and whether that makes the chip doubtful."""
        scores = self._detector([chip.preprocess(PreprocessingConfig.from_manifest(self.model.manifest))])[0].scores
        is_doubtful = (scores >= _DOUBTFUL_THRESHOLD_FRACTION * self.model.threshold).any()
        return float(scores.max(initial=0)), bool(is_doubtful)

    def _sample_rows(self, scene: _SceneVessels) -> list[dict[str, Any]]:
        with SceneReader(scene.metadata) as reader:
            return list(sample_chips(reader, scene.vessels, self.sampling, self._screen_negative))

    def __call__(self, shard_url: str, scene: _SceneVessels) -> checkpoints.BatchSummary:
        rows = call_isolated(scene.source.id, self._sample_rows, scene)
        if isinstance(rows, Failure):
            return dataset.write_shard(shard_url, []) | {"failed": {scene.source.id: rows.reason}}
        return dataset.write_shard(shard_url, rows) | {"failed": {}}


def _open_timed_scene(source: Source, read: ReadOptions) -> _OpenedScene:
    """Open `source`. Raises InputError if AIS positions cannot be located in it."""
    scene = open_scene(source, read)
    outline = scene.compute_outline()
    if outline is None:
        raise InputError(f"{source.id} has no georeferencing, so AIS positions cannot be projected onto it.")
    if not (scene.acquired and scene.has_time_of_day):
        raise InputError(f"{source.id} has no time of day. Give it with --acquired.")
    return _OpenedScene(source, scene, build_search_window(outline, scene.acquired))


def _open_isolated(source: Source, read: ReadOptions) -> tuple[str, _OpenedScene | Failure]:
    return source.id, call_isolated(source.id, _open_timed_scene, source, read)


def _read_scene_vessels(
    sources: Sequence[Source], ais: AisOptions, read: ReadOptions, executor: Executor
) -> tuple[list[_SceneVessels], dict[str, str]]:
    """Return the `sources` that contain AIS vessels, and the failure reason of each unusable one, by scene id."""
    results = sorted(dict(executor.map("OpenScenes", partial(_open_isolated, read=read), sources)).items())
    failures = {scene_id: result.reason for scene_id, result in results if isinstance(result, Failure)}
    opened_scenes = [result for _, result in results if isinstance(result, _OpenedScene)]
    if not opened_scenes:
        raise InputError(next(iter(failures.values())))
    vessel_tables = read_vessels([opened.window for opened in opened_scenes], ais)
    scene_vessels = [
        _SceneVessels(opened.source, opened.scene, vessels)
        for opened, vessels in zip(opened_scenes, vessel_tables, strict=True)
        if len(vessels)
    ]
    if not scene_vessels:
        raise InputError("--ais has no report within the time and area of any scene. Check its dates and --acquired.")
    return scene_vessels, failures


def chips(
    scenes: Locations,
    ais: Locations | AisOptions,
    out: Location,
    *,
    size: int = SamplingConfig.size,
    max_length: float | None = None,
    max_speed: float | None = None,
    by_type: bool = False,
    seed: int = 0,
    detector: Location = "optical",
    npy: Location | None = None,
    read: ReadOptions | None = None,
    engine: Engine = "auto",
    workers: int | None = None,
    timeout: float | None = None,
) -> datasets.Manifest:
    """Write a dataset of chips of `size` pixels from `scenes` to the directory `out`, and return its manifest.

    Positives are the vessels in `ais`, up to `max_length` metres and `max_speed` knots. With `by_type`, a vessel's
    class is its AIS ship type. Negatives are sampled with `seed`, and marked doubtful where `detector` may see a boat.
    `npy` is a directory for a copy as .npy files and labels.csv. For scenes without an acquisition time, pass
    `read=ReadOptions(acquired=...)`. `engine`, `workers` and `timeout` are as for `scan`.
    """
    read = read or ReadOptions()
    sampling = SamplingConfig(size, max_length, max_speed, seed, by_type)
    if not isinstance(ais, AisOptions):
        ais = AisOptions.validate_values({"ais": ais})
    ais_options = ais.resolve(read.acquired)
    model = model_store.resolve_model(detector, TASK)
    if not ais_options:
        raise InputError("--ais is required. Give a file, directory or glob of AIS reports.")
    if not _MIN_CHIP_SIZE <= size <= _MAX_CHIP_SIZE:
        raise InputError(f"--size is {size}. Give {_MIN_CHIP_SIZE} to {_MAX_CHIP_SIZE} pixels.")
    ais_options.check()
    sources = find_scenes(as_list(scenes))
    if not sources:
        raise InputError("No scene was found. Give images or products.")
    run_options = RunOptions.validate_values({"engine": engine, "workers": workers, "timeout": timeout})
    with Executor(run_options, [storage.to_url(out), *(source.url for source in sources)]) as executor:
        scene_vessels, failures = _read_scene_vessels(sources, ais_options, read, executor)
        digest_inputs = (
            [(scene.source.identity, scene.vessels.to_csv()) for scene in scene_vessels],
            asdict(sampling),
            read.model_dump(),
            model.identifier,
        )
        shard_names = datasets.make_shard_names(len(scene_vessels), digest_inputs)
        output = manifests.OutputDirectory(datasets.MANIFEST_KIND, out, shard_names)
        extractor = ChipExtractor(sampling, executor.share_model(model))
        shard_summaries = checkpoints.process_batches(
            executor, "ExtractChips", extractor, output, dict(zip(shard_names, scene_vessels, strict=True))
        )
    manifest = commit_chip_dataset(output, shard_summaries, failures, screened_by=model.identifier)
    if npy:
        dataset.export_npy(datasets.Dataset(output.url, manifest), npy)
    return manifest
