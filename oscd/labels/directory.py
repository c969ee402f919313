"""Find the label files in a directory, and dispatch each to the reader for its format."""

import contextlib
import re
import zipfile
from collections.abc import Mapping, Sequence

from infra.errors import InputError
from infra.io import storage, tables
from infra.io.storage import File
from infra.io.xml_documents import read_xml
from oscd.labels.annotations import CoordinateSpace, Labels, Outline, build_image_labels, find_date, wrap_parse_errors
from oscd.labels.formats import coco, csv_table, cvat, dota, label_studio, labelme, vector_layers, via, voc, yolo
from oscd.labels.formats.text_lines import Line, is_number, read_lines
from oscd.labels.overlaps import SceneOpener
from oscd.labels.pairing import ImageIndex
from oscd.labels.shared_layers import distribute_outlines
from oscd.labels.splits import SPLIT_LIST_PATTERN, get_common_directory
from shipscan_scenes.discovery.scenes import group_into_sources

# In reading order. The last four have no reader, and are listed so that they are reported as unread.
_LABEL_SUFFIXES = (
    *(".xml", ".txt", ".json", ".csv", ".tsv", *vector_layers.SUFFIXES),
    *(".jsonl", ".ndjson", ".xlsx", ".mat"),
)
_NON_IMAGE_SUFFIXES = (".fgb", ".jsonl", ".ndjson", ".mat", ".names", ".labels", ".data", ".qmd", ".sbn", ".sbx")
_LABEL_NAME_PATTERN = re.compile(r"(?i)label|annot|(?<![a-z])via(?![a-z])")
_TEXT_LABEL_PATH_PATTERN = re.compile(r"(?i)/(labels?|labeltxt[^/]*|annfiles)/([^/]+/)?[^/]+$")
# Documentation, detection results and product metadata.
_EXCLUDED_PATH_PATTERN = re.compile(r"(?i)/(readme|licen[cs]e|task[12]_|detections\.)[^/]*$|\.(aux|shp)\.xml$|\.safe/")
_NON_LABEL_COLUMNS = ("mmsi", "chip", "is_ship", "corrected_label")  # these identify an AIS table or a chip list
_LAYER_AFFIX_PATTERN = re.compile(r"(?i)^(ship|vessel|boat|label)s?[-_ ]|[-_ ](ship|vessel|boat|label)s?$")
_HEAD_BYTES = 1 << 16


def _expand_zip(file: File) -> list[File]:
    with contextlib.suppress(zipfile.BadZipFile):
        return storage.list_zip_members(file) if storage.get_suffix(file.url) == ".zip" else [file]
    return []


class LabelDirectory:
    """The images and label files among `files`. `column_overrides` maps CSV keys to the names from `--columns`.

    Each `_read_*` method returns None for a file that it does not recognise as labels.
    """

    def __init__(self, files: Sequence[File], column_overrides: Mapping[str, str]) -> None:
        self.files = [member for file in files for member in _expand_zip(file)]
        self.root = get_common_directory(files)
        # Scene discovery treats every unrecognised file as an image.
        sources = [
            source for source in group_into_sources(files) if storage.get_suffix(source.url) not in _NON_IMAGE_SUFFIXES
        ]
        self.images = ImageIndex(sources)
        self.unread: list[str] = []  # candidate files and layers that yielded no labels
        self.unused_layers: list[str] = []  # those of a date that no image has
        self._column_overrides = column_overrides
        self._yolo_lines_by_url: dict[str, list[Line]] = {}
        self._shared_outlines: dict[tuple[str, str, bytes], Outline] = {}
        self._shared_format = ""

    def list_candidate_urls(self) -> list[str]:
        """Return the URLs of the files that may contain labels, in reading order."""
        scene_urls = {file.url for source in self.images.sources for file in source.files}
        urls = [
            file.url
            for file in self.files
            if storage.get_suffix(file.url) in _LABEL_SUFFIXES
            and not (file.url in scene_urls or _EXCLUDED_PATH_PATTERN.search(file.url))
            and not (file.name.lower() in yolo.CLASS_NAME_FILES or SPLIT_LIST_PATTERN.match(file.name))
        ]
        return sorted(urls, key=lambda url: _LABEL_SUFFIXES.index(storage.get_suffix(url)))

    def has_label_name(self, url: str) -> bool:
        return bool(_LABEL_NAME_PATTERN.search(url.removeprefix(self.root)))

    def has_image(self, url: str) -> bool:
        """Return whether `url` is named after one of the images."""
        return self._is_image_name(storage.get_stem(url))

    def _is_image_name(self, name: str) -> bool:
        return bool(self.images.find_sources(name))

    def _find_layer_image(self, layer: str) -> str:
        """Return the name of the image that `layer` is named after, with or without a word such as "ships", or ""."""
        return next(filter(self._is_image_name, (layer, _LAYER_AFFIX_PATTERN.sub("", layer))), "")

    def is_probably_labels(self, url: str) -> bool:
        has_ship_name = bool(vector_layers.SHIP_NAME_PATTERN.search(storage.get_name(url)))
        return self.has_label_name(url) or self.has_image(url) or has_ship_name

    def read_image_labels(self) -> list[Labels]:
        """Read all candidate files, and return the labels that belong to a specific image."""
        reader_by_suffix = {
            ".xml": self._read_xml,
            ".txt": self._read_text,
            ".json": self._read_json,
            **dict.fromkeys((".csv", ".tsv"), self._read_table),
            **dict.fromkeys(vector_layers.SUFFIXES, self._read_vector_layers),
        }
        images = []
        for url in self.list_candidate_urls():
            reader = reader_by_suffix.get(storage.get_suffix(url))
            with wrap_parse_errors(url):
                file_labels = reader(url) if reader else None
            if file_labels is None:
                self.unread.append(url)
            images += file_labels or []
        return images + yolo.parse_labels(self._yolo_lines_by_url, self.files)

    def get_shared_labels(self, open_scenes: SceneOpener) -> list[Labels]:
        """Return, by image, the geographic labels that name no image. Call `read_image_labels` first."""
        outlines = list(self._shared_outlines.values())
        if not outlines:
            return []
        images, unused_layers = distribute_outlines(outlines, self.images.sources, self._shared_format, open_scenes)
        self.unused_layers += unused_layers
        return images

    def _read_xml(self, url: str) -> list[Labels] | None:
        root = read_xml(url)
        return voc.parse_labels(url, root) or cvat.parse_labels(url, root)

    def _read_json(self, url: str) -> list[Labels] | None:
        try:
            document = storage.read_json(url)
        except InputError:
            if self.is_probably_labels(url):
                raise
            return None
        if isinstance(document, dict) and document.get("type") == "FeatureCollection" and self.is_probably_labels(url):
            return self._read_vector_layers(url)
        results = (reader.parse_labels(url, document) for reader in (coco, labelme, label_studio, via))
        return next((labels for labels in results if labels is not None), None)

    def _read_text(self, url: str) -> list[Labels] | None:
        if not (_TEXT_LABEL_PATH_PATTERN.search(url) or self.has_image(url)):
            return None if self.has_label_name(url) else []
        lines = read_lines(url)
        if yolo.is_yolo_format(lines):
            self._yolo_lines_by_url[url] = lines  # parsed together, since class names depend on all files
            return []
        is_prose = lines and all(sum(map(is_number, line.fields)) < 3 for line in lines)
        return None if is_prose else [dota.parse_labels(url, lines)]

    def _read_table(self, url: str) -> list[Labels] | None:
        with storage.open_file(url) as stream:
            headers = list(tables.iter_header_candidates(tables.decode_lines(stream.read(_HEAD_BYTES))))
        if any(header.has_column(via.COLUMN_ALIASES["shape"]) for header in headers):
            return via.read_table(url)
        overrides = self._column_overrides
        known_columns = [*csv_table.COLUMN_ALIASES.values(), *([name] for name in overrides.values())]
        header = max(headers, key=lambda candidate: sum(map(candidate.has_column, known_columns)))
        if header.has_column(_NON_LABEL_COLUMNS) or {"chip", "label"} & overrides.keys():
            return None
        if not (overrides or self.is_probably_labels(url) or header.has_column(["xmax"])):
            return None
        rows, coordinate_space = csv_table.read_outlines(url, header, overrides)
        return self._group_by_image(url, rows, coordinate_space, "csv") if rows else None

    def _read_vector_layers(self, url: str) -> list[Labels] | None:
        try:
            rows, skipped_layers = vector_layers.read_outlines(url, self.is_probably_labels(url), self._is_image_name)
        except InputError:
            if self.is_probably_labels(url):
                raise
            return None
        if skipped_layers and not rows:
            return None
        self.unread += [f"{url} (layer {name})" for name in skipped_layers]
        if not any(self.images.find_sources(image) or self.has_image(image) for image, _ in rows):
            rows = [("", outline) for _, outline in rows]
            if not self.has_image(url):
                rows = [(self._find_layer_image(outline.layer), outline) for _, outline in rows]
        return self._group_by_image(url, rows, "lonlat", storage.get_suffix(url)[1:])

    def _group_by_image(
        self, url: str, rows: Sequence[tuple[str, Outline | None]], coordinate_space: CoordinateSpace, format_name: str
    ) -> list[Labels]:
        """Group `rows` of (image name, outline) by image.

        Rows without an image name belong to the image that `url` is named after or, if geographic, to every image.
        """
        outlines_by_image: dict[str, list[Outline]] = {}
        for image, outline in rows:
            outlines_by_image.setdefault(image, []).extend([outline] if outline else [])
        unassigned_outlines = outlines_by_image.pop("", [])
        if self.has_image(url) and not outlines_by_image:
            return [Labels(storage.get_stem(url), url, unassigned_outlines, coordinate_space, format=format_name)]
        if unassigned_outlines:
            if coordinate_space != "lonlat":
                raise InputError(f"{url} does not name each row's image. Set its column with --columns image=HEADER.")
            for outline in unassigned_outlines:
                layer = "/".join(dict.fromkeys(filter(None, (storage.get_stem(url), outline.layer))))
                # The key deduplicates a layer that was saved in two formats.
                key = find_date(layer), outline.date, outline.points.round(6).tobytes()
                self._shared_outlines.setdefault(key, outline._replace(layer=layer))
            self._shared_format = format_name
        return [
            build_image_labels(url, image, outlines, format_name, coordinate_space)
            for image, outlines in outlines_by_image.items()
        ]
