"""Write a table as .xlsx."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from ozet.batch.table import cut
from ozet.corpus.formats.rows import Cell
from ozet.plumbing.atomic import replacing

_LARGEST_EXACT = 10**15
# What XML cannot hold, and what would be read as the escape for it.
_ESCAPED = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_HALF = re.compile(r"[\ud800-\udfff]")


def write_workbook(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    with replacing(path) as partial:
        book = Workbook(write_only=True)
        sheet = book.create_sheet("ozet")
        sheet.freeze_panes = "A2"
        for row in chain([header], rows):
            sheet.append([_cell(sheet, one if isinstance(one, Cell) else Cell(one)) for one in row])
        with partial.open("wb") as file:
            book.save(file)


def _cell(sheet: Any, given: Cell) -> Any:
    cell, value = WriteOnlyCell(sheet), given.value
    if isinstance(value, int) and abs(value) >= _LARGEST_EXACT:
        value = str(value)
    if isinstance(value, str):
        text = cut(_HALF.sub("\ufffd", value))
        # Set so, it is neither taken for a formula nor cut again.
        cell.data_type, cell._value = "s", _ESCAPED.sub(lambda m: f"_x{ord(m[0]):04X}_", text)
        if text.startswith(("=", "+", "-", "@")):
            cell.quotePrefix = True  # It stays text when it is edited.
    else:
        cell.value = value
    if given.number_format != "General":
        cell.number_format = given.number_format
    if given.link and value is not None:
        cell.hyperlink = given.link
    return cell
