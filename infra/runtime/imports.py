"""Reduces process start-up time by skipping optional imports."""

import sys
from typing import Any


class _ImportBlocker:
    """A meta path finder that reports the modules `names` as not installed."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names

    def find_spec(self, name: str, *_: object) -> None:
        if name in self._names:
            raise ModuleNotFoundError(name, name=name)


def skip_optional_imports(needs_pandas: bool = False) -> None:
    """Import rasterio and pyarrow while boto3 and, unless `needs_pandas`, pandas are hidden.

    rasterio imports boto3 and pyarrow imports pandas when available, which doubles the start-up time of a scan worker.
    Each library checks only once, so later imports of boto3 and pandas still work.
    """
    finder: Any = _ImportBlocker(("boto3",) if needs_pandas else ("boto3", "pandas"))
    sys.meta_path.insert(0, finder)
    try:
        import pyarrow
        import rasterio  # noqa: F401

        if not needs_pandas:
            pyarrow.array([])  # triggers pyarrow's check for pandas
    finally:
        sys.meta_path.remove(finder)
