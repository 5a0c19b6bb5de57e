"""Fitting a network's tables to the counts of its levels, by EM where some rows lack one."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import mul

import numpy as np

from sqltree.kinds.network.theory import Graph
from sqltree.learn.logistic import Floats

_MOST_STEPS = 2000
_SETTLED, _NEAR_ENOUGH = 1e-6, 2e-3
"""Steps in the log-likelihood. A fit that only serves a test needs less precision."""


@dataclass(frozen=True)
class Tables:
    """A network's tables of counts.

    Arrays have an axis for each node, of length 1 where they do not depend on it.
    """

    names: Sequence[str]
    counts: Mapping[str, Floats]
    """For each node, the rows by its own level and its parents'. EM makes them fractions."""

    def given_parents(self, name: str) -> Floats:
        """A node's probabilities given its parents' levels.

        Where no row has those levels, the node's overall shares stand in.
        """
        axis, counts = self.names.index(name), self.counts[name]
        rows, overall = counts.sum(axis, keepdims=True), _margin(counts, [axis]) / counts.sum()
        return np.where(rows > 0, counts / np.where(rows > 0, rows, 1), overall)

    def joint(self) -> Floats:
        """The probability of each combination of all the nodes' levels."""
        return reduce(mul, map(self.given_parents, self.names))

    def outcome(self, names: Sequence[str]) -> Floats:
        """Each class's probability by those nodes' levels, with a last level for "not known".

        The last axis is the class. Levels that the tables rule out are given a sliver of a chance.
        """
        *constructs, target = self.names
        joint = reduce(
            mul, (self.given_parents(n) + 1e-15 for n in constructs), self.given_parents(target)
        )
        axes = [*map(self.names.index, names), len(constructs)]
        kept = summed_to(joint, axes)
        for axis in range(len(names)):
            kept = _with_sum(kept, axis)
        shares: Floats = kept / kept.sum(axis=-1, keepdims=True)
        return shares


@dataclass(frozen=True)
class Fitted:
    """A graph with its maximum-likelihood tables."""

    graph: Graph
    tables: Tables
    log_likelihood: float

    @property
    def parameters(self) -> int:
        names, counts = self.tables.names, self.tables.counts
        cells = sum(counts[name].size for name in names)
        # For each combination of its parents' levels, a node's probabilities add up to 1.
        fixed = sum(counts[name].size // counts[name].shape[i] for i, name in enumerate(names))
        return cells - fixed


@dataclass(frozen=True)
class Observed:
    """Rows per combination of levels. An axis has a further, last place if some rows lack it."""

    names: Sequence[str]
    sizes: Sequence[int]
    counts: Floats

    @property
    def n(self) -> float:
        return float(self.counts.sum())

    def vary_together(self, one: str, other: str) -> bool:
        """Whether each takes two levels among the rows that have both. If not, EM would guess."""
        first, second = map(self.names.index, (one, other))
        both = summed_to(self.counts, [first, second])[: self.sizes[first], : self.sizes[second]]
        return bool(min(both.any(axis=axis).sum() for axis in (0, 1)) > 1)

    def fitted(self, graph: Graph, start: Fitted | None = None) -> Fitted:
        """The graph's tables by maximum likelihood. EM starts from `start`, if it is given."""
        families = {name: [*map(self.names.index, [name, *graph[name]])] for name in self.names}
        joint, reached = np.full(self.sizes, 1 / math.prod(self.sizes)), -math.inf
        if start:
            # A cell that starts at nought would stay there.
            joint = 0.999 * start.tables.joint() + 0.001 * joint
        expected, _ = self._expected(joint)
        least_step = _NEAR_ENOUGH if start else _SETTLED
        for _ in range(_MOST_STEPS):
            tables = Tables(
                self.names, {n: _margin(expected, axes) for n, axes in families.items()}
            )
            expected, value = self._expected(tables.joint())
            if self.counts.shape == joint.shape or value - reached <= least_step:
                break
            reached = value
        return Fitted(graph, tables, value)

    def _expected(self, joint: Floats) -> tuple[Floats, float]:
        """The rows shared out over the levels that they lack, and their log-likelihood."""
        incomplete = [
            axis for axis, size in enumerate(self.sizes) if self.counts.shape[axis] > size
        ]
        chance = np.where(self.counts > 0, reduce(_with_sum, incomplete, joint), 1)
        ratio = self.counts / chance
        for axis in incomplete:
            known, lacking = np.split(ratio, [-1], axis)
            ratio = known + lacking
        # Rounding must not change counts that are known exactly.
        expected = joint * ratio if incomplete else self.counts
        return expected, float((self.counts * np.log(chance)).sum())


def _margin(array: Floats, axes: Sequence[int]) -> Floats:
    """The array summed over all other axes, which keep a length of 1."""
    others = tuple(axis for axis in range(array.ndim) if axis not in axes)
    summed: Floats = array.sum(others, keepdims=True)
    return summed


def summed_to(array: Floats, axes: Sequence[int]) -> Floats:
    """The array summed over all other axes, with these in the order given."""
    kept = np.moveaxis(_margin(array, axes), axes, range(len(axes)))
    return kept.reshape(kept.shape[: len(axes)])


def _with_sum(array: Floats, axis: int) -> Floats:
    """The array with a further place on the axis, which holds the sum along it."""
    return np.concatenate([array, array.sum(axis, keepdims=True)], axis)
