"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO

from ozet.corpus.columns import Columns
from ozet.corpus.formats.headers import TOP_ROWS, Header, find_header
from ozet.corpus.formats.rows import LONGEST_ROW, TOO_LONG, Row, bounded_lines, redecode
from ozet.errors import InputError

_SEPARATORS = "\t,;|"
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
    width, is_tabbed = len(header.names), separator == "\t"
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=not is_tabbed)
    while True:
        lines.taken.clear()
        place, problem = f"line {lines.number + 1}", None
        try:
            if (cells := next(reader, None)) is None:
                return
            is_unquoted = _is_run_together(lines.taken, cells, separator, width)
        except csv.Error as error:
            is_unquoted, problem = True, f"bad quoting ({error})" if lines.taken[0] else TOO_LONG
        if is_unquoted:
            # Scripts write TSV without quoting, so a cell may open with a quotation of its own.
            lines.keep_only(1)
            cells = _split(lines.taken[0], separator)
            problem = None if is_tabbed and len(cells) == width else problem
        assert cells is not None
        try:
            cells = [redecode(cell, encoding) for cell in cells]
        except InputError as error:
            problem = problem or str(error)
        if problem or header.is_record(cells):
            yield header.row(place, cells, problem)


def _split(line: str | None, separator: str) -> list[str]:
    return (line or "").rstrip("\r\n").split(separator)


def _is_run_together(lines: list[str | None], cells: list[str], separator: str, width: int) -> bool:
    """Whether two quotation marks of the text's own have joined whole rows, or a row's cells."""
    if width < 2 or (len(lines) == 1 and len(cells) >= width):
        return False
    ends = [_split(line, separator) for line in (lines[0], lines[-1])]
    if any(len(end) != width for end in ends):
        return False
    # A paragraph may have a row's number of commas, but then does not start as a numbered row.
    return all(end[0].isdecimal() for end in ends) or (separator == "\t" and all(ends[1][:1]))


def _find_header(lines: _Lines, encoding: str | None, columns: Columns) -> tuple[str, Header]:
    top = []
    with suppress(csv.Error):
        for line in islice(lines, TOP_ROWS):
            with suppress(InputError):
                line = redecode(line[:_LONGEST_HEADER], encoding)
            top.append(line[:_LONGEST_HEADER])
    readings, ends = [], []
    for separator in _SEPARATORS:
        reader = csv.reader(top, delimiter=separator, skipinitialspace=True)
        rows = [(cells, reader.line_num) for cells in reader]
        readings.append([cells for cells, _ in rows])
        ends.append([end for _, end in rows])
    reading, header = find_header(readings, columns)
    lines.keep_only(ends[reading][header.index])
    return _SEPARATORS[reading], header
