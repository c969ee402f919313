"""Check how the store scales: the driver's memory at two scene counts, and the time of a night with nothing new.

python -m benchmarks.store_scaling DIRECTORY [SMALL_COUNT [LARGE_COUNT]]

The targets are a memory ratio of at most 1.3 from 10,000 to 100,000 scenes, and 2 s for that night on 10,000 scenes.
"""

import shutil
import sys
from pathlib import Path

from benchmarks.many_scenes import write_replicated_scan
from benchmarks.timing import SHIPSCAN, Cost, get_child_cpu_seconds, time_command


def measure_scan(directory: Path, count: int, title: str, *options: str) -> Cost:
    start_cpu_s = get_child_cpu_seconds()
    cost = time_command(SHIPSCAN, "scan", directory / "in", "--model", "sar", "--out", directory / "out", *options)
    cpu_s = get_child_cpu_seconds() - start_cpu_s
    print(f"| {count:,} | {title} | {cost.seconds:.1f} | {cpu_s:.1f} | {cost.megabytes:.0f} |", flush=True)
    return cost


def main(root: Path, counts: list[int]) -> None:
    print("| Scenes | Run | Seconds | CPU seconds | Largest process, MB |\n|---|---|---|---|---|")
    megabytes = []
    for count in counts:
        directory = root / str(count)
        shutil.rmtree(directory, ignore_errors=True)
        write_replicated_scan(directory, count)
        megabytes.append(measure_scan(directory, count, "Outputs from stored results").megabytes)
        if count == counts[0]:
            measure_scan(directory, count, "The same, as an archive", "--add")
            measure_scan(directory, count, "A night with nothing new", "--add")
    if len(counts) > 1:
        print(f"\nMemory ratio: {megabytes[-1] / megabytes[0]:.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), [int(text) for text in sys.argv[2:]] or [10_000, 100_000])
