"""Read labelled datasets from their directories as published."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from infra.errors import InputError
from infra.io import storage
from infra.io.storage import File
from oscd.labels.annotations import POINT_SIZE, Labels
from oscd.labels.classes import DOTA_CLASSES, SHIP_CLASSES, select_ignored_classes, select_ship_classes
from oscd.labels.directory import LabelDirectory
from oscd.labels.orientation import apply_exif_orientation
from oscd.labels.overlaps import SceneOpener, open_scenes_in_process
from oscd.labels.pairing import pair_with_images
from oscd.labels.splits import OVERLAPPING_SPLIT, assign_splits, find_leaked_images, get_published_splits
from oscd.labels.unclaimed import find_label_content

__all__ = ["POINT_SIZE", "SHIP_CLASSES", "LabelSet", "Labels", "check_unread_label_files", "read_labels"]

# The OSCD-Net paper splits DOTA 6:4 and SSDD 7:3.
_TEST_FRACTION_BY_FORMAT = {"dota": 0.4}
_DEFAULT_TEST_FRACTION = 0.3
_MAX_LISTED_NAMES = 20


@dataclass(frozen=True)
class LabelSet:
    """The labelled images of one dataset."""

    format: str
    images: list[Labels]
    published_splits: frozenset[str]
    unlabelled: tuple[str, ...] = ()  # names of the images that are excluded because they have no labels
    notes: tuple[str, ...] = ()  # messages for the user about unused files, classes and images

    def select(self, split: str | None) -> list[Labels]:
        """Return the images of `split`. The default is the published test split, else validation, else all images."""
        split = split or next((name for name in ("test", "val") if name in self.published_splits), "all")
        selected = [image for image in self.images if split in ("all", image.split, *image.subsets)]
        if not selected:
            names = sorted({name for image in self.images for name in (image.split, *image.subsets)})
            raise InputError(f"No labelled image is in split {split!r}. Choose from: all, {', '.join(names)}.")
        return selected


def _format_names(names: Sequence[str]) -> str:
    return ", ".join(names[:_MAX_LISTED_NAMES]) + (", ..." if len(names) > _MAX_LISTED_NAMES else "")


def _infer_yolo_backgrounds(images: Sequence[Labels], directory: LabelDirectory) -> list[Labels]:
    """Return empty labels for every image in a directory that has YOLO-labelled `images`.

    YOLO has no label file for a background image. That convention is applied only if every label file was parsed and
    has an image, because otherwise an unlabelled image may contain ships.
    """
    if directory.unread or any(image.outlines and not image.source for image in images):
        return []
    yolo_directories = {
        storage.get_parent(image.source.url) for image in images if image.source and "yolo" in image.format
    }
    sources = [source for source in directory.images.sources if storage.get_parent(source.url) in yolo_directories]
    return [Labels(source.id, source.url, [], source=source) for source in sources]


def _drop_withheld_splits(images: list[Labels], files: Sequence[File]) -> list[Labels]:
    """Drop the published splits that have no objects: benchmarks often replace withheld labels with empty files."""
    splits = get_published_splits(images, files)
    labelled_splits = {split for image, split in zip(images, splits, strict=True) if image.outlines}
    if not labelled_splits:
        return images
    return [image for image, split in zip(images, splits, strict=True) if not split or split in labelled_splits]


def _partition_classes(images: Sequence[Labels], classes: Sequence[str], root: str) -> tuple[set[str], Counter[str]]:
    """Return the ship classes in `images`, and the object count of every other class."""
    class_counts = Counter(outline.class_name.lower() for image in images for outline in image.outlines)
    ship_classes = select_ship_classes(class_counts, classes)
    if not ship_classes and not class_counts.keys() <= DOTA_CLASSES:
        raise InputError(
            f"{root}: no object is of class {', '.join(classes)}. The labels have: "
            f"{_format_names(sorted(class_counts))}. Name the ship classes with --classes."
        )
    return ship_classes, Counter({name: count for name, count in class_counts.items() if name not in ship_classes})


def read_labels(
    files: Sequence[File],
    classes: Sequence[str] = SHIP_CLASSES,
    seed: int = 0,
    resplit: bool = False,
    columns: Mapping[str, str] | None = None,
    point_size: float = POINT_SIZE,
    open_scenes: SceneOpener = open_scenes_in_process,
) -> LabelSet | None:
    """Read the ship labels in `files`, pair them with their images and assign splits. Return None if there are none.

    `classes` are the ship classes, and `columns` overrides CSV column names. `seed` determines unpublished splits, and
    `resplit` discards published ones. A point label becomes a square with a side of `point_size` pixels.
    `open_scenes` reads the images' georeferencing.
    """
    if not point_size >= 1:
        raise InputError("--point-size must be at least 1 pixel.")
    directory = LabelDirectory(files, columns or {})
    image_labels = pair_with_images(directory.read_image_labels(), directory.images)
    shared_labels = directory.get_shared_labels(open_scenes)
    by_precedence = (*_infer_yolo_backgrounds(image_labels, directory), *shared_labels, *image_labels)
    labels_by_name = {image.name: image for image in by_precedence}  # later entries replace earlier ones
    images = _drop_withheld_splits([labels_by_name[name] for name in sorted(labels_by_name)], directory.files)
    if not images:
        return None

    ship_classes, other_counts = _partition_classes(images, classes, directory.root)
    ignored_classes = select_ignored_classes(other_counts)
    non_empty_images = [image for image in images if image.outlines]
    [(format_name, _)] = Counter(image.format for image in non_empty_images or images).most_common(1)
    images = [replace(image.filter_classes(ship_classes, ignored_classes), point_size=point_size) for image in images]
    images = list(map(apply_exif_orientation, images))
    test_fraction = _TEST_FRACTION_BY_FORMAT.get(format_name, _DEFAULT_TEST_FRACTION)
    images, published_splits = assign_splits(images, directory.files, test_fraction, seed, resplit, open_scenes)

    unlabelled = sorted({source.id for source in directory.images.sources} - {image.name for image in images})
    names_by_heading = {
        "Left out, having no labels": unlabelled,
        "Not read as labels": [url for url in directory.unread if unlabelled or not directory.has_image(url)],
        "Not used, as no image has their date": directory.unused_layers,
        "Not counted as ships (see --classes)": [
            f"{name} ({count})" for name, count in other_counts.most_common() if name not in ignored_classes
        ],
        "Neither ships nor background": [f"{name} ({other_counts[name]})" for name in sorted(ignored_classes)],
        "In no split, since they overlap held-out images": [
            image.name for image in images if image.split == OVERLAPPING_SPLIT
        ],
        "Held out, but overlapping a training image (see ingest --resplit)": find_leaked_images(
            images, published_splits, open_scenes
        ),
    }
    notes = tuple(f"{heading}: {_format_names(names)}" for heading, names in names_by_heading.items() if names)
    return LabelSet(format_name, images, published_splits, tuple(unlabelled), notes)


def check_unread_label_files(files: Sequence[File]) -> list[str]:
    """Check `files`, in which `read_labels` found no labels, for labels in an unsupported format.

    Raises `InputError` if a path or content indicates labels. Returns a note that lists the other candidate files.
    """
    directory = LabelDirectory(files, {})
    candidate_urls = directory.list_candidate_urls()
    if label_urls := [url for url in candidate_urls if directory.has_label_name(url)]:
        raise InputError(
            f"{label_urls[0]} is named like labels, but contains none in a supported format. Export them as COCO, "
            "YOLO, DOTA, Pascal VOC or GeoJSON, or name a table's columns with --columns."
        )
    if url := find_label_content(directory):
        raise InputError(
            f"{url} seems to hold labels, but not in a supported format. Export them as COCO, YOLO, DOTA, Pascal VOC "
            "or GeoJSON, or name a table's columns with --columns. To ingest the images without labels, move it away."
        )
    unread_urls = [
        url for url in candidate_urls if directory.is_probably_labels(url) or storage.get_suffix(url) != ".txt"
    ]
    return [f"Not read as labels: {_format_names(unread_urls)}"] if unread_urls else []
