"""The processes of a data-parallel run, as `torchrun` and `accelerate launch` start them."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed

from ozet.errors import OzetError, first_line

Result = TypeVar("Result")

# The others wait while the first validates, which is slow with a large encoder on a CPU.
_PATIENCE = timedelta(hours=6)


@dataclass(frozen=True)
class Team:
    """Each process takes a share of every step's articles. The first validates and writes."""

    rank: int = 0
    size: int = 1
    local_rank: int = 0
    """Among those on this machine."""

    @property
    def leads(self) -> bool:
        return self.rank == 0

    def add_up(self, tensors: Iterable[Tensor]) -> None:
        """Replace each of `tensors` by its sum over the team."""
        if self.size > 1:
            parts = list(tensors)
            joined = torch.cat([part.flatten() for part in parts])
            with _together():
                distributed.all_reduce(joined)
            totals = torch.split(joined, [part.numel() for part in parts])
            for part, total in zip(parts, totals, strict=True):
                part.copy_(total.view_as(part))

    def from_leader(self, compute: Callable[[], Result]) -> Result:
        box: list[Any] = [compute() if self.leads else None]
        if self.size > 1:
            with _together():
                distributed.broadcast_object_list(box, device=torch.device("cpu"))
        result: Result = box[0]
        return result


ALONE = Team()


@contextmanager
def join_team() -> Iterator[Team]:
    """The team that the launcher's environment describes; with no launcher, this process alone."""
    if os.environ.get("WORLD_SIZE", "1") == "1" or "RANK" not in os.environ:
        yield ALONE
        return
    has_nccl = torch.cuda.is_available() and distributed.is_nccl_available()
    with _together():
        distributed.init_process_group(
            "cpu:gloo,cuda:nccl" if has_nccl else "gloo", timeout=_PATIENCE
        )
    try:
        local_rank = int(os.environ.get("LOCAL_RANK", "0"))
        yield Team(distributed.get_rank(), distributed.get_world_size(), local_rank)
    finally:
        distributed.destroy_process_group()


@contextmanager
def _together() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        raise OzetError(f"cannot reach the other processes ({first_line(error)})") from None
