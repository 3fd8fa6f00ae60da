"""The brief of one story, drawn from all of its articles."""

from dataclasses import asdict, dataclass
from typing import Any

from ozet.languages.known import Language

ArticleId = str | int | float


@dataclass(frozen=True)
class Pick:
    article: ArticleId
    start: int
    end: int
    """`start` and `end` count characters in that article's text."""
    text: str
    """The whole sentence, as it stands there."""
    kept: list[list[int]] | None = None
    """With `trim`: the `[start, end]` of each piece of the article's text that the brief keeps."""


@dataclass(frozen=True)
class Source:
    id: ArticleId
    title: str | None = None
    source: str | None = None
    date: str | None = None
    """In ISO 8601."""
    url: str | None = None


@dataclass(frozen=True, kw_only=True)
class Story:
    title: str | None = None
    """One of its articles' titles."""
    language: Language
    articles: list[ArticleId]
    summary: str
    """A line for each of `picks`, with inner white space folded."""
    picks: list[Pick]
    keywords: list[str]
    sources: list[Source]
    """One for each of `articles`."""
    warnings: list[str]

    def __str__(self) -> str:
        return self.summary

    def to_dict(self) -> dict[str, Any]:
        """What `ozet brief --format json` prints."""
        return asdict(self, dict_factory=lambda items: {k: v for k, v in items if v is not None})
