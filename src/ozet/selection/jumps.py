"""Where a summary may pass over sentences of the story, and where a reader would miss them."""

from collections.abc import Iterator
from itertools import filterfalse, islice

import numpy as np

from ozet.selection.candidates import Candidates
from ozet.text.words import count_words

# Of the best sentence's score. A first sentence with less is a teaser or an anecdote.
_TEASER = 0.1
_QUOTATION_MARKS = ('"', "“", "'", "‘", "`")
_SHORT_WORDS = 15
_OPENING_SENTENCES = 4
_MOST_PASSED_OVER = 4


class Jumps:
    def __init__(self, candidates: Candidates) -> None:
        self._sentences, self._roles = candidates.document.sentences, candidates.document.roles
        self._start, scores = self._roles.start, np.nan_to_num(candidates.scores.sentences)
        self.teaser = self._start if scores[self._start] < _TEASER * scores.max() else None

    def opening(self, count: int) -> Iterator[int]:
        """The summary that makes no jump."""
        end = min(len(self._sentences), self._start + count * _MOST_PASSED_OVER)
        return islice(filterfalse(self._is_unmissed, range(self._start, end)), count)

    def sources(self, index: int) -> range | None:
        """The sentences that this one follows without a jump. None if it can open the summary."""
        first = index - 1
        while first >= max(self._start, index - _MOST_PASSED_OVER) and self._is_unmissed(first):
            first -= 1
        return range(first, index) if first >= self._start else None

    def weight(self, index: int) -> int:
        """Twice for one that says little out of its place, or that passes over the news itself."""
        is_short = count_words(self._sentences[index]) < _SHORT_WORDS
        is_second = self._start in (self.sources(index) or ())
        return 1 + (is_short or is_second or self._is_quotation(index))

    def is_link(self, index: int) -> bool:
        """A scrap or a question in the opening, which reads well between its neighbours."""
        is_early = self.teaser is None and 0 <= index - self._start < _OPENING_SENTENCES
        is_slight = self._roles[index].scrap or self._sentences[index].endswith("?")
        return is_early and is_slight and not self._is_unmissed(index)

    def _is_unmissed(self, index: int) -> bool:
        role = self._roles[index]
        if self.teaser is not None and (index == self.teaser or role.scrap):
            return True
        is_quoted = index > self._start and self._is_quotation(index)
        return role.furniture or role.lead_in or is_quoted or self._is_piece(index)

    def _is_quotation(self, index: int) -> bool:
        return self._sentences[index].startswith(_QUOTATION_MARKS)

    def _is_piece(self, index: int) -> bool:
        return self._roles.is_incomplete(index) and not self._sentences[index].endswith("?")
