"""The length that a user asks for, and the budget it comes to for one article."""

import math
import sys
from dataclasses import dataclass
from numbers import Integral, Real

from ozet.errors import OptionError
from ozet.text.document import Document
from ozet.text.words import count_words


@dataclass(frozen=True)
class Budget:
    fewest: int
    most: int
    words: float = math.inf
    usual: int = 0
    """Take at least this many too, unless that makes the summary read badly."""
    characters: float = math.inf

    @property
    def room(self) -> float:
        """What the picks' sizes may add up to. The last pick needs no line break."""
        return min(self.words, self.characters + 1)

    @property
    def is_limited(self) -> bool:
        return self.room < math.inf

    def size(self, sentence: str) -> int:
        """Its words, or under a limit of characters those of its line, with the line break."""
        if self.characters == math.inf:
            return count_words(sentence)
        return len(" ".join(sentence.split())) + 1

    def fits(self, summary: str) -> bool:
        return self.size(summary) <= self.room


@dataclass(frozen=True)
class Length:
    """At most one of the four. With none, the model chooses."""

    sentences: int | None = None
    ratio: float | None = None
    words: int | None = None
    characters: int | None = None

    def __post_init__(self) -> None:
        given = [name for name, value in vars(self).items() if value is not None]
        if len(given) > 1:
            raise OptionError(f"give one length, not {' and '.join(given)} together")
        for name in ("sentences", "words", "characters"):
            count = getattr(self, name)
            if count is not None and not (isinstance(count, Integral) and int(count) >= 1):
                raise OptionError(f"{name} must be a whole number, at least 1, not {count!r}")
        if self.ratio is not None and not (isinstance(self.ratio, Real) and 0 < self.ratio <= 1):
            raise OptionError(f"ratio must be above 0 and at most 1, not {self.ratio!r}")

    def __str__(self) -> str:
        given = [f"{name}={value}" for name, value in vars(self).items() if value is not None]
        return given[0] if given else "free"

    @property
    def is_free(self) -> bool:
        return self == Length()

    def target(self, document: Document) -> int | None:
        """About how many sentences this length comes to; None if it is free."""
        count = len(document.spans)
        if self.ratio is not None:
            return max(1, math.floor(self.ratio * count + 1e-9))
        if self.words is not None:
            words = count_words(document.text)
            return max(1, round(min(self.words, words) * count / words))
        if self.characters is not None:
            characters = len(" ".join(document.text.split()))
            return max(1, round(min(self.characters, characters) * count / characters))
        return None if self.sentences is None else min(self.sentences, count)

    def budget(self, document: Document, usual: tuple[int, int]) -> Budget:
        count = len(document.spans)
        if self.words is not None:
            return Budget(1, count, min(self.words, sys.maxsize))
        if self.characters is not None:
            return Budget(1, count, characters=min(self.characters, sys.maxsize))
        if (target := self.target(document)) is not None:
            return Budget(target, target)
        return Budget(min(usual[0], count), min(usual[1], count))
