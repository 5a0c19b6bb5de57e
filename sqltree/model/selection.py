"""The allowance for a node's having been chosen because its rate or mean was extreme.

Such a figure is partly luck, so the truth tends to lie back towards the nodes above it. That side
of its interval is longer. `python -m benchmarks.coverage leaves` shows what this achieves.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean

Interval = tuple[float, float]

_STRETCH = 2.1
"""About four standard errors in all, which the best of some hundred cuts seldom reaches by luck."""


def widening_limit(value: float, above: Sequence[float], reach: Iterable[float]) -> float:
    """How far back a node's interval may stretch: to the end of `reach` on its ancestors' side.

    `above` is their figures.
    """
    return min(reach) if value > fmean(above) else max(reach)


def widened(interval: Interval, value: float, limit: float | None) -> Interval:
    """The interval of `value`, with the side that faces `limit` stretched, but not beyond it."""
    if limit is None:
        return interval
    low, high = interval
    stretched_low, stretched_high = (value + _STRETCH * (end - value) for end in interval)
    return min(low, max(stretched_low, limit)), max(high, min(stretched_high, limit))


def selection_effect(value: float, above: Sequence[float], tested: float) -> float:
    """How many times less a node's training rows tell, beside a test whose figure is `tested`."""
    fell_back = bool(above) and (tested < value) == (fmean(above) < value)
    return _STRETCH**2 if fell_back else 1
