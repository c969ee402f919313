"""Self-contained HTML pages whose Content Security Policy blocks every network request."""

import base64
import hashlib
import html
import itertools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

_encode_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_BATCH_SIZE = 256
_HEAD_TEMPLATE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none';
 img-src data:; style-src 'unsafe-inline'; script-src {script_hashes}">
<link rel="icon" href="data:,"><title>{title}</title><style>{style}</style></head><body>{body}
"""


def encode_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _stream_json(value: object) -> Iterator[str]:
    """Encode `value` as JSON in chunks. An iterator becomes an array, and is consumed in batches."""
    if isinstance(value, dict):
        yield "{"
        for index, (key, member) in enumerate(value.items()):
            yield f"{',' if index else ''}{_encode_json(key)}:"
            yield from _stream_json(member)
        yield "}"
    elif isinstance(value, Iterator):
        yield "["
        separator = ""
        while batch := list(itertools.islice(value, _BATCH_SIZE)):
            yield separator + _encode_json(batch)[1:-1]
            separator = ","
        yield "]"
    else:
        yield _encode_json(value)


def _render_json_element(element_id: str, value: object) -> Iterator[bytes]:
    """Render `value` as a JSON script element. Escaping "<" prevents a string from closing the element."""
    yield f'<script type="application/json" id="{html.escape(element_id)}">'.encode()
    yield from (chunk.replace("<", "\\u003c").encode() for chunk in _stream_json(value))
    yield b"</script>\n"


def _compute_script_hash(script: str) -> str:
    """Return the Content Security Policy source that allows the inline `script`."""
    return f"'sha256-{encode_base64(hashlib.sha256(script.encode()).digest())}'"


def render_page(
    template_directory: Path,
    title: str,
    data: Mapping[str, object],
    scripts: Sequence[str] = (),
    styles: Sequence[str] = (),
    attachments: Iterable[tuple[str, object]] = (),
) -> Iterator[bytes]:
    """Render a page in chunks, so that a large page is never in memory.

    Args:
        template_directory: Contains page.html, page.css and page.js.
        title: The document title.
        data: Embedded as JSON in the element with id "data". User-supplied text goes here, never into markup.
        scripts: JavaScript sources that run before page.js.
        styles: Stylesheets that precede page.css.
        attachments: Further (element id, JSON value) pairs. They follow the scripts, so the page works while they load.
    """
    body = (template_directory / "page.html").read_text("utf-8")
    style = "\n".join([*styles, (template_directory / "page.css").read_text("utf-8")])
    scripts = [*scripts, (template_directory / "page.js").read_text("utf-8")]
    script_hashes = " ".join(map(_compute_script_hash, scripts))
    yield _HEAD_TEMPLATE.format(script_hashes=script_hashes, title=html.escape(title), style=style, body=body).encode()
    yield from _render_json_element("data", dict(data))
    yield from (f"<script>{script}</script>\n".encode() for script in scripts)
    for element_id, value in attachments:
        yield from _render_json_element(element_id, value)
    yield b"</body></html>\n"
