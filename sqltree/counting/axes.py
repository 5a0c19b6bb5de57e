"""How one column is grouped in SQL, and how its groups map to the rows of a count table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.errors import SourceChangedError
from sqltree.learn.counts import MISSING, Bins, Counts
from sqltree.tree.columns import Column
from sqltree.tree.conditions import is_present

WIDEST_SPAN = 4096
_LARGEST_PACKED = 10**9


@dataclass(frozen=True)
class Packed:
    """An integer in range(radix), which shares one GROUP BY key with others of its kind."""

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

    @property
    def radix(self) -> int:
        return len(self.rows)

    @property
    def size(self) -> int:
        return self.expected or len(self.used)

    @cached_property
    def filled(self) -> list[int]:
        """The count table's rows that occur. That of the last code is last."""
        return list(dict.fromkeys(self.rows[list(self.used)].tolist()[::-1]))[::-1]


@dataclass(frozen=True)
class Listed:
    """A GROUP BY key of its own, whose values the client looks up."""

    key: Sql
    row_of: dict[Any, int]
    height: int
    peak: float = 1.0

    @property
    def size(self) -> int:
        return len(self.row_of)

    def rows(self, fetched: Sequence[Any]) -> Counts:
        row_of = self.row_of
        try:
            return np.array([row_of[value] if value == value else MISSING for value in fetched])
        except KeyError:
            raise SourceChangedError from None


Axis = Packed | Listed


def can_pack(least: Any, greatest: Any) -> bool:
    return bool(-_LARGEST_PACKED < least <= greatest < min(_LARGEST_PACKED, least + WIDEST_SPAN))


def by_value(
    dialect: Dialect, column: Column, row_of: dict[Any, int], height: int, peak: float
) -> Axis:
    """For a column whose values are all known. Small integers are packed, which is cheapest."""
    present = [value for value in row_of if value is not None]
    all_integers = present and all(isinstance(value, int) for value in present)
    if not (all_integers and can_pack(min(present), max(present))):
        return Listed(dialect.group_key(column), row_of, height, peak)
    # Codes from 0 spare a subtraction in every row. In grouping sets, the unused ones cost more.
    least = 0 if min(present) == 1 and not dialect.grouping_sets else int(min(present))
    span = int(max(present)) - least + 1
    codes = {span if value is None else value - least: row for value, row in row_of.items()}
    rows = np.full(max(codes) + 1, MISSING)
    rows[list(codes)] = list(codes.values())
    integer = dialect.as_integer(column)
    code = integer - raw(f"({least})") if least else integer
    if None in row_of:
        code = sa.func.COALESCE(code, raw(str(span)))
    return Packed(code, rows, height, sorted(codes), peak, (dialect.render(integer), least))


def by_guess(dialect: Dialect, column: Column, guess: range, distinct: int, peak: float) -> Packed:
    """For an integer of unknown range. The last code is for NULL and all beyond the guess."""
    integer, least = dialect.as_integer(column), raw(f"({guess.start})")
    code = sa.case((integer.between(least, guess[-1]), integer - least), else_=len(guess))
    source = dialect.render(integer), guess.start
    return replace(numbered(code, len(guess) + 1), peak=peak, integer=source, expected=distinct)


def by_bin(compiler: Compiler, bins: Bins) -> Axis:
    """For a column with too many values to fetch: the engine finds each row's bin."""
    present = compiler.condition(is_present(bins.column.name))
    number = compiler.bin_number(bins.column, bins.values)
    return numbered(sa.case((present, number), else_=raw(str(MISSING))), bins.size)


def numbered(code: Sql, count: int) -> Packed:
    return Packed(code, np.arange(count), count, range(count))
