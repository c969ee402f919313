"""Fit the calibration of a bundled candidate classifier on validation scenes.

python -m recipes.calibrate optical|radar

These few constants are all that the Corsica, Mekong and OpenSARShip scenes give to a model.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from argo_cls.rescoring.calibration import compute_term
from infra.io import storage
from infra.ml import model_store
from recipes.sources import labelled_scenes
from recipes.sources.labelled_scenes import LabelledScene
from recipes.synthesis import trial_scenes
from shipscan.options import DetectOptions
from shipscan.scanning.candidates import iter_tile_candidates
from shipscan.scanning.plan import plan_scene, resolve_models
from shipscan.scanning.tile_processor import TileProcessor
from shipscan_scenes.discovery.scenes import find_scenes, open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking.masks import MaskOptions

DETECTOR_NAMES = {"optical": "optical", "radar": "sar"}
# Features by group of candidates. Each lowered the cross-validated log loss, or raised F1 on its validation set.
_OPTICAL_FEATURES = {
    "is_boat": "bias classifier detector moving near_cloud uneven packed regional_whitecaps inland ashore peak",
    "is_ship": "bias classifier detector moving on_silt",
    "is_coarse": "classifier moving packed near_cloud",
    "is_coarse*is_long": "bias detector",
}
TERMS = {
    "optical": tuple(f"{name}*{group}" for group, names in _OPTICAL_FEATURES.items() for name in names.split()),
    "radar": ("classifier", "detector", "enlargement", "peak*enlargement"),
}
_GENERATED_WEIGHT = 0.3
# The F1 of a calibrated probability peaks at a threshold of half that F1; a search on sets this small follows their
# noise. Radar's is lower, because its sets label no small boats, which are the first that a higher threshold loses.
THRESHOLDS = {"optical": 0.4, "radar": 0.22}


def list_scenes(modality: str, temp_directory: Path) -> Iterator[tuple[str, LabelledScene]]:
    """Yield each validation scene with the name of its set."""
    if modality == "radar":
        chips = list(labelled_scenes.list_dssdd_scenes())
        sets = {
            "dssdd": chips,
            "opensarship": labelled_scenes.list_opensarship_scenes(),
            "dssdd at 30 m": (
                trial_scenes.write_coarse_radar_scene(temp_directory, chip, 3, is_averaged=index % 2 == 0)
                for index, chip in enumerate(chips)
            ),
        }
    else:
        rng = np.random.default_rng(0)
        fleets = ((3, 30), (3, 90), (10, 100))
        sets = {
            "marida": labelled_scenes.list_marida_scenes(),
            "ports": labelled_scenes.list_port_scenes("val"),
            "corsica": labelled_scenes.list_corsica_scenes(),
            "mekong": labelled_scenes.list_mekong_scenes(),
            "generated fleets": (trial_scenes.write_fleet_scene(temp_directory, *fleet, rng, 9) for fleet in fleets),
            "generated cloud at 3 m": trial_scenes.write_cloud_scenes(temp_directory, 3, 3, rng, 1500),
            "generated cloud at 10 m": trial_scenes.write_cloud_scenes(temp_directory, 10, 3, rng, 900),
        }
    return ((name, scene) for name, scenes in sets.items() for scene in scenes)


def collect_candidates(modality: str, temp_directory: Path) -> pd.DataFrame:
    """Return a row for each candidate, with its features, and `is_vessel` and `is_false` where it has a label."""
    options = DetectOptions(model=DETECTOR_NAMES[modality])
    models, processor, tables = resolve_models(options), TileProcessor(options, MaskOptions()), []
    for set_name, scene in list_scenes(modality, temp_directory):
        [source] = find_scenes([scene.path])
        with SceneReader(open_scene(source, scene.read)) as reader:
            plan = plan_scene(models, options, source, reader)
            tiles = list(iter_tile_candidates(processor, plan, reader))
        if not tiles:
            continue
        table = pd.concat([pd.DataFrame(tile.features) for tile in tiles], ignore_index=True)
        quads = np.concatenate([tile.quads for tile in tiles])
        centres = quads.mean(1)
        lengths_m = np.linalg.norm(np.diff(quads, axis=1), axis=2).max(1) * (plan.view.scene.pixel_metres or (3,))[0]
        scores = np.concatenate([tile.scores for tile in tiles])
        matches = labelled_scenes.match_detections(scene, centres, lengths_m, scores)
        is_on_vessel = labelled_scenes.flag_near_vessels(scene, centres).any(0)
        labels = {
            "is_vessel": table.index.isin(matches.detection_indices),
            "is_false": matches.is_false & ~is_on_vessel,
        }
        tables.append(
            table.assign(**labels, set=set_name, group=scene.group, path=scene.path, x=centres[:, 0], y=centres[:, 1])
        )
    return pd.concat(tables, ignore_index=True)


def fit_calibration(candidates: pd.DataFrame, modality: str) -> dict[str, float]:
    """Return the weight of each term."""
    terms = TERMS[modality]
    table = candidates[candidates["is_vessel"] | candidates["is_false"]]
    is_real, is_vessel = ~table["set"].str.startswith("generated").to_numpy(), table["is_vessel"].to_numpy()
    design_matrix = np.column_stack([compute_term(term, table) for term in terms])
    regression = LogisticRegression(max_iter=2000).fit(
        design_matrix, is_vessel, np.where(is_real, 1, _GENERATED_WEIGHT)
    )
    values = np.append(regression.intercept_, regression.coef_[0]).round(3).tolist()
    return dict(zip(("bias", *terms), values, strict=True))


def store_calibration(modality: str, weights: dict[str, float], bundled_directory: Path) -> None:
    threshold = THRESHOLDS[modality]
    updates = {f"argo-{modality}": {"calibration": weights, "threshold": threshold}}
    if modality == "optical":
        updates["optical"] = {"judge": {"threshold": threshold}}
    for name, update in updates.items():
        path = str(bundled_directory / name / model_store.MANIFEST_FILE)
        storage.write_json(path, storage.read_json(path) | update)


def main(modality: str) -> None:
    with tempfile.TemporaryDirectory() as temp_directory:
        candidates = collect_candidates(modality, Path(temp_directory))
    weights = fit_calibration(candidates, modality)
    store_calibration(modality, weights, model_store.BUNDLED_DIRECTORY)
    print(weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
