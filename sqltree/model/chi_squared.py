"""The chi-squared distribution. Importing SciPy's takes longer than growing a small tree."""

import math
from functools import cache

_MOST_TERMS = 200


def tail(freedom: int, statistic: float) -> float:
    """The chance of a larger statistic. For whole degrees of freedom it is a finite sum."""
    if freedom > _MOST_TERMS:
        from scipy.special import chdtrc

        return float(chdtrc(freedom, statistic))
    if statistic <= 0:
        return 1.0
    half, is_odd = statistic / 2, freedom % 2
    powers = (i + is_odd / 2 for i in range(freedom // 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, is_odd * math.erfc(math.sqrt(half)) + math.fsum(terms))


@cache
def critical_value(freedom: int, alpha: float) -> float:
    if freedom > _MOST_TERMS:
        from scipy.special import chdtri

        return float(chdtri(freedom, alpha))
    low, high = 0.0, 2000.0
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if tail(freedom, middle) > alpha else (low, middle)
    return high
