"""The forms in which a batch's output grows: blocks of whole records, one after another."""

import csv
import gzip
import io
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, BinaryIO

from ozet.batch.table import Table, csv_text
from ozet.corpus.records import BadRecord, Record

Result = tuple[Record | BadRecord, bytes]
"""A record, and its line of JSON."""

_MEMBER_LINES = 64
_READ_BYTES = 1 << 16


class Lines:
    """JSON Lines."""

    def head(self) -> bytes:
        return b""

    def blocks(self, results: Iterator[Result]) -> Iterator[bytes]:
        return (line for _, line in results)

    def read(self, file: BinaryIO) -> Iterator[tuple[int, Sequence[bytes]]]:
        """Each block's size and entries, as far as the last whole one."""
        return ((len(line), [line]) for line in file if line.endswith(b"\n"))

    def belongs(self, entry: bytes, record: Record | BadRecord) -> bool:
        old_id = record.number if isinstance(record, BadRecord) else None
        return json.loads(entry)["id"] in (record.id, old_id or record.id)


class GzippedLines(Lines):
    """A gzip file may have any number of members, and is whole after each."""

    def blocks(self, results: Iterator[Result]) -> Iterator[bytes]:
        while lines := [line for _, line in islice(results, _MEMBER_LINES)]:
            yield gzip.compress(b"".join(lines), 6, mtime=0)

    def read(self, file: BinaryIO) -> Iterator[tuple[int, Sequence[bytes]]]:
        rest = b""
        while True:
            member, size, unpacked = zlib.decompressobj(wbits=31), 0, b""
            while not member.eof:
                if not (data := rest or file.read(_READ_BYTES)):
                    return
                try:
                    unpacked += member.decompress(data)
                except zlib.error:
                    return
                rest = member.unused_data
                size += len(data) - len(rest)
            yield size, unpacked.splitlines()


@dataclass
class Delimited(Lines):
    """As Turkish Excel saves CSV: UTF-8 with its mark, semicolons, and decimal commas."""

    table: Table
    separator: str

    def head(self) -> bytes:
        return "\ufeff".encode() + self._row(self.table.header)

    def blocks(self, results: Iterator[Result]) -> Iterator[bytes]:
        return (self._row(self.table.row(record, line)) for record, line in results)

    def read(self, file: BinaryIO) -> Iterator[tuple[int, Sequence[bytes]]]:
        lines, marks = [], 0
        for line in file:
            lines.append(line)
            marks += line.count(b'"')
            if marks % 2 == 0 and line.endswith(b"\n"):
                yield sum(map(len, lines)), [b"".join(lines)]
                lines = []

    def belongs(self, entry: bytes, record: Record | BadRecord) -> bool:
        own = self._row([*self.table.own_cells(record), "", ""])
        return entry.startswith(own.removesuffix(f"{self.separator}\r\n".encode()))

    def _row(self, cells: Sequence[Any]) -> bytes:
        csv.writer(text := io.StringIO(), delimiter=self.separator).writerow(map(csv_text, cells))
        return text.getvalue().encode(errors="backslashreplace")
