"""The ways in which a summary reads badly, as far as rules can tell."""

import re
from collections.abc import Sequence
from itertools import combinations

from ozet.languages.known import LANGUAGES
from ozet.text.datelines import dateline_end
from ozet.text.document import Document
from ozet.text.quotations import has_unclosed_quotation
from ozet.text.typography import normalise

_NAMES = {
    "leaning_opener": "leaning opener",
    "furniture": "furniture",
    "repeat": "repeat",
    "lead_in": "bare lead-in",
    "filler": "filler",
    "bare_surname": "bare surname",
    "unclosed_quotation": "unclosed quotation",
    "dateline": "dateline",
}
FAULTS, FAULT_NAMES = tuple(_NAMES), tuple(_NAMES.values())

# Looser than the rule that removes datelines, so that it can find what that rule misses.
_DATELINE = re.compile(
    r"[^\"]{0,50}\( ?[^\W\d][\w. ]{1,20}\) ?(?:--|[–—-] )"
    r"|[^a-zçğıöşü\d\"]{4,25}(?:, [\w. ]{2,20})?(?: [–—-]|[–—]|--|- )"
)
_MOST_COMPARED = 200


def find_faults(document: Document, selected: Sequence[int]) -> list[bool]:
    """A flag for each of FAULTS. Furniture and filler count only if something better is left."""
    roles, taken = document.roles, set(selected)
    picks = [roles[index] for index in selected]
    needs = [need for index in selected[:_MOST_COMPARED] for need in roles.mentions.needs(index)]
    has_choice = any(
        not (role.furniture or role.scrap) for i, role in enumerate(roles) if i not in taken
    )
    return [
        any(role.opens_badly for role in picks[:1]),
        has_choice and any(role.furniture for role in picks),
        any(one.repeats(other) for one, other in combinations(picks[:_MOST_COMPARED], 2)),
        any(roles[index].lead_in and index + 1 not in taken for index in selected),
        has_choice and any(role.scrap and not role.furniture for role in picks),
        any(need.kind == "surname" and not need.introduced_by & taken for need in needs),
        has_unclosed_quotation(normalise(document.extract(selected))),
        any(_has_dateline(document, index) for index in selected[:1]),
    ]


def _has_dateline(document: Document, index: int) -> bool:
    sentence = document.sentences[index]
    return bool(_DATELINE.match(sentence) or dateline_end(sentence, LANGUAGES[document.language]))
