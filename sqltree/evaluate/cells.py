"""Sums over the rows of two sides, in cells of rows that are alike, and estimates made of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.logistic import Floats
from sqltree.model.columns import Column
from sqltree.model.conditions import Condition
from sqltree.model.rates import Z_95

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int64]

_MOST_GROUP_FLAGS = 32
_NOTHING = 1e-12
"""What rounding can leave of a difference that is exactly none."""
_AS_GOOD_AS_NORMAL = 500
"""From these degrees of freedom, Student's interval is within a quarter percent of the normal."""


class CovariateForm(Enum):
    """How a covariate comes from its feature."""

    VALUE = auto()
    """The number on a standard scale, or 0 for a blank."""
    RANK = auto()
    """How many cuts a date or an ordered text is over."""
    SQUARE = auto()
    """Of the value or the rank, which it always follows."""
    ANSWER = auto()
    """1 where the feature meets a condition, such as being blank."""
    LEAN = auto()
    """How far the row's category leans to one side, where there are too many to list."""


class Covariate(NamedTuple):
    """A number that one feature gives each row."""

    column: Column
    form: CovariateForm
    answer: Condition | None = None
    rows: int = 0
    """Those that meet the answer."""
    origin: float = 0
    unit: float = 1
    """With `origin`, what turns a `VALUE` back into the feature's own."""


@dataclass(frozen=True)
class CellSums:
    """The result of one GROUP BY. Every array has an entry, or a row, for each cell."""

    side: Mask
    """True for those who took part, or for the later period."""
    group: Numbers
    total: Numbers
    """The points on the card for being on that side."""
    flags: Floats
    """1 for each of the key's conditions that the cell's rows meet."""
    rows: Floats
    weight: Floats
    squares: Floats
    """The sum of the squared weights."""
    outcome: Floats
    """The weighted sum of the outcome, less `origin`."""
    by_squares: Floats
    """Two columns: the sums of that outcome and of its square, by the squared weights."""
    sums: Floats
    """The weighted sum of each covariate."""
    covariates: Sequence[Covariate] = ()
    origin: float = 0
    rows_per_student: float = 1

    def only(self, kept: Mask) -> "CellSums":
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        arrays = {name: v[kept] for name, v in values.items() if isinstance(v, np.ndarray)}
        return replace(self, **arrays)  # type: ignore[arg-type]

    @property
    def means(self) -> Floats:
        """Each cell's mean of each covariate."""
        return self.sums / self.weight[:, np.newaxis]

    @property
    def in_groups(self) -> Mask:
        """A column for each of the first groups, true for its cells."""
        flags: Mask = self.group[:, np.newaxis] == np.unique(self.group)[:_MOST_GROUP_FLAGS]
        return flags

    @property
    def spread(self) -> float:
        """About the outcome's standard deviation."""
        first, second = self.by_squares.sum(axis=0) / self.squares.sum()
        return math.sqrt(max(second - first**2, 0))

    def mean(self, among: Mask) -> "LinearEstimate":
        """The mean outcome of some cells, less `origin`."""
        slope = among / self.weight[among].sum()
        value = float(slope @ self.outcome)
        return LinearEstimate(self, value, slope, -value * slope)

    def share(self, some: Mask, among: Mask) -> "LinearEstimate":
        """The share that some cells have of the weight of others, which include them."""
        whole = self.weight[among].sum()
        value = float(self.weight[some].sum() / whole)
        return LinearEstimate(self, value, np.zeros(len(some)), among * (some - value) / whole)


@dataclass(frozen=True)
class LinearEstimate:
    """A figure with each row's influence on it, from which its error follows.

    A row's influence is its weight times `slope * outcome + offset`, which are those of its cell.
    """

    cells: CellSums
    value: float
    slope: Floats
    offset: Floats

    def plus(self, other: "LinearEstimate", factor: float = 1) -> "LinearEstimate":
        return LinearEstimate(
            self.cells,
            self.value + factor * other.value,
            self.slope + factor * other.slope,
            self.offset + factor * other.offset,
        )

    def times(self, other: "LinearEstimate") -> "LinearEstimate":
        return LinearEstimate(
            self.cells,
            self.value * other.value,
            self.slope * other.value + other.slope * self.value,
            self.offset * other.value + other.offset * self.value,
        )

    @property
    def variances(self) -> Floats:
        """The squared influences of each cell's rows."""
        first, second = self.cells.by_squares.T
        slope, offset = self.slope, self.offset
        squared = slope**2 * second + 2 * slope * offset * first + offset**2 * self.cells.squares
        variances: Floats = np.maximum(squared, 0)
        return variances

    def difference(self, design_effect: float = 1) -> "Difference":
        """The figure as a difference of two sides' means, with Welch's degrees of freedom."""
        cells, parts = self.cells, []
        for side in (cells.side, ~cells.side):
            slope = self.slope * side
            if not (reach := float(slope @ cells.weight)):
                continue
            size = reach**2 / float(slope**2 @ cells.squares) / design_effect
            variance = design_effect * float(self.variances @ side)
            if _is_a_rate(cells):
                rate = cells.origin + float(slope @ cells.outcome) / reach
                variance += reach**2 * variance_of_few_events(min(max(rate, 0), 1), size)
            # The variance may rest on a few rows that count for many, and is then less sure.
            shares = slope**2 * cells.squares / float(slope**2 @ cells.squares)
            behind = 1 / float(shares**2 @ (1 / cells.rows)) / design_effect
            parts.append((variance, max(min(size, behind) - 1, 1)))
        if not (whole := sum(variance for variance, _ in parts)):
            return Difference(self.value, 0)
        freedom = 1 / sum((variance / whole) ** 2 / own for variance, own in parts)
        return Difference(self.value, math.sqrt(whole), freedom)


class Difference(NamedTuple):
    """A difference with its standard error."""

    value: float
    error: float
    freedom: float = math.inf

    @property
    def interval(self) -> tuple[float, float]:
        """Student's, at 95%."""
        factor = Z_95
        if self.freedom < _AS_GOOD_AS_NORMAL:
            from scipy.special import stdtrit

            factor = float(stdtrit(self.freedom, 0.975))
        return self.value - factor * self.error, self.value + factor * self.error

    @property
    def p_value(self) -> float:
        from scipy.special import stdtr

        if not self.error:
            return 0 if self.value else 1
        return float(2 * stdtr(self.freedom, -abs(self.value) / self.error))

    @property
    def is_clear(self) -> bool:
        """Whether it is beyond chance."""
        low, high = self.interval
        return low > _NOTHING or high < -_NOTHING


def variance_of_few_events(rate: float, size: float) -> float:
    """What a rate's variance gains from two more rows of each class, as Agresti and Coull add.

    Without it, a side on which no one had a rare outcome would seem to be known exactly.
    """
    adjusted = (rate * size + 2) / (size + 4)
    return max(adjusted * (1 - adjusted) - rate * (1 - rate), 0) / size


def _is_a_rate(cells: CellSums) -> bool:
    """Whether every outcome is 0 or 1, and so equals its square."""
    first, second = cells.by_squares.T
    origin = cells.origin
    excess = second + (2 * origin - 1) * first + origin * (origin - 1) * cells.squares
    return bool(0 <= origin <= 1 and np.allclose(excess / cells.squares, 0))
