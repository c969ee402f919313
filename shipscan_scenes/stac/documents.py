"""Reading STAC documents (items, static catalogues and pages of search results), and converting items to sources."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import urljoin

from infra.errors import InputError
from infra.io import http, storage
from infra.io.storage import File
from shipscan_scenes.discovery.sidecars import is_image
from shipscan_scenes.io import references
from shipscan_scenes.scene import Source
from shipscan_scenes.stac.pages import PageFetcher

Document = dict[str, Any]  # a JSON object; STAC extensions may add any key

STAC_SENSOR_NAME = "stac"
_MAX_DOCUMENTS = 1_000_000
# The assets that are read besides images: Sentinel-2's tile metadata, Sentinel-1's tables, and Planet's mask.
_METADATA_ASSET_KEY = re.compile(r"(?i)granule.metadata|(schema.)?(calibration|noise|product).[hv]{2}|.*udm2")
_DATA_FILE_SUFFIXES = (".img", ".jp2", ".jpeg", ".jpg", ".nc", ".png", ".tif", ".tiff", ".vrt", ".zip")


class _Page(NamedTuple):
    items: list[Any]
    url: str


def _get_features(document: Document) -> list[Any]:
    return document["features"] if isinstance(document.get("features"), list) else []


def _get_links(document: Document, *relations: str) -> list[Document]:
    return [link for link in document.get("links") or [] if link.get("rel") in relations and link.get("href")]


def is_stac(document: Any) -> bool:
    """Return whether the parsed JSON `document`, or one of its features, has a `stac_version`."""
    return isinstance(document, dict) and ("stac_version" in document or any(map(is_stac, _get_features(document))))


def is_document(url: str) -> bool:
    """Return whether `url` is a web URL that serves a JSON object. API URLs have no extension, so it is requested."""
    if not http.is_http_url(url) or storage.get_suffix(url) in _DATA_FILE_SUFFIXES:
        return False
    with http.request(url) as response:
        first_bytes = next(response.iter_content(256), b"")
    return bool(first_bytes.lstrip().startswith(b"{"))


def is_image_asset(key: str, asset: Document) -> bool:
    """Return whether `asset` may hold the scene's pixels, and is not a preview or metadata."""
    if {"thumbnail", "overview"} & {key, *asset.get("roles", ())} or _METADATA_ASSET_KEY.fullmatch(key):
        return False
    has_raster_media_type = str(asset.get("type")).startswith(("image/tiff", "image/jp2"))
    return (has_raster_media_type and not storage.get_suffix(asset["href"])) or is_image(File(asset["href"]))


def _resolve_href(href: str, base_url: str) -> str:
    """Resolve `href` relative to the document at `base_url`. A web document may not refer to a local file."""
    if base_url.startswith("http"):
        url = urljoin(base_url, href)
        if not storage.is_remote(url) or url.startswith("file:"):
            raise InputError(f"{storage.strip_query(base_url)} links to a local file, which is not allowed.")
        return url
    if storage.is_remote(href) and not href.startswith("file:"):
        return href
    url = references.resolve_path(references.convert_href_to_path(href), base_url)
    scheme, separator, path = url.rpartition("://")
    return scheme + separator + posixpath.normpath(path)


def _resolve_asset_file(href: str, base_url: str, listing: Mapping[str, File], remote_version: str) -> File:
    """Return the file for `href`. An unlisted remote file is not requested, and gets `remote_version` and size 0."""
    url = _resolve_href(href, base_url)
    if listed_file := listing.get(url) or listing.get(f"{storage.get_parent(base_url)}/{storage.get_name(url)}"):
        return listed_file
    if storage.is_remote(url) or url.startswith("//"):  # a Windows share is on another host too
        return File(url, 0, remote_version)
    return next(iter(storage.list_files(url)), File(url))


def build_source(item: Document, base_url: str, listing: Mapping[str, File] | None = None) -> Source:
    """Convert `item`, which was read from `base_url`, to a source with its image and metadata assets.

    `listing` maps URLs to files. A listed file in the item's directory replaces a remote asset of the same name.
    """
    properties = item.get("properties") or {}
    assets = {key: asset for key, asset in (item.get("assets") or {}).items() if asset.get("href")}
    image_keys = [key for key, asset in assets.items() if is_image_asset(key, asset)]
    metadata_keys = [key for key in assets if _METADATA_ASSET_KEY.fullmatch(key)]
    files = {
        key: _resolve_asset_file(assets[key]["href"], base_url, listing or {}, str(properties.get("updated", "")))
        for key in image_keys + metadata_keys
    }
    resolved_assets = {key: assets[key] | {"href": file.url} for key, file in files.items()}
    return Source(
        id=str(item.get("id") or storage.get_stem(base_url)),
        sensor=STAC_SENSOR_NAME,
        files=tuple(files.values()) or (File(base_url),),
        document=json.dumps({"properties": properties, "assets": resolved_assets}),
    )


def _iter_pages(fetcher: PageFetcher, page: Document, url: str, query: Document | None = None) -> Iterator[_Page]:
    """Yield `page`, which came from `url`, and the pages after it. `query` is the body of the first POST request."""
    visited_links = set()
    while items := _get_features(page):
        yield _Page(items, url)
        next_link = next(iter(_get_links(page, "next")), None)
        if not next_link or (link_digest := storage.compute_digest(next_link)) in visited_links:
            return
        visited_links.add(link_digest)
        body = None
        if str(next_link.get("method")).upper() == "POST":
            query = query or next((link.get("body") for link in _get_links(page, "self")), None)
            body = {} | next_link.get("body", {})
            if next_link.get("merge"):
                if query is None:
                    raise InputError(
                        f"{storage.strip_query(url)} is one page of a search, and does not contain the query "
                        "that its next link requires. Save all pages in one file, or remove the next link to scan "
                        "only this page."
                    )
                body = (query or {}) | body
        url = _resolve_href(next_link["href"], url)
        page = fetcher.fetch(url, body, next_link.get("headers"))


def _iter_item_sources(document: Document, url: str) -> Iterator[Source]:
    """Yield the source of the item `document`, or of every item in the feature collection and its later pages."""
    first_page = document if _get_features(document) else {"features": [document]}
    for page in _iter_pages(PageFetcher(), first_page, url):
        listing = {file.url: file for file in storage.list_sibling_files(page.url)}
        for item in page.items:
            yield build_source(item, page.url, listing)


def collect_sources(root_url: str) -> list[Source]:
    """Return the sources of the item, saved search or static catalogue at `root_url`, following links recursively."""
    pending_urls, visited_urls = [root_url], {root_url}
    sources: list[Source] = []
    while pending_urls:
        url = pending_urls.pop()
        document = storage.read_json(url)
        display_url = storage.strip_query(url)
        if isinstance(document, dict) and document.get("features") == []:
            continue
        if not is_stac(document):
            raise InputError(f"{display_url} is not a STAC item or catalogue. Pass the image, or its directory.")
        if document.get("type") == "Feature" or _get_features(document):
            sources += _iter_item_sources(document, url)
        elif _get_links(document, "search", "items") and not _get_links(document, "item"):
            raise InputError(
                f"{display_url} is a whole STAC API or collection. Pass the URL of an item or a search, "
                "or search it with --stac and --aoi."
            )
        else:
            child_urls = {_resolve_href(link["href"], url) for link in _get_links(document, "child", "item")}
            pending_urls += sorted(child_urls - visited_urls)
            visited_urls |= child_urls
        if len(visited_urls) > _MAX_DOCUMENTS:
            raise InputError(
                f"{display_url} links to more than {_MAX_DOCUMENTS:,} documents. Pass one of its children."
            )
    return sources


def post_search(url: str, query: Document) -> Iterator[tuple[Document, str]]:
    """POST `query` to the search endpoint `url`, and yield each item with the URL of its page."""
    fetcher = PageFetcher()
    for page in _iter_pages(fetcher, fetcher.fetch(url, query), url, query):
        yield from ((item, page.url) for item in page.items if isinstance(item, dict))
