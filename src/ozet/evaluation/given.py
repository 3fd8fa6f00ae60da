"""Another system's summaries, matched to a corpus's records."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from ozet.corpus.columns import Columns, listed, named
from ozet.corpus.formats.detection import read_rows
from ozet.corpus.formats.rows import as_json
from ozet.corpus.records import Record, from_table
from ozet.errors import InputError
from ozet.limits import check_text_size, text_size
from ozet.readers.decoding import decode
from ozet.readers.files import read_file
from ozet.summary import Summary

GivenSummaries = str | PathLike[str] | Mapping[Any, str | Summary] | Iterable[str | Summary]
"""A file, summaries by their records' ids, or summaries in the corpus's order."""

_TABLES = {".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet", ".gz"}
# How BERTSUM's and PEGASUS's outputs part the sentences of a line.
_SENTENCE_BREAK = re.compile(r"<[qn]>")

_Entry = tuple[object, object]
"""An id, if it has one, and a summary."""


def match_summaries(name: str, given: GivenSummaries, records: Sequence[Record]) -> list[str]:
    """One for each of `records`: by id if they have ids, else in order."""
    entries: list[_Entry]
    if isinstance(given, str | PathLike):
        name, entries = str(given), _read(Path(given))
    elif isinstance(given, Mapping):
        entries = list(given.items())
    elif isinstance(given, Iterable):
        entries = [(None, summary) for summary in given]
    else:
        raise InputError(f"{name}: give a file, a list or a dict, not {type(given).__name__}")
    try:
        matched = zip(_in_order(entries, records), records, strict=True)
        return [_text(summary, record) for summary, record in matched]
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _read(path: Path) -> list[_Entry]:
    if path.suffix.lower() not in _TABLES:
        try:
            text = decode(read_file(path))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        return [(None, line) for line in text.removesuffix("\n").split("\n")]
    entries: list[_Entry] = []
    for row in read_rows(path, None, Columns(text="summary"), None):
        if row.problem:
            raise InputError(f"{path}, {row.place}: {row.problem}")
        if not named(row.fields, "summary", "error"):  # A batch gives a bad record an error.
            raise InputError(f'{path}, {row.place}: no "summary" among {listed(row.fields)}')
        fields = {key: row.fields.get(named(row.fields, key) or "") for key in ("id", "summary")}
        fields = from_table(fields) if row.is_tabular else fields
        entries.append((fields.get("id"), fields["summary"]))
    return entries


def _in_order(entries: Sequence[_Entry], records: Sequence[Record]) -> list[object]:
    theirs, ours = [str(one) for one, _ in entries], [str(record.id) for record in records]
    if theirs == ours or all(one is None for one, _ in entries):
        if len(entries) != len(records):
            raise InputError(
                f"has {len(entries)} summaries for {len(records)} articles; "
                "without ids, it needs one for each, in order"
            )
        return [summary for _, summary in entries]
    found = Counter(theirs)
    for one, count in Counter(ours).items():
        if not found[one]:
            raise InputError(f"has no summary with the id {listed([one])}")
        if count > 1 or found[one] > 1:
            raise InputError(f"the id {listed([one])} comes twice, so it cannot be matched")
    by_id = {str(one): summary for one, summary in entries}
    return [by_id[one] for one in ours]


def _text(summary: object, record: Record) -> str:
    summary = summary.summary if isinstance(summary, Summary) else summary
    if isinstance(lines := as_json(summary), list) and all(isinstance(one, str) for one in lines):
        summary = "\n".join(lines)
    if not isinstance(summary, str):
        raise InputError(f"the summary for the corpus's {record.place} is missing, or not text")
    check_text_size(text_size(summary))
    return _SENTENCE_BREAK.sub("\n", summary)
