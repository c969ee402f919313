"""Review items for a chip dataset, and the relabelled dataset that votes produce."""

import heapq
from collections.abc import Iterator, Mapping
from typing import Any

import cv2

from argo_cls import dataset
from argo_cls.chip import Chip, crop_centre
from argo_cls.review import ReviewItem, resolve_label
from argo_cls.review.items import encode_jpeg
from infra.errors import InputError
from infra.io import datasets, manifests
from infra.io.datasets import Dataset
from infra.io.storage import Location
from shipscan.classifying import classify_rows
from shipscan_scenes import preprocessing

_MAX_IMAGE_SIDE = 256
_CLOSE_UP_FRACTION = 0.5


def _build_item(row: Mapping[str, Any], score: float) -> ReviewItem:
    chip = Chip.from_row(row)
    source_side = min(chip.pixels.shape[:2])
    pixels = chip.preprocess(preprocessing.OPTICAL)
    pixels = crop_centre(pixels, min(pixels.shape[:2]))
    if len(pixels) > _MAX_IMAGE_SIDE:
        pixels = cv2.resize(pixels, (_MAX_IMAGE_SIDE, _MAX_IMAGE_SIDE), interpolation=cv2.INTER_AREA)
    note = f"classifier {score:.2f}" + (", and the detector found a candidate" if row["doubtful"] else "")
    side, unit = (source_side * chip.gsd_m, "m") if chip.gsd_m else (source_side, "px")
    return ReviewItem(row["chip"], int(row["label"]), note, encode_jpeg(pixels), side, unit, _CLOSE_UP_FRACTION)


def build_chip_items(chip_dataset: Dataset, model: Location | None, limit: int) -> list[ReviewItem]:
    """Return at most `limit` items, ordered by how strongly `model` disagrees with their labels."""
    classified_rows = classify_rows(chip_dataset.url, model=model, engine="local")
    scores = {row["chip"]: row["score"] or 0.0 for row in classified_rows}

    def iter_prioritized_items() -> Iterator[tuple[float, ReviewItem]]:
        for row in dataset.iter_rows(chip_dataset):
            score = scores[row["chip"]]
            yield abs(score - row["label"]) + row["doubtful"], _build_item(row, score)

    return [item for _, item in heapq.nlargest(limit, iter_prioritized_items(), key=lambda pair: pair[0])]


def write_relabelled_dataset(chip_dataset: Dataset, votes: Mapping[str, list[int]], out: Location) -> datasets.Manifest:
    """Apply `votes` to each chip's current label, which an earlier round may have changed, and write to `out`."""
    chip_names = {name.lower() for name in chip_dataset.read_columns(["chip"])["chip"].to_pylist()}
    if unknown_items := set(votes) - chip_names:
        raise InputError(
            f"{len(unknown_items)} voted items, such as {min(unknown_items)!r}, are not in {chip_dataset.url}. "
            "Pass its own votes to --votes."
        )
    shard_urls = chip_dataset.shard_urls
    shard_names = datasets.make_shard_names(len(shard_urls), chip_dataset.manifest["digest"], shard_urls, votes)
    output = manifests.OutputDirectory(datasets.MANIFEST_KIND, out, shard_names)
    shards = []
    relabelled_count = 0
    for shard_url, shard_name in zip(shard_urls, shard_names, strict=True):
        rows = datasets.read_parquet(shard_url).to_pylist()
        for row in rows:
            chip_votes = votes.get(row["chip"].lower(), [])
            previous_label = row["label"]
            row["label"] = resolve_label(previous_label, chip_votes)
            has_consensus = resolve_label(0, chip_votes) == resolve_label(1, chip_votes)
            row["doubtful"] = row["doubtful"] and not has_consensus
            relabelled_count += row["label"] != previous_label
        shards.append(dataset.write_shard(output.get_path(shard_name), rows))
    return dataset.commit_dataset(output, shards, {}, relabelled=relabelled_count)
