"""Each cell's odds of being on one side, and the strata of cells whose odds are alike."""

import math

import numpy as np

from sqltree.evaluate.cells import CellSums, CovariateForm, Mask, Numbers
from sqltree.learn import logistic
from sqltree.learn.logistic import Floats

UNMATCHED = -1
"""The stratum of rows that have no one to be compared with."""

_RIDGE = 0.5
_MOST_COLUMNS = 20
_PRICE = 8.0
"""The chi-squared that a condition must gain. The card chose it as the best of many."""
_PRICE_OF_TOTAL = 60
"""About what the card's rules would gain together if all were noise."""
_STRATUM_WIDTH = 0.25
"""In log odds."""
_CALIPER = 0.5
"""How far the log odds may lie beyond those of the other side's highest rows."""
_FEWEST = 5
"""The rows of the other side that a stratum needs."""
_STEEPEST_ODDS = 20
"""Where one side outnumbers the other by more, those few are likely exceptions to a rule."""
_APART = 2.5
"""In standard deviations within a stratum. The two halves of a range are 3.5 apart."""


def propensity(cells: CellSums) -> tuple[Floats, Floats]:
    """The log odds of the true side, and the columns that were offered or found to fit them.

    A lenient card has rules on noise, which would part rows that are alike, and it adds up its
    columns one by one. So the odds are fitted again, to whatever passes a stricter test: the
    card's total, the key's conditions, and pairs of them that matter only together.
    """
    flags = np.hstack([cells.flags, cells.in_groups])
    flags = flags[:, flags.any(axis=0) & ~flags.all(axis=0)]
    size = cells.weight.sum() ** 2 / cells.squares.sum() / cells.rows_per_student
    counts = np.column_stack([~cells.side, cells.side]) * (
        size * cells.weight[:, np.newaxis] / cells.weight.sum()
    )
    # A flag alone is its product with a column of ones.
    factors = np.column_stack([np.ones(len(flags)), cells.total / 10, flags])
    first, second = np.triu_indices(factors.shape[1], 1)
    prices = np.where(first > 0, max(_PRICE, 2 * math.log(len(first)) + 4), _PRICE)
    prices[(first == 1) | (second == 1)] = np.inf
    prices[0] = _PRICE_OF_TOTAL
    design = factors[:, :1]
    weights, _ = logistic.fit(design, counts, _RIDGE, np.zeros(1))
    for _ in range(_MOST_COLUMNS):
        gains = _score_tests(factors, design, weights, counts)[first, second] - prices
        if gains[best := int(gains.round(6).argmax())] <= 0:
            break
        design = np.column_stack([design, factors[:, first[best]] * factors[:, second[best]]])
        weights, _ = logistic.fit(design, counts, _RIDGE, np.append(weights, 0))
    # Rounded, so that the order in which an engine adds moves no cell to another stratum.
    return (design @ weights).round(6), np.unique(np.hstack([factors, design]), axis=1)


def _score_tests(factors: Floats, design: Floats, weights: Floats, counts: Floats) -> Floats:
    """For each two factors, the chi-squared of adding their product to a fitted design."""
    residual, variance = logistic.scores(logistic.probabilities(design @ weights), counts)
    scores, sizes = factors.T * residual @ factors, factors.T**2 * variance @ factors**2
    shared = np.array([(factors.T * (variance * x) @ factors).ravel() for x in design.T])
    curvature = design.T * variance @ design + _RIDGE * np.eye(len(weights))
    explained = (shared * np.linalg.solve(curvature, shared)).sum(axis=0).reshape(sizes.shape)
    statistics: Floats = scores**2 / (sizes - explained + 1)
    return statistics


def strata(cells: CellSums, focus: Mask, log_odds: Floats) -> Numbers:
    """Each cell's stratum, from the highest odds of being in `focus` down, or `UNMATCHED`."""
    others = cells.rows * ~focus / cells.rows_per_student
    fewest = min(_FEWEST, others.sum()) - 1e-9
    steepest = _STEEPEST_ODDS * max(cells.weight[focus].sum() / cells.weight[~focus].sum(), 1)
    order = np.argsort(-log_odds, kind="stable")
    highest = log_odds[order[np.argmax(others[order].cumsum() >= min(fewest, 2))]]
    is_near = log_odds <= min(highest + _CALIPER, math.log(steepest))
    _, steps = np.unique(np.floor(-log_odds / _STRATUM_WIDTH), return_inverse=True)
    stratum_of, stratum, held = [], 0, 0.0
    for rows in np.bincount(steps, others * is_near):
        stratum_of.append(stratum)
        stratum, held = (stratum + 1, 0) if held + rows >= fewest else (stratum, held + rows)
    # The last rows, if they are too few, join the stratum before.
    found = np.where(is_near, np.minimum(stratum_of, max(stratum - 1, 0))[steps], UNMATCHED)
    for stratum in np.unique(found[is_near]):
        own, other = ((found == stratum) & side for side in (focus, ~focus))
        if not (own.any() and other.any()) or _are_apart(cells, own, other):
            found[own | other] = UNMATCHED
    return found


def _are_apart(cells: CellSums, one: Mask, other: Mask) -> bool:
    """Whether a number all but parts two sets, as a rule does whose cut the card only came near."""
    if min(cells.rows[one].sum(), cells.rows[other].sum()) < _FEWEST * cells.rows_per_student:
        return False
    values = np.flatnonzero([each.form is CovariateForm.VALUE for each in cells.covariates])
    means = np.array([cells.sums[s].sum(axis=0) / cells.weight[s].sum() for s in (one, other)])
    # Each value is followed by its square.
    variances = (means[:, values + 1] - means[:, values] ** 2).mean(axis=0)
    gaps = means[0, values] - means[1, values]
    return bool((gaps**2 > _APART**2 * variances + 1e-9).any())
