"""What is known of a group's weights and numbers, beyond how many rows it has."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Moments(NamedTuple):
    """The weights and values of one class's rows. An outcome that is a number has one class."""

    weight: float
    squares: float
    """The sum of the squared weights, times the design effect where rows repeat a student."""
    mean: float = 0
    spread: float = 0
    """The standard deviation about the mean, with no correction for the sample's size."""
    error: float = 0
    """In a test: the mean distance from what was predicted."""
    lean: float = 0
    """The mean of (value - mean) / spread, when rows count by their squared weights."""
    inflation: float = 1
    """The same of its square. It is above 1 where the heavy rows have the extreme values."""

    @property
    def kish_size(self) -> float:
        """The effective size that the rows would have if weights did not go with values."""
        return self.weight**2 / self.squares if self.squares else 0

    @property
    def effective(self) -> float:
        """The size of a plain sample whose mean has the same linearised variance."""
        return self.kish_size / self.inflation

    @property
    def freedom(self) -> float:
        """The degrees of freedom of the mean's standard error."""
        return max(min(self.kish_size, self.effective) - 1, 1)

    @property
    def deviation(self) -> float:
        """The sample standard deviation."""
        n = self.kish_size
        return self.spread * math.sqrt(n / (n - 1)) if n > 1 + 1e-9 else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Student's 95% interval of the mean. One row gives none, and so just itself."""
        if not self.deviation:
            return self.mean, self.mean
        from scipy.special import stdtrit

        width = float(stdtrit(self.freedom, 0.975)) * self.deviation / math.sqrt(self.effective)
        return self.mean - width, self.mean + width

    def with_lean(self, lean: float, inflation: float) -> "Moments":
        """A copy with these two, rounded so that rows of equal weight give just 0 and 1."""
        return self._replace(lean=round(lean, 12), inflation=max(round(inflation, 12), 1e-12))

    def with_design_effect(self, design_effect: float) -> "Moments":
        """The same rows, if they tell that many times less than independent rows would."""
        return self._replace(squares=self.squares * design_effect)

    def rescaled(self, mean: float, factor: float) -> "Moments":
        """The same rows about a new mean, with each one's distance from it multiplied."""
        lean = self.lean if factor >= 0 else -self.lean
        return self._replace(mean=mean, spread=self.spread * abs(factor), lean=lean)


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
    whole = Moments(weight, sum(part.squares for part in parts), mean, spread, error)
    if not (spread and whole.squares):
        return whole
    lean = inflation = 0.0
    for part in parts:
        share = part.squares / whole.squares
        gap, own = (part.mean - mean) / spread, part.spread / spread
        lean += share * (gap + own * part.lean)
        inflation += share * (gap**2 + 2 * gap * own * part.lean + own**2 * part.inflation)
    return whole.with_lean(lean, inflation)


def pooled_by_class(groups: Iterable[Sequence[Moments]]) -> tuple[Moments, ...]:
    return tuple(map(pooled, zip(*groups, strict=True)))


def rate(classes: Sequence[Moments], class_id: int) -> float:
    return classes[class_id].weight / (sum(each.weight for each in classes) or 1)


def indicator(classes: Sequence[Moments], class_id: int) -> Moments:
    """All the rows as numbers: 1 for those of this class, and 0 for the others."""
    return pooled(each._replace(mean=float(i == class_id)) for i, each in enumerate(classes))


def allowing_for_absent(own: Moments, present: Moments, absent: Moments) -> Moments:
    """A group of one class, whose rate could as well have been moved by a row of the other.

    `present` and `absent` are those classes in all the rows. A heavier one would move it further.
    """
    if not (present.weight and absent.weight):
        return own
    heavier = (absent.squares / absent.weight) / (present.squares / present.weight)
    return own.with_design_effect(max(heavier, 1))


def effective_hits(classes: Sequence[Moments], class_id: int) -> tuple[float, float]:
    """A class's rows and all the rows, in a plain sample that would tell as much of its rate."""
    whole = indicator(classes, class_id)
    scale = whole.weight / whole.squares / whole.inflation if whole.squares else 0
    return classes[class_id].weight * scale, whole.weight * scale
