"""Read a corpus as records."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ozet.corpus.columns import Columns, listed
from ozet.corpus.formats.detection import read_rows
from ozet.corpus.formats.rows import Row
from ozet.corpus.records import (
    BadRecord,
    Record,
    RecordId,
    from_table,
    make_record,
    record_id,
    with_references,
)
from ozet.errors import InputError

logger = logging.getLogger(__name__)

_MOST_NAMED = 5


@dataclass(frozen=True)
class CorpusReader:
    text_column: str | None = None
    summary_column: str | None = None
    encoding: str | None = None
    skip_bad: bool = False

    def records(self, path: Path, *, references: bool = False) -> Iterator[Record | BadRecord]:
        """Every record in order, numbered from 1 where it has no id. Empty rows are not records.

        Summaries and labels are read, and checked, only with `references`.
        """
        columns = Columns(self.text_column, self.summary_column, need_summary=references)
        number = 0
        for number, row in enumerate(read_rows(path, self.encoding, columns), start=1):
            yield _record(row, number, columns)
        if number == 0:
            raise InputError(f"{path}: the corpus has no records")

    def sound(self, path: Path, *, need_reference: bool = False) -> Iterator[Record]:
        """Records with their summaries and labels. Bad ones are counted, and end in an error."""
        named: list[BadRecord] = []
        total = bad = 0
        for record in self.records(path, references=True):
            total += 1
            if isinstance(record, Record) and need_reference and not record.reference.strip():
                record = BadRecord(record.id, record.place, self._no_summary(record))
            if isinstance(record, BadRecord):
                bad += 1
                if len(named) < _MOST_NAMED:
                    named.append(record)
                if self.skip_bad:
                    logger.warning("%s, %s: %s", path, record.place, record.problem)
            elif self.skip_bad or not bad:
                yield record
        if bad and self.skip_bad and bad < total:
            logger.warning("%s: skipped %d of %d records", path, bad, total)
        elif bad:
            first, *others = named
            also = "; ".join([record.place for record in others] + ["…"] * (bad > len(named)))
            raise InputError(
                f"{path}, {first.place}: {first.problem}; {bad} of {total} records are bad"
                + (f" (also {also})" if others else "")
                + (", and `skip_bad=True` goes on without them" if bad < total else "")
            )

    def summarized(self, path: Path) -> list[Record]:
        """A corpus to train or evaluate on."""
        return list(self.sound(path, need_reference=True))

    def _no_summary(self, record: Record) -> str:
        if "summary" in record.fields or record.labels is not None:
            return 'the record has no "summary", and no 1 in "labels"'
        return (
            f"no column {listed([self.summary_column or 'summary'])} among "
            f"{listed(record.fields)}; name the summaries' with `summary_column=`"
        )


def _record(row: Row, number: int, columns: Columns) -> Record | BadRecord:
    identifier: RecordId = number
    try:
        identifier = record_id(row.fields, number)
        if row.problem:
            raise InputError(row.problem)
        fields = columns.rename(row.fields)
        fields = from_table(fields) if row.is_tabular else fields
        identifier = record_id(fields, number)
        record = make_record(identifier, row.place, fields)
        return with_references(record) if columns.need_summary else record
    except InputError as error:
        return BadRecord(identifier, row.place, str(error))
