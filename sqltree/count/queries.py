"""Counting several columns in one plain GROUP BY."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.count.axes import Axis, ListedAxis, PackedAxis, numbered
from sqltree.count.digit_sums import DigitSums, per_bin, summands
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Fetched, Rows
from sqltree.errors import SourceChangedError
from sqltree.learn.counts import Counts

Tables = Iterator[tuple[int, Counts]]
"""Each counted axis's number, with its counts shaped (node, row, class)."""

_LARGEST_KEY = 2**31 - 1


@dataclass
class PackedQuery:
    """A query whose GROUP BY key has node, class and some axes. Digit sums count further axes."""

    node: PackedAxis
    target: Axis
    keys: dict[int, Axis] = field(default_factory=dict)
    digit_sums: dict[int, DigitSums] = field(default_factory=dict)
    measures: Sequence[Sql] = ()

    def statement(self, rows: Rows, dialect: Dialect) -> sa.Select[Any]:
        grouped = rows.grouped(self._layout().expressions(), *map(rows.sum, self.measures))
        times = (
            "" if rows.frequency_weight is None else f" * ({dialect.render(rows.frequency_weight)})"
        )
        each = (summands(dialect, own) for own in self.digit_sums.values())
        sums = [f"SUM({one}{times})" for one in chain.from_iterable(each)]
        sums += [
            f"SUM(CASE WHEN {value} IS NULL THEN 0 ELSE 1 END{times})"
            if times
            else f"COUNT({value})"
            for own in self.digit_sums.values()
            if (value := own.axis.nullable)
        ]
        # As one text, since an expression for each sum takes longer than a small table's scan.
        listed = raw(", ".join(f"{one} AS d{i}" for i, one in enumerate(sums)))
        return grouped.add_columns(listed) if sums else grouped

    def with_room_for(self, rows: int) -> "PackedQuery":
        """The same query with digits that hold a group of that size, even all in one bin."""
        roomy = {number: DigitSums.of(own.axis, rows) for number, own in self.digit_sums.items()}
        return replace(self, digit_sums=roomy)

    def tables(self, cells: Fetched) -> Tables:
        """Each axis's count tables, from the statement's result."""
        fields = fields_of(cells)
        nodes, classes, *keyed = self._layout().unpack(fields)
        counts, *measured = sums_of(fields, self.measures)
        for (number, axis), rows in zip(self.keys.items(), keyed, strict=True):
            own = nodes, rows, classes
            yield number, count_table(self.node, axis, self.target, own, counts, *measured)
        if self.digit_sums:
            yield from self._summed(fields, nodes, classes, counts)

    def _summed(
        self, fields: Iterator[Any], nodes: Counts, classes: Counts, rows: Counts
    ) -> Tables:
        """The count tables of the axes in digit sums, made at once with the axes end to end."""
        columns = [*self.digit_sums.values()]
        axes = [column.axis for column in columns]
        starts = [0, *accumulate(axis.height for axis in axes)]
        fetched = np.array(list(fields), dtype=float).reshape(-1, len(rows))
        sums, counted = np.split(fetched, [sum(column.count for column in columns)])
        nullable = [i for i, axis in enumerate(axes) if axis.nullable]
        present = np.tile(rows, (len(axes), 1))
        present[nullable] = counted
        counts = np.vstack([per_bin(columns, sums, present), rows - present[nullable]])
        bins = [starts[i] + row for i, axis in enumerate(axes) for row in axis.filled]
        bins += [starts[i] + axes[i].rows[axes[i].used[-1]] for i in nullable]
        cell = nodes, np.array(bins)[:, np.newaxis], classes
        table = count_table(self.node, numbered(raw(""), starts[-1]), self.target, cell, counts)
        for number, (start, end) in zip(self.digit_sums, pairwise(starts), strict=True):
            yield number, table[:, start:end]

    def _layout(self) -> "KeyLayout":
        return KeyLayout([self.node, self.target, *self.keys.values()])


def fields_of(cells: Fetched) -> Iterator[tuple[Any, ...]]:
    """The result's columns, one after another. Raises if it is empty, as rows were expected."""
    if not cells:
        raise SourceChangedError
    return zip(*cells, strict=True)


def sums_of(fields: Iterator[Any], measures: Sequence[Sql]) -> list[Counts]:
    """Take from the fields the number of rows, and then each measure's sum."""
    return [
        np.array(next(fields), dtype=np.int64),
        *(np.array(next(fields), dtype=float) for _ in measures),
    ]


def count_table(
    node: Axis, axis: Axis, target: Axis, cell: Sequence[Counts], *sums: Counts
) -> Counts:
    """One axis's count tables, shaped (node, row, sum), from each cell's node, row and class.

    The last axis has each class's rows, and then each class's sum of each measure.
    """
    shape = node.height, axis.height, target.height
    flat = np.ravel_multi_index(tuple(cell), shape).ravel()
    tables = [np.bincount(flat, each.ravel(), math.prod(shape)).reshape(shape) for each in sums]
    return np.concatenate(tables, axis=2) if len(sums) > 1 else tables[0].astype(np.int64)


class KeyLayout:
    """GROUP BY keys: the packed axes in as few integers as hold them, then the listed ones."""

    def __init__(self, axes: Sequence[Axis]) -> None:
        self._listed = {i: axis for i, axis in enumerate(axes) if isinstance(axis, ListedAxis)}
        self._packs: list[dict[int, PackedAxis]] = []
        capacity = 0
        for position, axis in enumerate(axes):
            if isinstance(axis, PackedAxis):
                if capacity < axis.radix:
                    self._packs.append({})
                    capacity = _LARGEST_KEY
                self._packs[-1][position] = axis
                capacity //= axis.radix

    @property
    def is_packed(self) -> bool:
        return not self._listed

    def expressions(self) -> list[Sql]:
        """The SQL of each key. A packed one has its axes' codes as digits."""
        keys = []
        for pack in self._packs:
            first, *others = pack.values()
            key = first.code
            for axis in others:
                key = key * raw(str(axis.radix)) + axis.code
            keys.append(key)
        return keys + [axis.key for axis in self._listed.values()]

    def unpack(self, fields: Iterator[Any]) -> list[Counts]:
        """Take the keys from the fields, and give each axis's count-table row for every cell."""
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
