"""Recall by vessel length."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

LENGTH_EDGES_M = (25, 50, 100)


def compute_recall_by_length(
    lengths: np.ndarray, hits: np.ndarray, edges: Sequence[int] = LENGTH_EDGES_M
) -> dict[str, dict[str, float]]:
    """Return the ship count, hit count and recall of each non-empty length stratum. NaN `lengths` are ignored."""
    stratum_names = [
        f"up_to_{edges[0]}",
        *(f"{low}_to_{high}" for low, high in pairwise(edges)),
        f"over_{edges[-1]}",
    ]
    stratum_indices = np.where(np.isfinite(lengths), np.searchsorted(edges, lengths), -1)
    hits_by_stratum = {name: hits[stratum_indices == index] for index, name in enumerate(stratum_names)}
    return {
        name: {"ships": len(is_hit), "found": int(is_hit.sum()), "recall": float(is_hit.mean())}
        for name, is_hit in hits_by_stratum.items()
        if len(is_hit)
    }
