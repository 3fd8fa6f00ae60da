"""A paragraph's printed lines to its text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ozet.languages.casing import fold
from ozet.languages.known import LANGUAGES
from ozet.languages.profile import WORD
from ozet.readers.pdf.lines import Line

_COMPOUND = re.compile(r"(?<![^\W_])(?=([^\W_]+-[^\W_]+))")
_BROKEN_WORD = re.compile(r"(?<![^\W_])([^\W_]+)['’]?-$")
_CLOSED_UP = re.compile(r"[^\s–—-][–—-]$")
_LINES_PER_BREAK = 40


class Joiner:
    """Tells a hyphen that breaks a word from one that belongs, by the document's other words."""

    def __init__(self, lines: Sequence[Line]) -> None:
        folded = fold(" ".join(line.text for line in lines))
        self._words = Counter(WORD.findall(folded))
        self._compounds = set(_COMPOUND.findall(folded))
        found = filter(None, (_halves(a.text, b.text) for a, b in pairwise(lines)))
        breaks = [(start, end) for start, end in found if not self._is_compound(start, end)]
        # Word processors and browsers break lines only at the hyphens that are there.
        self._hyphenates = len(breaks) > max(1, len(lines) / _LINES_PER_BREAK) or any(
            self._words[start + end] for start, end in breaks
        )

    def join(self, lines: Sequence[Line]) -> str:
        pieces: list[str] = []
        for line in lines:
            if pieces and (halves := _halves(pieces[-1], line.text)) and self._is_one_word(*halves):
                pieces[-1] = pieces[-1][:-1]
            elif pieces and not _CLOSED_UP.search(pieces[-1][-2:]):
                pieces.append(" ")
            pieces.append(self._initial(line) + line.text)
        return "".join(pieces)

    def _initial(self, line: Line) -> str:
        """A drop cap may be a word of its own, as in "A ferry"."""
        letter, rest = WORD.search(fold(line.initial)), WORD.match(fold(line.text))
        if not (letter and rest):
            return line.initial
        is_word = any(letter[0] in one.cues.function_words for one in LANGUAGES.values())
        is_apart = self._words[rest[0]] > 1 and not self._words[letter[0] + rest[0]]
        has_space = is_word and (is_apart or line.initial.endswith(" "))
        return line.initial.strip() + " " * has_space

    def _is_one_word(self, start: str, end: str) -> bool:
        if self._words[start + end]:
            return True
        return self._hyphenates and not self._is_compound(start, end)

    def _is_compound(self, start: str, end: str) -> bool:
        stand_alone = all(len(part) > 3 and self._words[part] > 1 for part in (start, end))
        return f"{start}-{end}" in self._compounds or stand_alone


def _halves(above: str, below: str) -> tuple[str, str] | None:
    """Of what may be one word, broken between two lines."""
    start, end = _BROKEN_WORD.search(above[-60:]), WORD.match(below)
    if start and end and (start[1] + end[0]).isalpha() and (end[0].islower() or start[1].isupper()):
        return fold(start[1]), fold(end[0])
    return None
