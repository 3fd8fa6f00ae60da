"""The shape that the features of every model format have."""

from collections.abc import Callable
from dataclasses import dataclass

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
    compute: Callable[[Terms, Flags, WordStatistics], Features]

    def describe(self, terms: Terms, fragments: Flags, known: WordStatistics | None) -> Features:
        """A model without statistics has no features: it gets no columns, and plain positions."""
        if known is not None:
            return self.compute(terms, fragments, known)
        words, sentences = (np.zeros((len(one), 0)) for one in (terms.words, terms.sentences))
        return Features(words, np.zeros(len(words), np.int8), sentences, np.arange(len(sentences)))
