"""The Counter for a table in an embedded engine, whose bins are fetched once.

The engine runs in this process, so its rows are here already. Servers never take this path.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sqltree.count.coded_rows import CodedRows, RowNumbers
from sqltree.learn.counts import Bins, Counter, Counts, Path
from sqltree.learn.response import Response
from sqltree.model.conditions import Condition, Term, possible_totals

T = TypeVar("T")


class MemoryRows:
    """The training rows in memory, with each one's fold, class and bins."""

    def __init__(self, features: Sequence[Bins], coded: CodedRows) -> None:
        self.features, self.coded = features, coded
        self._places = {bins.column.name: i for i, bins in enumerate(features)}
        self._test = lru_cache(1024)(self._new_test)

    def without(self, *folds: int) -> "MemoryCounter":
        """A counter for the rows outside these folds."""
        return MemoryCounter(self, ~np.isin(self.coded.folds, folds, kind="sort"))

    def each_without(
        self, left_out: Sequence[tuple[int, ...]], work: Callable[[int, Counter], T]
    ) -> list[T]:
        return [work(number, self.without(*folds)) for number, folds in enumerate(left_out)]

    @cached_property
    def whole(self) -> Counts:
        """The count tables of all the rows."""
        return self.coded.tables(np.arange(len(self.coded.folds), dtype=np.int32))

    def meets(self, condition: Condition, rows: RowNumbers) -> NDArray[np.bool_]:
        """For each of these rows, whether it meets the condition."""
        return self.coded.passes(rows, *self._test(condition))

    def _new_test(self, condition: Condition) -> tuple[int, NDArray[np.bool_]]:
        place = self._places[condition.column]
        return self.coded.test(place, self.features[place].admitted(condition))


class MemoryCounter(Counter):
    """The counter for some of the rows that are held in memory."""

    def __init__(self, held: MemoryRows, chosen: NDArray[np.bool_]) -> None:
        self.features = held.features
        self.response: Response = held.features[0].response
        self._held, self._coded = held, held.coded
        self._rows: RowNumbers = np.flatnonzero(chosen).astype(np.int32)
        self._root, self._chosen = _Part(self._rows), chosen
        self.totals = self.tally([()])[0]

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        wholes = map(self._tables, paths)
        return [[whole[span] for span in self._coded.spans] for whole in wholes]

    def tally(self, paths: Sequence[Path]) -> Counts:
        return np.vstack([self._coded.sums(self._on(path)) for path in paths])

    def count_by_total(self, terms: Sequence[Term], largest: int) -> list[Counts]:
        totals = possible_totals(terms)
        places = (self._total(terms) - totals.start).astype(np.min_scalar_type(len(totals)))
        sizes, ordered = np.bincount(places), self._rows[places.argsort(kind="stable")]
        shape = len(totals), self._coded.spans[-1].stop, len(self.totals)
        whole = np.zeros(shape, self.totals.dtype)
        for place, rows in enumerate(np.split(ordered, sizes.cumsum())):
            if len(rows):
                whole[place] = self._coded.tables(rows)
        return [whole[:, span] for span in self._coded.spans]

    def tally_flags(
        self, rules: Sequence[Condition], others: Sequence[Condition]
    ) -> tuple[Counts, Counts]:
        rows = self._rows
        flagged = self._total([Term(rule, 1 << i) for i, rule in enumerate(rules)])
        if 1 << len(rules) > len(rows):
            masks, sets = np.unique(flagged, return_inverse=True)
        else:
            # The same without sorting.
            occurs = np.bincount(flagged) > 0
            masks, sets = np.flatnonzero(occurs), (occurs.cumsum() - 1).take(flagged)
        sums = [self._coded.sums(rows, sets, len(masks))]
        for other in others:
            met = np.flatnonzero(self._held.meets(other, rows))
            sums.append(self._coded.sums(rows.take(met), sets.take(met), len(masks)))
        return masks, np.stack(sums, 1)

    def _tables(self, path: Path) -> Counts:
        """All the features' count tables on a path, end to end."""
        if path or not len(self._chosen) / 2 < len(self._rows) < len(self._chosen):
            return self._coded.tables(self._on(path))
        # The folds' roots are each the whole less a small part.
        left_out = np.flatnonzero(~self._chosen).astype(np.int32)
        return self._held.whole - self._coded.tables(left_out)

    def _total(self, terms: Sequence[Term]) -> Counts:
        """Each row's total of the terms' points."""
        each = (points * self._held.meets(c, self._rows) for c, points, _ in terms)
        return sum(each, np.zeros(len(self._rows), np.int64))

    def _on(self, path: Path) -> RowNumbers:
        """The numbers of the rows on a path, which are valid until the next call.

        Steps are known by identity, since paths that start alike mostly hold the very same objects.
        """
        part = self._root
        for step in path:
            if id(step) not in part.below:
                part.divide(step, self._held.meets(step, part.rows))
            part = part.below[id(step)]
        return part.rows


@dataclass
class _Part:
    """A node's row numbers. Its children's are slices of them, so depth takes no memory."""

    rows: RowNumbers
    step: Condition | None = None
    """Held so that no other object takes its id."""
    below: dict[int, "_Part"] = field(default_factory=dict)
    taken: int = 0
    """How many of its first rows belong to the children so far."""

    def divide(self, step: Condition, meets: NDArray[np.bool_]) -> None:
        """Add the child for a step, by moving the rows that meet it next to its siblings' rows."""
        if meets[: self.taken].any():
            # It is no sibling of the steps so far, as when pruning tries another question.
            self.below, self.taken = {}, 0
        rest, meets = self.rows[self.taken :], meets[self.taken :]
        size = np.count_nonzero(meets)
        if size < len(rest):
            rest[:size], rest[size:] = rest.compress(meets), rest.compress(~meets)
        self.below[id(step)], self.taken = _Part(rest[:size], step), self.taken + int(size)
