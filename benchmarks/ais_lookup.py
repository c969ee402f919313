"""Read the vessels of 100 scenes from the AIS file that `benchmarks.commands` generates and times this on.

python -m benchmarks.ais_lookup AIS_FILE START_TIMESTAMP
"""

import sys

from shipscan_vessels.ais.options import AisOptions
from shipscan_vessels.ais.reports import SearchWindow
from shipscan_vessels.ais.tracks import read_vessels

_MIN_VESSEL_COUNT = 4000


def main(ais_path: str, start_timestamp: float) -> None:
    windows = []
    for index in range(100):
        west, south = 10 + index % 10, 30 + index // 10
        windows.append(SearchWindow(start_timestamp + 800 * index + 2000, west, south, west + 1, south + 1))
    vessel_count = sum(len(vessels) for vessels in read_vessels(windows, AisOptions(ais=(ais_path,))))
    if vessel_count <= _MIN_VESSEL_COUNT:
        print(f"Read {vessel_count} vessels from {ais_path}; expected over {_MIN_VESSEL_COUNT}.", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
