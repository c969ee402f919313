"""Requester-pays buckets, which are read only if the user has accepted their charges."""

import os
import re
from collections.abc import Iterable

from infra.errors import InputError

_REQUESTER_PAYS_BUCKET = re.compile(r"s3://sentinel-s(1-l1c|2-l1c|2-l2a)/")


def needs_consent(url: str) -> bool:
    """Return whether reading `url` is billed, and the environment does not allow that."""
    has_consent = os.environ.get("AWS_REQUEST_PAYER") or os.environ.get("AWS_NO_SIGN_REQUEST")
    return bool(_REQUESTER_PAYS_BUCKET.match(url)) and not has_consent


def check_consent(urls: Iterable[str]) -> None:
    """Raise `InputError` if any of `urls` needs consent. Call it before requesting them."""
    if url := next(filter(needs_consent, urls), None):
        raise InputError(
            f"The files in the bucket {url.split('/')[2]} are billed to the AWS account that reads them. Choose other "
            "--collections, or set AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_REQUEST_PAYER=requester."
        )
