"""Open scenes in worker processes, for a driver that needs only their metadata."""

from collections.abc import Sequence

from infra.runtime.workers import Failure, call_isolated
from shipscan.execution.executor import Executor
from shipscan_scenes.discovery.scenes import open_scene
from shipscan_scenes.scene import Scene, Source


def _open_scene(source: Source) -> Scene | None:
    scene = call_isolated(source.id, open_scene, source)
    return None if isinstance(scene, Failure) else scene


def open_scenes(executor: Executor, sources: Sequence[Source]) -> list[Scene | None]:
    """Return the scene of each of `sources`, or None for one that cannot be opened."""
    return executor.map_locally(_open_scene, sources)
