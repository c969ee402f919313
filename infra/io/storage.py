"""File access by URL: a local path, `s3://...`, `https://...`, or a zip member as `archive.zip!/member`."""

import glob
import hashlib
import json
import os
import posixpath
import re
import shutil
import tempfile
import uuid
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple

from infra.errors import InputError
from infra.io import connection_limits, http, signing
from infra.io.text import decode_text

Location = str | os.PathLike[str]
Locations = Location | Sequence[Location]
ZIP_SEPARATOR = "!/"
MAX_DOCUMENT_BYTES = 1 << 30
_CHUNK_BYTES = 1 << 22
_DIGEST_ENCODER = json.JSONEncoder(sort_keys=True, default=str)


class File(NamedTuple):
    url: str
    size: int = 0
    version: str = ""  # ETag or modification time
    modified: float = 0

    @property
    def name(self) -> str:
        return get_name(self.url)


def as_list(locations: Locations) -> list[Location]:
    return [locations] if isinstance(locations, str | os.PathLike) else list(locations)


def is_remote(url: str) -> bool:
    return "://" in url


def to_url(location: Location) -> str:
    """Return `location` as an absolute POSIX path, or as a URL without a trailing slash."""
    text = os.fspath(location)
    if text.startswith(("s3://", "http://", "https://")):
        return text.rstrip("/")
    if is_remote(text):
        raise InputError(f"{text.split('://')[0]}:// is not supported. Give a path or an s3:// URL.")
    return Path(os.path.abspath(os.path.expanduser(text))).as_posix()


def strip_query(url: str) -> str:
    """Return `url` without its query string and user information, which hold the credentials of a signed URL."""
    return http.redact_urls(re.sub(rf"\?.*?(?={ZIP_SEPARATOR}|$)", "", url)) if http.is_http_url(url) else url


def get_name(url: str) -> str:
    return strip_query(url).rpartition("/")[2]


def get_stem(url: str) -> str:
    name = get_name(url)
    return name.rpartition(".")[0] or name


def get_suffix(url: str) -> str:
    """Return the lower-case extension with its dot. `posixpath.splitext` takes three times as long."""
    stem, _, extension = get_name(url).rpartition(".")
    return f".{extension.lower()}" if stem else ""


def get_parent(url: str) -> str:
    return posixpath.dirname(strip_query(url))


def _is_flag_set(variable: str) -> bool:
    return os.environ.get(variable, "").lower() in ("1", "yes", "true", "on")


def get_s3_endpoint() -> str | None:
    return os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL")


def _is_throttled(error: Exception) -> bool:
    """Return whether `error` is an HTTP 429. Copernicus Data Space sends it, and botocore does not retry it."""
    response = getattr(error, "response", None)
    return isinstance(response, dict) and response.get("ResponseMetadata", {}).get("HTTPStatusCode") == 429


@cache
def _create_s3_filesystem(endpoint: str | None, anonymous: bool, requester_pays: bool) -> Any:
    import s3fs

    s3fs.set_custom_error_handler(_is_throttled)
    filesystem = s3fs.S3FileSystem(
        anon=anonymous,
        endpoint_url=endpoint,
        requester_pays=requester_pays,
        use_listings_cache=False,
        config_kwargs={"retries": {"max_attempts": 6, "mode": "standard"}},
    )
    filesystem.retries = 7  # with botocore's own retries, this outlasts an outage of about a minute
    return filesystem


def get_filesystem(url: str) -> Any:
    """Return the fsspec filesystem for `url`. S3 is configured from the AWS environment variables."""
    if url.startswith("s3://"):
        return _create_s3_filesystem(
            get_s3_endpoint(), _is_flag_set("AWS_NO_SIGN_REQUEST"), bool(os.environ.get("AWS_REQUEST_PAYER"))
        )
    import fsspec

    return fsspec.filesystem(url.split("://")[0] if is_remote(url) else "file")


def to_gdal_path(url: str) -> str:
    """Return `url` as a GDAL path, with a /vsizip/, /vsis3/ or /vsicurl/ prefix where needed."""
    if ZIP_SEPARATOR in url:
        archive, member = url.split(ZIP_SEPARATOR, 1)
        return f"/vsizip/{{{to_gdal_path(archive)}}}/{member}"
    if url.startswith("s3://"):
        return "/vsis3/" + url.removeprefix("s3://")
    return "/vsicurl/" + signing.sign_url(url) if is_remote(url) else url


def get_gdal_options(url: str) -> dict[str, str]:
    """Return the GDAL configuration for reading `url`. For a local file it disables network access."""
    if not is_remote(url):
        return {"CPL_VSIL_CURL_ALLOWED_FILENAME": "none"}
    options = {
        "GDAL_HTTP_MAX_RETRY": "6",
        "GDAL_HTTP_RETRY_DELAY": "1",
        "GDAL_HTTP_RETRY_CODES": "0,429,500,502,503,504",  # 0: no response
        "GDAL_HTTP_TIMEOUT": "60",
        "GDAL_HTTP_MERGE_CONSECUTIVE_RANGES": "YES",
        # Listing a prefix of thousands of scenes for each one's sidecars would take quadratic time.
        "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR" if url.startswith("http") else "TRUE",
    }
    if endpoint := get_s3_endpoint():
        scheme, _, host = endpoint.rstrip("/").partition("://")
        use_https = "YES" if scheme == "https" else "NO"
        options |= {"AWS_S3_ENDPOINT": host, "AWS_HTTPS": use_https, "AWS_VIRTUAL_HOSTING": "FALSE"}
    return options


def _stat_local_file(path: str) -> File:
    try:
        status = os.stat(path)
    except OSError:
        return File(path)  # a dangling link is listed, so that it is reported as a failed scene
    return File(path, status.st_size, str(status.st_mtime_ns), status.st_mtime)


def _parse_s3_info(info: dict[str, Any]) -> File:
    modified = info["LastModified"].timestamp() if info.get("LastModified") else 0
    return File("s3://" + info["name"], info["size"], str(info.get("ETag", modified)), modified)


def _walk_directory(directory: str, ancestors: frozenset[str] = frozenset()) -> Iterator[File]:
    """Yield the files below `directory`. `ancestors` holds resolved paths, to stop at symbolic link cycles."""
    real_path = os.path.realpath(directory)
    if real_path in ancestors:
        return
    for entry in os.scandir(directory):
        if entry.is_dir():
            if not entry.name.startswith((".", "__MACOSX")):
                yield from _walk_directory(f"{directory}/{entry.name}", ancestors | {real_path})
        else:
            yield _stat_local_file(f"{directory}/{entry.name}")


def list_files(url: str) -> list[File]:
    """Return the file at `url`, or every file below it, sorted. Hidden files are skipped."""
    if url.startswith("s3://"):
        infos = get_filesystem(url).find(url, detail=True).values()
        files = [_parse_s3_info(info) for info in infos if info["type"] == "file" and not info["name"].endswith("/")]
    elif is_remote(url):
        files = [File(url)]
    elif os.path.isdir(url):
        files = list(_walk_directory(url))
    else:
        files = [_stat_local_file(url)] if os.path.exists(url) else []
    return sorted(file for file in files if not file.name.startswith("."))


def list_sibling_files(url: str) -> list[File]:
    """Return the files in the directory that contains `url`."""
    directory = get_parent(url)
    if url.startswith("s3://"):
        return sorted(
            _parse_s3_info(info) for info in get_filesystem(url).ls(directory, detail=True) if info["type"] == "file"
        )
    if is_remote(url):
        return [File(url)]
    return sorted(
        _stat_local_file(f"{directory}/{entry.name}") for entry in os.scandir(directory) if not entry.is_dir()
    )


def expand_location(location: Location) -> list[str]:
    """Return the files and directories that the path or glob `location` matches. Raise `InputError` if none."""
    url = to_url(location)
    if url.startswith("http") or exists(url):
        return [url]
    if url.startswith("s3://"):
        matches = ["s3://" + match for match in get_filesystem(url).glob(url)]
    else:
        matches = [Path(match).as_posix() for match in glob.glob(url, recursive=True)]
    if not matches:
        raise InputError(f"{os.fspath(location)} does not exist. Check the path.")
    return sorted(matches)


def find_files(location: Location) -> list[File]:
    """Return every file at or below the matches of `location`, sorted."""
    return sorted({file for url in expand_location(location) for file in list_files(url)})


def list_zip_members(archive: File) -> list[File]:
    with open_file(archive.url) as stream, zipfile.ZipFile(stream) as zip_file:
        members = [info for info in zip_file.infolist() if not info.is_dir() and "__MACOSX" not in info.filename]
    return [File(archive.url + ZIP_SEPARATOR + info.filename, info.file_size, archive.version) for info in members]


def exists(url: str) -> bool:
    return bool(get_filesystem(url).exists(url)) if is_remote(url) else os.path.exists(url)


def _open_http(url: str) -> Any:
    try:
        return get_filesystem(url).open(signing.sign_url(url), "rb")
    except FileNotFoundError:  # its message includes the URL's credentials
        raise InputError(f"{strip_query(url)} cannot be fetched. Check the address and its credentials.") from None


@contextmanager
def open_file(url: str) -> Iterator[IO[bytes]]:
    if ZIP_SEPARATOR in url:
        archive, member = url.split(ZIP_SEPARATOR, 1)
        with (
            open_file(archive) as archive_stream,
            zipfile.ZipFile(archive_stream) as zip_file,
            zip_file.open(member) as stream,
        ):
            yield stream
    elif http.is_http_url(url):
        with _open_http(url) as stream:
            yield stream
    elif is_remote(url):
        with get_filesystem(url).open(url, "rb") as stream:
            yield stream
    else:
        with open(url, "rb") as stream:
            yield stream


def read_bytes(url: str, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    """Return the content of `url`. Raise `InputError` if it exceeds `limit` bytes."""
    if http.is_http_url(url) and ZIP_SEPARATOR not in url:
        return http.fetch(signing.sign_url(url), limit=limit).content
    chunks, size = [], 0
    with connection_limits.acquire_slot(url), open_file(url) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            chunks.append(chunk)
            size += len(chunk)
            if size > limit:
                raise InputError(f"{strip_query(url)} is larger than {limit >> 20} MB, the limit for this file type.")
    return b"".join(chunks)


def read_text(url: str) -> str:
    return decode_text(read_bytes(url))


def read_json(url: str) -> Any:
    try:
        return json.loads(read_text(url))
    except json.JSONDecodeError as error:
        location = f"{strip_query(url)}, line {error.lineno}"
        raise InputError(f"{location}: not valid JSON ({error.msg}). Repair the file.") from None
    except RecursionError:
        raise InputError(f"{strip_query(url)} is nested too deeply to parse as JSON. Check the file.") from None


def _sync_directory(directory: Path) -> None:
    """Make a rename in `directory` durable. Windows and some network filesystems cannot synchronize a directory."""
    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _translate_write_errors(url: str) -> Iterator[None]:
    """Re-raise an `OSError` with the name `url`, and with a remedy if access is denied. Windows locks open files."""
    try:
        yield
    except PermissionError as error:
        remedy = "If the file is open in a spreadsheet or another program, close it; otherwise check its permissions"
        raise PermissionError(error.errno, f"{error.strerror}. {remedy}", url) from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, url) from None


def write_bytes(url: str, content: bytes | Iterable[bytes]) -> None:
    """Write `content`, which may be an iterable of chunks, to `url` atomically and durably."""
    if is_remote(url):
        if isinstance(content, bytes):
            get_filesystem(url).pipe_file(url, content)
            return
        with tempfile.TemporaryDirectory() as temp_directory:
            local_path = f"{temp_directory}/content"
            write_bytes(local_path, content)
            get_filesystem(url).put_file(local_path, url)
        return
    target = Path(url)
    target.parent.mkdir(parents=True, exist_ok=True)
    temp_path = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with _translate_write_errors(url):
            with temp_path.open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
                file.flush()
                os.fsync(file.fileno())
            temp_path.replace(target)
        _sync_directory(target.parent)
    finally:
        temp_path.unlink(missing_ok=True)


def write_json(url: str, value: Any) -> None:
    write_bytes(url, json.dumps(value, indent=1, default=str).encode() + b"\n")


def remove(url: str) -> None:
    if is_remote(url):
        get_filesystem(url).rm_file(url)
    else:
        with _translate_write_errors(url):
            Path(url).unlink(missing_ok=True)


def remove_directory(url: str) -> None:
    if not is_remote(url):
        shutil.rmtree(url, ignore_errors=True)
    elif exists(url):
        get_filesystem(url).rm(url, recursive=True)


def list_names(url: str) -> list[str]:
    """Return the names of the entries directly in the directory `url`, or none if it does not exist."""
    if not is_remote(url):
        return os.listdir(url) if os.path.isdir(url) else []
    if not exists(url):
        return []
    return [posixpath.basename(path) for path in get_filesystem(url).ls(url, detail=False)]


def compute_digest(*parts: Any) -> str:
    """Return the first 16 hex digits of the SHA-256 of `parts`, which are bytes or JSON-serializable values."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part if isinstance(part, bytes) else _DIGEST_ENCODER.encode(part).encode())
    return digest.hexdigest()[:16]
