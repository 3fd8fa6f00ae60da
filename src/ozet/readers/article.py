"""What a reader returns."""

from dataclasses import dataclass

_LONGEST_TITLE_WORDS = 35


@dataclass(frozen=True)
class Article:
    text: str
    title: str | None = None
    """Only where the format marks one. It is not a part of `text`."""
    warnings: tuple[str, ...] = ()


def can_be_title(text: str) -> bool:
    """A paragraph is no title, whatever its style."""
    words = len(text.split())
    most = _LONGEST_TITLE_WORDS // 2 if text.rstrip().endswith(".") else _LONGEST_TITLE_WORDS
    return 0 < words <= most
