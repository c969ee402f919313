"""Local paths of scanned scenes. An output directory may be shared, so they are stored in SHIPSCAN_HOME instead."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from infra.io import storage
from infra.runtime import settings
from shipscan_scenes.scene import Source


def strip_directory(url: str) -> str:
    """Return the file name of a local path, and a remote URL without its credentials."""
    return storage.strip_query(url) if storage.is_remote(url) else storage.get_name(url)


def strip_directories(text: str, urls: Iterable[str]) -> str:
    """Return `text` without the local directories that contain `urls`, or any of their parents."""
    directories = set()
    for url in urls:
        while not storage.is_remote(url) and (url := url.rpartition("/")[0]):
            directories.add(url)
    for directory in sorted(directories, key=len, reverse=True):
        text = text.replace(f"{directory}/", "")
    return text


def strip_source(source: Source) -> Source:
    """Return `source` with file names in place of local paths."""
    if all(storage.is_remote(file.url) for file in source.files):
        return source
    files, ignored_files = (
        tuple(file._replace(url=strip_directory(file.url)) for file in group)
        for group in (source.files, source.ignored_files)
    )
    return replace(source, files=files, ignored_files=ignored_files, document="")


@contextmanager
def _open_database() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(settings.get_state_directory() / "sources.db", timeout=60)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS sources (identity TEXT PRIMARY KEY, source TEXT)")
        yield database


def record_sources(sources: Iterable[tuple[str, Source]]) -> None:
    """Record (identity, source) pairs: the result whose name has that identity was scanned from that source."""
    with _open_database() as database:
        rows = ((identity, json.dumps(source.to_redacted_dict())) for identity, source in sources)
        database.executemany("INSERT OR REPLACE INTO sources VALUES (?, ?)", rows)


def find_source(identity: str) -> Source | None:
    with _open_database() as database:
        row = database.execute("SELECT source FROM sources WHERE identity = ?", [identity]).fetchone()
    return Source.from_json(row[0]) if row else None
