"""Every size and rate in a report passes through here, so that no small group can be told from it.

Hiding a small group is not enough, since it is its parent less its siblings. So the figures around
it are rounded until a difference says little: sizes to the smallest group that may be shown, and
rates to steps that each span about half that many rows.

A rate in steps of more than 1% is given as "about" the middle of its step. Two such figures may
seem out of order, because groups are always ordered by their exact rates.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from sqltree.model.model import Model
from sqltree.model.moments import Moments, indicator
from sqltree.model.nodes import Node
from sqltree.model.rates import wilson_interval
from sqltree.model.selection import widened, widening_limit

DEFAULT_MIN_CELL = 10

_STEPS = {1: 1.5, 2: 3, 5: 7.5, 10: 15, 20: 20, 30: 35, 50: 50}
"""Each step in percent, and how near to 0 or 100% a rate is given only as a bound."""
_FINE_STEPS = (0.1, 0.25, 0.5)
"""For the intervals of large groups. None straddles the line between two whole percents."""
_MOST = math.sqrt(2)
"""By Chebyshev's inequality, half of any values or more lie within this many deviations."""


@dataclass(frozen=True)
class Rate:
    """A rate as a page may give it. The true rate is from `low` to `high` percent."""

    low: float
    high: float
    text: str
    n: float
    """The fewest rows that round to the size, so that the interval tells no more than the rate."""
    limit: float | None = None
    """Of a node that was chosen: how far its interval may stretch towards the nodes above it."""

    @property
    def value(self) -> float:
        """Where to draw it. Order, compare and colour by the exact rate, never by this."""
        return (self.low + self.high) / 200

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval, wide enough for any rate that rounds to this one."""
        low, _ = wilson_interval(self.low * self.n / 100, self.n)
        _, high = wilson_interval(self.high * self.n / 100, self.n)
        if self.limit is not None:
            nearest = min(max(self.limit, self.low / 100), self.high / 100)
            low, high = widened((low, high), nearest, self.limit)
        # Whole percents would make a large group's interval several times too wide.
        parts = 1000 if self.high - self.low < 1 and high - low < 0.1 else 100
        return math.floor(parts * low + 1e-9) / parts, math.ceil(parts * high - 1e-9) / parts

    @property
    def interval_text(self) -> str:
        ends = [round(100 * end, 1) for end in self.interval]
        places = 0 if all(end.is_integer() for end in ends) else 1
        return " to ".join(f"{end:.{places}f}%" for end in ends)


@dataclass(frozen=True)
class Mean:
    """A mean as a page may give it."""

    text: str
    interval_text: str
    value: float
    interval: tuple[float, float]
    """These two are the same figures as numbers, for drawing."""


@dataclass(frozen=True)
class Units:
    """How a number is rounded and drawn. Its spread takes the place of a rate's 50%."""

    guard: "Guard"
    spread: float

    def step(self, n: float) -> Decimal:
        """Round, and about what half the smallest group that is shown could move a mean of `n`."""
        return max(self._finest, self._safe_step(n))

    def shown(self, value: float, n: float) -> Decimal:
        return _nearest(value, self.step(n))

    def text(self, value: float, n: float) -> str:
        """With "about", unless it is rounded to its last digit."""
        about = "" if self.step(n).as_tuple().digits == (1,) else "about "
        return about + _span([self.shown(value, n)])

    def usual_range(self, sums: Moments, n: int, ends: Sequence[float]) -> tuple[str, str]:
        """A round range that holds most of the values, within the outcome's `ends` if known."""
        own, step = self.step(n), max(self.step(n), _round_step(self.spread / 10))
        # From the figures as rounded, which are each up to half a step out.
        reach = (self.shown(sums.spread, n) + own / 2) * Decimal(_MOST) + own / 2
        low, high = (self.shown(sums.mean, n) + side * reach for side in (-1, 1))
        if ends:
            low, high = max(low, Decimal(str(ends[0]))), min(high, Decimal(str(ends[-1])))
        return _span([math.floor(low / step) * step]), _span([math.ceil(high / step) * step])

    def interval(self, sums: Moments, n: int, limit: float | None = None) -> tuple[Decimal, ...]:
        """The 95% interval, around the rounded mean, or its ends would tell the exact one."""
        # Twice the safe step, since the mean's own last digit can cut one in two.
        is_large = 2 * self._safe_step(n) <= self._finest / 10
        step = self._finest / 10 if is_large and self.guard.is_on else self.step(n)
        middle, (low, high) = _nearest(sums.mean, step), sums.interval
        width = (high - low) / 2
        back = None if limit is None else limit - float(middle)
        below, beyond = map(Decimal, widened((-width, width), 0, back))
        return (
            math.floor((middle + below - step / 2) / step) * step,
            math.ceil((middle + beyond + step / 2) / step) * step,
        )

    def mean(self, sums: Moments, n: int, limit: float | None = None) -> Mean | None:
        if self.guard.hides(n):
            return None
        (low, high), middle = self.interval(sums, n, limit), float(self.shown(sums.mean, n))
        return Mean(self.text(sums.mean, n), _span([low, high]), middle, (float(low), float(high)))

    def trained_mean(self, model: Model, node: Node) -> Mean | None:
        """A node's mean in training. Only rounded figures limit its interval's widening."""
        (sums,), limit = node.sums, None
        if above := model.chosen_from(node):
            reach = (float(end) for a in above for end in self.interval(a.sums[0], model.people(a)))
            limit = widening_limit(sums.mean, [each.sums[0].mean for each in above], reach)
        return self.mean(sums, model.people(node), limit)

    @property
    def _finest(self) -> Decimal:
        return Decimal(1).scaleb(Decimal(self.spread / 30 or 1e-6).adjusted())

    def _safe_step(self, n: float) -> Decimal:
        return _round_step(0.7 * self.spread * self.guard.is_on * self.guard.min_cell / n)


def _round_step(least: float) -> Decimal:
    """The first of 1, 2 or 5 times a power of ten that is no less than this."""
    rough = Decimal(least)
    steps = (Decimal(k).scaleb(rough.adjusted()).normalize() for k in (1, 2, 5, 10))
    return next(step for step in steps if step >= rough) if rough else rough


def _nearest(value: float, step: Decimal) -> Decimal:
    return round(Decimal(value) / step) * step


@dataclass(frozen=True)
class DifferenceScale:
    """How differences are rounded: in steps that each span about half the smallest group shown."""

    step: float
    least_span: float
    """The least range that a chart of them covers, so that a small one looks small."""
    factor: float = 1
    """What turns a difference into the unit of the steps."""
    unit: str = ""
    """Empty for the outcome's own."""

    def steps(self, value: float) -> int:
        return round(value * self.factor / self.step)

    def size(self, value: float) -> str:
        steps = abs(self.steps(value))
        return f"{steps * self.step:,.12g}" if steps else f"under {self.step:,.12g}"

    def signed(self, value: float) -> str:
        if not self.steps(value):
            return "about 0"
        return ("+" if value > 0 else "\u2212") + self.size(value)


def _span(ends: Sequence[Decimal]) -> str:
    return " to ".join(f"{end:,f}" for end in ends).replace("-", "\u2212")


@dataclass(frozen=True)
class Guard:
    """The rules for small groups, for one size of the smallest group that is shown."""

    min_cell: int = DEFAULT_MIN_CELL

    @classmethod
    def of(cls, min_cell: int | None) -> "Guard":
        return cls() if min_cell is None else cls(min_cell)

    @property
    def is_on(self) -> bool:
        return self.min_cell > 1

    def hides(self, n: float) -> bool:
        return n < max(self.min_cell, 1)

    def rounded(self, n: int) -> int:
        unit = max(self.min_cell, 1)
        return (n + unit // 2) // unit * unit

    def size(self, n: int, *, exact: bool = False) -> str:
        if self.is_on and self.hides(n):
            return f"under {self.min_cell}"
        return f"{n:,}" if exact or not self.is_on else f"about {self.rounded(n):,}"

    def rate(self, hits: float, n: float, effective: float = math.inf) -> Rate | None:
        """A rate as it may be shown. `effective` is its interval's size, if less than `n`."""
        if self.hides(n):
            return None
        percent, size = 100 * hits / n, self.rounded(round(n))
        if not self.is_on:
            return Rate(percent, percent, whole_percent(percent), min(n, effective))
        step = next(step for step in (*_FINE_STEPS, *_STEPS) if step * size >= 50 * self.min_cell)
        fewest = min(max(size - self.min_cell // 2, self.min_cell), effective)
        if step < 1:
            return _fine_rate(percent, step, fewest)
        edge = _STEPS[int(step)]
        bound = math.ceil(edge)
        if percent < edge:
            return Rate(0, bound, f"under {bound}%", fewest)
        if percent >= 100 - edge:
            return Rate(100 - bound, 100, f"{100 - bound}% or more", fewest)
        middle = 50 + step * math.floor((percent - 50) / step + 0.5)
        about = "about " if step > 1 else ""
        return Rate(middle - step / 2, middle + step / 2, f"{about}{middle}%", fewest)

    def class_rate(self, classes: Sequence[Moments], class_id: int, n: int) -> Rate | None:
        whole = indicator(classes, class_id)
        hits = classes[class_id].weight * (n / whole.weight) if n else 0
        return self.rate(hits, n, whole.effective)

    def trained_rate(self, model: Model, node: Node, class_id: int) -> Rate | None:
        """A node's rate in training. Only rounded figures limit its interval's widening."""
        above = model.chosen_from(node)
        rate, *others = (
            self.class_rate(each.moments, class_id, model.people(each)) for each in (node, *above)
        )
        if not (rate and above):
            return rate
        reach = (end for other in others if other for end in other.interval)
        rates = [each.rates[class_id] for each in above]
        return replace(rate, limit=widening_limit(node.rates[class_id], rates, reach))

    def percent(self, hits: float, n: float) -> str:
        rate = self.rate(hits, n)
        return rate.text if rate else "too few"


def _fine_rate(percent: float, step: float, n: float) -> Rate:
    """A large group's rate: a whole percent in words, and finer for its interval."""
    low = math.floor(round(percent / step, 9)) * step
    high = low + step
    if low < 2 * step:
        low, high = 0, 2 * step
    elif high > 100 - 1.5 * step:
        low, high = 100 - 2 * step, 100
    nearest = math.floor((low + high) / 2 + 0.5)
    if low == 0 or nearest == 0:
        return Rate(low, high, "under 1%", n)
    return Rate(
        round(low, 2), round(high, 2), "99% or more" if nearest == 100 else f"{nearest}%", n
    )


def whole_percent(percent: float) -> str:
    """0% is kept for none, and 100% for all."""
    if 0 < percent < 0.5:
        return "under 1%"
    return "over 99%" if 99.5 <= percent < 100 else f"{math.floor(percent + 0.5)}%"
