"""Count tables, and the protocol through which a learner asks for them.

A count table belongs to one feature at one node. It has a row for missing values and one for each
bin, and each row holds the response's sums, which for plain classes are the rows of each class.
"""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.response import ClassCounts, Response, Sums
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, Range, Term
from sqltree.model.values import Value

T = TypeVar("T")
Counts = Sums
Path = tuple[Condition, ...]
"""The conditions from the root to a node."""

MISSING = 0
"""The row of a count table that holds the missing values. The bins follow it."""
_CLASS_COUNTS = ClassCounts()


@dataclass(frozen=True)
class ForcedQuestion:
    """The question that the user wants at the root."""

    column: str
    cut: Decimal | None = None
    """None leaves the choice of a cut to the learner."""


@dataclass(frozen=True)
class Bins:
    """How one feature's values are grouped for counting."""

    column: Column
    values: tuple[Value, ...]
    """The categories, or an ordered column's cuts: bin i + 1 ends at cut i, and includes it."""
    position: int = 0
    """The column's place in its table."""
    greatest: Value | None = None
    """An ordered column's last value, where its values are known."""
    response: Response = _CLASS_COUNTS
    has_rare: bool = False
    """Whether a last bin holds the categories that are too rare to be named."""
    must_cut: bool = False
    """Whether asking only if it has a value is ruled out."""

    @property
    def is_ordered(self) -> bool:
        return self.column.role is Role.ORDERED

    @property
    def levels(self) -> tuple[Value, ...]:
        """The values of an ordered text column, from first to last."""
        return (*self.values, str(self.greatest))

    def between(self, low: Value | None, high: Value | None, missing: bool) -> Condition:
        """The condition for values over `low` and up to `high`.

        SQL knows no order of text, so the levels of a text column are listed.
        """
        if not self.column.has_levels:
            return Range(self.column.name, low, high, missing)
        start, stop = (None if cut is None else self.levels.index(cut) + 1 for cut in (low, high))
        return OneOf(self.column.name, self.levels[start:stop], missing=missing)

    def admitted(self, condition: Condition) -> NDArray[np.bool_]:
        """For each row of the count table, whether its values meet the condition."""
        admitted = np.zeros(self.size, bool)
        if isinstance(condition, Range):
            cuts: Sequence[Any] = self.values
            # Cut i ends row i + 1, so the first row over it is i + 2.
            start, stop = (
                None if cut is None else bisect_left(cuts, cut) + 2
                for cut in (condition.low, condition.high)
            )
            admitted[start:stop] = True
        else:
            listed = set(condition.values)
            values = self.levels if self.column.has_levels else self.values
            admitted[1 : 1 + len(values)] = [value in listed for value in values]
            admitted ^= condition.negated
        admitted[MISSING] = condition.missing
        return admitted

    @property
    def size(self) -> int:
        """The number of rows in this feature's count table."""
        return 1 + len(self.values) + (self.is_ordered or self.has_rare)


class Counter(Protocol):
    """A source of count tables for one set of rows. It is all that a learner sees of the data."""

    features: Sequence[Bins]
    response: Response
    totals: Counts
    """The sums over all the rows."""

    def count(self, paths: Sequence[Path], largest: int) -> list[list[Counts]]:
        """For each path and each feature, the count table of the rows on that path.

        The paths do not overlap, and none has more than `largest` rows.
        """
        ...

    def tally(self, paths: Sequence[Path]) -> Counts:
        """For each path, the sums over its rows. The paths do not overlap."""
        ...

    def count_by_total(self, terms: Sequence[Term], largest: int) -> list[Counts]:
        """For each feature, a count table for each total that the terms' points can come to.

        No total has over `largest` rows.
        """
        ...

    def tally_flags(
        self, rules: Sequence[Condition], others: Sequence[Condition]
    ) -> tuple[Counts, Counts]:
        """Each combination of `rules` that some row meets, and the sums over its rows.

        The combinations are bit masks, in ascending order. The sums are shaped (combination, part,
        sum). The first part is all of its rows, and each later one is those that also meet one of
        `others`.
        """
        ...


class DelegatingCounter(Counter):
    """A counter that answers `count` itself, and passes every other request to `source`."""

    @property
    @abstractmethod
    def source(self) -> Counter: ...

    def tally(self, paths: Sequence[Path]) -> Counts:
        return self.source.tally(paths)

    def count_by_total(self, terms: Sequence[Term], largest: int) -> list[Counts]:
        return self.source.count_by_total(terms, largest)

    def tally_flags(
        self, rules: Sequence[Condition], others: Sequence[Condition]
    ) -> tuple[Counts, Counts]:
        return self.source.tally_flags(rules, others)


class FoldedRows(Protocol):
    """The training rows, dealt into folds."""

    def each_without(
        self, left_out: Sequence[tuple[int, ...]], work: Callable[[int, Counter], T]
    ) -> list[T]:
        """Run `work` once for each set of folds to leave out, and return the results.

        It gets that set's place in `left_out`, and a counter for the remaining rows.
        """
        ...


def held_out(
    parts: FoldedRows, folds: int, asked: Sequence[tuple[int, Sequence[Path]]]
) -> list[Counts]:
    """For each fold and its paths, the paths' sums over the rows of that fold alone."""
    others = [tuple(k for k in range(folds) if k != fold) for fold, _ in asked]
    return parts.each_without(others, lambda number, rows: rows.tally(asked[number][1]))


Folds = Callable[[int], FoldedRows]
"""Deals the training rows into that many folds."""
