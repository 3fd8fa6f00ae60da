"""What selection chooses among."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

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

    def __getitem__(self, index: int) -> Candidate:
        document, forecast = self.document, self.scores.forecast
        terms = forecast.terms_of(index) if forecast else np.zeros(0, np.int64)
        length = int(forecast.lengths[index]) if forecast else 0
        spans, text = (document.spans[index],), document.extract([index])
        return Candidate(document, index, spans, text, terms, length)
