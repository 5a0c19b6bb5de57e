"""The Counter for a small table or subtree in an embedded engine, answered from one GROUP BY.

The engine runs in this process, so its rows are here already. Servers never take this path.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.counts import MISSING, Bins, Counter, Counts, Path
from sqltree.learn.response import Response
from sqltree.tree.conditions import Condition, Range, Term, possible_totals

MOST_CELLS = 2_000_000
"""Rows times features."""

T = TypeVar("T")
_Rows = NDArray[np.intp]


class Patterns:
    """Each combination of fold, class and bins that occurs, with its rows and its other sums."""

    def __init__(
        self, features: Sequence[Bins], classes: int, codes: Sequence[_Rows], sums: Sequence[Counts]
    ) -> None:
        self.features, self.classes, self.sums = features, classes, sums
        self.folds, self.outcomes, *bins = codes
        self.ends = np.cumsum([feature.size for feature in features]).tolist()
        self.spans = list(map(slice, [0, *self.ends], self.ends))
        starts = np.array([span.start for span in self.spans])
        self.cells = (np.column_stack(bins) + starts) * classes + self.outcomes[:, np.newaxis]
        """Where each pattern counts, in all the features' tables laid end to end."""
        self._bins = {f.column.name: (f, column) for f, column in zip(features, bins, strict=True)}
        self._admitted: dict[Condition, NDArray[np.bool_]] = {}

    def without(self, *folds: int) -> "PatternCounter":
        return PatternCounter(self, np.flatnonzero(~np.isin(self.folds, folds)))

    def each_without(
        self, left_out: Sequence[tuple[int, ...]], work: Callable[[int, Counter], T]
    ) -> list[T]:
        return [work(number, self.without(*folds)) for number, folds in enumerate(left_out)]

    def tally(self, fold: int, paths: Sequence[Path]) -> Counts:
        return PatternCounter(self, np.flatnonzero(self.folds == fold)).tally(paths)

    def summed(self, rows: _Rows, cells: _Rows, height: int) -> Counts:
        """`cells` has the places at which each of those patterns counts."""
        flat, each = cells.ravel(), cells.size // max(len(rows), 1)
        tables = [
            np.bincount(flat, sums[rows].repeat(each), height * self.classes).reshape(height, -1)
            for sums in self.sums
        ]
        return np.hstack(tables) if tables[1:] else tables[0].astype(np.int64)

    def meets(self, condition: Condition, rows: _Rows) -> NDArray[np.bool_]:
        feature, column = self._bins[condition.column]
        if (admitted := self._admitted.get(condition)) is None:
            admitted = self._admitted[condition] = _admitted(condition, feature)
        return admitted.take(column[rows])


class PatternCounter(Counter):
    def __init__(self, patterns: Patterns, rows: _Rows) -> None:
        self.features = patterns.features
        self.response: Response = patterns.features[0].response
        self._patterns, self._rows = patterns, rows
        self._reached: dict[tuple[int, int], tuple[_Rows, Condition]] = {}
        self.totals = self.tally([()])[0]

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        patterns = self._patterns
        wholes = (patterns.summed(r, patterns.cells[r], patterns.ends[-1]) for r in self._on(paths))
        return [[whole[span] for span in patterns.spans] for whole in wholes]

    def tally(self, paths: Sequence[Path]) -> Counts:
        patterns = self._patterns
        return np.vstack([patterns.summed(r, patterns.outcomes[r], 1) for r in self._on(paths)])

    def count_by_total(self, terms: Sequence[Term], largest: int) -> list[Counts]:
        patterns, totals = self._patterns, possible_totals(terms)
        starts = (self._total(terms) - totals.start) * patterns.ends[-1] * patterns.classes
        cells = patterns.cells[self._rows] + starts[:, np.newaxis]
        whole = patterns.summed(self._rows, cells, len(totals) * patterns.ends[-1])
        return [whole.reshape(len(totals), patterns.ends[-1], -1)[:, s] for s in patterns.spans]

    def tally_flags(
        self, rules: Sequence[Condition], others: Sequence[Condition]
    ) -> tuple[Counts, Counts]:
        patterns, rows = self._patterns, self._rows
        flagged = self._total([Term(rule, 1 << i) for i, rule in enumerate(rules)])
        masks, sets = np.unique(flagged, return_inverse=True)
        cells = sets * patterns.classes + patterns.outcomes[rows]
        parts = [np.ones(len(rows), bool), *(patterns.meets(other, rows) for other in others)]
        return masks, np.stack([patterns.summed(rows[p], cells[p], len(masks)) for p in parts], 1)

    def _total(self, terms: Sequence[Term]) -> _Rows:
        each = (points * self._patterns.meets(c, self._rows) for c, points, _ in terms)
        return sum(each, np.zeros_like(self._rows))

    def _on(self, paths: Sequence[Path]) -> list[_Rows]:
        """Paths share their first steps with each other and with the last call's.

        Those are often the very objects, which are quick to look up.
        """
        earlier, reached, found = self._reached, {}, []
        for path in paths:
            rows = self._rows
            for step in path:
                if (key := (id(rows), id(step))) not in reached:
                    # The step is held too, so that no other object takes its id.
                    reached[key] = earlier.get(key) or (
                        rows.compress(self._patterns.meets(step, rows)),
                        step,
                    )
                rows = reached[key][0]
            found.append(rows)
        self._reached = reached
        return found


def _admitted(condition: Condition, bins: Bins) -> NDArray[np.bool_]:
    """For each row of the feature's count table."""
    admitted = np.zeros(bins.size, bool)
    if isinstance(condition, Range):
        cuts: Sequence[Any] = bins.values
        ends = condition.low, condition.high
        admitted[slice(*(None if end is None else bisect_left(cuts, end) + 2 for end in ends))] = (
            True
        )
    else:
        listed, values = (
            set(condition.values),
            bins.levels if bins.column.has_levels else bins.values,
        )
        admitted[1 : 1 + len(values)] = [value in listed for value in values]
        admitted ^= condition.negated
    admitted[MISSING] = condition.missing
    return admitted
