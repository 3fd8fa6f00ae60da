"""Choose the set of sentences with the best expected overlap with an unseen reference."""

import math
from collections.abc import Sequence

import numpy as np

from ozet.arrays import Flags, Floats
from ozet.scoring.forecast import Forecast, expected_matches
from ozet.selection.length import Budget
from ozet.selection.readability import FAULT, Costs

_BEAM_WIDTH = 64
_MOST_CANDIDATES_FOR_BEAM = 24


def take_best_overlap(
    forecast: Forecast,
    candidates: Sequence[int],
    sizes: Sequence[int],
    budget: Budget,
    costs: Costs,
) -> list[int]:
    """Beam search over subsets of `candidates`, which ascend. `sizes` are all sentences' words.

    A subset is worth the mean of its expected ROUGE-1 F and ROUGE-2 F, less its `costs`. A word
    budget is there to be used, so it counts as spent in full. With many candidates the search is
    greedy.
    """
    slot = np.full(len(forecast.lengths), -1)
    slot[candidates] = np.arange(len(candidates))
    wanted = slot[forecast.sentence] >= 0
    used_terms, local_term = np.unique(forecast.term[wanted], return_inverse=True)
    # One entry for each candidate and term in it, ordered by candidate.
    entries, counts = np.unique(
        slot[forecast.sentence[wanted]] * len(used_terms) + local_term, return_counts=True
    )
    owner, term = np.divmod(entries, len(used_terms))
    bounds = np.searchsorted(owner, np.arange(len(candidates) + 1))
    repeat = forecast.repeat[used_terms][term]
    worth = expected_matches(forecast.present[used_terms][term], repeat, counts)
    decay = repeat**counts
    lengths, spent = forecast.lengths[candidates], np.array(sizes)[candidates]
    places = np.arange(len(candidates))

    width = _BEAM_WIDTH if len(candidates) <= _MOST_CANDIDATES_FOR_BEAM else 1
    members = np.zeros((1, len(candidates)), dtype=bool)
    unspent = np.ones((1, len(used_terms)))
    matches, paid = np.zeros(1), np.zeros(1)
    best, best_value = members[0], -math.inf
    for size in range(1, budget.most + 1):
        grown = matches[:, None] + np.add.reduceat(unspent[:, term] * worth, bounds[:-1], axis=1)
        words = (members @ lengths)[:, None] + lengths if budget.words == math.inf else budget.words
        charged = paid[:, None] + costs.alone + members @ costs.together
        first = np.minimum(np.where(members, places, len(places)).min(axis=1)[:, None], places)
        values = grown / (words + forecast.reference_words) - charged - costs.opening[first]
        allowed = ~members & ((members @ spent)[:, None] + spent <= budget.words)
        parents, added = _best_distinct(members, np.where(allowed, values, -np.inf), width)
        if not parents:
            break
        members, unspent = members[parents], unspent[parents]
        matches, paid = grown[parents, added], charged[parents, added]
        for row, candidate in enumerate(added):
            members[row, candidate] = True
            own = slice(bounds[candidate], bounds[candidate + 1])
            unspent[row, term[own]] *= decay[own]
        value = values[parents[0], added[0]] - FAULT / 2 * max(0, budget.usual - size)
        if size >= budget.fewest and value > best_value:
            best, best_value = members[0], value
    return [candidates[index] for index in np.flatnonzero(best).tolist()]


def _best_distinct(members: Flags, values: Floats, width: int) -> tuple[list[int], list[int]]:
    """The best `width` ways to add a candidate to a subset that give different subsets."""
    found: dict[bytes, tuple[int, int]] = {}
    for flat in np.argsort(-values, axis=None, kind="stable"):
        parent, added = divmod(int(flat), values.shape[1])
        if len(found) == width or values[parent, added] == -np.inf:
            break
        subset = members[parent].copy()
        subset[added] = True
        found.setdefault(subset.tobytes(), (parent, added))
    return [parent for parent, _ in found.values()], [added for _, added in found.values()]
