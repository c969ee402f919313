"""The root command, and the parameter types that several commands share."""

from typing import Annotated, Literal

from cyclopts import App, Parameter

import shipscan
from infra.options import parse_pairs
from shipscan.label_options import LabelOptions
from shipscan.options import AlertOptions, DetectOptions, RunOptions, SearchOptions, StoreOptions
from shipscan_scenes.options import ReadOptions
from shipscan_vessels.ais.options import AisOptions

app = App(
    name="shipscan",
    help="Detect vessels in satellite scenes, and train the detection models.",
    version=shipscan.__version__,
    help_format="plaintext",
    default_parameter=Parameter(negative_iterable=(), negative_none=()),
)


def parse_list(text: str | None) -> tuple[str, ...]:
    """Parse `a,b` into ("a", "b")."""
    return tuple(item.strip() for item in (text or "").split(",") if item.strip())


def parse_mapping(text: str | None) -> dict[str, str]:
    """Parse `a=b,c=d` into {"a": "b", "c": "d"}."""
    return parse_pairs(parse_list(text))


def _create_option_group(title: str) -> Parameter:
    """Return a parameter that exposes each field of an options class as an option, under `title` in the help."""
    return Parameter(name="*", group=title, show_default=lambda default: str(default) if default else None)


Flag = Annotated[bool, Parameter(negative=())]
JsonFlag = Annotated[Flag, Parameter(name="--json")]
EngineParameter = Annotated[
    Literal["auto", "local", "ray"],
    Parameter(help="auto uses Ray when RAY_ADDRESS is set, and this machine otherwise."),
]
WorkersParameter = Annotated[
    int | None, Parameter(help="The number of worker processes. By default one for each core.")
]
TimeoutParameter = Annotated[
    float | None, Parameter(help="Seconds without progress after which a file fails: 60, or 300 for remote files.")
]
DetectParameters = Annotated[DetectOptions | None, _create_option_group("Detection")]
ReadParameters = Annotated[ReadOptions | None, _create_option_group("Scene input")]
SearchParameters = Annotated[SearchOptions | None, _create_option_group("Catalogue search")]
AisParameters = Annotated[AisOptions | None, _create_option_group("AIS")]
StoreParameters = Annotated[StoreOptions | None, _create_option_group("Output")]
AlertParameters = Annotated[AlertOptions | None, _create_option_group("Alerts")]
RunParameters = Annotated[RunOptions | None, _create_option_group("Execution")]
LabelParameters = Annotated[LabelOptions | None, Parameter(name="*", group="Label input", show_default=False)]
