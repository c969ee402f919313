"""Small synthetic inputs for OSCD-Net."""

import numpy as np

from oscd.training.sample import Sample
from shipscan.synthetic import scenes


def make_radar_sample(seed, ship_count=1, band_count=1):
    """Return a 96 x 96 radar sample whose one band is repeated `band_count` times."""
    rng = np.random.default_rng(seed)
    ships = scenes.generate_ship_boxes(rng, 96, 96, ship_count)
    image = scenes.render_radar_image(rng, 96, 96, ships)[..., None].repeat(band_count, 2)
    return Sample(image, ships, np.zeros(len(ships), bool))
