"""The path of an article: split, score, select."""

import math
from collections.abc import Iterable
from os import PathLike

from ozet.errors import InputError
from ozet.languages.known import parse_language
from ozet.scoring.scores import Scorer
from ozet.selection.length import Length
from ozet.selection.select import select
from ozet.storage.portable import Portable
from ozet.summary import Sentence, Summary
from ozet.text.document import Document, make_document
from ozet.text.words import count_words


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
        text: str,
        *,
        sentences: int | None = None,
        ratio: float | None = None,
        words: int | None = None,
        language: str = "auto",
    ) -> Summary:
        """Summarize one article, in at most one given length. With none, the model chooses.

        Args:
            sentences: Exactly this many, or all if the article has fewer.
            ratio: At most this share of the article's sentences, but at least one.
            words: At most this many words, but at least one sentence.
            language: `auto`, `tr` or `en`.
        """
        length = Length(sentences, ratio, words)
        if not isinstance(text, str):
            raise InputError(f"an article must be a string, not {type(text).__name__}")
        return summarize_document(
            make_document(text, parse_language(language)), self._model.scorer, length
        )

    def summarize_many(
        self,
        texts: Iterable[str],
        *,
        sentences: int | None = None,
        ratio: float | None = None,
        words: int | None = None,
        language: str = "auto",
    ) -> list[Summary]:
        """`summarize` for each of `texts`, in order."""
        if isinstance(texts, str):
            raise InputError("summarize_many takes several articles; for one, use summarize")
        summaries = []
        for index, text in enumerate(texts):
            try:
                summaries.append(
                    self.summarize(
                        text, sentences=sentences, ratio=ratio, words=words, language=language
                    )
                )
            except InputError as error:
                raise InputError(f"texts[{index}]: {error}") from None
        return summaries


def summarize(
    text: str,
    *,
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    language: str = "auto",
    model: str | PathLike[str] = "default",
) -> Summary:
    """`Summarizer.summarize` in one call. Bundled models stay loaded; any other is loaded anew."""
    return Summarizer.load(model).summarize(
        text, sentences=sentences, ratio=ratio, words=words, language=language
    )


def summarize_document(document: Document, scorer: Scorer, length: Length) -> Summary:
    scores = scorer.score(document, length.target(document))
    selected = select(document, scores, length)
    summary = document.extract(selected)
    warnings = [*document.warnings, *scores.warnings]
    if length.words is not None and count_words(summary) > length.words:
        warnings.append(
            f"no sentence is as short as {length.words} words, so the summary is longer"
        )
    rounded = [None if math.isnan(one) else round(one, 6) for one in scores.sentences.tolist()]
    return Summary(
        language=document.language,
        model=scores.model,
        summary=summary,
        selected=list(selected),
        warnings=warnings,
        text=document.text,
        sentences=[
            Sentence(document.text[start:end], start, end, score)
            for (start, end), score in zip(document.spans, rounded, strict=True)
        ],
    )
