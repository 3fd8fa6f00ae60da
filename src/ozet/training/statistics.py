"""Count the corpus's word statistics, in full and out of fold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ozet.arrays import Flags, Integers
from ozet.scoring.statistics import WordStatistics
from ozet.scoring.terms import Terms
from ozet.training.examples import Article

FOLDS = 10


@dataclass(frozen=True)
class FoldedStatistics:
    whole: WordStatistics
    folds: list[WordStatistics]

    def without(self, article: Article) -> WordStatistics:
        """Statistics that never saw `article`: its own summary would leak the labels."""
        return self.folds[_fold(article)]


def count_statistics(
    articles: Sequence[Article], *, least_articles: int, stem_embeddings: int
) -> FoldedStatistics:
    # Key 0 always has a row, so that no table is empty.
    found = [np.unique(_keys(article.terms)) for article in articles]
    keys, totals = np.unique(np.concatenate([np.zeros(1, np.uint32), *found]), return_counts=True)
    keys = keys[(totals >= least_articles) | (keys == 0)]
    # [fold, in the article or in its summary too or as a stem, key]
    counts = np.zeros((FOLDS, 3, len(keys)), dtype=np.int32)
    for article, own in zip(articles, found, strict=True):
        summarized = np.intersect1d(own, _keys(article.reference))
        for row, present in enumerate((own, summarized, np.unique(article.terms.stems))):
            places = np.minimum(np.searchsorted(keys, present), len(keys) - 1)
            counts[_fold(article), row, places[keys[places] == present]] += 1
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

    sizes = np.bincount([_fold(article) for article in articles], minlength=FOLDS)
    return FoldedStatistics(
        table(len(articles), total),
        [table(len(articles) - int(sizes[fold]), total - counts[fold]) for fold in range(FOLDS)],
    )


def _fold(article: Article) -> int:
    return article.fingerprint % FOLDS


def _keys(terms: Terms) -> Integers:
    return np.concatenate([terms.words, terms.stems, terms.pairs[terms.has_pair]])
