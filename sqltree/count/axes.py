"""Axes: how a column is grouped in SQL, and how its groups map to the rows of a count table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import as_text
from sqltree.errors import SourceChangedError
from sqltree.learn.counts import MISSING, Bins, Counts
from sqltree.model.columns import Column
from sqltree.model.conditions import is_present
from sqltree.model.values import Kind

WIDEST_SPAN = 4096
_LARGEST_PACKED = 10**9
_SCALES = 1.0, 10.0, 100.0, 1000.0
_LARGEST_SCALED = 10**5
"""Below this, a 32-bit float times its scale is still near its whole number."""
MOST_PLACED = 24
"""The most spellings of a text column that are packed. The engine tries each in turn."""


@dataclass(frozen=True, eq=False)
class PackedAxis:
    """An axis whose SQL gives a small integer code, so that several can share one GROUP BY key."""

    code: Sql
    rows: Counts
    """The count table's row for each code."""
    height: int
    """The number of rows in the count table."""
    used: Sequence[int]
    """The codes that occur."""
    peak: float = 1.0
    """About what share of the rows the commonest code has."""
    integer: tuple[str, int] | None = None
    """Where the code is just a column less a constant: that column's SQL, and the constant."""
    expected: int | None = None
    """About how many codes occur, where `used` is only those that might."""
    nullable: str | None = None
    """The column's SQL, if the last code that is used stands for its NULL."""

    @property
    def radix(self) -> int:
        """How many codes it takes up in a shared key."""
        return len(self.rows)

    @cached_property
    def size(self) -> int:
        """About how many groups it makes."""
        return self.expected or len(self.used)

    @cached_property
    def filled(self) -> list[int]:
        """The count table's rows that values occur in. That of the last value is last."""
        valued = self.used[:-1] if self.nullable else self.used
        last_first = dict.fromkeys(reversed(self.rows[list(valued)].tolist()))
        return list(reversed(last_first))

    def with_null(self, dialect: Dialect, column: Column) -> "PackedAxis":
        """The same axis with a further code and row, for NULL."""
        value, rows = dialect.column(column.name), np.append(self.rows, self.height)
        code = sa.case((value.is_(None), raw(str(self.radix))), else_=self.code)
        return replace(
            self,
            code=code,
            rows=rows,
            height=self.height + 1,
            used=[*self.used, self.radix],
            expected=self.expected and self.expected + 1,
            nullable=dialect.render(value),
        )


@dataclass(frozen=True)
class ListedAxis:
    """An axis with a GROUP BY key of its own, whose fetched values the client looks up."""

    key: Sql
    row_of: dict[Any, int]
    """The count table's row for each value, as the driver returns it."""
    height: int
    peak: float = 1.0

    @property
    def size(self) -> int:
        return len(self.row_of)

    def rows(self, fetched: Sequence[Any]) -> Counts:
        """The count table's row for each fetched value. NaN, unequal to itself, is missing."""
        row_of = self.row_of
        try:
            return np.array([row_of[value] if value == value else MISSING for value in fetched])
        except KeyError:
            raise SourceChangedError from None


Axis = PackedAxis | ListedAxis


def can_pack(least: Any, greatest: Any) -> bool:
    """Whether the integers between these are few and small enough to share a key."""
    if isinstance(greatest, Decimal) and greatest.is_nan():
        return False
    return bool(-_LARGEST_PACKED < least <= greatest < min(_LARGEST_PACKED, least + WIDEST_SPAN))


def by_value(
    dialect: Dialect, column: Column, row_of: dict[Any, int], height: int, peak: float = 1.0
) -> Axis:
    """The axis of a column whose values are all known: packed if it can be, as that is cheapest.

    `row_of` has the count table's row for each value as the driver returns it.
    """
    present = [value for value in row_of if value is not None]
    if not (present and (found := _as_integers(dialect, column, present))):
        return ListedAxis(dialect.group_key(column), row_of, height, peak)
    integer, numbers = found
    # Codes from 0 spare a subtraction in every row. In grouping sets, the unused ones cost more.
    least = 0 if min(numbers) == 1 and not dialect.grouping_sets else min(numbers)
    span = max(numbers) - least + 1
    codes = {number - least: row_of[value] for number, value in zip(numbers, present, strict=True)}
    code = integer - raw(f"({least})") if least else integer
    if None in row_of:
        code, codes[span] = sa.func.COALESCE(code, raw(str(span))), row_of[None]
    rows = np.full(max(codes) + 1, MISSING)
    rows[list(codes)] = list(codes.values())
    source = dialect.render(integer), least
    nullable = dialect.quote(column.name) if None in row_of else None
    return PackedAxis(
        code, rows, height, used=sorted(codes), peak=peak, integer=source, nullable=nullable
    )


def _as_integers(
    dialect: Dialect, column: Column, values: Sequence[Any]
) -> tuple[Sql, list[int]] | None:
    """An expression that gives each of the values its own small integer, and those integers."""
    if all(isinstance(value, int) for value in values):
        is_narrow = can_pack(min(values), max(values))
        return (dialect.as_integer(column), list(map(int, values))) if is_narrow else None
    if not dialect.has_strict_types:
        return None
    if column.kind is Kind.TEXT:
        if not (texts := few_texts(values)):
            return None
        # Quicker than the key. It may overlook trailing blanks, which change no category.
        return raw(dialect.place(dialect.exact_text(column), texts)), [*range(1, len(texts) + 1)]
    if column.kind not in (Kind.FLOAT, Kind.DECIMAL):
        return None
    for scale in _SCALES:
        scaled = np.array(values, dtype=float) * scale
        if not (np.abs(scaled) < _LARGEST_SCALED).all():
            return None
        whole = scaled.round().astype(int).tolist()
        # So near to whole numbers that every engine rounds them alike.
        if len(set(whole)) == len(whole) and np.abs(scaled - whole).max() < 0.25:
            times = dialect.column(column.name) * raw(dialect.double(scale))
            is_narrow = can_pack(min(whole), max(whole))
            return (sa.cast(times, sa.Integer), whole) if is_narrow else None
    return None


def by_guess(dialect: Dialect, column: Column, guess: range) -> PackedAxis:
    """The axis of an integer column of unknown range. Its last rows are for others, and NULL."""
    integer, least = dialect.integer_within(column, guess), raw(f"({guess.start})")
    code = sa.case((integer.between(least, guess[-1]), integer - least), else_=len(guess))
    source = dialect.render(integer), guess.start
    axis = replace(numbered(code, len(guess) + 1), integer=source, expected=len(guess))
    return replace(axis, peak=min(1, 2 / len(guess))).with_null(dialect, column)


def few_texts(fetched: Sequence[Any], most: int = MOST_PLACED) -> list[str]:
    """The values as texts, if they are few and printable enough to list in SQL, or else none."""
    texts = list(map(as_text, fetched)) if len(fetched) <= most else []
    return texts if "".join(texts).isprintable() else []


def by_bin(compiler: Compiler, bins: Bins) -> Axis:
    """The axis of a column with too many values to fetch: the engine finds each row's bin."""
    present = compiler.condition(is_present(bins.column.name))
    number = compiler.bin_number(bins.column, bins.values)
    return numbered(sa.case((present, number), else_=raw(str(MISSING))), bins.size)


def packed(dialect: Dialect, bins: Bins, axis: Axis) -> Axis:
    """The axis as a packed one, with the engine looking up each row's value, if it can."""
    if isinstance(axis, PackedAxis):
        return axis
    if bins.is_ordered and not bins.column.has_levels:
        return by_bin(Compiler.of(dialect, bins.column), bins)
    values = [value for value in axis.row_of if value is not None]
    if bins.column.kind is Kind.TEXT and (texts := few_texts(values, len(values))):
        place = dialect.place(axis.key, texts)
    elif all(type(value) is int for value in values):
        place = dialect.place(sa.cast(axis.key, sa.Text), list(map(str, values)))
    else:
        return axis
    rows = np.array([axis.row_of.get(value, MISSING) for value in (None, *values)])
    return PackedAxis(sa.func.COALESCE(raw(place), raw("0")), rows, axis.height, range(len(rows)))


def numbered(code: Sql, count: int) -> PackedAxis:
    """The axis of an expression that gives the count table's row itself, in range(count)."""
    return PackedAxis(code, np.arange(count), count, range(count))
