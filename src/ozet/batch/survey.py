"""What a first reading of a corpus tells a batch."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from ozet.corpus.records import BadRecord, Record
from ozet.errors import with_flags


@dataclass(frozen=True)
class Survey:
    size: int
    digests: dict[str, str | None]
    """Of all that decides the output."""
    columns: list[str]
    sample: Record | BadRecord
    """A record whose result has every field that any has."""


def survey(records: Iterable[Record | BadRecord], *, with_cells: bool) -> Survey:
    corpus, titles, queries, cells = (hashlib.sha256() for _ in range(4))
    size, columns, samples = 0, dict[str, None](), dict[int, Record | BadRecord]()
    for size, record in enumerate(records, start=1):
        if isinstance(record, Record):
            corpus.update(repr((record.id, record.article)).encode())
            titles.update(repr(record.title).encode())
            queries.update(repr((size, record.query)).encode() if record.query else b"")
            samples.setdefault(2 if record.query else 1, record)
        else:
            failure = record.place, with_flags(record.problem)
            corpus.update(repr((record.number or record.id, failure)).encode())
            titles.update(b"False")
            samples.setdefault(0, record)
        if with_cells:
            columns |= dict.fromkeys(record.cells)
            cells.update(repr(record.cells).encode())
    digests = {
        "corpus": corpus.hexdigest(),
        "set of titles": titles.hexdigest(),
        "set of queries": queries.hexdigest() if 2 in samples else None,
        "set of cells": cells.hexdigest() if with_cells else None,
    }
    return Survey(size, digests, list(columns), samples[max(samples)])
