"""Bytes to text, in the encodings that Turkish and English news is saved in."""

import codecs
import json
import math
import re
from contextlib import suppress

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from ozet.errors import InputError, Notice, OptionError

# Turkish pages often declare one of these wrongly. Windows-1254 reads them all.
_WESTERN = {"ascii", "latin_1", "iso8859_9", "cp1252"}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_HEAD_CHARACTERS = 4096


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark, or UTF-16's zero bytes, give away."""
    # Only the first letter is looked at, and one such as İ has no zero byte.
    found = (json.detect_encoding(data[start : start + 4]) for start in (0, 4, 8, 12))
    return next((name for name in found if name != "utf-8"), None)


def find_encoding(data: bytes, declared: str | None = None) -> str:
    """Of those that fit, the first: statistics alone take much Turkish for Windows-1252."""
    tried = ["utf_8", *{iana_name(declared or "ascii", False)} - _WESTERN, "cp1254", "cp1252"]
    matches = from_bytes(data, cp_isolation=tried, threshold=math.inf, preemptive_behaviour=False)
    fitting = [name for match in matches for name in match.could_be_from_charset]
    found = min(fitting, key=tried.index, default="utf_8")
    return marked_encoding(data) or ("utf_8" if found != "utf_8" and _is_damaged(data) else found)


def check_encoding(name: str) -> str:
    """Python also has codecs that no file is saved in, such as `idna` and `unicode_escape`."""
    with suppress(LookupError, ValueError):
        b"\xff".decode(name, errors="replace")
        if codecs.lookup(name).name not in _NOT_FOR_FILES:
            return name
    line = "unknown encoding {name!r}: try utf-8, utf-16 or cp1254"
    raise OptionError(Notice("unknown_encoding", line, name=name))


def decode(data: bytes, encoding: str | None = None, *, declared: str | None = None) -> str:
    """`encoding` is the user's word, and final. `declared` is a server's, and may be wrong."""
    try:
        text = data.decode(encoding or find_encoding(data, declared)).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = "damaged {encoding} text at byte {byte}; name any other encoding with `encoding=`"
        name = (encoding or error.encoding).upper()
        raise InputError(Notice("damaged_text", line, encoding=name, byte=error.start)) from None
    if len(_CONTROL.findall(text, 0, _HEAD_CHARACTERS)) > min(len(text), _HEAD_CHARACTERS) / 100:
        raise InputError(Notice("not_text", "not a text file"))
    return text


def _is_damaged(data: bytes) -> bool:
    """Whether it is UTF-8 but for a few bytes. Windows-1254 would fit, and garble the rest."""
    text = data.decode(errors="replace")
    return len(text) - len(text.encode("ascii", errors="ignore")) > 2 * text.count("\ufffd")
