"""File grouping that several sensors share: products with one file for each band, and SAFE directories."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from infra.io import storage
from infra.io.storage import File
from shipscan_scenes.sensors.base import Claim


class GroupKey(NamedTuple):
    """What the band files of one product have in common."""

    directory: str
    prefix: str  # the part of the file name before the band
    suffix: str  # the part of the stem after the band


def derive_scene_ids(keys: Collection[GroupKey]) -> dict[GroupKey, str]:
    """Return a scene id for each key: the directory's name if it holds only that product, otherwise the prefix."""
    directory_counts = Counter(key.directory for key in keys)
    prefix_counts = Counter((key.directory, key.prefix) for key in keys)
    scene_ids = {}
    for key in keys:
        uses_directory_name = directory_counts[key.directory] == 1 or not key.prefix
        name = storage.get_name(key.directory).removesuffix(".zip!") if uses_directory_name else key.prefix
        is_prefix_shared = prefix_counts[key.directory, key.prefix] > 1
        scene_ids[key] = name + key.suffix if is_prefix_shared else name
    return scene_ids


def _find_nearest_root(url: str, roots: Collection[str]) -> str | None:
    """Return the longest element of `roots` that is `url` or one of its ancestors."""
    segments = url.split("/")
    ancestors = ("/".join(segments[:length]) for length in range(len(segments), 0, -1))
    return next((ancestor for ancestor in ancestors if ancestor in roots), None)


def claim_safe_products(files: Sequence[File], manifest_pattern: str, directory_pattern: str) -> Iterator[Claim]:
    """Claim all files under each product directory, with the manifest as the primary file.

    A product directory contains a file that matches `manifest_pattern`, or its name matches `directory_pattern`.
    """
    roots = {storage.get_parent(file.url) for file in files if re.match(manifest_pattern, file.name)}
    for file in files:
        if ".SAFE" in file.url and (match := re.match(f".*/{directory_pattern}(?=/)", file.url)):
            roots.add(match[0])
    if not roots:
        return
    files_by_root: dict[str, list[File]] = {}
    for file in files:
        if root := _find_nearest_root(file.url, roots):
            files_by_root.setdefault(root, []).append(file)
    for root, product_files in files_by_root.items():
        product_files.sort(key=lambda file: (not re.match(manifest_pattern, file.name), file.url.count("/")))
        yield Claim(re.sub(r"(?i)(\.SAFE)?(\.zip!)?$", "", storage.get_name(root)), product_files)
