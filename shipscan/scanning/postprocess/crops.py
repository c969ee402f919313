"""The classifier's crops of a tile's candidates, with the optional bands read only around them."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from argo_cls.rescoring.config import CandidateDesign
from argo_cls.rescoring.crops import compute_context_radii, extract_crops
from infra.errors import InputError
from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.preprocessing import View

_GROUP_SIZE_PX = 512  # candidates in one square of this size share a read


def _create_optional_views(view: View, design: CandidateDesign) -> list[View]:
    """Return a one-band view for each optional band of `design` that the scene has, up to the first that it lacks."""
    if view.is_radar_contrast:
        return [replace(view, bands=(band,)) for band in view.bands[:2]] if len(view.bands) > 1 else []
    views = []
    red, red_stretch = view.bands[0], view.stretches[0]
    gain = red_stretch.scale / red.scale
    for name in design.bands[design.required_band_count :]:
        band = view.scene.bands.get(name)
        if band is None or view.scene.units == "display":  # a rendered image's infrared has no known scale
            break
        offset = red_stretch.offset + (band.offset - red.offset) * gain
        stretch = replace(red_stretch, scale=band.scale * gain, offset=offset)
        views.append(replace(view, bands=(band,), stretches=(stretch,)))
    return views


def iter_candidate_crops(
    reader: SceneReader, view: View, loaded: LoadedTile, boxes: np.ndarray, design: CandidateDesign
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the indices of each group of neighbouring `boxes`, and their crops. Only no data has the value 0."""
    assert loaded.window.pixels
    optional_views, nodata_mask = _create_optional_views(view, design), loaded.window.pixels.nodata_mask
    radii, groups = compute_context_radii(boxes)[:, None], []
    group_indices = np.unique(boxes[:, :2] // _GROUP_SIZE_PX, axis=0, return_inverse=True)[1]
    for group_index in np.unique(group_indices):
        indices = np.flatnonzero(group_indices == group_index)
        x0, y0 = np.floor((boxes[indices, :2] - radii[indices]).min(0)).clip(0).astype(int)
        x1, y1 = np.minimum(np.ceil((boxes[indices, :2] + radii[indices]).max(0)), loaded.image.shape[1::-1]).astype(
            int
        )
        left, top = loaded.tile.window[:2]
        groups.append((indices, np.s_[y0:y1, x0:x1], (left + x0, top + y0, left + x1, top + y1)))
        for optional_view in optional_views:
            optional_view.prefetch(reader, groups[-1][2])
    for indices, window, bounds in groups:
        planes = [loaded.image[window][..., : design.required_band_count]]
        with contextlib.suppress(InputError):  # a damaged optional band counts as absent
            for optional_view in optional_views:
                planes.append(optional_view.read(reader, bounds).image)
        image = np.maximum(np.concatenate(planes, axis=2), 1)
        if nodata_mask is not None:
            image[nodata_mask[window]] = 0
        crops = extract_crops(image, boxes[indices] - (window[1].start, window[0].start, 0, 0, 0))
        yield indices, np.pad(crops, [(0, 0)] * 4 + [(0, len(design.bands) - image.shape[2])])
