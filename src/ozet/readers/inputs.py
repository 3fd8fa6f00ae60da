"""What a user names on the command line: files, folders, URLs and standard input."""

import glob
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from ozet.errors import InputError
from ozet.limits import MOST_FILE_BYTES
from ozet.plumbing.extras import require
from ozet.readers.article import Article
from ozet.readers.files import list_files, read_file
from ozet.readers.formats import check_name, read_bytes

STANDARD_INPUT = "-"


def is_url(given: str) -> bool:
    return given.lower().startswith(("http://", "https://"))


def expand_folders(inputs: Iterable[str]) -> Iterator[str]:
    """And patterns such as `*.txt`, which Windows' shells leave to the program."""
    for given in inputs:
        # Brackets stand for themselves: they are common in names.
        found = glob.glob(given.replace("[", "[[]")) if _is_pattern(given) else []  # noqa: PTH207
        for name in sorted(one for one in found if not Path(one).name.startswith("~$")) or [given]:
            files = list(map(str, list_files(Path(name)))) if _is_folder(name) else []
            yield from files or [name]


def read_input(given: str, encoding: str | None = None, *, markdown: bool = False) -> Article:
    """Errors do not name the input: the caller does."""
    read = partial(read_bytes, encoding=encoding, markdown=markdown)
    if given == STANDARD_INPUT:
        return read(sys.stdin.buffer.read(MOST_FILE_BYTES + 1))
    if is_url(given):
        require("documents", "a URL")
        from ozet.readers.web.fetching import fetch

        fetched = fetch(given)
        # A page about a Markdown file often has the file's name.
        name = "" if fetched.media_type == "text/html" else urlsplit(fetched.url).path
        markdown = markdown or fetched.media_type in ("text/markdown", "text/x-markdown")
        return read(fetched.data, name, declared=fetched.charset, markdown=markdown)
    if _is_pattern(given):
        raise InputError("No such file, and none that matches it as a pattern")
    if _is_folder(given) and not any(list_files(Path(given))):
        raise InputError("this folder has no files")
    check_name(given)  # Before its size is: a corpus may be larger than an article.
    return read(read_file(Path(given)), given)


def _is_pattern(given: str) -> bool:
    return any(sign in given for sign in "*?") and not (is_url(given) or os.path.lexists(given))


def _is_folder(given: str) -> bool:
    with suppress(OSError):  # Such as a name that is too long.
        return bool(given) and not is_url(given) and Path(given).is_dir()
    return False
