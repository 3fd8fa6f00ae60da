"""Read a corpus as records."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from ozet.corpus.columns import Columns, link_column, listed, named
from ozet.corpus.formats.detection import read_rows
from ozet.corpus.formats.memory import read_dicts
from ozet.corpus.formats.rows import Cell, Row
from ozet.corpus.formats.stories import SUFFIX
from ozet.corpus.records import (
    BadRecord,
    Record,
    RecordId,
    from_table,
    make_record,
    one_line,
    record_id,
    with_references,
)
from ozet.errors import InputError, Notice, reworded
from ozet.focus.query import MOST_QUERY_CHARACTERS

logger = logging.getLogger(__name__)

Source = str | PathLike[str] | Iterable[Mapping[str, Any]]
"""A path, or rows: a list of dicts, a Hugging Face dataset or a pandas table."""

_MOST_NAMED = 5


def source_name(source: Source) -> str:
    """What a message calls it."""
    return str(Path(source)) if isinstance(source, str | PathLike) else "the rows"


@dataclass(frozen=True)
class CorpusReader:
    text_column: str | None = None
    summary_column: str | Sequence[str] | None = None
    """Several give each record several references."""
    encoding: str | None = None
    skip_bad: bool = False
    sheet: str | None = None
    query_column: str | None = None

    def records(self, source: Source, *, references: bool = False) -> Iterator[Record | BadRecord]:
        """Every record in order, numbered from 1 where it has no id. Empty rows are not records.

        Summaries and labels are read, and checked, only with `references`.
        """
        columns = Columns(self.text_column, self._summaries, self.query_column, references)
        if isinstance(source, str | PathLike):
            rows = read_rows(Path(source), self.encoding, columns, self.sheet)
        else:
            rows = read_dicts(source)
        number, has_numeric_ids = 0, False
        # A JSON record may leave a field out, so one is missing only if no record has it.
        missing, names = columns.required, dict[str, Any]()
        for number, row in enumerate(rows, start=1):
            if missing and not row.problem:
                missing = {one: by for one, by in missing.items() if not named(row.fields, one)}
                names = names or row.fields
                if missing and row.is_tabular and isinstance(source, str | PathLike):
                    break
            own_id = row.fields.get(named(row.fields, "id") or "")
            has_numeric_ids |= str(own_id).isdecimal()
            record = _broken(row, number) if row.problem else _record(row, number, columns)
            if isinstance(record, BadRecord) and own_id in (None, ""):
                # Its number may be another's id.
                is_among_ids = has_numeric_ids or named(record.cells, "id")
                record = replace(record, id=row.place, number=number) if is_among_ids else record
            yield record
        if number == 0:
            line = "{name}: the corpus has no records"
            raise InputError(Notice("no_records", line, name=source_name(source)))
        for name, option in missing.items() if names else ():
            raise InputError(
                f"{source_name(source)}: no column {listed([name])} among {listed(names)}; "
                f"check `{option}=`"
            )

    def sound(self, source: Source, *, need_reference: bool = False) -> Iterator[Record]:
        """Records with their summaries and labels. Bad ones are counted, and end in an error."""
        first_few: list[BadRecord] = []
        path, total, bad = source_name(source), 0, 0
        for record in self.records(source, references=True):
            total += 1
            if isinstance(record, Record) and need_reference and not record.reference.strip():
                record = BadRecord(record.id, record.place, self._no_summary(record))
            if isinstance(record, BadRecord):
                bad += 1
                if len(first_few) < _MOST_NAMED:
                    first_few.append(record)
                if self.skip_bad:
                    logger.warning("%s, %s: %s", path, record.place, record.problem)
            elif self.skip_bad or not bad:
                yield record
        if bad and self.skip_bad and bad < total:
            logger.warning("%s: skipped %d of %d records", path, bad, total)
        elif bad:
            first, *others = first_few
            also = "; ".join([record.place for record in others] + ["…"] * (bad > len(first_few)))
            raise InputError(
                f"{path}, {first.place}: {first.problem}; {bad} of {total} records are bad"
                + (f" (also {also})" if others else "")
                + (", and `skip_bad=True` goes on without them" if bad < total else "")
            )

    def summarized(self, source: Source) -> list[Record]:
        """A corpus to train or evaluate on."""
        return list(self.sound(source, need_reference=True))

    @property
    def _summaries(self) -> tuple[str, ...]:
        given = self.summary_column or ()
        return (given,) if isinstance(given, str) else tuple(dict.fromkeys(given))

    def _no_summary(self, record: Record) -> str:
        if {"summary", "summaries"} & set(record.fields) or record.labels is not None:
            return 'the record has no "summary", and no 1 in "labels"'
        return (
            f"no column {listed(self._summaries or ['summary'])} among "
            f"{listed(record.fields)}; name the summaries' with `summary_column=`"
        )


def _record(row: Row, number: int, columns: Columns) -> Record | BadRecord:
    identifier: RecordId = number
    cells = row.cells or row.fields
    try:
        identifier = record_id(row.fields, number)
        fields = columns.rename(row.fields)
        fields = from_table(fields) if row.is_tabular else fields
        identifier = record_id(fields, number)
        record = make_record(identifier, row.place, fields | _summaries(row, columns))
        record = replace(record, query=_query(row, columns), url=_url(row), cells=cells)
        return with_references(record) if columns.need_summary else record
    except InputError as error:
        return BadRecord(identifier, row.place, reworded(error), cells)


def _broken(row: Row, number: int) -> BadRecord:
    """A row that could not be parsed."""
    old_id = None if row.place.lower().endswith(SUFFIX) else number
    identifier = row.fields.get("id", number)
    return BadRecord(identifier, row.place, str(row.problem), row.cells or row.fields, old_id)


def _summaries(row: Row, columns: Columns) -> dict[str, Any]:
    """The named summary columns as one field, which a corpus that is written again keeps."""
    found = [row.fields.get(named(row.fields, one) or "") for one in columns.summaries]
    if row.is_tabular:
        found = [from_table({"summary": one})["summary"] for one in found]
    if found[1:]:
        return {"summaries": [one for one in found if one]}
    if found and named({"summaries": None}, columns.summaries[0]) and found[0]:
        return {"summary": None, "summaries": found[0]}
    return {}


def _query(row: Row, columns: Columns) -> str | None:
    cell = row.fields.get(named(row.fields, columns.query) or "") if columns.query else None
    if isinstance(cell, list):
        cell = ", ".join(map(str, cell))
    # A cell may list its alternatives a line each, or hold a dash for none.
    query = ", ".join(filter(None, map(one_line, str("" if cell is None else cell).splitlines())))
    if len(query) > MOST_QUERY_CHARACTERS:
        raise InputError(f"the query is too long: it may have {MOST_QUERY_CHARACTERS} characters")
    return query if any(map(str.isalnum, query)) else None


def _url(row: Row) -> str | None:
    """In a workbook, a cell may show a label and link to the address."""
    name = link_column(row.fields) or ""
    cell = (row.cells or {}).get(name)
    return (cell.link if isinstance(cell, Cell) else None) or one_line(row.fields.get(name))
