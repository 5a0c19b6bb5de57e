"""Counting a large table's weak columns once, and not at every level.

A trial tree is grown on the strong columns. The others are counted at its last nodes and summed
upward, which gives exact tables for all its nodes. The real tree is grown on all the columns, and
needs further queries only below a node where it departs from the trial.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sqltree.count.counter import SqlCounter
from sqltree.count.folded import FoldSubsetCounter
from sqltree.learn.counts import Bins, Counter, Counts, DelegatingCounter, Path
from sqltree.learn.grow import CELLS_AT_ONCE, Splitter, grow
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.response import Response
from sqltree.learn.splits import Split
from sqltree.model.nodes import Stop

FEWEST_ROWS = 100_000
_WEAK = 0.02
"""A column is weak if it gains under this share of the best column's gain at the root."""
_MOST_NODES = 400


def _are_strong(response: Response, tables: Sequence[Counts]) -> list[bool]:
    """For each count table at the root, whether its column gains a fair share of the best's."""
    gains = [_gain(response, table) for table in tables]
    least = _WEAK * max([0, *gains])
    return [gain > least for gain in gains]


def _gain(response: Response, table: Counts) -> float:
    """A column's test statistic with a branch for each bin, less what chance gives to so many."""
    filled = table[table.any(axis=1)]
    chance = (len(filled) - 1) * response.degrees_of_freedom(table.sum(axis=0))
    return float(response.statistic(filled[np.newaxis])[0] - chance - 4 * np.sqrt(2 * chance))


@dataclass(frozen=True)
class TrialTree:
    """The first levels of a tree on the strong columns alone, with their count tables."""

    strong: Sequence[str]
    """The names of the columns that it was grown on."""
    paths: Mapping[GrowingNode, Path]
    inner: Sequence[GrowingNode]
    """The nodes that have a counted child, parents first."""
    last: Sequence[GrowingNode]
    """The nodes just below those, which take every row between them."""

    @classmethod
    def grown(
        cls, counter: SqlCounter | FoldSubsetCounter, learner: Splitter
    ) -> "TrialTree | None":
        """Grow a trial tree, or return None if the table is small or most columns matter."""
        # All folds go by the same list, so that they can share their counts.
        whole = counter.folded.whole if isinstance(counter, FoldSubsetCounter) else counter
        heights = [*map(len, counter.root)]
        nodes = min(_MOST_NODES, CELLS_AT_ONCE // (sum(heights) * len(counter.totals) + 1))
        if counter.response.rows(counter.totals) < FEWEST_ROWS or nodes < 8:
            return None
        strong = np.flatnonzero(_are_strong(whole.response, whole.root)).tolist()
        if not 0 < 2 * len(strong) <= len(heights):
            return None
        root = grow(counter.only(strong), _FewNodes(learner, nodes), keep_tables=True)
        paths = dict(root.walk())
        inner = [node for node in paths if any(child.kept_tables for child in node.children)]
        last = [child for node in inner for child in node.children if child not in inner]
        names = [counter.features[i].column.name for i in strong]
        return cls(strong=names, paths=paths, inner=inner, last=last or [root])

    def counter(self, source: SqlCounter | FoldSubsetCounter) -> Counter:
        """A counter that has every feature's tables at the trial's nodes, and asks for others."""
        names = [bins.column.name for bins in source.features]
        lacking = {name: i for i, name in enumerate(names) if name not in self.strong}
        paths, largest = [self.paths[node] for node in self.last], max(n.n for n in self.last)
        weak = dict(
            zip(lacking, source.count_all([*lacking.values()], paths, largest), strict=True)
        )
        tables = {
            node: {n: each[i] for n, each in weak.items()} for i, node in enumerate(self.last)
        }
        for node in reversed(self.inner):
            tables[node] = {n: np.sum([tables[c][n] for c in node.children], axis=0) for n in weak}
        known = {}
        for node, own in tables.items():
            if node.kept_tables:
                own.update(zip(self.strong, node.kept_tables, strict=True))
                known[self.paths[node]] = [own[name].copy() for name in names]
        return _Prefetched(source, known)


@dataclass
class _FewNodes:
    """A learner that is stopped at the last level that keeps the tree within `most` nodes."""

    learner: Splitter
    most: int

    def stop(self, node: GrowingNode, depth: int) -> Stop | None:
        return self.learner.stop(node, depth)

    def ranked(self, features: Sequence[Bins], tables: Sequence[Counts]) -> Iterator[Split]:
        return self.learner.ranked(features, tables)

    def refusal(self, best: Split) -> Stop:
        return self.learner.refusal(best)

    def trim(self, root: GrowingNode) -> bool:
        is_cut = self.learner.trim(root)
        nodes = root.bottom_up()
        if sum(bool(node.kept_tables or not node.stop) for node in nodes) <= self.most:
            return is_cut
        for node in nodes:
            if any(not (child.kept_tables or child.stop) for child in node.children):
                node.cut()
        return True


class _Prefetched(DelegatingCounter):
    """A counter that has some paths' count tables already, and gives each of them out once."""

    def __init__(
        self, counter: SqlCounter | FoldSubsetCounter, known: dict[Path, list[Counts]]
    ) -> None:
        self.features = counter.features
        self.response = counter.response
        self.totals = counter.totals
        self._counter, self._known = counter, known

    @property
    def source(self) -> Counter:
        return self._counter

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        unknown = [path for path in paths if path not in self._known]
        counted = iter(self._counter.count(unknown, largest) if unknown else ())
        return [self._known.pop(path) if path in self._known else next(counted) for path in paths]
