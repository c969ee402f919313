"""Process-wide settings: the state directory, telemetry switches, hardware limits and memory allocation."""

import atexit
import ctypes
import gc
import importlib.util
import os
import platform
import sys
from pathlib import Path

_MALLOC_THRESHOLD_BYTES = 1 << 30
_M_TRIM_THRESHOLD = -1  # mallopt parameters, from glibc's malloc.h
_M_MMAP_THRESHOLD = -3
_OFFLINE_ENVIRONMENT = {
    "DO_NOT_TRACK": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PROJ_NETWORK": "OFF",
    "RAY_USAGE_STATS_ENABLED": "0",
}


def disable_telemetry() -> None:
    """Turn off the libraries' telemetry. Call before importing Ray, Prefect, MLflow or OpenVINO."""
    for name, value in _OFFLINE_ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    if not os.environ.get("RAY_ADDRESS"):
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # keeps an embedded Ray on loopback
    # OpenVINO has no switch, but falls back to a stub when its telemetry package cannot be imported.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]


def raise_gc_threshold() -> None:
    """Make full garbage collections rare, as they take a third of the time of importing torch.

    The young generations are still collected.
    """
    gc.set_threshold(2000, 10, 1000)
    atexit.register(gc.freeze)  # skips the collections at interpreter shutdown


def get_state_directory(*parts: str) -> Path:
    """Return the subdirectory `parts` of SHIPSCAN_HOME, creating it if necessary."""
    root = Path(os.environ.get("SHIPSCAN_HOME") or "~/.shipscan").expanduser().absolute()
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    directory = root.joinpath(*parts)
    directory.mkdir(parents=True, exist_ok=True)
    return directory


def get_core_count() -> int:
    """Return the number of cores that this process may use, given its CPU affinity and cgroup quota."""
    import loky

    return loky.cpu_count()


def has_cuda_driver() -> bool:
    """Return whether CUDA may be usable, without importing torch, which would double the time of a small scan."""
    is_disabled = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    has_driver = any(Path(device).exists() for device in ("/dev/nvidiactl", "/dev/dxg"))
    return has_driver and not is_disabled and importlib.util.find_spec("torch") is not None


def get_instruction_set_limit() -> str | None:
    """Return the value of ONEDNN_MAX_CPU_ISA if it limits inference to less than AVX-512, else None."""
    limit = os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper()
    return limit if limit.startswith(("SSE", "AVX")) and not limit.startswith(("AVX512", "AVX10")) else None


# By default glibc returns every large freed array to the kernel, so the next allocation causes page faults.
KEEP_FREED_MEMORY = {
    "MALLOC_MMAP_THRESHOLD_": str(_MALLOC_THRESHOLD_BYTES),
    "MALLOC_TRIM_THRESHOLD_": str(_MALLOC_THRESHOLD_BYTES),
}


def keep_freed_memory() -> None:
    """Apply the `KEEP_FREED_MEMORY` thresholds to the running process."""
    if platform.libc_ver()[0] == "glibc":
        for option in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, _MALLOC_THRESHOLD_BYTES)
