"""One forecast of a story's summary, from those of its articles."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ozet.plumbing.arrays import Floats, Integers
from ozet.scoring.forecast import Forecast

FITTED_WORDS = 250
# The log odds that a summary of that many words has a term, and has it once more, from `evidence`:
# [present or repeat, word or pair, evidence]. `benchmarks/stories.py fit` prints them.
WEIGHTS = np.array(
    [
        [[0.41, 0.53, 0.79, 0.39], [-0.29, 0.54, 1.12, 0.12]],
        [[-0.46, 0.11, 0.2, 0.9], [-1.06, 0.23, 0.46, 0.65]],
    ]
)
# Few of the stories that they were fitted on have more.
_MOST_WITNESSES = 4
_MOST_REPEAT = 0.97


@dataclass(frozen=True)
class Pool:
    keys: Integers
    is_pair: Integers
    evidence: Floats
    """[terms, 4]: 1, and the logarithms of its mean chance, its articles and its rate of use."""
    terms: Sequence[Integers]
    """For each article, the pool's term for each of its own."""

    @classmethod
    def of(cls, forecasts: Sequence[Forecast]) -> "Pool":
        marked = [
            one.keys + ((np.arange(len(one.keys)) >= one.distinct_words).astype(np.int64) << 32)
            for one in forecasts
        ]
        keys, rows = np.unique(np.concatenate(marked), return_inverse=True)
        rates = [np.bincount(one.term) / max(1, one.lengths.sum()) for one in forecasts]
        count = len(forecasts)
        evidence = [
            np.full(len(keys), math.e),
            np.bincount(rows, np.concatenate([one.present for one in forecasts])) / count,
            np.bincount(rows) * min(1, _MOST_WITNESSES / count),
            np.bincount(rows, np.concatenate(rates)) * FITTED_WORDS / count,
        ]
        terms = np.split(rows, np.cumsum([len(one) for one in marked[:-1]], dtype=int))
        return cls(keys & 0xFFFFFFFF, keys >> 32, np.log(np.stack(evidence, axis=1)), terms)

    def forecast(self, words: float) -> Forecast:
        """For a summary of about `words`. Its terms belong to no one article's sentences."""
        odds = np.exp((WEIGHTS[:, self.is_pair] * self.evidence).sum(axis=2)) * words / FITTED_WORDS
        present, repeat = odds / (1 + odds)
        nothing = np.zeros(0, np.int64)
        return Forecast(
            sentence=nothing,
            term=nothing,
            present=present,
            repeat=np.minimum(repeat, _MOST_REPEAT),
            lengths=nothing,
            distinct_words=int(np.count_nonzero(self.is_pair == 0)),
            reference_words=words,
            keys=self.keys,
        )
