"""Prepare articles and batches in other processes, so that a GPU does not wait for them."""

import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import torch
from torch.utils.data import DataLoader

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Mapped(Generic[Item, Result]):
    """`function` of each of `items`, in order. With no `workers`, in this process."""

    function: Callable[[Item], Result]
    items: Sequence[Item]
    workers: int
    chunk: int = 64

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> Result:
        return self.function(self.items[index])

    def __iter__(self) -> Iterator[Result]:
        if not self.workers:
            yield from map(self.function, self.items)
            return
        results: Any = self
        with warnings.catch_warnings(action="ignore"):  # Advice on the number of workers.
            loader = DataLoader(
                results,
                batch_size=self.chunk,
                collate_fn=list,
                num_workers=self.workers,
                # A fork shares the corpus; any other start copies it to each worker.
                multiprocessing_context="fork" if sys.platform == "linux" else None,
                generator=torch.Generator(),
            )
            chunks = iter(loader)
        for chunk in chunks:
            yield from chunk
