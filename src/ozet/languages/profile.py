"""What ozet needs to know of a language. Each language's module fills one `Profile`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

WORD = re.compile(r"[^\W_]+")
# The size of each cache of words. The bound is what keeps the memory of a long batch flat.
CACHED_WORDS = 1 << 15


@dataclass(frozen=True)
class Ordinals:
    """Where "13th" is written "13.", the words around the number decide what the dot is."""

    counted: tuple[str, ...]
    """How the words that follow an ordinal begin."""
    numbered: frozenset[str]
    """Whole words that follow one."""
    streets: tuple[str, ...]
    """As `counted`, after four digits."""
    before_cardinal: frozenset[str]
    contrast: str
    """Sets one quantity against another."""


@dataclass(frozen=True, kw_only=True)
class Lexicon:
    """For the sentence splitter. Every entry is lower-case, without its dot."""

    titles: frozenset[str]
    """Stand before a name, so never end a sentence."""
    abbreviations: frozenset[str]
    """End a sentence only before one of the `openers`."""
    trailing: frozenset[str]
    """Close a list or a measure, so end a sentence before any capital."""
    numbering: frozenset[str]
    """Abbreviations only before a number."""
    homographs: frozenset[str]
    """Titles and abbreviations that are also ordinary words unless capitalised."""
    openers: frozenset[str]
    """Often start a sentence, and seldom a name."""
    weak_openers: frozenset[str]
    """Those of them that, without a capital, are far more often in the middle of a sentence."""
    reporting: frozenset[str]
    """Tie a quotation to its speaker."""
    agencies: frozenset[str]
    """The first word of those that sign a dateline, folded."""
    lettered: frozenset[str]
    """A single capital after one of these is no initial: `vitamin D`."""
    exclaimed_names: frozenset[str] = frozenset(
        ["Yahoo", "Jeopardy", "Wham", "Yum", "Hello", "OK", "E"]
    )
    common_subject: re.Pattern[str] | None = None
    """After `U.S.`, the start of a new sentence and not the rest of a name."""
    ordinals: Ordinals | None = None
    times: frozenset[str] = field(default_factory=frozenset)
    """Abbreviations that end a sentence before any capital but those of `after_time`."""
    after_time: frozenset[str] = field(default_factory=frozenset)
    predicate: re.Pattern[str] | None = None
    """The ending of a word that closes a sentence."""
    colon_holds_quotation: bool = False
    speaker_before_verb: bool = False
    """As in `"Why?" Smith asked.`"""


@dataclass(frozen=True, kw_only=True)
class Cues:
    """The wording that gives away a sentence's role. `wording` says how patterns are written."""

    leaning: re.Pattern[str]
    """From the start: a pronoun, connective or tense that points back."""
    caption: re.Pattern[str]
    """Anywhere: a pointer to a picture or a link."""
    promotion: re.Pattern[str]
    """Anywhere: a credit, a "read more" or an appeal to the reader."""
    picture: re.Pattern[str] | None
    """At the start, after the story has begun: the present tense or the label of a caption."""
    lead_in: re.Pattern[str]
    """At the end: an announcement of what follows."""
    reporting: re.Pattern[str]
    """Anywhere: a sign that a quotation's speaker is named."""
    function_words: frozenset[str]
    points_back: re.Pattern[str]
    """Anywhere: a pronoun or a demonstrative for something in the sentence before."""
    known_thing: re.Pattern[str]
    """Anywhere: a phrase such as "the institute", with its noun as a group."""
    events: frozenset[str]
    """Those of its nouns that any account of the story's main event introduces."""
    before_names: frozenset[str]
    """Capitalised words that do not make a surname a full name."""
    scrap_words: int
    """A sentence of fewer may say too little to stand alone."""


@dataclass(frozen=True, kw_only=True)
class Profile:
    name: str
    own_name: str
    common_words: frozenset[str]
    own_shape: re.Pattern[str] | None = None
    """With `common_words`, what tells its words from another language's."""
    own_letters: str = ""
    title_case_vote: float = 1
    """What a capitalised word of it counts for, in telling a text's language."""
    lower: Callable[[str], str]
    capitals: Mapping[str, str] = field(default_factory=dict)
    """Those that it lower-cases in its own way."""
    as_western: Mapping[str, str] = field(default_factory=dict)
    """What its letters become when its code page is read as a Western one."""
    form: Callable[[str], str]
    """A word as stored models know it."""
    rouge_words: Callable[[str], list[str]]
    stemmer: str
    """Names what `rouge_words` stems with."""
    further_stem: Callable[[str], str] | None = None
    """A Snowball stemmer that ROUGE uses on request."""
    is_agglutinative: bool = False
    lexicon: Lexicon
    cues: Cues
    encoder: str
    """The default for training."""
