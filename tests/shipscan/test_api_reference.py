import pkgutil
import re

import shipscan
from recipes import api_reference


def test_api_page_is_up_to_date():
    assert api_reference.PAGE.read_text() == api_reference.render_page(), "run python -m recipes.api_reference"


def test_every_documented_parameter_has_a_name_and_a_type():
    lines = re.findall(r"^    (?!#|\*,)(.+)$", api_reference.render_page(), re.MULTILINE)
    assert "min_score: float | None = None," in lines  # a parameter of `scan(**options)`
    assert [line for line in lines if not re.fullmatch(r"\w+: (?!_empty|object).+,", line)] == []


def test_no_submodule_shadows_a_public_function():
    submodule_names = {module.name for module in pkgutil.iter_modules(shipscan.__path__)}
    assert submodule_names.isdisjoint(shipscan.__all__)
