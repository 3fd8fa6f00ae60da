"""Read what a client sent into articles. It runs in a worker, and answers in JSON."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ozet.corpus.writing import json_line
from ozet.errors import OzetError
from ozet.readers.article import Article
from ozet.readers.formats import read_bytes
from ozet.server.notices import cause, error_fields, warning_fields


class Sent(NamedTuple):
    name: str
    data: bytes


def read_files(files: Sequence[Sent], encoding: str | None) -> bytes:
    articles, skipped = [], []
    for name, data in files:
        try:
            articles.append(_fields(name, read_bytes(data, name, encoding=encoding)))
        except OzetError as error:
            skipped.append({"id": name, **error_fields(cause(error))})
    return json_line({"articles": articles, "skipped": skipped})


def read_link(url: str, data: bytes, charset: str | None) -> bytes:
    article = read_bytes(data, url, declared=charset)
    return json_line({"articles": [_fields(url, article)], "skipped": []})


def _fields(name: str, article: Article) -> dict[str, Any]:
    fields = {"id": name, "title": article.title, "text": article.text}
    return fields | warning_fields(article.warnings)
