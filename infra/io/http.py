"""HTTP requests with a timeout and retries. Error messages never include the credentials of a URL."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from infra.errors import InputError, redact

if TYPE_CHECKING:
    import requests

TIMEOUT_S = 60.0
RETRIES = 5
BACKOFF_S = 1.0
CONNECTIONS = 16  # per host and process
MAX_BYTES = 1 << 30
_CHUNK_BYTES = 1 << 22
TRANSIENT_STATUSES = frozenset({429, 500, 502, 503, 504})
_MAX_RETRY_AFTER_S = 120
Headers = Mapping[str, str]
Json = Mapping[str, Any] | None


class HttpStatusError(InputError):
    """The server responded with 401 or 403: credentials are missing or invalid."""


class BadGatewayError(InputError):
    """The server responded with 502."""


class TruncatedResponseError(InputError):
    """The connection closed before the response body was complete."""


class HttpResponse(NamedTuple):
    content: bytes
    headers: Headers


def is_http_url(url: str) -> bool:
    return url.startswith(("http://", "https://"))


def redact_urls(text: str) -> str:
    """Return `text` without the query strings and user information of the URLs in it."""
    return redact(text)


def get_backoff_s(attempt: int) -> float:
    """Return the delay after the failure of the 0-based `attempt`."""
    return BACKOFF_S * (2.0**attempt - 1)


@cache
def _get_session(backoff_s: float, retry_statuses: frozenset[int]) -> "requests.Session":
    """Return the shared session. Reusing connections saves several round trips per request."""
    import requests
    from urllib3 import Retry

    # The only POST is a STAC search, which is idempotent, so every method may be retried.
    retry = Retry(
        RETRIES,
        backoff_factor=backoff_s,
        status_forcelist=retry_statuses,
        allowed_methods=None,
        raise_on_status=False,
        retry_after_max=_MAX_RETRY_AFTER_S,
    )
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=retry, pool_maxsize=2 * CONNECTIONS))
    return session


def _build_status_error(url: str, response: "requests.Response", retry_statuses: frozenset[int]) -> InputError:
    body_start = next(response.iter_content(200), b"")
    body_excerpt = " ".join(body_start.decode(errors="replace").split())
    status = f"{response.status_code} {response.reason}" + (f": {body_excerpt}" if body_excerpt else "")
    if response.status_code not in (401, 403):
        error_type = BadGatewayError if response.status_code == 502 else InputError
        return error_type(redact_urls(f"{url} answered {status}"))
    if response.status_code in retry_statuses:
        status += f", after {RETRIES} retries; if the server is throttling requests, try later"
    return HttpStatusError(
        redact_urls(
            f"{url} was refused ({status}). It needs a signed address that has not expired, or a login in "
            f"~/.netrc, as: machine {urlsplit(url).hostname} login NAME password WORD"
        )
    )


@contextmanager
def request(
    url: str, body: Json = None, headers: Headers | None = None, retry_statuses: frozenset[int] = TRANSIENT_STATUSES
) -> Iterator["requests.Response"]:
    """Yield a successful streaming response from `url`. A `body` is sent as JSON with POST."""
    import requests

    method = "GET" if body is None else "POST"
    try:
        response = _get_session(BACKOFF_S, retry_statuses).request(
            method, url, json=body, headers=headers, timeout=TIMEOUT_S, stream=True
        )
    except requests.RequestException as error:
        raise InputError(redact_urls(f"{url} did not answer. Check the address, or try later. {error}")) from None
    try:
        with response:
            if not response.ok:
                raise _build_status_error(url, response, retry_statuses)
            yield response
    except requests.RequestException as error:
        raise TruncatedResponseError(redact_urls(f"{url} did not answer in full. Try later. {error}")) from None


def _fetch_once(
    url: str, body: Json, headers: Headers | None, limit: int, retry_statuses: frozenset[int]
) -> HttpResponse:
    chunks, size = [], 0
    with request(url, body, headers, retry_statuses) as response:
        for chunk in response.iter_content(_CHUNK_BYTES):
            chunks.append(chunk)
            size += len(chunk)
            if size > limit:
                raise InputError(redact_urls(f"{url} is larger than {limit >> 20} MB, the limit for this file type."))
        return HttpResponse(b"".join(chunks), response.headers)


def fetch(
    url: str,
    body: Json = None,
    headers: Headers | None = None,
    limit: int = MAX_BYTES,
    retry_statuses: frozenset[int] = TRANSIENT_STATUSES,
) -> HttpResponse:
    """Return the complete response from `url`, of at most `limit` bytes.

    urllib3 retries only until the response headers arrive, so a truncated body is retried here.
    """
    for attempt in range(RETRIES):
        try:
            return _fetch_once(url, body, headers, limit, retry_statuses)
        except TruncatedResponseError:
            time.sleep(get_backoff_s(attempt))
    return _fetch_once(url, body, headers, limit, retry_statuses)
