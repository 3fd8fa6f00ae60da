import pytest

from ozet import InputError
from ozet.readers.files import text_from_bytes

TEXT = "Iğdır'da şiddetli yağış: İl Müdürlüğü uyardı."


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1254", "iso8859-9"],
)
def test_encodings(encoding):
    assert text_from_bytes(TEXT.encode(encoding), "a.txt") == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7 ...", "a PDF"),
        (b"PK\x03\x04...", "office document"),
        (b"\n<!DOCTYPE html><p>Hi.</p>", "HTML"),
        (bytes(range(128)), "not a text file"),
        (TEXT.encode() + b"\xc5", f"damaged UTF-8 text at byte {len(TEXT.encode())}"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(InputError, match=f"^a.txt: .*{cause}"):
        text_from_bytes(data, "a.txt")
