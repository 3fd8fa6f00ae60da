"""Helpers for writing a language's word lists and patterns, and what all languages share.

Patterns match text that is normalised and lower-cased, with `ı` written as `i`, so that case cannot
matter. They allow spaces around punctuation, as tokenised corpora have them.
"""

import re

TITLES = "dr prof mr mrs ms st "
ABBREVIATIONS = "inc corp co ltd pty jr sr bros "
AGENCIES = "ap afp reuters cnn bbc upi dpa ansa efe xinhua bloomberg "
WEB = (
    r"©|https? ?:/",
    r"\b(?:pic\.twitter|getty images|shutterstock)\b",
    r"^\W*(?:\w+ ){0,4}\( ?@ ?\w+ ?\)",
)


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns).replace("ı", "i"))


def after(start: str, *patterns: str) -> str:
    """A search is much faster when it tries a shared start once at each place."""
    return f"{start}(?:{'|'.join(patterns)})"


def one_of(words: str) -> str:
    """`_` stands for a space."""
    return rf"(?:{'|'.join(words.split()).replace('_', ' ')})\b"


def folded_set(text: str) -> frozenset[str]:
    return frozenset(text.replace("ı", "i").split())


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
