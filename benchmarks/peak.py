"""Measure a busy scan's fraction of one core's peak FLOP/s, and the fraction of its time in each stage.

python -m benchmarks.peak [--work DIRECTORY]
"""

import cProfile
import tempfile
import time
import timeit
from pathlib import Path
from unittest import mock

import cv2
import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from benchmarks import mosaics
from benchmarks.arguments import create_parser
from infra.ml.optim import select_autocast_dtype
from oscd.inference.detector import Detector
from oscd.inference.loading import OpenVinoRuntime, load_network
from oscd.model.network import OscdNet
from shipscan.scanning.job import Block, create_scan_job
from shipscan.scanning.pipeline import Scanner
from shipscan_scenes.discovery.scenes import find_scenes

_STAGE_CODE = {
    "trunk": OpenVinoRuntime.run_trunk.__code__,
    "prescreen": OpenVinoRuntime.run_prescreen.__code__,
    "regions": Detector._refine_proposals.__code__,
    "reading and masks": Scanner._load_tiles.__code__,
}


def measure_peak_flop_rate(side: int = 2048) -> float:
    """Return the FLOP/s of the fastest of 8 products of square matrices of `side`."""
    matrix = torch.randn(side, side, dtype=select_autocast_dtype(torch.device("cpu")))
    return 2 * side**3 / min(timeit.repeat(lambda: matrix @ matrix, number=1, repeat=8))


def count_trunk_flops_per_pixel(network: OscdNet, side: int = 512) -> float:
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        network.eval().trunk(torch.zeros((1, side, side, 1), dtype=torch.uint8))
    return counter.get_total_flops() / side**2


def profile_scan(scene_directory: Path) -> None:
    pixel_counts = []
    original_trunk = OpenVinoRuntime.run_trunk

    def run_counted_trunk(runtime: OpenVinoRuntime, images: np.ndarray) -> object:
        pixel_counts.append(images.size)
        return original_trunk(runtime, images)

    with (
        tempfile.TemporaryDirectory() as temp_directory,
        mock.patch.object(OpenVinoRuntime, "run_trunk", run_counted_trunk),
    ):
        job = create_scan_job(temp_directory, model="sar")
        scanner = Scanner(job)
        start_time = time.perf_counter()
        with cProfile.Profile() as profile:
            for source in find_scenes([scene_directory]):
                scanner.detect_and_classify(Block(source))
        scan_seconds = time.perf_counter() - start_time

    seconds_by_code = {entry.code: entry.totaltime for entry in profile.getstats()}
    stage_seconds = {stage: seconds_by_code[code] for stage, code in _STAGE_CODE.items()}
    trunk_flops = sum(pixel_counts) * count_trunk_flops_per_pixel(load_network(job.models["chosen"]))
    peak_rate = measure_peak_flop_rate()
    ideal_seconds = trunk_flops / peak_rate
    print(f"Peak: {peak_rate / 1e9:.0f} GFLOP/s. Trunk: {trunk_flops / 1e9:.0f} GFLOP.")
    print(f"Utilisation: {ideal_seconds / scan_seconds:.0%} over the scan's {scan_seconds:.1f} s,", end=" ")
    print(f"{ideal_seconds / stage_seconds['trunk']:.0%} within the trunk.")
    print(", ".join(f"{stage} {seconds / scan_seconds:.0%}" for stage, seconds in stage_seconds.items()))


def main() -> None:
    arguments = create_parser(__doc__).parse_args()
    workload = mosaics.write_workload(arguments.work_directory / "busy", fill_fraction=1)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    profile_scan(workload / "images")


if __name__ == "__main__":
    main()
