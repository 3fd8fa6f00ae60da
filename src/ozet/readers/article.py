"""What a reader returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Article:
    text: str
    title: str | None = None
    """Only where the format marks one. It is not a part of `text`."""
    warnings: tuple[str, ...] = ()
