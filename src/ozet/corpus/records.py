"""Read a corpus: JSON Lines, plain or gzipped."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ozet.errors import InputError, first_line
from ozet.readers.decoding import decode, marked_encoding

RecordId = str | int | float


@dataclass(frozen=True)
class Record:
    id: RecordId
    article: str | tuple[str, ...]
    """A text, or sentences that are not to be split again."""
    summary: str | None = None
    source: str | None = None
    labels: tuple[int, ...] | None = None
    """A 0 or 1 for each of the article's sentences."""
    line: int = field(default=0, compare=False)
    fields: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The record as it was read, for the commands that write it again."""

    @property
    def text(self) -> str:
        return self.article if isinstance(self.article, str) else " ".join(self.article)

    @property
    def picks(self) -> list[int] | None:
        """The sentences that are labelled 1."""
        return None if self.labels is None else [i for i, one in enumerate(self.labels) if one]

    @property
    def reference(self) -> str:
        """The summary or, failing that, the labelled sentences."""
        return self.summary or "\n".join(self.article[index] for index in self.picks or ())


@dataclass(frozen=True)
class BadRecord:
    id: RecordId
    line: int
    problem: str


def read_records(path: Path, *, references: bool = False) -> Iterator[Record | BadRecord]:
    """Every record in order, numbered from 1 where it has no id. Blank lines are not records.

    Summaries and labels are read, and checked, only with `references`.
    """
    number = 0
    for line_number, line in enumerate(_lines(path), start=1):
        if not line.strip():
            continue
        number += 1
        identifier: RecordId = number
        try:
            fields = _parse(line)
            if fields.get("id") is not None:
                identifier = _field(fields, "id", (str, int, float), "a string or a number")
            record = _record(identifier, line_number, fields)
            yield _with_references(record) if references else record
        except InputError as error:
            if number == 1 and line.strip()[:2] in (b"[", b"[{", b"{"):
                raise InputError(f"{path}: not JSON Lines; put each record on one line") from None
            yield BadRecord(identifier, line_number, str(error))
    if number == 0:
        raise InputError(f"{path}: the corpus has no records")


def read_sound(path: Path, *, need_reference: bool = False) -> Iterator[Record]:
    """Records with their summaries and labels. A bad one is an error."""
    for record in read_records(path, references=True):
        if isinstance(record, BadRecord):
            raise InputError(f"{path}, line {record.line}: {record.problem}")
        if need_reference and not record.reference.strip():
            raise InputError(
                f'{path}, line {record.line}: the record has no "summary", and no 1 in "labels"'
            )
        yield record


def read_summarized(path: Path) -> list[Record]:
    """A corpus to train or evaluate on."""
    return list(read_sound(path, need_reference=True))


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            if encoding := marked_encoding(stream.peek(64)):
                with io.TextIOWrapper(stream, encoding) as text:
                    yield from (line.encode() for line in text)
            else:
                yield from stream
    except (OSError, EOFError, zlib.error, UnicodeError) as error:
        raise InputError(f"{path}: {first_line(error)}") from None


def _parse(line: bytes) -> dict[str, Any]:
    text = decode(line)
    try:
        fields = json.loads(text, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON ({error.msg}, column {error.colno})") from None
    except (RecursionError, ValueError) as error:
        raise InputError(f"not valid JSON ({first_line(error)})") from None
    if not isinstance(fields, dict):
        raise InputError("a record must be a JSON object")
    return fields


def _record(identifier: RecordId, line: int, fields: dict[str, Any]) -> Record:
    article: str | tuple[str, ...]
    if fields.get("sentences") or (fields.get("text") is None and "sentences" in fields):
        article = _strings(fields, "sentences")
    elif fields.get("text") is not None:
        article = _field(fields, "text", str, "a string")
    else:
        found = ", ".join(map(json.dumps, list(fields)[:8])) or "no fields"
        raise InputError(f'a record needs "text" or "sentences"; this one has {found}')
    if not "".join(article).strip():
        raise InputError("the article is empty")
    source = None if fields.get("source") in (None, "") else str(fields["source"])
    return Record(identifier, article, source=source, line=line, fields=fields)


def _with_references(record: Record) -> Record:
    summary = record.fields.get("summary") or ""
    if not isinstance(summary, str):
        summary = "\n".join(_strings(record.fields, "summary"))
    return replace(record, summary=summary if summary.strip() else None, labels=_labels(record))


def _labels(record: Record) -> tuple[int, ...] | None:
    labels = record.fields.get("labels")
    if labels in (None, []):
        return None
    if not (isinstance(labels, list) and all(label in (0, 1) for label in labels)):
        raise InputError('"labels" must be a list with a 0 or 1 for each sentence')
    if isinstance(record.article, str):
        raise InputError('"labels" need "sentences"; this record has only "text"')
    if len(labels) != len(record.article):
        raise InputError(f'there are {len(labels)} "labels" for {len(record.article)} "sentences"')
    return tuple(map(int, labels))


def _field(fields: dict[str, Any], name: str, kind: type | tuple[type, ...], wanted: str) -> Any:
    if not isinstance(fields[name], kind):
        raise InputError(f'"{name}" must be {wanted}')
    return fields[name]


def _strings(fields: Mapping[str, Any], name: str) -> tuple[str, ...]:
    items = fields[name]
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise InputError(f'"{name}" must be a list of strings')
    return tuple(items)
