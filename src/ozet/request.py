"""What a user asks of a summary. Every front end makes one, and `Summarizer` answers it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral
from typing import Any

from ozet.errors import Notice, OptionError
from ozet.focus.query import Query
from ozet.languages.known import Language, parse_language
from ozet.limits import check_text_size, text_size
from ozet.selection.length import Length

MOST_KEYWORDS = 100


@dataclass(frozen=True)
class Request:
    length: Length = field(default_factory=Length)
    language: Language | None = None
    """None to detect it."""
    title: str | None = None
    """In place of the article's own."""
    trim: bool = False
    query: str | None = None
    keywords: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.title, str | None):
            raise OptionError(f"title must be a string, not {type(self.title).__name__}")
        if not isinstance(self.trim, bool):
            raise OptionError(f"trim must be True or False, not {self.trim!r}")
        if not (isinstance(self.keywords, Integral) and 0 <= self.keywords <= MOST_KEYWORDS):
            line = "keywords must be a whole number from 0 to {most}, not {given}"
            given = repr(self.keywords)
            raise OptionError(Notice("bad_keywords", line, most=MOST_KEYWORDS, given=given))
        if self.query is not None:
            Query.parse(self.query)
        check_text_size(text_size(self.title or ""))

    @property
    def parsed_query(self) -> Query | None:
        return None if self.query is None else Query.parse(self.query)

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Request":
        """From a front end's options, under their public names. Any others are passed over."""
        length = Length(*(options.get(one.name) for one in fields(Length)))
        given = {one.name: options[one.name] for one in fields(cls) if one.name in options}
        given |= {"length": length, "language": parse_language(options.get("language", "auto"))}
        return cls(**given)

    def identity(self) -> dict[str, Any]:
        """What a batch's note keeps of it. An unused option is None, as in a note that lacks it."""
        return {name: one or None for name, one in vars(self).items()} | {
            "length": str(self.length)
        }
