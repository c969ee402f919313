"""Prefetching training batches: in one thread for a CPU worker, and in several processes for a GPU worker."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from infra.runtime import settings
from oscd.config import Architecture, Schedule
from oscd.training import augment
from oscd.training.rehearsal import add_synthetic_ships
from oscd.training.sample import Sample
from oscd.training.targets import TrainingBatch, build_training_batch

_MAX_LOADER_COUNT = 6


@dataclass
class _InfiniteBatches(IterableDataset):
    samples: Sequence[Sample]
    architecture: Architecture
    schedule: Schedule
    seed: Sequence[int]

    def __iter__(self) -> Iterator[TrainingBatch]:
        worker_info = get_worker_info()
        cv2.setNumThreads(1)
        seed = (*self.seed, worker_info.id if worker_info else 0)
        rehearsal_rng = np.random.default_rng(seed).spawn(1)[0]
        for batch in augment.iter_batches(self.samples, self.schedule, seed):
            if self.schedule.rehearsal:
                batch = [add_synthetic_ships(sample, rehearsal_rng) for sample in batch]
            yield build_training_batch(self.architecture, batch)


def choose_loader_count(device: torch.device) -> int:
    """Return the number of loader processes for a worker that trains on `device`."""
    if device.type != "cuda":
        return 0
    return min(settings.get_core_count() // torch.cuda.device_count() - 1, _MAX_LOADER_COUNT)


def iter_training_batches(
    samples: Sequence[Sample], architecture: Architecture, schedule: Schedule, seed: Sequence[int], loader_count: int
) -> Iterator[TrainingBatch]:
    """Yield batches indefinitely, prefetched by `loader_count` processes or, if that is 0, by a thread."""
    dataset = _InfiniteBatches(samples, architecture, schedule, seed)
    if loader_count > 0:
        # Forked loaders share the samples' pixels. The identity `collate_fn` keeps arrays from becoming tensors.
        yield from DataLoader(
            dataset, None, num_workers=loader_count, collate_fn=lambda batch: batch, multiprocessing_context="fork"
        )
    batches = iter(dataset)
    with ThreadPoolExecutor(1) as executor:
        future = executor.submit(next, batches)
        while True:
            batch = future.result()
            future = executor.submit(next, batches)
            yield batch
