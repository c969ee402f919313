"""Options for reading and matching labels in `evaluate`, `compare` and `promote`."""

from typing import Annotated, Literal

from pydantic import Field

from infra.errors import InputError
from infra.options import Names, Options, Pairs, Texts
from shipscan.options import ScanOptions


class LabelOptions(Options):
    split: str | None = None
    "The split to score. By default the published test or validation images, and otherwise all."
    match: Literal["iou", "upright", "centre", "hybrid"] | None = None
    "Polygon IoU, IoU of axis-aligned boxes, centre distance, or centres for tiny ships and IoU for the rest."
    scenes: Texts = ()
    "The imagery, if it is not in the labels' directory. May be repeated."
    classes: Names = ()
    "The label classes that are ships, separated by commas."
    columns: Pairs = ()
    "Custom CSV column names: image=file,cx=u,cy=v,class=kind."
    point_size: Annotated[float, Field(ge=1)] = 10
    "The side, in pixels, of the square that replaces a point label."


def split_options(keywords: dict[str, object]) -> tuple[LabelOptions, ScanOptions]:
    """Partition `keywords` into label options and scan options, rejecting any that cannot affect a score."""
    keywords = {name: value for name, value in keywords.items() if value is not None}
    label_keywords = {name: keywords.pop(name) for name in LabelOptions.model_fields if name in keywords}
    label_options = LabelOptions.validate_values(label_keywords)
    # The scan writes to a local temporary directory, which other cluster nodes cannot access.
    scan_options = ScanOptions.from_keywords(**{"engine": "local"} | keywords)
    relevant_options = ScanOptions(detect=scan_options.detect, read=scan_options.read, run=scan_options.run)
    if irrelevant_names := scan_options.to_keywords().keys() - relevant_options.to_keywords().keys():
        option = min(irrelevant_names).replace("_", "-")
        raise InputError(f"--{option} has no bearing on a model's score. Remove it.")
    return label_options, scan_options
