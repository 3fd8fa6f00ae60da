"""From the word head's outputs to a forecast of the reference summary's words and pairs."""

from dataclasses import dataclass

import numpy as np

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
    """For each term, the chance that the reference has it, times the worth of a match."""
    repeat: Floats
    """For each term, the chance that the reference, having it, has it once more."""
    lengths: Integers
    """Words in each sentence."""
    reference_words: float


def find_occurrences(terms: Terms, words: slice = slice(None)) -> Occurrences:
    pair_rows = np.flatnonzero(terms.has_pair[words])
    word_keys, word_term = np.unique(terms.words[words], return_inverse=True)
    pair_keys, pair_term = np.unique(terms.pairs[words][pair_rows], return_inverse=True)
    return Occurrences(
        rows=np.concatenate([np.arange(len(word_term)), pair_rows]),
        is_pair=np.repeat([0, 1], [len(word_term), len(pair_term)]),
        term=np.concatenate([word_term, pair_term + len(word_keys)]),
        keys=np.concatenate([word_keys, pair_keys]),
        distinct_words=len(word_keys),
    )


def expected_matches(present: Floats, repeat: Floats, counts: Integers) -> Floats:
    matches: Floats = present * (1 - repeat**counts) / (1 - repeat)
    return matches


def make_forecast(
    terms: Terms, word_logits: Floats, words_per_match: float, pair_weight: float = 1
) -> Forecast:
    """Each occurrence adds to its term's odds.

    `word_logits` is [words, word or pair, present or repeat]. `words_per_match` is the length of a
    reference over the number of its words that the article has too. A pair's match is worth
    `pair_weight` times a word's.
    """
    occurrences = find_occurrences(terms)
    odds = np.exp(np.clip(word_logits[occurrences.rows, occurrences.is_pair], -20, 10))
    totals = (np.bincount(occurrences.term, column) for column in odds.T)
    present, repeat = (total / (1 + total) for total in totals)
    matches = expected_matches(present, repeat, np.bincount(occurrences.term))
    weights = np.where(np.arange(len(present)) < occurrences.distinct_words, 1, pair_weight)
    return Forecast(
        sentence=terms.sentence[occurrences.rows],
        term=occurrences.term,
        present=present * weights * 2 / (1 + pair_weight),
        repeat=repeat,
        lengths=terms.lengths,
        reference_words=words_per_match * float(matches[: occurrences.distinct_words].sum()),
    )
