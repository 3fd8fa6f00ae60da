"""Read a corpus: JSON Lines, plain or gzipped."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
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


@dataclass(frozen=True)
class BadRecord:
    id: RecordId
    line: int
    problem: str


def read_records(path: Path, *, need_summary: bool = False) -> Iterator[Record | BadRecord]:
    """Every record in order, numbered from 1 where it has no id. Blank lines are not records."""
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
            yield _record(identifier, fields, need_summary)
        except InputError as error:
            if number == 1 and line.strip()[:2] in (b"[", b"[{", b"{"):
                raise InputError(f"{path}: not JSON Lines; put each record on one line") from None
            yield BadRecord(identifier, line_number, str(error))
    if number == 0:
        raise InputError(f"{path}: the corpus has no records")


def read_summarized(path: Path) -> list[Record]:
    """A corpus to train or evaluate on, in which every record must be sound and have a summary."""
    records = []
    for record in read_records(path, need_summary=True):
        if isinstance(record, BadRecord):
            raise InputError(f"{path}, line {record.line}: {record.problem}")
        records.append(record)
    return records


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


def _record(identifier: RecordId, fields: dict[str, Any], need_summary: bool) -> Record:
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

    summary = None
    if need_summary:
        summary = fields.get("summary") or ""
        if not isinstance(summary, str):
            summary = "\n".join(_strings(fields, "summary"))
        if not summary.strip():
            raise InputError('the record has no "summary"')
    source = fields.get("source")
    return Record(identifier, article, summary, None if source in (None, "") else str(source))


def _field(fields: dict[str, Any], name: str, kind: type | tuple[type, ...], wanted: str) -> Any:
    if not isinstance(fields[name], kind):
        raise InputError(f'"{name}" must be {wanted}')
    return fields[name]


def _strings(fields: dict[str, Any], name: str) -> tuple[str, ...]:
    items = fields[name]
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise InputError(f'"{name}" must be a list of strings')
    return tuple(items)
