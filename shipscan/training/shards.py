"""Dividing a dataset's rows among the training workers with Ray Data.

A worker that needs every row reads the Parquet shards itself, because Ray Data starts several more processes.
"""

from collections.abc import Callable

import pyarrow as pa
import ray.data
import ray.train

from infra.io import datasets
from infra.runtime import ray_cluster

_MAX_READER_COUNT = 4
_SHARDS_PER_READER = 8


def read_ray_dataset(dataset: datasets.Dataset, transform: Callable[[pa.Table], pa.Table]) -> ray.data.Dataset:
    """Return `transform` of each shard of `dataset`, in order.

    Every reader process imports the module of `transform`, which should therefore not import torch.
    """

    def read_shards(batch: pa.Table) -> pa.Table:
        return pa.concat_tables(transform(datasets.read_parquet(url)) for url in batch["url"].to_pylist())

    urls = ray_cluster.import_ray_data().from_blocks([pa.table({"url": [url]}) for url in dataset.shard_urls])
    urls.context.execution_options.preserve_order = True
    readers = ray.data.TaskPoolStrategy(min(_MAX_READER_COUNT, 1 + len(dataset.shard_urls) // _SHARDS_PER_READER))
    # Training workers may have reserved every core, and readers that requested one would never be scheduled.
    return urls.map_batches(read_shards, batch_size=None, batch_format="pyarrow", num_cpus=0, compute=readers)


def load_worker_shard(name: str) -> pa.Table:
    """Stream this worker's rows of the Ray dataset `name` once, into a memory-mapped table for random access."""
    shard = ray.train.get_dataset_shard(name)
    return datasets.concatenate_memory_mapped(shard.iter_batches(batch_size=None, batch_format="pyarrow"))
