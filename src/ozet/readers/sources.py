"""`ozet.read`: a path, a URL or bytes to an article."""

import os
from pathlib import Path

from ozet.errors import InputError
from ozet.readers.article import Article
from ozet.readers.formats import is_page, read_bytes
from ozet.readers.inputs import is_url, read_input

_LONGEST_NAME = 4096


def read(source: str | os.PathLike[str] | bytes, *, encoding: str | None = None) -> Article:
    """The article in a file, at a URL, or in a file's bytes: text, Markdown, HTML, PDF or DOCX.

    `encoding` is detected by default.
    """
    if isinstance(source, bytes | bytearray | memoryview):
        return read_bytes(bytes(source), encoding=encoding)
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"read takes a path, a URL or bytes, not {type(source).__name__}")
    name = os.fspath(source).strip("\r\n")
    if not _can_be_name(name) or is_page(name):
        raise InputError("this string is no path or URL; give a file's content as bytes")
    try:
        # Absolute, since a file named "-" is not standard input here.
        given = name if is_url(name) else str(Path(os.path.expanduser(name)).absolute())  # noqa: PTH111
        return read_input(given, encoding)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _can_be_name(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_NAME and "\n" not in text and "\0" not in text
