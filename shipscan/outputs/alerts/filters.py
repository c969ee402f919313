"""Which sightings raise an alert."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shipscan.options import AlertOptions
from shipscan_vessels.encounters import get_vessel_encounter_ids
from shipscan_vessels.schema import get_float_columns


def match_filters(sightings: pa.Table, options: AlertOptions) -> np.ndarray:
    """Return which `sightings` pass the filters of `options` other than `notify_ais`. An unknown value passes."""
    lengths_m, shore_distances_m = get_float_columns(sightings, "length_m", "shore_distance_m").T
    passes = ~(lengths_m < (options.notify_min_length or 0)) & ~(lengths_m > (options.notify_max_length or np.inf))
    passes &= ~(shore_distances_m < (options.notify_min_shore_distance or 0))
    if options.notify_stationary:
        passes &= ~sightings["moving"].fill_null(False).to_numpy()
    if options.notify_encounters:
        passes &= get_vessel_encounter_ids(sightings).is_valid().to_numpy()
    return passes & (options.notify_fixed | ~sightings["persistent"].fill_null(False).to_numpy())


def match_ais_statuses(sightings: pa.Table, statuses: tuple[str, ...]) -> np.ndarray:
    """Return which `sightings` have one of `statuses`. Without AIS, the status is `no_coverage`."""
    return pc.is_in(sightings["ais_status"].fill_null("no_coverage"), pa.array(statuses, pa.string())).to_numpy()
