"""What is known of a group's weights and numbers, beyond how many rows it has."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Moments(NamedTuple):
    """Of one class's rows. An outcome that is a number has a single class."""

    weight: float
    squares: float
    """The sum of the squared weights."""
    mean: float = 0
    spread: float = 0
    """The standard deviation about the mean, with no correction for the sample's size."""
    error: float = 0
    """In a test: the mean distance from what was predicted."""

    @property
    def effective(self) -> float:
        """Kish's effective sample size."""
        return self.weight**2 / self.squares if self.squares else 0

    @property
    def deviation(self) -> float:
        """The sample standard deviation."""
        n = self.effective
        return self.spread * math.sqrt(n / (n - 1)) if n > 1 + 1e-9 else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Student's 95% interval of the mean. One row gives none, and so just itself."""
        if not self.deviation:
            return self.mean, self.mean
        from scipy.special import stdtrit

        n = self.effective
        width = float(stdtrit(max(n - 1, 1), 0.975)) * self.deviation / math.sqrt(n)
        return self.mean - width, self.mean + width


def unweighted(counts: Iterable[int]) -> tuple[Moments, ...]:
    return tuple(Moments(n, n) for n in counts)


def pooled(groups: Iterable[Moments]) -> Moments:
    if not (parts := [group for group in groups if group.weight]):
        return Moments(0, 0)
    weight, start = sum(part.weight for part in parts), parts[0].mean
    shares = [(part.weight / weight, part) for part in parts]
    mean = start + math.fsum(share * (part.mean - start) for share, part in shares)
    spread = math.hypot(*(math.sqrt(s) * math.hypot(p.spread, p.mean - mean) for s, p in shares))
    error = sum(share * part.error for share, part in shares)
    return Moments(weight, sum(part.squares for part in parts), mean, spread, error)


def pooled_by_class(groups: Iterable[Sequence[Moments]]) -> tuple[Moments, ...]:
    return tuple(map(pooled, zip(*groups, strict=True)))


def rate(classes: Sequence[Moments], class_id: int) -> float:
    return classes[class_id].weight / (sum(each.weight for each in classes) or 1)


def effective_hits(classes: Sequence[Moments], class_id: int) -> tuple[float, float]:
    """A class's rows and all the rows, in a plain sample that would tell as much."""
    weight, squares = sum(c.weight for c in classes), sum(c.squares for c in classes)
    scale = weight / squares if squares else 0
    return classes[class_id].weight * scale, weight * scale
