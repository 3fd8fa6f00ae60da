"""Gather a pile of articles from files, URLs, corpora or a program's own values."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from ozet.corpus.columns import named
from ozet.corpus.dates import is_day_first, record_date
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import BadRecord, Record, make_record
from ozet.errors import InputError, Notice, OzetError, TooLargeError
from ozet.readers.article import Article
from ozet.readers.inputs import STANDARD_INPUT, expand_folders, is_url, read_input
from ozet.stories.clipping import Clipping
from ozet.story import ArticleId

MOST_ARTICLES = 20_000
MOST_CHARACTERS = 150_000_000
_CORPUS_NAMES = (".xlsx", ".csv", ".tsv", ".jsonl", ".ndjson", ".json", ".parquet", ".story")

Item = str | Article | Mapping[str, Any] | PathLike[str]
"""A text, what `ozet.read` returns, a corpus's row, or the path of a file or a folder."""


@dataclass(frozen=True)
class Failure:
    id: ArticleId
    problem: str
    place: str = ""
    """Where it is, if `id` does not say."""

    def __str__(self) -> str:
        is_numbered = self.place.endswith(f" {self.id}")
        name = (
            self.place if is_numbered else f"{self.place} (id {self.id})" if self.place else self.id
        )
        return f"{name}: {self.problem}" if name else self.problem


@dataclass(frozen=True)
class Pile:
    clippings: list[Clipping]
    failures: list[Failure]


@dataclass(frozen=True)
class _Entry:
    record: Record
    warnings: tuple[str, ...] = ()


def read_pile(inputs: Sequence[str], reader: CorpusReader, *, markdown: bool = False) -> Pile:
    """From what a command line names. A file is a corpus if its name says so."""
    return _gather(_from_inputs(inputs, reader, markdown=markdown))


def make_pile(articles: Iterable[Item] | str | PathLike[str], reader: CorpusReader) -> Pile:
    """A single string is a path or a URL, and a string among several is a text."""
    if isinstance(articles, str | PathLike):
        if "\n" in (name := fspath(articles)):
            raise InputError("brief takes several articles, or a path; for one, use summarize")
        return read_pile([name], reader)
    if isinstance(articles, Mapping | bytes) or not isinstance(articles, Iterable):
        raise InputError(f"articles must be a list or a path, not {type(articles).__name__}")
    if hasattr(articles, "columns"):  # A pandas table.
        return _gather(map(_entry, reader.records(articles)))  # type: ignore[arg-type]
    numbered = enumerate(articles, start=1)
    return _gather(entry for one in numbered for entry in _from_item(*one, reader))


def _from_inputs(
    inputs: Sequence[str], reader: CorpusReader, *, markdown: bool = False
) -> Iterator[_Entry | Failure]:
    names = list(dict.fromkeys(expand_folders(inputs)))
    _check_count(len(names))
    for name in names:
        is_corpus = not is_url(name) and name.lower().removesuffix(".gz").endswith(_CORPUS_NAMES)
        identifier = "standard input" if name == STANDARD_INPUT else name
        try:
            if is_corpus:
                for record in reader.records(Path(name)):
                    yield _entry(replace(record, place=f"{name}, {record.place}"))
            else:
                article = read_input(name, reader.encoding, markdown=markdown)
                url = name if is_url(name) else None
                record = Record(identifier, article.text, title=article.title, url=url)
                yield _Entry(record, article.warnings)
        except OzetError as error:
            yield Failure(
                identifier,
                _message(error) if not is_corpus else str(error).removeprefix(f"{Path(name)}: "),
            )


def _from_item(number: int, item: Item, reader: CorpusReader) -> Iterator[_Entry | Failure]:
    place = f"article {number}"
    if isinstance(item, PathLike):
        yield from _from_inputs([fspath(item)], reader)
    elif isinstance(item, Mapping):
        record = replace(next(reader.records([item])), place=place)
        has_id = item.get(named(item, "id") or "") not in (None, "")
        yield _entry(record if has_id else replace(record, id=number))
    else:
        article = item if isinstance(item, Article) else Article(item)
        try:
            record = make_record(number, place, {"text": article.text})
        except InputError as error:
            yield Failure(number, _message(error), place)
        else:
            yield _Entry(
                replace(record, article=article.text, title=article.title), article.warnings
            )


def _entry(record: Record | BadRecord) -> _Entry | Failure:
    if isinstance(record, BadRecord):
        return Failure(record.id, record.problem, record.place)
    return _Entry(record)


def _gather(entries: Iterable[_Entry | Failure]) -> Pile:
    good: list[_Entry] = []
    failures: list[Failure] = []
    characters = 0
    for count, entry in enumerate(entries, start=1):
        _check_count(count)
        if isinstance(entry, Failure):
            failures.append(entry)
            continue
        good.append(entry)
        if (characters := characters + len(entry.record.text)) > MOST_CHARACTERS:
            line = "too large: a pile may have {most:,} characters"
            raise TooLargeError(Notice("long_pile", line, most=MOST_CHARACTERS))
    return Pile(list(_clippings(good)), failures)


def _clippings(entries: Sequence[_Entry]) -> Iterator[Clipping]:
    day_first = is_day_first(entry.record.fields.get("date") for entry in entries)
    uses: dict[str, int] = {}
    for entry in entries:
        record, warnings = entry.record, list(entry.warnings)
        written = record.fields.get("date")
        date = record.date or record_date(written, day_first)
        if date is None and str(written or "").strip():
            line = "its date, {date}, is unclear, so it counts as undated; write it as 2024-03-31"
            warnings.append(Notice("unclear_date", line, date=str(written)[:40]))
        # A pick must name one article.
        identifier, name = record.id, str(record.id)
        while str(identifier) in uses:
            uses[name] += 1
            identifier = f"{name}#{uses[name]}"
        uses[str(identifier)] = 1
        if identifier != record.id:
            line = "an earlier article has the id {id}"
            warnings.append(Notice("same_id", line, id=name))
        yield Clipping(
            identifier,
            record.article,
            record.title,
            date,
            record.url,
            record.source,
            tuple(warnings),
        )


def _check_count(count: int) -> None:
    if count > MOST_ARTICLES:
        line = "too many articles: a pile may have {most:,}"
        raise TooLargeError(Notice("large_pile", line, most=MOST_ARTICLES))


def _message(error: OzetError) -> str:
    """With its code, if it has one."""
    return error.args[0] if isinstance(error.args[0], Notice) else str(error)
