"""What runs in a worker process. Results come back as JSON, so the server has little to do."""

import signal
from collections.abc import Mapping, Sequence

from ozet.corpus.writing import json_line
from ozet.errors import InputError
from ozet.languages.known import LANGUAGES
from ozet.plumbing.processes import start_worker
from ozet.readers.formats import read_bytes
from ozet.request import Request
from ozet.summarizer import Given, Summarizer

_summarizers: dict[str, Summarizer] = {}


def one_article(article: Given, model: str, request: Request) -> bytes:
    return json_line(_summarizers[model].answer(article, request).to_dict())


def many_articles(articles: Sequence[Given], model: str, request: Request) -> bytes:
    results = []
    for article in articles:
        try:
            results.append(_summarizers[model].answer(article, request).to_dict())
        except InputError as error:
            results.append({"error": str(error)})
    return json_line({"summaries": results})


def one_file(data: bytes, name: str, encoding: str | None, model: str, request: Request) -> bytes:
    return one_article(read_bytes(data, name, encoding=encoding), model, request)


def load_models(models: Mapping[str, str], threads: int) -> None:
    """`models` has what to load for each name."""
    start_worker(threads)
    # A service manager signals the whole group, and the requests in flight must still finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    for name, model in models.items():
        _summarizers[name] = Summarizer.load(model)
        for language in LANGUAGES:  # The bundled models load on first use.
            one_article("Ready to begin.", name, Request(language=language))
