"""A batch as a table: the corpus's own columns, then the results."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from ozet.corpus.formats.rows import Cell
from ozet.corpus.records import BadRecord, Record
from ozet.rendering.markup import spreadsheet_text

logger = logging.getLogger(__name__)

# Excel's limits. It counts a cell's characters in UTF-16 units.
LONGEST_CELL, MOST_ROWS, MOST_COLUMNS = 32_767, 2**20, 2**14

_NOT_RESULTS = ("id", "format_version", "error")
_ZEROS_FIRST = re.compile(r"0\d+")


class Table:
    def __init__(self, columns: Iterable[str], sample: bytes, *, cuts: bool) -> None:
        """`sample` is a line with every field that the batch gives. A workbook `cuts` long text."""
        self._columns, self._cuts, self._warned = list(columns), cuts, set[str]()
        found = [name for name in json.loads(sample) if name not in _NOT_RESULTS]
        self._results = list(dict.fromkeys([*found, "summary", "warnings", "error"]))
        self.header = list(self._columns)
        for name in self._results:
            while name in map(str.lower, self.header):
                name = f"ozet_{name}"
            self.header.append(name)

    def own_cells(self, record: Record | BadRecord) -> list[Any]:
        return [_flat(record.cells.get(name)) for name in self._columns]

    def row(self, record: Record | BadRecord, line: bytes) -> list[Any]:
        fields = json.loads(line)
        row = [*self.own_cells(record), *(_result(fields.get(name)) for name in self._results)]
        if long := [name for name, cell in zip(self.header, row, strict=True) if _is_long(cell)]:
            fate = "is cut short here" if self._cuts else "is whole here, but Excel will break it"
            warning = f"{', '.join(long)}: over Excel's {LONGEST_CELL:,} characters, so it {fate}"
            place = len(self._columns) + self._results.index("warnings")
            row[place] = _result([warning, *fields.get("warnings", ())])
            self._warn_once("long", f"{record.place}, {warning}; each such row has a warning")
        if not self._cuts and any(map(_has_zeros_first, row)):
            self._warn_once(
                "zeros",
                f"{record.place}: Excel hides leading zeros when it opens CSV; .xlsx keeps them",
            )
        return row

    def _warn_once(self, kind: str, warning: str) -> None:
        if kind not in self._warned:
            self._warned.add(kind)
            logger.warning("%s", warning)


def csv_text(cell: Any) -> str:
    value = cell.shown if isinstance(cell, Cell) else cell
    if isinstance(value, float):
        return repr(value).replace(".", ",")  # Turkish Excel takes 3.5 for the third of May.
    if isinstance(value, datetime):
        return value.isoformat(" ")
    return "" if value is None else spreadsheet_text(str(value))


def cut(text: str) -> str:
    """As much of it as a cell holds."""
    units = text.encode("utf-16-le", errors="surrogatepass")
    return units[: 2 * LONGEST_CELL].decode("utf-16-le", errors="ignore")


def _is_long(cell: Any) -> bool:
    text = cell.value if isinstance(cell, Cell) else cell
    is_near = isinstance(text, str) and len(text) > LONGEST_CELL // 2
    return is_near and len(text.encode("utf-16-le", errors="surrogatepass")) > 2 * LONGEST_CELL


def _has_zeros_first(cell: Any) -> bool:
    text = cell.shown if isinstance(cell, Cell) else cell
    return isinstance(text, str) and bool(_ZEROS_FIRST.fullmatch(text))


def _flat(value: Any) -> Any:
    """As a corpus's cell spells a list."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _result(value: Any) -> Any:
    is_lines = isinstance(value, list) and all(isinstance(one, str) for one in value)
    return "\n".join(value) if is_lines else _flat(value)
