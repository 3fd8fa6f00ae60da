"""How long work tells its caller how far it is."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Track(Protocol):
    def __call__(self, items: Iterable[Item], description: str, done: int = 0) -> Iterable[Item]:
        """Yield `items`, which come after `done` others, and show progress along the way."""
        ...


def untracked(items: Iterable[Item], description: str, done: int = 0) -> Iterable[Item]:
    return items
