"""MLflow outages and rejections, simulated by a mock server."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from infra.errors import InputError
from infra.ml import tracking

SUCCESS = (200, {"experiment": {"experiment_id": "1"}, "run": {"info": {"run_id": "a" * 32}}})
UNAVAILABLE = (503, "Service unavailable")
UNAUTHENTICATED = (401, "You are not authenticated")
INVALID_HOST = (403, "Invalid Host header")
DELETED_EXPERIMENT = (
    400,
    {"error_code": "INVALID_PARAMETER_VALUE", "message": "The experiment must be in the 'active' state."},
)


class MockMlflowServer(HTTPServer):
    """Sends `response` to every request, and records the (step, value) of each metric that it accepts."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), MockMlflowHandler)
        self.response = SUCCESS
        self.received_metrics = []


class MockMlflowHandler(BaseHTTPRequestHandler):
    server: MockMlflowServer

    def handle_request(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        status, body = self.server.response
        if status == 200:
            self.server.received_metrics += [(metric["step"], metric["value"]) for metric in request.get("metrics", ())]
        self.send_response(status)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    do_GET = do_POST = handle_request

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    with MockMlflowServer() as mock_server:
        threading.Thread(target=mock_server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
        monkeypatch.setenv("SHIPSCAN_HOME", str(tmp_path))
        monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://user:hidden@127.0.0.1:{mock_server.server_port}")
        yield mock_server
        mock_server.shutdown()


def read_unsent_metrics(home_directory):
    return [json.loads(path.read_text())["metrics"] for path in home_directory.glob("unsent/*.json")]


@pytest.mark.parametrize("response", [UNAUTHENTICATED, INVALID_HOST, DELETED_EXPERIMENT])
def test_rejected_run_creation_raises_without_the_password(server, response):
    server.response = response
    with pytest.raises(InputError, match="MLflow rejected") as error:
        tracking.Run("oscd", "a", {})
    assert "hidden" not in str(error.value)


def test_queued_metrics_are_sent_after_an_outage(server, tmp_path):
    server.response = UNAVAILABLE
    with tracking.Run("oscd", "a", {}) as run:
        run.log_metrics({"loss": 2}, 10)
        server.response = SUCCESS
        run.log_metrics({"loss": 1}, 20)
    assert server.received_metrics == [(10, 2), (20, 1)]
    assert read_unsent_metrics(tmp_path) == []


@pytest.mark.parametrize("response", [UNAVAILABLE, DELETED_EXPERIMENT])
def test_unsent_metrics_are_saved_to_a_file(server, tmp_path, response):
    with tracking.Run("oscd", "a", {}) as run:
        server.response = response
        run.log_metrics({"loss": 2}, 10)
    assert read_unsent_metrics(tmp_path) == [[{"step": 10, "values": {"loss": 2}}]]


def test_finished_job_is_logged_and_does_not_raise_on_rejection(server, tmp_path):
    tracking.log_job_if_configured("scan", {"vessels": 3}, {"models": "sar"})
    server.response = UNAUTHENTICATED
    tracking.log_job_if_configured("scan", {"vessels": 4}, {"models": "sar"})
    assert server.received_metrics == [(0, 3)]
    assert read_unsent_metrics(tmp_path) == [[{"step": 0, "values": {"vessels": 4}}]]


def test_embedded_store_does_not_set_the_tracking_uri_variable():
    assert tracking.import_mlflow().get_tracking_uri() == tracking.create_client().tracking_uri
    assert "MLFLOW_TRACKING_URI" not in os.environ


def test_mlflow_is_not_imported_without_a_tracking_uri():
    script = (
        "import sys; from infra.ml import tracking; "
        "tracking.log_job_if_configured('scan', {}, {}); print('mlflow' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
