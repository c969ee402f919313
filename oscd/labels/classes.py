"""Decide which label classes are ships, ignored regions or background."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from infra.errors import InputError
from shipscan_vessels.class_names import is_non_vessel_class, is_vessel_class

SHIP_CLASSES = ("ship", "ships", "boat", "boats", "vessel", "vessels")
CLASS_FIELDS = ("class", "label", "category", "class_name", "category_name")
DATE_FIELDS = ("acquired", "date", "datetime", "timestamp")
_MAX_LISTED_CLASSES = 100
# Regions in which vessels were not labelled individually.
_IGNORED_CLASS_PATTERN = re.compile(r"(group|crowd)s?|ignored?([-_ ](region|area)s?)?|dont[-_ ]?care")
# DOTA's non-ship classes. Labels that have only these are valid, although they contain no ship.
DOTA_CLASSES = frozenset(
    {"plane", "helicopter", "airport", "helipad", "small-vehicle", "large-vehicle", "bridge", "roundabout"}
    | {"harbor", "container-crane", "storage-tank", "swimming-pool", "baseball-diamond", "tennis-court"}
    | {"basketball-court", "ground-track-field", "soccer-ball-field"}
)


def select_ship_classes(class_names: Collection[str], classes: Sequence[str]) -> set[str]:
    """Return the lower-case `class_names` that are in `classes`.

    The default `classes` match any vessel name, and raise `InputError` for a name that may or may not be a vessel.
    """
    if tuple(classes) != SHIP_CLASSES:
        return {name for name in class_names if name.strip() in map(str.lower, classes)}
    ship_classes = set(filter(is_vessel_class, class_names))
    known_classes = ship_classes | set(filter(is_non_vessel_class, class_names)) | select_ignored_classes(class_names)
    if unknown_classes := sorted(set(class_names) - known_classes):
        unknown_names = ", ".join(unknown_classes[:_MAX_LISTED_CLASSES])
        raise InputError(
            f"It is unclear whether these label classes are vessels: {unknown_names}. Name every vessel class with "
            f"--classes. Recognised as vessels: {','.join(sorted(ship_classes)) or 'none'}."
        )
    return ship_classes


def select_ignored_classes(class_names: Collection[str]) -> set[str]:
    """Return the lower-case `class_names` that are neither ships nor background."""
    return {name for name in class_names if _IGNORED_CLASS_PATTERN.fullmatch(name.strip())}


def get_class_name(attributes: Mapping[str, Any]) -> str:
    """Return the first non-empty string in `attributes` under one of `CLASS_FIELDS`, or "ship"."""
    lower_case_attributes = {key.lower(): value for key, value in attributes.items()}
    values = (lower_case_attributes.get(field) for field in CLASS_FIELDS)
    return next((value for value in values if isinstance(value, str) and value), "ship")


def parse_flag(value: Any) -> bool:
    return str(value).lower() in ("1", "1.0", "true", "yes")
