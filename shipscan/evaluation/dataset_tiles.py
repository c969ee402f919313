"""Convert the tiles of an ingested dataset back to labelled images that a scan can read."""

import contextlib
import warnings
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import rasterio
from rasterio.windows import Window
from scipy.spatial import KDTree

from infra.errors import InputError
from infra.io import storage
from infra.io.datasets import Dataset
from oscd.labels import Labels
from oscd.metrics.matching import GroundTruth
from oscd.training.dataset import decode_samples
from oscd.training.sample import Sample
from shipscan.evaluation.labelled_images import LabelledImage, LabelledSet
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.preprocessing import PreprocessingConfig, compute_scale_factor
from shipscan_scenes.scene import Source
from shipscan_vessels.geometry.boxes import to_corners

_DUPLICATE_BOX_TOLERANCE_PX = 0.01
_MISSING_SCENES_NOTE = (
    "The dataset's source scenes are not available, so its tiles were scanned as plain images, without the coastline, "
    "pixel size or radar calibration. To evaluate exactly what a scan reports, use the labelled directory."
)


class _Tile(NamedTuple):
    x: int
    y: int
    sample: Sample

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        height, width = self.sample.image.shape[:2]
        return self.x, self.y, self.x + width, self.y + height


def _list_image_names(dataset: Dataset, split: str | None) -> list[str]:
    """Return the images in `split`, which can also be a subset or "all". The default is test, else val, else all."""
    split = split or next((name for name in ("test", "val") if name in dataset.splits), "all")
    subset_names = set(dataset.subsets.get(split, ()))
    names = [name for name, record in dataset.images.items() if split in ("all", record.split) or name in subset_names]
    if not names:
        raise InputError(f"{dataset.url} has no split {split!r}. Choose from: all, {', '.join(dataset.splits)}.")
    return names


def _read_tiles(dataset: Dataset, image_names: list[str]) -> dict[str, list[_Tile]]:
    import pyarrow.compute as pc

    table = dataset.read_memory_mapped(lambda rows: rows.filter(pc.is_in(rows["image"], pa.array(image_names))))
    tiles_by_image: dict[str, list[_Tile]] = {}
    for row, sample in zip(table.select(["image", "x0", "y0"]).to_pylist(), decode_samples(table), strict=True):
        tiles_by_image.setdefault(row["image"], []).append(_Tile(row["x0"], row["y0"], sample))
    return tiles_by_image


def _merge_tile_labels(tiles: list[_Tile], is_point_labelled: bool) -> GroundTruth:
    """Return each ship of the overlapping `tiles` once. A ship is ignored only if every tile ignores it."""
    boxes = np.concatenate([tile.sample.boxes + (tile.x, tile.y, 0, 0, 0) for tile in tiles])
    is_ignored = np.concatenate([tile.sample.ignored for tile in tiles])
    order = np.argsort(is_ignored, kind="stable")
    duplicate_indices = KDTree(boxes[order]).query_pairs(_DUPLICATE_BOX_TOLERANCE_PX, output_type="ndarray")[:, 1]
    keep_indices = np.delete(order, duplicate_indices)
    return GroundTruth(to_corners(boxes[keep_indices]), is_ignored[keep_indices], is_point_labelled=is_point_labelled)


def _write_mosaic(tiles: list[_Tile], path: Path) -> None:
    width, height = np.max([tile.bounds[2:] for tile in tiles], 0).tolist()
    profile = {
        "width": width,
        "height": height,
        "count": tiles[0].sample.image.shape[2],
        "dtype": "uint8",
        "tiled": True,
        "sparse_ok": True,
        "bigtiff": "if_safer",
        "photometric": "minisblack",
    }
    with warnings.catch_warnings(action="ignore"), rasterio.open(path, "w", "GTiff", **profile) as file:
        for tile in tiles:
            tile_height, tile_width = tile.sample.image.shape[:2]
            window = Window(tile.x, tile.y, tile_width, tile_height)
            file.write(np.moveaxis(tile.sample.image, 2, 0), window=window)
            if tile.bounds != (0, 0, width, height):  # pixels outside every tile are nodata
                file.write_mask(np.full((tile_height, tile_width), 255, np.uint8), window=window)


def _open_unlabelled_image(name: str, source: Source, read_options: ReadOptions) -> LabelledImage:
    return LabelledImage.from_labels(Labels(name, "", [], source=source), read_options)


def _open_source_scenes(dataset: Dataset, image_names: list[str]) -> LabelledSet | None:
    """Return the scenes that the tiles come from, without labels, or None if any is unrecorded, missing or changed."""
    sources = {}
    for name in image_names:
        stored_source = dataset.images[name].source
        if stored_source is None:
            return None
        sources[name] = Source.from_dict(stored_source)
    read_options = ReadOptions(**dataset.manifest["read"])
    if any(file.url.startswith("http") for source in sources.values() for file in source.files):
        return None  # shipscan contacts only hosts that the command names
    with contextlib.suppress(InputError, OSError):
        images = [_open_unlabelled_image(name, source, read_options) for name, source in sources.items()]
        if all(image.compute_fingerprint() == dataset.images[image.name].fingerprint for image in images):
            return LabelledSet(dataset.url, images, read_options)
    return None


def _create_mosaics(dataset: Dataset, tiles_by_image: dict[str, list[_Tile]], temp_directory: Path) -> LabelledSet:
    """Write each image's tiles to a GeoTIFF in `temp_directory`, and return those images without labels."""
    read_options = ReadOptions(bands=PreprocessingConfig.from_manifest(dataset.manifest).bands, units="display")
    images = []
    for index, (name, tiles) in enumerate(tiles_by_image.items()):
        path = temp_directory / f"tiles-{index}.tif"
        _write_mosaic(tiles, path)
        source = Source(name, "image", tuple(storage.find_files(path)))
        images.append(_open_unlabelled_image(name, source, read_options))
    return LabelledSet(dataset.url, images, read_options, (_MISSING_SCENES_NOTE,))


def unpack_dataset(dataset: Dataset, split: str | None, temp_directory: Path) -> LabelledSet:
    """Return the images of `split`: the source scenes if they are available, and else mosaics in `temp_directory`."""
    config = PreprocessingConfig.from_manifest(dataset.manifest)
    tiles_by_image = _read_tiles(dataset, _list_image_names(dataset, split))
    unlabelled_set = _open_source_scenes(dataset, list(tiles_by_image))
    if unlabelled_set is None:
        unlabelled_set = _create_mosaics(dataset, tiles_by_image, temp_directory)
    names_by_subset = {subset: set(names) for subset, names in dataset.subsets.items()}
    images = []
    for image in unlabelled_set.images:
        tiles = tiles_by_image[image.name]
        scale_factor = compute_scale_factor(image.pixel_metres, config) if image.pixel_metres else (1, 1)
        truth = _merge_tile_labels(tiles, dataset.is_point_labelled)
        labelled_image = replace(
            image,
            truth=truth._replace(quads=truth.quads / scale_factor),
            windows=np.array([tile.bounds for tile in tiles]) / np.tile(scale_factor, 2),
            subsets=tuple(subset for subset, names in names_by_subset.items() if image.name in names),
            stored_fingerprint=dataset.images[image.name].fingerprint,
        )
        images.append(labelled_image)
    return replace(unlabelled_set, images=images)
