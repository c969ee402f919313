"""Decoding bytes to text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infra.io.text import decode_text


@pytest.mark.parametrize("text", ["", "Tromsø", "1;SØ ØRN\n", "Šibenik, 43°44\u2019N, 5 €"])
def test_windows_1252_is_decoded(text):
    assert decode_text(text.encode("cp1252")) == text


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_encodings_round_trip(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@given(st.binary())
def test_ascii_survives_arbitrary_bytes(content):
    text = decode_text(b"1,2," + content + b",3")
    assert text.startswith("1,2,")
    assert text.endswith(",3")
