"""The catalogues that --stac accepts by name, and the credentials that their assets require."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from infra.errors import InputError
from infra.io import http, storage
from shipscan_scenes.stac import billing
from shipscan_scenes.stac.item import Item


class Catalogue(NamedTuple):
    url: str
    collections: tuple[str, ...] = ()  # the default for --collections

    @property
    def search_url(self) -> str:
        base_url, separator, query = self.url.partition("?")
        return base_url.rstrip("/").removesuffix("/search") + "/search" + separator + query


CATALOGUES = {
    # Each of the two collections has gaps that the other fills. Sentinel-1 is omitted: it requires an AWS account.
    "earth-search": Catalogue("https://earth-search.aws.element84.com/v1", ("sentinel-2-c1-l2a", "sentinel-2-l2a")),
    "planetary-computer": Catalogue(
        "https://planetarycomputer.microsoft.com/api/stac/v1", ("sentinel-2-l2a", "sentinel-1-grd")
    ),
    "cdse": Catalogue("https://stac.dataspace.copernicus.eu/v1", ("sentinel-2-l2a", "sentinel-1-grd")),
}
_CDSE_BUCKET = "s3://eodata/"
_CDSE_ENDPOINT = "https://eodata.dataspace.copernicus.eu"
_AWS_KEY_VARIABLES = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")


def resolve_catalogue(stac: str) -> Catalogue:
    """Return the catalogue for the value of --stac, which is a key of `CATALOGUES` or a URL."""
    if http.is_http_url(stac):
        return Catalogue(stac)
    if catalogue := CATALOGUES.get(re.sub("[_ ]", "-", stac.lower())):
        return catalogue
    raise InputError(
        f"--stac {http.redact_urls(stac)} is not a known catalogue. Use {', '.join(CATALOGUES)}, or the https:// "
        "URL of a STAC API. Pass a static catalogue or a saved search as a scene, without --stac."
    )


def _list_missing_key_variables() -> list[str]:
    """List the unset AWS key variables, unless a credentials file or a profile can supply the keys."""
    credentials_path = Path(os.environ.get("AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials")).expanduser()
    if credentials_path.exists() or os.environ.get("AWS_PROFILE"):
        return []
    return [variable for variable in _AWS_KEY_VARIABLES if not os.environ.get(variable)]


def _check_cdse_credentials(urls: Sequence[str]) -> None:
    if not any(url.lower().startswith(_CDSE_BUCKET) for url in urls):
        return
    missing_variables = _list_missing_key_variables()
    if not storage.get_s3_endpoint():  # the requests would otherwise go to Amazon
        missing_variables.append(f"AWS_ENDPOINT_URL={_CDSE_ENDPOINT}")
    if missing_variables:
        raise InputError(
            "Copernicus Data Space's files require the S3 keys of a free account. Create them at "
            "https://eodata-s3keysmanager.dataspace.copernicus.eu. "
            f"Set in the environment: {', '.join(missing_variables)}."
        )


def check_credentials(items: Sequence[Item]) -> None:
    """Raise `InputError` if unset environment variables prevent the whole scan of `items`.

    If only some items are in a requester-pays bucket, each of those fails as a scene, and the others are scanned.
    """
    urls = [asset["href"] for item in items for asset in item.scanned_assets]
    _check_cdse_credentials(urls)
    if all(item.needs_billing_consent for item in items):
        billing.check_consent(urls)
