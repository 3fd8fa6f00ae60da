"""What a user asks of a summary. Every front end makes one, and `Summarizer` answers it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ozet.errors import OptionError
from ozet.languages.known import Language, parse_language
from ozet.limits import check_text_size, text_size
from ozet.selection.length import Length


@dataclass(frozen=True)
class Request:
    length: Length = field(default_factory=Length)
    language: Language | None = None
    """None to detect it."""
    title: str | None = None
    """In place of the article's own."""
    trim: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.title, str | None):
            raise OptionError(f"title must be a string, not {type(self.title).__name__}")
        if not isinstance(self.trim, bool):
            raise OptionError(f"trim must be True or False, not {self.trim!r}")
        check_text_size(text_size(self.title or ""))

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Request":
        """From a front end's options, under their public names. Any others are passed over."""
        length = Length(*(options.get(one.name) for one in fields(Length)))
        given = {one.name: options[one.name] for one in fields(cls) if one.name in options}
        language = parse_language(options.get("language", "auto"))
        return cls(**given | {"length": length, "language": language})

    def identity(self) -> dict[str, Any]:
        """What a batch's note keeps of it. An unused option is None, as in a note that lacks it."""
        return {name: one or None for name, one in vars(self).items()} | {
            "length": str(self.length)
        }
