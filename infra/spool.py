"""An append-only sequence in a temporary file, for values that together may not fit in memory."""

import os
import pickle
import tempfile
import weakref
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

Value = TypeVar("Value")
_MAX_MEMORY_BYTES = 1 << 16  # a smaller spool creates no file


class Spool(Sequence[Value]):
    """Each call of `extend` writes one page. Only the page that was last read by index stays in memory."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_MAX_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._page_offsets: list[int] = []
        self._page_starts = [0]  # the index of each page's first value, and then the length
        self._cached_page: tuple[int, Sequence[Value]] = -1, ()

    def extend(self, values: Sequence[Value]) -> None:
        self._page_offsets.append(self._file.seek(0, os.SEEK_END))
        self._page_starts.append(len(self) + len(values))
        pickle.dump(values, self._file, pickle.HIGHEST_PROTOCOL)

    def append(self, value: Value) -> None:
        self.extend([value])

    def _read_page(self, page_index: int) -> Sequence[Value]:
        self._file.seek(self._page_offsets[page_index])
        return pickle.load(self._file)

    def __len__(self) -> int:
        return self._page_starts[-1]

    def __iter__(self) -> Iterator[Value]:
        for page_index in range(len(self._page_offsets)):
            yield from self._read_page(page_index)

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        page_index = bisect_right(self._page_starts, index) - 1
        if page_index != self._cached_page[0]:
            self._cached_page = page_index, self._read_page(page_index)
        return self._cached_page[1][index - self._page_starts[page_index]]
