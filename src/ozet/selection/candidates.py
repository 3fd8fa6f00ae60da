"""What selection chooses among."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ozet.plumbing.arrays import Integers
from ozet.scoring.scores import Scores
from ozet.text.document import Document
from ozet.text.lines import Span
from ozet.text.words import count_words


@dataclass(frozen=True)
class Candidate:
    document: Document
    sentence: int
    spans: tuple[Span, ...]
    """What is kept of the document's text."""
    size: int
    """What it takes of a budget."""
    terms: Integers
    """The forecast's term for each of its words and pairs."""
    length: int
    """Its words as ROUGE counts them."""


@dataclass(frozen=True)
class Candidates:
    """Those of one article, by sentence. Few are asked for, so each is made on demand."""

    document: Document
    scores: Scores

    @cached_property
    def sizes(self) -> list[int]:
        return [count_words(sentence) for sentence in self.document.sentences]

    def __getitem__(self, index: int) -> Candidate:
        forecast = self.scores.forecast
        terms = forecast.terms_of(index) if forecast else np.zeros(0, np.int64)
        length = int(forecast.lengths[index]) if forecast else 0
        spans = (self.document.spans[index],)
        return Candidate(self.document, index, spans, self.sizes[index], terms, length)
