"""The path of an article: split, score, select."""

import logging
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from os import PathLike
from typing import Literal, TypedDict, Unpack, overload

from ozet.errors import InputError, OzetError
from ozet.focus.keywords import find_keywords
from ozet.languages.known import Language, LanguageChoice
from ozet.many import answer_rows, make_rows
from ozet.plumbing.progress import Counted, shown, untracked
from ozet.readers.article import Article
from ozet.readers.unread import UNREAD, unread_warnings
from ozet.request import Request
from ozet.storage.background import background
from ozet.storage.model import Model, choice_warnings
from ozet.storage.portable import Portable
from ozet.summary import Sentence, Summary
from ozet.text.document import Document, make_document

logger = logging.getLogger(__name__)

Given = str | Sequence[str] | Article
"""A text, sentences that are not to be split again, or what a reader made of a file."""


class _ManyOptions(TypedDict, total=False):
    sentences: int | None
    ratio: float | None
    words: int | None
    characters: int | None
    trim: bool
    query: str | None
    keywords: int
    language: LanguageChoice
    titles: Iterable[str | None] | None
    queries: Iterable[str | None] | None
    workers: int
    progress: bool


class Summarizer:
    """A loaded model. Get one from `Summarizer.load`; threads may share it, and it pickles."""

    def __init__(self, model: Portable) -> None:
        self._model = model

    def __str__(self) -> str:
        return self._model.name

    @classmethod
    def load(
        cls, model: "str | PathLike[str] | Summarizer" = "default", *, device: str = "cpu"
    ) -> "Summarizer":
        """`model` is `default`, `fast`, `encoder`, `lead`, `lexrank`, a folder, or `hf:OWNER/NAME`.

        `device` is `cpu` or, if ONNX Runtime has that provider, `cuda`, `coreml` or `directml`.
        A `Summarizer` is returned as it is, on its own device.
        """
        return model if isinstance(model, Summarizer) else cls(Portable(model, device))

    def summarize(
        self,
        text: Given,
        *,
        sentences: int | None = None,
        ratio: float | None = None,
        words: int | None = None,
        characters: int | None = None,
        trim: bool = False,
        query: str | None = None,
        keywords: int = 0,
        language: LanguageChoice = "auto",
        title: str | None = None,
    ) -> Summary:
        """Summarize one article, in at most one given length. With none, the model chooses.

        Args:
            sentences: Exactly this many, or all if the article has fewer.
            ratio: At most this share of the article's sentences, but at least one.
            words: At most this many words, but at least one sentence.
            characters: At most this many code points, but at least one sentence.
            trim: Let a pick lose parts that the summary can do without. `kept` tells what is left.
            query: A name or a topic for the summary to be about. Commas separate alternatives.
            keywords: How many key names and phrases to give, at most.
            language: `auto`, `tr` or `en`.
            title: The headline, which guides the choice and is never a pick.
        """
        return _logged(self.answer(text, Request.of(locals())))

    @overload
    def summarize_many(
        self,
        texts: Iterable[Given],
        *,
        return_errors: Literal[False] = False,
        **options: Unpack[_ManyOptions],
    ) -> list[Summary]: ...

    @overload
    def summarize_many(
        self, texts: Iterable[Given | None], *, return_errors: bool, **options: Unpack[_ManyOptions]
    ) -> list[Summary | OzetError]: ...

    def summarize_many(
        self,
        texts: Iterable[Given | None],
        *,
        sentences: int | None = None,
        ratio: float | None = None,
        words: int | None = None,
        characters: int | None = None,
        trim: bool = False,
        query: str | None = None,
        keywords: int = 0,
        language: LanguageChoice = "auto",
        titles: Iterable[str | None] | None = None,
        queries: Iterable[str | None] | None = None,
        workers: int = 1,
        progress: bool = False,
        return_errors: bool = False,
    ) -> Sequence[Summary | OzetError]:
        """`summarize` for each of `texts`, in order.

        Args:
            titles: One for each text. An empty one leaves the article its own.
            queries: One for each text. An empty one leaves it `query`.
            workers: The most processes to use. They start by importing the main script.
            progress: Show a bar on standard error.
            return_errors: Put a bad article's error in its place, and go on.
        """
        request, rows = Request.of(locals()), make_rows(texts, titles, queries)
        track = shown if progress else untracked
        results: list[Summary | OzetError] = []
        with closing(answer_rows(self.answer, request, rows, workers)) as answers:
            for result in track(Counted(answers, len(rows)), "Summarizing"):
                if isinstance(result, OzetError) and not return_errors:
                    raise type(result)(f"texts[{len(results)}]: {result}")
                results.append(result)
        drawn = Counter(
            line for one in results if isinstance(one, Summary) for line in one.warnings
        )
        for line in filter(drawn.__contains__, UNREAD):
            logger.warning("%d of %d texts: %s", drawn[line], len(results), line)
        return results

    def answer(self, given: Given, request: Request) -> Summary:
        """The one path of an article, for the front ends. It is not a public method."""
        if isinstance(given, bytes | PathLike):
            kind = type(given).__name__
            raise InputError(f"an article must be text, not {kind}; ozet.read gives a file's")
        article = given if isinstance(given, Article) else Article("")
        title = " ".join((request.title or "").split()) or article.title
        text = article.text if isinstance(given, Article) else given
        if getattr(text, "ndim", None) == 1:  # Sentences in a NumPy array or a pandas column.
            text = list(text)
        document = make_document(text, request.language, title)
        summary = summarize_document(document, self.model_for(document.language), request)
        first = unread_warnings(given) if isinstance(given, str) else article.warnings
        return replace(summary, title=title, warnings=[*first, *summary.warnings])

    def model_for(self, language: Language) -> Model:
        """It is not a public method."""
        return self._model.by_language(language)

    def identity(self) -> dict[str, str]:
        """What a batch's note keeps of it. It is not a public method."""
        return {"model": self._model.fingerprint, "device": self._model.device}


def summarize(
    text: Given,
    *,
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    characters: int | None = None,
    trim: bool = False,
    query: str | None = None,
    keywords: int = 0,
    language: LanguageChoice = "auto",
    title: str | None = None,
    model: str | PathLike[str] | Summarizer = "default",
) -> Summary:
    """`Summarizer.summarize` in one call. Bundled models stay loaded; any other is loaded anew."""
    return _logged(Summarizer.load(model).answer(text, Request.of(locals())))


def _logged(summary: Summary) -> Summary:
    """Whoever has made this mistake is not reading `warnings`."""
    for line in filter(summary.warnings.__contains__, UNREAD):
        logger.warning("%s", line)
    return summary


def summarize_document(document: Document, model: Model, request: Request) -> Summary:
    candidates, picks = model.pick(document, request)
    scores, keywords = candidates.scores, None
    if request.keywords:
        known = background(document.language)
        keywords = find_keywords([(document, scores.forecast)], known, request.keywords)
    rounded = [None if math.isnan(one) else round(one, 6) for one in scores.sentences.tolist()]
    return Summary(
        language=document.language,
        model=model.name,
        summary="\n".join(pick.text for pick in picks),
        selected=[pick.sentence for pick in picks],
        kept=[list(map(list, pick.spans)) for pick in picks] if request.trim else None,
        mentioned=None if request.query is None else candidates.focus is not None,
        keywords=keywords,
        warnings=[
            *document.warnings,
            *scores.warnings,
            *choice_warnings(candidates, picks, request),
        ],
        text=document.text,
        sentences=[
            Sentence(document.text[start:end], start, end, score)
            for (start, end), score in zip(document.spans, rounded, strict=True)
        ],
    )
