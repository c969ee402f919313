"""The optical models on real scenes, and on generated fleets and cloud."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import rasterio
from scipy.spatial.distance import cdist

import shipscan
from benchmarks import scoring
from benchmarks.scoring import ScoredScene, format_summary, get_centres, score_scene
from infra.ml import model_store
from recipes import calibrate
from recipes.sources import labelled_scenes
from recipes.sources.labelled_scenes import LabelledScene
from recipes.sources.optical_sources import DANISH_TEST_DATE, DATA_DIRECTORY
from recipes.synthesis import trial_scenes
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.preprocessing import OPTICAL
from shipscan_vessels.duplicates import to_cartesian

_MARIDA_RGB = ReadOptions(bands=("-", "blue", "green", "red"))


def score_held_out(scenes: Sequence[LabelledScene], candidates: pd.DataFrame) -> list[ScoredScene]:
    """Scan each scene with a calibration that was fitted without its group."""
    results = []
    with tempfile.TemporaryDirectory() as temp_directory:
        bundled_directory = shutil.copytree(model_store.BUNDLED_DIRECTORY, Path(temp_directory, "bundled"))
        for group in dict.fromkeys(scene.group for scene in scenes):
            weights = calibrate.fit_calibration(candidates[candidates["group"] != group], "optical")
            calibrate.store_calibration("optical", weights, bundled_directory)
            with mock.patch.object(model_store, "BUNDLED_DIRECTORY", bundled_directory):
                results += [score_scene(scene) for scene in scenes if scene.group == group]
    return results


def _print_corsica_motion(results: Sequence[ScoredScene]) -> None:
    labels = np.concatenate([result.scene.moving[result.is_found] for result in results])
    rows = pd.concat([result.detections.iloc[result.matches.detection_indices[result.is_found]] for result in results])
    is_reported = rows["moving"].notna().to_numpy()
    correct_count = (rows["moving"].to_numpy()[is_reported] == labels[is_reported]).sum()
    print(f"  moving or still is right for {correct_count} of the {is_reported.sum()} that get one, of {len(rows)}")


def evaluate_danish_pass() -> None:
    """A vessel is found if a detection lies within 50 m and half its length of its AIS position."""
    directory = DATA_DIRECTORY / "s2-ais-denmark"
    detections = shipscan.scan(f"{directory}/chips/*{DANISH_TEST_DATE}.tif")
    vessels = pd.read_csv(directory / "chips.csv").query(f"ImageId.str.endswith('{DANISH_TEST_DATE}')")
    distances = cdist(
        *(
            to_cartesian(table.to_numpy(float))
            for table in (vessels[["Longitude", "Latitude"]], detections[["lon", "lat"]])
        )
    )
    distances[vessels["ImageId"].to_numpy()[:, None] != detections["scene"].to_numpy()] = np.inf
    is_found = distances.min(1) < 50 + vessels["Length"].to_numpy() / 2
    print(f"Danish pass: {is_found.sum()} of {len(vessels)} found")
    print(" ", scoring.format_recall_by_length(vessels["Length"].to_numpy(), is_found))
    found, rows = vessels[is_found].reset_index(), detections.iloc[distances.argmin(1)[is_found]].reset_index()
    print(f"  median length error {(rows['length_m'] - found['Length']).abs().median():.0f} m")
    is_under_way, is_reported = ~found["Navigational status"].isin(("Moored", "At anchor")), rows["moving"].notna()
    print(f"  moving or still agrees with AIS for {(rows['moving'] == is_under_way).sum()} of {is_reported.sum()}")
    errors = ((rows["heading_deg"] - found["Heading"] + 180) % 360 - 180).abs().dropna()
    print(f"  heading within 30° of AIS for {(errors <= 30).sum()} of the {len(errors)} that get one")


def evaluate_stability(temp_directory: Path) -> None:
    """Count the detections of the port of Athens that remain when it is shifted, flipped or cropped."""
    bands = []
    for path in sorted((DATA_DIRECTORY / "sen2ships" / "athens").iterdir()):
        with rasterio.open(path) as dataset:
            bands.append(dataset.read(1))
            profile = dataset.profile | {"count": 4}
    pixels = np.stack(bands)
    height, width = pixels.shape[1:]
    options = ReadOptions(bands=("blue", "green", "red", "nir"), scale=1 / 65535)

    def scan_window(left: int, top: int, right: int, bottom: int, is_flipped: bool = False) -> np.ndarray:
        transform = profile["transform"] * rasterio.Affine.translation(right if is_flipped else left, top)
        x_step = -1 if is_flipped else 1
        grid = {
            "width": right - left,
            "height": bottom - top,
            "transform": transform * rasterio.Affine.scale(x_step, 1),
        }
        path = temp_directory / f"athens-{left}-{top}-{right}-{is_flipped}.tif"
        with rasterio.open(path, "w", **profile | grid) as dataset:
            dataset.write(pixels[:, top:bottom, left:right][..., ::x_step])
        return get_centres(shipscan.scan(path, read=options)) * (x_step, 1) + (right if is_flipped else left, top)

    original = scan_window(0, 0, width, height)
    windows = {"shift": (3, 5, width, height), "flip": (0, 0, width, height, True), "crop": (301, 203, 1100, 1000)}
    for name, window in windows.items():
        is_inside = ((original > np.add(window[:2], 8)) & (original < np.subtract(window[2:4], 8))).all(1)
        is_kept = cdist(original[is_inside], scan_window(*window)).min(1) < 4
        print(f"Athens, after a {name}: {is_kept.sum()} of {len(is_kept)} detections remain")


def evaluate_marina() -> None:
    directory = DATA_DIRECTORY / "dota"
    lines = (directory / "labelTxt" / "P0706.txt").read_text().splitlines()
    quads = np.array([line.split()[:8] for line in lines if " ship " in line], float).reshape(-1, 4, 2)
    radii = np.linalg.norm(np.diff(quads, axis=1), axis=2).min(1, keepdims=True)  # each boat's width
    scene = LabelledScene(directory / "images" / "P0706.png", "", quads.mean(1), radii, read=ReadOptions(gsd=0.26))
    print("DOTA marina:", format_summary([score_scene(scene, model="optical")]))


def evaluate_real_scenes(output_directory: Path, candidates: pd.DataFrame) -> None:
    """`candidates` are those that the calibration is fitted on."""
    sets = {
        "MARIDA": list(labelled_scenes.list_marida_scenes()),
        "Corsica": list(labelled_scenes.list_corsica_scenes()),
        "Mekong": list(labelled_scenes.list_mekong_scenes()),
    }
    sets["MARIDA from RGB"] = [scene._replace(read=_MARIDA_RGB) for scene in sets["MARIDA"]]
    for name, scenes in sets.items():
        results = score_held_out(scenes, candidates)
        print(f"{name}, each group held out: {format_summary(results)}\n  {scoring.format_precision_by_score(results)}")
        scoring.write_error_sheets(results, OPTICAL, output_directory / name.lower().replace(" ", "-"))
        if name == "Corsica":
            _print_corsica_motion(results)
    results = [score_scene(scene) for scene in labelled_scenes.list_port_scenes("test")]
    print("Test ports:", format_summary(results))
    scoring.write_error_sheets(results, OPTICAL, output_directory / "ports")
    evaluate_danish_pass()
    evaluate_marina()


def evaluate_generated_scenes(output_directory: Path, temp_directory: Path) -> None:
    rng = np.random.default_rng(1)
    for gsd, spacing_m in ((3, 120), (3, 30), (10, 400), (10, 100)):
        result = score_scene(trial_scenes.write_fleet_scene(temp_directory, gsd, spacing_m, rng, 18))
        print(f"Generated fleet, {gsd} m pixels, {spacing_m} m apart:", format_summary([result]))
    for gsd, count in ((3, 12), (10, 4)):
        results = [score_scene(scene) for scene in trial_scenes.write_cloud_scenes(temp_directory, gsd, count, rng)]
        print(f"Generated cloud, {gsd} m pixels:", format_summary(results))
        scoring.write_error_sheets(results, OPTICAL, output_directory / f"cloud-{gsd}m")
