"""Loopback servers for tests: subprocesses in their own process groups, and a file server with fault injection."""

import contextlib
import http.server
import os
import re
import signal
import socket
import subprocess
import threading
import time
import urllib.request
from pathlib import Path


def wait_until(condition, timeout_s=180):
    """Poll `condition` until it returns a truthy value, and return that value."""
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out after {timeout_s} s"
        time.sleep(0.1)
    return result


def is_port_open(port, host="127.0.0.1"):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def start_process(command, **popen_options):
    popen_options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | popen_options
    return subprocess.Popen([str(argument) for argument in command], start_new_session=True, **popen_options)


def kill_process_group(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextlib.contextmanager
def run_server(command, port, host="127.0.0.1", **popen_options):
    """Start `command`, yield its process once it listens on `port`, and kill its process group on exit."""
    process = start_process(command, **popen_options)
    try:
        wait_until(lambda: process.poll() is not None or is_port_open(port, host))
        assert process.poll() is None, f"{command[0]} exited with status {process.returncode}"
        yield process
    finally:
        kill_process_group(process)


class _FileHandler(http.server.BaseHTTPRequestHandler):
    server: "FileServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _send_content(self, status, content=b"", headers=(), truncate=False):
        self.send_response(status)
        for name, value in (*headers, ("Content-Length", len(content))):
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            body = content[: len(content) // 2] if truncate else content
            self.server.sent_responses.append((self.path, len(body)))
            self.wfile.write(body)
        self.close_connection = truncate

    def _send_file(self, path, truncate):
        byte_range = re.match(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        if not (byte_range and self.server.supports_ranges):
            self._send_content(200, path.read_bytes(), truncate=truncate)
            return
        with path.open("rb") as file:
            start = file.seek(int(byte_range[1]))
            content = file.read(int(byte_range[2]) + 1 - start)
        content_range = f"bytes {start}-{start + len(content) - 1}/{path.stat().st_size}"
        self._send_content(206, content, [("Content-Range", content_range)], truncate)

    def _forward_request(self, url, body, truncate):
        request = urllib.request.Request(url, body or None, {"Content-Type": "application/json"})
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request) as response:
            self._send_content(200, response.read(), truncate=truncate)

    def do_GET(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.received_requests.append((self.path, body))
        fault = server.get_fault(self.path)
        path = server.directory / self.path.partition("?")[0].lstrip("/")
        time.sleep(server.latency_s)
        if fault == "drop":
            self.close_connection = True
        elif isinstance(fault, int):
            self._send_content(fault, headers=[("Retry-After", 0)])
        elif server.api_url and self.path.startswith("/search"):
            self._forward_request(server.api_url + self.path, body, truncate=fault == "cut")
        elif path.is_file():
            self._send_file(path, truncate=fault == "cut")
        else:
            self._send_content(404)

    do_POST = do_HEAD = do_GET

    def log_message(self, *_):
        pass


class FileServer(http.server.ThreadingHTTPServer):
    """Serve `directory` over HTTP, and proxy /search to `api_url`.

    `get_fault(path)` returns None, an HTTP status to send, "drop" to close the connection without a response, or "cut"
    to close it after half of the body.
    """

    request_queue_size = 128

    def __init__(self, directory, latency_s=0, get_fault=lambda path: None):
        super().__init__(("127.0.0.1", 0), _FileHandler)
        self.directory = Path(directory)
        self.latency_s = latency_s
        self.get_fault = get_fault
        self.api_url = None
        self.supports_ranges = True
        self.received_requests = []  # (path, body)
        self.sent_responses = []  # (path, byte count)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, *_):
        """Ignore errors: a client may disconnect at any time."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def bytes_sent(self):
        return sum(byte_count for _, byte_count in self.sent_responses)
