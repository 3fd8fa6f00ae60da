"""Find a table's header, below any titles, and make rows of what follows it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from ozet.corpus.columns import Columns, NoTextError, listed
from ozet.corpus.formats.rows import Row
from ozet.errors import InputError, Notice

TOP_ROWS = 30

Rows = Sequence[Sequence[str]]

_SENTENCE_END = re.compile(r"[.!?…][\"”'’)]*$")
_LONGEST_NAME_WORDS = 8


@dataclass(frozen=True)
class Header:
    index: int
    names: list[str]
    needed: int
    """How many cells a row must have to reach every column that is read."""
    id_column: str | None
    repeats: frozenset[tuple[str, ...]]
    """Itself and the titles above it, which come again where exports were joined."""

    def is_record(self, cells: Sequence[str]) -> bool:
        return bool(filled := _filled(cells)) and filled not in self.repeats

    def row(self, place: str, cells: Sequence[Any], problem: str | None = None) -> Row:
        width = len(self.names)
        extra = {f"column {n}": cell for n, cell in enumerate(cells[width:], width + 1)}
        extra = {name: cell for name, cell in extra.items() if str(cell).strip()}
        if not problem and (len(cells) < self.needed or extra):
            problem = f"the row has {len(cells)} cells for {width} columns"
        fields = dict(zip(self.names, [*cells, *[""] * width], strict=False))
        if not problem:
            return Row(place, fields, is_tabular=True)
        # Only the first cell is surely in its own column.
        has_id = self.id_column == self.names[0] and len(cells) > 1 and len(cells[0].split()) == 1
        return Row(place, {"id": cells[0]} if has_id else {}, problem, cells=fields | extra)


def find_header(readings: Sequence[Rows], columns: Columns) -> tuple[int, Header]:
    """`readings` are the top rows as each separator parts them. Returns the right one's index."""
    readings = [[[cell.strip() for cell in row] for row in rows] for rows in readings]
    if not any(any(row) for rows in readings for row in rows):
        raise InputError(Notice("no_records", "the corpus has no records"))
    if (found := _likeliest(readings, columns)) is None:
        raise columns.missing_text(_unknown_header(readings))
    reading, index = found
    rows = readings[reading]
    is_alone = _rank(rows[index], columns)[1] == 1
    others = [one for one in readings if one is not rows or not _is_wide(rows[index])]
    is_title = is_alone and any(_is_table(one[index + 1 :]) for one in others)
    if not columns.text and (is_title or _is_data(rows, index, columns)):
        names = _unknown_header(readings)
        if names == rows[index]:
            line = "the column {wanted} has no articles; name theirs with `text_column=` "
            line += "(the columns are {columns})"
            wanted = listed(filter(columns.is_text, names))
            raise NoTextError(Notice("no_text_column", line, wanted=wanted, columns=listed(names)))
        raise columns.missing_text(names)
    names = _names(rows[index])
    matched = columns.match(names)
    needed = 1 + max(map(names.index, matched.values()))
    repeats = frozenset(map(_filled, rows[: index + 1]))
    return reading, Header(index, names, needed, matched.get("id"), repeats)


def _likeliest(readings: Sequence[Rows], columns: Columns) -> tuple[int, int] | None:
    """Of the rows that name a text column, the best above the articles. A title may name one."""
    found = sorted(
        (index, reading)
        for reading, rows in enumerate(readings)
        for index, row in enumerate(rows)
        if any(map(columns.is_text, row))
    )
    if not found:
        return None
    top, best = found[0]
    for index, reading in found[1:]:
        if any(map(_has_prose, readings[best][top + 1 : index + 1])):
            break
        row, rival = readings[reading][index], readings[best][top]
        ours, theirs = _rank(row, columns), _rank(rival, columns)
        is_apart = index > top and not any(readings[reading][index - 1]) and row != rival
        if ours > theirs or (ours == theirs and is_apart):
            top, best = index, reading
    return best, top


def _rank(row: Sequence[str], columns: Columns) -> tuple[bool, int, int]:
    return _is_wide(row), len(set(filter(columns.is_known, row))), len(_filled(row))


def _is_data(rows: Rows, index: int, columns: Columns) -> bool:
    """Whether a row only happens to have a word such as "article" in it."""
    row, below = rows[index], [one for one in rows[index + 1 :] if _is_wide(one)]
    place = next(place for place, name in enumerate(row) if columns.is_text(name))
    texts = [cell for one in below for cell in one[place : place + 1] if cell]
    if _rank(row, columns)[1] == 1 and any(map(_is_wide, rows[:index])):
        above = rows[index - 1]
        if _has_prose(row) or (_has_prose(above) and sum(map(_is_wide, rows[:index])) > 1):
            return True
    is_label = [len(one.split()) < 3 and not re.search(r"[.!?…\[]", one) for one in texts]
    return bool(texts) and all(is_label) and any(map(_has_prose, below))


def _is_table(rows: Rows) -> bool:
    """Whether they start with names, and go on with as many cells, an article among them."""
    filled = filter(any, rows)
    names, first = next(filled, ()), next(filled, ())
    is_named = _is_wide(names) and not (_has_prose(names) or any(map(_SENTENCE_END.search, names)))
    return is_named and len(first) == len(names) and _has_prose(first)


def _unknown_header(readings: Sequence[Rows]) -> Sequence[str]:
    """The widest row above the articles, for an error to list."""
    tops = [list(takewhile(lambda row: not _has_prose(row), rows)) for rows in readings]
    firsts = [next(filter(any, rows), []) for rows in readings]
    rows = [row for top in tops for row in top if _is_wide(row)] or firsts
    # Of two that are as wide, a title is likelier than a header to have a number in it.
    return max(rows, key=lambda row: sum(not re.search(r"^$|\d", cell) for cell in row))


def _names(row: Sequence[str]) -> list[str]:
    width = max(place for place, name in enumerate(row, start=1) if name)
    names = [name or f"column {place}" for place, name in enumerate(row[:width], start=1)]
    if len(set(names)) < len(names):
        line = "two columns have one name: {columns}"
        raise InputError(Notice("same_columns", line, columns=listed(names)))
    return names


def _filled(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, (cell.strip().strip('\ufeff"') for cell in cells)))


def _is_wide(row: Sequence[str]) -> bool:
    return len(_filled(row)) > 1


def _has_prose(row: Sequence[str]) -> bool:
    sizes = ((len(cell.split()), bool(_SENTENCE_END.search(cell))) for cell in row)
    return any(words > (2 if is_ended else _LONGEST_NAME_WORDS) for words, is_ended in sizes)
