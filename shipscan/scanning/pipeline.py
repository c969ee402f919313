"""The stages of a scene's scan. Each maps a block to blocks, and is independent of the executor that runs it."""

import functools
import itertools
from collections.abc import Iterator

from infra.runtime.workers import send_heartbeat
from shipscan.scanning.execution import arrow_codec
from shipscan.scanning.job import Block, ScanJob
from shipscan.scanning.plan import ScenePlan, plan_scene
from shipscan.scanning.postprocess import merge
from shipscan.scanning.tile_processor import TileProcessor
from shipscan.scanning.tiles import HALO, LoadedTile, TileResult
from shipscan.store import files
from shipscan_scenes import tiling
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.io.reader import SceneReader
from shipscan_scenes.masking import map_masks, masks
from shipscan_scenes.scene import Source

_TILES_PER_BLOCK = 16
_SEQUENTIAL_DRIVERS = ("PNG", "JPEG")  # each block would decode all the rows above it again
_PLAN_CACHE_SIZE = 16


class Scanner:
    """Holds the models, the latest scenes' plans and one open scene, whose blocks share decoded pixels."""

    def __init__(self, job: ScanJob) -> None:
        self.job = job
        self.get_plan = functools.lru_cache(_PLAN_CACHE_SIZE)(self._create_plan)
        self._process_tile = TileProcessor(job.options, job.masks)
        self._reader: SceneReader | None = None

    def close(self) -> None:
        """Close the open scene. It holds GDAL's settings for its files, so only one is open at a time."""
        if self._reader:
            self._reader.__exit__()
        self._reader = None

    def _create_plan(self, source: Source) -> ScenePlan:
        self.close()
        self._reader = SceneReader(open_scene(source, self.job.read))
        return plan_scene(self.job.models, self.job.options, source, self._reader)

    def _get_reader(self, plan: ScenePlan) -> SceneReader:
        if not self._reader or self._reader.scene is not plan.view.scene:
            self.close()
            self._reader = SceneReader(plan.view.scene)
        return self._reader

    def _list_tiles(self, plan: ScenePlan) -> list[tiling.Tile]:
        return tiling.split_into_tiles(*plan.view.size, self.job.options.tile, HALO)

    def _group_tiles_by_block(self, plan: ScenePlan) -> list[list[tiling.Tile]]:
        rows = [list(row) for _, row in itertools.groupby(self._list_tiles(plan), lambda tile: tile.core[1])]
        return [row[start : start + _TILES_PER_BLOCK] for row in rows for start in range(0, len(row), _TILES_PER_BLOCK)]

    def _load_tiles(self, block: Block, plan: ScenePlan) -> Iterator[LoadedTile]:
        is_whole_scene = block.block_count == 1
        tiles = self._list_tiles(plan) if is_whole_scene else self._group_tiles_by_block(plan)[block.block_index]
        bounds = [tile.window for tile in tiles]
        windows = masks.read_masked_windows(self._get_reader(plan), plan.view, bounds, self.job.masks)
        for tile, window in zip(tiles, windows, strict=True):
            send_heartbeat()
            yield LoadedTile(tile, window)

    def _store_scene(self, plan: ScenePlan, results: list[TileResult]) -> None:
        files.write_scene_result(self.job, *merge.build_scene_result(self.job, plan, results))

    def plan_blocks(self, scene: Block) -> list[Block]:
        """Split `scene` into blocks that several workers can share."""
        plan = self.get_plan(scene.source)
        is_sequential = self._get_reader(plan).get_dataset(plan.view.bands[0].url).driver in _SEQUENTIAL_DRIVERS
        # If a small area were split, each worker would fetch and decode the same source blocks.
        aoi, bounds = self.job.masks.aoi, [tile.window for tile in self._list_tiles(plan)]
        is_small_area = aoi is not None and map_masks.count_windows_in_aoi(plan.view, bounds, aoi) <= _TILES_PER_BLOCK
        block_count = 1 if is_sequential or is_small_area else len(self._group_tiles_by_block(plan))
        return [Block(scene.source, index, block_count) for index in range(block_count)]

    def read_and_mask(self, block: Block) -> list[Block]:
        return [block._replace(loaded=tuple(self._load_tiles(block, self.get_plan(block.source))))]

    def detect_and_classify(self, block: Block) -> list[Block]:
        """Process the tiles of `block`, reading them unless it holds them. A scene of one block is stored at once."""
        plan, results = self.get_plan(block.source), []
        for loaded in block.loaded or self._load_tiles(block, plan):
            send_heartbeat()
            results.append(self._process_tile(plan, loaded, self._get_reader(plan)))
        if block.block_count == 1:
            self._store_scene(plan, results)
        else:
            files.write_block(self.job, block, arrow_codec.encode_tile_results(results))
        return [block._replace(loaded=(), stored=block.block_count == 1)]

    def merge_and_store(self, block: Block) -> list[Block]:
        """Merge the scene once all `block.block_count` results exist. Idempotent, so concurrent calls are safe."""
        tables = files.read_blocks(self.job, block)
        if not tables:
            return [block]
        results = [result for table in tables for result in arrow_codec.decode_tile_results(table)]
        self._store_scene(self.get_plan(block.source), results)
        files.remove_scene_blocks(self.job, block)
        return [block._replace(stored=True)]
