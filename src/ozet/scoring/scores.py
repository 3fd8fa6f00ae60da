"""What a scorer hands to selection."""

from dataclasses import dataclass
from typing import Literal, Protocol

from ozet.plumbing.arrays import Floats
from ozet.scoring.forecast import Forecast
from ozet.text.document import Document

Rule = Literal["in-order", "top-k", "expected-overlap"]


@dataclass(frozen=True)
class Scores:
    model: str
    sentences: Floats
    """From 0 to 1, one for each sentence; NaN for one that the model never saw."""
    rule: Rule
    """How a summary is to be chosen from these scores."""
    usual: tuple[int, int] = (3, 3)
    """The fewest and the most sentences to take when no length is asked for."""
    forecast: Forecast | None = None
    """Needed by the expected-overlap rule."""
    bonuses: Floats | None = None
    """What each sentence adds to a subset's worth under that rule, in ROUGE F from 0 to 1."""
    skipped: frozenset[int] = frozenset()
    """Headings that the model did not read, and scored 0."""
    readable: bool = False
    """Whether that rule also weighs how the summary reads."""
    warnings: tuple[str, ...] = ()


class Scorer(Protocol):
    def score(self, document: Document, target: int | None) -> Scores:
        """Score `document` for a summary of about `target` sentences, or of the usual length."""
        ...
