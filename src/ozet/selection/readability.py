"""What a set of sentences costs for reading badly, in ROUGE F from 0 to 1."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, filterfalse

import numpy as np

from ozet.plumbing.arrays import Flags, Floats
from ozet.selection.candidates import Candidates
from ozet.selection.jumps import Jumps
from ozet.selection.policy import Policy
from ozet.text.mentions import Kind
from ozet.text.roles import Roles

FAULT = 1.0
"""More than any overlap is worth, so a fault is chosen only where nothing else is left."""
_LEANING = 0.008
_QUOTED = 0.01
# The further down a summary opens, the more names and events it takes as known.
_LATE_OPENING = 0.02
_LATE_SENTENCES = 8
# In a longer summary each pick is worth less, and so is each jump.
_USUAL_PICKS = 3
_UNINTRODUCED_AFTER_JUMP = 3
_UNINTRODUCED: dict[Kind, float] = {
    "surname": 0.04,
    "acronym": 0.01,
    "thing": 0.015,
    "pronoun": 0.025,
}


@dataclass(frozen=True)
class Costs:
    """Arrays are indexed as the candidates are."""

    alone: Floats
    together: Floats
    """[candidates, candidates]: negative where one gives the other its context."""
    opening: Floats
    """Paid by the earliest sentence of the set."""
    needs: Floats
    """[needs, candidates]: paid for the candidate that has the need, unless one `meets` it."""
    meets: Floats
    """[needs, candidates]: 1 or 0."""

    def unmet(self, members: Flags) -> Floats | float:
        """[sets, candidates]: what each of the sets would pay for needs, with one more added."""
        if not len(self.needs):
            return 0.0
        still_open = members @ self.meets.T == 0
        owed = (members @ self.needs.T) * still_open
        total: Floats = owed @ (1 - self.meets) + still_open @ self.needs
        return total


def rank_for_reading(roles: Roles, ranking: Sequence[int], policy: Policy) -> Iterator[int]:
    """The earliest sentence that can open a summary, then the rest, with the faulty ones last."""

    def is_faulty(index: int) -> bool:
        role = roles[index]
        is_piece = policy.stand_alone and roles.is_incomplete(index)
        return role.furniture or role.scrap or role.lead_in or is_piece

    earliest = sorted(ranking)
    sound = (index for index in earliest if not (is_faulty(index) or roles[index].opens_badly))
    opener = next(chain(sound, filterfalse(is_faulty, earliest)), None)
    if opener is None:
        opener = min(earliest, key=lambda index: roles[index].opens_badly)
    rest = [index for index in ranking if index != opener]
    return chain([opener], filterfalse(is_faulty, rest), filter(is_faulty, rest))


def policy_costs(
    candidates: Candidates, sentences: Sequence[int], policy: Policy, target: int
) -> Costs:
    """`sentences` ascend, and may repeat. `target` is about how many the summary will have."""
    document, positions, count = candidates.document, candidates.scores.positions, len(sentences)
    costs = Costs(
        np.zeros(count), np.zeros((count, count)), np.zeros(count), *np.zeros((2, 0, count))
    )
    if policy.readable:
        costs = _with_roles(costs, document.roles, sentences)
    if policy.stand_alone:
        costs = _with_needs(costs, document.roles, sentences)
    bonuses = np.zeros(count)
    if positions is not None and target >= policy.lead_bonus_from:
        bonuses += (positions[list(sentences)] < target) * (policy.lead_bonus / 100)
    if policy.depth_cost and not candidates.focus:
        # Measured from the opening's last sentence, so that it does not shorten the summary.
        places = np.maximum(np.subtract(sentences, document.roles.start), 0) + 1
        bonuses -= np.log2(places / target) * (policy.depth_cost / 100)
    if policy.jump_cost and not candidates.focus:
        price = policy.jump_cost / 100 * min(1, _USUAL_PICKS / target)
        costs = _with_jumps(costs, candidates, sentences, price)
    return replace(costs, alone=costs.alone - bonuses)


def _with_jumps(
    costs: Costs, candidates: Candidates, sentences: Sequence[int], price: float
) -> Costs:
    jumps, alone = Jumps(candidates), costs.alone.copy()
    wants: list[tuple[int, float, Container[int]]] = []
    for index in dict.fromkeys(sentences):
        if sources := jumps.sources(index):
            wants.append((index, price * jumps.weight(index), sources))
        if jumps.is_link(index):
            alone[np.equal(sentences, index)] = 0
            wants.append((index, FAULT, [index + 1]))
    needs = [cost * np.equal(sentences, index) for index, cost, _ in wants]
    meets = [[one in wanted for one in sentences] for *_, wanted in wants]
    return replace(
        costs,
        alone=alone + [2 * price * (one == jumps.teaser) for one in sentences],
        needs=np.array([*costs.needs * _UNINTRODUCED_AFTER_JUMP, *needs]),
        meets=np.array([*costs.meets, *meets], float),
    )


def _with_needs(costs: Costs, roles: Roles, sentences: Sequence[int]) -> Costs:
    found = [(i, need) for i in dict.fromkeys(sentences) for need in roles.mentions.needs(i)]
    needs = [[_UNINTRODUCED[need.kind] * (one == i) for one in sentences] for i, need in found]
    meets = [[one in need.introduced_by for one in sentences] for _, need in found]
    pieces = [FAULT / 2 * roles.is_incomplete(i) + _QUOTED * roles[i].quoted for i in sentences]
    return replace(
        costs, alone=costs.alone + pieces, needs=np.array(needs), meets=np.array(meets, float)
    )


def _with_roles(costs: Costs, roles: Roles, candidates: Sequence[int]) -> Costs:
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
    return replace(
        costs,
        alone=np.sum([faults, needs_previous, needs_next], axis=0),
        together=together,
        opening=FAULT * np.array([role.opens_badly for role in own]) + _LATE_OPENING * lateness,
    )
