"""Counting a column's bins in the digits of a few sums.

A row whose answer is the third value adds B**2 to that column's sum. While no bin of a group has B
rows, the sum's digits in base B are the counts. That costs far less than another scan would.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from sqltree.count.axes import PackedAxis
from sqltree.db.engines.dialect import Dialect
from sqltree.learn.counts import Counts

_EXACT_BITS = 53
"""A double holds every integer of this many bits, so sums of them are exact in any order."""


class CarryError(Exception):
    """A bin may have had too many rows for its digit. The largest group has `rows` values."""

    def __init__(self, rows: int) -> None:
        self.rows = rows


@dataclass(frozen=True)
class DigitSums:
    """The sums that count one column, which are `count` in number.

    Its last bin needs no digit, since it has the values that the others do not.
    """

    axis: PackedAxis
    count: int

    @classmethod
    def of(cls, axis: PackedAxis, rows: float) -> "DigitSums":
        """The fewest sums whose digits can count that many rows in a bin."""
        per_sum = _EXACT_BITS // max(int(rows), 1).bit_length()
        return cls(axis, math.ceil((len(axis.filled) - 1) / per_sum))

    @cached_property
    def per_sum(self) -> int:
        """How many bins share a sum."""
        return math.ceil((len(self.axis.filled) - 1) / self.count) if self.count else 1

    @property
    def bits(self) -> int:
        """The width of one digit."""
        return _EXACT_BITS // self.per_sum


@lru_cache(maxsize=1024)
def summands(dialect: Dialect, sums: DigitSums) -> list[str]:
    """SQL for what a row adds to each of the sums."""
    axis, bins = sums.axis, sums.axis.filled[:-1]
    integer, least = axis.integer or ("", 0)
    places, rows = {row: place for place, row in enumerate(bins)}, axis.rows.tolist()
    weights: list[dict[int, int]] = [{} for _ in range(sums.count)]
    for code in axis.used:
        if rows[code] in places:
            which, digit = divmod(places[rows[code]], sums.per_sum)
            weights[which][least + code] = 1 << (sums.bits * digit)
    return [dialect.pick(integer, each) for each in weights]


def per_bin(columns: Sequence[DigitSums], fetched: NDArray[np.float64], present: Counts) -> Counts:
    """Each group's rows in each column's filled bins, with the columns laid end to end.

    `present` has each column's rows that are not NULL.
    """
    # A sum of no digits is NULL, which comes as NaN.
    sums = np.nan_to_num(fetched)
    if sums.max(initial=0) >= 2**_EXACT_BITS:
        raise CarryError(int(present.max()))
    sizes = np.array([len(column.axis.filled) for column in columns])
    ends, first_sums = sizes.cumsum(), np.cumsum([0, *(column.count for column in columns[:-1])])
    # For each bin: its column, which of that column's sums holds it, and in which digit.
    owner = np.repeat(np.arange(len(columns)), sizes)
    bits, per_sum = np.array([(column.bits, column.per_sum) for column in columns]).T
    which, digit = np.divmod(np.arange(ends[-1]) - (ends - sizes)[owner], per_sum[owner])
    # A last bin may point just past the sums, so a spare row follows them.
    padded = np.vstack([sums, np.zeros_like(present[0])]).astype(np.int64)
    counts: Counts = padded[first_sums[owner] + which]
    counts >>= (digit * bits[owner])[:, np.newaxis]
    full = ((1 << bits) - 1)[:, np.newaxis]
    counts &= full[owner]
    counts[ends - 1] = 0
    counts[ends - 1] = last = present - np.add.reduceat(counts, ends - sizes)
    # Each carry takes B - 1 rows from the digits, and so gives them to the last bin.
    if ((last >= full) & (present > full)).any():
        raise CarryError(int(present.max()))
    return counts
