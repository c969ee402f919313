"""Log runs, metrics and models to MLflow, and tolerate its outages."""

import importlib.metadata
import json
import logging
import os
import re
import tempfile
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from infra.errors import InputError, format_error, redact
from infra.io import storage
from infra.runtime import settings

log = logging.getLogger("shipscan")
_RETRY_DELAY_S = 60
_MAX_DIGEST_LENGTH = 36
_SOURCE_ROOT = Path(__file__).parents[2]
_MAX_REASON_LENGTH = 300
_REJECTION_REMEDY = "Check MLFLOW_TRACKING_URI and its credentials, or restore the experiment if it was deleted."
_ENVIRONMENT_DEFAULTS = {
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "3",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_LOGGING_LEVEL": "ERROR",
    "MLFLOW_DISABLE_AGENT_HINT": "1",
}


def _get_embedded_store_path() -> Path:
    return settings.get_state_directory("mlflow") / "mlflow.db"


def get_embedded_store_uri() -> str:
    return f"sqlite:///{_get_embedded_store_path()}"


def _needs_embedded_store() -> bool:
    """Return whether the embedded store is selected but does not exist yet."""
    return not os.environ.get("MLFLOW_TRACKING_URI") and not _get_embedded_store_path().exists()


def import_mlflow() -> Any:
    """Return the `mlflow` module, configured for MLFLOW_TRACKING_URI or else for SQLite under SHIPSCAN_HOME."""
    settings.disable_telemetry()
    for name, value in _ENVIRONMENT_DEFAULTS.items():
        os.environ.setdefault(name, value)
    import mlflow

    configured_uri = os.environ.get("MLFLOW_TRACKING_URI")
    mlflow.set_tracking_uri(configured_uri or get_embedded_store_uri())
    if not configured_uri:  # set_tracking_uri sets the variable, so the embedded store would look like a user's server
        os.environ.pop("MLFLOW_TRACKING_URI", None)
    return mlflow


def redact_password(message: str) -> str:
    """Remove `user:password@` from each URL in `message`."""
    return re.sub(r"://[^/@\s]+@", "://", message)


def create_client() -> Any:
    return import_mlflow().MlflowClient()


def _is_transient(error: Exception) -> bool:
    """Return whether a retry can succeed. It cannot with a wrong password, URL or certificate."""
    import requests
    from mlflow.exceptions import InvalidUrlException, MlflowException

    if isinstance(error, InvalidUrlException) or isinstance(error.__context__, requests.exceptions.SSLError):
        return False
    if isinstance(error, MlflowException):
        status = error.get_http_status_code()  # also 500 if the connection failed
    elif isinstance(error, requests.HTTPError) and error.response is not None:
        status = error.response.status_code
    else:
        return not isinstance(error, PermissionError | ImportError)
    return status >= 500 or status in (408, 429)


def _collect_source_tags(job_name: str) -> dict[str, str]:
    """Return the tags that identify the code. Only a checkout has a commit: a repository above it is the user's."""
    from mlflow.utils.git_utils import get_git_commit

    tags = {
        "mlflow.source.name": f"shipscan {job_name}",
        "mlflow.source.type": "LOCAL",
        "shipscan.version": importlib.metadata.version("shipscan"),
    }
    if (_SOURCE_ROOT / ".git").exists() and (commit := get_git_commit(str(_SOURCE_ROOT))):
        tags["mlflow.source.git.commit"] = commit
    return tags


class DatasetInput(NamedTuple):
    name: str
    digest: str
    url: str
    context: str  # "training" or "evaluation"


class _StepMetrics(NamedTuple):
    step: int
    values: dict[str, float]


class Run:
    """An MLflow run that queues its requests during an outage and retries them on a later call.

    If the server rejects the creation of the run, the constructor raises InputError, before the job starts. Later
    failures log a warning. If a request is unsent or rejected on exit, the parameters and metrics are saved to a file.
    """

    def __init__(self, experiment: str, name: str, parameters: Mapping[str, object]) -> None:
        self.id: str | None = None
        self.has_failed = False  # set it to end the run as FAILED without an exception
        self._name = name
        self._parameters = {key: str(value) for key, value in parameters.items()}
        self._history: list[_StepMetrics] = []
        self._client: Any = None
        self._pending_requests: list[Callable[[], object]] = [
            lambda: self._create_run(experiment),
            self._log_parameters,
        ]
        self._rejection_reasons: set[str] = set()
        self._next_retry_time = 0.0
        # A new embedded store cannot reject the run, so its slow creation is deferred to the first request.
        if not _needs_embedded_store():
            self.flush()

    def _create_run(self, experiment_name: str) -> None:
        self._client = create_client()
        # By default, an embedded store writes its artifacts to the working directory.
        is_embedded = self._client.tracking_uri == get_embedded_store_uri()
        artifact_uri = settings.get_state_directory("mlflow", experiment_name).as_uri() if is_embedded else None
        if experiment := self._client.get_experiment_by_name(experiment_name):
            experiment_id = experiment.experiment_id
        else:
            experiment_id = self._client.create_experiment(experiment_name, artifact_uri)
        tags = _collect_source_tags(experiment_name)
        self.id = self._client.create_run(experiment_id, tags=tags, run_name=self._name).info.run_id

    def _log_parameters(self) -> None:
        entities = import_mlflow().entities
        parameters = [entities.Param(key, value) for key, value in self._parameters.items()]
        self._client.log_batch(self.id, params=parameters)

    def flush(self) -> None:
        """Send the pending requests in order, up to the first transient failure."""
        while self._pending_requests:
            try:
                self._pending_requests[0]()
            except Exception as error:  # MLflow raises its own exceptions and those of requests and SQLAlchemy
                reason = redact_password(format_error(error))[:_MAX_REASON_LENGTH]
                if _is_transient(error):
                    log.warning("MLflow is unavailable (%s). The job continues.", reason)
                    self._next_retry_time = time.monotonic() + _RETRY_DELAY_S
                    return
                self._handle_rejection(reason)
            if self.id is None:
                return
            self._pending_requests.pop(0)

    def _handle_rejection(self, reason: str) -> None:
        message = f"MLflow rejected the run {self._name} ({reason}). {_REJECTION_REMEDY}"
        is_first_request = self.id is None and not self._next_retry_time
        if is_first_request:
            raise InputError(message) from None
        if reason not in self._rejection_reasons:
            log.warning("%s", message)
        self._rejection_reasons.add(reason)

    def _enqueue(self, request: Callable[[], object]) -> None:
        self._pending_requests.append(request)
        if time.monotonic() >= self._next_retry_time:
            self.flush()

    def log_metrics(self, values: Mapping[str, float], step: int = 0) -> None:
        float_values = {key: float(value) for key, value in values.items()}
        self._history.append(_StepMetrics(step, float_values))
        entities = import_mlflow().entities
        timestamp_ms = int(time.time() * 1000)
        metrics = [entities.Metric(key, value, timestamp_ms, step) for key, value in float_values.items()]
        self._enqueue(lambda: self._client.log_batch(self.id, metrics=metrics))

    def log_figure(self, figure: object, name: str) -> None:
        self._enqueue(lambda: self._client.log_figure(self.id, figure, name))

    def log_json(self, value: object, name: str) -> None:
        self._enqueue(lambda: self._client.log_dict(self.id, value, name))

    def log_file(self, content: bytes, name: str) -> None:
        def upload() -> None:
            with tempfile.TemporaryDirectory() as temp_directory:
                path = Path(temp_directory, name)
                path.write_bytes(content)
                self._client.log_artifact(self.id, str(path))

        self._enqueue(upload)

    def log_dataset(self, dataset: DatasetInput) -> None:
        entities = import_mlflow().entities
        source_type = dataset.url.partition(":")[0] if storage.is_remote(dataset.url) else "local"
        source = json.dumps({"uri": redact(dataset.url)})
        entity = entities.Dataset(dataset.name, dataset.digest[:_MAX_DIGEST_LENGTH], source_type, source)
        inputs = [entities.DatasetInput(entity, [entities.InputTag("mlflow.data.context", dataset.context)])]
        self._enqueue(lambda: self._client.log_inputs(self.id, inputs))

    def register_model(self, model_directory: Path, name: str) -> str | None:
        """Upload the MLflow model in `model_directory` as `name`. Return its version, or None if the request failed."""
        version = None

        def create_version() -> None:
            nonlocal version
            self._client.log_artifacts(self.id, str(model_directory), "model")
            if not any(model.name == name for model in self._client.search_registered_models(max_results=1000)):
                self._client.create_registered_model(name)
            source_uri = f"{self._client.get_run(self.id).info.artifact_uri}/model"
            version = str(self._client.create_model_version(name, source_uri, self.id).version)

        self._pending_requests.append(create_version)
        self.flush()
        if create_version in self._pending_requests:
            self._pending_requests.remove(create_version)
        return version

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exception_type: type[BaseException] | None, *_: object) -> None:
        status = "FAILED" if exception_type or self.has_failed else "FINISHED"
        self._pending_requests.append(lambda: self._client.set_terminated(self.id, status))
        self.flush()
        if self._pending_requests or self._rejection_reasons:
            _save_unsent_run(self._name, self._parameters, self._history)


def _save_unsent_run(name: str, parameters: Mapping[str, str], history: list[_StepMetrics]) -> None:
    path = settings.get_state_directory("unsent") / f"{name}-{uuid.uuid4().hex[:8]}.json"
    metrics = [{"step": entry.step, "values": entry.values} for entry in history]
    storage.write_json(str(path), {"parameters": dict(parameters), "metrics": metrics})
    log.warning("MLflow did not store all of the run %s. Its parameters and metrics are in %s.", name, path)


def log_job(
    job_name: str,
    metrics: Mapping[str, float],
    parameters: Mapping[str, str],
    *,
    artifacts: Mapping[str, bytes] | None = None,
    datasets: Sequence[DatasetInput] = (),
    has_failed: bool = False,
) -> str | None:
    """Log a job that has ended as one run, and return the run's id if it has one. A rejection is only a warning."""
    try:
        with Run(job_name, job_name, parameters) as run:
            run.has_failed = has_failed
            run.log_metrics(metrics)
            for dataset in datasets:
                run.log_dataset(dataset)
            for name, content in (artifacts or {}).items():
                run.log_file(content, name)
    except InputError as error:
        log.warning("%s", error)
        float_values = {key: float(value) for key, value in metrics.items()}
        _save_unsent_run(job_name, parameters, [_StepMetrics(0, float_values)])
        return None
    return run.id


def is_in_use(*model_references: object) -> bool:
    """Return whether MLFLOW_TRACKING_URI is set, or one of `model_references` is in the registry."""
    uses_registry = any(str(reference).startswith("models:/") for reference in model_references)
    return uses_registry or bool(os.environ.get("MLFLOW_TRACKING_URI"))


def log_job_if_configured(
    job_name: str, metrics: Mapping[str, float], parameters: Mapping[str, str], has_failed: bool = False
) -> None:
    """Call `log_job` if MLFLOW_TRACKING_URI is set."""
    if is_in_use():
        log_job(job_name, metrics, parameters, has_failed=has_failed)
