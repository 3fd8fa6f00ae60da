"""From the word head's outputs to a forecast of the reference summary's words and pairs."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ozet.features.grouping import group
from ozet.features.terms import Terms
from ozet.plumbing.arrays import Floats, Integers


@dataclass(frozen=True)
class Occurrences:
    """Every running word and then every running pair, grouped into distinct terms."""

    rows: Integers
    """The word that the occurrence is, or starts with."""
    is_pair: Integers
    term: Integers
    """Which distinct term it is. Words are numbered before pairs."""
    keys: Integers
    """For each distinct term, its hash."""
    distinct_words: int


@dataclass(frozen=True)
class Forecast:
    """A term occurring `c` times in a summary should match `present * (1 + repeat + ...)` times,
    where the series has `c` members."""

    sentence: Integers
    """For each occurrence, its sentence."""
    term: Integers
    """For each occurrence, its term."""
    present: Floats
    """For each term, the chance that the reference has it."""
    repeat: Floats
    """For each term, the chance that the reference, having it, has it once more."""
    lengths: Integers
    """Words in each sentence."""
    distinct_words: int
    """Terms are numbered words first, and then pairs."""
    reference_words: float
    keys: Integers = field(default_factory=lambda: np.zeros(0, np.int64))
    """For each term, its hash."""

    def terms_of(self, sentence: int) -> Integers:
        order, bounds = self._by_sentence
        return order[bounds[sentence] : bounds[sentence + 1]]

    @cached_property
    def _by_sentence(self) -> tuple[Integers, list[int]]:
        sizes = np.bincount(self.sentence, minlength=len(self.lengths))
        return self.term[np.argsort(self.sentence, kind="stable")], [0, *sizes.cumsum().tolist()]

    def weighted(self, pair_weight: float, recall_weight: float = 1.0) -> "Forecast":
        """With a pair's match worth `pair_weight` times a word's. `recall_weight` is F's β²."""
        weights = np.where(np.arange(len(self.present)) < self.distinct_words, 1, pair_weight)
        present = self.present * weights * 2 / (1 + pair_weight)
        return replace(self, present=present, reference_words=self.reference_words * recall_weight)


def find_occurrences(terms: Terms, words: slice = slice(None)) -> Occurrences:
    pair_rows = np.flatnonzero(terms.has_pair[words])
    singles, pairs = group(terms.words[words]), group(terms.pairs[words][pair_rows])
    return Occurrences(
        rows=np.concatenate([np.arange(len(singles.kind)), pair_rows]),
        is_pair=np.arange(2).repeat([len(singles.kind), len(pair_rows)]),
        term=np.concatenate([singles.kind, pairs.kind + len(singles.keys)]),
        keys=np.concatenate([singles.keys, pairs.keys]),
        distinct_words=len(singles.keys),
    )


def expected_matches(present: Floats, repeat: Floats, counts: Integers) -> Floats:
    matches: Floats = present * (1 - repeat**counts) / (1 - repeat)
    return matches


def make_forecast(terms: Terms, word_logits: Floats, words_per_match: float) -> Forecast:
    """Each occurrence adds to its term's odds.

    `word_logits` is [words, word or pair, present or repeat]. `words_per_match` is the length of a
    reference over the number of its words that the article has too.
    """
    occurrences = find_occurrences(terms)
    odds = np.exp(word_logits[occurrences.rows, occurrences.is_pair].clip(-20, 10))
    totals = (np.bincount(occurrences.term, column) for column in odds.T)
    present, repeat = (total / (1 + total) for total in totals)
    matches = expected_matches(present, repeat, np.bincount(occurrences.term))
    return Forecast(
        sentence=terms.sentence[occurrences.rows],
        term=occurrences.term,
        present=present,
        repeat=repeat,
        lengths=terms.lengths,
        distinct_words=occurrences.distinct_words,
        reference_words=words_per_match * float(matches[: occurrences.distinct_words].sum()),
        keys=occurrences.keys,
    )
