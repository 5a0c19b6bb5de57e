"""What the database sums for weights and numbers.

Each row's part is rounded to a whole number so small that no sum of them passes 2**53. Such sums
are exact in a double, so they are the same on every engine and in any order of the rows.
"""

import math
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from sqltree.count.histograms import histogram
from sqltree.count.row_weights import RowWeights, rounded
from sqltree.count.target import Target
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.snapshot import Snapshot
from sqltree.errors import InputError
from sqltree.learn import cuts
from sqltree.learn.measured import FIRST, ROWS, SECOND, SQUARES, WEIGHT, Means, WeightedClasses
from sqltree.model.columns import Column
from sqltree.model.model import Numbers
from sqltree.model.values import Kind

_WIDE = 30
"""Where the extremes are this many times the usual, a second sum carries what rounding drops."""
_FEWEST_BITS = 26
_LARGEST = Decimal("1e150")


@dataclass(frozen=True)
class _Scale:
    column: Column
    least: Decimal
    origin: Decimal
    """Near the median, so that large values that are close together keep their differences."""
    reach: float
    """A power of two, and no less than any value's distance from the origin."""
    usual: float
    """About the range of the middle values, or 0 if they are all alike."""

    def sql(self, dialect: Spelling) -> Sql:
        """From -1 to 1."""
        value, origin = dialect.operand(replace(self.column, kind=Kind.INTEGER)), self.origin
        if self.column.kind is not Kind.FLOAT and self.reach < abs(origin) / 1000:
            # A double may lack the last digits of a BIGINT or a DECIMAL, but not of a difference.
            value, origin = value - raw(f"({self.least:f})"), origin - self.least
        shrink, shift = (raw(f"({dialect.double(x / self.reach)})") for x in (1, float(origin)))
        return value * shrink - shift


def _scale(snapshot: Snapshot, target: Target) -> _Scale:
    column = target.column
    cells = (
        cuts.local_histogram(target.values)
        if target.values
        else histogram(snapshot, target.rows, column)
    )
    ((_, least, greatest),) = cells([])
    if not -_LARGEST < least <= greatest < _LARGEST:
        raise InputError(
            f"'{column.name}' has values from {least} to {greatest}, and no mean can take in one "
            f"beyond {_LARGEST}. Leave those rows out with --where or --missing."
        )
    middle: list[Decimal] = [
        *map(Decimal, map(str, cuts.quantile_cuts(cells, column.kind, 4)))
    ] or [least]
    origin = middle[len(middle) // 2]
    reach = 2.0 ** math.ceil(math.log2(max(greatest - origin, origin - least, 1 / _LARGEST)))
    return _Scale(column, least, origin, reach, float(middle[-1] - middle[0]))


def measured(snapshot: Snapshot, target: Target, weighting: RowWeights) -> Target:
    """With its measures, its response and its totals."""
    dialect, weight = snapshot.dialect, weighting.share(snapshot.dialect)
    scale = _scale(snapshot, target) if isinstance(target.classes, Numbers) else None
    wanted: dict[int, Sql] = {} if weight is None else {WEIGHT: weight, SQUARES: weight * weight}
    if scale:
        value = scale.sql(dialect)
        first = value if weight is None else value * weight
        wanted |= {FIRST: first, SECOND: first * value}
    if not wanted:
        return target

    bits = 51 - target.n.bit_length()
    is_wide = weighting.heaviest > _WIDE * weighting.lightest or bits < _FEWEST_BITS
    parts = 1 + (is_wide or bool(scale and scale.reach > _WIDE * scale.usual))
    measures: list[Sql] = []
    decoding = np.zeros((SECOND + 1, 1 + parts * len(wanted)))
    decoding[[ROWS] if weight is not None else [ROWS, WEIGHT, SQUARES], 0] = 1
    for which, rest in wanted.items():
        for part in range(1, parts + 1):
            rest = rest * raw(dialect.double(2.0**bits))
            measures.append(rounded(dialect, rest))
            rest, decoding[which, len(measures)] = rest - measures[-1], 2.0 ** (-bits * part)
    target = replace(target, weight=weight, measures=measures).narrowed(snapshot, target.rows)

    # The weights are made to average 1, and a number to be in units of its usual spread.
    classes = np.eye(len(target.class_counts))
    heavy = target.n / (target.totals @ np.kron(decoding[WEIGHT], classes).T).sum()
    far = scale.reach / (scale.usual or scale.reach) if scale else 1
    decoding *= np.array([[1], [heavy], [heavy**2], [heavy * far], [heavy * far**2]])
    matrix = np.array([np.kron(row, classes).T for row in decoding])
    if not scale:
        return replace(target, response=WeightedClasses(matrix))
    rounding = 3 * decoding[SECOND, -1]
    means = Means(matrix, float(scale.origin), scale.reach / far, rounding)
    return replace(target, response=replace(means, spread=means.deviation(target.totals) or 1))
