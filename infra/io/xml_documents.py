"""Safe parsing of untrusted XML files."""

from typing import TypeAlias

from lxml import etree

from infra.errors import InputError
from infra.io import storage

MAX_XML_BYTES = 64 << 20
Element: TypeAlias = etree._Element


def read_xml(url: str) -> Element:
    """Return the root element of the file at `url`, without expanding entities or accessing the network."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(storage.read_bytes(url, MAX_XML_BYTES), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{url}, line {error.lineno}: not valid XML ({error.msg}). Repair the file.") from None


def find_texts(element: Element, tag: str) -> list[str]:
    """Return the text of every descendant of `element` named `tag`, in any namespace."""
    return [(descendant.text or "").strip() for descendant in element.iter(f"{{*}}{tag}")]


def find_text(element: Element, tag: str, default: str = "") -> str:
    """Return the text of the first descendant named `tag`, or `default` if it is missing or empty."""
    return next(iter(find_texts(element, tag)), "") or default
