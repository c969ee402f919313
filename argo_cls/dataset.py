"""Classification datasets: writing their shards, reading them for a network, and exporting the paper's layout."""

import io
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from argo_cls.chip import BGRN, METADATA_COLUMNS, REFLECTANCE_SCALE, SCHEMA, Chip, crop_centre
from argo_cls.inference import TASK
from infra.errors import InputError
from infra.io import datasets, manifests, storage, tables
from infra.io.datasets import Dataset
from shipscan_scenes.preprocessing import PreprocessingConfig

_EXPORTED_COLUMNS = [
    name for name in METADATA_COLUMNS if name not in ("fingerprint", "height", "width", "bands", "units")
]
_CATEGORIES = ("vessels", "negatives", "doubtful")
_DIGEST_COLUMNS = ("chip", "fingerprint", "label", "doubtful", "vessel_class", "split")
_LABELS_FILE = "labels.csv"


def _fill_defaults(row: dict[str, Any]) -> dict[str, Any]:
    original_label = row["label"] if row.get("original_label") is None else row["original_label"]
    return row | {"doubtful": bool(row.get("doubtful")), "original_label": original_label}


def _get_category(row: dict[str, Any]) -> str:
    if row["doubtful"]:
        return "doubtful"
    return "vessels" if row["label"] else "negatives"


def write_shard(url: str, rows: list[dict[str, Any]]) -> dict[str, Any]:
    """Write the `SCHEMA` `rows` to `url`. Returns a summary row for `commit_dataset`: a digest and category counts."""
    rows = [_fill_defaults(row) for row in rows]
    storage.write_bytes(url, datasets.encode_parquet(pa.Table.from_pylist(rows, SCHEMA)))
    counts = Counter(map(_get_category, rows))
    digest = storage.compute_digest([[row.get(column) for column in _DIGEST_COLUMNS] for row in rows])
    return {"digest": digest, **{category: counts[category] for category in _CATEGORIES}}


def commit_dataset(
    output: manifests.OutputDirectory,
    shard_summaries: list[dict[str, Any]],
    failures: dict[str, str],
    **manifest_fields: Any,
) -> datasets.Manifest:
    """Write and return the manifest. `failures` has an error message for each input that could not be read.

    Raises `InputError` with the first of them if no chip was written.
    """
    counts = {category: sum(summary[category] for summary in shard_summaries) for category in _CATEGORIES}
    if failures and not any(counts.values()):
        raise InputError(next(iter(failures.values())))
    digest = storage.compute_digest(sorted(summary["digest"] for summary in shard_summaries))
    manifest = datasets.Manifest(task=TASK, digest=digest, counts=counts, failed=failures)
    output.commit({**manifest, **manifest_fields})
    return datasets.read_manifest(output.url)


def iter_rows(dataset: Dataset) -> Iterator[dict[str, Any]]:
    """Yield the rows of `dataset`, with one shard in memory at a time."""
    for url in dataset.shard_urls:
        yield from datasets.read_parquet(url).to_pylist()


def _preprocess_table(config: PreprocessingConfig, size: int, table: pa.Table) -> pa.Table:
    """Return a `pixels` column with each chip of `table` preprocessed by `config` and cropped to `size` x `size`."""
    images = (Chip.from_row(row).preprocess(config, row["chip"]) for row in table.to_pylist())
    return pa.table({"pixels": pa.array([crop_centre(image, size).tobytes() for image in images], pa.large_binary())})


def load_preprocessed_chips(dataset: Dataset, config: PreprocessingConfig, size: int) -> list[np.ndarray]:
    """Return each chip of `dataset` as a memory-mapped uint8 (size, size, bands) array."""
    table = dataset.read_memory_mapped(partial(_preprocess_table, config, size))
    return [np.frombuffer(pixels.as_buffer(), np.uint8).reshape(size, size, -1) for pixels in table["pixels"]]


def _encode_npy(chip: Chip) -> bytes:
    pixels = chip.pixels[..., [chip.bands.index(band) for band in BGRN if band in chip.bands]]
    sink = io.BytesIO()
    np.save(sink, pixels if pixels.dtype == np.uint8 else (pixels / REFLECTANCE_SCALE).astype(np.float32))
    return sink.getvalue()


def export_npy(dataset: Dataset, output_directory: storage.Location) -> None:
    """Write the paper's layout: a (height, width, B G R NIR) reflectance array for each chip, and labels.csv."""
    label_rows = dataset.read_columns(_EXPORTED_COLUMNS).to_pylist()
    file_names = {row["chip"]: f"{storage.get_name(row['chip'])}.npy" for row in label_rows}
    output = manifests.OutputDirectory("chips", output_directory, [_LABELS_FILE, *file_names.values()])
    for row in iter_rows(dataset):
        storage.write_bytes(output.get_path(file_names[row["chip"]]), _encode_npy(Chip.from_row(row)))
    storage.write_bytes(output.get_path(_LABELS_FILE), tables.encode_csv(_EXPORTED_COLUMNS, label_rows))
    output.commit({})
