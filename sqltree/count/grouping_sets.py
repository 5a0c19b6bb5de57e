"""Counting several grouping sets in one statement, with GROUPING SETS."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.count.axes import Axis, ListedAxis, PackedAxis
from sqltree.count.queries import KeyLayout, Tables, count_table, fields_of, sums_of
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Fetched, Rows


@dataclass
class SetsQuery:
    """A query that groups by node, class and each of several keys, with GROUPING SETS."""

    node: PackedAxis
    target: Axis
    sets: Sequence[Mapping[int, Axis]]
    """Each is one listed axis, or packed ones that fit in one integer."""
    measures: Sequence[Sql] = ()

    def statement(self, rows: Rows, dialect: Dialect) -> sa.Select[Any]:
        lead = KeyLayout([self.node, self.target]).expressions()
        keys = [key for axes in self.sets for key in KeyLayout([*axes.values()]).expressions()]
        inner = list(rows.select(*lead, *keys, *rows.summands(self.measures)).subquery("keyed").c)
        last = len(lead) + len(keys)
        shared, own, measured = inner[: len(lead)], inner[len(lead) : last], inner[last:]
        codes = [key for key, listed in zip(own, self._are_listed, strict=True) if not listed]
        values = [key for key, listed in zip(own, self._are_listed, strict=True) if listed]
        # A packed code is never NULL, so one column can return them all.
        code = sa.func.COALESCE(*codes, raw("0"), raw("0"))
        sets = sa.func.grouping_sets(*(sa.tuple_(*shared, key) for key in own))
        counted = [sa.func.count()] if rows.frequency_weight is None else []
        figures = *counted, *map(sa.func.SUM, measured), sa.func.GROUPING(*own), code
        return sa.select(*shared, *figures, *values).group_by(sets)

    def tables(self, cells: Fetched) -> Tables:
        """Each axis's count tables, from the statement's result."""
        fields = fields_of(cells)
        nodes, classes = KeyLayout([self.node, self.target]).unpack(fields)
        sums = sums_of(fields, self.measures)
        absent, codes = np.array(next(fields)), np.array(next(fields))
        for position, (axes, listed) in enumerate(zip(self.sets, self._are_listed, strict=True)):
            (mine,) = np.nonzero((absent & self._bit(position)) == 0)
            fetched = next(fields) if listed else ()
            key = [fetched[i] for i in mine.tolist()] if listed else codes[mine]
            keyed = KeyLayout([*axes.values()]).unpack(iter([key]))
            for (number, axis), rows in zip(axes.items(), keyed, strict=True):
                cell = nodes[mine], rows, classes[mine]
                own = (each[mine] for each in sums)
                yield number, count_table(self.node, axis, self.target, cell, *own)

    def _bit(self, position: int) -> int:
        """A set's bit in the value of GROUPING, which is 0 in that set's cells and 1 in others'."""
        return 1 << (len(self.sets) - 1 - position)

    @property
    def _are_listed(self) -> list[bool]:
        return [isinstance(next(iter(axes.values())), ListedAxis) for axes in self.sets]
