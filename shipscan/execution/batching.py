"""Group small files into batches, so that the cost of a task is shared."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
_TARGET_BATCH_BYTES = 32 << 20


def batch_by_size(
    items: Sequence[Item], get_byte_count: Callable[[Item], int], max_item_count: int = 256
) -> list[list[Item]]:
    """Split `items` into consecutive batches, each sized for one task and one Parquet shard."""
    batches: list[list[Item]] = []
    batch_bytes = 0
    for item in items:
        if not batches or batch_bytes > _TARGET_BATCH_BYTES or len(batches[-1]) == max_item_count:
            batches.append([])
            batch_bytes = 0
        batches[-1].append(item)
        batch_bytes += get_byte_count(item)
    return batches
