"""The difference between one side's rows and comparable rows of the other side.

Rows are compared within strata of their odds of being on that side. A regression within the
strata then removes what still differs, so the answer is right if either step is.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from sqltree.evaluate.cells import CellSums, CovariateForm, LinearEstimate, Mask, Numbers
from sqltree.evaluate.propensity import UNMATCHED, propensity, strata
from sqltree.learn.logistic import Floats

_RIDGES = {
    CovariateForm.VALUE: 1,
    CovariateForm.RANK: 1,
    CovariateForm.SQUARE: 30,
    CovariateForm.ANSWER: 30,
    CovariateForm.LEAN: 30,
}
"""Each slope is drawn towards 0 as if by this many rows, so noise costs a small table little."""
_GROUP_RIDGE = 1
"""The same for groups. A model's leaves are known to matter, however few rows there are now."""
_FINE_RIDGE = 300.0
"""The same for the many columns that only refine the covariates."""
_MOST_CROSSED = 5
_MOST_LEVERAGE = 0.75


@dataclass(frozen=True)
class Match:
    """One side's rows that have comparable rows, and the weights that make those like them."""

    matched: Mask
    by_strata: Floats
    """What a unit of weight counts for in each of the other side's cells. They come to 1 in all."""
    adjusted: Floats
    """The same after the regression."""
    gaps: Floats
    """Each matched cell's part of the difference."""
    difference: LinearEstimate


@dataclass(frozen=True)
class Matching:
    """Matches either side of some cells to the other."""

    cells: CellSums

    def of(self, side: bool) -> Match | None:
        """None if no row of that side has comparable rows."""
        cells, focus = self.cells, self.cells.side == side
        if focus.all() or not focus.any():
            return None
        log_odds, _ = self._propensity
        stratum = strata(cells, focus, log_odds if side else -log_odds)
        is_used = stratum != UNMATCHED
        return (
            self._match(stratum + 1, is_used & focus, is_used & ~focus) if is_used.any() else None
        )

    @cached_property
    def _propensity(self) -> tuple[Floats, Floats]:
        return propensity(self.cells)

    @cached_property
    def _regressors(self) -> tuple[Floats, Floats]:
        """Each cell's standardised regressors, and their penalties."""
        cells, (log_odds, flags) = self.cells, self._propensity
        means = cells.means
        values = means[:, [each.form is CovariateForm.VALUE for each in cells.covariates]].T
        products = [a * b for a, b in combinations(values[:_MOST_CROSSED], 2)]
        own = [_RIDGES[each.form] for each in cells.covariates]
        own += [_GROUP_RIDGE] * cells.in_groups.shape[1]
        columns = np.column_stack([means, cells.in_groups, log_odds, flags, *products])
        share = cells.weight / cells.weight.sum()
        columns -= share @ columns
        spread = np.sqrt(share @ columns**2)
        penalties = np.full(len(spread), _FINE_RIDGE, dtype=np.float64)
        penalties[: len(own)] = own
        varies = spread > 1e-9
        standardised: Floats = columns[:, varies] / spread[varies]
        return standardised, penalties.compress(varies)

    def _match(self, stratum: Numbers, matched: Mask, others: Mask) -> Match:
        cells, (regressors, penalties) = self.cells, self._regressors
        own = matched / cells.weight[matched].sum()

        def of_stratum(values: Floats) -> Floats:
            """For each cell, the sum over its stratum."""
            return np.bincount(stratum, values).astype(float)[stratum]

        held = np.maximum(of_stratum(cells.weight * others), 1e-300)
        by_strata = others * of_stratum(own * cells.weight) / held

        def centred(values: Floats) -> Floats:
            return values - of_stratum(values * cells.weight * others) / held

        outcome = cells.outcome / cells.weight
        x = np.reshape([centred(column) for column in regressors.T], (-1, len(own))).T
        # The regression weighs rows as the strata do, and so fits best where the matched rows are.
        size = 1 / (by_strata**2 @ cells.squares) / cells.rows_per_student
        leaning = x * by_strata[:, np.newaxis]
        inverse = np.linalg.inv(leaning.T * cells.weight @ x + np.diag(penalties / size))
        adjusted = by_strata + leaning @ (inverse @ (own * cells.weight @ x))
        slopes = inverse @ (cells.weight * centred(outcome) @ leaning)
        expected = outcome - centred(outcome) + x @ slopes

        # A row draws the fit towards itself, so its residual understates its error.
        pull = (others / held + (leaning @ inverse * x).sum(axis=1)) * cells.rows_per_student
        leverage = np.minimum(pull * cells.squares / cells.weight, _MOST_LEVERAGE)
        # Heavy rows draw it further, which biases it if the weights go with the outcome.
        residuals = cells.outcome - cells.weight * expected
        usual_weight = cells.squares[others].sum() / cells.weight[others].sum()
        excess = cells.by_squares[:, 0] - cells.squares * expected - usual_weight * residuals
        gaps = own * residuals - adjusted * pull * excess / (1 - leverage)
        value = float(gaps.sum())
        slope = own - adjusted / np.sqrt(1 - leverage)
        offset = -slope * expected - own * value
        return Match(
            matched, by_strata, adjusted, gaps, LinearEstimate(cells, value, slope, offset)
        )
