"""How a summary is chosen from what a model predicts."""

import math
from dataclasses import dataclass
from typing import Literal

from ozet.selection.length import Length
from ozet.text.document import Document

Rule = Literal["in-order", "top-k", "expected-overlap"]


@dataclass(frozen=True)
class Policy:
    """docs/settings.md has the meaning of the fields that are also settings."""

    rule: Rule
    summary_sentences: int = 3
    at_most_half: bool = False
    """Left to choose, take no more than half of a short article."""
    skip_headings: bool = False
    lead_bonus: float = 0.0
    lead_bonus_from: int = 0
    pair_weight: float = 1.0
    readable: bool = False
    depth_cost: float = 0.0
    jump_cost: float = 0.0
    recall_weight: float = 1.0
    stand_alone: bool = False
    """With `readable`, also charge for what is not introduced, and for pieces of quotations."""
    reads_title: bool = False

    def usual(self, document: Document) -> tuple[int, int]:
        """The fewest and the most sentences to take when no length is asked for."""
        leeway = int(self.rule == "expected-overlap")
        most = self.summary_sentences + leeway
        if self.at_most_half:
            skipped = self.skipped(document)
            short = [one for i, one in enumerate(document.fragments) if i not in skipped]
            most = min(most, math.ceil((short[:-1].count(False) + 1) / 2))
        return max(1, min(self.summary_sentences - leeway, most)), most

    def target(self, document: Document, length: Length) -> int:
        """About how many sentences the summary will have."""
        return length.target(document) or min(self.summary_sentences, self.usual(document)[1])

    def skipped(self, document: Document) -> frozenset[int]:
        return document.headings if self.skip_headings else frozenset()
