"""The vessel classes of a classifier: which ones it learns, and its training targets."""

import logging
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from argo_cls.config import FIRST_CLASS_TARGET
from infra.errors import InputError

log = logging.getLogger("shipscan")
_MIN_CHIPS_PER_CLASS = 5
# Labels and AIS ship types that say nothing about the class.
_UNSPECIFIC_NAME_PATTERN = re.compile(r"(ship|vessel|boat)s?|(other|unknown|reserved|spare)( .*)?|")


def normalize_class_name(text: str) -> str | None:
    """Return `text` in lower case with spaces for underscores, or None if it names no specific class."""
    name = " ".join(text.lower().replace("_", " ").split())
    return None if _UNSPECIFIC_NAME_PATTERN.fullmatch(name) else name


def select_classes(chip_classes: Sequence[str], requested_classes: Sequence[str]) -> tuple[str, ...]:
    """Return the sorted classes to learn: `requested_classes`, or else all with enough chips if there are two or more.

    `chip_classes` has the class of each training chip, or "". Raises `InputError` if the request cannot be met.
    """
    chip_counts = Counter(filter(None, chip_classes))
    learnable_classes = {name for name, count in chip_counts.items() if count >= _MIN_CHIPS_PER_CLASS}
    counts_text = ", ".join(f"{name} {count}" for name, count in chip_counts.most_common()) or "none"
    if requested_classes:
        classes = {normalize_class_name(name) or name for name in requested_classes}
        if len(classes) < 2 or not classes <= learnable_classes:
            raise InputError(
                f"--classes needs two or more classes with at least {_MIN_CHIPS_PER_CLASS} training chips each. The "
                f"dataset has: {counts_text}. Classes come from chips --by-type, or from ingest's directory names."
            )
    else:
        classes = learnable_classes if len(learnable_classes) > 1 else set()
    if chip_counts:
        log.info("Training chips by class: %s. Learning: %s.", counts_text, ", ".join(sorted(classes)) or "no class")
    return tuple(sorted(classes))


def encode_targets(labels: np.ndarray, chip_classes: Sequence[str], classes: Sequence[str]) -> np.ndarray:
    """Return the training target of each chip. A vessel whose class is not in `classes` is of unknown class."""
    target_by_class = {name: target for target, name in enumerate(classes, FIRST_CLASS_TARGET)}
    return labels.astype(int) * np.array([target_by_class.get(name, 1) for name in chip_classes], int)
