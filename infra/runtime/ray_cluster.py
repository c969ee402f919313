"""Connect to a Ray cluster, or start an embedded one that sends no telemetry and listens on loopback only."""

import contextlib
import logging
import os
import secrets
from collections.abc import Iterator
from typing import Any, Literal, get_args

from infra.errors import InputError
from infra.runtime import settings

log = logging.getLogger("shipscan")
Engine = Literal["auto", "local", "ray"]
# Credentials are not forwarded, because Ray displays a job's environment. Each node has its own.
_FORWARDED_VARIABLES = (
    "AWS_ENDPOINT_URL",
    "AWS_ENDPOINT_URL_S3",
    "AWS_NO_SIGN_REQUEST",
    "AWS_REQUEST_PAYER",
    "AWS_REGION",
)
_EMBEDDED_DEFAULTS = {
    "RAY_AUTH_MODE": "token",
    # An embedded Ray has no dashboard, and Ray Train would query that of the cluster that this machine last joined.
    "RAY_API_SERVER_ADDRESS": "http://127.0.0.1:0",
    # At Ray's default niceness, one other busy process starves a training thread, which blocks all the others.
    "RAY_worker_niceness": "0",
    # By default, torch's threads spin for milliseconds while they wait for a thread that was preempted.
    "GOMP_SPINCOUNT": "10000",
    # These would start unused processes: idle workers without our runtime environment, and a spot node watcher.
    "RAY_enable_worker_prestart": "0",
    "RAY_prestart_worker_first_driver": "0",
    "RAY_TRAIN_ENABLE_PREEMPTION_WATCHER": "0",
    # Without a dashboard, nothing reads metrics or task events.
    "RAY_enable_metrics_collection": "0",
    "RAY_task_events_report_interval_ms": "0",
}
_MAX_PLANNED_RESOURCE_COUNT = 1024  # an autoscaler's limit can be infinite
_LOGGING_OPTIONS: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}


def uses_ray(engine: Engine) -> bool:
    """Return whether `engine` selects Ray. "auto" needs RAY_ADDRESS: on one machine, Ray only adds start-up time."""
    if engine not in get_args(Engine):
        raise InputError(f"Unknown engine {engine!r}. Choose auto, local or ray.")
    return engine == "ray" or (engine == "auto" and bool(os.environ.get("RAY_ADDRESS")))


def is_embedded() -> bool:
    """Return whether Ray is a single node that this process starts."""
    return os.environ.get("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER") == "0" and not os.environ.get("RAY_ADDRESS")


def create_ray_home() -> str:
    """Return a HOME for Ray's head process, with the file that stops it from probing cloud metadata addresses."""
    directory = settings.get_state_directory("ray-home")
    (directory / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    return str(directory)


@contextlib.contextmanager
def _use_ray_home() -> Iterator[None]:
    """Override HOME temporarily. `ray.init` has no option for the environment of its subprocesses."""
    user_home = os.path.expanduser("~")
    os.environ["HOME"] = create_ray_home()
    try:
        yield
    finally:
        os.environ["HOME"] = user_home


def _connect_to_cluster(address: str, worker_variables: dict[str, str]) -> None:
    import ray

    try:
        ray.init(address, runtime_env={"env_vars": worker_variables}, **_LOGGING_OPTIONS)
    except ConnectionError as error:
        raise InputError(f"Cannot reach the Ray cluster at RAY_ADDRESS={address}: {error}") from None


def _start_embedded_cluster(worker_variables: dict[str, str]) -> None:
    import ray

    for name, value in _EMBEDDED_DEFAULTS.items():
        os.environ.setdefault(name, value)
    # Ray would store its token under HOME, which differs between the head and the workers.
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    home_variables = {"HOME": os.path.expanduser("~"), "SHIPSCAN_HOME": str(settings.get_state_directory())}
    setup_hook = settings.raise_gc_threshold
    runtime_env = {
        "env_vars": worker_variables | home_variables,
        "worker_process_setup_hook": f"{setup_hook.__module__}.{setup_hook.__name__}",
    }
    with _use_ray_home():
        try:
            ray.init(
                "local",
                num_cpus=settings.get_core_count(),
                include_dashboard=False,
                runtime_env=runtime_env,
                **_LOGGING_OPTIONS,
            )
        except Exception as error:  # Ray raises a plain Exception if a busy machine exceeds its start-up timeout
            raise InputError(f"Ray did not start: {error} Run the command again, or give --engine local.") from error


def start_ray() -> Any:
    """Return the `ray` module, connected to RAY_ADDRESS if it is set and to an embedded cluster otherwise."""
    settings.disable_telemetry()
    import ray

    if ray.is_initialized():
        return ray
    forwarded_variables = {name: os.environ[name] for name in _FORWARDED_VARIABLES if name in os.environ}
    worker_variables = settings.KEEP_FREED_MEMORY | forwarded_variables
    if address := os.environ.get("RAY_ADDRESS"):
        _connect_to_cluster(address, worker_variables)
    else:
        _start_embedded_cluster(worker_variables)
    return ray


def check_resources(workers: int | None, gpu: bool) -> None:
    """Check that the cluster can run `workers` workers, each on one GPU if `gpu` and on one CPU otherwise.

    Ray blocks silently on missing resources. This raises InputError if the cluster can never provide them, and logs a
    warning if it has to scale up first.
    """
    resource = "GPU" if gpu else "CPU"
    required_count = workers or 1
    available_count = start_ray().cluster_resources().get(resource, 0)
    if required_count <= available_count:
        return
    requirement = f"This job needs {required_count} {resource}{'s' if required_count > 1 else ''}"
    remedy = "Omit --gpu, or lower --workers." if gpu else "Lower --workers."
    if is_embedded():
        raise InputError(f"{requirement}, and this machine has {available_count:.0f}. {remedy}")
    max_count = _get_autoscaler_limit(resource)
    if max_count is not None and required_count > max_count:
        raise InputError(f"{requirement}, and the cluster's autoscaler allows at most {max_count:.0f}. {remedy}")
    log.warning(
        "%s, and the cluster has %.0f. It may wait until more nodes join. If none will: %s",
        requirement,
        available_count,
        remedy,
    )


def get_max_resource_count(resource: str) -> int:
    """Return the amount of `resource` that the cluster has, or that its autoscaler may add up to, if that is more."""
    available_count = start_ray().cluster_resources().get(resource, 0)
    limit = None if is_embedded() else _get_autoscaler_limit(resource)
    return int(max(available_count, min(limit or 0, _MAX_PLANNED_RESOURCE_COUNT)))


def _get_autoscaler_limit(resource: str) -> float | None:
    """Return the autoscaler's maximum for `resource`, or None if no autoscaler has published its limits."""
    from ray._private.state import state  # Ray has no public API for this, and Ray Train makes the same call

    limits = state.get_max_resources_from_cluster_config()
    return limits.get(resource, 0) if limits else None


def import_ray_data() -> Any:
    """Start Ray and return the `ray.data` module, with its console output disabled."""
    start_ray()
    import ray.data

    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = False
    context.print_on_execution_start = False
    context.raise_original_map_exception = True  # preserves the type of an InputError
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)  # Ray Data logs each traceback before it re-raises
    return ray.data
