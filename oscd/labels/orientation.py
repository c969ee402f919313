"""Convert labels from a JPEG's displayed orientation, in which labelling tools draw them, to its stored pixels."""

from dataclasses import replace

import numpy as np
from PIL import ExifTags
from PIL.JpegImagePlugin import JpegImageFile

from infra.errors import InputError
from infra.io import storage
from oscd.labels.annotations import Labels

# By EXIF orientation: whether to exchange the displayed x and y, and then whether to mirror each.
_TRANSFORM_BY_ORIENTATION = {
    2: (False, (True, False)),
    3: (False, (True, True)),
    4: (False, (False, True)),
    5: (True, (False, False)),
    6: (True, (False, True)),
    7: (True, (True, True)),
    8: (True, (True, False)),
}


def apply_exif_orientation(labels: Labels) -> Labels:
    """Return `labels` in the stored pixels of their image, which is how every raster is read."""
    url = labels.source.url if labels.source else ""
    if not labels.outlines or labels.coordinate_space == "lonlat" or storage.get_suffix(url) not in (".jpg", ".jpeg"):
        return labels
    try:
        with storage.open_file(url) as stream, JpegImageFile(stream) as image:
            orientation, stored_size = image.getexif().get(ExifTags.Base.Orientation), image.size
    except (InputError, OSError, SyntaxError):
        return labels  # reported later, when the pixels are read
    if orientation not in _TRANSFORM_BY_ORIENTATION:
        return labels
    is_transposed, is_mirrored = _TRANSFORM_BY_ORIENTATION[orientation]
    if is_transposed and labels.declared_size == stored_size != stored_size[::-1]:
        return labels  # the labelling tool ignored the orientation
    extent = np.array(stored_size if labels.coordinate_space == "pixels" else (1, 1))

    def convert_points(points: np.ndarray) -> np.ndarray:
        points = points[:, ::-1] if is_transposed else points
        return np.where(is_mirrored, extent - points, points)

    return replace(labels, outlines=[item._replace(points=convert_points(item.points)) for item in labels.outlines])
