"""What runs in a worker process. Results come back as JSON, so the server has little to do."""

import signal
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ozet.corpus.writing import json_line
from ozet.errors import InputError
from ozet.languages.known import LANGUAGES
from ozet.plumbing.processes import start_worker
from ozet.readers.formats import read_bytes
from ozet.request import Request
from ozet.server.briefs import brief_fields
from ozet.server.notices import cause, error_fields, warning_fields
from ozet.storage.loading import ENCODER
from ozet.summarizer import Given, Summarizer

_summarizers: dict[str, Summarizer] = {}


def one_article(article: Given, model: str, request: Request) -> bytes:
    return json_line(_summary(article, model, request))


def many_articles(
    texts: Sequence[str], titles: Sequence[str | None], model: str, request: Request
) -> bytes:
    results = []
    for text, title in zip(texts, titles, strict=True):
        try:
            results.append(_summary(text, model, replace(request, title=title)))
        except InputError as error:
            results.append(error_fields(cause(error)))
    return json_line({"summaries": results})


def one_file(data: bytes, name: str, encoding: str | None, model: str, request: Request) -> bytes:
    return one_article(read_bytes(data, name, encoding=encoding), model, request)


def stories(
    articles: Sequence[Any], one_story: bool, form: str | None, model: str, request: Request
) -> bytes:
    return json_line(brief_fields(articles, _summarizers[model], request, one_story, form))


def load_models(models: Mapping[str, str], threads: int) -> None:
    """`models` has what to load for each name."""
    start_worker(threads)
    # A service manager signals the whole group, and the requests in flight must still finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    for name, model in models.items():
        _summarizers[name] = Summarizer.load(model)
        if model == ENCODER:  # It would double the memory of a worker that is never asked for it.
            continue
        for language in LANGUAGES:  # The bundled models load on first use.
            one_article("Ready to begin.", name, Request(language=language))


def _summary(article: Given, model: str, request: Request) -> dict[str, Any]:
    summary = _summarizers[model].answer(article, request)
    return summary.to_dict() | warning_fields(summary.warnings)
