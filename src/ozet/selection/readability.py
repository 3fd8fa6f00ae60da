"""What a set of sentences costs for reading badly, in ROUGE F from 0 to 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, filterfalse

import numpy as np

from ozet.plumbing.arrays import Floats
from ozet.text.roles import Roles

FAULT = 1.0
"""More than any overlap is worth, so a fault is chosen only where nothing else is left."""
_LEANING = 0.008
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


def rank_for_reading(roles: Roles, ranking: Sequence[int]) -> Iterator[int]:
    """The earliest sentence that can open a summary, then the rest, with the faulty ones last."""

    def is_faulty(index: int) -> bool:
        return roles[index].furniture or roles[index].scrap or roles[index].lead_in

    earliest = sorted(ranking)
    sound = (index for index in earliest if not (is_faulty(index) or roles[index].opens_badly))
    opener = next(chain(sound, filterfalse(is_faulty, earliest)), None)
    if opener is None:
        opener = min(earliest, key=lambda index: roles[index].opens_badly)
    rest = [index for index in ranking if index != opener]
    return chain([opener], filterfalse(is_faulty, rest), filter(is_faulty, rest))


def no_costs(candidates: Sequence[int]) -> Costs:
    count = len(candidates)
    return Costs(np.zeros(count), np.zeros((count, count)), np.zeros(count))


def reading_costs(roles: Roles, candidates: Sequence[int]) -> Costs:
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
    lateness = np.clip((np.array(candidates) - roles.start) / _LATE_SENTENCES, 0, 1)
    return Costs(
        alone=np.sum([faults, needs_previous, needs_next], axis=0),
        together=together,
        opening=FAULT * np.array([role.opens_badly for role in own]) + _LATE_OPENING * lateness,
    )
