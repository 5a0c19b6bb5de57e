"""Counting a large table's weak columns once, and not at every level.

A trial tree is grown on the strong columns. The others are counted at its last nodes and summed
upward, which gives exact tables for all its nodes. The real tree is grown on all the columns, and
needs further queries only below a node where it departs from the trial.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from sqltree.counting.counter import SqlCounter
from sqltree.counting.folded import SomeFolds
from sqltree.learn.counts import Bins, Counter, Counts, Delegating, Path
from sqltree.learn.grow import CELLS_AT_ONCE, Splitter, grow
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.splits import Split
from sqltree.tree.nodes import Stop

FEWEST_ROWS = 100_000
_WEAK = 0.02
"""Of the best column's gain at the root."""
_MOST_NODES = 400


def with_shortlist(counter: SqlCounter | SomeFolds, learner: Splitter) -> Counter:
    """The counter itself, where most columns matter."""
    # All folds go by the same list, so that they can share their counts.
    whole = counter.folded.whole if isinstance(counter, SomeFolds) else counter
    gains = np.array(list(map(_gain, whole.features, whole.root)))
    strong = np.flatnonzero(gains > _WEAK * gains.max(initial=0)).tolist()
    cells = sum(table.size for table in counter.root)
    rows, nodes = (
        counter.response.rows(counter.totals),
        min(_MOST_NODES, CELLS_AT_ONCE // (cells + 1)),
    )
    if rows < FEWEST_ROWS or not 0 < 2 * len(strong) <= len(gains) or nodes < 8:
        return counter
    root = grow(counter.only(strong), _Trial(learner, float(3 * rows / nodes)), keep_tables=True)
    return _Prefetched(counter, _summed_upward(root, counter, strong))


def _gain(bins: Bins, table: Counts) -> float:
    """With a branch for each bin, less what chance gives to so many."""
    response, filled = bins.response, table[table.any(axis=1)]
    chance = (len(filled) - 1) * response.freedom(table.sum(axis=0))
    return float(response.statistic(filled[np.newaxis])[0] - chance - 4 * np.sqrt(2 * chance))


@dataclass
class _Trial:
    """The learner, kept to the large nodes."""

    learner: Splitter
    smallest: float

    def stop(self, node: GrowingNode, depth: int) -> Stop | None:
        return self.learner.stop(node, depth) or (
            Stop.MIN_SPLIT if node.n < self.smallest else None
        )

    def ranked(self, features: Sequence[Bins], tables: Sequence[Counts]) -> Iterator[Split]:
        return self.learner.ranked(features, tables)

    def refusal(self, best: Split) -> Stop:
        return self.learner.refusal(best)

    def trim(self, root: GrowingNode) -> bool:
        return self.learner.trim(root)


def _summed_upward(
    root: GrowingNode, counter: SqlCounter | SomeFolds, strong: Sequence[int]
) -> dict[Path, list[Counts]]:
    paths = dict(root.walk())
    opened = [node for node in paths if node.kept]
    inner = [node for node in opened if any(c.kept for c in node.children)]
    last = [c for node in inner for c in node.children if c not in inner]
    weak = [i for i in range(len(counter.features)) if i not in strong]
    if not last:
        return {}
    counted = counter.only(weak).count_all([paths[node] for node in last], max(c.n for c in last))
    tables = dict(zip(last, counted, strict=True))
    for node in reversed(inner):
        tables[node] = [
            np.sum(parts, axis=0) for parts in zip(*(tables[c] for c in node.children), strict=True)
        ]
    places = np.argsort([*strong, *weak]).tolist()
    joined = {paths[node]: [*(node.kept or []), *tables[node]] for node in opened}
    return {path: [both[place] for place in places] for path, both in joined.items()}


class _Prefetched(Delegating):
    def __init__(self, counter: SqlCounter | SomeFolds, known: dict[Path, list[Counts]]) -> None:
        self.features, self.response, self.totals = (
            counter.features,
            counter.response,
            counter.totals,
        )
        self._counter, self._known = counter, known

    @property
    def source(self) -> Counter:
        return self._counter

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        unknown = [path for path in paths if path not in self._known]
        counted = iter(self._counter.count(unknown, largest) if unknown else ())
        return [self._known.pop(path) if path in self._known else next(counted) for path in paths]
