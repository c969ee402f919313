"""Every accuracy figure of the bundled models, with contact sheets of their misses and false alarms.

python -m benchmarks.accuracy [--only optical,radar] [--out DIRECTORY]
"""

import argparse
import tempfile
import warnings
from pathlib import Path

from rasterio.errors import NotGeoreferencedWarning

from benchmarks import optical, radar, scoring
from recipes import calibrate
from recipes.sources import labelled_scenes
from shipscan_scenes.preprocessing import RADAR


def evaluate_dssdd(output_directory: Path) -> None:
    results = [scoring.score_scene(scene) for scene in labelled_scenes.list_dssdd_scenes()]
    print(f"DSSDD: {scoring.format_summary(results)}\n  {scoring.format_precision_by_score(results)}")
    scoring.write_error_sheets(results, RADAR, output_directory / "dssdd")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="optical,radar")
    parser.add_argument("--out", type=Path, default=Path("shipscan-accuracy"))
    arguments = parser.parse_args()
    output_directory = arguments.out
    output_directory.mkdir(parents=True, exist_ok=True)
    warnings.simplefilter("ignore", NotGeoreferencedWarning)
    with tempfile.TemporaryDirectory() as temp_name:
        temp_directory = Path(temp_name)
        if "optical" in arguments.only:
            optical.evaluate_real_scenes(output_directory, calibrate.collect_candidates("optical", temp_directory))
            optical.evaluate_stability(temp_directory)
            optical.evaluate_generated_scenes(output_directory, temp_directory)
        if "radar" in arguments.only:
            evaluate_dssdd(output_directory)
            cfar_threshold = radar.evaluate_opensarship(output_directory)
            radar.evaluate_los_angeles(output_directory, temp_directory)
            radar.evaluate_ssdd()
            radar.evaluate_generated_seas(temp_directory, cfar_threshold)
            radar.evaluate_pixel_sizes(temp_directory)
    print(f"Misses and false alarms are shown in {output_directory}.")


if __name__ == "__main__":
    main()
