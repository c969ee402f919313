"""Decode the text files that users supply."""

import codecs
import math

# Unrestricted detection misreads short Windows-1252 tables as Windows-1250 or Shift JIS. Latin-1 accepts any bytes.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


def decode_text(content: bytes) -> str:
    """Decode `content` as UTF-8, UTF-16 with a byte order mark, or Windows-1252. This never fails.

    In any other code page, only the non-ASCII characters are wrong.
    """
    from charset_normalizer import from_bytes

    # The one-character sample disables the prose heuristics, which reject tables or prefer mojibake to valid UTF-8.
    matches = from_bytes(
        content.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    return str(matches.best())
