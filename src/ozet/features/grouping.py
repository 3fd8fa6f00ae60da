"""Group equal hashes with one sort. On an article, `np.unique` takes twice as long."""

from dataclasses import dataclass

import numpy as np

from ozet.plumbing.arrays import Integers


@dataclass(frozen=True)
class Groups:
    """Groups are numbered in the order of their keys."""

    keys: Integers
    counts: Integers
    first: Integers
    """For each group, where it first occurs."""
    last: Integers
    kind: Integers
    """For each occurrence, its group."""
    earlier: Integers
    """For each occurrence, how many of its group come before it."""


def group(keys: Integers) -> Groups:
    """`keys` have 32 bits, which leaves room to sort each with its index."""
    places = np.arange(len(keys))
    packed = keys.astype(np.uint64) << np.uint64(32) | places.astype(np.uint64)
    packed.sort()
    order = packed.astype(np.uint32).astype(np.int64)
    ranked = keys[order]
    is_edge = np.ones(len(keys) + 1, bool)
    is_edge[1:-1] = ranked[1:] != ranked[:-1]
    edges, numbers = is_edge.nonzero()[0], is_edge[:-1].cumsum() - 1
    starts, ends = edges[:-1], edges[1:]
    kind, earlier = np.empty_like(order), np.empty_like(order)
    kind[order], earlier[order] = numbers, places - starts[numbers]
    return Groups(ranked[starts], ends - starts, order[starts], order[ends - 1], kind, earlier)
