"""The table that turns a total into a probability, as a tree whose leaves are bands of totals."""

from decimal import Decimal
from itertools import pairwise

import numpy as np

from sqltree.learn import logistic
from sqltree.learn.counts import Counts
from sqltree.learn.logistic import Floats
from sqltree.model.columns import RARE
from sqltree.model.conditions import Range
from sqltree.model.nodes import Node, Tree

_MOST_BANDS = 32
_LEAST_SHARE = 1 / 200
_OPTIMISM = 3
"""The chi-squared that a rule gains by chance, since it is the best of many."""


def calibrated(totals: Counts, counts: Floats, rules: int) -> Floats:
    """Each total's probability: a logistic fit, less steep by van Houwelingen's factor."""
    design = np.column_stack([np.ones(len(totals)), totals])
    weights, _ = logistic.fit(design, counts, 1, np.zeros(2))
    flat, chance = logistic.fit(design[:, :1], counts, 0, np.zeros(1))
    gained = 2 * (logistic.log_likelihood(design @ weights, counts) - chance)
    slope = weights[1] * max(0.5, 1 - _OPTIMISM * rules / max(gained, 1e-9))
    low, high = flat[0] - abs(slope * totals).max(), flat[0] + abs(slope * totals).max()
    for _ in range(60):
        middle = (low + high) / 2
        fitted = logistic.probabilities(middle + slope * totals)
        low, high = (
            (middle, high) if logistic.scores(fitted, counts)[0].sum() > 0 else (low, middle)
        )
    return fitted


def banded(name: str, totals: Counts, sums: Counts, rows: Floats, positives: Floats) -> Tree:
    """The bands of ascending `totals`, given each class's expected weight at each total."""
    fewest = max(RARE, _LEAST_SHARE * rows.sum())
    above = rows[::-1].cumsum()[::-1]
    inner = totals[(rows.cumsum() >= fewest) & (above >= fewest)]
    width, starts = -(-(np.ptp(inner) + 1) // _MOST_BANDS) if len(inner) else 1, [0]
    for i in range(1, len(totals)):
        is_full = above[starts[-1]] - above[i] >= fewest and totals[i] - totals[starts[-1]] >= width
        if is_full and above[i] >= fewest:
            starts.append(i)

    def node(number: int, span: slice, condition: Range | None) -> Node:
        expected = positives[span].sum(axis=0)
        estimate = tuple((expected / expected.sum()).round(12).tolist())
        own = tuple(sums[span].sum(axis=0).tolist()), int(rows[span].sum()), condition
        return Node(number, 1 if condition else None, bool(condition) + 0, *own, estimate=estimate)

    cuts = [None, *(Decimal(int(totals[start - 1])) for start in starts[1:]), None]
    spans = map(slice, starts, [*starts[1:], None])
    bands = [
        node(number, span, Range(name, low, high, missing=low is None))
        for number, (span, (low, high)) in enumerate(zip(spans, pairwise(cuts), strict=True), 2)
        if starts[1:]
    ]
    return Tree((node(1, slice(None), None), *bands))
