"""Seeded intervals and paired tests over per-article scores."""

import numpy as np

from ozet.plumbing.arrays import Floats

RESAMPLES = 1000


def intervals(scores: Floats, seed: int) -> Floats:
    """95% percentile-bootstrap intervals of the means of `scores` [articles, n], as [n, 2]."""
    random, count = np.random.default_rng(seed), len(scores)
    draws = (
        np.bincount(random.integers(count, size=count), minlength=count) for _ in range(RESAMPLES)
    )
    means = [weights @ scores / count for weights in draws]
    return np.percentile(means, [2.5, 97.5], axis=0).T


def paired_p_values(differences: Floats, seed: int) -> Floats:
    """Two-sided p-values for a mean of zero in each column, by flipping signs at random."""
    random = np.random.default_rng(seed)
    flips = (2.0 * random.integers(2, size=len(differences)) - 1 for _ in range(RESAMPLES))
    totals = np.abs([signs @ differences for signs in flips])
    as_large = (totals >= np.abs(differences.sum(axis=0)) - 1e-9).sum(axis=0)
    p_values: Floats = (as_large + 1) / (RESAMPLES + 1)
    return p_values
