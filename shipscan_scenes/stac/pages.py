"""Requests for the pages of a STAC search, which adapt to the API's limits on request rate and response size."""

import json
import re
import time
from typing import Any

from infra.errors import InputError
from infra.io import http, storage

# Earth Search throttles with 403. Its 502 means that the page exceeds 6 MB, so the same request would fail again.
_RETRY_STATUSES = http.TRANSIENT_STATUSES - {502} | {403}
_LIMIT_PARAMETER = re.compile(r"(?<=[?&]limit=)\d+")


def _get_page_size(url: str, body: dict[str, Any] | None) -> int | None:
    parameter = _LIMIT_PARAMETER.search(url)
    return int((body or {}).get("limit") or (parameter[0] if parameter else 0)) or None


class PageFetcher:
    """Fetches the pages of one search. Status 502 halves the page size, for that page and all later ones."""

    def __init__(self) -> None:
        self._page_size: int | None = None  # None until it is reduced

    def _request_once(self, url: str, body: dict[str, Any] | None, headers: dict[str, Any] | None) -> bytes:
        if self._page_size:
            url = _LIMIT_PARAMETER.sub(str(self._page_size), url)
            body = None if body is None else body | {"limit": self._page_size}
        return http.fetch(url, body, headers, retry_statuses=_RETRY_STATUSES).content

    def _request(self, url: str, body: dict[str, Any] | None, headers: dict[str, Any] | None) -> bytes:
        for attempt in range(http.RETRIES):
            try:
                return self._request_once(url, body, headers)
            except http.BadGatewayError:
                if page_size := self._page_size or _get_page_size(url, body):
                    self._page_size = max(page_size // 2, 1)
                time.sleep(http.get_backoff_s(attempt))
        return self._request_once(url, body, headers)

    def fetch(self, url: str, body: dict[str, Any] | None, headers: dict[str, Any] | None = None) -> dict[str, Any]:
        """Return the page at `url`. The request is a POST if `body` is not None."""
        try:
            page = json.loads(self._request(url, body, headers)) if http.is_http_url(url) else storage.read_json(url)
        except (json.JSONDecodeError, UnicodeDecodeError):
            page = None
        if not isinstance(page, dict) or "features" not in page:
            raise InputError(f"{storage.strip_query(url)} did not return STAC items. Check the URL.")
        return page
