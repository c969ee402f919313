"""Evaluate the `persistent` flag on Sentinel-2 tiles of 36 sites, each on ten dates.

python -m benchmarks.revisits [--work DIRECTORY]

`POSITIONS_BY_CLASS` lists the (lon, lat) of recurring detections, model-labelled from the images that this writes.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import rasterio

import shipscan
from infra.arrays import crop_padded
from recipes.sources.optical_sources import DATA_DIRECTORY
from shipscan_vessels.duplicates import REGISTRATION_M, to_cartesian

TILE_DIRECTORY = DATA_DIRECTORY / "s2-revisits"
POSITIONS_BY_CLASS = {
    "jetty, pier or quay": [
        *((-123.08071, 49.30774), (-123.08583, 49.31088), (-123.08833, 49.31098), (-123.08180, 49.30898)),
        *((-123.07850, 49.30583), (-94.77298, 29.33221), (-94.77290, 29.33281), (-94.77398, 29.33145)),
        *((-94.77730, 29.33608), (-94.68611, 29.34663)),
    ],
    "beacon or pile": [(-94.71228, 29.35297), (-94.77608, 29.35743), (-94.79204, 29.34796), (-94.77811, 29.33809)],
    "berth, mooring or anchorage": [
        *((-123.06595, 49.30450), (-123.16388, 49.28252), (-123.20749, 49.29510), (-123.18742, 49.29111)),
        *((-123.21050, 49.28815), (-94.77974, 29.36180), (-94.77996, 29.36232), (-94.72017, 29.35044)),
    ],
}
_CROP_SIZE = 30
_THUMBNAIL_SIZE = 120
_RED, _YELLOW = (0, 0, 255), (0, 255, 255)  # BGR


def _render_time_series(detections: pd.DataFrame) -> np.ndarray:
    """Return one position's thumbnails by date, framed red if `persistent` and yellow if counted as a vessel."""
    first = detections.iloc[0]
    tile_id, _, site_id = first["scene"].split("_")
    left = round((first["x1"] + first["x3"]) / 2) - _CROP_SIZE // 2
    top = round((first["y1"] + first["y3"]) / 2) - _CROP_SIZE // 2
    thumbnails = []
    for path in sorted(TILE_DIRECTORY.glob(f"{tile_id}_*_{site_id}.tif")):
        with rasterio.open(path) as file:
            crop = crop_padded(file.read((3, 2, 1)).transpose(1, 2, 0), left, top, _CROP_SIZE)
        cv2.normalize(crop, crop, 0, 255, cv2.NORM_MINMAX)
        thumbnail = cv2.resize(crop, (_THUMBNAIL_SIZE, _THUMBNAIL_SIZE), interpolation=cv2.INTER_CUBIC)
        date = path.stem.split("_")[1]
        for is_persistent in detections["persistent"][detections["scene"].str.contains(date)]:
            cv2.rectangle(thumbnail, (1, 1), (_THUMBNAIL_SIZE - 2,) * 2, _RED if is_persistent else _YELLOW, 2)
        thumbnails.append(thumbnail)
    return np.hstack(thumbnails)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", dest="work_directory", type=Path, default=Path("benchmark-work/revisits"))
    work_directory = parser.parse_args().work_directory
    detections = shipscan.scan(TILE_DIRECTORY, work_directory / "scan", model="optical")
    detections = detections[detections["duplicate_of"].isna()]
    points = to_cartesian(detections[["lon", "lat"]].to_numpy())
    is_unlabelled = np.ones(len(detections), bool)
    print("| Class | Positions | Listed as fixed | Detections | `persistent` |\n|---|---|---|---|---|")
    for class_name, positions in POSITIONS_BY_CLASS.items():
        is_near = np.linalg.norm(points - to_cartesian(np.array(positions))[:, None], axis=2) <= REGISTRATION_M
        is_unlabelled &= ~is_near.any(0)
        groups = [detections[mask] for mask in is_near if mask.any()]
        fixed_count = sum(group["persistent"].any() for group in groups)
        is_persistent = detections["persistent"][is_near.any(0)]
        print(f"| {class_name} | {len(positions)} | {fixed_count} | {len(is_persistent)} | {is_persistent.sum()} |")
        image_path = work_directory / f"{class_name.split()[0].strip(',')}.png"
        cv2.imwrite(str(image_path), np.vstack([_render_time_series(group) for group in groups]))

    unlabelled = detections[is_unlabelled]
    print(f"| elsewhere | | | {len(unlabelled)} | {unlabelled['persistent'].sum()} |")
    images = [_render_time_series(group) for _, group in unlabelled[unlabelled["persistent"]].groupby("id")]
    if images:
        cv2.imwrite(str(work_directory / "elsewhere.png"), np.vstack(images))


if __name__ == "__main__":
    main()
