"""Process-group rendezvous for training workers: the only customisation of Ray's torch backend.

TorchTrainer's workers rendezvous at a TCPStore, which always listens on every interface, so on an embedded Ray they
use a file instead. On a cluster, gloo would bind to the address of the host name, which is often a loopback address.
Both must be configured before the training loop starts, which only a backend can do.
"""

import os
import socket
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import ray
import ray.train
import torch.distributed
from ray.train.torch import TorchConfig


def _bind_gloo_to_node_interface() -> None:
    node_address = ray.util.get_node_ip_address()
    for interface, addresses in psutil.net_if_addrs().items():
        if any(entry.address == node_address for entry in addresses):
            os.environ.setdefault("GLOO_SOCKET_IFNAME", interface)


def _init_loopback_process_group(store_path: Path, backend: str) -> None:
    loopback_interface = socket.if_indextoname(1)
    os.environ.update(GLOO_SOCKET_IFNAME=loopback_interface, NCCL_SOCKET_IFNAME=loopback_interface)
    context = ray.train.get_context()
    torch.distributed.init_process_group(
        backend, f"file://{store_path}", world_size=context.get_world_size(), rank=context.get_world_rank()
    )


class _RendezvousBackend(TorchConfig().backend_cls):  # type: ignore[misc]
    def on_start(self, workers: Any, config: "RendezvousConfig") -> None:
        if config.store_directory:
            # Each start uses a new file, so that restarted workers do not read their predecessors' addresses.
            workers.execute(_init_loopback_process_group, config.store_directory / uuid.uuid4().hex, config.backend)
        else:
            workers.execute(_bind_gloo_to_node_interface)
            super().on_start(workers, config)


@dataclass
class RendezvousConfig(TorchConfig):
    store_directory: Path | None = None  # for the file store; set it only if all workers are on this machine

    @property
    def backend_cls(self) -> type:
        return _RendezvousBackend
