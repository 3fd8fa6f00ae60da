"""Where in the article a system picks, and whether that is all it has learnt."""

from collections.abc import Sequence

import numpy as np

from ozet.plumbing.arrays import Floats
from ozet.scoring.baselines import Lead
from ozet.selection.candidates import Candidates
from ozet.selection.length import Length
from ozet.selection.policy import Policy
from ozet.selection.select import select
from ozet.text.document import Document

_SHOWN_POSITIONS = 30
_NEARLY_ALWAYS = 0.9


def position_shares(picks: Sequence[Sequence[int]]) -> list[float]:
    """For each of the first positions, the share of articles in which it is picked."""
    shown = [index for selected in picks for index in selected if index < _SHOWN_POSITIONS]
    counts = np.bincount(np.array(shown, dtype=int), minlength=_SHOWN_POSITIONS)
    shares: list[float] = (counts / len(picks)).round(4).tolist()
    return shares


def follows_lead(document: Document, selected: Sequence[int]) -> bool | None:
    """Whether the order of the sentences alone explains the picks. None if there was no choice.

    A model that knows only position still skips headings, and may block trigrams.
    """
    count = len(selected)
    if count in (0, len(document.spans)):
        return None
    full = [index for index, fragment in enumerate(document.fragments) if not fragment]
    if list(selected) in (list(range(count)), full[:count]):
        return True
    by_position = Candidates(document, Lead().score(document, count))
    picks = select(by_position, Policy("top-k"), Length(count))
    return list(selected) == [pick.sentence for pick in picks]


def lead_share(follows: Floats) -> float | None:
    """The mean of `follows_lead` over the articles, with NaN for None."""
    decided = follows[~np.isnan(follows)]
    return round(float(decided.mean()), 4) if len(decided) else None


def lead_warning(share: float | None) -> str | None:
    if share is None or share < _NEARLY_ALWAYS:
        return None
    return f"its picks are LEAD's in {share:.0%} of articles: it has learnt little but position"
