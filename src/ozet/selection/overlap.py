"""Choose the set of sentences with the best expected overlap with an unseen reference."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ozet.plumbing.arrays import Flags, Floats, Integers
from ozet.scoring.forecast import Forecast, expected_matches
from ozet.selection.candidates import Candidate
from ozet.selection.length import Budget
from ozet.selection.readability import FAULT, Costs

_BEAM_WIDTH = 64
_MOST_SENTENCES_FOR_BEAM = 24
_SUBSET_BITS = 63


def take_best_overlap(
    candidates: Sequence[Candidate], forecast: Forecast, budget: Budget, costs: Costs
) -> list[Candidate]:
    """Beam search over subsets of `candidates`, which are in the order of reading.

    A subset is worth the mean of its expected ROUGE-1 F and ROUGE-2 F, less its `costs`. A word
    budget is there to be used, so it counts as spent in full; a limit of characters only has to be
    kept. Versions of one sentence stand side by side, and at most one is taken. With many
    candidates the search is greedy.
    """
    places = np.arange(len(candidates))
    terms = [one.terms for one in candidates]
    used_terms, local_term = np.unique(np.concatenate(terms), return_inverse=True)
    # [candidates, the terms that they have]
    counts = np.bincount(
        places.repeat(list(map(len, terms))) * len(used_terms) + local_term,
        minlength=len(candidates) * len(used_terms),
    ).reshape(len(candidates), -1)
    present, repeat = forecast.present[used_terms], forecast.repeat[used_terms]
    # A term that one sentence has is worth the same in any subset, so only the rest are followed.
    firsts, clashes = _clashes(candidates)
    by_sentence = counts if len(firsts) == len(counts) else np.add.reduceat(counts, firsts)
    shared = np.count_nonzero(by_sentence, axis=0) > 1
    all_worth = expected_matches(present, repeat, counts)
    own_worth, worth = all_worth[:, ~shared].sum(axis=1), all_worth[:, shared]
    decay = repeat[shared] ** counts[:, shared]
    lengths, spent = np.array([(one.length, budget.size(one.text)) for one in candidates]).T
    alone = costs.alone + [one.cost for one in candidates]

    is_few = len(firsts) <= _MOST_SENTENCES_FOR_BEAM and len(candidates) <= _SUBSET_BITS
    width = _BEAM_WIDTH if is_few else 1
    members = np.zeros((1, len(candidates)), dtype=bool)
    unspent = np.ones_like(decay[:1])
    matches, paid = np.zeros(1), np.zeros(1)
    best, best_value = members[0], -math.inf
    for size in range(1, budget.most + 1):
        grown = matches[:, None] + own_worth + np.einsum("st,ct->sc", unspent, worth)
        words = (members @ lengths)[:, None] + lengths if budget.words == math.inf else budget.words
        charged = paid[:, None] + alone + members @ costs.together
        first = np.minimum(np.where(members, places, len(places)).min(axis=1)[:, None], places)
        values = grown / (words + forecast.reference_words) - charged - costs.opening[first]
        values -= costs.unmet(members)
        allowed = (members @ clashes == 0) & ((members @ spent)[:, None] + spent <= budget.room)
        parents, added = _best_distinct(members, np.where(allowed, values, -np.inf), width)
        if not len(parents):
            break
        members, unspent = members[parents], unspent[parents] * decay[added]
        members[np.arange(len(added)), added] = True
        matches, paid = grown[parents, added], charged[parents, added]
        value = values[parents[0], added[0]] - FAULT / 2 * max(0, budget.usual - size)
        if size >= budget.fewest and value > best_value:
            best, best_value = members[0], value
    return [candidates[index] for index in np.flatnonzero(best).tolist()]


def _clashes(candidates: Sequence[Candidate]) -> tuple[list[int], Floats]:
    """The place of each sentence's first version, and 1 for each two that cannot both be taken.

    Those are versions of one sentence, or one has lost what a later one takes as known.
    """
    keys = [(id(one.document), one.sentence) for one in candidates]
    firsts = [place for place, key in enumerate(keys) if not place or key != keys[place - 1]]
    clashes = np.zeros((len(keys), len(keys)))
    for start, end in pairwise([*firsts, len(keys)]):
        clashes[start:end, start:end] = 1
        for place in range(start, end):
            if lost := candidates[place].lost:
                clashing = [not lost.isdisjoint(one.known) for one in candidates[end:]]
                clashes[place, end:] = clashes[end:, place] = clashing
    return firsts, clashes


def _best_distinct(members: Flags, values: Floats, width: int) -> tuple[Integers, Integers]:
    """The best `width` ways to add a candidate to a subset that give different subsets."""
    order = np.argsort(-values, axis=None, kind="stable")[: np.count_nonzero(values > -np.inf)]
    parents, added = np.divmod(order, values.shape[1])
    if width == 1:
        return parents[:1], added[:1]
    bits = 1 << np.arange(values.shape[1])
    _, firsts = np.unique((members @ bits)[parents] | bits[added], return_index=True)
    best = np.sort(firsts)[:width]
    return parents[best], added[best]
