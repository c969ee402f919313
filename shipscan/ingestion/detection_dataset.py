"""Write labelled images as a detection dataset."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from functools import partial

from infra.errors import InputError
from infra.io import datasets, manifests, storage
from infra.runtime.workers import Failure, call_isolated
from oscd.inference.loading import TASK
from oscd.labels import Labels, LabelSet
from shipscan.execution.batching import batch_by_size
from shipscan.execution.executor import Executor
from shipscan.ingestion import checkpoints
from shipscan.ingestion.tiling import ImageSummary, write_tile_shard
from shipscan_scenes import preprocessing
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import PreprocessingConfig
from shipscan_scenes.scene import Modality, ReadOptions, Source

_MIN_TILE_SIZE = 128
_MAX_IMAGES_PER_SHARD = 64
_SAMPLE_IMAGE_COUNT = 12  # approximately; used to infer the modality and bands
_SPLIT_PRECEDENCE = ("test", "val", "train")  # a duplicated image stays in the first of its splits
_NOTES_BY_SHAPE_TYPE = {
    "points": ["Points become squares of --point-size pixels: a model learns where ships are, not their size or axis."],
    "upright": ["The boxes are upright: a model learns where ships are, not their length or axis."],
}


def _read_modality_and_bands(source: Source, read: ReadOptions) -> tuple[Modality | None, tuple[str, ...]]:
    with SceneReader(open_scene(source, read)) as reader:
        modality = preprocessing.infer_modality(reader)
        bands = tuple(reader.scene.bands)
        is_gray = len(bands) == 1 or (len(bands) == 3 and preprocessing.measure_colourfulness(reader) == 0)
    return modality, preprocessing.GRAY if is_gray else bands


def _inspect_image(labels: Labels, read: ReadOptions) -> tuple[Modality | None, tuple[str, ...]] | Failure:
    return call_isolated(labels.name, _read_modality_and_bands, labels.source, read)


def _sample_modality_and_bands(
    images: list[Labels], read: ReadOptions, executor: Executor
) -> tuple[Modality | None, tuple[str, ...]]:
    """Return the most common modality and the longest band list in a sample of `images`."""
    sample = images[:: max(len(images) // _SAMPLE_IMAGE_COUNT, 1)]
    results = executor.map_locally(partial(_inspect_image, read=read), sample)
    successes = [result for result in results if not isinstance(result, Failure)]
    if not successes:
        raise InputError(next(result.reason for result in results if isinstance(result, Failure)))
    [(modality, _)] = Counter(modality for modality, _ in successes).most_common(1)
    return modality, max((bands for _, bands in successes), key=len)


def _infer_preprocessing(
    images: list[Labels], format_name: str, modality: Modality | None, read: ReadOptions, executor: Executor
) -> PreprocessingConfig:
    """Return the preprocessing for `modality`. If that is None, it is inferred from `format_name` or `images`."""
    if modality is None and format_name == "ssdd":
        modality = "radar"
    if modality is None:
        modality, bands = _sample_modality_and_bands(images, read, executor)
        if modality is None:
            return PreprocessingConfig(None, bands)
    if modality == "radar":
        return preprocessing.RADAR
    if read.bands:
        return replace(preprocessing.OPTICAL, bands=tuple(name for name in read.bands if name != "-"))
    return preprocessing.OPTICAL


def _classify_shape_type(images: list[Labels]) -> str:
    """Return the manifest's `shapes` value: "points", "upright" or "rotated"."""
    if any(labels.has_points for labels in images):
        return "points"
    has_outlines = any(labels.outlines for labels in images)
    return "upright" if has_outlines and not any(labels.is_rotated for labels in images) else "rotated"


def _find_cross_split_duplicates(summaries: Sequence[ImageSummary]) -> dict[str, str]:
    """Map each image that duplicates one in a split of higher precedence to the name of that original."""
    original_by_fingerprint: dict[str, ImageSummary] = {}
    duplicates = {}
    for split in _SPLIT_PRECEDENCE:
        for summary in (summary for summary in summaries if summary.split == split):
            original = original_by_fingerprint.setdefault(summary.fingerprint, summary)
            if original.split != split:
                duplicates[summary.name] = original.name
    return duplicates


def _count_by_split(summaries: Collection[ImageSummary]) -> dict[str, datasets.SplitCounts]:
    counts: dict[str, datasets.SplitCounts] = {}
    for split in sorted({summary.split for summary in summaries}):
        members = [summary for summary in summaries if summary.split == split]
        counts[split] = {
            "images": len(members),
            "tiles": sum(summary.tile_count for summary in members),
            "ships": sum(summary.ship_count for summary in members),
        }
    return counts


def _compute_dataset_digest(summaries: Collection[ImageSummary], config: PreprocessingConfig) -> str:
    """Return the manifest's `digest`. The keys below are hashed, so changing one changes every dataset's identity."""
    hashed_summaries = {
        summary.name: {
            "split": summary.split,
            "fingerprint": summary.fingerprint,
            "content": summary.content_digest,
            "tiles": summary.tile_count,
            "ships": summary.ship_count,
        }
        for summary in summaries
    }
    return storage.compute_digest(hashed_summaries, asdict(config))


def _build_image_entry(labels: Labels, summary: ImageSummary) -> datasets.StoredImage:
    """Return the manifest entry of one image. `source` allows evaluation to scan the original scene."""
    assert labels.source
    entry = datasets.StoredImage(
        split=summary.split, fingerprint=summary.fingerprint, source=labels.source.to_redacted_dict()
    )
    if labels.focus_points is not None:
        entry["focus"] = labels.focus_points.round(2).tolist()
    return entry


def _write_shards(
    images: list[Labels],
    out: storage.Location,
    config: PreprocessingConfig,
    tile_size: int,
    read: ReadOptions,
    executor: Executor,
) -> tuple[manifests.OutputDirectory, list[ImageSummary], dict[str, str]]:
    """Tile `images` into shards in `out`. Return the uncommitted directory, and the summaries and errors by name."""
    batches = batch_by_size(images, lambda labels: labels.source.size if labels.source else 0, _MAX_IMAGES_PER_SHARD)
    digest_inputs = [
        (
            labels.name,
            labels.split,
            labels.source and labels.source.identity,
            labels.coordinate_space,
            [(outline.points.tolist(), bool(outline.difficult)) for outline in labels.outlines],
            None if labels.focus_points is None else labels.focus_points.tolist(),
            float(labels.point_size),
        )
        for labels in images
    ]
    shard_names = datasets.make_shard_names(len(batches), digest_inputs, asdict(config), tile_size, read.model_dump())
    output = manifests.OutputDirectory(datasets.MANIFEST_KIND, out, shard_names)
    write_shard = partial(write_tile_shard, config=config, tile_size=tile_size, read=read)
    results = checkpoints.process_batches(
        executor, "WriteTiles", write_shard, output, dict(zip(shard_names, batches, strict=True))
    )
    summaries = sorted(ImageSummary(**fields) for result in results for fields in result["images"])
    return output, summaries, dict(sorted(item for result in results for item in result["failed"].items()))


def write_detection_dataset(
    label_set: LabelSet,
    out: storage.Location,
    modality: Modality | None,
    tile_size: int,
    read: ReadOptions,
    executor: Executor,
) -> datasets.Manifest:
    """Write `label_set` to the directory `out` as tiles of `tile_size` pixels, and return the manifest."""
    if tile_size < _MIN_TILE_SIZE:
        raise InputError(f"--tile must be at least {_MIN_TILE_SIZE} pixels.")
    images = [labels for labels in label_set.images if labels.source]
    if not images:
        raise InputError(f"{label_set.images[0].path} has no image, nor has any other label file. Add the images.")
    config = _infer_preprocessing(images, label_set.format, modality, read, executor)
    output, summaries, errors = _write_shards(images, out, config, tile_size, read, executor)
    if not summaries:
        raise InputError(next(iter(errors.values())))
    has_outlines = any(labels.outlines for labels in images if labels.name not in errors)
    if has_outlines and not any(summary.has_boxes for summary in summaries):
        raise InputError(
            f"No label lies on an image, such as {summaries[0].name}. Check the labels' coordinate system."
        )

    duplicates = _find_cross_split_duplicates(summaries)
    unique_summaries = {summary.name: summary for summary in summaries if summary.name not in duplicates}
    shape_type = _classify_shape_type(images)
    subset_names = sorted({subset for labels in images for subset in labels.subsets})
    output.commit(
        {
            "task": TASK,
            "source_format": label_set.format,
            "digest": _compute_dataset_digest(unique_summaries.values(), config),
            "preparation": asdict(config),
            "splits": _count_by_split(unique_summaries.values()),
            "duplicates": duplicates,
            "failed": errors,
            "shapes": shape_type,
            "unlabelled": label_set.unlabelled,
            "notes": [*label_set.notes, *_NOTES_BY_SHAPE_TYPE.get(shape_type, [])],
            "without_image": [labels.name for labels in label_set.images if not labels.source],
            "subsets": {
                subset: [labels.name for labels in images if subset in labels.subsets] for subset in subset_names
            },
            "read": read.model_dump(),
            "images": {
                labels.name: _build_image_entry(labels, unique_summaries[labels.name])
                for labels in images
                if labels.name in unique_summaries
            },
        }
    )
    checkpoints.remove_checkpoints(output)
    return datasets.read_manifest(output.url)
