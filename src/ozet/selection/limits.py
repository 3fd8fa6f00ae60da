"""Warn where a limit of words or characters has spoilt a summary."""

from collections.abc import Sequence

import numpy as np

from ozet.errors import Notice
from ozet.selection.candidates import Candidate, Candidates
from ozet.selection.length import Length

# Of the best sentence's score. Below it, a sentence seldom states the story.
_MINOR = 0.5


def limit_warnings(
    candidates: Candidates, picks: Sequence[Candidate], length: Length, *, trim: bool
) -> list[str]:
    unit, limit = ("words", length.words) if length.words else ("characters", length.characters)
    if limit is None:
        return []
    document, scores = candidates.document, np.nan_to_num(candidates.scores.sentences)
    budget, best = length.budget(document, (1, 1)), int(scores.argmax())
    if not budget.fits(picks[0].text):
        line = f"no sentence is as short as {{limit}} {unit}, so the summary is longer"
        return [Notice(f"over_{unit}", line, limit=limit)]

    def is_minor(index: int) -> bool:
        role = document.roles[index]
        is_poor = role.scrap or role.furniture or role.opens_badly
        return index != best and (is_poor or scores[index] < _MINOR * scores[best])

    if budget.fits(document.sentences[best]) or not all(is_minor(one.sentence) for one in picks):
        return []
    line = f"only a minor sentence fits in {{limit}} {unit}, so the summary may miss the story; "
    if trim:
        return [Notice(f"minor_trimmed_{unit}", f"{line}allow more", limit=limit)]
    return [Notice(f"minor_{unit}", f"{line}allow more, or try `trim=True`", limit=limit)]
