"""Resolution of the file paths that STAC items and VRTs contain, which may have been written on Windows."""

import posixpath
import re
from urllib.parse import unquote

from infra.io import storage

_DRIVE = r"[A-Za-z]:[/\\]"


def convert_href_to_path(href: str) -> str:
    """Return the `file:` URL or native path `href` as a path with forward slashes."""
    if href.startswith("file:"):
        href = unquote(re.sub(rf"^file:(/*(?={_DRIVE})|//(localhost)?(?=/))?", "", href))
    return href.replace("\\", "/")


def resolve_path(path: str, document_url: str) -> str:
    """Return `path` if it is absolute or has a drive letter, and otherwise its URL relative to `document_url`."""
    if posixpath.isabs(path) or re.match(_DRIVE, path):
        return path
    return posixpath.join(storage.get_parent(document_url), path)
