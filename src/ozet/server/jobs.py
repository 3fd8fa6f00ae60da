"""What runs in a worker process. Results come back as JSON, so the server has little to do."""

import signal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ozet.corpus.writing import json_line
from ozet.errors import InputError
from ozet.languages.known import LANGUAGES, Language
from ozet.plumbing.processes import follow_parent
from ozet.readers.formats import read_bytes
from ozet.scoring.runtime import THREADS
from ozet.scoring.scores import Scorer
from ozet.selection.length import Length
from ozet.storage.loading import load_scorer
from ozet.summarizer import summarize_document
from ozet.summary import Summary
from ozet.text.document import make_document

_scorers: dict[str, Scorer] = {}


@dataclass(frozen=True)
class Job:
    model: str
    length: Length
    language: Language | None

    def text(self, text: str) -> bytes:
        return json_line(self._summarize(text).to_dict())

    def texts(self, texts: Sequence[str]) -> bytes:
        results = []
        for text in texts:
            try:
                results.append(self._summarize(text).to_dict())
            except InputError as error:
                results.append({"error": str(error)})
        return json_line({"summaries": results})

    def file(self, data: bytes, name: str, encoding: str | None) -> bytes:
        article = read_bytes(data, name, encoding=encoding)
        summary = self._summarize(article.text)
        summary = replace(summary, warnings=[*article.warnings, *summary.warnings])
        return json_line(({"title": article.title} if article.title else {}) | summary.to_dict())

    def _summarize(self, text: str) -> Summary:
        document = make_document(text, self.language)
        return summarize_document(document, _scorers[self.model], self.length)


def start_worker(models: Mapping[str, str], threads: int) -> None:
    """`models` has what to load for each name."""
    follow_parent()
    # A service manager signals the whole group, and the requests in flight must still finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    THREADS.set(threads)
    for name, model in models.items():
        _scorers[name] = load_scorer(model)
        for language in LANGUAGES:  # The bundled models load on first use.
            Job(name, Length(), language).text("Ready to begin.")
