"""The path of an article: split, score, select."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike

from ozet.errors import InputError
from ozet.focus.keywords import find_keywords
from ozet.languages.known import Language
from ozet.readers.article import Article
from ozet.request import Request
from ozet.storage.background import background
from ozet.storage.model import Model, choice_warnings
from ozet.storage.portable import Portable
from ozet.summary import Sentence, Summary
from ozet.text.document import Document, make_document

Given = str | Sequence[str] | Article
"""A text, sentences that are not to be split again, or what a reader made of a file."""


class Summarizer:
    """A loaded model. Get one from `Summarizer.load`; threads may share it, and it pickles."""

    def __init__(self, model: Portable) -> None:
        self._model = model

    @classmethod
    def load(cls, model: str | PathLike[str] = "default", *, device: str = "cpu") -> "Summarizer":
        """`model` is `default`, `fast`, `lead`, `lexrank`, a folder, or `hf:OWNER/NAME`.

        `device` is `cpu` or, if ONNX Runtime has that provider, `cuda`, `coreml` or `directml`.
        """
        return cls(Portable(model, device))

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
        language: str = "auto",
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
        return self.answer(text, Request.of(locals()))

    def summarize_many(
        self,
        texts: Iterable[Given],
        *,
        sentences: int | None = None,
        ratio: float | None = None,
        words: int | None = None,
        characters: int | None = None,
        trim: bool = False,
        query: str | None = None,
        keywords: int = 0,
        language: str = "auto",
    ) -> list[Summary]:
        """`summarize` for each of `texts`, in order."""
        if isinstance(texts, str):
            raise InputError("summarize_many takes several articles; for one, use summarize")
        request, summaries = Request.of(locals()), []
        for index, text in enumerate(texts):
            try:
                summaries.append(self.answer(text, request))
            except InputError as error:
                raise InputError(f"texts[{index}]: {error}") from None
        return summaries

    def answer(self, given: Given, request: Request) -> Summary:
        """The one path of an article, for the front ends. It is not a public method."""
        article = given if isinstance(given, Article) else Article("")
        title = " ".join((request.title or "").split()) or article.title
        text = article.text if isinstance(given, Article) else given
        document = make_document(text, request.language, title)
        summary = summarize_document(document, self.model_for(document.language), request)
        return replace(summary, title=title, warnings=[*article.warnings, *summary.warnings])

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
    language: str = "auto",
    title: str | None = None,
    model: str | PathLike[str] = "default",
) -> Summary:
    """`Summarizer.summarize` in one call. Bundled models stay loaded; any other is loaded anew."""
    return Summarizer.load(model).answer(text, Request.of(locals()))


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
