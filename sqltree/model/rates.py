"""Arithmetic on class counts that learning, storing and showing all need."""

import math
from collections.abc import Sequence

Z_95 = 1.959963984540054


def wilson_interval(hits: float, n: float) -> tuple[float, float]:
    """The 95% Wilson score interval of a proportion."""
    rate, spread = hits / n, Z_95**2 / n
    centre = (rate + spread / 2) / (1 + spread)
    half_width = math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(0.0, centre - half_width), min(1.0, centre + half_width)


def sampling_error(counts: Sequence[float]) -> float:
    """The half-width of the widest interval among the classes."""
    intervals = (wilson_interval(hits, sum(counts)) for hits in counts)
    return max(high - low for low, high in intervals) / 2


def entropy(counts: Sequence[float]) -> float:
    """The entropy of a distribution with these counts, in bits."""
    n = sum(counts)
    return sum(count / n * math.log2(n / count) for count in counts if count)
