"""What a user names on the command line: files, folders, URLs and standard input."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ozet.errors import InputError
from ozet.limits import MOST_FILE_BYTES
from ozet.plumbing.extras import require
from ozet.readers.article import Article
from ozet.readers.files import list_files, read_file
from ozet.readers.formats import read_bytes

STANDARD_INPUT = "-"


def is_url(given: str) -> bool:
    return given.lower().startswith(("http://", "https://"))


def expand_folders(inputs: Iterable[str]) -> Iterator[str]:
    for given in inputs:
        files = list(map(str, list_files(Path(given)))) if _is_folder(given) else []
        yield from files or [given]


def read_input(given: str, encoding: str | None = None) -> Article:
    """Errors do not name the input: the caller does."""
    if given == STANDARD_INPUT:
        return read_bytes(sys.stdin.buffer.read(MOST_FILE_BYTES + 1), encoding=encoding)
    if is_url(given):
        require("documents", "a URL")
        from ozet.readers.web.fetching import fetch

        fetched = fetch(given)
        return read_bytes(fetched.data, fetched.url, encoding=encoding, declared=fetched.charset)
    if _is_folder(given) and not any(list_files(Path(given))):
        raise InputError("this folder has no files")
    return read_bytes(read_file(Path(given)), given, encoding=encoding)


def _is_folder(given: str) -> bool:
    with suppress(OSError):  # Such as a name that is too long.
        return bool(given) and not is_url(given) and Path(given).is_dir()
    return False
