"""The training sample: an image with its boxes."""

from typing import NamedTuple

import numpy as np


class Sample(NamedTuple):
    image: np.ndarray  # uint8 (height, width, bands)
    boxes: np.ndarray  # (n, 5), as in `shipscan_vessels.geometry.boxes`
    ignored: np.ndarray  # (n,) bool: neither ship nor background, such as a hull truncated by the image's edge

    @property
    def ships(self) -> np.ndarray:
        """The boxes that are not ignored."""
        return self.boxes[~self.ignored]


Batch = list[Sample]
