"""What a model predicts of an article. How a summary is chosen from that is a `Policy`."""

from dataclasses import dataclass
from typing import Protocol

from ozet.plumbing.arrays import Floats, Integers
from ozet.scoring.forecast import Forecast
from ozet.text.document import Document


@dataclass(frozen=True)
class Scores:
    sentences: Floats
    """From 0 to 1, one for each sentence; NaN for one that the model never saw."""
    forecast: Forecast | None = None
    positions: Integers | None = None
    """For each sentence, how far into the story the model took it to be."""
    warnings: tuple[str, ...] = ()


class Scorer(Protocol):
    def score(self, document: Document, target: int) -> Scores:
        """Score `document` for a summary of about `target` sentences."""
        ...
