"""How far two sides differ in each feature, before and after they are matched."""

from typing import NamedTuple

import numpy as np

from sqltree.evaluate.cells import CellSums, Covariate, CovariateForm
from sqltree.learn.logistic import Floats
from sqltree.model.conditions import is_missing


class Balance(NamedTuple):
    """A feature's balance, by the covariate in which the sides differ most."""

    covariate: Covariate
    spread: float
    """Its standard deviation, in its own unit."""
    before: float
    after: float | None
    """With `before`, the gap in standard deviations. None if nothing was matched."""
    means: tuple[float | None, ...]
    """Of the true side, the other, the matched rows, and those comparable to them."""
    filled: tuple[float, ...]
    """For each mean, the share of the rows that it is of. A number's blanks are left out."""


def gaps(cells: CellSums, one: Floats, other: Floats) -> Floats:
    """Each covariate's gap in standard deviations, between two weightings of the cells.

    It is 0 for those that only help the regression, and have no meaning for a reader.
    """
    is_plain = [
        each.form not in (CovariateForm.SQUARE, CovariateForm.LEAN) for each in cells.covariates
    ]
    found: Floats = (is_plain * ((one - other) @ cells.sums) / _spreads(cells)).round(9)
    return found


def balance(cells: CellSums, matched: tuple[Floats, Floats] | None = None) -> list[Balance]:
    """An entry for each feature, from the one in which the sides differed most.

    `matched` has the weights of the matched cells, and of those that they are compared with.
    """
    whole = cells.mean(cells.side).slope, cells.mean(~cells.side).slope
    pairs = [whole, matched] if matched else [whole]
    means, spreads = np.vstack(pairs) @ cells.sums, _spreads(cells)
    distances = np.array([gaps(cells, *pair) for pair in pairs])
    blanks = {each.answer: own for each, own in zip(cells.covariates, means.T, strict=True)}
    found: dict[str, Balance] = {}
    for place in np.argsort(-np.abs(distances).max(axis=0), kind="stable"):
        covariate, filled = cells.covariates[place], np.ones(len(means))
        name, unit = covariate.column.name, covariate.unit
        if covariate.form in (CovariateForm.SQUARE, CovariateForm.LEAN) or name in found:
            continue
        if covariate.form is CovariateForm.VALUE:
            filled -= blanks.get(is_missing(name), 0)
        own = [
            covariate.origin + unit * mean / share
            if share > 1e-6 and covariate.form is not CovariateForm.RANK
            else None
            for mean, share in zip(means[:, place].tolist(), filled.tolist(), strict=True)
        ]
        found[name] = Balance(
            covariate=covariate,
            spread=float(unit * spreads[place]),
            before=float(distances[0, place]),
            after=float(distances[1, place]) if matched else None,
            means=(*own, None, None)[:4],
            filled=(*filled.tolist(), 0, 0)[:4],
        )
    return sorted(found.values(), key=lambda each: -abs(each.before))


def _spreads(cells: CellSums) -> Floats:
    """Each covariate's standard deviation, from the mean of the two sides' variances."""
    means = np.array([cells.mean(side).slope @ cells.sums for side in (cells.side, ~cells.side)])
    squares = means.copy()
    for place, covariate in enumerate(cells.covariates):
        if covariate.form in (CovariateForm.VALUE, CovariateForm.RANK):
            squares[:, place] = means[:, place + 1]
    # A feature that parts the sides wholly has no spread within them.
    least = np.ptp(means, axis=0) / 10 + 1e-6
    spreads: Floats = np.maximum(np.sqrt((squares - means**2).mean(axis=0).clip(0)), least)
    return spreads
