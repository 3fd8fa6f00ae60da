"""One article of a pile."""

from dataclasses import dataclass
from datetime import UTC, datetime, time

from ozet.story import ArticleId


@dataclass(frozen=True)
class Clipping:
    id: ArticleId
    article: str | tuple[str, ...]
    """A text, or sentences that are not to be split again."""
    title: str | None = None
    date: datetime | None = None
    url: str | None = None
    source: str | None = None
    warnings: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.article if isinstance(self.article, str) else "\n".join(self.article)

    @property
    def moment(self) -> float | None:
        """In seconds. A date with no zone is taken as UTC, so that any two compare."""
        date = self.date
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp() if date else None

    def is_later_than(self, other: "Clipping") -> bool:
        """False where the dates do not tell, as when one names only the day of the other."""
        if self.date is None or other.date is None:
            return False
        if time.min in (self.date.time(), other.date.time()):
            return self.date.date() > other.date.date()
        return (self.moment or 0) > (other.moment or 0)
