"""Write docs/api.md from the docstrings of the Python API.

python -m recipes.api_reference
"""

import inspect
from collections.abc import Callable, Iterator
from pathlib import Path

from docstring_parser import parse_from_object

import shipscan
from shipscan.options import ScanOptions

PAGE = Path(__file__).parents[1] / "docs" / "api.md"


def _function(name: str, function: Callable) -> Iterator[str]:
    signature = inspect.signature(function)
    plain = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    call = signature.replace(parameters=plain, return_annotation=signature.empty)
    yield from (f"## {name}", "", "```", f"shipscan.{name}{call}", "```", "", inspect.getdoc(function) or "", "")


def _options() -> Iterator[str]:
    yield from ("## Options of a scan", "", "| Option | Default | Meaning |", "|---|---|---|")
    for _, group in ScanOptions():
        meanings = {each.arg_name: each.description for each in parse_from_object(type(group)).params}
        for name, field in type(group).model_fields.items():
            default = "" if field.default in (None, ()) else f"`{field.default!r}`"
            yield f"| `{field.alias or name}` | {default} | {meanings[name]} |"


def render_page() -> str:
    lines = [
        "# Python API",
        "",
        "Written by `python -m recipes.api_reference`. Bad input raises `shipscan.InputError`.",
        "",
    ]
    for name in sorted(set(shipscan.__all__) - {"InputError"}):
        lines += _function(name, getattr(shipscan, name))
    return "\n".join([*lines, *_options(), ""])


if __name__ == "__main__":
    PAGE.write_text(render_page())
