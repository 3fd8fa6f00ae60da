"""Where a summary may pass over sentences of the story, and where a reader would miss them."""

from collections.abc import Iterator
from itertools import filterfalse, islice

import numpy as np

from ozet.selection.candidates import Candidates
from ozet.text.words import count_words

# Of the best sentence's score. A first sentence with less is a teaser or an anecdote.
_TEASER = 0.15
_QUOTATION_MARKS = ('"', "“", "'", "‘", "`")
_SHORT_WORDS = 15
_MOST_PASSED_OVER = 4


class Jumps:
    def __init__(self, candidates: Candidates) -> None:
        self._document, self._roles = candidates.document, candidates.document.roles
        scores = np.nan_to_num(candidates.scores.sentences)
        self._has_teaser = scores[self._roles.start] < _TEASER * scores.max()

    def opening(self, count: int) -> Iterator[int]:
        """The summary that makes no jump."""
        near = range(min(len(self._document.spans), self._roles.start + count * _MOST_PASSED_OVER))
        return islice(filterfalse(self._is_unmissed, near), count)

    def sources(self, index: int) -> range | None:
        """The sentences that this one follows without a jump. None if it can open the summary."""
        first = index - 1
        while first >= self._roles.start and self._is_unmissed(first):
            if index - first > _MOST_PASSED_OVER:
                return range(first, index)
            first -= 1
        return range(first, index) if first >= self._roles.start else None

    def weight(self, index: int) -> int:
        """Twice for one that says little out of its place, or that passes over the news itself."""
        is_short = count_words(self._document.sentences[index]) < _SHORT_WORDS
        is_second = self._roles.start in (self.sources(index) or ())
        return 1 + (is_short or is_second or self._is_quotation(index))

    def _is_unmissed(self, index: int) -> bool:
        role, start = self._roles[index], self._roles.start
        is_faulty = role.furniture or role.scrap or role.lead_in or self._roles.is_incomplete(index)
        return is_faulty or (self._has_teaser if index == start else self._is_quotation(index))

    def _is_quotation(self, index: int) -> bool:
        return self._document.sentences[index].startswith(_QUOTATION_MARKS)
