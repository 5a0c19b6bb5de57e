"""The effect of a programme on those who took part, or why the records cannot tell it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from sqltree.evaluate.cells import Cells, Covariate, Difference, Estimate, Form
from sqltree.evaluate.like_for_like import Match, Matching
from sqltree.learn.logistic import Floats
from sqltree.model.chi_squared import tail
from sqltree.model.conditions import is_missing
from sqltree.model.rates import Z_95

FEWEST = 10
"""The participants, and the comparable students, that an answer needs."""
MOST_UNMATCHED = 0.5
WIDEST_GAP = 0.25
"""In standard deviations. Beyond it a regression would guess more than it adjusts."""
TRAIT_GAP = 0.5
"""An unrecorded trait is supposed in three of four participants, and one of four others."""


class Refusal(StrEnum):
    """Why the records cannot answer."""

    TOO_FEW = "too few"
    UNMATCHED = "unmatched"
    UNLIKE = "unlike"


class Balance(NamedTuple):
    """How far participants and others differ in a feature, where they differ most."""

    covariate: Covariate
    before: float
    after: float | None
    """With `before`, in standard deviations. None if no participant is matched."""
    means: tuple[float | None, ...]
    """Of all participants, all others, matched participants, and those comparable to them."""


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
    estimate: Estimate | None = None
    """None if there is a refusal."""
    comparable: float = 0
    """The size of a plain sample that would tell as much as the comparable students."""
    design_effect: float = 1
    people: tuple[int, int] | None = None
    """The students who took part, and the others. None unless the rows repeat any."""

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


def effect_in(cells: Cells) -> Effect:
    """The effect on the true side. Its interval does not yet allow for repeated students."""
    sides = cells.side, ~cells.side
    treated, untreated = (int(cells.rows[side].sum()) for side in sides)
    means = (cells.origin + cells.mean(side).value if side.any() else None for side in sides)
    found = Effect(treated, untreated, 0 if untreated else treated, *means)
    if min(treated, untreated) < FEWEST * cells.rows_per_student:
        return replace(found, refusal=Refusal.TOO_FEW)
    if not (match := Matching(cells).of(True)):
        balance = _balance(cells, None, None)
        return replace(found, unmatched=treated, balance=balance, refusal=Refusal.UNMATCHED)
    refusal = _refusal(cells, match)
    return replace(
        found,
        unmatched=treated - int(cells.rows[match.matched].sum()),
        mean_matched=cells.origin + cells.mean(match.matched).value,
        balance=_balance(cells, match, match.by_strata if refusal else match.adjusted),
        refusal=refusal,
        estimate=None if refusal else match.difference,
        comparable=_size(cells, match.adjusted),
    )


def chance_of_such_differences(effects: Sequence[Effect]) -> float | None:
    """The p-value of Cochran's Q, over the groups that have an effect. None for under two."""
    known = [found for effect in effects if (found := effect.difference) and found.error]
    if len(known) < 2:
        return None
    values = np.array([found.value for found in known])
    # From the intervals, which allow for a small group's own error being uncertain.
    precisions = (2 * Z_95 / np.ptp([found.interval for found in known], axis=1)) ** 2
    scatter = precisions @ (values - np.average(values, weights=precisions)) ** 2
    return tail(len(known) - 1, float(scatter))


def _size(cells: Cells, weights: Floats) -> float:
    """Kish's effective size in students, for weights that come to 1."""
    return float(1 / (weights**2 @ cells.squares)) / cells.rows_per_student


def _refusal(cells: Cells, match: Match) -> Refusal | None:
    if cells.share(match.matched, cells.side).value < 1 - MOST_UNMATCHED:
        return Refusal.UNMATCHED
    own = cells.mean(match.matched).slope
    sizes = _size(cells, own), _size(cells, match.by_strata)
    if min(sizes) < FEWEST - 1e-6:
        return Refusal.TOO_FEW
    by_chance = 2 * math.sqrt(sum(1 / size for size in sizes))
    gaps = np.abs((own - match.by_strata) @ cells.sums) / _spreads(cells)
    is_judged = [each.form not in (Form.SQUARE, Form.LEAN) for each in cells.covariates]
    return Refusal.UNLIKE if (gaps[is_judged] > WIDEST_GAP + by_chance).any() else None


def _spreads(cells: Cells) -> Floats:
    """Each covariate's standard deviation, from the mean of the two sides' variances."""
    means = np.array([cells.mean(side).slope @ cells.sums for side in (cells.side, ~cells.side)])
    squares = means.copy()
    for place, covariate in enumerate(cells.covariates):
        if covariate.form in (Form.VALUE, Form.RANK):
            squares[:, place] = means[:, place + 1]
    # A feature that parts the sides wholly has no spread within them.
    least = np.ptp(means, axis=0) / 10 + 1e-6
    return np.maximum(np.sqrt((squares - means**2).mean(axis=0).clip(0)), least)


def _balance(cells: Cells, match: Match | None, comparable: Floats | None) -> list[Balance]:
    """An entry for each feature, from the one in which the sides differed most."""
    weights = [cells.mean(cells.side).slope, cells.mean(~cells.side).slope]
    if match and comparable is not None:
        weights += [cells.mean(match.matched).slope, comparable]
    means = np.array(weights) @ cells.sums
    gaps = ((means[::2] - means[1::2]) / _spreads(cells)).round(9)
    blanks = {c.answer: own for c, own in zip(cells.covariates, means.T, strict=True)}
    found: dict[str, Balance] = {}
    for place in np.argsort(-np.abs(gaps).max(axis=0), kind="stable"):
        covariate, own = cells.covariates[place], means[:, place]
        if covariate.form in (Form.SQUARE, Form.LEAN) or covariate.column.name in found:
            continue
        if covariate.form is Form.VALUE:
            filled = 1 - blanks.get(is_missing(covariate.column.name), 0 * own)
            own = covariate.origin + covariate.unit * own / np.where(filled > 1e-6, filled, np.nan)
        shown = [None if math.isnan(m) or covariate.form is Form.RANK else m for m in own.tolist()]
        before, after, *_ = *gaps[:, place].tolist(), None
        found[covariate.column.name] = Balance(covariate, before, after, (*shown, None, None)[:4])
    return sorted(found.values(), key=lambda each: -abs(each.before))
