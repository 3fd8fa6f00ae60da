"""The features of model format 1: of each word and each sentence, scaled to about unit size.

None of them depends on case, on spaces around punctuation, on paragraphs or on a title.
Saved models depend on the columns' order and meaning: a change needs a new format.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ozet.features.feature_set import Features, FeatureSet
from ozet.features.grouping import Groups, group
from ozet.features.signs import QUOTATION_MARK, count_signs
from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms, chain_hashes, following
from ozet.plumbing.arrays import Flags, Floats, Integers

_LEAD_SENTENCES = 3
_LARGEST_COUNT = 60
_LONGEST_ARTICLE_SENTENCES = 120
_LOGS = np.log1p(np.arange(151)) / 2

Columns = list[NDArray[Any]]


def _compute(
    terms: Terms, fragments: Flags, statistics: WordStatistics, title: Terms | None
) -> Features:
    positions: Integers = np.cumsum(~fragments) - ~fragments
    pair_keys, has_pair = terms.pairs, terms.has_pair
    words, stems, pairs = map(group, (terms.words, terms.stems, pair_keys))
    triples = group(chain_hashes(pair_keys, following(terms.words, 2)))
    word_positions = positions[terms.sentence]
    pair_spread = [column * has_pair for column in _spread(pairs, word_positions)]
    articles, summaries, embeddings = statistics.look_up(
        np.concatenate([words.keys, stems.keys, pairs.keys])
    )
    stem_rows = stems.kind + len(words.keys)
    pair_rows = pairs.kind + len(words.keys) + len(stems.keys)
    rarities = np.log((statistics.corpus_size + 1) / (articles + 1.0))
    corpus = np.array([articles > 0, rarities / 4 - 1, _log_odds(articles, summaries)])
    word_columns = [
        *_spread(words, word_positions),
        *_spread(stems, word_positions),
        *pair_spread,
        *corpus.take(words.kind, axis=1),
        *corpus.take(stem_rows, axis=1),
        *(corpus.take(pair_rows, axis=1) * has_pair),
        (triples.counts[triples.kind] > 1) * has_pair * following(has_pair),
        has_pair,
        *_surroundings(terms),
        stems.last[stems.kind] >= terms.bounds[-2],  # The last sentence has the stem.
    ]
    sentence_columns = [
        fragments,
        *_place(terms, positions),
        *_centrality(terms, stems, rarities[stem_rows], word_positions),
        np.bincount(terms.sentence, pair_spread[0] > 0) / terms.lengths,
        *_punctuation(terms),
    ]
    return Features(
        # Half precision keeps a large training corpus in memory.
        words=np.array(word_columns, dtype=np.float16).T,
        embeddings=embeddings[stem_rows],
        sentences=np.array(sentence_columns, dtype=np.float16).T,
        positions=positions,
    )


def _log(counts: Integers, cap: int = _LARGEST_COUNT) -> Floats:
    """Capped, so that a book looks like a long article and not like nothing seen in training."""
    scaled: Floats = _LOGS[np.minimum(counts, cap)]
    return scaled


def _spread(groups: Groups, positions: Integers) -> Columns:
    """How often and where each word's key occurs in the article."""
    first, kind, earlier = groups.first, groups.kind, groups.earlier
    reach = (positions[groups.last] - positions[first]) / (positions[-1] + 1)
    return [
        _log(groups.counts - 1)[kind],
        _log(earlier),
        earlier == 0,
        _log(positions[first])[kind],
        reach[kind],
        _log(np.bincount(kind[positions < _LEAD_SENTENCES], minlength=len(first)))[kind],
    ]


def _log_odds(articles: Integers, summaries: Integers) -> Floats:
    """Of reaching a summary, smoothed."""
    odds: Floats = np.log((summaries + 0.5) / (articles - summaries + 5.0)) + 2.3
    return odds


def _surroundings(terms: Terms) -> Columns:
    """The word's shape, its place in the sentence, and the punctuation around it."""
    text = "\n".join(terms.sentences) + "\n"
    offsets = np.cumsum([0, *(len(sentence) + 1 for sentence in terms.sentences)])
    opening, closing = offsets[terms.sentence], offsets[terms.sentence + 1]
    start, end = terms.spans[:, 0] + opening, terms.spans[:, 1] + opening
    next_start = np.where(terms.has_pair, following(start), closing)
    index = np.arange(len(start)) - terms.bounds[terms.sentence]

    places = np.array([opening, start, end, next_start, closing])
    before, inside, after, later = count_signs(text, places)
    return [
        _log(index),
        index / terms.lengths[terms.sentence],
        _log(end - start, 20),
        inside.number > 0,
        before.quote % 2,
        before.quote > 0,
        (after.quote + later.quote) % 2,
        before.opening > before.closing,
        _log(before.comma, 6),
        *(one > 0 for one in (after.comma, after.colon, after.dash, after.apostrophe, after.stop)),
    ]


def _place(terms: Terms, positions: Integers) -> Columns:
    count = len(positions)
    return [
        _log(positions, _LONGEST_ARTICLE_SENTENCES),
        1 / (1 + positions),
        positions / (positions[-1] + 1),
        1 / (1 + positions[-1] - positions),
        _log(terms.lengths, 150) * 2 - 3,
        np.full(count, np.log(min(count, _LONGEST_ARTICLE_SENTENCES)) - 3),
        np.full(count, np.log(np.clip(terms.lengths.mean(), 5, 60)) - 3),
    ]


def _centrality(terms: Terms, stems: Groups, rarity: Floats, word_positions: Integers) -> Columns:
    """Likeness to the rest of the article and to its opening, and the share that is new."""
    kind, weights = stems.kind, rarity + 0.01
    norms = np.sqrt(np.bincount(terms.sentence, weights**2))

    def likeness(included: Flags) -> Floats:
        centre = np.bincount(kind, weights * included)
        others = centre[kind] - weights * included
        products = np.bincount(terms.sentence, weights * others)
        cosine: Floats = 3 * products / (norms * (np.linalg.norm(centre) + 1e-6))
        return np.minimum(cosine, 3)

    is_new = terms.sentence[stems.first][kind] == terms.sentence
    return [
        likeness(word_positions >= 0),
        likeness(word_positions == 0),
        likeness(word_positions < _LEAD_SENTENCES),
        np.bincount(terms.sentence, weights * is_new) / np.bincount(terms.sentence, weights),
    ]


def _punctuation(terms: Terms) -> Columns:
    rows = [
        (
            min(len(QUOTATION_MARK.findall(sentence)), 2) / 2,
            sentence.startswith(("'", '"')),
            "?" in sentence,
            ":" in sentence,
            "(" in sentence,
        )
        for sentence in terms.sentences
    ]
    return list(np.array(rows, dtype=np.float32).T)


FEATURES = FeatureSet(44, 18, _compute)
