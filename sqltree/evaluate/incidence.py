"""Cumulative incidence of competing events, by Aalen and Johansen's estimator."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sqltree.model.rates import Z_95

Endings = Mapping[float, Counter[str | None]]
"""At each time, the rows that ended in each event. None is censored."""


class Point(NamedTuple):
    node_id: int
    event: str
    time: float
    share: float
    ci_low: float
    ci_high: float
    at_risk: int
    """Just before that time."""


def incidence(
    node_id: int, rows: Endings, endings: Endings, squares: float, event: str
) -> Iterator[Point]:
    """`endings` has the rows' weights, in whole numbers, and `squares` the sum of their squares.

    Rows that are censored at a time are at risk of that time's events.
    """
    left, at_risk = (sum(some.total() for some in each.values()) for each in (rows, endings))
    surviving, share, per_row = 1.0, 0.0, squares / at_risk
    # Marubini and Valsecchi's variance is a quadratic in the share so far.
    square = linear = constant = 0.0
    for time in sorted(endings):
        own, ended = endings[time][event], endings[time].total() - endings[time][None]
        share += surviving * own / at_risk
        spread = ended / (at_risk * (at_risk - ended)) if ended < at_risk else 0
        cross = surviving * own / at_risk**2
        square += spread
        linear -= 2 * (spread * share + cross)
        constant += spread * share**2 + 2 * cross * share
        constant += surviving**2 * own * (at_risk - own) / at_risk**3
        variance = max(0, square * share**2 + linear * share + constant) * per_row
        yield Point(node_id, event, time, share, *_interval(share, variance), left)
        surviving *= 1 - ended / at_risk
        left, at_risk = left - rows[time].total(), at_risk - endings[time].total()


def _interval(share: float, variance: float) -> tuple[float, float]:
    """On the log-log scale, which keeps it between 0 and 1."""
    if not 0 < share < 1 - 1e-12:
        return share, share
    width = min(Z_95 * math.sqrt(variance) / abs(share * math.log(share)), 50)
    return share ** math.exp(width), share ** math.exp(-width)
