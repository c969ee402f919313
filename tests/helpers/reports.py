"""Synthetic scan results for report tests, generated without a model."""

from dataclasses import replace
from datetime import date, datetime

import cv2
import numpy as np
import pyarrow as pa
import rasterio

from shipscan_scenes.geo.areas import encode_polygons_wkb
from shipscan_scenes.geo.georef import AffineGeoref
from shipscan_scenes.masking import masks
from shipscan_vessels import report, schema
from shipscan_vessels.geometry.boxes import to_corners
from shipscan_vessels.report.images import SceneImages
from shipscan_vessels.summary import SceneSummary

SIDE = 640
MARKER = (480, 160)  # The pixel position of a red square in each overview.
DATES = ("2024-06-01", "2024-06-06", "2024-06-11")
OFF_MALTA = AffineGeoref(rasterio.Affine(40, 0, 450_000, 0, -40, 3_996_000), "EPSG:32633")
NO_AIS_VESSELS = schema.UNDETECTED.empty_table()


def make_scene_summary(name, georef=OFF_MALTA, day=DATES[0], **overrides):
    """Cloud covers the bottom-left quarter."""
    states = np.zeros((SIDE // 16, SIDE // 16), np.uint8)
    states[20:, :20] = masks.CLOUD
    lattice_pixels = np.stack(np.meshgrid(*[np.linspace(0, SIDE, 7)] * 2), -1).reshape(-1, 2)
    summary = SceneSummary(
        name,
        model="generated",
        acquired=day and f"{day}T09:50:31+00:00",
        scanned_km2=491.5,
        cloud_km2=163.8,
        scanned_share=0.75,
        min_detectable_length_m=30,
        width=SIDE,
        height=SIDE,
        lattice=georef and np.hstack([lattice_pixels, georef.to_lonlat(lattice_pixels)]),
        states=cv2.imencode(".png", states)[1].tobytes(),
    )
    return replace(summary, **overrides)


def make_detections(summary, count, seed=0, **overrides):
    """Return `count` rows with random combinations of the filterable values, including nulls."""
    rng = np.random.default_rng(seed)
    centres = rng.uniform(10, SIDE - 10, (count, 2))
    lengths = rng.uniform(3, 9, count)
    quads = to_corners(np.column_stack([centres, lengths, lengths / 4, rng.uniform(0, np.pi, count)]))

    def sample_values(*values):
        return [values[index] for index in rng.integers(len(values), size=count)]

    moving = sample_values(True, False, None)
    statuses = sample_values("matched", "matched", "unmatched", "no_coverage")
    is_matched = [status == "matched" for status in statuses]
    columns = {
        "id": [f"{summary.scene}-{index}" for index in range(count)],
        "scene": summary.scene,
        "score": rng.uniform(0.3, 1, count).round(2),
        **dict(zip(schema.CORNER_COLUMNS, quads.reshape(-1, 8).T.round(2), strict=True)),
        "acquired": summary.acquired and datetime.fromisoformat(summary.acquired),
    }
    if summary.georef:
        day = date.fromisoformat(summary.acquired[:10])
        columns |= {
            **dict(zip(("lon", "lat"), summary.georef.to_lonlat(centres).T.round(7), strict=True)),
            "geometry": encode_polygons_wkb(summary.georef.to_lonlat(quads).round(7)),
            "length_m": (lengths * 40).round(),
            "width_m": (lengths * 10).round(),
            "axis_deg": rng.uniform(0, 180, count).round(),
            "moving": moving,
            "heading_deg": [float(rng.integers(360)) if is_moving else None for is_moving in moving],
            "near_shore": sample_values(True, False, False),
            "duplicate_of": sample_values("another", None, None, None),
            "persistent": sample_values(True, False, False, False),
            "first_seen": sample_values(day, date(2024, 5, 1), None),
            "change": sample_values("arrived", "still_there", "first_look", None),
            "shore_distance_m": sample_values(100.0, 3000.0, 12_000.0, 21_000.0, 45_000.0, None),
            "encounter_id": sample_values(f"{summary.scene}:a", f"{summary.scene}:b", None, None, None),
            "vessel_class": sample_values("fishing", "cargo", None),
            "ais_status": statuses,
            "mmsi": [999_000_000 + index if matched else None for index, matched in enumerate(is_matched)],
            "length_mismatch": [index % 4 == 0 if matched else None for index, matched in enumerate(is_matched)],
        }
    return schema.build_table(columns | overrides, count)


def _encode_jpeg(pixels):
    return cv2.imencode(".jpg", pixels.astype(np.uint8), (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes()


def make_image_reader(scenes, rows, requested_names=None):
    """Return a reader of dark overviews and noisy crops. It appends each scene name to `requested_names`."""
    overview_pixels = np.full((SIDE, SIDE, 3), (50, 30, 10))
    overview_pixels[MARKER[1] - 4 : MARKER[1] + 4, MARKER[0] - 4 : MARKER[0] + 4] = 0, 0, 255
    overview = _encode_jpeg(overview_pixels)
    crop = _encode_jpeg(np.random.default_rng(0).normal(90, 8, (96, 96, 3)))
    ids_by_scene = dict(zip(*rows.group_by("scene").aggregate([("id", "list")]).to_pydict().values(), strict=True))
    summaries = {summary.scene: summary for summary in scenes}

    def read_images(names):
        for name in names:
            if requested_names is not None:
                requested_names.append(name)
            ids = ids_by_scene.get(name, [])
            crops = pa.table({"id": ids, "crop": [crop] * len(ids), "crop_side_px": [48] * len(ids)})
            yield SceneImages(summaries[name], overview, crops)

    return read_images


def write_report(path, scenes, rows, undetected=NO_AIS_VESSELS, aoi=None, changes=None, sightings=None):
    read_images, changes = make_image_reader(scenes, rows), None if changes is None else [changes]
    with open(path, "wb") as file:
        file.writelines(report.render([rows], scenes, undetected, aoi, read_images, changes, sightings))
    return path.as_uri()
