"""The effect of a programme on those who took part, or why the records cannot tell it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from sqltree.evaluate.balance import Balance, balance, gaps
from sqltree.evaluate.cells import CellSums, Difference, LinearEstimate
from sqltree.evaluate.like_for_like import Match, Matching
from sqltree.learn.logistic import Floats
from sqltree.model.chi_squared import tail
from sqltree.model.columns import Column
from sqltree.model.rates import Z_95

FEWEST = 10
"""The participants, and the comparable students, that an answer needs."""
MOST_UNMATCHED = 0.5
WIDEST_GAP = 0.25
"""In standard deviations. Beyond it a regression would guess more than it adjusts."""
_ALPHA = 0.05
TRAIT_GAP = 0.5
"""An unrecorded trait is supposed in three of four participants, and one of four others."""


class Refusal(StrEnum):
    """Why the records cannot answer."""

    TOO_FEW = "too few"
    UNMATCHED = "unmatched"
    UNLIKE = "unlike"


@dataclass(frozen=True)
class Effect:
    """What the records say of a programme, in all the rows or in one group."""

    treated: int
    untreated: int
    unmatched: int
    """These three count rows."""
    mean_treated: float | None = None
    mean_untreated: float | None = None
    mean_matched: float | None = None
    """Of the participants who have comparable students."""
    balance: Sequence[Balance] = ()
    refusal: Refusal | None = None
    estimate: LinearEstimate | None = None
    """None if there is a refusal."""
    comparable: float = 0
    """The size of a plain sample that would tell as much as the comparable students."""
    design_effect: float = 1
    students: tuple[int, int] | None = None
    """Those who took part, and the others. None unless the rows repeat any."""

    @property
    def people(self) -> tuple[int, int, int, int]:
        """About how many took part, did not, are matched, and are comparable to those."""
        treated, untreated = self.students or (self.treated, self.untreated)
        matched = treated * (1 - self.unmatched / max(self.treated, 1))
        return treated, untreated, round(matched), min(round(self.comparable), untreated)

    @property
    def raw_difference(self) -> float | None:
        if self.mean_treated is None or self.mean_untreated is None:
            return None
        return self.mean_treated - self.mean_untreated

    @property
    def difference(self) -> Difference | None:
        return self.estimate.difference(self.design_effect) if self.estimate else None

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        return self.difference.interval if self.difference else (None, None)

    @property
    def widest_gap(self) -> Balance | None:
        """The feature that best explains a refusal."""
        if self.refusal is Refusal.UNLIKE:
            return max(self.balance, key=lambda each: abs(each.after or 0))
        return next(iter(self.balance), None)

    @property
    def mean_comparable(self) -> float | None:
        if not self.estimate or self.mean_matched is None:
            return None
        return self.mean_matched - self.estimate.value

    @property
    def trait_effects(self) -> tuple[float, float] | None:
        """What a trait must do to the outcome to explain all, and to leave the rest to chance.

        The bias from a trait is its effect times how much more common it is in participants.
        """
        if not (difference := self.difference):
            return None
        nearest = min(difference.interval, key=abs) if difference.is_clear else 0
        return difference.value / TRAIT_GAP, nearest / TRAIT_GAP


@dataclass(frozen=True)
class Effects:
    """The effect in all the rows, and in those with each value of a column."""

    overall: Effect
    per: Column | None
    groups: Mapping[str, Effect]

    @cached_property
    def groups_p_value(self) -> float | None:
        """The p-value of Cochran's Q, over the groups that have an effect. None for under two."""
        known = [
            found for effect in self.groups.values() if (found := effect.difference) and found.error
        ]
        if len(known) < 2:
            return None
        values = np.array([found.value for found in known])
        # From the intervals, which allow for a small group's own error being uncertain.
        precisions = (2 * Z_95 / np.ptp([found.interval for found in known], axis=1)) ** 2
        scatter = precisions @ (values - np.average(values, weights=precisions)) ** 2
        return tail(len(known) - 1, float(scatter))

    @property
    def groups_differ(self) -> bool | None:
        """Whether the groups' effects differ beyond chance."""
        return None if self.groups_p_value is None else self.groups_p_value < _ALPHA


def effect_in(cells: CellSums) -> Effect:
    """The effect on the true side. Its interval does not yet allow for repeated students."""
    sides = cells.side, ~cells.side
    treated, untreated = (int(cells.rows[side].sum()) for side in sides)
    own, other = (cells.origin + cells.mean(side).value if side.any() else None for side in sides)
    found = Effect(treated, untreated, 0 if untreated else treated, own, other)
    if min(treated, untreated) < FEWEST * cells.rows_per_student:
        return replace(found, refusal=Refusal.TOO_FEW)
    if not (match := Matching(cells).of(True)):
        return replace(found, unmatched=treated, balance=balance(cells), refusal=Refusal.UNMATCHED)
    refusal, matched = _refusal(cells, match), cells.mean(match.matched)
    return replace(
        found,
        unmatched=treated - int(cells.rows[match.matched].sum()),
        mean_matched=cells.origin + matched.value,
        balance=balance(cells, (matched.slope, match.by_strata if refusal else match.adjusted)),
        refusal=refusal,
        estimate=None if refusal else match.difference,
        comparable=_size(cells, match.adjusted),
    )


def _size(cells: CellSums, weights: Floats) -> float:
    """Kish's effective size in students, for weights that come to 1."""
    return float(1 / (weights**2 @ cells.squares)) / cells.rows_per_student


def _refusal(cells: CellSums, match: Match) -> Refusal | None:
    if cells.share(match.matched, cells.side).value < 1 - MOST_UNMATCHED:
        return Refusal.UNMATCHED
    own = cells.mean(match.matched).slope
    sizes = _size(cells, own), _size(cells, match.by_strata)
    if min(sizes) < FEWEST - 1e-6:
        return Refusal.TOO_FEW
    by_chance = 2 * math.sqrt(sum(1 / size for size in sizes))
    widest = np.abs(gaps(cells, own, match.by_strata)).max(initial=0)
    return Refusal.UNLIKE if widest > WIDEST_GAP + by_chance else None
