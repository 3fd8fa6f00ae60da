"""Read a plain-text article."""

import re
from pathlib import Path

from ozet.errors import InputError, first_line
from ozet.readers.decoding import decode

_OTHER_FORMATS = (
    (re.compile(rb"%PDF-"), "a PDF"),
    (re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0"), "an office document or an archive"),
    (re.compile(rb"\x1f\x8b"), "a compressed file"),
    (re.compile(rb"\{\\rtf"), "an RTF document"),
    (re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml)"), "an HTML or XML page"),
)


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {first_line(error)}") from None
    return text_from_bytes(data, str(path))


def text_from_bytes(data: bytes, name: str) -> str:
    """`name` says where the bytes came from, for errors."""
    for signature, kind in _OTHER_FORMATS:
        if signature.match(data):
            raise InputError(f"{name}: this is {kind}; ozet reads plain text")
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
