"""A corpus record, and the checks that make one of a row's fields."""

import ast
import json
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from ozet.corpus.dates import record_date
from ozet.corpus.markup import without_tags
from ozet.errors import InputError, Notice
from ozet.limits import check_text_size, text_size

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
    title: str | None = None
    other_summaries: tuple[str, ...] = ()
    query: str | None = None
    date: datetime | None = None
    """With a time zone. None if it has none, or one that cannot be read for sure."""
    url: str | None = None
    place: str = field(default="", compare=False)
    """Where in its corpus, such as `line 3`."""
    fields: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The record as it was read, for the commands that write it again."""
    cells: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The same, untouched, under the corpus's own names."""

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

    @property
    def references(self) -> tuple[str, ...]:
        """Every reference that it has, `reference` first."""
        return (self.reference, *self.other_summaries) if self.reference else ()


@dataclass(frozen=True)
class BadRecord:
    id: RecordId
    place: str
    problem: str
    cells: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    number: int | None = field(default=None, compare=False)
    """Its position, where release 0.1 gave that as its id. A batch resumes by it."""


def record_id(fields: Mapping[str, Any], default: RecordId) -> RecordId:
    if fields.get("id") is None:
        return default
    identifier: RecordId = _field(fields, "id", (str, int, float), "a string or a number")
    return identifier


def from_table(cells: Mapping[str, Any]) -> dict[str, Any]:
    """A cell holds a list as JSON or as Python spells it. Other `labels` are not ours."""
    fields = {name: value for name, value in cells.items() if (name, value) != ("id", "")}
    for name in ("sentences", "labels", "summary", "summaries"):
        if isinstance(value := fields.get(name), str) and value.startswith("["):
            fields[name] = _parsed_list(value)
    if not isinstance(fields.get("sentences"), list) and "text" in fields:
        ours = ("sentences", "labels")
        return {f"original_{name}" if name in ours else name: one for name, one in fields.items()}
    return fields


def make_record(identifier: RecordId, place: str, fields: dict[str, Any]) -> Record:
    article: str | tuple[str, ...]
    if fields.get("sentences") or (fields.get("text") is None and "sentences" in fields):
        article = _strings(fields, "sentences")
    else:
        article = "" if fields["text"] is None else _field(fields, "text", str, "a string")
        article = without_tags(article)
    text = article if isinstance(article, str) else "\n".join(article)
    if not text.strip():
        raise InputError(Notice("empty", "the article is empty"))
    check_text_size(text_size(text))
    title = one_line(fields.get("title"))
    check_text_size(text_size(title or ""))
    return Record(
        identifier,
        article,
        source=one_line(fields.get("source")),
        title=title and (one_line(without_tags(title)) or None),
        date=record_date(fields.get("date")),
        place=place,
        fields=fields,
    )


def with_references(record: Record) -> Record:
    """A list under `summary` is one summary's lines. One under `summaries` is several summaries."""
    first, several = _summary(record.fields.get("summary"), "summary"), []
    with suppress(InputError) if first else nullcontext():  # Then it is somebody else's column.
        given = record.fields.get("summaries")
        listed = given if isinstance(given, list) else [given]
        several = [_summary(one, "summaries") for one in listed]
    if first in several:
        several.remove(first)
    summary, *others = [one for one in (first, *several) if one.strip()] or [""]
    return replace(
        record, summary=summary or None, other_summaries=tuple(others), labels=_labels(record)
    )


def one_line(cell: object) -> str | None:
    return None if cell is None else " ".join(str(cell).split()) or None


def _summary(cell: object, name: str) -> str:
    cell = cell or ""
    summary = cell if isinstance(cell, str) else "\n".join(_strings({name: cell}, name))
    check_text_size(text_size(summary))
    return without_tags(summary)


def _parsed_list(cell: str) -> object:
    """The list that `cell` spells, or else `cell`."""
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
            items = parse(cell)
            if isinstance(items, list) and all(isinstance(one, str | int) for one in items):
                return items
    return cell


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


def _field(fields: Mapping[str, Any], name: str, kind: type | tuple[type, ...], wanted: str) -> Any:
    if not isinstance(fields[name], kind):
        raise InputError(f'"{name}" must be {wanted}')
    return fields[name]


def _strings(fields: Mapping[str, Any], name: str) -> tuple[str, ...]:
    items = fields[name]
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise InputError(f'"{name}" must be a list of strings')
    return tuple(items)
