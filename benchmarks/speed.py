"""Time `shipscan scan` against a peer detector, YOLO11n-OBB, as whole commands in alternating runs.

python -m benchmarks.speed [--work DIRECTORY] [--only busy,sparse,sahi] [--repeats 3]

The first run trains the peer, which takes about half an hour.
"""

import shutil
import statistics
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import shipscan
from benchmarks import mosaics
from benchmarks.arguments import create_parser
from benchmarks.peer_env import import_ultralytics
from benchmarks.timing import SHIPSCAN, Cost, time_command, write_copies
from recipes.sources.optical_sources import DATA_DIRECTORY

_REDUCED_SCALES = (0.83, 0.7)  # of the peer's input
_MAX_AP12_LOSS = 0.005  # allowed when choosing the peer's scale
_ARCHIVE_COPY_COUNT = 6  # of each busy scene


class Workload(NamedTuple):
    scenes: Path
    labels: Path | None = None
    is_radar: bool = True
    engines: tuple[str, ...] = ("local",)
    max_instruction_set: str | None = None  # a value of ONEDNN_MAX_CPU_ISA


class PeerConfig(NamedTuple):
    variant: str  # "float" or "int8" in OpenVINO, or "torch" under SAHI
    scale: float = 1.0

    @property
    def name(self) -> str:
        return f"peer {self.variant} x{self.scale}"


class Result(NamedTuple):
    cost: Cost
    ap12: float | None  # None for a workload without labels


def prepare_peer_weights(work_directory: Path) -> dict[str, Path]:
    """Train and export the peer unless `work_directory` already has it, and return the path of each variant."""
    directory = work_directory / "peer"
    torch_path = directory / "peer.pt"
    if not torch_path.exists():
        shipscan.ingest(DATA_DIRECTORY / "ssdd", work_directory / "ssdd")
        time_command(sys.executable, "-m", "benchmarks.peer_train", work_directory / "ssdd", directory)
    float_path = directory / "peer_openvino_model"
    int8_path = directory / "peer_int8_openvino_model"
    int8_options = {"int8": True, "data": str(directory / "data" / "data.yaml"), "fraction": 0.4}
    for path, options in ((float_path, {}), (int8_path, int8_options)):
        if not path.exists():
            import_ultralytics(directory).YOLO(torch_path).export(format="openvino", imgsz=1024, **options)
    return {"float": float_path, "int8": int8_path, "torch": torch_path}


def _compute_median_seconds(results: Sequence[Result]) -> float:
    return statistics.median(result.cost.seconds for result in results)


def print_row(workload_name: str, system: str, results: Sequence[Result], baseline: Sequence[Result] = ()) -> None:
    """Print a table row for `results`, with their speed-up over `baseline` if it is given."""
    median_seconds = _compute_median_seconds(results)
    all_seconds = ", ".join(f"{result.cost.seconds:.1f}" for result in results)
    last = results[-1]
    cells = [
        workload_name,
        system,
        f"{median_seconds:.1f} ({all_seconds})",
        f"{last.cost.megabytes:.0f}",
        "" if last.ap12 is None else f"{last.ap12:.3f}",
        f"{_compute_median_seconds(baseline) / median_seconds:.1f}x" if baseline else "",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def _run_and_evaluate(workload: Workload, output_path: Path, *command: object) -> Result:
    if workload.max_instruction_set:
        command = "env", f"ONEDNN_MAX_CPU_ISA={workload.max_instruction_set}", *command
    cost = time_command(*command)
    ap12 = shipscan.evaluate(workload.labels, detections=output_path)["ap12"] if workload.labels else None
    return Result(cost, ap12)


class BenchmarkRunner:
    def __init__(self, work_directory: Path, temp_directory: Path) -> None:
        self._peer_weights = prepare_peer_weights(work_directory)
        self._temp_directory = temp_directory

    def run_shipscan(self, workload: Workload, engine: str = "local") -> Result:
        output_directory = self._temp_directory / "shipscan"
        shutil.rmtree(output_directory, ignore_errors=True)
        command = SHIPSCAN, "scan", workload.scenes, "--out", output_directory, "--engine", engine
        options = ("--model", "sar") if workload.is_radar else ()
        return _run_and_evaluate(workload, output_directory, *command, *options)

    def run_peer(self, workload: Workload, config: PeerConfig) -> Result:
        output_path = self._temp_directory / "Task1_ship.txt"
        weights_path = self._peer_weights[config.variant]
        command = sys.executable, "-m", "benchmarks.peer_scan", weights_path, workload.scenes, output_path
        options = ("--sahi",) if config.variant == "torch" else ()
        return _run_and_evaluate(workload, output_path, *command, "--shrink", config.scale, *options)

    def select_peer_config(self, workload: Workload) -> PeerConfig:
        """Return the faster OpenVINO variant, at the smallest scale that loses at most `_MAX_AP12_LOSS`."""
        results = {config: self.run_peer(workload, config) for config in (PeerConfig("float"), PeerConfig("int8"))}
        fastest = min(results, key=lambda config: results[config].cost.seconds)
        reduced_configs = [fastest._replace(scale=scale) for scale in _REDUCED_SCALES]
        results |= {config: self.run_peer(workload, config) for config in reduced_configs}
        for config, result in results.items():
            print_row("one busy scene", config.name, [result])
        ap12_by_config = {config: result.ap12 for config, result in results.items() if result.ap12 is not None}
        min_ap12 = ap12_by_config[fastest] - _MAX_AP12_LOSS
        eligible_configs = [config for config in (fastest, *reduced_configs) if ap12_by_config[config] >= min_ap12]
        return min(eligible_configs, key=lambda config: config.scale)

    def compare_systems(self, name: str, workload: Workload, peer_config: PeerConfig, repeats: int) -> None:
        """Run the peer and shipscan alternately `repeats` times on `workload`, and print their rows."""
        peer_results = []
        results_by_engine: dict[str, list[Result]] = {engine: [] for engine in workload.engines}
        for _ in range(repeats):
            peer_results.append(self.run_peer(workload, peer_config))
            for engine, results in results_by_engine.items():
                results.append(self.run_shipscan(workload, engine))
        print_row(name, peer_config.name, peer_results)
        for engine, results in results_by_engine.items():
            print_row(name, f"shipscan, {engine}", results, peer_results)


def _write_mosaic_workload(directory: Path, fill_fraction: float, scene_count: int) -> Workload:
    mosaics.write_workload(directory, fill_fraction, scene_count)
    return Workload(scenes=directory / "images", labels=directory)


def prepare_workloads(work_directory: Path, temp_directory: Path) -> dict[str, Workload]:
    busy = _write_mosaic_workload(work_directory / "busy", fill_fraction=1, scene_count=4)
    sparse = _write_mosaic_workload(work_directory / "sparse", fill_fraction=1 / 12, scene_count=4)
    for scene_path in busy.scenes.iterdir():
        write_copies(scene_path, temp_directory / "archive", _ARCHIVE_COPY_COUNT)
    return {
        "busy": busy,
        "sparse": sparse,
        "busy-avx2": busy._replace(max_instruction_set="AVX2"),
        "sparse-avx2": sparse._replace(max_instruction_set="AVX2"),
        "archive": Workload(temp_directory / "archive", engines=("local", "ray")),
        "corsica": Workload(DATA_DIRECTORY / "planet-corsica" / "scenes", is_radar=False),
        "small": Workload(next((DATA_DIRECTORY / "ssdd").rglob("000001.jpg"))),
        "sahi": _write_mosaic_workload(work_directory / "one", fill_fraction=1, scene_count=1),
    }


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--only", default="busy,sparse,busy-avx2,sparse-avx2,archive,corsica,small")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    arguments.work_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=arguments.work_directory) as temp_directory:
        workloads = prepare_workloads(arguments.work_directory, Path(temp_directory))
        runner = BenchmarkRunner(arguments.work_directory, Path(temp_directory))
        # These untimed runs compile shipscan's models, as the export does for the peer.
        for instruction_set in (None, "AVX2"):
            runner.run_shipscan(workloads["small"]._replace(max_instruction_set=instruction_set))
        runner.run_shipscan(Workload(DATA_DIRECTORY / "planet" / "sf-bay", is_radar=False))

        print("| Workload | System | Median seconds | Largest process, MB | AP12 | Speed-up |")
        print("|---|---|---|---|---|---|")
        radar_config = runner.select_peer_config(workloads["sahi"])
        for name in arguments.only.split(","):
            if name == "sahi":
                peer_config = PeerConfig("torch")
            elif workloads[name].is_radar:
                peer_config = radar_config
            else:
                peer_config = PeerConfig(radar_config.variant)
            runner.compare_systems(name, workloads[name], peer_config, arguments.repeats)


if __name__ == "__main__":
    main()
