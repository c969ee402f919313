"""The description of a job's parallel work, which is independent of the engine that runs it."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pyarrow as pa


class Stage(NamedTuple):
    name: str  # shown in Ray's dashboard and statistics
    method: Callable[[Any, Any], list[Any]]  # maps the worker's instance and one item to the next stage's items
    uses_gpu: bool = False


def _pickle_items(items: Iterable[object]) -> pa.Table:
    return pa.table({"item": pa.array(map(pickle.dumps, items), pa.large_binary())})


def _unpickle_items(table: pa.Table) -> Iterable[Any]:
    return map(pickle.loads, table["item"].to_pylist())


def _is_never_finished(item: object) -> bool:
    return False


@dataclass(frozen=True)
class Pipeline:
    """The `stages` that each item passes through. All fields must be picklable."""

    create_instance: Callable[[], object]  # called once in each worker process, for example to load a model
    stages: Sequence[Stage]
    is_finished: Callable[[Any], bool] = _is_never_finished  # whether an item skips the remaining stages
    # These convert between items and the rows of a Ray dataset.
    encode: Callable[[Iterable[Any]], pa.Table] = _pickle_items
    decode: Callable[[pa.Table], Iterable[Any]] = _unpickle_items
