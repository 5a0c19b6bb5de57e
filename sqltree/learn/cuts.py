"""Where an ordered column is cut: exactly, at fixed widths, or at round quantiles."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, timedelta
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction
from functools import partial
from itertools import accumulate, groupby, pairwise, product
from typing import Any, NamedTuple

from sqltree.model.values import Kind, Value, kept_digits, spell_number

_SHORT = 6
"""Significant digits that read easily, and that even a 32-bit float tells apart."""
_MOST_PASSES = 12
_EXACT = Context(prec=800)
_FAR = Decimal("1e30")
"""Cutting here sets infinities apart, so that the finite values' range shows."""
_TIME_UNITS = (timedelta(days=1), timedelta(hours=1), timedelta(minutes=1), timedelta(seconds=1))


class Cell(NamedTuple):
    """The rows between two neighbouring cuts: how many, and their least and greatest value."""

    rows: int
    least: Any
    greatest: Any


Histogram = Callable[[Sequence[Value]], list[Cell]]
"""Given cuts, the cells that hold any rows, in order."""


def exact_cuts(values: Sequence[Any]) -> tuple[Value, ...]:
    """A cut after each of the sorted values but the last: the value itself, unless it is long."""
    return tuple(
        low if _is_short(low) else _round_between(low, high, digits=4)
        for low, high in pairwise(values)
    )


def finite_range(histogram: Histogram) -> tuple[Decimal, Decimal]:
    """The least and the greatest finite value, or zeros if there is none."""
    cells = histogram([-_FAR, _FAR])
    ends = [end for cell in cells for end in (cell.least, cell.greatest) if end.is_finite()]
    return min(ends, default=Decimal(0)), max(ends, default=Decimal(0))


def width_steps(least: Decimal, greatest: Decimal, width: Decimal) -> range:
    """The whole numbers k for which a cut at k times the width has values on both sides."""
    return range(*(math.ceil(Fraction(end) / Fraction(width)) for end in (least, greatest)))


def quantile_cuts(histogram: Histogram, kind: Kind, most_bins: int) -> tuple[Value, ...]:
    """Round cuts with about equal rows between them.

    Crowded cells are divided on a round grid and counted again. Only comparisons are asked of the
    engine, so every engine gives the same cuts, and the cells fetched do not grow with the rows.
    """
    cells = histogram([])
    share = Fraction(sum(cell.rows for cell in cells), most_bins)
    for _ in range(_MOST_PASSES):
        crowded = [cell for cell in cells if cell.rows > 2 * share and cell.least < cell.greatest]
        grid = {cut for cell in crowded for cut in _grid(cell, kind, int(2 * cell.rows / share))}
        if not grid:
            break
        cells = histogram(sorted(grid.union(_at_shares(cells, share))))
    return _at_shares(cells, share)


def round_cuts(histogram: Histogram, kind: Kind, most_bins: int) -> tuple[Value, ...]:
    """The roundest number near each quantile: a multiple of 1, 2 or 5 times a power of ten."""
    if not kind.is_number:
        return quantile_cuts(histogram, kind, most_bins)
    cells = histogram(quantile_cuts(histogram, kind, 5 * most_bins))
    *below, rows = accumulate(cell.rows for cell in cells)
    near = defaultdict(list)
    for place, reached in enumerate(below):
        quantile = round(Fraction(reached * most_bins, rows))
        near[min(max(quantile, 1), most_bins - 1)].append(place)
    return tuple(_roundest(cells[p[0]].greatest, cells[p[-1] + 1].least) for p in near.values())


def _roundest(low: Decimal, high: Decimal) -> Decimal:
    """The roundest number from `low` up to but not including `high`."""
    if low.is_finite() and high.is_finite():
        top = max(low.adjusted(), high.adjusted())
        for exponent, factor in product(range(top, top - _SHORT, -1), (10, 5, 2, 1)):
            width = Decimal(factor).scaleb(exponent)
            if steps := width_steps(low, high, width):
                return Decimal(spell_number(multiple(width, steps[(len(steps) - 1) // 2])))
    cut: Decimal = _round_between(low, high, digits=2)
    return cut


def local_histogram(rows_by_value: Mapping[Any, int]) -> Histogram:
    """A histogram of values that the client already has, with their rows, in order."""

    def cells(cuts: Sequence[Any]) -> list[Cell]:
        found = []
        for _, between_cuts in groupby(rows_by_value, partial(bisect_left, cuts)):
            values = list(between_cuts)
            found.append(Cell(sum(rows_by_value[value] for value in values), values[0], values[-1]))
        return found

    return cells


def _at_shares(cells: Sequence[Cell], share: Fraction) -> tuple[Any, ...]:
    """A cut after each cell that completes another `share` of rows, or precedes a crowded one."""
    cuts, below = [], 0
    for cell, following in pairwise(cells):
        passes_a_share = (below + cell.rows) // share > below // share
        below += cell.rows
        if passes_a_share or following.rows > 2 * share:
            cuts.append(_round_between(cell.greatest, following.least, digits=2))
    return tuple(cuts)


def _grid(cell: Cell, kind: Kind, pieces: int) -> list[Any]:
    """Cuts that divide the cell into about that many pieces, and at least two."""
    least, greatest = cell.least, cell.greatest
    if isinstance(least, date):
        step = (greatest - least) / pieces
        unit = next((unit for unit in _TIME_UNITS if unit <= step), timedelta(milliseconds=1))
        unit = unit if kind is Kind.DATETIME else _TIME_UNITS[0]
        step = max(step // unit, 1) * unit
        start = least - (least - type(least).min) % unit
        return [least, *(start + i * step for i in range(1, (greatest - start) // step))]
    if not (least.is_finite() and greatest.is_finite()):
        return [far for far in (-_FAR, _FAR) if least <= far < greatest]
    rough = _EXACT.divide(_EXACT.subtract(greatest, least), pieces)
    widths = (Decimal(factor).scaleb(rough.adjusted()) for factor in (1, 2, 5, 10))
    width = next(width for width in widths if width >= rough)
    width = max(width, Decimal(1)) if kind is Kind.INTEGER else width
    return [multiple(width, step) for step in width_steps(least, greatest, width)]


def multiple(width: Decimal, times: int) -> Decimal:
    """The width times a whole number, with no digit lost."""
    return _EXACT.multiply(width, times)


def _is_short(value: Value) -> bool:
    if isinstance(value, Decimal):
        is_whole = value.adjusted() < 20 and value == value.to_integral_value()
        return value.is_finite() and (is_whole or kept_digits(value) <= _SHORT)
    return not isinstance(value, datetime) or not value.microsecond


def _round_between(low: Any, high: Any, digits: int) -> Any:
    """The shortest value from `low` up to but not including `high`."""
    if isinstance(low, datetime):
        gaps = ((datetime.min - low) % unit for unit in _TIME_UNITS)
        return next((low + gap for gap in gaps if gap < high - low), low)
    if not isinstance(low, Decimal):
        return low
    if not low.is_finite():
        floor = Context(prec=digits, rounding=ROUND_FLOOR)
        return floor.subtract(high, 1) if high.is_finite() else Decimal(0)
    for precision in range(digits, kept_digits(low)):
        cut = Context(prec=precision, rounding=ROUND_CEILING).plus(low)
        # A longer cut could be the same float as `high`, though it reads as less.
        if cut < high and (precision <= _SHORT or precision < kept_digits(high)):
            return cut
    return low
