"""Each language's module fills one `Phrasing`. Words and patterns are folded, as in `wording`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ozet.languages.wording import word_set

LEGAL_FORMS = "inc corp corporation co company ltd limited llc plc ag gmbh holding holdings group "
PAUSE = r"[,;:](?!\d)|[()]| [-–—] "
NAME_PARTICLES = word_set("de da di del la le van von der den bin al el")


@dataclass(frozen=True, kw_only=True)
class Labels:
    """The wording of a bulletin."""

    bulletin: str
    sources: str
    keywords: str
    contents: str
    counts: str
    date: str
    """For `strftime`."""


@dataclass(frozen=True, kw_only=True)
class Phrasing:
    bases: Callable[[str], list[str]]
    """What a word may be an inflection of, itself included."""
    roots: Callable[[str], list[str]]
    """The same for a word of a query, which is seldom inflected."""
    uninflected: Callable[[str], list[str]] = lambda word: []
    """What a lower-case word may be without its case ending, the shortest first."""
    declined: Callable[[str], list[str]] = lambda word: []
    """Forms that a lower-case word has only if it is a noun."""
    compound_head: re.Pattern[str] | None = None
    """The ending that ties a noun to the one before it."""
    offices: frozenset[str]
    """Stand before a person's name, and are no part of it."""
    legal_forms: frozenset[str]
    """Close a company's name, and are often left out."""
    institutions: frozenset[str]
    """Close the names of many bodies and places, so are nobody's surname."""
    joiners: frozenset[str]
    """Stand inside a name without a capital."""
    calendar: frozenset[str]
    """The names of days and months, and the units of time."""
    weekdays: frozenset[str]
    empty_words: frozenset[str]
    """Are in no keyword."""
    not_noun: re.Pattern[str]
    """The ending of a verb or an adverb."""
    before_noun: frozenset[str] | None = None
    """Where endings tell too little, a noun phrase is known by one of these before it."""
    adjective: re.Pattern[str] | None = None
    """The ending of a word that needs its noun."""
    numbers: Mapping[str, int]
    scales: Mapping[str, int]
    percent: frozenset[str]
    tolls: tuple[re.Pattern[str], ...]
    """Each finds the many wordings of one count that rises as a story goes on."""
    clause_end: re.Pattern[str]
    people: frozenset[str]
    """What a toll counts."""
    labels: Labels
