"""Count the corpus's word statistics, in full and out of fold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms
from ozet.plumbing.arrays import Flags, Integers
from ozet.training.data.examples import Labelled
from ozet.training.data.workers import Mapped

FOLDS = 10


@dataclass(frozen=True)
class FoldedStatistics:
    whole: WordStatistics
    folds: list[WordStatistics]

    def without(self, article: Labelled) -> WordStatistics:
        """Statistics that never saw `article`: its own summary would leak the labels."""
        return self.folds[_fold(article)]


def count_statistics(
    articles: Sequence[Labelled], *, least_articles: int, stem_embeddings: int, workers: int = 0
) -> FoldedStatistics:
    folds: list[list[Labelled]] = [[] for _ in range(FOLDS)]
    for article in articles:
        folds[_fold(article)].append(article)
    tallies = list(Mapped(_tally, folds, workers, chunk=1))
    found, times = map(np.concatenate, zip(*(tally[0] for tally in tallies), strict=True))
    keys, kind = np.unique(found, return_inverse=True)
    keys = keys[(np.bincount(kind, times) >= least_articles) | (keys == 0)]
    # [fold, in the article or in its summary too or as a stem, key]
    counts = np.zeros((FOLDS, 3, len(keys)), dtype=np.int32)
    for fold, tally in enumerate(tallies):
        for row, (present, times) in enumerate(tally):
            places = np.minimum(np.searchsorted(keys, present), len(keys) - 1)
            kept = keys[places] == present
            counts[fold, row, places[kept]] = times[kept]
    total = counts.sum(axis=0, dtype=np.int32)
    embeddings = np.zeros(len(keys), dtype=np.int32)
    frequent = np.argsort(-total[2], kind="stable")[
        : min(stem_embeddings, np.count_nonzero(total[2]))
    ]
    embeddings[frequent] = np.arange(1, len(frequent) + 1)

    def table(size: int, counted: Integers) -> WordStatistics:
        kept: Flags = (counted[0] >= least_articles) | (keys == 0)
        return WordStatistics(
            size, keys[kept], counted[0, kept], counted[1, kept], embeddings[kept]
        )

    return FoldedStatistics(
        table(len(articles), total),
        [table(len(articles) - len(folds[fold]), total - counts[fold]) for fold in range(FOLDS)],
    )


def _tally(articles: Sequence[Labelled]) -> list[tuple[Integers, Integers]]:
    """Keys, and how many articles have each: at all, in the summary too, and as a stem."""
    rows: list[list[Integers]] = [[], [], []]
    for article in articles:
        own = np.unique(_keys(article.terms))
        summarized = np.intersect1d(own, _keys(article.reference))
        for row, keys in zip(rows, (own, summarized, np.unique(article.terms.stems)), strict=True):
            row.append(keys)
    # Key 0 always has a row, so that no table is empty.
    zero = np.zeros(1, np.uint32)
    counted = [np.unique(np.concatenate([zero, *row]), return_counts=True) for row in rows]
    return [(keys, times - (keys == 0)) for keys, times in counted]


def _fold(article: Labelled) -> int:
    return article.fingerprint % FOLDS


def _keys(terms: Terms) -> Integers:
    return np.concatenate([terms.words, terms.stems, terms.pairs[terms.has_pair]])
