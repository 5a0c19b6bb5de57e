"""Counting a large table's columns by the values of its first rows, which spares a scan."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqltree.count import axes, tallies
from sqltree.count.scans import WIDEST_DIGIT_SUM
from sqltree.count.shortlist import are_strong
from sqltree.count.tallies import STAGE, Cardinality, ColumnTally, integer_ranges
from sqltree.count.target import Target
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.learn.counts import Counts
from sqltree.learn.response import ClassCounts
from sqltree.model.columns import Column
from sqltree.model.values import Kind

_RARE = 3
_LONGEST_SCALE = 16
_UNLIKE = 0.2
"""Two samples are not of one population if this share of the rows would have to move."""


@dataclass(frozen=True)
class Guess:
    """The values that a column's first rows suggest, and an axis that counts by them."""

    values: Sequence[Any]
    """The values that the column is expected to hold."""
    axis: axes.PackedAxis
    """It has a row for each value, one for all others, and one for NULL if the first rows do."""
    is_weak: bool = False
    """Whether the first rows show that it says little of the outcome."""

    def tally(self, table: Counts) -> ColumnTally | None:
        """The column's tally from its count table, or None if it proves to hold other values."""
        has_others = table[len(self.values)].any()
        return None if has_others else ColumnTally.of([*self.values, None, None], table)


@dataclass(frozen=True)
class Guesser:
    """Guesses columns' values from the first rows. `probed` has their cardinalities there."""

    snapshot: Snapshot
    target: Target
    probed: Mapping[str, Cardinality]

    def guesses(self, columns: Sequence[Column]) -> dict[Column, Guess]:
        """A guess for each column of small integers or of few spellings, if the table is large."""
        is_large = self.target.n > tallies.PROBE_ROWS
        if self.target.rows.frequency_weight is not None:
            # That number is of the people, and the rows may be far fewer.
            is_large = any(each.present >= tallies.PROBE_ROWS for each in self.probed.values())
        if not (self.snapshot.dialect.guesses_ranges and is_large):
            return {}
        made = {}
        for column, values, axis in (*self._ranges(columns), *self._texts(columns)):
            if self.probed[column.name].present < tallies.PROBE_ROWS:
                axis = axis.with_null(self.snapshot.dialect, column)
            made[column] = Guess(values, axis)
        sample, start = (self._counted(made, tallies.PROBE_ROWS // part) for part in (1, 10))
        for (column, guess), table, early, is_strong in zip(
            made.items(), sample, start, are_strong(ClassCounts(), sample), strict=True
        ):
            sizes = table.sum(axis=1)
            # The first rows of a sorted table say nothing of the rest.
            is_typical = (
                sizes.max() < sizes.sum()
                and _are_alike(sizes, early.sum(axis=1))
                and _are_alike(table.sum(axis=0), self.target.class_counts)
            )
            axis = replace(guess.axis, peak=float(sizes.max() / sizes.sum()))
            is_weak = is_typical and table.shape[1] > 1 and not is_strong
            made[column] = replace(guess, axis=axis, is_weak=is_weak)
        return made

    def _first(self, count: int, columns: Sequence[Column]) -> Rows:
        names = (column.name for column in columns)
        return self.target.rows.first(count, map(self.snapshot.dialect.column, names))

    def _counted(self, guesses: Mapping[Column, Guess], count: int) -> list[Counts]:
        """Each guessed column's count table over that many of the first rows."""
        rows = self._first(count, [self.target.column, *guesses])
        whole = self.target.scan(self.snapshot)
        scan = replace(whole, rows=rows, total=count, largest=count, measures=())
        tables = scan.count(STAGE, dict(enumerate(guess.axis for guess in guesses.values())))
        return [tables[number][0] for number in range(len(guesses))]

    def _ranges(self, columns: Sequence[Column]) -> Iterator[tuple[Column, range, axes.PackedAxis]]:
        """Each integer column whose first rows span a small range, with that range and its axis."""
        integers = [column for column in columns if column.kind in (Kind.INTEGER, Kind.BOOLEAN)]
        ranges = integer_ranges(self.snapshot, self._first(tallies.PROBE_ROWS, integers), integers)
        for column in integers:
            present, least, greatest = ranges[column.name]
            if present and axes.can_pack(least, greatest):
                values = _padded(int(least), int(greatest))
                distinct = self.probed[column.name].distinct
                yield column, values, axes.by_guess(self.snapshot.dialect, column, values, distinct)

    def _texts(
        self, columns: Sequence[Column]
    ) -> Iterator[tuple[Column, list[Any], axes.PackedAxis]]:
        """Each text column whose first rows have few spellings, with those and its axis.

        A column with a rare spelling is passed over, since others then tend to come later.
        """
        dialect = self.snapshot.dialect
        few = [
            column
            for column in columns
            if column.kind is Kind.TEXT and self.probed[column.name].distinct <= axes.MOST_PLACED
        ]
        statements = [
            self._first(tallies.PROBE_ROWS, [column]).grouped([dialect.group_key(column)])
            for column in few
        ]
        for column, cells in zip(few, list(self.snapshot.each(STAGE, statements)), strict=True):
            sizes = {value: n for value, n in cells if value is not None}
            if (texts := axes.few_texts([*sizes])) and min(sizes.values()) >= _RARE:
                yield column, [*sizes], axes.by_guessed_texts(dialect, column, texts)


def _are_alike(first: Counts, second: Counts) -> bool:
    """Whether two samples' shares are near enough to be of one population."""
    return bool(abs(first / first.sum() - second / second.sum()).sum() / 2 < _UNLIKE)


def _padded(least: int, greatest: int) -> range:
    """The range to guess from the first rows' extremes.

    A short scale shows all of itself there. A measurement lacks its extremes, and so gets a margin.
    """
    span = greatest - least + 1
    room = min(4, (WIDEST_DIGIT_SUM - 1 - span) // 2) if span < WIDEST_DIGIT_SUM else span // 2
    padding = room if span > _LONGEST_SCALE else 0
    return range(least - padding, greatest + padding + 1)
