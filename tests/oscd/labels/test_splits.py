"""Overlapping images are never in different splits."""

import itertools

import numpy as np
import pytest
import rasterio

from infra.io import storage
from oscd.labels import read_labels
from shipscan.synthetic import scenes

SIDE = 32


def split_images(directory, x_offsets, seed=0, crs=scenes.CRS, make_transform=scenes.make_transform):
    """Write one image per name in `x_offsets` (left edges in pixels). Return the splits by name, and the notes."""
    for name, left in x_offsets.items():
        scenes.write_geotiff(directory / f"{name}.tif", np.full((SIDE, SIDE), 20, np.uint8), make_transform(left), crs)
        (directory / f"{name}.txt").write_text("1 1 9 1 9 4 1 4 ship 0")
    label_set = read_labels(storage.find_files(directory), seed=seed)
    return {image.name: image.split for image in label_set.images}, label_set.notes


def find_leaks(splits, x_offsets):
    used_names = [name for name in x_offsets if splits[name] != "overlapping"]
    pairs = itertools.combinations(used_names, 2)
    return [(a, b) for a, b in pairs if splits[a] != splits[b] and abs(x_offsets[a] - x_offsets[b]) < SIDE]


@pytest.mark.parametrize("seed", range(3))
def test_all_dates_of_a_location_share_a_split(tmp_path, seed):
    x_offsets = {f"p{location}_2024-05-0{day}": 1000 * location + 5 * day for location in range(5) for day in (1, 2, 3)}
    splits, _ = split_images(tmp_path, x_offsets, seed)
    assert set(splits.values()) == {"train", "val", "test"}
    assert not find_leaks(splits, x_offsets)


def test_single_location_is_split_by_date(tmp_path):
    x_offsets = {f"t{tile}_2024-05-0{day}": 20 * tile for tile in range(3) for day in range(1, 6)}
    splits, _ = split_images(tmp_path, x_offsets)
    assert set(splits.values()) == {"train", "val", "test"}
    assert len({(name[-10:], split) for name, split in splits.items()}) == 5


def test_overlapping_tiles_of_one_scene_are_split_with_a_gap(tmp_path):
    x_offsets = {f"t{tile}": 20 * tile for tile in range(14)}
    splits, notes = split_images(tmp_path, x_offsets)
    assert set(splits.values()) == {"train", "val", "test", "overlapping"}
    assert not find_leaks(splits, x_offsets)
    assert "overlap held-out images" in notes[0]


def test_tiles_that_only_touch_are_all_used_names(tmp_path):
    splits, _ = split_images(tmp_path, {f"t{tile}": SIDE * tile for tile in range(8)})
    assert set(splits.values()) == {"train", "val", "test"}


def test_overlap_is_detected_across_the_antimeridian(tmp_path):
    def make_transform(left):
        return rasterio.Affine(1e-4, 0, (left * 1e-4) % 360 - 180, 0, -1e-4, -17)

    splits, _ = split_images(tmp_path, {"west": -10, "east": 5}, crs="EPSG:4326", make_transform=make_transform)
    assert set(splits.values()) == {"train"}


def test_published_splits_that_overlap_are_kept_and_reported(tmp_path):
    x_offsets = {"train/a_2024-05-01": 0, "val/b_2024-05-01": 10, "val/c_2024-05-02": 10}
    splits, notes = split_images(tmp_path, x_offsets)
    assert splits["b_2024-05-01"] == "val"
    assert notes[0].endswith(": b_2024-05-01")
