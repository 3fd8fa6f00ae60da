"""Average-linkage clustering of sparse vectors, in about linear time."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ozet.plumbing.arrays import Floats, Integers

_CENTROID_TERMS = 4000
_INDEXED_TERMS = 48
_NEIGHBOURS_BY_TERM = 6
_NEIGHBOURS = 5
# Further apart than this, stories need more in common; copies have enough at any distance.
_SAME_NEWS_DAYS = 7
_LEAST_NEARNESS = 0.25


@dataclass(frozen=True)
class Cluster:
    """The mean of its members' vectors, so that a dot product is their average similarity."""

    members: list[int]
    keys: Integers
    """Ascending."""
    weights: Floats
    day: float = math.nan

    def similarity(self, other: "Cluster", most: float = math.inf) -> float:
        """No term adds more than `most` to it."""
        few, many = (self, other) if len(self.keys) < len(other.keys) else (other, self)
        rows = many.keys[:-1].searchsorted(few.keys)
        products = (few.weights * many.weights[rows])[many.keys[rows] == few.keys]
        product = float(np.minimum(products, most).sum())
        gap = abs(self.day - other.day)
        return product * (
            max(_SAME_NEWS_DAYS / gap, _LEAST_NEARNESS) if gap > _SAME_NEWS_DAYS else 1
        )

    def joined(self, other: "Cluster") -> "Cluster":
        members, both = self.members + other.members, (self, other)
        keys, rows = np.unique(np.concatenate([self.keys, other.keys]), return_inverse=True)
        parts = [one.weights * (len(one.members) / len(members)) for one in both]
        weights = np.bincount(rows, np.concatenate(parts)).astype(np.float32)
        kept = np.sort(heaviest(weights, _CENTROID_TERMS))
        dated = [one for one in both if not math.isnan(one.day)] or [self]
        day = sum(one.day * len(one.members) for one in dated) / sum(len(d.members) for d in dated)
        return Cluster(members, keys[kept], weights[kept], day)


def heaviest(weights: Floats, count: int) -> Integers:
    if len(weights) <= count:
        return np.arange(len(weights))
    return np.argpartition(-weights, count)[:count]


def link(
    singles: Sequence[Cluster], least: float, most_by_term: float = math.inf
) -> list[list[int]]:
    """Join the most alike two clusters for as long as their similarity is at least `least`."""
    alive = dict(enumerate(singles))
    parents = list(alive)
    compared: set[tuple[int, int]] = set()
    queue: list[tuple[float, int, int]] = []

    def root(node: int) -> int:
        while parents[node] != node:
            parents[node] = parents[parents[node]]
            node = parents[node]
        return node

    def offer(first: int, second: int) -> None:
        pair = min(first, second), max(first, second)
        if first != second and pair not in compared:
            compared.add(pair)
            if (similarity := alive[first].similarity(alive[second], most_by_term)) >= least:
                heapq.heappush(queue, (-similarity, *pair))

    # An article's nearest may all be its own copies, so each round looks again from the clusters.
    while True:
        for first, second in _likely_pairs(alive, least):
            offer(first, second)
        if not queue:
            return sorted(sorted(cluster.members) for cluster in alive.values())
        while queue:
            _, first, second = heapq.heappop(queue)
            if first in alive and second in alive:
                node = parents[first] = parents[second] = len(parents)
                parents.append(node)
                alive[node] = alive.pop(first).joined(alive.pop(second))
            else:
                offer(root(first), root(second))


def _likely_pairs(clusters: dict[int, Cluster], least: float) -> Iterator[list[int]]:
    """For each cluster, the few that share most of its heaviest terms."""
    tops = [(one, heaviest(one.weights, _INDEXED_TERMS)) for one in clusters.values()]
    keys = np.concatenate([one.keys[top] for one, top in tops])
    weights = np.concatenate([one.weights[top] for one, top in tops])
    owners = np.repeat(list(clusters), [len(top) for _, top in tops])
    order = np.lexsort((weights, keys))
    keys, weights, owners = keys[order], weights[order], owners[order]
    # A common term pairs a cluster only with those that weigh it most alike.
    base, codes, products = max(clusters) + 1, [], []
    for step in range(1, _NEIGHBOURS_BY_TERM + 1):
        rows = np.flatnonzero(keys[step:] == keys[:-step])
        first, second = owners[rows], owners[rows + step]
        codes.append(np.minimum(first, second) * base + np.maximum(first, second))
        products.append(weights[rows] * weights[rows + step])
    distinct, rows = np.unique(np.concatenate(codes), return_inverse=True)
    shared = np.bincount(rows, np.concatenate(products))
    likely = np.flatnonzero(shared >= least / 20)
    pairs = np.stack(np.divmod(distinct[likely], base), axis=1)
    pairs, shared = np.concatenate([pairs, pairs[:, ::-1]]), np.tile(shared[likely], 2)
    pairs = pairs[np.lexsort((-shared, pairs[:, 0]))]
    ranks = np.arange(len(pairs)) - pairs[:, 0].searchsorted(pairs[:, 0])
    yield from pairs[ranks < _NEIGHBOURS].tolist()
