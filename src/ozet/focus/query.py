"""A query: names or topics, any of which will do."""

import re
from dataclasses import dataclass

from ozet.errors import Notice, OptionError
from ozet.focus.tokens import Token, tokenise

MOST_QUERY_CHARACTERS = 2000

_SEPARATOR = re.compile(r"(?<!\d),|,(?!\d)|[;\n]")

Alternative = tuple[Token, ...]


@dataclass(frozen=True)
class Query:
    text: str
    alternatives: tuple[Alternative, ...]

    @classmethod
    def parse(cls, text: object) -> "Query":
        if not isinstance(text, str):
            raise OptionError(f"query must be a string, not {type(text).__name__}")
        if len(text) > MOST_QUERY_CHARACTERS:
            line = "the query is too long: it may have {most} characters"
            raise OptionError(Notice("long_query", line, most=MOST_QUERY_CHARACTERS))
        parts = [tuple(tokenise(part)) for part in _SEPARATOR.split(text)]
        if not any(parts):
            raise OptionError(Notice("empty_query", "the query has no word in it"))
        return cls(" ".join(text.split()), tuple(filter(None, parts)))
