"""Progress on standard error."""

import sys
from collections.abc import Iterable, Iterator, Sized

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from ozet.cli.console import tell
from ozet.plumbing.progress import Item, Reporter


class Bars:
    """Progress bars on a terminal; in a log file, a line a minute."""

    def __init__(self) -> None:
        self._progress = Progress(
            TextColumn("{task.description}"),
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=2,
            speed_estimate_period=300,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )

    def __enter__(self) -> "Bars":
        if not self._progress.disable:
            self._progress.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if not self._progress.disable:
            self._progress.stop()

    def __call__(self, items: Iterable[Item], description: str, done: int = 0) -> Iterator[Item]:
        if self._progress.disable:
            yield from Reporter(tell)(items, description, done)
            return
        total = done + len(items) if isinstance(items, Sized) else None
        task = self._progress.add_task(description, total=total, completed=done)
        for item in items:
            yield item
            self._progress.advance(task)
        self._progress.remove_task(task)
