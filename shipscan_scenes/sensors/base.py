"""The interface that the reader of each product family implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from infra.io.storage import File
from shipscan_scenes.scene import ReadOptions, Scene, Source


class Claim(NamedTuple):
    """The files of one scene. Neither `files` nor `ignored_files` are passed to later sensors."""

    id: str
    files: Sequence[File]  # the primary file first
    document: str = ""  # see `Source.document`
    ignored_files: Sequence[File] = ()  # previews and derived layers, which are not read


class Sensor(ABC):
    """Recognizes the files of one product family, and reads their metadata."""

    name: ClassVar[str]
    "The value of `Source.sensor`. Scan results, datasets and catalogues store it, so it must never change."
    supports_mosaics: ClassVar[bool] = False
    "Whether adjacent tiles are merged into one source. `read_scene` must then use `mosaics.get_raster_urls`."
    has_alternative_images: ClassVar[bool] = False
    "Whether each image of a claim shows the whole scene, so that the user can select one by passing its path."

    @abstractmethod
    def claim_files(self, files: Sequence[File]) -> Iterable[Claim]:
        """Return one claim for each of this sensor's scenes among `files`, without opening any raster."""

    @abstractmethod
    def read_scene(self, source: Source, options: ReadOptions) -> Scene:
        """Read the metadata of `source`, or raise `InputError`. The caller applies `options` to the result."""
