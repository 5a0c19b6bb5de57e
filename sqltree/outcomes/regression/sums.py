"""What training sums for a number: its values and their squares, on a scale from -1 to 1."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal

from sqltree.count.histograms import histogram
from sqltree.count.row_weights import RowWeights
from sqltree.count.target import Target
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.snapshot import Snapshot
from sqltree.errors import InputError
from sqltree.learn import cuts
from sqltree.learn.measured import FIRST, FIRST_BY_SQUARES, SECOND, SECOND_BY_SQUARES, Means
from sqltree.model.columns import Column
from sqltree.model.values import Kind
from sqltree.outcomes.exact_sums import WIDE, by_class, with_exact_sums

_LARGEST = Decimal("1e150")


@dataclass(frozen=True)
class _ValueScale:
    """Where a column's values lie, and how far they spread."""

    column: Column
    least: Decimal
    greatest: Decimal
    origin: Decimal
    """Near the median, so that large values that are close together keep their differences."""
    reach: float
    """A power of two, and no less than any value's distance from the origin."""
    usual: float
    """About the range of the middle values, or 0 if they are all alike."""

    def sql(self, dialect: Spelling) -> Sql:
        """A row's value on the scale from -1 to 1."""
        value, origin = dialect.operand(replace(self.column, kind=Kind.INTEGER)), self.origin
        if self.column.kind is not Kind.FLOAT and self.reach < abs(origin) / 1000:
            # A double may lack the last digits of a BIGINT or a DECIMAL, but not of a difference.
            value, origin = value - raw(f"({self.least:f})"), origin - self.least
        shrink = raw(f"({dialect.double(1 / self.reach)})")
        shift = raw(f"({dialect.double(float(origin) / self.reach)})")
        return value * shrink - shift


def with_sums_of_values(snapshot: Snapshot, target: Target, weighting: RowWeights) -> Target:
    scale, weight = _scale(snapshot, target), weighting.share(snapshot.dialect)
    value = scale.sql(snapshot.dialect)
    weighted = value if weight is None else value * weight
    parts = {FIRST: weighted, SECOND: weighted * value}
    if weight is not None:
        parts |= {FIRST_BY_SQUARES: weighted * weight, SECOND_BY_SQUARES: weighted * weighted}
    target, decoding = with_exact_sums(
        snapshot,
        target,
        weighting,
        parts,
        are_wide=scale.reach > WIDE * scale.usual,
    )
    # The learner sees the number in units of its usual spread.
    units = scale.reach / (scale.usual or scale.reach)
    decoding[[FIRST, FIRST_BY_SQUARES]] *= units
    decoding[[SECOND, SECOND_BY_SQUARES]] *= units**2
    rounding = 3 * min(step for step in decoding[SECOND] if step)
    means = Means(by_class(decoding, target), float(scale.origin), scale.reach / units, rounding)
    return replace(
        target,
        outcome=replace(target.outcome, ends=(float(scale.least), float(scale.greatest))),
        response=replace(means, spread=means.deviation(target.totals) or 1),
    )


def _scale(snapshot: Snapshot, target: Target) -> _ValueScale:
    column = target.column
    if target.values:
        cells = cuts.local_histogram(target.values)
    else:
        cells = histogram(snapshot, target.rows, column)
    ((_, least, greatest),) = cells([])
    if not -_LARGEST < least <= greatest < _LARGEST:
        raise InputError(
            f"'{column.name}' has values from {least} to {greatest}, and no mean can take in one "
            f"beyond {_LARGEST}. Leave those rows out with --where or --missing."
        )
    quartiles = [Decimal(str(cut)) for cut in cuts.quantile_cuts(cells, column.kind, 4)] or [least]
    origin = quartiles[len(quartiles) // 2]
    reach = 2.0 ** math.ceil(math.log2(max(greatest - origin, origin - least, 1 / _LARGEST)))
    return _ValueScale(column, least, greatest, origin, reach, float(quartiles[-1] - quartiles[0]))
