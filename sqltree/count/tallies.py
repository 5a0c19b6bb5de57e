"""Each column's distinct values, with their rows per class."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.count import axes
from sqltree.count.queries import fields_of, sums_of
from sqltree.count.scans import bundles, cell_budget
from sqltree.count.target import Target
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.learn.counts import Counts
from sqltree.model.columns import Column
from sqltree.model.values import Kind

Ranges = dict[str, Sequence[Any]]
"""By column: how many values are present, the least and the greatest."""

PROBE_ROWS = 20_000
SHORT_SCALE = 16
"""The most values of an integer column that costs little to count beside others."""
_AGGREGATES_PER_QUERY = 200
_DISTINCTS_PER_QUERY = 10
"""Each COUNT(DISTINCT) takes a hash table of its own."""
_FEW_CELLS = 60_000
"""Rows times columns. Below this, a statement costs more than its rows do."""
STAGE = "Profiling the columns"


@dataclass(frozen=True)
class Cardinality:
    """How many of a column's values in the first rows are present, and how many distinct."""

    present: int
    distinct: int


@dataclass(frozen=True)
class ColumnTally:
    """A column's distinct values, each with its sums."""

    fetched: list[Any]
    """The column's values as the driver returns them."""
    counts: Counts
    """For each value, the sums that a count table has."""

    @classmethod
    def of(cls, values: Sequence[Any], table: Counts) -> "ColumnTally":
        """The tally of a count table's values, less those that no row has."""
        (rows,) = np.nonzero(table.any(axis=1))
        return cls([values[row] for row in rows.tolist()], table[rows])


def cardinalities(
    snapshot: Snapshot, rows: Rows, columns: Sequence[Column], first: int
) -> dict[str, Cardinality]:
    """Each column's cardinality in the `first` rows."""
    statements = []
    for start in range(0, len(columns), _DISTINCTS_PER_QUERY):
        some = columns[start : start + _DISTINCTS_PER_QUERY]
        keys = rows.select(*map(snapshot.dialect.group_key, some)).limit(first).subquery("sample")
        figures = (f for key in keys.c for f in (sa.func.count(key), sa.func.count(key.distinct())))
        statements.append(sa.select(*figures))
    found = [cell for (row,) in snapshot.each(STAGE, statements) for cell in row]
    return {column.name: Cardinality(*found[2 * i : 2 * i + 2]) for i, column in enumerate(columns)}


def integer_ranges(snapshot: Snapshot, rows: Rows, columns: Sequence[Column]) -> Ranges:
    """For each integer column, how many values are present, the least and the greatest."""
    size = min(_AGGREGATES_PER_QUERY, len(columns) // snapshot.width + 1)
    figures = [snapshot.dialect.integer_range(column) for column in columns]
    statements = [
        rows.select(*chain.from_iterable(figures[start : start + size]))
        for start in range(0, len(columns), size)
    ]
    found = [cell for (row,) in snapshot.each(STAGE, statements) for cell in row]
    return {column.name: found[3 * i : 3 * i + 3] for i, column in enumerate(columns)}


@dataclass(frozen=True)
class Tallier:
    """Tallies the columns of the target's rows, several to a query."""

    snapshot: Snapshot
    target: Target

    def tallies(
        self,
        columns: Sequence[Column],
        probed: Mapping[str, Cardinality],
        most: Mapping[str, int],
    ) -> dict[str, ColumnTally]:
        """Tallies of the columns that have at most `most` values. `probed` sizes the queries."""
        few = [column for column in columns if probed[column.name].distinct <= most[column.name]]
        found: dict[str, ColumnTally] = {}
        if self.snapshot.dialect.is_embedded and 0 < self.target.n * len(few) <= _FEW_CELLS:
            groups = [few]
        elif len(groups := self._bundled(few, probed)) > self.snapshot.width:
            # Counting the integers apart pays only where grouping would take more than one round.
            found = self._short_scales(few, probed)
            groups = self._bundled([column for column in few if column.name not in found], probed)
        tallied, overflowed = self._grouped(groups, most)
        # The first rows understated these, as they do in a sorted table.
        alone = [[column] for group in overflowed if len(group) > 1 for column in group]
        found |= tallied | self._grouped(alone, most)[0]
        return {name: tally for name, tally in found.items() if len(tally.fetched) <= most[name]}

    def _bundled(
        self, columns: Sequence[Column], probed: Mapping[str, Cardinality]
    ) -> list[list[Column]]:
        """The columns in bundles that should each fit one GROUP BY."""
        budget = cell_budget(self.target.n) // len(self.target.class_of)
        return bundles(columns, lambda column: probed[column.name].distinct + 1, budget)

    def _short_scales(
        self, columns: Sequence[Column], probed: Mapping[str, Cardinality]
    ) -> dict[str, ColumnTally]:
        """Tallies of the integer columns that keep to the short range of their first rows.

        One scan counts many of them. A column that proves to hold other values is passed over.
        """
        dialect, rows = self.snapshot.dialect, self.target.rows
        integers = [column for column in columns if column.kind in (Kind.INTEGER, Kind.BOOLEAN)]
        short = [column for column in integers if probed[column.name].distinct <= SHORT_SCALE]
        first = rows.first(PROBE_ROWS, [dialect.column(column.name) for column in short])
        ranges = integer_ranges(self.snapshot, first, short)
        guesses, guessed_axes = {}, {}
        for number, (present, least, greatest) in enumerate(ranges[c.name] for c in short):
            is_whole = present and not isinstance(greatest, str)
            if is_whole and axes.can_pack(least, greatest) and greatest - least < SHORT_SCALE:
                guesses[number] = range(int(least), int(greatest) + 1)
                guessed_axes[number] = axes.by_guess(dialect, short[number], guesses[number])
        found = {}
        for number, (table,) in self.target.scan(self.snapshot).count(STAGE, guessed_axes).items():
            if not table[len(guesses[number])].any():
                found[short[number].name] = ColumnTally.of([*guesses[number], None, None], table)
        return found

    def _grouped(
        self, groups: Sequence[Sequence[Column]], most: Mapping[str, int]
    ) -> tuple[dict[str, ColumnTally], list[Sequence[Column]]]:
        """Tallies from a GROUP BY for each bundle, and the bundles that had too many groups."""
        target, key = self.target, self.snapshot.dialect.group_key
        outcome, sums = target.key(self.snapshot.dialect), [*map(target.rows.sum, target.measures)]
        shared_limit = 4 * cell_budget(target.n)
        if self.snapshot.dialect.is_embedded:
            shared_limit = max(shared_limit, _FEW_CELLS)
        limits = [
            shared_limit if len(group) > 1 else most[group[0].name] * len(target.class_of)
            for group in groups
        ]
        statements = [
            target.rows.grouped([outcome, *map(key, group)], *sums).limit(limit + 1)
            for group, limit in zip(groups, limits, strict=True)
        ]
        found, overflowed = {}, []
        results = self.snapshot.each(STAGE, statements)
        for group, limit, cells in zip(groups, limits, results, strict=True):
            if len(cells) > limit:
                overflowed.append(group)
            elif cells:
                fields = fields_of(cells)
                classes = axes.ListedAxis(outcome, target.class_of, 0).rows(next(fields))
                values = [next(fields) for _ in group]
                counts = np.array(sums_of(fields, target.measures))
                for column, fetched in zip(group, values, strict=True):
                    found[column.name] = self._margin(fetched, classes, counts)
        return found, overflowed

    def _margin(self, fetched: Sequence[Any], classes: Counts, counts: Counts) -> ColumnTally:
        """One column's tally, summed from cells that are grouped by other columns too."""
        position: dict[Any, int] = defaultdict(count().__next__)
        # NaN is unequal to itself, so as a key it would never be found again.
        rows = [position[value if value == value else np.nan] for value in fetched]
        table = np.zeros((len(position), len(counts), len(self.target.class_counts)), counts.dtype)
        np.add.at(table.transpose(0, 2, 1), (np.array(rows), classes), counts.T)
        return ColumnTally(list(position), table.reshape(len(position), -1))
