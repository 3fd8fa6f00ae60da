"""What a user asks of a summary. Every front end makes one, and `Summarizer` answers it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ozet.languages.known import Language, parse_language
from ozet.selection.length import Length


@dataclass(frozen=True)
class Request:
    length: Length = field(default_factory=Length)
    language: Language | None = None
    """None to detect it."""

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Request":
        """From a front end's options, under their public names. Any others are passed over."""
        length = Length(*(options.get(one.name) for one in fields(Length)))
        return cls(length, parse_language(options.get("language", "auto")))

    def identity(self) -> dict[str, Any]:
        """What a batch's note keeps of it."""
        return vars(self) | {"length": str(self.length)}
