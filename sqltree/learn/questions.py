"""The ways in which one column can split one node."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.counts import MISSING, Bins, Counts
from sqltree.model.conditions import Condition, OneOf, is_missing, is_present
from sqltree.model.values import Value

RowIndexes = NDArray[np.intp]
"""Row numbers in a count table."""

_MOST_FOR_EVERY_SUBSET = 10


class Branch(NamedTuple):
    """One outcome of a question: its condition, and the sums and number of its rows."""

    condition: Condition
    counts: tuple[int, ...]
    n: int
    saw_missing: bool = False

    @classmethod
    def of(cls, bins: Bins, condition: Condition, sums: Counts, saw_missing: bool) -> "Branch":
        return cls(condition, tuple(sums.tolist()), int(bins.response.rows(sums)), saw_missing)


@dataclass(frozen=True)
class Questions:
    """The candidate questions about one feature at one node, in the order that breaks ties.

    All have sums, but only a chosen one gets its conditions, from `branches`.
    """

    bins: Bins
    counts: Counts
    """Shaped (question, branch, sum)."""
    branches: Callable[[int], tuple[Branch, ...]]
    """Gives the branches of the question with that number."""
    groups: Counts | None = None
    """For sets of categories: the groups of rows that were free to go either way."""
    valued: Counts | None = None
    """Where a test is to judge only the rows with a named value: those on each side."""

    @property
    def tested(self) -> Counts:
        """The sums per branch that a significance test is to judge."""
        return self.counts if self.valued is None else self.valued

    @property
    def degrees_of_freedom(self) -> int:
        groups = self.tested[0] if self.groups is None else self.groups
        return (len(groups) - 1) * self.bins.response.degrees_of_freedom(groups.sum(axis=0))


def thresholds(bins: Bins, table: Counts, *, centred: bool = False) -> Questions | None:
    """The questions `x <= t` about an ordered feature, or None if it cannot split the node.

    Each cut comes with missing values to the right, and then to the left. The last question is
    whether `x` is present. `t` is the node's last value on the left, or if `centred`, the last cut
    up to the middle of the gap.
    """
    (rows,) = bins.response.rows(table).nonzero()
    if len(rows) < 2:
        return None
    has_missing = bool(rows[0] == MISSING)
    filled = rows[1:] if has_missing else rows
    below = table[filled].cumsum(axis=0)
    if has_missing:
        left = np.repeat(below, 2, axis=0)[:-1]
        left[1::2] += table[MISSING]
    else:
        left = below[:-1]
    counts = _against_the_rest(left, below[-1] + table[MISSING])

    def branches(question: int) -> tuple[Branch, ...]:
        low, high = counts[question]
        if has_missing and question == len(counts) - 1:
            return presence(bins, low, high)
        is_low_larger = bins.response.rows(low) >= bins.response.rows(high)
        step, missing_low = divmod(question, 2) if has_missing else (question, is_low_larger)
        cut = (
            _mid_gap(bins, *filled[step : step + 2] - 1)
            if centred and not bins.column.has_levels
            else bins.values[filled[step] - 1]
        )
        goes_low = bool(missing_low)
        sides = (
            Branch.of(bins, bins.between(None, cut, goes_low), low, has_missing and goes_low),
            Branch.of(
                bins, bins.between(cut, None, not goes_low), high, has_missing and not goes_low
            ),
        )
        return with_defaults(sides) if bins.column.has_levels else sides

    asked = counts[:-1] if has_missing and bins.must_cut else counts
    return Questions(bins, asked, branches) if len(asked) else None


def presence(bins: Bins, present: Counts, missing: Counts) -> tuple[Branch, ...]:
    """The two branches of the question whether the feature has a value."""
    name = bins.column.name
    return (
        Branch.of(bins, is_present(name), present, saw_missing=False),
        Branch.of(bins, is_missing(name), missing, saw_missing=True),
    )


def _mid_gap(bins: Bins, left: int, right: int) -> Value:
    """The last cut up to halfway between two bins that have only empty bins between them."""
    cuts: Sequence[Any] = bins.values
    following = cuts[right] if right < len(cuts) else bins.greatest
    if following is None or (isinstance(following, Decimal) and not following.is_finite()):
        return bins.values[left]
    middle = cuts[left] + (following - cuts[left]) / 2
    return bins.values[max(left, bisect_right(cuts, middle, left, right) - 1)]


def subsets(
    bins: Bins, table: Counts, smallest: int, *, every: bool = False, sided: bool = False
) -> Questions | None:
    """The questions that set some categories against the rest, or None if there are none.

    They are found by ordering the categories by each class's rate, which is exact for two classes.
    For more, `every` tries all sets of a few categories. Categories of under `smallest` rows move
    together. With `sided`, the sums come in the order of the branches.
    """
    sizes = bins.response.rows(table)
    (filled,) = sizes.nonzero()
    if len(filled) < 2:
        return None
    common, rare, pooled = filled, filled[:0], table[filled]
    if smallest > 1 and not (is_common := sizes[filled] >= smallest).all():
        common, rare = filled[is_common], filled[~is_common]
        pooled = pool_rare(bins, table, smallest)
    if len(pooled) < 2:
        return None
    orders = bins.response.orders(pooled)
    if is_exhaustive := every and len(orders) > 1 and len(pooled) <= _MOST_FOR_EVERY_SUBSET:
        members = _every_subset(len(pooled))
        left = members @ pooled
    else:
        left = np.concatenate([pooled[order].cumsum(axis=0)[:-1] for order in orders])

    def bins_of(groups: RowIndexes) -> RowIndexes:
        """The bins behind some rows of `pooled`, whose last row may stand for all the rare ones."""
        own = common[groups[groups < len(common)]]
        return np.union1d(own, rare if len(common) in groups else rare[:0])

    def branches(question: int) -> tuple[Branch, ...]:
        if is_exhaustive:
            parts = [np.flatnonzero(members[question] == side) for side in (0, 1)]
        else:
            which, step = divmod(question, len(pooled) - 1)
            parts = np.split(orders[which], [step + 1])
        sides = [bins_of(groups) for groups in parts]
        # The smaller side is the one that is listed, which leaves the larger to catch the rest.
        sides.sort(key=lambda rows: (sizes[rows].sum(), rows[0]))
        return with_defaults(_listed(bins, table, rows) for rows in sides)

    counts = _against_the_rest(left, pooled.sum(axis=0))
    if sided:
        # As in `branches`: the smaller side first, or in a tie, the one with the first bin.
        first = len(common) if len(rare) and not (len(common) and common[0] < rare[0]) else 0
        has_first = np.concatenate([np.cumsum(order == first)[:-1] for order in orders])
        lead = bins.response.rows(counts) @ [1, -1]
        swapped = (lead > 0) | ((lead == 0) & (has_first == 0))
        counts[swapped] = counts[swapped, ::-1]
    return Questions(bins, counts, branches, pooled)


def _every_subset(groups: int) -> NDArray[np.int64]:
    """A row of flags for each way to part the groups in two. The last group is never flagged."""
    masks = np.arange(1, 2 ** (groups - 1))[:, np.newaxis]
    return (masks >> np.arange(groups)) & 1


def pool_rare(bins: Bins, table: Counts, smallest: int) -> Counts:
    """The count table with its bins of under `smallest` rows summed into a last one."""
    is_common = bins.response.rows(table) >= smallest
    rest = table[~is_common].sum(axis=0, keepdims=True)
    return np.concatenate([table[is_common], rest]) if rest.any() else table[is_common]


def multiway(bins: Bins, table: Counts, smallest: int = 1) -> Questions | None:
    """The question with a branch for each value or bin, and one for missing values.

    Branches of under `smallest` rows are joined to others. None if only one would be left.
    """
    sizes = bins.response.rows(table)
    (filled,) = sizes.nonzero()
    if len(filled) < 2:
        return None
    sides = None if sizes[filled].min() >= smallest else _joined(bins, filled, sizes, smallest)
    counts = (
        table[filled] if sides is None else np.array([table[rows].sum(axis=0) for rows in sides])
    )

    def branches(_: int) -> tuple[Branch, ...]:
        # Missing values alone are row 0, and go last.
        parts = sorted(sides or filled[:, np.newaxis], key=lambda rows: rows[-1] or bins.size)
        plain = (
            _ranges(bins, table, parts)
            if bins.is_ordered
            else [_listed(bins, table, p) for p in parts]
        )
        return with_defaults(plain)

    return Questions(bins, counts[np.newaxis], branches) if len(counts) > 1 else None


def _joined(
    bins: Bins, filled: RowIndexes, sizes: NDArray[np.float64], smallest: int
) -> list[RowIndexes]:
    """The bins of each branch: neighbours, or the rarest categories, gathered until enough."""
    order = filled if bins.is_ordered else filled[np.argsort(sizes[filled], kind="stable")]
    sides: list[list[int]] = [[]]
    gathered = 0
    for row in order.tolist():
        if gathered >= smallest:
            sides.append([])
            gathered = 0
        sides[-1].append(row)
        gathered += sizes[row]
    if gathered < smallest and len(sides) > 1:
        sides[-2:] = [sides[-2] + sides[-1]]
    return [np.sort(side) for side in sides]


def _ranges(bins: Bins, table: Counts, sides: Sequence[RowIndexes]) -> list[Branch]:
    """A branch for each run of an ordered feature's bins. Missing values alone come last."""
    name, present = bins.column.name, [rows for rows in sides if rows[-1] != MISSING]
    cuts = [None, *(bins.values[rows[-1] - 1] for rows in present[:-1]), None]
    asked = [bins.between(cuts[i], cuts[i + 1], MISSING in rows) for i, rows in enumerate(present)]
    conditions = [*(asked if len(asked) > 1 else [is_present(name)]), is_missing(name)]
    return [
        Branch.of(bins, condition, table[rows].sum(axis=0), MISSING in rows)
        for condition, rows in zip(conditions, sides, strict=False)
    ]


def _listed(bins: Bins, table: Counts, rows: RowIndexes) -> Branch:
    """The branch that lists the categories of these bins."""
    values = tuple(bins.values[row - 1] for row in rows.tolist() if row != MISSING)
    condition = OneOf(bins.column.name, values, missing=MISSING in rows)
    return Branch.of(bins, condition, table[rows].sum(axis=0), condition.missing)


def with_defaults(given: Iterable[Branch]) -> tuple[Branch, ...]:
    """The branches, with the largest also taking whatever the node's training rows lack.

    That is missing values, and unseen categories. Of equally large branches, the last is taken.
    """
    branches = list(given)
    largest = max(reversed(range(len(branches))), key=lambda i: branches[i].n)
    asked = [branch.condition for branch in branches]
    rest = asked[largest]
    if not any(condition.missing for condition in asked):
        rest = replace(rest, missing=True)
    lists = [c for c in asked if isinstance(c, OneOf) and not c.negated]
    if isinstance(rest, OneOf) and len(lists) == len(asked):
        others = tuple(v for i, c in enumerate(lists) if i != largest for v in c.values)
        rest = replace(rest, values=others, negated=True, seen=rest.values)
    branches[largest] = branches[largest]._replace(condition=rest)
    return tuple(branches)


def _against_the_rest(left: Counts, whole: Counts) -> Counts:
    """The sums of two-way questions, shaped (question, branch, sum), from their left branches'."""
    counts = np.empty((len(left), 2, len(whole)), dtype=whole.dtype)
    counts[:, 0], counts[:, 1] = left, whole - left
    return counts
