"""What selection chooses among."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ozet.focus.emphasis import Focus
from ozet.plumbing.arrays import Integers
from ozet.scoring.scores import Scores
from ozet.text.document import Document
from ozet.text.lines import Span
from ozet.trimming.introductions import taken_as_known


@dataclass(frozen=True)
class Candidate:
    document: Document
    sentence: int
    spans: tuple[Span, ...]
    """What is kept of the document's text."""
    text: str
    """Its line in the summary."""
    terms: Integers
    """The forecast's term for each of its words and pairs."""
    length: int
    """Its words as ROUGE counts them."""
    lost: frozenset[str] = frozenset()
    """The stems that only its cuts had."""
    cost: float = 0.0
    """Of its cuts, in ROUGE F from 0 to 1."""

    @cached_property
    def known(self) -> frozenset[str]:
        """The stems that no earlier pick may have lost."""
        return taken_as_known(self.text, self.document.language)


@dataclass(frozen=True)
class Candidates:
    """The whole sentences of one article. Few are asked for, so each is made on demand."""

    document: Document
    scores: Scores
    focus: Focus | None = None
    """Where the article mentions the query."""

    def emphasised(self) -> "Candidates":
        """With the scores turned towards the query."""
        return replace(self, scores=self.focus.emphasised(self.scores)) if self.focus else self

    def anchors(self, among: Sequence[int]) -> list[int]:
        """Those of `among` that mention the query best. A summary has one of them."""
        return self.focus.anchors(self.document, among) if self.focus else []

    def keeps_mentions(self, index: int, kept: Sequence[Span]) -> bool:
        """Whether these spans of a sentence have each of its mentions of the query."""
        mentions = self.focus.mentions.get(index, ()) if self.focus else ()
        return all(any(a <= one.start and one.end <= b for a, b in kept) for one in mentions)

    def __getitem__(self, index: int) -> Candidate:
        document, forecast = self.document, self.scores.forecast
        terms = forecast.terms_of(index) if forecast else np.zeros(0, np.int64)
        length = int(forecast.lengths[index]) if forecast else 0
        spans, text = (document.spans[index],), document.extract([index])
        return Candidate(document, index, spans, text, terms, length)
