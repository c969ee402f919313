"""Reading the catalogue of a scene archive, which a scan accepts instead of the archive itself."""

from infra.io import manifests, storage
from shipscan_scenes.scene import Source

CATALOGUE_KIND = "catalogue"
CATALOGUE_FILE_NAME = "catalogue.parquet"


def is_catalogue(url: str) -> bool:
    """Return whether `url` is a catalogue file, or a directory with a catalogue manifest."""
    if storage.get_name(url) == CATALOGUE_FILE_NAME:
        return True
    return not url.startswith("http") and manifests.has_manifest(CATALOGUE_KIND, url)


def read_sources(url: str) -> list[Source]:
    """Read the sources from the catalogue file or directory at `url`."""
    from infra.io.datasets import read_parquet

    file_url = url if storage.get_name(url) == CATALOGUE_FILE_NAME else f"{url}/{CATALOGUE_FILE_NAME}"
    table = read_parquet(file_url, ["source"])
    return [Source.from_json(text) for text in table["source"].to_pylist()]
