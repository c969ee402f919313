"""The resolved settings of a scan, and the values that pass between its stages."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from infra.io import storage
from infra.io.storage import Location
from infra.ml import model_store
from shipscan.options import DetectOptions, ScanOptions
from shipscan.scanning.plan import resolve_models
from shipscan.scanning.tiles import LoadedTile
from shipscan_scenes.masking.masks import MaskOptions
from shipscan_scenes.options import ReadOptions
from shipscan_scenes.scene import Source

Mode = Literal["plain", "add", "rescan"]  # a plain scan, --add, or --add with --rescan


@dataclass(frozen=True)
class ScanJob:
    """The options that determine a scene's rows, with the models and areas that they name resolved once."""

    out: str
    options: DetectOptions
    read: ReadOptions
    masks: MaskOptions
    # By role; see `resolve_models`.
    models: dict[str, model_store.Model]
    mode: Mode = "plain"

    @property
    def model_labels(self) -> list[str]:
        return sorted(model.identifier for model in self.models.values())

    @cached_property
    def area_key(self) -> str:
        """A digest of the area of interest."""
        return storage.compute_digest(self.masks.aoi and self.masks.aoi.wkb_hex)

    @cached_property
    def settings_key(self) -> str:
        """A digest of all that can change a scene's rows, except the models. Files count by their content."""
        values = self.options.model_dump(exclude={"model", "verifier", "aoi", "exclude"})
        areas = [area and area.wkb_hex for area in (self.masks.aoi, self.masks.exclude)]
        return storage.compute_digest(values, areas, bool(self.options.verifier), self.read.model_dump())[:8]

    @cached_property
    def models_key(self) -> str:
        return storage.compute_digest({role: [model.name, model.manifest] for role, model in self.models.items()})[:8]


def build_job(out: Location, options: ScanOptions) -> ScanJob:
    detect = options.detect
    aoi = exclusions = None
    if detect.aoi or detect.exclude:
        from shipscan_scenes.geo.areas import read_aoi, read_exclusions

        aoi = read_aoi(detect.aoi) if detect.aoi else None
        exclusions = read_exclusions(detect.exclude) if detect.exclude else None
    masks = MaskOptions(detect.land_mask, detect.cloud_mask, aoi, exclusions)
    mode: Mode = "plain" if not options.store.add else "rescan" if options.store.rescan else "add"
    return ScanJob(storage.to_url(out), detect, options.read, masks, resolve_models(detect), mode)


def create_scan_job(out: Location, **options: object) -> ScanJob:
    """Call `build_job` with options given as keywords."""
    return build_job(out, ScanOptions.from_keywords(**options))


class Block(NamedTuple):
    """The unit of work, and a row of the Ray dataset: one of the `block_count` runs of tiles of a scene."""

    source: Source
    block_index: int = 0
    block_count: int = 1
    loaded: tuple[LoadedTile, ...] = ()  # the pixels, if one worker reads them for another
    stored: bool = False  # whether the result of the whole scene is committed
    failure: str | None = None

    @property
    def is_finished(self) -> bool:
        return self.stored or self.failure is not None


class SceneFailure(NamedTuple):
    source: Source
    reason: str
