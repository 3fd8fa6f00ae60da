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
from typing import Literal, NamedTuple

from ozet.languages.known import Language
from ozet.languages.wording import any_of

TOKEN = r"(?: \S+)"
WORD = r"(?: [^\s,;:–]+(?= ))"
"""Any token but a pause."""
NAME = r"(?: N[^\s,]+(?= ))"
END = r" \. $"


class Site(NamedTuple):
    """An outline around a cut. Each part has a space at both ends."""

    before: str
    cut: str
    after: str

    @property
    def rest(self) -> str:
        return self.before + self.after[1:]


Check = Callable[[Site], object]


class Rule:
    """The first group of `pattern` is the cut, which is safe if it passes every check.

    A pattern is fast if it opens with `^` or a token, so what comes before is left to a check.
    A deep rule takes a fact of the story, and not only a detail. An exact one spells out what it
    takes, so that may be `protected`.
    """

    def __init__(
        self, pattern: str, *checks: Check, is_deep: bool = False, is_exact: bool = False
    ) -> None:
        self.pattern, self.checks = any_of(pattern), checks
        self.is_deep, self.is_exact = is_deep, is_exact


@dataclass(frozen=True, kw_only=True)
class Trims:
    rules: tuple[Rule, ...]
    protected: re.Pattern[str]
    """In folded text: a negation, a condition, a hedge, a denial or a source. No cut takes one."""
    fewest_words: int
    """That a sentence keeps."""


def token(words: str) -> str:
    """One of `words`, as whole tokens. `_` stands for a space."""
    return rf"(?: (?:{'|'.join(words.split()).replace('_', ' ')})(?= ))"


def follows(pattern: str) -> Check:
    ending = any_of(f"(?:{pattern}) $")
    return lambda site: ending.search(site.before)


def never_follows(pattern: str) -> Check:
    check = follows(pattern)
    return lambda site: not check(site)


def lacks(part: Literal["before", "cut", "after", "rest"], *patterns: str) -> Check:
    found = any_of(*patterns)
    return lambda site: not found.search(getattr(site, part))


@cache
def trims_of(language: Language) -> Trims:
    """Loaded on first use, since compiling the rules takes longer than a summary does."""
    trims: Trims = import_module(f"ozet.languages.{language}_trims").TRIMS
    return trims
