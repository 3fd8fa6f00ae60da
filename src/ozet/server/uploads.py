"""Read what a client sent into articles. It runs in a worker, and answers in JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import BadRecord, Record, one_line
from ozet.corpus.writing import json_line
from ozet.errors import InputError, Notice, OzetError, TooLargeError
from ozet.readers.article import Article
from ozet.readers.formats import read_bytes
from ozet.server.notices import cause, error_fields, warning_fields
from ozet.stories.pile import MOST_ARTICLES

# About what `/v1/brief` takes in one request.
_MOST_CHARACTERS = 15_000_000
_TABLE_NAMES = (".xlsx", ".csv", ".tsv", ".jsonl")
# Gzip, which could unpack without end, and old Office files. Their refusal goes by their content.
_NOT_TABLES = (b"\x1f\x8b", b"\xd0\xcf\x11\xe0")

Fields = dict[str, Any]


class Sent(NamedTuple):
    name: str
    data: bytes


def read_files(files: Sequence[Sent], reader: CorpusReader) -> bytes:
    articles: list[Fields] = []
    skipped: list[Fields] = []
    characters = 0
    for count, one in enumerate(_read_each(files, reader), start=1):
        (skipped if "error" in one else articles).append(one)
        characters += sum(len(value) for value in one.values() if isinstance(value, str))
        _check_size(count, characters)
    return json_line({"articles": articles, "skipped": skipped})


def read_link(url: str, data: bytes, charset: str | None) -> bytes:
    article = read_bytes(data, url, declared=charset)
    return json_line({"articles": [_article(url, article)], "skipped": []})


def _read_each(files: Sequence[Sent], reader: CorpusReader) -> Iterator[Fields]:
    uses: Counter[str] = Counter()
    for name, data in files:
        uses[name] += 1
        identifier = name if uses[name] == 1 else f"{name} ({uses[name]})"
        try:
            is_refused = data.startswith(_NOT_TABLES)
            if name.lower().endswith(_TABLE_NAMES) and not is_refused:
                yield from _read_table(identifier, data, name.lower().rpartition(".")[2], reader)
            else:
                article = read_bytes(data, "" if is_refused else name, encoding=reader.encoding)
                yield _article(identifier, article)
        except OzetError as error:
            yield {"id": identifier, **error_fields(cause(error))}


def _read_table(name: str, data: bytes, suffix: str, reader: CorpusReader) -> Iterator[Fields]:
    """A row is called by its number in the sheet or the file, as in `morning.xlsx:7`."""
    with TemporaryDirectory() as folder:
        path = Path(folder, f"table.{suffix}")
        path.write_bytes(data)
        try:
            for record in reader.records(path):
                yield _row(f"{name}:{record.place.split()[-1]}", record)
        except OzetError as error:
            raise InputError(_without_path(cause(error), path)) from None


def _without_path(line: str, path: Path) -> Notice:
    shown = line.removeprefix(f"{path}: ")
    if not isinstance(line, Notice):
        return Notice("bad_table", "{cause}", cause=shown)
    notice = Notice(line.code, "{line}", line=shown)
    notice.values = {name: one for name, one in line.values.items() if str(path) not in str(one)}
    return notice


def _row(identifier: str, record: Record | BadRecord) -> Fields:
    if isinstance(record, BadRecord):
        line = record.problem
        coded = line if isinstance(line, Notice) else Notice("bad_row", "{cause}", cause=line)
        return {"id": identifier, **error_fields(coded)}
    text = record.article if isinstance(record.article, str) else "\n".join(record.article)
    date = one_line(record.fields.get("date"))
    facts = {"date": date, "url": record.url, "source": record.source}
    known = {name: one for name, one in facts.items() if one}
    return _article(identifier, Article(text, record.title)) | known


def _article(identifier: str, article: Article) -> Fields:
    fields = {"id": identifier, "title": article.title, "text": article.text}
    return fields | warning_fields(article.warnings)


def _check_size(count: int, characters: int) -> None:
    if count > MOST_ARTICLES:
        line = "too many articles: an upload may have {most:,}"
        raise TooLargeError(Notice("large_pile", line, most=MOST_ARTICLES))
    if characters > _MOST_CHARACTERS:
        line = "too large: an upload may have {most:,} characters"
        raise TooLargeError(Notice("long_pile", line, most=_MOST_CHARACTERS))
