"""The yes/no rules that one column offers a scorecard."""

from typing import NamedTuple

import numpy as np

from sqltree.learn.counts import MISSING, Bins
from sqltree.learn.logistic import Floats
from sqltree.model.conditions import Condition, OneOf, is_missing


class Offers(NamedTuple):
    """The candidate rules on one column."""

    bins: Bins
    members: Floats
    """For each rule, 1 at the rows of the count table that it takes."""
    freedoms: Floats
    """How many ways each rule was free to choose its values."""

    def condition(self, rule: int) -> Condition:
        bins, taken = self.bins, np.flatnonzero(self.members[rule]).tolist()
        if taken == [MISSING]:
            return is_missing(bins.column.name)
        if not bins.is_ordered:
            return OneOf(bins.column.name, tuple(bins.values[row - 1] for row in taken))
        low = bins.values[taken[0] - 2] if taken[0] > 1 else None
        high = bins.values[taken[-1] - 1] if taken[-1] < bins.size - 1 else None
        return bins.between(low, high, False)


_MOST_IN_A_SET = 50


def offers(bins: Bins, rows: Floats, lean: Floats, smallest: int) -> Offers:
    """A column's candidate rules, with its categories in the order of `lean`.

    No rule takes values that training lacks, or most rows with them. So a blank or an answer
    that is new goes the way of the majority, which meets no such rule.
    """
    places, total = np.arange(bins.size), rows.sum()
    if bins.is_ordered:
        cuts = np.flatnonzero(rows[1:])[:-1, np.newaxis] + 1
        members = np.vstack([(places > MISSING) & (places <= cuts), places > cuts])
        is_minor = (members @ rows <= total / 2) | bool(
            rows[MISSING] and not bins.column.has_levels
        )
        freedoms = np.ones(len(members))
    else:
        named = np.flatnonzero(rows[1 : len(bins.values) + 1] >= smallest) + 1
        order = named[np.argsort(lean[named].round(9), kind="stable")]
        ends = order[:_MOST_IN_A_SET], order[::-1][:_MOST_IN_A_SET]
        sets = [np.cumsum(places == end[:, np.newaxis], axis=0) for end in ends]
        members = np.vstack(sets)
        is_minor = members @ rows <= total / 2
        freedoms = np.full(len(members), len(named) - 1.0).clip(1)
    members = np.vstack([members[is_minor], places == MISSING]).astype(float)
    is_large = np.minimum(members @ rows, total - members @ rows) >= smallest
    return Offers(bins, members[is_large], np.append(freedoms[is_minor], 1)[is_large])
