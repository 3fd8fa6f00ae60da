"""What a set of sentences costs for reading badly, in ROUGE F from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ozet.arrays import Floats
from ozet.text.roles import Role

FAULT = 1.0
"""More than any overlap is worth, so a fault is chosen only where nothing else is left."""
_LEANING = 0.003
_QUOTED = 0.01
# The further down a summary opens, the more names and events it takes as known.
_LATE_OPENING = 0.02
_LATE_SENTENCES = 8


@dataclass(frozen=True)
class Costs:
    """Arrays are indexed as the candidates are."""

    alone: Floats
    together: Floats
    """[candidates, candidates]: negative where one gives the other its context."""
    opening: Floats
    """Paid by the earliest sentence of the set."""


def rank_for_reading(roles: Sequence[Role], ranking: Sequence[int]) -> list[int]:
    """The earliest sentence that can open a summary, then the rest, with the faulty ones last."""
    faulty = {i: roles[i].furniture or roles[i].scrap or roles[i].lead_in for i in ranking}
    opener = min(ranking, key=lambda index: (faulty[index], roles[index].opens_badly, index))
    return sorted(ranking, key=lambda index: (index != opener, faulty[index]))


def no_costs(candidates: Sequence[int]) -> Costs:
    count = len(candidates)
    return Costs(np.zeros(count), np.zeros((count, count)), np.zeros(count))


def reading_costs(roles: Sequence[Role], candidates: Sequence[int]) -> Costs:
    own = [roles[index] for index in candidates]
    needs_previous = [_LEANING * role.leans for role in own]
    needs_next = [FAULT * role.lead_in for role in own]
    together = np.zeros((len(own), len(own)))
    for first, second in combinations(range(len(own)), 2):
        cost = FAULT * own[first].repeats(own[second])
        if candidates[second] == candidates[first] + 1:
            cost -= needs_next[first] + needs_previous[second]
        together[first, second] = together[second, first] = cost
    faults = [FAULT * (role.furniture or role.scrap) + _QUOTED * role.quoted for role in own]
    start = next((index for index, role in enumerate(roles) if not role.furniture), 0)
    lateness = np.clip((np.array(candidates) - start) / _LATE_SENTENCES, 0, 1)
    return Costs(
        alone=np.sum([faults, needs_previous, needs_next], axis=0),
        together=together,
        opening=FAULT * np.array([role.opens_badly for role in own]) + _LATE_OPENING * lateness,
    )
