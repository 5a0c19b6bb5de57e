"""The graduation paper's test of whether a leaf's rate, or its mean, held on other rows."""

import math
from typing import NamedTuple

from sqltree.model.chi_squared import tail
from sqltree.model.moments import Moments

LEVEL = 0.05
_SMALLEST_EXPECTED = 5


class LeafTest(NamedTuple):
    """A test of whether a leaf's rate differs between training and test."""

    method: str
    p_value: float

    @property
    def rejected(self) -> bool:
        return self.p_value < LEVEL


def compare_rates(train_hits: float, train_n: float, test_hits: float, test_n: float) -> LeafTest:
    """Pearson's 2x2 test without continuity correction, or Fisher's where counts are small."""
    n, hits = train_n + test_n, train_hits + test_hits
    if min(train_n, test_n) * min(hits, n - hits) < _SMALLEST_EXPECTED * n:
        a, b, c, d = map(round, (train_hits, train_n - train_hits, test_hits, test_n - test_hits))
        return LeafTest("fisher", _fisher(a, a + b, a + c, a + b + c + d))
    gap = train_hits * test_n - test_hits * train_n
    statistic = n * gap**2 / (train_n * test_n * hits * (n - hits))
    return LeafTest("chi2", tail(1, statistic))


def compare_means(trained: Moments, tested: Moments) -> LeafTest:
    """Welch's test. A group of one row is taken to vary as the other does."""
    from scipy.special import stdtr

    errors = [
        (each.deviation or other.deviation) / math.sqrt(each.effective)
        for each, other in ((trained, tested), (tested, trained))
    ]
    gap = abs(tested.mean - trained.mean)
    if not (error := math.hypot(*errors)):
        return LeafTest("welch", float(gap <= 1e-9 * abs(trained.mean)))
    freedom = 1 / sum(
        (own / error) ** 4 / each.freedom
        for own, each in zip(errors, (trained, tested), strict=True)
    )
    return LeafTest("welch", float(2 * stdtr(freedom, -gap / error)))


def _fisher(observed: int, drawn: int, hits: int, n: int) -> float:
    """Fisher's two-sided p-value. Importing SciPy's takes longer than most commands do."""

    def log_ways(k: int) -> float:
        cells = k, drawn - k, hits - k, n - drawn - hits + k
        return -sum(math.lgamma(cell + 1) for cell in cells)

    logs = list(map(log_ways, range(max(0, drawn + hits - n), min(drawn, hits) + 1)))
    top, limit = max(logs), log_ways(observed) + 1e-7
    return sum(math.exp(x - top) for x in logs if x <= limit) / sum(math.exp(x - top) for x in logs)
