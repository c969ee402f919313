"""Signs Planetary Computer URLs with a short-lived token. A token is added at request time and never stored."""

import contextlib
import json
import os
import re
import threading
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from infra.errors import InputError
from infra.io import http
from infra.times import parse_time

_TOKEN_SERVICE_URL = "https://planetarycomputer.microsoft.com/api/sas/v1/token"
# Matches only Planetary Computer's storage accounts, so that no other URL is disclosed to the token service.
_BLOB_URL_PATTERN = re.compile(
    r"https://(?P<account>sentinel1euwest|sentinel1euwestrtc|sentinel2l2a01|naipeuwest)"
    r"\.blob\.core\.windows\.net/(?P<container>[^/?]+)/[^?]+"
)
_MIN_TOKEN_LIFETIME = timedelta(minutes=15)  # a file stays open while its blocks are scanned


class _Token(NamedTuple):
    query: str
    expiry: datetime


_tokens: dict[str, _Token] = {}
_lock = threading.Lock()  # one token request at a time: the service is rate-limited


def _fetch_token(service_url: str) -> _Token:
    key = os.environ.get("PC_SDK_SUBSCRIPTION_KEY")
    try:
        content = http.fetch(service_url, headers={"Ocp-Apim-Subscription-Key": key} if key else None).content
    except http.HttpStatusError:
        raise InputError(f"{service_url} refused a token. Set a valid key in PC_SDK_SUBSCRIPTION_KEY.") from None
    with contextlib.suppress(ValueError, KeyError, TypeError):
        document = json.loads(content)
        expiry, _ = parse_time(document["msft:expiry"], service_url)
        return _Token(document["token"], expiry)
    raise InputError(f"{service_url} returned no token. Try again later.")


def sign_url(url: str) -> str:
    """Return `url` with a valid token if it is a Planetary Computer blob, else unchanged.

    A token already in `url` may have expired, so it is replaced.
    """
    blob = _BLOB_URL_PATTERN.match(url)
    if not blob:
        return url
    service_url = f"{os.environ.get('PC_SDK_SAS_URL') or _TOKEN_SERVICE_URL}/{blob['account']}/{blob['container']}"
    with _lock:
        if service_url not in _tokens or _tokens[service_url].expiry - _MIN_TOKEN_LIFETIME < datetime.now(UTC):
            _tokens[service_url] = _fetch_token(service_url)
    return f"{blob[0]}?{_tokens[service_url].query}"
