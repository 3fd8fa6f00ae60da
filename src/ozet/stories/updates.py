"""Which figures a later article has overtaken, as with a rising toll."""

from collections.abc import Sequence
from functools import cache, partial

from ozet.languages.known import Language
from ozet.stories.clipping import Clipping
from ozet.stories.figures import Figure, read_figures


class Updates:
    """`lines` are each article's sentences, and then its title."""

    def __init__(
        self, clippings: Sequence[Clipping], lines: Sequence[Sequence[str]], language: Language
    ) -> None:
        self._clippings = clippings
        self._is_dated = len({one.date for one in clippings if one.date}) > 1
        self._read = cache(partial(read_figures, language=language))
        self._figures: list[dict[str | int, list[Figure]]] = [{} for _ in lines]
        for figures, own in zip(self._figures, lines, strict=True):
            for figure in (figure for line in own for figure in self._of(line)):
                figures.setdefault(figure.measure, []).append(figure)

    def is_outdated(self, article: int, line: str) -> bool:
        return any(self._is_overtaken(article, figure) for figure in self._of(line))

    def is_update(self, article: int, line: str) -> bool:
        """Whether it gives the article's figure for what an earlier article gave otherwise."""
        own = self._clippings[article]
        return any(
            self._values(other, figure)[:1] not in ([], [figure.value])
            for figure in self._of(line)
            if self._values(article, figure)[:1] == [figure.value]
            for other, clipping in enumerate(self._clippings)
            if own.is_later_than(clipping)
        )

    def _of(self, line: str) -> list[Figure]:
        return self._read(line) if self._is_dated else []

    def _values(self, article: int, figure: Figure) -> list[float]:
        """An article gives its own count first, and may go on to recall others."""
        same = self._figures[article].get(figure.measure, ())
        return [one.value for one in same if one.counts_as(figure)]

    def _is_overtaken(self, article: int, figure: Figure) -> bool:
        later = [
            (clipping.moment or 0, values)
            for other, clipping in enumerate(self._clippings)
            if clipping.is_later_than(self._clippings[article])
            and (values := self._values(other, figure))
        ]
        if not later:
            return False
        _, latest = max(later, key=lambda one: one[0])
        if isinstance(figure.measure, str):
            return figure.value not in latest
        return latest[0] not in (figure.value, *self._values(article, figure)[:1])
