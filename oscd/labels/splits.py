"""Assign training, validation and test splits: the published ones, or seeded ones grouped by location and date."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from infra.io import storage
from infra.io.storage import File
from oscd.labels.annotations import Labels
from oscd.labels.overlaps import OverlapIndex, SceneOpener, open_georeferenced_scenes, open_scenes_in_process

VALIDATION_FRACTION = 0.1
OVERLAPPING_SPLIT = "overlapping"  # for images that are unused because they overlap held-out images
SPLIT_LIST_PATTERN = re.compile(r"(?i)(train|val|valid|test)(val|_[a-z]+)?\.txt$")
_SPLIT_DIRECTORY_PATTERN = re.compile(r"(?i)(train|val|test)(id|idation|ing)?\d*$")
_SPLIT_BY_LIST_NAME = {"test": "test", "val": "val", "valid": "val", "train": "train", "trainval": "train"}


def get_common_directory(files: Sequence[File]) -> str:
    return posixpath.commonprefix([file.url for file in files]).rpartition("/")[0]


def _read_split_lists(files: Sequence[File]) -> dict[str, set[str]]:
    """Return the image names in each list among `files`, such as `train.txt`, by the list's lower-case stem."""
    return {
        storage.get_stem(file.url).lower(): {
            storage.get_stem(line.strip().replace("\\", "/"))
            for line in storage.read_text(file.url).splitlines()
            if line.strip()
        }
        for file in files
        if SPLIT_LIST_PATTERN.match(file.name)
    }


def _get_published_split(image: Labels, split_lists: dict[str, set[str]], root: str) -> str:
    """Return the split of `image` from `split_lists`, else from its directories below `root`, else ""."""
    for list_name, split in _SPLIT_BY_LIST_NAME.items():
        if image.name in split_lists.get(list_name, ()):
            return split
    directories = image.path.removeprefix(root).split("/")[:-1]
    return next((match[1].lower() for name in directories if (match := _SPLIT_DIRECTORY_PATTERN.match(name))), "")


def _sample_held_out_groups(group_ids: list[str], fraction: float, seed: int) -> set[str]:
    """Sample `fraction` of the distinct `group_ids`, excluding any group with more than half of the images."""
    group_sizes = Counter(group_ids)
    eligible_ids = [group_id for group_id, size in group_sizes.items() if 2 * size <= len(group_ids)]
    eligible_ids.sort(key=lambda group_id: storage.compute_digest(seed, group_id))
    group_count = min(max(round(len(group_sizes) * fraction), 1), len(group_sizes) - 1)
    return set(eligible_ids[:group_count])


def _split_training_images(
    images: list[Labels], overlaps: OverlapIndex, target_split: str, fraction: float, seed: int
) -> list[Labels]:
    """Move approximately `fraction` of the training `images` to `target_split`.

    The first strategy that moves at least half of that is used: whole locations, whole dates of a location, or one
    edge of the area.
    """
    names = [image.name for image in images if image.split == "train"]
    min_group_count = 3 if target_split == "test" else 2  # a test split must leave a group for validation
    new_splits: dict[str, str] = {}
    for across_dates in (True, False):
        group_ids = overlaps.assign_groups(names, across_dates)
        if len(set(group_ids)) >= min_group_count:
            held_out = _sample_held_out_groups(group_ids, fraction, seed)
            new_splits = {name: target_split for name, group in zip(names, group_ids, strict=True) if group in held_out}
        if len(new_splits) >= fraction / 2 * len(names):
            break
    else:
        edge_names, buffer_names = overlaps.select_edge_images(names, fraction)
        remaining_count = len(names) - len(edge_names) - len(buffer_names)
        if len(new_splits) < len(edge_names) <= remaining_count:
            new_splits = dict.fromkeys(edge_names, target_split) | dict.fromkeys(buffer_names, OVERLAPPING_SPLIT)
    return [replace(image, split=new_splits.get(image.name, image.split)) for image in images]


def get_published_splits(images: Sequence[Labels], files: Sequence[File]) -> list[str]:
    """Return the split of each of `images` according to the lists and directories in `files`, or ""."""
    split_lists = _read_split_lists(files)
    root = get_common_directory(files)
    return [_get_published_split(image, split_lists, root) for image in images]


def assign_splits(
    images: list[Labels],
    files: Sequence[File],
    test_fraction: float,
    seed: int,
    resplit: bool,
    open_scenes: SceneOpener = open_scenes_in_process,
) -> tuple[list[Labels], frozenset[str]]:
    """Return `images` with `split` and `subsets` set, and the names of the published splits.

    Missing splits are sampled with `seed`. With `resplit`, the published splits in `files` are ignored.
    """
    split_lists = _read_split_lists(files)
    root = get_common_directory(files)
    subset_lists = {} if resplit else {name: members for name, members in split_lists.items() if "_" in name}
    splits = ["" if resplit else _get_published_split(image, split_lists, root) for image in images]
    published_splits = frozenset(splits) - {""}
    # If a training split is published, the images in no split were excluded deliberately.
    default_split = "unlisted" if "train" in published_splits else "train"
    images = [
        replace(
            image,
            split=split or default_split,
            subsets=tuple(name for name, members in subset_lists.items() if image.name in members),
        )
        for image, split in zip(images, splits, strict=True)
    ]
    if "val" in published_splits:
        return images, published_splits
    overlaps = OverlapIndex(
        open_georeferenced_scenes([image for image in images if image.split == "train"], open_scenes)
    )
    if test_fraction and not published_splits:
        images = _split_training_images(images, overlaps, "test", test_fraction, seed)
    return _split_training_images(images, overlaps, "val", VALIDATION_FRACTION, seed), published_splits


def find_leaked_images(
    images: Sequence[Labels], published_splits: frozenset[str], open_scenes: SceneOpener
) -> list[str]:
    """Return the names of the published held-out `images` that overlap a training image of the same day."""
    if "train" not in published_splits or len(published_splits) == 1:
        return []
    training_names = {image.name for image in images if image.split == "train"}
    scenes = open_georeferenced_scenes(images, open_scenes)
    overlapping_names = OverlapIndex(scenes).find_same_day_overlaps(training_names)
    return [image.name for image in images if image.name in overlapping_names and image.split in published_splits]
