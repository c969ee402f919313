"""Run scan, review and fine-tuning through the command line, with published labels as the reviewer's votes.

python -m benchmarks.feedback_loop DIRECTORY [mekong] [corsica] [ingested] [network]

The resulting models are not bundled.
"""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from benchmarks.scoring import get_centres
from benchmarks.timing import get_child_cpu_seconds
from recipes.sources import labelled_scenes
from recipes.sources.labelled_scenes import LabelledScene
from recipes.sources.optical_sources import DATA_DIRECTORY
from shipscan_scenes.discovery.scenes import find_scenes
from shipscan_vessels.duplicates import to_cartesian

VOTE_COUNT = 200
NETWORK_STEPS = 100
_SAN_FRANCISCO_SCENE = "20170719_180901_101d"
_MAX_MATCH_DISTANCE_M = 60
_CLI_SCRIPT = "import sys; from flows.cli import main; sys.exit(main())"


class ErrorCounts(NamedTuple):
    missed: int
    false_alarms: int


def run_shipscan(*arguments: object) -> float:
    """Run one command and return its CPU seconds, which estimate its wall time on one core."""
    start_cpu_seconds = get_child_cpu_seconds()
    subprocess.run([sys.executable, "-c", _CLI_SCRIPT, *map(str, arguments)], check=True, stdout=sys.stderr)
    return get_child_cpu_seconds() - start_cpu_seconds


def scan_paths(paths: Sequence[Path], model: str | Path, output_directory: Path) -> pd.DataFrame:
    run_shipscan("scan", *paths, "--model", model, "--out", output_directory)
    return pd.read_parquet(output_directory / "detections.parquet")


def get_scene_id(scene: LabelledScene) -> str:
    return find_scenes([scene.path])[0].id


def count_errors(scenes: Sequence[LabelledScene], detections: pd.DataFrame) -> ErrorCounts:
    missed_count = false_alarm_count = 0
    for scene in scenes:
        rows = detections[detections["scene"] == get_scene_id(scene)]
        outcome = labelled_scenes.match_detections(
            scene, get_centres(rows), rows["length_m"].to_numpy(), rows["score"].to_numpy()
        )
        missed_count += int((outcome.detection_indices < 0).sum())
        false_alarm_count += int(outcome.is_false.sum())
    return ErrorCounts(missed_count, false_alarm_count)


def write_votes(page_path: Path, scenes: Sequence[LabelledScene], votes_path: Path) -> None:
    """Vote on the review page's items in order. Items in a moored group are skipped, and no missed boat is marked."""
    [page_data] = re.findall(r'id="data">(.*?)</script>', page_path.read_text())
    scene_by_id = {get_scene_id(scene): scene for scene in scenes}
    votes = []
    for item in json.loads(page_data)["items"]:
        location = item["location"]
        centres = np.array([location["box"][:2]])
        outcome = labelled_scenes.match_detections(scene_by_id[location["scene"]], centres, np.zeros(1), np.zeros(1))
        is_vessel = (outcome.detection_indices >= 0).any()
        if is_vessel or outcome.is_false[0]:
            votes.append((item["id"], int(is_vessel)))
    with votes_path.open("w", newline="") as file:
        csv.writer(file).writerows([("item", "vessel"), *votes[:VOTE_COUNT]])


def evaluate_large_ships(model: str | Path, output_directory: Path) -> str:
    """Return a summary of `model`'s recall in the Sentinel-2 ports and San Francisco Bay, which no vote covers."""
    ports = [port for split in (None, "val", "test") for port in labelled_scenes.list_port_scenes(split)]
    ports = [port for port in ports if len(list(port.path.glob("*B0[234]*"))) == 3]  # one port has no blue band
    paths = [DATA_DIRECTORY / "planet" / "sf-bay", *(port.path for port in ports)]
    detections = scan_paths(paths, model, output_directory)
    port_ship_count = sum(len(port.centres) for port in ports)
    port_hit_count = port_ship_count - count_errors(ports, detections).missed

    chip_paths = (DATA_DIRECTORY / "shipsnet").glob(f"1__{_SAN_FRANCISCO_SCENE}__*")
    bay_ships = np.array([path.stem.split("__")[2].split("_") for path in chip_paths], float)  # (lon, lat)
    distances_m = cdist(to_cartesian(bay_ships), to_cartesian(detections[["lon", "lat"]].to_numpy()))
    bay_hit_count = (distances_m.min(1) < _MAX_MATCH_DISTANCE_M).sum()
    return f"ports {port_hit_count} of {port_ship_count}, San Francisco {bay_hit_count} of {len(bay_ships)}"


def evaluate_votes(name: str, folds: dict[str, list[LabelledScene]], directory: Path) -> None:
    """Review each of the two `folds` in turn, fine-tune on the votes, and count the errors on the other fold."""
    paths = {fold: [scene.path for scene in scenes] for fold, scenes in folds.items()}
    baseline_detections = {fold: scan_paths(paths[fold], "optical", directory / f"{name}-{fold}") for fold in folds}
    first_fold, second_fold = folds
    for train_fold, test_fold in ((first_fold, second_fold), (second_fold, first_fold)):
        scan_directory = directory / f"{name}-{train_fold}"
        votes_path = Path(f"{scan_directory}-votes.csv")
        dataset = Path(f"{scan_directory}-dataset")
        model = Path(f"{scan_directory}-model")
        cpu_seconds = run_shipscan("review", scan_directory, "--limit", 2 * VOTE_COUNT)
        write_votes(scan_directory / "review.html", folds[train_fold], votes_path)
        cpu_seconds += run_shipscan("review", scan_directory, "--votes", votes_path, "--out", dataset)
        cpu_seconds += run_shipscan("train", "oscd", dataset, "--from", "optical", "--name", name, "--out", model)
        before = count_errors(folds[test_fold], baseline_detections[test_fold])
        after = count_errors(folds[test_fold], scan_paths(paths[test_fold], model, Path(f"{model}-scan")))
        print(f"{name}, votes on {train_fold}: missed and false on {test_fold} from {tuple(before)} to {tuple(after)}")
        print(f"  {cpu_seconds:.0f} CPU seconds; {evaluate_large_ships(model, Path(f'{model}-large'))}", flush=True)


def evaluate_ingested_labels(labels: Path, model: Path, *train_options: object) -> None:
    dataset = f"{model}-dataset"
    run_shipscan("ingest", labels, "--out", dataset)
    run_shipscan("train", "oscd", dataset, "--from", "optical", "--name", model.name, "--out", model, *train_options)
    print(f"{labels.name} ingested", *train_options, evaluate_large_ships(model, Path(f"{model}-large")), flush=True)


def main(directory: Path, cases: Sequence[str]) -> None:
    print("Bundled:", evaluate_large_ships("optical", directory / "bundled-large"), flush=True)
    if "mekong" in cases:
        scenes = sorted(labelled_scenes.list_mekong_scenes(), key=lambda scene: scene.path.name)
        early_scenes = [scene for scene in scenes if scene.group < "2021.04"]
        folds = {"january-to-march": early_scenes, "april-to-december": scenes[len(early_scenes) :]}
        evaluate_votes("mekong", folds, directory)
    if "corsica" in cases:
        scenes = list(labelled_scenes.list_corsica_scenes())
        dates = {"june": "20230616", "july": "20230731"}
        folds = {fold: [scene for scene in scenes if date in scene.group] for fold, date in dates.items()}
        evaluate_votes("corsica", folds, directory)
    if "ingested" in cases:
        evaluate_ingested_labels(DATA_DIRECTORY / "planet-corsica", directory / "ingested")
    if "network" in cases:
        evaluate_ingested_labels(DATA_DIRECTORY / "planet-corsica", directory / "network", "--steps", NETWORK_STEPS)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] or ("mekong", "corsica", "ingested", "network"))
