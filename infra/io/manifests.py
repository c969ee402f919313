"""Output directories. Each has a manifest, KIND.json, with its format version and the files that shipscan wrote."""

import hashlib
import logging
import os
import tempfile
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from infra.errors import InputError
from infra.io import storage

log = logging.getLogger("shipscan")
FORMAT_VERSION = 1
MODIFIED = "edited"  # stored in place of the digest of a file whose original content is unknown
Content = bytes | Iterable[bytes]
_CHUNK_BYTES = 1 << 22


def _validate(kind: str, url: str, document: Any) -> dict[str, Any]:
    """Return the JSON `document` if it is a manifest of `kind`, and an empty dict otherwise."""
    if not isinstance(document, dict) or document.get("format") != f"shipscan-{kind}":
        return {}
    if document["format_version"] > FORMAT_VERSION:
        raise InputError(f"{url} has format version {document['format_version']}. Upgrade shipscan to open it.")
    return document


def read_manifest_if_present(kind: str, url: str) -> dict[str, Any]:
    """Return the manifest in `url`, complete or not. Return an empty dict if it is missing or is not valid JSON."""
    path = f"{url}/{kind}.json"
    try:
        document = storage.read_json(path) if storage.exists(path) else None
    except InputError:
        return {}
    return _validate(kind, url, document)


def has_manifest(kind: str, url: str) -> bool:
    return bool(read_manifest_if_present(kind, url))


def read_manifest(kind: str, url: str) -> dict[str, Any]:
    """Return the manifest in `url`. Raise InputError if it is missing, invalid or incomplete."""
    path = f"{url}/{kind}.json"
    manifest = _validate(kind, url, storage.read_json(path) if storage.exists(path) else None)
    if not manifest:
        raise InputError(f"{url} is not a shipscan {kind}: it has no {kind}.json that shipscan wrote.")
    if not manifest["complete"]:
        raise InputError(f"{url} was left unfinished. Run the command that writes this {kind} again.")
    return manifest


def write_manifest(kind: str, url: str, fields: Mapping[str, Any]) -> None:
    header = {"format": f"shipscan-{kind}", "format_version": FORMAT_VERSION}
    storage.write_json(f"{url}/{kind}.json", {**header, **fields})


def as_fields(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Convert parsed JSON to the keyword arguments of a frozen dataclass, by turning lists into tuples."""
    return {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}


def _create_conflict_error(url: str, option: str = "--out") -> InputError:
    return InputError(f"{url} exists and shipscan did not write it. Choose another {option}.")


def check_replaceable(location: storage.Location, mark: bytes, option: str = "--out", within: int = 2000) -> str:
    """Return the URL of an output file. Raise InputError if it exists without `mark` in its first `within` bytes."""
    url = storage.to_url(location)
    if storage.exists(url):
        with storage.open_file(url) as stream:
            if (header := stream.read(within)) and mark not in header:
                raise _create_conflict_error(url, option)
    return url


def check_names_are_free(kind: str, url: str, names: Iterable[str]) -> None:
    """Raise InputError if the directory `url` has a file in `names`, or a KIND.json, that shipscan did not write."""
    if os.path.isfile(url):
        raise InputError(f"{url} is a file. Give a directory to write the {kind} into.")
    manifest = read_manifest_if_present(kind, url)
    new_names = set(names).difference(manifest["files"]) if manifest else {*names, f"{kind}.json"}
    for name in sorted(new_names):
        if storage.exists(f"{url}/{name}"):
            raise _create_conflict_error(f"{url}/{name}")


def _compute_file_digest(url: str) -> str:
    with storage.open_file(url) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]  # type: ignore[call-overload]


def _compute_existing_digests(url: str, names: Iterable[str]) -> dict[str, str]:
    return {name: _compute_file_digest(f"{url}/{name}") for name in names if storage.exists(f"{url}/{name}")}


def _is_unmodified(manifest: Mapping[str, Any], name: str, digest: str) -> bool:
    """Return whether shipscan wrote the content `digest` to `name`. A listed file without a digest is unmodified."""
    own_digests = manifest.get("digests", {}).get(name, digest), manifest.get("pending_digests", {}).get(name)
    return name in manifest.get("files", ()) and digest in own_digests


def _remove_files(url: str, names: Iterable[str]) -> None:
    for name in names:
        # A manifest may have been edited, so a name that points outside the directory is ignored.
        if storage.get_name(name) == name and os.path.basename(name) == name:
            storage.remove(f"{url}/{name}")


def clear_directory(kind: str, url: str, input_file: str | None = None) -> None:
    """Remove the manifest in `url`, and its unmodified files except `input_file`, which the run also reads."""
    if manifest := read_manifest_if_present(kind, url):
        input_url = input_file and storage.to_url(input_file)
        digests = _compute_existing_digests(url, (name for name in manifest["files"] if f"{url}/{name}" != input_url))
        unmodified_names = [name for name, digest in digests.items() if _is_unmodified(manifest, name, digest)]
        _remove_files(url, [*unmodified_names, f"{kind}.json"])


def replace_file(kind: str, url: str, name: str, content: Content) -> None:
    """Write the file `name` of a complete directory, even if it was modified: the user has asked for this file."""
    manifest = read_manifest(kind, url)
    path = f"{url}/{name}"
    if name not in manifest["files"] and storage.exists(path):
        raise _create_conflict_error(path, "name for it")
    storage.write_bytes(path, content)
    if "digests" in manifest:
        manifest["digests"][name] = _compute_file_digest(path)
    write_manifest(kind, url, manifest | {"files": sorted({*manifest["files"], name})})


def write_directory(kind: str, url: str, contents: Iterable[tuple[str, Content]], fields: Mapping[str, Any]) -> None:
    """Write (name, content) pairs to `url`, remove the files that only the previous run wrote, and commit `fields`.

    A file that shipscan did not write, or that was modified since, is left as it is. The old and new digests are
    recorded before any file changes, so a modification is still detected after an interrupted call.
    """
    with tempfile.TemporaryDirectory() as temp_directory:
        new_digests = {}
        for name, content in contents:
            with Path(temp_directory, name).open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
            new_digests[name] = _compute_file_digest(f"{temp_directory}/{name}")

        previous = read_manifest_if_present(kind, url)
        old_digests = _compute_existing_digests(url, {*previous.get("files", ()), *new_digests})
        modified = {
            name: previous.get("digests", {}).get(name, MODIFIED)
            for name, digest in old_digests.items()
            if digest != new_digests.get(name) and not _is_unmodified(previous, name, digest)
        }
        digests = new_digests | old_digests | modified
        intent = {"files": sorted(digests), "digests": digests, "pending_digests": new_digests, "key": None}
        write_manifest(kind, url, {"complete": False} | previous | intent)

        for name, digest in new_digests.items():
            if name in modified:
                message = "%s/%s is not updated, because it differs from what shipscan wrote. Move it to get a new one."
                log.warning(message, url, name)
            elif digest != old_digests.get(name):
                with Path(temp_directory, name).open("rb") as file:
                    storage.write_bytes(f"{url}/{name}", iter(partial(file.read, _CHUNK_BYTES), b""))
    _remove_files(url, old_digests.keys() - new_digests.keys() - modified.keys())
    digests = {name: modified.get(name, digest) for name, digest in new_digests.items()}
    write_manifest(kind, url, {**fields, "complete": True, "files": sorted(digests), "digests": digests})


class OutputDirectory:
    """Reserves the file `names` in a directory before the work starts, so that a name conflict fails early."""

    def __init__(self, kind: str, location: storage.Location, names: Iterable[str]) -> None:
        self.kind = kind
        self.url = storage.to_url(location)
        self.names = sorted(names)
        check_names_are_free(kind, self.url, self.names)
        previous = read_manifest_if_present(kind, self.url)
        self._previous_names = set(previous.get("files", ()))
        if not previous or not self._previous_names.issuperset(self.names):
            reserved_names = sorted(self._previous_names.union(self.names))
            write_manifest(kind, self.url, {"complete": False} | previous | {"files": reserved_names})

    def get_path(self, name: str) -> str:
        return f"{self.url}/{name}"

    def commit(self, fields: Mapping[str, Any]) -> None:
        """Mark the directory complete, and remove the files that a previous run wrote and this one did not."""
        write_manifest(self.kind, self.url, {**fields, "complete": True, "files": self.names})
        _remove_files(self.url, self._previous_names.difference(self.names))

    def rewrite(self, contents: Iterable[tuple[str, Content]], fields: Mapping[str, Any]) -> None:
        """Write files that users may edit, and commit. See `write_directory`."""
        write_directory(self.kind, self.url, contents, fields)
