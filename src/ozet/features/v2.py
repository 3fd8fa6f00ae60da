"""The features of model format 2: those of format 1, and what the article shares with its title.

Saved models depend on the columns' order and meaning: a change needs a new format.
"""

from dataclasses import replace

import numpy as np

from ozet.features import v1
from ozet.features.feature_set import Features, FeatureSet
from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms, following
from ozet.plumbing.arrays import Flags, Floats, Integers

_WORD_COLUMNS, _SENTENCE_COLUMNS = 9, 12
_LONGEST_TITLE_WORDS = 40


def _compute(
    terms: Terms, fragments: Flags, statistics: WordStatistics, title: Terms | None
) -> Features:
    features = v1.FEATURES.compute(terms, fragments, statistics, None)
    words = np.zeros((_WORD_COLUMNS, len(terms.words)), np.float16)
    sentences = np.zeros((_SENTENCE_COLUMNS, len(terms.sentences)), np.float16)
    if title is not None:
        stems = np.array(
            list(dict.fromkeys(title.stems[:_LONGEST_TITLE_WORDS].tolist())), np.uint32
        )
        rarity = np.log((statistics.corpus_size + 2) / (statistics.look_up(stems)[0] + 1.0))
        # [the title's stems, the article's words]
        is_stem = stems[:, None] == terms.stems
        has_pair = _among(terms.pairs, title.pairs[title.has_pair]) & terms.has_pair
        has_word = _among(terms.words, title.words)
        words[:] = _word_columns(terms, is_stem, has_word, has_pair, rarity)
        sentences[:] = _sentence_columns(terms, is_stem, has_word, has_pair, rarity)
    return replace(
        features,
        words=np.concatenate([features.words.T, words]).T,
        sentences=np.concatenate([features.sentences.T, sentences]).T,
    )


def _among(keys: Integers, wanted: Integers) -> Flags:
    found: Flags = np.asarray((wanted[:_LONGEST_TITLE_WORDS, None] == keys).any(axis=0))
    return found


def _word_columns(
    terms: Terms, is_stem: Flags, has_word: Flags, has_pair: Flags, rarity: Floats
) -> v1.Columns:
    """Whether the title has the word, its neighbours, and the words a little further off."""
    has_stem, places = np.asarray(is_stem.any(axis=0)), np.arange(len(has_word))
    running = np.concatenate([[0], has_stem.cumsum()])
    first, last = terms.bounds[terms.sentence], terms.bounds[terms.sentence + 1]
    return [
        has_word,
        has_stem,
        has_pair,
        following(has_pair, -1),
        rarity @ is_stem / 4,
        is_stem.argmax(axis=0) / len(rarity),
        following(has_stem) & terms.has_pair,
        (running[places] - running[np.maximum(places - 4, first)]) / 2,
        (running[np.minimum(places + 5, last)] - running[places + 1]) / 2,
    ]


def _sentence_columns(
    terms: Terms, is_stem: Flags, has_word: Flags, has_pair: Flags, rarity: Floats
) -> v1.Columns:
    """How much of the title the sentence has, and whether the title fits the article at all."""
    starts, count, weights = terms.bounds[:-1], len(terms.sentences), rarity / rarity.sum()
    covered = np.logical_or.reduceat(is_stem, starts, axis=1)
    so_far = np.logical_or.accumulate(covered, axis=1)
    cover, found = weights @ covered, weights @ so_far
    # A word that few sentences have marks those that do.
    telling = weights / np.sqrt(np.maximum(covered.sum(axis=1), 1))
    return [
        2 * covered.mean(axis=0),
        2 * cover,
        cover / (cover.max() + 0.01),
        2 * telling @ covered / telling.sum(),
        2 * np.diff(found, prepend=0),
        2 * weights @ (covered & ~covered[:, :1]),
        np.log1p(np.minimum(np.add.reduceat(has_pair, starts, dtype=int), 8)),
        3 * np.add.reduceat(has_word, starts, dtype=int) / np.maximum(terms.lengths, 5),
        np.full(count, found[-1]),
        np.full(count, cover.max()),
        np.full(count, np.log(len(rarity)) / 2),
        np.ones(count),
    ]


FEATURES = FeatureSet(
    v1.FEATURES.word_columns + _WORD_COLUMNS,
    v1.FEATURES.sentence_columns + _SENTENCE_COLUMNS,
    _compute,
    title_columns=(_WORD_COLUMNS, _SENTENCE_COLUMNS),
)
