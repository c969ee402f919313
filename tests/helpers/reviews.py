"""Helpers for tests that drive the review page."""

import pytest

from infra.io.datasets import Dataset
from shipscan_scenes.options import ReadOptions

READ_OPTIONS = ReadOptions(bands=("blue", "green", "red", "nir"))
SHIPS = [(100, 110, 24, 5, 1), (170, 160, 24, 5, 2)]


def save_votes(page, path):
    with page.expect_download() as download:
        page.keyboard.press("s")
    download.value.save_as(path)
    return path


def go_to_item(page, description):
    for _ in range(20):
        if description in page.inner_text("#about"):
            return
        page.keyboard.press("ArrowRight")
    pytest.fail(f"No item's description contains {description!r}")


def read_chips(directory, *columns):
    return Dataset.open(directory, "classification").read_columns(columns).to_pylist()
