"""Render a scene for a person to look at."""

from shipscan_scenes import preprocessing
from shipscan_scenes.io.reader import SceneReader


def create_display_view(reader: SceneReader) -> preprocessing.View:
    """Return a view with the brightness of a model's input, at the image's native resolution."""
    modality = preprocessing.infer_modality(reader)
    has_rgb = set(preprocessing.RGB) <= set(reader.scene.bands)
    bands = preprocessing.RGB if has_rgb and modality != "radar" else preprocessing.GRAY
    return preprocessing.create_view(reader, preprocessing.PreprocessingConfig(modality, bands, sea_relative=True))
