"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TextIO

from ozet.corpus.columns import Columns, listed
from ozet.corpus.formats.rows import LONGEST_ROW, TOO_LONG, Row, bounded_lines, redecode
from ozet.errors import InputError

_SEPARATORS = "\t,;|"
_HEADER_WITHIN_LINES = 30
_LONGEST_HEADER = 10_000


class _Lines:
    """Lines that can be put back, so that a stray quotation mark costs one row and not the rest."""

    def __init__(self, stream: TextIO) -> None:
        self._lines = bounded_lines(stream)
        self._returned: deque[str | None] = deque()
        self.taken: list[str | None] = []
        self.number = 0

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self._returned.popleft() if self._returned else next(self._lines)
        self.taken.append(line)
        self.number += 1
        if line is None:
            raise csv.Error(TOO_LONG)
        return line

    def keep_only(self, count: int) -> None:
        self._returned.extendleft(reversed(self.taken[count:]))
        self.number -= len(self.taken[count:])
        del self.taken[count:]


def read_delimited(stream: TextIO, encoding: str | None, columns: Columns) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_ROW))
    lines = _Lines(stream)
    separator, header = _find_header(lines, encoding, columns)
    needed = 1 + max(map(header.index, columns.match(header).values()))
    is_tabbed = separator == "\t"
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=not is_tabbed)
    while True:
        lines.taken.clear()
        place = f"line {lines.number + 1}"
        try:
            cells = next(reader, None)
        except csv.Error as error:
            lines.keep_only(1)
            # Scripts write TSV without quoting, so a cell may open with a quotation of its own.
            line = lines.taken[0]
            cells = line.rstrip("\r\n").split(separator) if line and is_tabbed else []
            if len(cells) != len(header):
                yield Row(place, problem=f"bad quoting ({error})" if line else TOO_LONG)
                continue
        if cells is None:
            return
        if any(cell.strip() for cell in cells):
            yield _row(place, header, cells, needed, encoding)


def _row(
    place: str, header: Sequence[str], cells: list[str], needed: int, encoding: str | None
) -> Row:
    if len(cells) < needed or any(cell.strip() for cell in cells[len(header) :]):
        return Row(place, problem=f"the row has {len(cells)} cells for {len(header)} columns")
    try:
        cells = [redecode(cell, encoding) for cell in cells]
    except InputError as error:
        return Row(place, problem=str(error))
    cells += [""] * (len(header) - len(cells))
    return Row(place, dict(zip(header, cells, strict=False)), is_tabular=True)


def _find_header(lines: _Lines, encoding: str | None, columns: Columns) -> tuple[str, list[str]]:
    """The first row that names a text column. A title above it may be such a name, but is alone."""
    top = []
    with suppress(csv.Error):
        for line in islice(lines, _HEADER_WITHIN_LINES):
            with suppress(InputError):
                line = redecode(line[:_LONGEST_HEADER], encoding)
            top.append(line[:_LONGEST_HEADER])
    rows = [
        (number, separator, names)
        for number, line in enumerate(top, start=1)
        for separator in _SEPARATORS
        for cells in csv.reader([line], delimiter=separator, skipinitialspace=True)
        if any(names := [cell.strip() for cell in cells])
    ]
    if not rows:
        raise InputError("the corpus has no records")
    wide = [row for row in rows if sum(map(bool, row[2])) > 1]
    found = [row for row in (*wide, *rows) if any(map(columns.is_text, row[2]))]
    if not found:
        first = (wide or rows)[0][0]
        widest = max((row[2] for row in rows if row[0] == first), key=len)
        raise columns.missing_text(widest)
    number, separator, header = found[0]
    lines.keep_only(number)
    while not header[-1]:
        header.pop()
    header = [name or f"column {place}" for place, name in enumerate(header, start=1)]
    if len(set(header)) < len(header):
        raise InputError(f"line {number}: two columns have one name: {listed(header)}")
    return separator, header
