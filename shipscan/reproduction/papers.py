"""The rows of the papers' tables, and the figures that the papers report for them, in percent."""

from typing import NamedTuple

from argo_cls.config import Mode
from oscd.config import BoxCodeName

Figures = dict[str, float]  # by metric name


class DetectorVariant(NamedTuple):
    """Fields of `OscdOptions`. `double_head` is the paper's ICR-head."""

    box_code: BoxCodeName
    double_head: bool
    droi: bool


DETECTOR_ROWS = {
    "five": DetectorVariant("five", double_head=False, droi=False),
    "eight": DetectorVariant("eight", double_head=False, droi=False),
    "circle": DetectorVariant("circle", double_head=False, droi=False),
    "circle-head": DetectorVariant("circle", double_head=True, droi=False),
    "circle-droi": DetectorVariant("circle", double_head=False, droi=True),
    "circle-head-droi": DetectorVariant("circle", double_head=True, droi=True),
    "folded-head-droi": DetectorVariant("folded", double_head=True, droi=True),  # not in the paper
}
CLASSIFIER_ROWS: tuple[Mode, ...] = ("head", "rgb", "rgbn")


class Benchmark(NamedTuple):
    source: str  # where the paper reports `figures`
    figures: dict[str, Figures]  # by row name
    caveat: str = ""  # how the paper's data or figures differ from those measured here


# By the dataset's `source_format`. Outside Table 1, the paper calls "five" Faster R-CNN OBB and "eight" Gliding Vertex.
DETECTOR_BENCHMARKS = {
    "hrsc2016": Benchmark(
        "OSCD-Net on HRSC2016, Tables 1 to 4",
        {
            "five": {"ap07": 80.90, "ap12": 82.91, "precision": 86.24, "recall": 87.17, "f1": 86.70},
            "eight": {"ap07": 88.20, "ap12": 89.02, "precision": 89.81, "recall": 92.67, "f1": 91.22},
            "circle": {"ap07": 88.60, "ap12": 89.21},
            "circle-head": {"ap07": 89.17, "ap12": 92.10},
            "circle-droi": {"ap07": 89.21, "ap12": 91.73},
            "circle-head-droi": {"ap07": 89.98, "ap12": 93.52, "precision": 90.12, "recall": 94.54, "f1": 92.27},
        },
    ),
    "dota": Benchmark(
        "OSCD-Net on DOTA-Ship, Tables 5 and 6",
        {
            "five": {"ap07": 58.49, "precision": 62.92, "recall": 70.19, "f1": 66.36},
            "eight": {"ap07": 66.53, "precision": 69.01, "recall": 77.50, "f1": 73.01},
            "circle-head": {"ap07": 67.62},
            "circle-head-droi": {"ap07": 67.95, "precision": 69.04, "recall": 78.15, "f1": 73.31},
        },
        "The paper's random 6:4 split is unpublished. Its figures apply only if these images are DOTA's ship images.",
    ),
    "ssdd": Benchmark(
        "OSCD-Net on SSDD+, Tables 7 and 8",
        {
            "five": {"ap07": 75.95, "ap12": 77.45, "precision": 85.24, "recall": 83.42, "f1": 84.32},
            "eight": {"ap07": 81.22, "ap12": 83.20, "precision": 90.04, "recall": 88.24, "f1": 89.13},
            "circle-head": {"ap07": 81.01, "ap12": 83.49},
            "circle-head-droi": {"ap07": 82.90, "ap12": 84.52, "precision": 89.25, "recall": 90.45, "f1": 89.85},
        },
        "The paper uses the SSDD+ labels and a random 7:3 split, which are not RBox-SSDD's labels and split.",
    ),
}
UNKNOWN_BENCHMARK = Benchmark("none, since this is not HRSC2016, DOTA or SSDD", {})
ARGO_BENCHMARK = Benchmark(
    "Argo, section 5",
    {
        "head": {"f1": 88},
        "rgb": {"accuracy": 91.9, "f1": 91.3, "roc_auc": 97},
        "rgbn": {"f1": 88},
    },
    "The paper has 1,750 PlanetScope chips at 3.5 m, and its F1 of 88 is approximate. It reports a recall above 90 "
    "for vessels under 20 m, and at most 4 points between length groups.",
)
