"""The ways in which a summary reads badly, as far as rules can tell."""

from collections.abc import Sequence
from itertools import combinations

from ozet.text.document import Document

FAULTS = ("leaning_opener", "furniture", "repeat", "lead_in", "filler")
FAULT_NAMES = ("leaning opener", "furniture", "repeat", "bare lead-in", "filler")

_MOST_COMPARED = 200


def find_faults(document: Document, selected: Sequence[int]) -> list[bool]:
    """A flag for each of FAULTS. Furniture and filler count only if something better is left."""
    roles, taken = document.roles, set(selected)
    picks = [roles[index] for index in selected]
    has_choice = any(
        not (role.furniture or role.scrap) for i, role in enumerate(roles) if i not in taken
    )
    return [
        any(role.opens_badly for role in picks[:1]),
        has_choice and any(role.furniture for role in picks),
        any(one.repeats(other) for one, other in combinations(picks[:_MOST_COMPARED], 2)),
        any(roles[index].lead_in and index + 1 not in taken for index in selected),
        has_choice and any(role.scrap and not role.furniture for role in picks),
    ]
