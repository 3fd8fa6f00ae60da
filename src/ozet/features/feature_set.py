"""The shape that the features of every model format have."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms
from ozet.plumbing.arrays import Flags, Floats, Integers


@dataclass(frozen=True)
class Features:
    words: Floats
    """[words, word columns]"""
    embeddings: Integers
    """[words]: rows in the network's table of frequent stems."""
    sentences: Floats
    """[sentences, sentence columns]"""
    positions: Integers
    """[sentences]: full sentences before this one, so a headline does not displace the lead."""


@dataclass(frozen=True)
class FeatureSet:
    word_columns: int
    sentence_columns: int
    compute: Callable[[Terms, Flags, WordStatistics, Terms | None], Features]
    title_columns: tuple[int, int] = (0, 0)
    """How many of the last word and sentence columns are about the title, and 0 without one."""

    @property
    def reads_title(self) -> bool:
        return any(self.title_columns)

    def untitled(self, features: Features) -> Features:
        """As they would be without the title."""
        words, sentences = features.words.copy(), features.sentences.copy()
        for table, count in zip((words, sentences), self.title_columns, strict=True):
            table[:, table.shape[1] - count :] = 0
        return replace(features, words=words, sentences=sentences)

    def describe(
        self,
        terms: Terms,
        fragments: Flags,
        known: WordStatistics | None,
        title: Terms | None = None,
    ) -> Features:
        """A model without statistics has no features: it gets no columns, and plain positions."""
        if known is not None:
            return self.compute(terms, fragments, known, title)
        words, sentences = (np.zeros((len(one), 0)) for one in (terms.words, terms.sentences))
        return Features(words, np.zeros(len(words), np.int8), sentences, np.arange(len(sentences)))
