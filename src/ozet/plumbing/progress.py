"""How long work tells its caller how far it is."""

import time
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, Protocol, TypeVar

Item = TypeVar("Item")

_LINE_SECONDS = 60


class Track(Protocol):
    def __call__(self, items: Iterable[Item], description: str, done: int = 0) -> Iterable[Item]:
        """Yield `items`, which come after `done` others, and show progress along the way."""
        ...


def untracked(items: Iterable[Item], description: str, done: int = 0) -> Iterable[Item]:
    return items


def shown(items: Iterable[Item], description: str, done: int = 0) -> Iterable[Item]:
    """For the library's `progress=True`: on standard error, in a terminal or a notebook."""
    from tqdm import tqdm

    total = done + len(items) if isinstance(items, Sized) else None
    bar: Iterable[Item] = tqdm(items, description, total, leave=None, initial=done)
    return bar


@dataclass(frozen=True)
class Counted(Generic[Item]):
    """A stream whose length is known, so that the time left can be shown."""

    items: Iterable[Item]
    size: int

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return self.size


@dataclass(frozen=True)
class Reporter:
    """Progress for a log file: a line a minute."""

    write: Callable[[str], None]

    def __call__(self, items: Iterable[Item], description: str, done: int = 0) -> Iterator[Item]:
        size = len(items) if isinstance(items, Sized) else None
        started = written = time.monotonic()
        for count, item in enumerate(items, start=1):
            yield item
            if (now := time.monotonic()) - written >= _LINE_SECONDS:
                written, line = now, f"{description}: {done + count}"
                if size is not None:
                    left = timedelta(seconds=round((now - started) / count * (size - count)))
                    line += f"/{done + size}, {left} left"
                self.write(line)
