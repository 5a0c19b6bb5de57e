"""The cut: the last time that counts, and how times are compared with it."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

import sqlalchemy as sa

from sqltree.db.engines.calendar import Calendar, calendar_of
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.errors import InputError, suggestion
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value, parse, spell_number
from sqltree.options.activity import Activity

_TODAY = "today"
_NUMBERS = Kind.INTEGER, Kind.DECIMAL, Kind.FLOAT


def number(dialect: Dialect, column: Column) -> Sql:
    """A column of numbers as SQL, with NULL for values such as NaN."""
    is_boolean = column.kind is Kind.BOOLEAN
    value = dialect.as_integer(column) if is_boolean else dialect.column(column.name)
    unusable = dialect.unusable(column)
    return sa.case((unusable.negation, value)) if unusable else value


@dataclass(frozen=True)
class Cut(ABC):
    """--as-of, checked against the columns that it is compared with."""

    dialect: Dialect
    as_of: Column | Value
    """A column of the table, or a constant."""
    plus_days: int
    time: Column
    """The events' column."""

    @abstractmethod
    def time_of(self, column: Column) -> Sql:
        """A column of times, in the form that is compared with the cut."""

    @property
    @abstractmethod
    def start(self) -> Sql:
        """--as-of in that form, for a row of the table. --plus-days is not in it."""

    @abstractmethod
    def native_type(self, column: Column) -> str:
        """The type that holds the column's `time_of` exactly."""

    @abstractmethod
    def bound(self, start: Sql, days_before: int = 0) -> Sql:
        """What `is_by` compares a time with: for the cut, or so many days before it."""

    def is_by(self, time: Sql, bound: Sql) -> Sql:
        """Whether a time is up to and including the one that the bound stands for."""
        return time <= bound

    @abstractmethod
    def days_since(self, time: Sql, start: Sql) -> Sql:
        """The days from a time to the cut."""

    @property
    @abstractmethod
    def has_whole_days(self) -> bool:
        """Whether `days_since` never has a fraction."""

    @property
    def column(self) -> Column | None:
        """The table's column that gives each row a cut of its own, if there is one."""
        return self.as_of if isinstance(self.as_of, Column) else None

    @property
    def remembered(self) -> str:
        """The cut as the facts keep it: see `model/as_of.py`."""
        if isinstance(self.as_of, Decimal):
            return f"--as-of {spell_number(self.as_of)}"
        return f"--plus-days {self.plus_days}" if self.column else ""

    @property
    def words(self) -> str:
        """How a label ends. It names no date, which would be untrue of the next rows scored."""
        if isinstance(self.as_of, Decimal):
            return f"by day {spell_number(self.as_of)}"
        return f"by day {self.plus_days}" if self.plus_days > 0 else "so far"

    def __str__(self) -> str:
        if isinstance(self.as_of, Column):
            days = f" {'+' if self.plus_days > 0 else '-'} {abs(self.plus_days)}"
            return self.as_of.name + (days if self.plus_days else "")
        return spell_number(self.as_of) if isinstance(self.as_of, Decimal) else str(self.as_of)


class NumberCut(Cut):
    """A cut of times that are numbers of days."""

    def time_of(self, column: Column) -> Sql:
        return number(self.dialect, column)

    @property
    def start(self) -> Sql:
        if isinstance(self.as_of, Column):
            return self.time_of(self.as_of)
        return raw(f"({self.dialect.sql_literal(self.as_of, self.time)})")

    def native_type(self, column: Column) -> str:
        return column.native_type

    def bound(self, start: Sql, days_before: int = 0) -> Sql:
        days = self.plus_days - days_before
        return self._signed(start, self.column) + raw(f"({days})") if days else start

    def days_since(self, time: Sql, start: Sql) -> Sql:
        return self._signed(self.bound(start), self.column) - self._signed(time, self.time)

    def _signed(self, value: Sql, column: Column | None) -> Sql:
        """A column's value in a type that does not overflow, as a small or unsigned one would."""
        is_integer = column and column.kind is Kind.INTEGER and self.dialect.has_strict_types
        return sa.cast(value, sa.BigInteger) if is_integer else value

    @property
    def has_whole_days(self) -> bool:
        return self.time.kind is _kind(self.as_of) is Kind.INTEGER


class MomentCut(Cut):
    """A cut of dates or timestamps at a timestamp."""

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self.dialect)

    def time_of(self, column: Column) -> Sql:
        return self.calendar.moment(column)

    @property
    def start(self) -> Sql:
        if isinstance(self.as_of, Column):
            return self.time_of(self.as_of)
        return self.dialect.literal(self.as_of, Column("", _kind(self.as_of), ""))

    def native_type(self, column: Column) -> str:
        return self.calendar.moment_type

    def bound(self, start: Sql, days_before: int = 0) -> Sql:
        return self.calendar.plus_days(start, self.plus_days - days_before)

    def days_since(self, time: Sql, start: Sql) -> Sql:
        return self.calendar.days_between(time, self.bound(start))

    @property
    def has_whole_days(self) -> bool:
        return False


class DateCut(MomentCut):
    """A cut of dates or timestamps at a date, the whole of which counts."""

    def bound(self, start: Sql, days_before: int = 0) -> Sql:
        """The midnight that ends the day."""
        return super().bound(self.calendar.midnight(start), days_before - 1)

    def is_by(self, time: Sql, bound: Sql) -> Sql:
        return time < bound

    def days_since(self, time: Sql, start: Sql) -> Sql:
        return self.calendar.days_between(self.calendar.midnight(time), self.bound(start, 1))

    @property
    def has_whole_days(self) -> bool:
        return True


def checked_cut(dialect: Dialect, table: Relation, time: Column, options: Activity) -> Cut:
    """The cut that the options ask for. Refuses numbers beside dates."""
    if not (time.kind.is_time or time.kind in _NUMBERS):
        raise InputError(
            f"--time needs numbers, dates or timestamps, and '{time.name}' holds {time.kind} "
            "values. Load or convert it as one of those."
        )
    as_of = _as_of(str(options.as_of), table)
    if not isinstance(as_of, Column):
        options.refuse(["plus_days"], "goes with an --as-of that is a column of the table.")
    compared = {f"--as-of {options.as_of}": _kind(as_of)}
    if options.until is not None:
        compared[f"--until {options.until}"] = table.column(options.until).kind
    for option, kind in compared.items():
        if not (kind.is_time if time.kind.is_time else kind in _NUMBERS):
            advice = "Give a number, or a column of numbers."
            if time.kind.is_time:
                advice = "Give dates. For day 28 of a term: --as-of FIRST_DAY --plus-days 28."
            raise InputError(
                f"{option} is of type {kind}, and cannot be compared with '{time.name}', which "
                f"holds {time.kind} values. {advice}"
            )
    cuts: dict[Kind, type[Cut]] = {Kind.DATE: DateCut, Kind.DATETIME: MomentCut}
    return cuts.get(_kind(as_of), NumberCut)(dialect, as_of, options.plus_days or 0, time)


def _as_of(typed: str, table: Relation) -> Column | Value:
    """What --as-of names: a constant, else a column, else today."""
    for kind in (Kind.DECIMAL, Kind.DATE, Kind.DATETIME):
        with suppress(ValueError):
            value = parse(typed, kind)
            if not isinstance(value, Decimal) or abs(value) < 2**63:
                return value
    if column := table.find(typed):
        return column
    if typed.lower() == _TODAY:
        return date.today()
    hint = suggestion(typed, [_TODAY, *(column.name for column in table.columns)])
    raise InputError(
        f"--as-of takes a number, a date such as 2025-09-29, a timestamp, {_TODAY}, or a column "
        f"of '{table.name}'. '{typed}' is none of these.{hint}"
    )


def _kind(as_of: Column | Value) -> Kind:
    if isinstance(as_of, Column):
        return as_of.kind
    if isinstance(as_of, Decimal):
        return Kind.INTEGER if as_of == int(as_of) else Kind.DECIMAL
    return Kind.DATETIME if isinstance(as_of, datetime) else Kind.DATE
