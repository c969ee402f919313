"""Generated scenes, chips and loopback mock servers for tests."""

import contextlib
import csv
import http.server
import json
import socket
import threading
import types

import cv2
import numpy as np

from shipscan.synthetic import scenes
from shipscan_vessels.geometry.boxes import compute_iou, fit_boxes, to_corners
from shipscan_vessels.schema import CORNER_COLUMNS

SHIPS = np.array([[80, 90, 50, 13, 0.5], [260, 120, 40, 11, 2.0], [170, 240, 60, 15, 1.2]])


def write_radar_scene(path, ships=SHIPS, size=(340, 320), transform=None, crs=scenes.CRS, seed=0, **profile):
    pixels = scenes.render_radar_image(np.random.default_rng(seed), *size, ships)
    return scenes.write_geotiff(path, pixels, transform or scenes.make_transform(), crs, **profile)


def make_optical_pixels(size=(240, 240), ships=((120, 120, 24, 5, 0.6),), seed=0):
    """Return reflectance x 10000 in B, G, R, NIR: `ships` with a red deck and a white bridge on dark water."""
    width, height = size
    supersampled = np.full((height * 4, width * 4, 4), (420, 380, 220, 120), np.float32)
    for x, y, length, beam, angle in ships:
        bridge_x = x - 0.36 * length * np.cos(angle)
        bridge_y = y - 0.36 * length * np.sin(angle)
        bridge = (bridge_x, bridge_y, 0.14 * length, beam * 0.9, angle)
        for box, colour in (((x, y, length, beam, angle), (1100, 1300, 2300, 2500)), (bridge, (3800,) * 4)):
            cv2.fillConvexPoly(supersampled, (to_corners(np.array(box, float)) * 4).astype(np.int32), colour)
    pixels = cv2.GaussianBlur(cv2.resize(supersampled, size, interpolation=cv2.INTER_AREA), (0, 0), 0.5)
    return (pixels + np.random.default_rng(seed).normal(0, 12, pixels.shape)).astype(np.uint16)


def get_boxes(frame):
    return fit_boxes(frame[CORNER_COLUMNS].to_numpy().reshape(-1, 4, 2))


def has_one_detection_per_ship(frame, ships):
    if len(frame) != len(ships):
        return False
    is_match = compute_iou(np.array(ships, float)[:, None], get_boxes(frame)) > 0.4
    return (is_match.sum(1) == 1).all()


def read_csv_rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def write_chip_directory(directory, count=24):
    for index in range(count):
        ships = [(24, 24, 26, 6, index)] if index % 2 else []
        pixels = np.sqrt(make_optical_pixels((48, 48), ships, index)[..., :3] / 5000) * 255
        class_directory = directory / ("ship" if ships else "no_ship")
        class_directory.mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(class_directory / f"chip{index:02}.png"), pixels.astype(np.uint8))
    return directory


def find_free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def serve_mock(get_body=lambda path: b""):
    """Serve `get_body(path)` on loopback. Yield the base URL and the list of requested paths."""
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            body = get_body(self.path)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


@contextlib.contextmanager
def serve_alert_receiver():
    """Yield a loopback receiver with an Apprise `url` and its `messages`. It responds with 503 while `is_down`."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if not receiver.is_down:
                receiver.messages.append(alert["message"])
            self.send_response(503 if receiver.is_down else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"json://127.0.0.1:{server.server_port}/secret-token"
        receiver = types.SimpleNamespace(url=url, messages=[], is_down=False)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield receiver
        server.shutdown()
