"""Counting for all folds at once. The trees of different folds mostly ask about the same nodes."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqltree.counting.counter import SqlCounter
from sqltree.db.engines.spelling import Sql
from sqltree.learn.counts import Bins, Counter, Counts, Delegating, Folded, Path
from sqltree.learn.grow import CELLS_AT_ONCE
from sqltree.learn.response import Response
from sqltree.tree.conditions import Condition, merged

_CELLS_KEPT = 2 * CELLS_AT_ONCE
_SHARED_DEPTH = 8
"""Below this, folds seldom agree on a node, and counting it for all of them is wasted."""


def in_folds(whole: SqlCounter, fold: Sql, folds: int) -> Folded:
    return whole.patterns(fold, folds) if whole.fits_in_memory else FoldedCounts(whole, fold, folds)


class FoldedCounts:
    def __init__(self, whole: SqlCounter, fold: Sql, folds: int) -> None:
        self.whole, self._fold, self._folds = whole, fold, folds
        self._cells = folds * len(whole.totals) * sum(bins.size for bins in whole.features)
        self._kept: dict[frozenset[Condition], list[Counts]] = {}
        self._narrowed: dict[tuple[int, ...], FoldedCounts] = {}

    def narrowed(self, features: tuple[int, ...]) -> "FoldedCounts":
        if features not in self._narrowed:
            fewer = FoldedCounts(self.whole.only(features), self._fold, self._folds)
            fewer._kept[frozenset()] = [self._kept[frozenset()][i] for i in features]
            self._narrowed[features] = fewer
        return self._narrowed[features]

    def without(self, *folds: int) -> "SomeFolds":
        return self.some([fold for fold in range(self._folds) if fold not in folds])

    def only(self, fold: int) -> "SomeFolds":
        return self.some([fold])

    def counter(self, folds: list[int]) -> SqlCounter:
        return self.whole.on(self.whole.rows.where(self._fold.in_(folds)))

    def count(self, paths: Sequence[Path], largest: int, folds: list[int]) -> list[list[Counts]]:
        def summed(tables: list[Counts]) -> list[Counts]:
            return [table[folds].sum(axis=0) for table in tables]

        if min(map(len, paths)) > _SHARED_DEPTH:
            return self.counter(folds).count(paths, largest)
        keys = [frozenset(merged(self.whole.plain(path))) for path in paths]
        found = {key: summed(self._kept[key]) for key in keys if key in self._kept}
        wanted = [(key, path) for key, path in zip(keys, paths, strict=True) if key not in found]
        at_once, per_fold = (
            max(1, CELLS_AT_ONCE // self._cells),
            int(1.2 * largest / len(folds)) + 10,
        )
        for start in range(0, len(wanted), at_once):
            some = dict(wanted[start : start + at_once])
            counted = self.whole.count_by([*some.values()], per_fold, self._fold, self._folds)
            for key, tables in zip(some, counted, strict=True):
                found[key] = summed(tables)
                # The first to come are nearest the root, where the trees agree most.
                if len(self._kept) * self._cells < _CELLS_KEPT:
                    self._kept[key] = tables
        return [found[key] for key in keys]

    def some(self, folds: list[int]) -> "SomeFolds":
        n = int(self.whole.response.rows(self.whole.totals)) * len(folds) // self._folds
        (tables,) = self.count([()], n, folds)
        totals = tables[0].sum(axis=0)
        return SomeFolds(self, folds, self.whole.features, self.whole.response, totals, tables)


@dataclass
class SomeFolds(Delegating):
    """The Counter for the rows of some folds."""

    folded: FoldedCounts
    folds: list[int]
    features: Sequence[Bins]
    response: Response
    totals: Counts
    root: list[Counts]

    def only(self, features: Sequence[int]) -> "SomeFolds":
        return self.folded.narrowed(tuple(features)).some(self.folds)

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        return self.folded.count(paths, largest, self.folds)

    count_all = count

    @property
    def source(self) -> Counter:
        return self.folded.counter(self.folds)
