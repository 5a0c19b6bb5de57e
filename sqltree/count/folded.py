"""Counting for the trees of all folds at once, a level of each at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, chain, islice
from typing import NamedTuple, TypeVar

import numpy as np
import sqlalchemy as sa

from sqltree.count.counter import SqlCounter
from sqltree.count.lockstep import Ask, in_lockstep
from sqltree.count.overlay import Piece, overlay
from sqltree.db.engines.spelling import Sql, raw
from sqltree.learn.counts import Bins, Counter, Counts, DelegatingCounter, Path
from sqltree.learn.grow import CELLS_AT_ONCE
from sqltree.learn.response import Response

T = TypeVar("T")

_TREE = raw("sqltree_tree")
_FEWEST_ROWS = 20_000
"""In fewer rows, working out the pieces costs more than counting each tree's rows."""
_NODES_AT_ONCE = 300
_TREES_AT_ONCE = 12


class _Request(NamedTuple):
    """One tree's request for the count tables of some nodes, in the folds that it keeps."""

    tree: int
    left_out: tuple[int, ...]
    features: tuple[int, ...]
    paths: Sequence[Path]
    largest: int


_Found = dict[tuple[int, int], list[Counts]]
"""Count tables, by the tree and the path's place in its request."""


class FoldedCounts:
    """Rows in folds that stay in the database. The trees of several folds share its scans."""

    def __init__(self, whole: SqlCounter, fold: Sql, folds: int) -> None:
        self.whole, self._fold, self._folds = whole, fold, folds
        (self._root,) = self._by_fold(whole, [()], int(whole.response.rows(whole.totals)))

    def without(self, folds: Sequence[int]) -> SqlCounter:
        """A plain counter for the rows outside these folds."""
        return self.whole.on(self.whole.rows.where(self._fold.not_in(folds)))

    def each_without(
        self, left_out: Sequence[tuple[int, ...]], work: Callable[[int, Counter], T]
    ) -> list[T]:
        def task(tree: int, ask: Ask) -> T:
            root = _without(self._root, left_out[tree])
            request = _Request(
                tree, left_out[tree], features=tuple(range(len(root))), paths=(), largest=0
            )
            counter = FoldSubsetCounter(
                folded=self,
                ask=ask,
                request=request,
                features=self.whole.features,
                response=self.whole.response,
                totals=root[0].sum(axis=0),
                root=root,
            )
            return work(tree, counter)

        tasks = [partial(task, tree) for tree in range(len(left_out))]
        return [
            result
            for start in range(0, len(tasks), _TREES_AT_ONCE)
            for result in in_lockstep(tasks[start : start + _TREES_AT_ONCE], self._answer)
        ]

    def _answer(self, waiting: Sequence[_Request]) -> list[list[list[Counts]]]:
        """The count tables for as many of the first requests as fit in memory."""
        cells = [len(r.paths) * sum(self.whole.root[i].size for i in r.features) for r in waiting]
        fitting = sum(held <= CELLS_AT_ONCE for held in accumulate(cells))
        requests = waiting[: max(1, fitting)]
        found: _Found = {}
        for features in dict.fromkeys(request.features for request in requests):
            found |= self._count([request for request in requests if request.features == features])
        return [[found[r.tree, i] for i in range(len(r.paths))] for r in requests]

    def _count(self, requests: Sequence[_Request]) -> _Found:
        """The count tables for requests with the same features, by the cheapest of three ways."""
        nodes = [(request, i) for request in requests for i in range(len(request.paths))]
        counter = self.whole.only(requests[0].features)
        if pieces := self._pieces(counter, requests):
            counted = self._summed(counter, pieces, [request for request, _ in nodes])
        elif counter.rows.is_sorted:
            counted = self._paired(counter, requests)
        else:
            each = (
                self.without(r.left_out).only(r.features).count(r.paths, r.largest)
                for r in requests
            )
            counted = [*chain.from_iterable(each)]
        return {(r.tree, i): tables for (r, i), tables in zip(nodes, counted, strict=True)}

    def _pieces(self, counter: SqlCounter, requests: Sequence[_Request]) -> list[Piece]:
        """Pieces of the rows that, counted by fold, add up to all the trees' nodes.

        There are none if the trees differ so much that counting each is quicker.
        """
        if len(requests) < 2 or counter.response.rows(counter.totals) < _FEWEST_ROWS:
            return []
        # A scan by fold takes about twice as long as one tree's.
        most = len(requests) * (self._at_once(counter) // 2 + 1)
        paths = [path for request in requests for path in request.paths]
        pieces = list(islice(overlay(paths, self.whole.features, self.whole.root), most + 1))
        return pieces if len(pieces) <= most else []

    def _summed(
        self, counter: SqlCounter, pieces: Sequence[Piece], askers: Sequence[_Request]
    ) -> list[list[Counts]]:
        """Each node's tables, from its pieces in the folds that its asker keeps."""
        sums = np.zeros((len(askers), *np.concatenate(counter.root).shape), counter.totals.dtype)
        largest = max(request.largest for request in askers)
        by_fold = self._by_fold(counter, [path for path, _ in pieces], largest)
        for (_, holders), tables in zip(pieces, by_fold, strict=True):
            joined = np.concatenate(tables, axis=1)
            total = joined.sum(axis=0)
            for node in holders:
                sums[node] += total - sum(joined[fold] for fold in askers[node].left_out)
        ends = list(accumulate(map(len, counter.root)))
        return [np.split(own.copy(), ends[:-1]) for own in sums]

    def _paired(self, counter: SqlCounter, requests: Sequence[_Request]) -> list[list[Counts]]:
        """Count every request in one scan that pairs each row with each tree, and so sorts once."""
        kept = {request.tree: self._fold.not_in(request.left_out) for request in requests}
        trees = sa.union_all(*(sa.select(raw(str(tree)).label(_TREE.name)) for tree in kept))
        rows = self.whole.rows.where(sa.or_(*(sa.and_(_TREE.in_([k]), kept[k]) for k in kept)))
        paired = sa.join(rows.source, trees.subquery("sqltree_trees"), sa.true())
        paths = [(request.tree, path) for request in requests for path in request.paths]
        largest = max(request.largest for request in requests)
        return counter.on(replace(rows, source=paired)).count_each(_TREE, paths, largest)

    def _by_fold(
        self, counter: SqlCounter, paths: Sequence[Path], largest: int
    ) -> Iterator[list[Counts]]:
        """For each path and feature, the count table of each fold."""
        per_fold, at_once = int(1.2 * largest / (self._folds - 1)) + 10, self._at_once(counter)
        for start in range(0, len(paths), at_once):
            some = paths[start : start + at_once]
            yield from counter.count_by(some, per_fold, self._fold, self._folds)

    def _at_once(self, counter: SqlCounter) -> int:
        """How many nodes have room for their count tables by fold."""
        cells = self._folds * sum(table.size for table in counter.root)
        return max(1, min(_NODES_AT_ONCE, CELLS_AT_ONCE // (cells + 1)))


def _without(tables: Sequence[Counts], folds: tuple[int, ...]) -> list[Counts]:
    """Each feature's count table, summed over all folds but these."""
    return [np.delete(table, folds, axis=0).sum(axis=0) for table in tables]


@dataclass
class FoldSubsetCounter(DelegatingCounter):
    """The counter for one tree's folds. Its requests wait until the other trees have asked too."""

    folded: FoldedCounts
    ask: Ask
    request: _Request
    """What each of its requests has in common, with no paths yet."""
    features: Sequence[Bins]
    response: Response
    totals: Counts
    root: list[Counts]

    def only(self, features: Sequence[int]) -> "FoldSubsetCounter":
        numbers = tuple(self.request.features[i] for i in features)
        return replace(
            self,
            request=self.request._replace(features=numbers),
            features=[self.features[i] for i in features],
            root=[self.root[i] for i in features],
        )

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        if list(paths) == [()]:
            return [[table.copy() for table in self.root]]
        return list(self.ask(self.request._replace(paths=paths, largest=largest)))

    def tally(self, paths: Sequence[Path]) -> Counts:
        """Each path's sums, from the narrowest feature's table, so that trees can share a scan."""
        narrowest = min(range(len(self.root)), key=lambda i: len(self.root[i]))
        counted = self.only([narrowest]).count(paths, int(self.response.rows(self.totals)))
        return np.array([table.sum(axis=0) for (table,) in counted])

    def count_all(
        self, features: Sequence[int], paths: Sequence[Path], largest: int
    ) -> list[Counts]:
        counted = self.only(features).count(paths, largest)
        return [np.stack(tables) for tables in zip(*counted, strict=True)]

    @property
    def source(self) -> Counter:
        return self.folded.without(self.request.left_out).only(self.request.features)
