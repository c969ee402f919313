"""One tile, from masked pixels to scored detections: propose, classify, filter."""

import functools
from dataclasses import replace

import numpy as np

from infra.runtime.workers import send_heartbeat
from oscd.inference.detector import ScoredBoxes
from oscd.inference.loading import load_detector
from shipscan.options import DetectOptions
from shipscan.scanning import tile_images
from shipscan.scanning.detection import detect_in_tile
from shipscan.scanning.plan import ScenePlan
from shipscan.scanning.postprocess import proposals
from shipscan.scanning.postprocess.filters import TILE_FILTERS
from shipscan.scanning.postprocess.rescoring import Rescorer, ScoredCandidates
from shipscan.scanning.postprocess.verify import ChipVerifier
from shipscan.scanning.tiles import HALO, LoadedTile, TileResult
from shipscan_scenes import tiling
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import masks
from shipscan_scenes.preprocessing import View
from shipscan_vessels.detections import Detections
from shipscan_vessels.features import radar, sea_state
from shipscan_vessels.features.appearance import measure_appearance
from shipscan_vessels.features.blobs import Blobs, find_blobs_on_water
from shipscan_vessels.features.context import measure_context
from shipscan_vessels.schema import NEAR_SHORE_M

_MIN_INTERFERENCE_COUNT, _MIN_INTERFERENCE_FRACTION = 5, 0.3  # of a tile's candidates


def _has_interference(detections: Detections) -> bool:
    count = np.count_nonzero(detections.reasons == "interference")
    return bool(count >= max(_MIN_INTERFERENCE_COUNT, _MIN_INTERFERENCE_FRACTION * len(detections.reasons)))


class TileProcessor:
    """Loads each model when it is first needed, and keeps it."""

    def __init__(self, options: DetectOptions, mask_options: masks.MaskOptions) -> None:
        self._options, self._mask_options = options, mask_options
        self._load_detector = functools.cache(lambda model: load_detector(model, options.runtime, threads=1))
        self._load_rescorer = functools.cache(Rescorer)
        self._load_verifier = functools.cache(ChipVerifier)

    def __call__(self, plan: ScenePlan, loaded: LoadedTile, reader: SceneReader) -> TileResult:
        tile, window = loaded
        if window.pixels is None:
            return TileResult(tile, window.states, None, Detections.concatenate([]), [], np.zeros(0))
        blobs = find_blobs_on_water(window) if plan.view.is_rgb else None
        detections = self.find_candidates(plan, plan.view, loaded, reader, blobs).detections
        if len(plan.view.bands) > 1 and _has_interference(detections):
            detections = self._find_co_polarised(plan, loaded, reader)
        if plan.fine_view:
            detections = self._add_fine_scale(detections, plan, plan.fine_view, loaded, reader)
        for apply_filter in TILE_FILTERS if plan.classifier else ():
            detections = apply_filter(detections, reader, plan.view, loaded)
        if plan.verifier and plan.verifier_view:
            detections = self._load_verifier(plan.verifier)(detections, reader, plan.view, plan.verifier_view, loaded)
        return TileResult(
            tile=tile,
            states=window.states,
            thumbnail=tile_images.make_thumbnail(loaded, plan.overview_factor),
            detections=detections.translate(*tile.window[:2]),
            crops=tile_images.encode_crops(loaded.image, detections.boxes),
            clutter=sea_state.sample_clutter(window, blobs, detections.boxes[detections.is_accepted]),
        )

    def find_candidates(
        self, plan: ScenePlan, view: View, loaded: LoadedTile, reader: SceneReader, blobs: Blobs | None
    ) -> ScoredCandidates:
        """Return the candidates that `loaded`, a tile of `view`, owns. `blobs` are its own, if it is in colour."""
        sensitivity = proposals.Sensitivity(plan.min_score)
        if plan.classifier:
            sensitivity = proposals.choose_sensitivity(view, loaded.window, blobs if view is plan.view else None)
        margins = sensitivity.prescreen_margins if self._options.first_look else None
        detector = self._load_detector(plan.detector)
        proposed = detect_in_tile(detector, reader, view, loaded, sensitivity.min_score, margins, not plan.classifier)
        # A blob can be a whole boat only in pixels of several metres.
        if plan.classifier and blobs and view is plan.view and view.pixel_metres:
            proposed = proposals.add_blob_proposals(proposed, blobs)
        elif plan.classifier and view.is_radar_contrast:
            is_offshore = loaded.window.inland_m < -NEAR_SHORE_M
            proposed = proposals.add_peak_proposals(proposed, loaded.image[..., 0], is_offshore)
        is_owned = loaded.is_owner_of(proposed.boxes)
        proposed = ScoredBoxes(proposed.boxes[is_owned], proposed.scores[is_owned])
        if not plan.classifier or not is_owned.any():
            return ScoredCandidates(Detections.from_boxes(*proposed), {})

        rescore = self._load_rescorer(plan.classifier, plan.detector)
        if blobs:
            context = measure_context(loaded.window, blobs, proposed.boxes)
            statistics = context | measure_appearance(loaded.image, proposed.boxes)
            return rescore(reader, view, loaded, proposed, statistics, plan.min_score)
        contrast = loaded.image[..., 0]
        peaks_db = radar.measure_peaks_db(contrast, proposed.boxes, max(view.scale_factor))
        statistics = radar.compute_echo_features(peaks_db, max(view.scale_factor))
        detections, features = rescore(reader, view, loaded, proposed, statistics, plan.min_score)
        boxes = radar.refine_hull_boxes(contrast, proposed.boxes, radar.compute_azimuth_angle(view.scene))
        return ScoredCandidates(detections._replace(boxes=boxes, peaks_db=peaks_db), features)

    def _find_co_polarised(self, plan: ScenePlan, loaded: LoadedTile, reader: SceneReader) -> Detections:
        """Scan a radar tile without its cross-polarised band, where interference merges with ships and hides them."""
        view = replace(plan.view, bands=plan.view.bands[:1])
        window = masks.read_masked_window(reader, view, loaded.tile.window, self._mask_options)
        return self.find_candidates(plan, view, LoadedTile(loaded.tile, window), reader, None).detections

    def _add_fine_scale(
        self, detections: Detections, plan: ScenePlan, fine_view: View, loaded: LoadedTile, reader: SceneReader
    ) -> Detections:
        """Replace the small candidates among `detections` by the candidates of the same area in `fine_view`."""
        factor = fine_view.scale_factor[0] / plan.view.scale_factor[0]
        origin = np.array(loaded.tile.window[:2])
        batches = [detections.take(detections.boxes[:, 2] >= proposals.SMALL_BOX_PX)]
        for tile in tiling.split_into_tiles(*fine_view.size, self._options.tile, HALO):
            start, end = np.divide(tile.core[:2], factor), np.divide(tile.core[2:], factor)
            if (start >= loaded.tile.core[2:]).any() or (end <= loaded.tile.core[:2]).any():
                continue
            send_heartbeat()
            fine = LoadedTile(tile, masks.read_masked_window(reader, fine_view, tile.window, self._mask_options))
            if fine.window.pixels is not None:
                batch = self.find_candidates(plan, fine_view, fine, reader, find_blobs_on_water(fine.window)).detections
                batch = batch.translate(*tile.window[:2]).scale(1 / factor).translate(*-origin)
                batches.append(batch.take(loaded.is_owner_of(batch.boxes)))
        return Detections.concatenate(batches)
