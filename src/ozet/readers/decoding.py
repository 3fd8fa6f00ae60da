"""Bytes to text, in the encodings that Turkish and English news is saved in."""

import codecs
import re

from ozet.errors import InputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SNIFF_BYTES = 4096


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark, or UTF-16's zero bytes, give away."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:_SNIFF_BYTES]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 3 and min(even, odd) <= len(head) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """Decode by byte order mark, then as strict UTF-8, then as Windows-1254.

    Statistical detectors mistake most Windows-1254 Turkish for something else. It also reads
    ISO-8859-9, and English saved as Windows-1252.
    """
    encoding = marked_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _is_mostly_utf8(data):
            name = error.encoding.upper()
            raise InputError(f"damaged {name} text at byte {error.start}") from None
        try:
            text = data.decode("cp1254")
        except UnicodeDecodeError:
            raise InputError("not text in UTF-8, UTF-16 or Windows-1254") from None
    if len(_CONTROL.findall(text)) > len(text) / 100:
        raise InputError("not a text file")
    return text


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", errors="replace")
    broken = text.count("\ufffd")
    return sum(not character.isascii() for character in text) - broken > broken
