"""Where an archive's next catalogue search starts, so that neither an outage nor a failed scene leaves a gap."""

from datetime import datetime

from pydantic import BaseModel

from infra.io import storage
from shipscan.options import SearchOptions
from shipscan.store import files

_STATE_FILE = "_searches"


class _State(BaseModel, defer_build=True):
    starts: dict[str, datetime] = {}  # a stored key; by a digest of the catalogue and its collections


def _compute_key(options: SearchOptions) -> str:
    return storage.compute_digest(storage.strip_query(options.stac or ""), sorted(options.collections))


def read_search_start(output_directory: str, options: SearchOptions) -> datetime | None:
    return files.read_state(files.get_part_url(output_directory, _STATE_FILE), _State).starts.get(_compute_key(options))


def write_search_start(output_directory: str, options: SearchOptions, start: datetime) -> None:
    url = files.get_part_url(output_directory, _STATE_FILE)
    files.write_state(url, _State(starts=files.read_state(url, _State).starts | {_compute_key(options): start}))
