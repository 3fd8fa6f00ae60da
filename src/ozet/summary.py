"""The result of summarizing one article."""

from dataclasses import asdict, dataclass, field
from typing import Any

from ozet.languages.known import Language


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int
    end: int
    """`start` and `end` count characters in the article's text."""
    score: float | None
    """From 0 to 1; None for a sentence that the model never saw."""


@dataclass(frozen=True, kw_only=True)
class Summary:
    title: str | None = None
    language: Language
    model: str
    summary: str
    """The selected sentences in article order, one a line, with inner white space folded."""
    selected: list[int]
    """Ascending indexes into `sentences`."""
    kept: list[list[list[int]]] | None = None
    """With `trim`: for each of `selected`, the `[start, end]` of each kept piece of `text`."""
    mentioned: bool | None = None
    """With a query: whether the article has it. If not, this is the ordinary summary."""
    keywords: list[str] | None = None
    """The best first, if any were asked for."""
    warnings: list[str]
    text: str = field(repr=False)
    sentences: list[Sentence] = field(repr=False)
    """Every sentence of the article."""

    def __str__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        from ozet.rendering.notebook import as_cell

        return as_cell(self)

    def to_dict(self) -> dict[str, Any]:
        """What `ozet summarize --format json` prints."""
        return {name: value for name, value in asdict(self).items() if value is not None}
