"""An in-process HTTP server on loopback whose responses come from a callback."""

import contextlib
import http.server
import json
import re
import threading


class _CallbackHandler(http.server.BaseHTTPRequestHandler):
    def _send(self, status, content=b"", content_range=None):
        with contextlib.suppress(OSError):  # the client may have timed out
            self.send_response(status)
            if content_range:
                self.send_header("Content-Range", content_range)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(content)

    def do_GET(self):
        request_body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        response = self.server.get_response(self.path, json.loads(request_body or "null"))
        if isinstance(response, int):
            return self._send(response)
        content = response if isinstance(response, bytes) else json.dumps(response).encode()
        byte_range = re.match(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        if not (byte_range and content):
            return self._send(200, content)
        start = int(byte_range[1])
        chunk = content[start : int(byte_range[2]) + 1]
        return self._send(206, chunk, f"bytes {start}-{start + len(chunk) - 1}/{len(content)}")

    do_POST = do_HEAD = do_GET

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve_json(get_response):
    """Yield the server's URL. `get_response(path, json_body)` returns a JSON value, bytes, or an HTTP status."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), _CallbackHandler) as server:
        server.get_response = get_response
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
