"""Finding a number's bin by arithmetic, where the cuts are about evenly spaced.

A long CASE is slow on DuckDB, since it parts each batch of rows into hundreds of small ones. So the
range is divided into slots that are each near one cut at most, and only that cut is compared.
"""

from bisect import bisect_left
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from sqltree.db.engines.spelling import Spelling
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value

_FEWEST_CUTS = 16
_SLOTS_PER_CUT = 8
_MOST_WIDTHS = 1e6
"""The farthest from zero that a cut may be, in slots.

Even in 32 bits, rounding then moves a number by under a quarter of a slot.
"""


def cuts_below(dialect: Spelling, column: Column, cuts: Sequence[Value]) -> str | None:
    """SQL for how many cuts are under the value, or None if they are too few or too uneven."""
    numbers = [float(cut) for cut in cuts if isinstance(cut, Decimal)]
    if len(numbers) < _FEWEST_CUTS:
        return None
    least, greatest = numbers[0], numbers[-1]
    width = min(high - low for low, high in pairwise(numbers)) / 2
    is_even = greatest - least <= _SLOTS_PER_CUT * len(cuts) * width
    if not (is_even and 1e-9 < max(-least, greatest) < min(_MOST_WIDTHS * width, 1e15)):
        return None
    value = dialect.render(dialect.operand(column))
    low, high, per_unit = map(dialect.double, (least, greatest, 1 / width))
    within = f"LEAST(GREATEST(CAST({value} AS DOUBLE), {low}), {high})"
    # The cast rounds, so a slot reaches half a width to either side.
    slot = f"CAST(({within} - {low}) * {per_unit} AS INTEGER) + 1"
    starts = (least + (i - 0.75) * width for i in range(round((greatest - least) / width) + 2))
    # For each slot, how many cuts are certainly below any value in it.
    passed = [min(bisect_left(numbers, start), len(cuts) - 1) for start in starts]
    surely = f"{passed}[{slot}]"
    # In a list, decimals would share one scale, and could then make other doubles.
    is_double = column.kind is Kind.FLOAT and not dialect.is_single_float(column)
    limits = (
        map(dialect.double, numbers)
        if is_double
        else (dialect.sql_literal(c, column) for c in cuts)
    )
    return f"({surely} + CAST({value} > [{', '.join(limits)}][{surely} + 1] AS INTEGER))"
