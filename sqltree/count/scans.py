"""Planning and running the GROUP BY queries that count many columns."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeGuard, TypeVar

import numpy as np

from sqltree.count.axes import Axis, PackedAxis
from sqltree.count.digit_sums import CarryError, DigitSums
from sqltree.count.grouping_sets import SetsQuery
from sqltree.count.queries import PackedQuery
from sqltree.db.engines.spelling import Sql
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import SourceChangedError
from sqltree.learn.counts import Counts

T = TypeVar("T")
Query = PackedQuery | SetsQuery

_MOST_CELLS = 20_000
"""Groups per query. Beyond this, the engine's grouping table outgrows its caches."""
_CELLS_WITH_SUMS = 5_000
_ROWS_PER_CELL = 200
"""What to aim for in a query that carries sums, since each sum is fetched for every cell."""
_MOST_FETCHED = 400_000
_MOST_SUMS = 200
WIDEST_DIGIT_SUM = 64
_MOST_PICKED = 512
"""The most values of a column in digit sums. Some engines try each in turn."""
MOST_GROUPED = 6
"""The most features in one GROUP BY. More would come near to fetching the records."""
_SET_CELLS = 4_000
_FEW_VALUES = 25
"""Columns whose values multiply to this few share a key, however few the rows."""


def cell_budget(row_count: int) -> int:
    """The most groups for one query: so few that what is fetched is counts, never the records."""
    return min(_MOST_CELLS, row_count // 8)


def bundles(items: Sequence[T], size: Callable[[T], int], budget: int) -> list[list[T]]:
    """The items in bundles that can each share a GROUP BY, as their sizes' product is in budget."""
    made: list[list[T]] = []
    products: list[int] = []
    for item in sorted(items, key=size, reverse=True):
        factor = max(size(item), 2)
        roomy = (i for i, bundle in enumerate(made) if len(bundle) < MOST_GROUPED)
        fits = (i for i in roomy if products[i] * factor <= budget)
        if (position := next(fits, None)) is None:
            made.append([item])
            products.append(factor)
        else:
            made[position].append(item)
            products[position] *= factor
    return made


@dataclass(frozen=True)
class Scan:
    """The counting of some nodes' rows by class, along any axes, in as few queries as pay."""

    snapshot: Snapshot
    rows: Rows
    node: PackedAxis
    """Which of the nodes a row is in."""
    target: Axis
    """Which class a row has."""
    total: int
    """Rows in the whole tree."""
    largest: int
    """Rows in the largest of these nodes."""
    parts: int = 1
    """How many of these nodes each node of the tree has been dealt into."""
    measures: Sequence[Sql] = ()
    """What the response sums for each group, beside counting its rows."""
    may_be_empty: bool = False
    """Whether finding no rows gives zeros, as it may for pieces of the folds' nodes."""
    asked: Collection[int] = ()
    """The axes that the nodes were split on, and whose shares therefore differ in each."""

    def count(self, stage: str, axes: Mapping[int, Axis]) -> dict[int, Counts]:
        """For each axis, its count tables, shaped (node, row, sum). `stage` labels the progress."""
        tables: dict[int, Counts] = {}
        queries = self.queries(axes, self.snapshot.width)
        # A bin with more rows than was foreseen may have run its digits together. Once its group
        # is measured, a second try is sure to fit.
        for _ in range(2):
            overflowed: list[Query] = []
            for query, cells in self._run(stage, queries):
                if self.may_be_empty and not cells:
                    return {number: self._zeros(axis) for number, axis in axes.items()}
                try:
                    tables.update(query.tables(cells))
                except CarryError as carry:
                    assert isinstance(query, PackedQuery)
                    overflowed.append(query.with_room_for(carry.rows))
            queries = overflowed
        if queries:
            raise SourceChangedError
        return tables

    def queries(self, axes: Mapping[int, Axis], connections: int) -> Sequence[Query]:
        """The queries that count these axes between them, of whichever kind suits the engine."""
        dialect = self.snapshot.dialect
        if dialect.grouping_sets:
            sets = self._sets(axes, dialect.grouping_sets)
            return [part for query in sets for part in self._short_enough(query)]
        return self._packed(axes, connections)

    def _zeros(self, axis: Axis) -> Counts:
        shape = self.node.height, axis.height, self.target.height * (1 + len(self.measures))
        return np.zeros(shape, float if self.measures else np.int64)

    def _is_summable(self, axis: Axis) -> TypeGuard[PackedAxis]:
        """Whether digit sums can count the axis. They serve only bare counts of a few bins."""
        is_small = (
            isinstance(axis, PackedAxis)
            and axis.integer
            and len(axis.filled) <= WIDEST_DIGIT_SUM
            and len(axis.used) <= _MOST_PICKED
        )
        return bool(is_small and not self.measures)

    def _short_enough(self, query: SetsQuery) -> list[SetsQuery]:
        """The query, halved until the engine takes each part's text."""
        dialect, sets = self.snapshot.dialect, query.sets
        if not (
            dialect.longest_statement and dialect.is_too_long(query.statement(self.rows, dialect))
        ):
            return [query]
        if len(sets) == 1:
            sets = [{number: axis} for number, axis in sets[0].items()]
        if len(sets) == 1:
            return [query]
        halves = sets[: len(sets) // 2], sets[len(sets) // 2 :]
        return [part for half in halves for part in self._short_enough(replace(query, sets=half))]

    def _run(self, stage: str, queries: Sequence[Query]) -> Iterator[tuple[Query, Fetched]]:
        statements = [query.statement(self.rows, self.snapshot.dialect) for query in queries]
        return zip(queries, self.snapshot.each(stage, statements), strict=True)

    @property
    def _most_rows(self) -> int:
        """The most rows that these nodes can have together."""
        return min(self.total, self.largest * self.node.size)

    @property
    def _groups(self) -> int:
        """How many groups node and class make, before any axis."""
        return self.node.size * self.target.size

    def _sets(self, axes: Mapping[int, Axis], most: int) -> list[SetsQuery]:
        """Queries of at most `most` grouping sets each.

        Each set costs the engine a hash table, so small integers share one.
        """
        radix = {n: axis.radix for n, axis in axes.items() if isinstance(axis, PackedAxis)}
        budget = min(_SET_CELLS, cell_budget(self.total))
        shared = bundles(list(radix), radix.__getitem__, max(budget // self._groups, _FEW_VALUES))
        batches: list[list[dict[int, Axis]]] = []
        cells = fields = 0
        for bundle in [*shared, *([number] for number in axes if number not in radix)]:
            size = self._groups * math.prod(axes[number].size for number in bundle)
            cells += min(size, self.largest * self.node.size)
            fields += 0 if bundle[0] in radix else 1
            if not batches or len(batches[-1]) == most or cells * (fields + 4) > _MOST_FETCHED:
                batches.append([])
                cells, fields = size, 1
            batches[-1].append({number: axes[number] for number in bundle})
        return [SetsQuery(self.node, self.target, batch, self.measures) for batch in batches]

    def _packed(self, axes: Mapping[int, Axis], connections: int) -> list[PackedQuery]:
        """Plain GROUP BY queries, with the digit sums spread evenly among them."""
        widest_first = sorted(axes, key=lambda number: -axes[number].size)
        digit_sums = {
            number: axis for number in widest_first if self._is_summable(axis := axes[number])
        }
        others = [number for number in widest_first if number not in digit_sums]
        budget = max(cell_budget(self.total) // self._groups, _FEW_VALUES)
        queries = [
            self._query({number: axes[number] for number in bundle}, digit_sums)
            for bundle in bundles(others, lambda number: axes[number].size, budget)
        ]
        while digit_sums and len(queries) < connections:
            queries.append(self._query({}, digit_sums))
        loads, fullest = [0] * len(queries), [*map(self._fullest, queries)]
        room = [*map(self._most_sums, queries)]
        while digit_sums:
            number, axis = next(iter(digit_sums.items()))
            # Twice its share, for a column that goes with the keys.
            share = 1 if number in self.asked else min(1, 2 * axis.peak)
            sums = [DigitSums.of(axis, min(share * rows + 30, self.largest)) for rows in fullest]
            after = [
                load + own.count + bool(axis.nullable)
                for load, own in zip(loads, sums, strict=True)
            ]
            able = [i for i, most in enumerate(room) if after[i] <= most]
            if not able:
                queries.append(self._query({number: digit_sums.pop(number)}, digit_sums))
                loads.append(0)
                fullest.append(self._fullest(queries[-1]))
                room.append(self._most_sums(queries[-1]))
                continue
            lightest = min(able, key=after.__getitem__)
            queries[lightest].digit_sums[number], loads[lightest] = sums[lightest], after[lightest]
            del digit_sums[number]
        return queries

    def _query(self, keys: dict[int, Axis], digit_sums: dict[int, PackedAxis]) -> PackedQuery:
        """A query with these keys, and with as many axes moved from `digit_sums` as fit its key.

        Smaller groups need shorter digits.
        """
        query = PackedQuery(self.node, self.target, keys, measures=self.measures)
        room = min(_CELLS_WITH_SUMS, self._most_rows // _ROWS_PER_CELL)
        cells = self._cells(query)
        for number, summed in list(digit_sums.items()):
            if len(keys) < MOST_GROUPED and cells * max(summed.size, 2) <= room:
                keys[number], cells = digit_sums.pop(number), cells * summed.size
        return query

    def _fullest(self, query: PackedQuery) -> float:
        """About how many rows the query's largest group has."""
        asked = [axis.peak for number, axis in query.keys.items() if number in self.asked]
        free = [axis.peak for number, axis in query.keys.items() if number not in self.asked]
        rows = min(self.largest, self.total * min(asked, default=1) / self.parts)
        return 1.25 * rows * math.prod(free)

    def _cells(self, query: PackedQuery) -> int:
        """About how many groups the query returns."""
        return self._groups * math.prod(axis.size for axis in query.keys.values())

    def _most_sums(self, query: PackedQuery) -> int:
        """How many digit sums the query can carry."""
        return min(_MOST_SUMS, _MOST_FETCHED // self._cells(query))
