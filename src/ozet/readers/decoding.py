"""Bytes to text, in the encodings that Turkish and English news is saved in."""

import codecs
import re
from contextlib import suppress

from ozet.errors import InputError, OptionError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_WESTERN = re.compile(r"1252|8859.?[19]$|latin.?[15]$|ascii|utf", re.IGNORECASE)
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


def check_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise OptionError(f"unknown encoding {name!r}: try utf-8, utf-16 or cp1254") from None
    return name


def decode(data: bytes, encoding: str | None = None, *, declared: str | None = None) -> str:
    """Decode by `encoding`, else byte order mark, strict UTF-8, `declared`, then Windows-1254.

    Statistical detectors mistake most Windows-1254 Turkish for something else. It also reads
    ISO-8859-9, and English saved as Windows-1252.
    """
    certain = encoding or marked_encoding(data)
    try:
        text = data.decode(certain or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if certain or _is_mostly_utf8(data):
            name = (encoding or error.encoding).upper()
            raise InputError(f"damaged {name} text at byte {error.start}") from None
        text = _decode_legacy(data, declared)
    if len(_CONTROL.findall(text, 0, _SNIFF_BYTES)) > min(len(text), _SNIFF_BYTES) / 100:
        raise InputError("not a text file")
    return text


def _decode_legacy(data: bytes, declared: str | None) -> str:
    # Turkish pages often declare a Western encoding, which differs in six Icelandic letters.
    trusted = [declared] if declared and not _WESTERN.search(declared) else []
    for encoding in (*trusted, "cp1254", "cp1252"):
        with suppress(LookupError, ValueError):
            return data.decode(encoding)
    raise InputError(
        "not text in UTF-8, UTF-16 or Windows-1254; name its encoding with `encoding=`"
    )


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return beyond_ascii > 2 * text.count("\ufffd")
