"""What the format readers share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TextIO

from ozet.limits import MOST_FILE_BYTES
from ozet.readers.decoding import decode

LONGEST_ROW = MOST_FILE_BYTES
TOO_LONG = f"too large: a record may be {LONGEST_ROW // 2**20} MB"

_UNDECODED = re.compile(r"[\udc80-\udcff]")


@dataclass(frozen=True)
class Row:
    place: str
    """Such as `line 3`."""
    fields: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None
    is_tabular: bool = False
    """From a table, where a list may be spelt as text, and a column's name may be chance."""


def redecode(text: str, encoding: str | None) -> str:
    """A stream keeps the bytes that it cannot decode, so each row's encoding is settled alone."""
    if not _UNDECODED.search(text):
        return text
    return decode(text.encode(encoding or "utf-8", errors="surrogateescape"), encoding)


def bounded_lines(stream: TextIO) -> Iterator[str | None]:
    """None stands for a line that is too long to hold."""
    while line := stream.readline(LONGEST_ROW):
        is_whole = len(line) < LONGEST_ROW
        while line and not is_whole and not line.endswith(("\n", "\r")):
            line = stream.readline(1 << 20)
        yield line if is_whole else None
