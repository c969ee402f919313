"""Pair labels with their images, and select one set of labels where an image has several."""

import re
from collections.abc import Sequence
from dataclasses import replace

from infra.io import storage
from oscd.labels.annotations import Labels
from shipscan_scenes.discovery.scenes import assign_unique_ids
from shipscan_scenes.scene import Source

_LABEL_STUDIO_PREFIX_PATTERN = re.compile(r"^[0-9a-f]{8}(-|__)")
_LABEL_SUFFIX_PATTERN = re.compile(r"[-_.](rgb|labels?|annotations?|png|jpe?g|tiff?)$")
# Labels refer to a Planet scene by item id, whereas its file name also has the product level.
_PLANET_FILE_PATTERN = re.compile(r"(?P<item_id>\d{8}_\d{6}_(\d+_)?[0-9a-f]{4})_[13][ab]_")


def _count_common_directories(first_url: str, second_url: str) -> int:
    return len(set(first_url.split("/")[:-1]) & set(second_url.split("/")[:-1]))


class ImageIndex:
    """An index of `sources` by every name that a label file may use for them."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = assign_unique_ids(sources)
        source_by_url = {source.url: source for source in self.sources}
        self._sources_by_name: dict[str, list[Source]] = {}
        for source in sources:
            names = {source.id.lower(), storage.get_stem(source.url).lower()}
            if match := _PLANET_FILE_PATTERN.match(source.id.lower()):
                names.add(match["item_id"])
            for name in names:
                self._sources_by_name.setdefault(name, []).append(source_by_url[source.url])

    def find_sources(self, name: str) -> list[Source]:
        """Return the sources called `name`, ignoring case and any prefix or suffix added by a labelling tool."""
        name = name.lower()
        variants = (name, _LABEL_SUFFIX_PATTERN.sub("", name), _LABEL_STUDIO_PREFIX_PATTERN.sub("", name))
        return next(filter(None, map(self._sources_by_name.get, variants)), [])

    def attach_source(self, labels: Labels) -> Labels:
        """Set the `source` and `name` of `labels`. Among images of one name, the most similar path is selected."""
        if labels.source:
            candidates = [labels.source]
        else:
            candidates = self.find_sources(labels.name) or self.find_sources(labels.declared_image_name)
        if not candidates:
            return labels
        source = max(candidates, key=lambda candidate: _count_common_directories(candidate.url, labels.path))
        return replace(labels, name=source.id, source=source)


def pair_with_images(all_labels: Sequence[Labels], images: ImageIndex) -> list[Labels]:
    """Attach `all_labels` to `images`, keeping one set per image.

    Datasets often contain the same labels in several formats. The precedence is rotated boxes, axis-aligned boxes,
    points, and then empty labels.
    """
    format_by_name: dict[str, str] = {}
    labels_by_name: dict[str, Labels] = {}
    for labels in sorted(all_labels, key=lambda item: (not item.outlines, not item.is_rotated, item.has_points)):
        preferred_format = format_by_name.setdefault(labels.name, labels.format)
        if labels.format == preferred_format or not labels.outlines:
            paired_labels = images.attach_source(labels)
            labels_by_name.setdefault(paired_labels.name, paired_labels)
    return list(labels_by_name.values())
