"""Counting for the trees of all folds at once, a level of each at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from itertools import accumulate
from typing import NamedTuple, TypeVar

import numpy as np
import sqlalchemy as sa

from sqltree.counting.counter import SqlCounter
from sqltree.counting.lockstep import Ask, in_lockstep
from sqltree.db.engines.spelling import Sql, raw
from sqltree.learn.counts import Bins, Counter, Counts, Delegating, Folded, Path
from sqltree.learn.grow import CELLS_AT_ONCE
from sqltree.learn.response import Response
from sqltree.tree.columns import Column
from sqltree.tree.conditions import Condition, OneOf, merged
from sqltree.tree.values import Kind

T = TypeVar("T")

_TREE = Column("sqltree_tree", Kind.INTEGER, "integer")
_TREES_AT_ONCE = 12


def in_folds(whole: SqlCounter, fold: Sql, folds: int) -> Folded:
    return whole.patterns(fold, folds) if whole.fits_in_memory else FoldedCounts(whole, fold, folds)


class _Request(NamedTuple):
    tree: int
    left_out: tuple[int, ...]
    features: tuple[int, ...]
    paths: Sequence[Path]
    largest: int


_Found = dict[tuple[int, int], list[Counts]]
"""Count tables, by the tree and the path's place in its request."""


class FoldedCounts:
    def __init__(self, whole: SqlCounter, fold: Sql, folds: int) -> None:
        self.whole, self._fold, self._folds = whole, fold, folds
        (self._root,) = self._by_fold(whole, [()], int(whole.response.rows(whole.totals)))

    def tally(self, fold: int, paths: Sequence[Path]) -> Counts:
        return self.whole.on(self.whole.rows.where(self._fold == fold)).tally(paths)

    def without(self, folds: Sequence[int]) -> SqlCounter:
        return self.whole.on(self.whole.rows.where(self._fold.not_in(folds)))

    def each_without(
        self, left_out: Sequence[tuple[int, ...]], work: Callable[[int, Counter], T]
    ) -> list[T]:
        def task(tree: int, ask: Ask) -> T:
            root = _without(self._root, left_out[tree])
            request = _Request(tree, left_out[tree], tuple(range(len(root))), (), 0)
            own = self.whole.features, self.whole.response, root[0].sum(axis=0), root
            return work(tree, SomeFolds(self, ask, request, *own))

        tasks = [partial(task, tree) for tree in range(len(left_out))]
        return [
            result
            for start in range(0, len(tasks), _TREES_AT_ONCE)
            for result in in_lockstep(tasks[start : start + _TREES_AT_ONCE], self._answer)
        ]

    def _answer(self, waiting: Sequence[_Request]) -> list[list[list[Counts]]]:
        """As many of the first as fit in memory."""
        cells = [len(r.paths) * sum(self.whole.root[i].size for i in r.features) for r in waiting]
        requests = waiting[: max(1, sum(held <= CELLS_AT_ONCE for held in accumulate(cells)))]
        count = self._paired if self.whole.rows.is_sorted else self._shared
        found: _Found = {}
        for features in dict.fromkeys(request.features for request in requests):
            found |= count([request for request in requests if request.features == features])
        return [[found[r.tree, i] for i in range(len(r.paths))] for r in requests]

    def _shared(self, requests: Sequence[_Request]) -> _Found:
        """A scan for each tree, of the nodes that no tree before it has."""
        askers = defaultdict[frozenset[Condition], list[tuple[_Request, int]]](list)
        for request in requests:
            for i, path in enumerate(request.paths):
                askers[frozenset(merged(self.whole.plain(path)))].append((request, i))
        found: _Found = {}
        for first in requests:
            own = [each for each in askers.values() if each[0][0] is first]
            paths = [first.paths[each[0][1]] for each in own]
            if any(each[1:] for each in own):
                counted = self._by_fold(self.whole.only(first.features), paths, first.largest)
                for each, tables in zip(own, counted, strict=True):
                    found |= {(r.tree, i): _without(tables, r.left_out) for r, i in each}
            elif own:
                counter = self.without(first.left_out).only(first.features)
                keys = [(first.tree, i) for ((_, i),) in own]
                found |= zip(keys, counter.count(paths, first.largest), strict=True)
        return found

    def _paired(self, requests: Sequence[_Request]) -> _Found:
        """One scan, which pairs each row with each tree, and routes the pairs as if by one."""
        paths = {
            (r.tree, i): (OneOf(_TREE.name, (Decimal(r.tree),)), *path)
            for r in requests
            for i, path in enumerate(r.paths)
        }
        kept = {request.tree: self._fold.not_in(request.left_out) for request in requests}
        trees = sa.union_all(*(sa.select(raw(str(tree)).label(_TREE.name)) for tree in kept))
        rows = self.whole.rows.where(sa.or_(*((raw(_TREE.name) == k) & kept[k] for k in kept)))
        paired = sa.join(rows.source, trees.subquery("sqltree_trees"), sa.true())
        counter = self.whole.only(requests[0].features).on(replace(rows, source=paired), _TREE)
        counted = counter.count([*paths.values()], max(r.largest for r in requests))
        return dict(zip(paths, counted, strict=True))

    def _by_fold(
        self, counter: SqlCounter, paths: Sequence[Path], largest: int
    ) -> Iterator[list[Counts]]:
        per_fold = int(1.2 * largest / (self._folds - 1)) + 10
        cells = self._folds * sum(table.size for table in counter.root)
        at_once = max(1, CELLS_AT_ONCE // cells)
        for start in range(0, len(paths), at_once):
            some = paths[start : start + at_once]
            yield from counter.count_by(some, per_fold, self._fold, self._folds)


def _without(tables: Sequence[Counts], folds: tuple[int, ...]) -> list[Counts]:
    return [np.delete(table, folds, axis=0).sum(axis=0) for table in tables]


@dataclass
class SomeFolds(Delegating):
    """The Counter for the rows of some folds."""

    folded: FoldedCounts
    ask: Ask
    request: _Request
    """With no paths yet."""
    features: Sequence[Bins]
    response: Response
    totals: Counts
    root: list[Counts]

    def only(self, features: Sequence[int]) -> "SomeFolds":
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

    count_all = count

    @property
    def source(self) -> Counter:
        return self.folded.without(self.request.left_out).only(self.request.features)
