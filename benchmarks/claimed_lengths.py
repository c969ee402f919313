"""Measure how often `length_mismatch` flags an OpenSARShip ship against its own AIS length, and against another's.

python -m benchmarks.claimed_lengths
"""

import numpy as np

from benchmarks.radar import POWER_OPTIONS, measure_lengths, read_opensarship_table
from shipscan_vessels.ais.identity_columns import flag_length_mismatch


def main() -> None:
    ships = read_opensarship_table()
    measured_m = measure_lengths(ships, POWER_OPTIONS).lengths_m
    reported_m = ships["length_m"].to_numpy(float)
    has_both = np.isfinite(measured_m) & (reported_m > 0)
    flags = flag_length_mismatch(*np.meshgrid(measured_m[has_both], reported_m[has_both])).astype(bool)
    wrong_pair_rate = flags[~np.eye(len(flags), dtype=bool)].mean()
    print(f"Flagged: {flags.trace()} of {len(flags)} true matches; {wrong_pair_rate:.0%} with another ship's length")


if __name__ == "__main__":
    main()
