"""A change in a rate or a mean, as a part from the mix of rows and a part like for like."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sqltree.evaluate.balance import Balance
from sqltree.evaluate.cells import CellSums, Difference, LinearEstimate, variance_of_few_events
from sqltree.evaluate.like_for_like import Matching
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.moments import Moments, pooled
from sqltree.model.notices import Notice

_ALPHA = 0.05
_FEWEST_TESTED = 10


class InPeriod(NamedTuple):
    """Some rows in one period. A rate is the mean of ones and noughts."""

    n: int
    people: int
    outcome: Moments


Period = Mapping[int, InPeriod]
"""By leaf."""


class LeafChange(NamedTuple):
    """One leaf's part in a change between two periods."""

    node_id: int
    n_before: int
    n_after: int
    rate_before: float
    rate_after: float
    """A leaf that is empty in one period has the rate of the other."""
    mix: float
    """From its share, by its distance to the mean rate, and from the mix within it."""
    rate: float


class GroupInPeriods(NamedTuple):
    """A leaf, or the rows with one value of a column, in both periods."""

    column: str | None
    """None for a leaf."""
    label: str
    """The value, or the leaf's id."""
    before: InPeriod
    after: InPeriod

    @property
    def change(self) -> Difference:
        return difference(self.before.outcome, self.after.outcome)


class LikeForLike(NamedTuple):
    """How much better like rows fared in the later period."""

    rate: LinearEstimate
    by_group: Mapping[int, float]
    """The part of it that each group of cells makes."""
    unmatched: int
    """The rows with none like them in the other period."""


@dataclass(frozen=True)
class Decomposition:
    """A change in a rate, split into the parts due to mix and to rates."""

    n_before: int
    n_after: int
    rate_before: float
    rate_after: float
    parts: Mapping[str, Difference]
    """By name: mix, rate, and the change that they add up to."""
    leaves: list[LeafChange]


@dataclass(frozen=True)
class ComparedPeriods:
    """What differs between two periods."""

    counts: Sequence[LeafCounts]
    found: Decomposition
    balance: Sequence[Balance]
    """Of each feature that the mix rests on. The true side is the later period."""
    changed: Sequence[GroupInPeriods]
    unmatched: int
    notices: Sequence[Notice]


def like_for_like(cells: CellSums) -> LikeForLike:
    """The mean of two comparisons: the later rows with earlier ones like them, and the reverse.

    That is Kitagawa's term for rates. Rows with no match add nothing to it.
    """
    matching, parts = Matching(cells), np.zeros(len(cells.side))
    rate, unmatched = LinearEstimate(cells, 0, parts.copy(), parts.copy()), cells.rows.sum()
    for side, factor in ((True, 0.5), (False, -0.5)):
        if match := matching.of(side):
            share = cells.share(match.matched, cells.side == side)
            rate = rate.plus(match.difference.times(share), factor)
            parts += factor * share.value * match.gaps
            unmatched -= cells.rows[match.matched].sum()
    by_group = dict(enumerate(np.bincount(cells.group, parts).tolist()))
    return LikeForLike(rate, by_group, int(unmatched))


def decompose(
    before: Period,
    after: Period,
    alike: LikeForLike,
    group_of: Mapping[int, int],
    design_effect: float = 1,
) -> Decomposition:
    """`group_of` has each leaf's group of cells, and `design_effect` is that of the rate."""
    wholes = [pooled(part.outcome for part in period.values()) for period in (before, after)]
    change, cells = difference(*wholes), alike.rate.cells
    mix = cells.mean(cells.side).plus(cells.mean(~cells.side), -1).plus(alike.rate, -1)
    # A student's rows are much alike in their features, so for the mix they count as one.
    mix_error = math.sqrt(mix.variances.sum() * max(cells.rows_per_student, design_effect))
    parts = {
        "mix": Difference(change.value - alike.rate.value, mix_error, change.freedom),
        "rate": alike.rate.difference(design_effect),
        "change": change,
    }
    sizes = (sum(part.n for part in period.values()) for period in (before, after))
    leaves = _leaves(before, after, wholes, alike, group_of)
    return Decomposition(next(sizes), next(sizes), wholes[0].mean, wholes[1].mean, parts, leaves)


def _leaves(
    before: Period,
    after: Period,
    wholes: Sequence[Moments],
    alike: LikeForLike,
    group_of: Mapping[int, int],
) -> list[LeafChange]:
    """Kitagawa's terms for each leaf, with what is not like for like moved from rate to mix."""
    plain, middle = [], (wholes[0].mean + wholes[1].mean) / 2
    group_shares, excess = defaultdict[int, float](float), defaultdict[int, float](float)
    for leaf in before:
        own = before[leaf].outcome, after[leaf].outcome
        if known := [part.mean for part in own if part.weight]:
            first, last = (part.weight / of.weight for part, of in zip(own, wholes, strict=True))
            mix = (last - first) * ((known[0] + known[-1]) / 2 - middle)
            rate = (first + last) / 2 * (known[-1] - known[0])
            sizes = before[leaf].n, after[leaf].n
            plain.append((LeafChange(leaf, *sizes, known[0], known[-1], mix, rate), first + last))
            group_shares[group_of[leaf]] += first + last
            excess[group_of[leaf]] += rate
    leaves = []
    for found, share in plain:
        group = group_of[found.node_id]
        moved = (excess[group] - alike.by_group.get(group, 0)) * share / group_shares[group]
        leaves.append(found._replace(mix=found.mix + moved, rate=found.rate - moved))
    return leaves


def difference(before: Moments, after: Moments) -> Difference:
    """The difference of two independent means, with Welch's degrees of freedom."""
    variances = [_variance(each) for each in (before, after)]
    if not (whole := sum(variances)):
        return Difference(after.mean - before.mean, 0)
    shares = (variances[0] / whole) ** 2 / before.freedom + (
        variances[1] / whole
    ) ** 2 / after.freedom
    return Difference(after.mean - before.mean, math.sqrt(whole), 1 / shares)


def _variance(rows: Moments) -> float:
    """Of their mean."""
    mean, variance = rows.mean, rows.spread**2 / rows.effective
    is_a_rate = 0 <= mean <= 1 and math.isclose(rows.spread, math.sqrt(mean * (1 - mean)))
    return variance + (variance_of_few_events(mean, rows.effective) if is_a_rate else 0)


def changed_beyond_chance(groups: Sequence[GroupInPeriods]) -> list[GroupInPeriods]:
    """The groups whose own figure changed, the surest first.

    Bonferroni's correction is shared evenly among the columns, so that one of many values does
    not drown one of a few. With no change anywhere, about one run in twenty names a group.
    """
    tested = [g for g in groups if min(g.before.people, g.after.people) >= _FEWEST_TESTED]
    # A column with one value only repeats the whole.
    held = Counter(group.column for group in groups if group.before.n or group.after.n)
    sizes = Counter(group.column for group in tested if held[group.column] > 1)
    p_values = {
        g: g.change.p_value * sizes[g.column] * len(sizes) for g in tested if sizes[g.column]
    }
    changed = sorted((g for g in p_values if p_values[g] < _ALPHA), key=p_values.__getitem__)

    def figures(group: GroupInPeriods) -> tuple[float, ...]:
        return group.before.n, group.after.n, round(group.change.value, 9)

    # A leaf can be just one value of a column, which then stands for both.
    of_values = {figures(group) for group in changed if group.column}
    return [group for group in changed if group.column or figures(group) not in of_values]
