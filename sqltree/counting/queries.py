"""Counting several columns in one plain GROUP BY."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.counting.axes import Axis, Listed, Packed
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Fetched, Rows
from sqltree.errors import SourceChangedError
from sqltree.learn.counts import Counts

Tables = Iterator[tuple[int, Counts]]
"""Each counted axis's number, with its counts shaped (node, row, class)."""

_LARGEST_KEY = 2**31 - 1
_EXACT_BITS = 53
"""A double holds every integer of this many bits, so sums of them are exact in any order."""


def digit_bits(rows: int) -> int:
    """Enough to count this many rows, and whatever more a sum has to spare."""
    return _EXACT_BITS // (_EXACT_BITS // max(rows, 1).bit_length())


def sums_needed(axis: Packed, bits: int) -> int:
    # The last bin needs no digit: it has the rows that the others do not.
    return math.ceil((len(axis.filled) - 1) / (_EXACT_BITS // bits))


@dataclass
class PackedQuery:
    """Some axes are the GROUP BY key. Others are digit sums, with a digit for each bin.

    A row whose answer is the third value adds B**2 to that column's sum. While no group has B rows,
    the sum's digits in base B are the counts. That costs far less than another scan would.
    """

    node: Packed
    target: Axis
    keys: dict[int, Axis] = field(default_factory=dict)
    digit_sums: dict[int, Packed] = field(default_factory=dict)
    bits: int = 1
    """Per digit."""
    measures: Sequence[Sql] = ()

    def statement(self, rows: Rows, dialect: Dialect) -> sa.Select[Any]:
        sums = (
            rows.sum(raw(dialect.pick(axis.integer[0], self._weights(axis, digits))))
            for axis in self.digit_sums.values()
            if axis.integer
            for digits in self._digits(axis)
        )
        return rows.grouped(self._layout().expressions(), *map(rows.sum, self.measures), *sums)

    def bits_needed(self, cells: Fetched) -> int:
        if not self.digit_sums:
            return 0
        position = len(self._layout().expressions())
        return int(max((cell[position] for cell in cells), default=0)).bit_length()

    def tables(self, cells: Fetched) -> Tables:
        fields = fields_of(cells)
        nodes, classes, *keyed = self._layout().unpack(fields)
        counts, *measured = sums_of(fields, self.measures)
        for (number, axis), rows in zip(self.keys.items(), keyed, strict=True):
            own = nodes, rows, classes
            yield number, count_table(self.node, axis, self.target, own, counts, *measured)
        # A sum of no digits is NULL, which comes as NaN.
        sums = iter(np.nan_to_num(np.array(list(fields), dtype=float)).astype(np.int64))
        shifts = np.arange(0, _EXACT_BITS - self.bits + 1, self.bits)[:, np.newaxis]
        for number, summed in self.digit_sums.items():
            digits = [next(sums) >> shifts[: len(bins)] for bins in self._digits(summed)]
            per_bin = np.concatenate([*digits, 0 * counts[np.newaxis]]) & (1 << self.bits) - 1
            per_bin[-1] = counts - per_bin.sum(axis=0)
            cell = nodes, np.array(summed.filled)[:, np.newaxis], classes
            yield number, count_table(self.node, summed, self.target, cell, per_bin)

    def _layout(self) -> "Layout":
        return Layout([self.node, self.target, *self.keys.values()])

    def _digits(self, axis: Packed) -> list[Sequence[int]]:
        """The bins that each of the axis's sums counts."""
        bins, per_sum = axis.filled[:-1], _EXACT_BITS // self.bits
        return [bins[start : start + per_sum] for start in range(0, len(bins), per_sum)]

    def _weights(self, axis: Packed, bins: Sequence[int]) -> dict[int, int]:
        least, rows = axis.integer[1] if axis.integer else 0, axis.rows.tolist()
        weights = {row: 1 << self.bits * digit for digit, row in enumerate(bins)}
        return {least + code: weights[rows[code]] for code in axis.used if rows[code] in weights}


def fields_of(cells: Fetched) -> Iterator[tuple[Any, ...]]:
    if not cells:
        raise SourceChangedError
    return zip(*cells, strict=True)


def sums_of(fields: Iterator[Any], measures: Sequence[Sql]) -> list[Counts]:
    """Takes from the fields the number of rows, and then each measure's sum."""
    return [
        np.array(next(fields), dtype=np.int64),
        *(np.array(next(fields), dtype=float) for _ in measures),
    ]


def count_table(
    node: Axis, axis: Axis, target: Axis, cell: Sequence[Counts], *sums: Counts
) -> Counts:
    """Its last axis has each class's rows, and then each class's sum of each measure."""
    shape = node.height, axis.height, target.height
    flat = np.ravel_multi_index(tuple(cell), shape).ravel()
    tables = [np.bincount(flat, each.ravel(), math.prod(shape)).reshape(shape) for each in sums]
    return np.concatenate(tables, axis=2) if sums[1:] else tables[0].astype(np.int64)


class Layout:
    """GROUP BY keys: the packed axes in as few integers as hold them, then the listed ones."""

    def __init__(self, axes: Sequence[Axis]) -> None:
        self._listed = {i: axis for i, axis in enumerate(axes) if isinstance(axis, Listed)}
        self._packs: list[dict[int, Packed]] = []
        capacity = 0
        for position, axis in enumerate(axes):
            if isinstance(axis, Packed):
                if capacity < axis.radix:
                    self._packs.append({})
                    capacity = _LARGEST_KEY
                self._packs[-1][position] = axis
                capacity //= axis.radix

    @property
    def is_packed(self) -> bool:
        return not self._listed

    def expressions(self) -> list[Sql]:
        keys = []
        for pack in self._packs:
            first, *others = pack.values()
            key = first.code
            for axis in others:
                key = key * raw(str(axis.radix)) + axis.code
            keys.append(key)
        return keys + [axis.key for axis in self._listed.values()]

    def unpack(self, fields: Iterator[Any]) -> list[Counts]:
        """Takes the keys from the fields. Gives each axis's count-table row for every cell."""
        rows: dict[int, Counts] = {}
        for pack in self._packs:
            try:
                key = np.asarray(next(fields), dtype=np.int64)
            except TypeError:
                # A NULL, where profiling found none.
                raise SourceChangedError from None
            for position, packed in reversed(pack.items()):
                key, code = np.divmod(key, packed.radix)
                rows[position] = packed.rows[code]
        for position, listed in self._listed.items():
            rows[position] = listed.rows(next(fields))
        return [rows[position] for position in sorted(rows)]
