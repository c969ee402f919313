"""Recognise content that no reader claimed but that looks like labels, so that it is never dropped silently."""

import re

from infra.io import storage, tables
from oscd.labels.directory import LabelDirectory
from oscd.labels.splits import SPLIT_LIST_PATTERN

_HEAD_BYTES = 1 << 16
_BINARY_SUFFIXES = (".xlsx", ".mat")
_LABEL_FIELD_PATTERN = re.compile(
    r"(?i)\b(encoded_?pixels|rle(_?mask)?|segmentations?|annotations?|labels?|class(es|_?name|_?id)?|category(_?id)?"
    r"|(b|bnd|bounding_?)?box(es)?|x_?min|(has_?|is_?)?(ship|vessel|boat)s?)\b"
)
# AIS reports and catalogue items also name images, and have fields such as `class` and `bbox`.
_OTHER_CONTENT_PATTERN = re.compile(r"(?i)\bmmsi\b|stac_version|\"Feature(Collection)?\"")
_COORDINATES_PATTERN = re.compile(r"([ \t,;(\[]+-?\d+(\.\d+)?[)\]]?){4}")
_MASK_DIRECTORY_PATTERN = re.compile(r"(?i)(^|[-_/])(masks?|labels?|annotations?|gt|ground.?truth|seg\w*)($|[-_/])")
_MASK_SUFFIX_PATTERN = re.compile(r"(?i)[-_.](mask|labels?|gt|seg)$")


def _has_label_content(url: str, directory: LabelDirectory) -> bool:
    """Return whether the file at `url` refers to one of the images, and has label fields or rows of coordinates."""
    suffix = storage.get_suffix(url)
    if suffix in _BINARY_SUFFIXES:
        return directory.is_probably_labels(url)
    with storage.open_file(url) as stream:
        lines = tables.decode_lines(stream.read(_HEAD_BYTES))
    text = "\n".join(lines)
    names = {*re.findall(r"[\w.-]+", text), *re.split(r'[\n\t,;"<>/\\]', text)}
    if _OTHER_CONTENT_PATTERN.search(text):
        return False
    if not (directory.has_image(url) or any(map(directory.images.find_sources, names))):
        return False
    return bool(_COORDINATES_PATTERN.search(lines[0]) or (suffix != ".txt" and _LABEL_FIELD_PATTERN.search(text)))


def _find_mask_image(directory: LabelDirectory) -> str | None:
    """Return the URL of an image that is named as the segmentation mask of another."""
    for source in directory.images.sources:
        stem = storage.get_stem(source.url)
        image_name = _MASK_SUFFIX_PATTERN.sub("", stem)
        is_in_mask_directory = _MASK_DIRECTORY_PATTERN.search(storage.get_parent(source.url)[len(directory.root) :])
        has_image = any(other is not source for other in directory.images.find_sources(image_name))
        if has_image and (is_in_mask_directory or image_name != stem):
            return source.url
    return None


def find_label_content(directory: LabelDirectory) -> str | None:
    """Return the URL of a file in `directory` whose content, or whose role beside an image, indicates labels."""
    # Some tools append each image's boxes to its line in train.txt.
    split_list_urls = [file.url for file in directory.files if SPLIT_LIST_PATTERN.match(file.name)]
    urls = [*directory.list_candidate_urls(), *split_list_urls]
    label_urls = (url for url in urls if _has_label_content(url, directory))
    return next(label_urls, None) or _find_mask_image(directory)
