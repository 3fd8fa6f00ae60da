"""How a language says what its sentences can lose. Its rules are in `<code>_trims.py`.

A rule reads a sentence's outline: its tokens in lower case, with `ı` as `i`, and a space before
each and after the last. `N` opens a capitalised word, `B` stands for a bracket, and `Q` for a
quotation, or `Q,` if a pause is hidden in it.

    Dr Lee (Yale), 41, called it "a mess".    ->    dr Nlee B , 41 , called it Q .
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from ozet.languages.known import Language

TOKEN = r"(?: \S+)"
WORD = r"(?: [^\s,;:–]+(?= ))"
"""Any token but a pause."""
NAME = r"(?: N[^\s,]+(?= ))"
END = r" \. $"


@dataclass(frozen=True)
class Rule:
    pattern: str
    """Its first group is the cut."""
    when: Callable[[str, str], object] | None = None
    """Given the outline before the cut and after it, whether the cut is safe."""
    is_deep: bool = False
    """It takes a fact of the story, and not only a detail."""
    is_exact: bool = False
    """It spells out what it takes, so that may be `protected`."""


@dataclass(frozen=True, kw_only=True)
class Trims:
    rules: tuple[tuple[re.Pattern[str], Rule], ...]
    protected: re.Pattern[str]
    """In folded text: a negation, a condition, a hedge, a denial or a source. No cut takes one."""
    fewest_words: int
    """That a sentence keeps."""


def compiled(*rules: Rule) -> tuple[tuple[re.Pattern[str], Rule], ...]:
    return tuple((re.compile(rule.pattern.replace("ı", "i")), rule) for rule in rules)


def token(words: str) -> str:
    """One of `words`, as whole tokens. `_` stands for a space."""
    return rf"(?: (?:{'|'.join(words.split()).replace('_', ' ')})(?= ))"


@cache
def trims_of(language: Language) -> Trims:
    """Loaded on first use, since compiling the rules takes longer than a summary does."""
    trims: Trims = import_module(f"ozet.languages.{language}_trims").TRIMS
    return trims
