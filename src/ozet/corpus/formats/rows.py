"""What the format readers share."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Any, TextIO

from ozet.limits import MOST_FILE_BYTES
from ozet.readers.decoding import decode

LONGEST_ROW = MOST_FILE_BYTES
TOO_LONG = f"too large: a record may be {LONGEST_ROW // 2**20} MB"

_UNDECODED = re.compile(r"[\udc80-\udcff]")


@dataclass(frozen=True)
class Cell:
    """A workbook's cell, with what it takes to write it again."""

    value: Any
    number_format: str = "General"
    link: str | None = None

    @property
    def shown(self) -> Any:
        """The value, with the zeros that its format adds, and a day without its midnight."""
        if type(self.value) is int and re.fullmatch("00+", self.number_format):
            return f"{self.value:0{len(self.number_format)}}"
        is_day = isinstance(self.value, datetime) and "h" not in self.number_format.lower()
        return self.value.date() if is_day and self.value.time() == time() else self.value


@dataclass(frozen=True)
class Row:
    place: str
    """Such as `line 3`."""
    fields: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None
    is_tabular: bool = False
    """From a table, where a list may be spelt as text, and a column's name may be chance."""
    cells: dict[str, Any] | None = None
    """If `fields` does not hold all that the row had."""


def as_json(value: Any) -> Any:
    """The commands that copy a record write it as JSON."""
    if hasattr(value, "dtype") and hasattr(value, "tolist"):  # NumPy's arrays and numbers.
        value = value.astype("datetime64[us]") if value.dtype.kind == "M" else value
        value = value.tolist()
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | tuple):
        return list(map(as_json, value))
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if str(value) in ("<NA>", "NaT"):  # How pandas leaves a cell empty.
        return None
    return value.isoformat() if isinstance(value, date) else str(value)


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
