"""Turn what a model expects of an ordinary summary towards a query."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ozet.focus.mentions import Mention, Mentions
from ozet.focus.query import Query
from ozet.plumbing.arrays import Floats
from ozet.scoring.forecast import Forecast
from ozet.scoring.scores import Scores
from ozet.text.document import Document

_SHORT_FORM = 0.7
_SOME_WORDS = 0.5
_NEXT_SENTENCE = 0.25
# How much of the ordinary forecast stays, and how likely a word beside a mention is.
_ORDINARY = 0.5
_BESIDE_MENTION = 0.5


@dataclass(frozen=True)
class Focus:
    mentions: dict[int, list[Mention]]
    """By sentence. Empty where only the title or a dateline has one."""
    relevance: Floats
    """From 0 to 1, for each sentence."""

    def emphasised(self, scores: Scores) -> Scores:
        if not self.mentions:
            return scores
        # A sentence that a truncating model never saw may have the only mention.
        seen = np.where(self.relevance > 0, np.nan_to_num(scores.sentences), scores.sentences)
        forecast = scores.forecast and self._forecast(scores.forecast)
        return replace(scores, sentences=(seen + self.relevance) / 2, forecast=forecast)

    def anchors(self, document: Document, among: Sequence[int]) -> list[int]:
        """In prose rather than a caption, in full rather than short, and never the title."""

        def rank(index: int) -> tuple[bool, ...]:
            is_short = not any(mention.is_full for mention in self.mentions[index])
            return index == document.title_line, document.roles[index].furniture, is_short

        ranks = {index: rank(index) for index in among if index in self.mentions}
        best = min(ranks.values(), default=(True,))
        return [] if best[0] else [index for index in ranks if ranks[index] == best]

    def _forecast(self, forecast: Forecast) -> Forecast:
        nearness = np.zeros(len(forecast.present))
        np.maximum.at(nearness, forecast.term, self.relevance[forecast.sentence])
        beside = _BESIDE_MENTION * nearness * forecast.present**0.25
        return replace(forecast, present=1 - (1 - _ORDINARY * forecast.present) * (1 - beside))


def find_focus(document: Document, query: Query) -> Focus | None:
    """None if neither the text nor the title mentions the query."""
    searched = Mentions(document.text, document.language)
    found = searched.of(query)
    if not (found or Mentions(document.title or "", document.language).of(query)):
        return None
    starts = [start for start, _ in document.spans]

    def sentence_at(offset: int) -> int | None:
        index = bisect_right(starts, offset) - 1
        return index if index >= 0 and offset < document.spans[index][1] else None

    mentions: dict[int, list[Mention]] = {}
    strengths = np.zeros((len(query.alternatives), len(starts)))
    for mention in found:
        if (index := sentence_at(mention.start)) is not None:
            mentions.setdefault(index, []).append(mention)
            row = strengths[mention.alternative]
            row[index] = max(row[index], 1 if mention.is_full else _SHORT_FORM)
    for row, words in zip(strengths, query.alternatives, strict=True):
        # A part of a topic's wording is a hint, but a part of a name is another name.
        if not words[-1].is_capitalised:
            shares, each = np.zeros(len(starts)), searched.of_words(words)
            for offsets in each:
                shares[[one for one in map(sentence_at, offsets) if one is not None]] += 1 / len(
                    each
                )
            np.maximum(row, _SOME_WORDS * shares, out=row)
        row *= math.log(1 + len(starts) / max(1, row.sum()))
    relevance = strengths.sum(axis=0)
    relevance[1:] = np.maximum(relevance[1:], _NEXT_SENTENCE * relevance[:-1])
    return Focus(mentions, relevance / (relevance.max() or 1))
