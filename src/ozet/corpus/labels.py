"""The greedy oracle: the sentences that best reproduce a reference summary."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np

from ozet.arrays import Integers
from ozet.selection.length import Budget


def greedy_oracle(
    sentences: Sequence[Sequence[Hashable]],
    reference: Sequence[Hashable],
    budget: Budget,
    sizes: Sequence[int] | None = None,
) -> list[int]:
    """Add the sentence that raises ROUGE-1 F + ROUGE-2 F most, until none does.

    It goes on without gain while it has fewer than `budget.fewest`. `sizes` are what the
    sentences cost against `budget.words`, by default their lengths.
    """
    pairs = [list(pairwise(sentence)) for sentence in sentences]
    orders = [_counts(sentences, reference), _counts(pairs, list(pairwise(reference)))]
    costs = np.array(sizes or [len(sentence) for sentence in sentences])
    taken: list[int] = []
    best = 0.0
    while len(taken) < budget.most:
        values = np.zeros(len(sentences))
        for counts, limits, lengths in orders:
            matches = np.minimum(counts + counts[taken].sum(axis=0), limits).sum(axis=1)
            values += 2 * matches / np.maximum(lengths + lengths[taken].sum() + limits.sum(), 1)
        values[taken] = -math.inf
        values[costs + costs[taken].sum() > budget.words] = -math.inf
        choice = int(values.argmax())
        if values[choice] == -math.inf or (values[choice] <= best and len(taken) >= budget.fewest):
            break
        taken.append(choice)
        best = values[choice]
    return sorted(taken)


def _counts(
    sentences: Sequence[Sequence[Hashable]], reference: Sequence[Hashable]
) -> tuple[Integers, Integers, Integers]:
    """Each reference term's count in each sentence and in the reference; the sentences' lengths."""
    columns = {term: column for column, term in enumerate(dict.fromkeys(reference))}
    counts = np.zeros((len(sentences) + 1, len(columns)), dtype=np.int32)
    for row, terms in enumerate([*sentences, reference]):
        counts[row] = np.bincount(
            [columns[t] for t in terms if t in columns], minlength=len(columns)
        )
    return counts[:-1], counts[-1], np.array([len(sentence) for sentence in sentences])
