"""Excel's .xlsx. It is loaded whole: only so does openpyxl give the cells' links."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from ozet.corpus.columns import Columns, NoTextError, listed, named
from ozet.corpus.formats.headers import TOP_ROWS, Header, find_header
from ozet.corpus.formats.rows import Cell, Row, as_json
from ozet.errors import InputError, Notice, first_line, reworded

MOST_UNPACKED_BYTES = 200 * 2**20

_EMPTY = Cell(None)
_HYPERLINK = re.compile(r'=HYPERLINK\(\s*"(https?://[^"]+)"\s*[,)]', re.IGNORECASE)
_ERROR = re.compile(r"#(?:NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A)")

Sheet = dict[int, list[Cell]]
"""The rows that have anything in them, by their numbers."""


def read_workbook(stream: io.BufferedIOBase, name: str | None, columns: Columns) -> Iterator[Row]:
    data = stream.read(MOST_UNPACKED_BYTES + 1)
    _check(data)
    sheets = _load(data, name)
    titles = [title for title, sheet in sheets.items() if _has_articles(sheet, columns)]
    if titles[1:]:
        line, either = (
            "the articles could be in {found}; choose with `sheet=`",
            listed(titles, " or "),
        )
        raise InputError(Notice("several_sheets", line, found=either, sheets=listed(titles)))
    if (title := next(iter(titles or sheets), None)) is None:
        return
    try:
        last, header = _header(sheets[title], columns)
    except InputError as error:
        others = f"; the sheets are {listed(sheets)}" if len(sheets) > 1 else ""
        raise InputError(reworded(error, f"sheet {listed([title])}: ", others)) from None
    for number, cells in sheets[title].items():
        values = list(map(_value, cells))
        if number > last and header.is_record(list(map(str, values))):
            padded = [*cells, *[_EMPTY] * len(header.names)]
            row = header.row(f"row {number}", [*values, *[""] * header.needed])
            yield replace(row, cells=dict(zip(header.names, padded, strict=False)))


def _check(data: bytes) -> None:
    size = len(data)
    if size <= MOST_UNPACKED_BYTES:
        try:
            parts = ZipFile(io.BytesIO(data)).infolist()
        except (BadZipFile, NotImplementedError) as error:
            raise _damaged(error) from None
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
            raise InputError("this is a document or an archive; save a sheet as .xlsx or CSV")
        size = sum(part.file_size for part in parts)
    if size > MOST_UNPACKED_BYTES:
        line = "too large: a workbook may be {megabytes} MB when unpacked; save the sheet as CSV"
        raise InputError(Notice("workbook_size", line, megabytes=MOST_UNPACKED_BYTES // 2**20))


def _damaged(error: Exception) -> InputError:
    line = "damaged workbook ({cause})"
    return InputError(Notice("workbook_damaged", line, cause=first_line(error)))


def _load(data: bytes, name: str | None) -> dict[str, Sheet]:
    """The sheet of that name or number, or else every visible one that is not empty."""
    every = _worksheets(data, with_results=False)
    chosen = [one for one in every if one.sheet_state == "visible"]
    if name is not None:
        titles = [one.title for one in every]
        numbered = {str(number): title for number, title in enumerate(titles, start=1)}
        title = named(dict.fromkeys(titles), str(name)) or numbered.get(str(name))
        if not (chosen := [one for one in every if one.title == title]):
            line, wanted = "no sheet {wanted} among {sheets}", listed([str(name)])
            raise InputError(Notice("unknown_sheet", line, wanted=wanted, sheets=listed(titles)))
    # `iter_rows` would make a cell of every gap, up to any stray one at the sheet's far end.
    formulas = [cell for one in chosen for cell in one._cells.values() if cell.data_type == "f"]
    results = {one.title: one for one in _worksheets(data, with_results=True)} if formulas else {}
    for cell in formulas:
        if link := _HYPERLINK.match(str(cell.value)):
            cell.hyperlink = link[1]
        # One that a script wrote has no result yet, and is likely a text that starts with "=".
        result = results[cell.parent.title][cell.coordinate]
        if result.value is not None or result.data_type != "n":
            cell.value = result.value
        else:
            cell.value = getattr(cell.value, "text", str(cell.value))
    return {one.title: rows for one in chosen if (rows := _rows(one))}


def _worksheets(data: bytes, *, with_results: bool) -> list[Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), data_only=with_results, keep_links=False)
    except Exception as error:  # Its errors share no base.
        raise _damaged(error) from None
    return list(book.worksheets)


def _rows(sheet: Any) -> Sheet:
    filled = sorted(place for place, cell in sheet._cells.items() if _is_filled(cell.value))
    rows = {}
    for number, places in groupby(filled, key=lambda place: place[0]):
        cells = {column: _cell(sheet.cell(number, column)) for _, column in places}
        rows[number] = [cells.get(column, _EMPTY) for column in range(1, max(cells) + 1)]
    return rows


def _is_filled(value: Any) -> bool:
    return value is not None and bool(str(value).strip())


def _cell(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, str) and "_x" in value:
        with suppress(UnicodeError):  # An emoji is escaped as two halves.
            value = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16")
    return Cell(value, cell.number_format, cell.hyperlink and cell.hyperlink.target)


def _has_articles(sheet: Sheet, columns: Columns) -> bool:
    try:
        return _header(sheet, columns)[0] < max(sheet)
    except InputError as error:
        return not isinstance(error, NoTextError)


def _header(sheet: Sheet, columns: Columns) -> tuple[int, Header]:
    """With its row's number. A column that has cells and no name gets one."""
    first = min(sheet)
    rows = (sheet.get(number, []) for number in range(first, first + TOP_ROWS))
    _, header = find_header([[[str(_value(cell)) for cell in row] for row in rows]], columns)
    last = first + header.index
    width = max(len(cells) for number, cells in sheet.items() if number >= last)
    unnamed = [f"column {place}" for place in range(len(header.names) + 1, width + 1)]
    return last, replace(header, names=[*header.names, *unnamed])


def _value(cell: Cell) -> Any:
    """As a record holds it."""
    value = cell.shown
    if value is None or (isinstance(value, str) and _ERROR.fullmatch(value)):
        return ""
    return as_json(value)
