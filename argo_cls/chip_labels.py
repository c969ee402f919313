"""Labels of published chips: the Argo paper's .npy files and table, shipsnet names, or a directory for each class."""

import contextlib
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from argo_cls.classes import normalize_class_name
from infra.errors import InputError
from infra.io import storage, tables
from infra.io.storage import File
from shipscan_scenes.discovery.scenes import assign_unique_ids, group_into_sources
from shipscan_scenes.scene import Source
from shipscan_vessels.class_names import is_vessel_class

_VESSEL_WORDS = ("ship", "ships", "vessel", "vessels", "boat", "boats", "positive", "pos")
_POSITIVE_LABELS = ("1", "true", "yes", "y", *_VESSEL_WORDS)
_NEGATIVE_LABELS = (
    *("0", "false", "no", "n", "negative", "neg"),
    *("background", "water", "sea", "land", "other", "empty", "none"),
)
_NEGATION_PREFIX = re.compile(r"^no[tn]?a?")  # no_ship, non-ship and not a ship, once separators are removed
_MISSING_NUMBERS = ("", "nan", "na", "n/a")
_SHIPSNET_NAME = re.compile(
    r"(?P<label>[01])__(?P<scene>(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)_.+?)"
    r"__(?P<lon>-?[\d.]+)_(?P<lat>-?[\d.]+)$"
)
_SHIPSNET_GSD_M = 3.0

# The accepted headers for each column of a label table.
_REQUIRED_COLUMNS = {
    "chip": ("chip", "file", "filename", "file_name", "path", "image", "image_id", "id", "name"),
    "label": ("corrected_label", "label", "vessel", "ship", "is_ship", "class"),
}
_NUMERIC_COLUMNS = {
    "mmsi": ("mmsi",),
    "lon": tables.LONGITUDE_ALIASES,
    "lat": tables.LATITUDE_ALIASES,
    "length_m": ("length_m", "length"),
    "speed_kn": ("speed_kn", "sog", "speed"),
    "gsd_m": ("gsd_m", "gsd"),
}
_TEXT_COLUMNS = {
    "original_label": ("original_label", "label"),
    "doubtful": ("doubtful",),
    "scene": ("scene", "scene_id"),
    "date": ("date", "acquired", "base_date_time", "timestamp"),
    "type": ("type", "vessel_type", "ship_type"),
    "vessel_class": ("vessel_class",),
    "split": ("split",),
}


class LabelledChip(NamedTuple):
    source: Source
    metadata: dict[str, Any]  # the known values of `chip.METADATA_COLUMNS`, always including "label"


def parse_label(text: str) -> int | None:
    """Return 1 if `text` denotes a vessel, 0 if it denotes a negative, and None otherwise."""
    with contextlib.suppress(ValueError):
        return {0.0: 0, 1.0: 1}.get(float(text.replace(",", ".")))
    word = tables.normalize_column_name(text)
    if word in _POSITIVE_LABELS or is_vessel_class(text):
        return 1
    if word in _NEGATIVE_LABELS or _NEGATION_PREFIX.sub("", word) in _VESSEL_WORDS:
        return 0
    return None


def _parse_class_label(text: str, classes: Collection[str]) -> dict[str, Any] | None:
    """Return the `label` and `vessel_class` that `text` denotes, or None. `classes` are further vessel classes."""
    class_name = normalize_class_name(text)
    if class_name and class_name in map(normalize_class_name, classes):
        return {"label": 1, "vessel_class": class_name}
    label = parse_label(text)
    if label is None:
        return None
    return {"label": label, "vessel_class": class_name if is_vessel_class(text) else None}


def find_chip_sources(files: Sequence[File]) -> list[Source]:
    """Return a source for each .npy array and each raster among `files`."""
    array_files = [file for file in files if storage.get_suffix(file.url) == ".npy"]
    other_files = [file for file in files if storage.get_suffix(file.url) != ".npy"]
    array_sources = [Source(storage.get_stem(file.url), "npy", (file,)) for file in array_files]
    return assign_unique_ids(array_sources + group_into_sources(other_files))


def _parse_date(text: str) -> str | None:
    """Return the date in `text`, without its time. It only groups chips, so a non-ISO date is kept as written."""
    if iso_match := re.match(r"(\d{4})[-/]?(\d\d)[-/]?(\d\d)", text):
        return "-".join(iso_match.groups())
    return re.sub(r"[ T,]*\d+:\d\d.*", "", text) or None


def _parse_metadata(row: tables.Row, classes: Collection[str]) -> dict[str, Any]:
    cells = row.cells
    class_label = _parse_class_label(cells["label"], classes)
    if class_label is None:
        raise InputError(
            f"{row.location}: the label {cells['label'][:40]!r} is neither 1 (ship) nor 0. "
            "Correct it or, if it is a vessel class, name it in --classes."
        )
    numeric_values: dict[str, Any] = {
        column: row.parse_number(column)
        for column in _NUMERIC_COLUMNS
        if cells.get(column, "").lower() not in _MISSING_NUMBERS
    }
    return numeric_values | {
        "scene": cells.get("scene") or None,
        "type": cells.get("type") or None,
        "label": class_label["label"],
        "vessel_class": normalize_class_name(cells.get("vessel_class", "")) or class_label["vessel_class"],
        "original_label": parse_label(cells.get("original_label", "")),
        "doubtful": parse_label(cells.get("doubtful", "")) == 1,
        "mmsi": int(numeric_values["mmsi"]) if "mmsi" in numeric_values else None,
        "date": _parse_date(cells.get("date", "")),
        "split": cells.get("split", "").lower() or None,
    }


def _read_label_table(
    url: str, sources: list[Source], header_overrides: Mapping[str, str], classes: Collection[str]
) -> list[LabelledChip]:
    def apply_overrides(columns: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return {
            column: (header_overrides[column],) if column in header_overrides else headers
            for column, headers in columns.items()
        }

    rows = tables.read_rows(
        url,
        apply_overrides(_REQUIRED_COLUMNS),
        apply_overrides(_NUMERIC_COLUMNS | _TEXT_COLUMNS),
        "Name the columns with --columns chip=...,label=...",
    )
    sources_by_name = {name.lower(): source for source in sources for name in (source.id, storage.get_name(source.url))}
    chips: dict[str, LabelledChip] = {}
    for row in rows:
        name = row.cells["chip"].replace("\\", "/").rpartition("/")[2].lower()
        source = sources_by_name.get(name) or sources_by_name.get(name.removeprefix("'"))
        if not source:
            if row.is_total:
                continue
            raise InputError(
                f"{row.location}: there is no chip {row.cells['chip'][:80]!r}. Add the file, or remove the row."
            )
        metadata = _parse_metadata(row, classes)
        first_entry = chips.setdefault(source.id, LabelledChip(source, metadata))
        if any(first_entry.metadata[column] != metadata[column] for column in ("label", "vessel_class")):
            raise InputError(f"{row.location}: {source.id} is listed twice, with different labels. Remove one.")
    return list(chips.values())


def _label_from_path(source: Source, classes: Collection[str]) -> LabelledChip | None:
    """Label `source` by its shipsnet file name or by its directory, `[SPLIT/]CLASS/`. Returns None if neither fits."""
    if match := _SHIPSNET_NAME.match(storage.get_stem(source.url)):
        metadata = {
            "label": int(match["label"]),
            "scene": match["scene"],
            "date": f"{match['year']}-{match['month']}-{match['day']}",
            "lon": float(match["lon"]),
            "lat": float(match["lat"]),
            "gsd_m": _SHIPSNET_GSD_M,
        }
        return LabelledChip(source, metadata)
    *_, split_directory, class_directory = ["", *storage.get_parent(source.url).split("/")]
    class_label = _parse_class_label(class_directory, classes)
    if class_label is None:
        return None
    split = split_directory.lower()
    return LabelledChip(source, class_label | {"split": split if split in ("train", "val", "test") else None})


def _check_for_class_directories(sources: Sequence[Source]) -> None:
    """Raise `InputError` if sibling directories of `sources` are named like classes, but lack vessels or negatives."""
    names_by_parent: dict[str, set[str]] = {}
    for directory in {storage.get_parent(source.url) for source in sources}:
        names_by_parent.setdefault(storage.get_parent(directory), set()).add(storage.get_name(directory))
    for parent, names in sorted(names_by_parent.items()):
        # The negation is removed, so that no_ship/ is evidence too.
        words = [*names, *(_NEGATION_PREFIX.sub("", tables.normalize_column_name(name)) for name in names)]
        if len(names) > 1 and any(map(is_vessel_class, words)):
            raise InputError(
                f"{parent} seems to hold chips by class ({', '.join(sorted(names)[:20])}), but both vessels and "
                "negatives are needed. Put the negatives in no_ship/ and the vessels in ship/ or directories named by "
                "--classes, or list them in labels.csv."
            )


def read_labelled_chips(
    files: Sequence[File], header_overrides: Mapping[str, str], classes: Collection[str] = ()
) -> list[LabelledChip]:
    """Return the labelled chips among a directory's `files`, or an empty list if it is not a directory of chips.

    `header_overrides` is the value of `--columns`: the label table's header for each column that it names.
    `classes` are directory names and labels that are vessel classes, besides the well-known ones.
    """
    known_columns = [*_REQUIRED_COLUMNS, *_NUMERIC_COLUMNS, *_TEXT_COLUMNS]
    if unknown_columns := sorted(set(header_overrides) - set(known_columns)):
        raise InputError(
            f"--columns does not know {', '.join(unknown_columns)}. Choose from {', '.join(known_columns)}."
        )
    sources = find_chip_sources(files)
    path_labelled = [chip for source in sources if (chip := _label_from_path(source, classes))]
    table_urls = [file.url for file in files if storage.get_suffix(file.url) in (".csv", ".tsv")]
    has_unlabelled_arrays = not path_labelled and any(source.sensor == "npy" for source in sources)
    has_labels_file = any(storage.get_stem(url).lower() == "labels" for url in table_urls)
    if table_urls and (header_overrides or has_unlabelled_arrays or has_labels_file):
        table_url = next((url for url in table_urls if "label" in storage.get_name(url).lower()), table_urls[0])
        return _read_label_table(table_url, sources, header_overrides, classes)
    if len({chip.metadata["label"] for chip in path_labelled}) < 2:
        _check_for_class_directories(sources)
        return []
    if unlabelled := [source for source in sources if not _label_from_path(source, classes)]:
        raise InputError(
            f"{unlabelled[0].url} is in neither class. Move it to a directory named ship or no_ship, "
            "name its directory in --classes if that is a vessel class, or remove it."
        )
    return path_labelled
