"""Kitagawa's decomposition of the difference between two rates or means, over a tree's leaves."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqltree.model.moments import Moments, pooled
from sqltree.model.rates import Z_95


class LeafInPeriod(NamedTuple):
    """A leaf's rows in one period. A rate is the mean of ones and noughts."""

    n: int
    outcome: Moments


Period = Mapping[int, LeafInPeriod]


class LeafChange(NamedTuple):
    """One leaf's part in a change between two periods."""

    node_id: int
    n_before: int
    n_after: int
    rate_before: float
    rate_after: float
    """A leaf that is empty in one period has the rate of the other."""
    mix: float
    """From the leaf's distance to the mean rate, so a weak group that grows counts against."""
    rate: float


@dataclass(frozen=True)
class Decomposition:
    """A change in a rate, split into the parts due to mix and to rates."""

    n_before: int
    n_after: int
    rate_before: float
    rate_after: float
    change: float
    mix: float
    rate: float
    errors: Mapping[str, float]
    """The standard errors of the last three."""
    leaves: list[LeafChange]

    def interval(self, part: str) -> tuple[float, float]:
        value, width = getattr(self, part), Z_95 * self.errors[part]
        return value - width, value + width

    def is_clear(self, part: str) -> bool:
        low, high = self.interval(part)
        return low > 0 or high < 0


def decompose(before: Period, after: Period) -> Decomposition:
    periods = before, after
    sizes = [sum(part.n for part in period.values()) for period in periods]
    wholes = [pooled(part.outcome for part in period.values()) for period in periods]
    overall, leaves = [whole.mean for whole in wholes], []
    # For each part and period: every leaf's rows, valued by their influence on that part.
    influences: dict[str, list[list[Moments]]] = {p: [[], []] for p in ("change", "mix", "rate")}
    for leaf in before:
        own = [period[leaf].outcome for period in periods]
        if not (known := [part.mean for part in own if part.weight]):
            continue
        rates = known[0], known[-1]
        shares = [part.weight / whole.weight for part, whole in zip(own, wholes, strict=True)]
        grown, mean = shares[1] - shares[0], sum(rates) / 2
        parts = grown * (mean - sum(overall) / 2), sum(shares) / 2 * (rates[1] - rates[0])
        leaves.append(LeafChange(leaf, before[leaf].n, after[leaf].n, *rates, *parts))
        for period, part in enumerate(own):
            lever = (
                grown / len(known) / shares[period] * (1 if period else -1) if part.weight else 0
            )
            influences["change"][period].append(part)
            influences["mix"][period].append(part.rescaled(mean, lever))
            influences["rate"][period].append(part.rescaled(rates[period] - mean, 1 - lever))
    errors = {name: _error(by_period) for name, by_period in influences.items()}
    for name in ("change", "rate"):
        errors[name] = math.hypot(errors[name], *map(_error_of_few_events, wholes))
    change, mix = overall[1] - overall[0], math.fsum(leaf.mix for leaf in leaves)
    return Decomposition(
        sizes[0], sizes[1], overall[0], overall[1], change, mix, change - mix, errors, leaves
    )


def _error(periods: list[list[Moments]]) -> float:
    """The standard error of a difference of two independent means, by the delta method."""
    wholes = map(pooled, periods)
    return math.hypot(*(whole.spread / math.sqrt(whole.effective) for whole in wholes))


def _error_of_few_events(whole: Moments) -> float:
    """What a rate's error gains from two more rows of each class, as Agresti and Coull add.

    Without it, a period in which no one had a rare outcome would seem to be known exactly.
    """
    rate, n = whole.mean, whole.effective
    if not (0 <= rate <= 1 and math.isclose(whole.spread, math.sqrt(rate * (1 - rate)))):
        return 0  # The values are not all 0 or 1.
    adjusted = (rate * n + 2) / (n + 4)
    return math.sqrt(max(adjusted * (1 - adjusted) - rate * (1 - rate), 0) / n)
