"""Staging rows that arrive as Python values, from a database's driver or a statistics file."""

import csv
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import count, islice
from types import NoneType
from typing import Any

import numpy as np

from sqltree.db.staged import MOST_DIGITS, Fault, StagedColumn, StagedTable
from sqltree.errors import InputError, shell_quoted
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import nul_fault, staged_table
from sqltree.load.names import exact_names
from sqltree.load.staging import LONGEST_STAGED_ROW, scan_of
from sqltree.model.values import Kind, parse

ColumnBatch = Sequence[Sequence[Any]]
"""Some rows, as a sequence of values per column."""

_BIGINT_CHARACTERS = 19
_BINARY_TYPES = (bytes, memoryview, bytearray)
_INTEGER = r"-?\d+"


@dataclass(frozen=True)
class DeclaredColumn:
    """A column as its source declares it."""

    name: str
    kind: Kind | None
    """None for numbers that are integers if they are all whole, and otherwise floats."""
    precision: int = 0
    scale: int = 0
    is_wide: bool = False
    """Whether it is an integer of 64 bits or more."""
    is_single: bool = False
    """Whether it is a float of 32 bits."""


@dataclass(frozen=True)
class SourceTable:
    """An open table of another database."""

    columns: Sequence[DeclaredColumn]
    read: Callable[[Sequence[int]], Generator[ColumnBatch]]
    """Fetches the columns at the given positions."""


def stage_values(
    declared: Sequence[DeclaredColumn], batches: Iterable[ColumnBatch], context: LoadContext
) -> StagedTable:
    """Stage the batches under the declared names. Text is kept exactly, blank or not."""
    as_text = exact_names(context.options.text, [column.name for column in declared])
    writers = [_ColumnWriter(column, column.name in as_text) for column in declared]
    file, row_numbers = context.scratch.folder / "values.txt", count(1)
    with file.open("w", encoding="utf-8", newline="") as staged:
        output = csv.writer(staged, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        for batch in batches:
            cells = [writer.cells(values) for writer, values in zip(writers, batch, strict=True)]
            output.writerows(zip(islice(row_numbers, len(batch[0])), *cells, strict=True))
    source = scan_of(file, len(declared), ",", '"', LONGEST_STAGED_ROW)
    context.scratch.make_room(10_000, len(declared))
    # Each thread would hold buffers of its own.
    context.scratch.connection.execute("SET threads = 1")
    columns = []
    for place, writer in enumerate(writers):
        # Text was written with a mark in front.
        cell = f"c{place}[2:]" if writer.column.kind is Kind.TEXT else f"c{place}"
        column = _ColumnReader(writer.column, writer.types, cell, source, context).staged()
        if writer.as_text:
            column = StagedColumn(column.name, Kind.TEXT, f"coalesce({column.sql}, {cell})", 0)
        columns.append(column)
    return staged_table(source, columns, context)


class _ColumnWriter:
    """Turns one column's values into the cells of a staged file, and notes their types."""

    def __init__(self, column: DeclaredColumn, as_text: bool) -> None:
        self.column, self.as_text = column, as_text
        self.types: set[type] = set()

    def cells(self, values: Sequence[Any]) -> Sequence[Any]:
        """Some of the column's values, as the CSV writer should get them."""
        column, types = self.column, set(map(type, values))
        self.types |= types
        if types.intersection(_BINARY_TYPES):
            if not self.as_text:
                raise InputError(
                    f"Column '{column.name}' holds binary data. Leave it out with --only, or pass "
                    f"--text {shell_quoted(column.name)} to load it in hexadecimal."
                )
            values = [v.hex() if isinstance(v, _BINARY_TYPES) else v for v in values]
        if column.kind is Kind.TEXT:
            # The mark tells an empty text from NULL.
            return [None if value is None else f"'{value}" for value in values]
        keeps_floats = column.kind is not Kind.DECIMAL and not column.is_single
        if types <= {int, NoneType} or (keeps_floats and types <= {int, float, NoneType}):
            return values
        return [None if value is None else self._cell(value) for value in values]

    def _cell(self, value: Any) -> object:
        kind = self.column.kind
        if isinstance(value, str) and kind and kind.is_time:
            with suppress(ValueError):
                value = None if value.startswith("0000") else parse(value, Kind.DATETIME)
        if isinstance(value, datetime) and value.tzinfo:
            return value.astimezone(UTC).replace(tzinfo=None)
        if isinstance(value, float) and self.column.is_single:
            return str(np.float32(value))
        if isinstance(value, Decimal) or (isinstance(value, float) and kind is Kind.DECIMAL):
            return format(Decimal(str(value)), "f")
        return int(value) if isinstance(value, bool) else value


@dataclass(frozen=True)
class _ColumnReader:
    """Gives one column of the staged file its kind, from its declaration and its values."""

    declared: DeclaredColumn
    types: set[type]
    """The Python types that its values had."""
    cell: str
    source: str
    context: LoadContext

    def staged(self) -> StagedColumn:
        kind, value = self.declared.kind, self._value
        if kind is Kind.TEXT:
            return StagedColumn(
                self.declared.name, kind, self.cell, 0, faults=(nul_fault(self.cell),)
            )
        if kind and kind.is_time:
            return self._dates(Kind.DATETIME if datetime in self.types else kind)
        if kind is None and self._holds(
            rf"bool_and(regexp_full_match({value}, '-?\d{{1,15}}(\.0)?'))"
        ):
            return self._numbers(Kind.INTEGER, _INTEGER, f"split_part({value}, '.', 1)")
        if kind in (None, Kind.FLOAT):
            return self._numbers(Kind.FLOAT, r"-?\d+(\.\d+)?([eE][-+]?\d+)?", value)
        # MySQL's and SQLite's booleans can hold any integer.
        if kind is Kind.BOOLEAN and not self._holds(f"bool_or({value} NOT IN ('0', '1'))"):
            return self._numbers(kind, "0|1", value)
        too_wide = f"bool_or(TRY_CAST({value} AS HUGEINT) NOT BETWEEN {-(2**63)} AND {2**63 - 1})"
        if kind is Kind.DECIMAL or (self.declared.is_wide and self._holds(too_wide)):
            return self._decimals()
        return self._numbers(Kind.INTEGER, _INTEGER, value)

    @property
    def _has_only_integers(self) -> bool:
        return self.types <= {int, NoneType}

    @property
    def _value(self) -> str:
        """SQL for the cell, with NaN as NULL."""
        if self._has_only_integers:
            return self.cell
        return f"nullif(nullif({self.cell}, 'nan'), 'NaN')"

    def _aggregates(self, *expressions: str) -> tuple[Any, ...]:
        query = f"SELECT {', '.join(expressions)} FROM {self.source}"
        return self.context.scratch.connection.execute(query).fetchall()[0]

    def _holds(self, aggregate: str) -> bool:
        return bool(self._aggregates(aggregate)[0])

    def _fault(self, condition: str, kind: Kind) -> Fault:
        return Fault(
            condition,
            f"is no {kind}. Correct it, declare it missing with --missing, or pass "
            f"--text {shell_quoted(self.declared.name)}.",
        )

    def _dates(self, kind: Kind) -> StagedColumn:
        value = self._value
        moment = f"TRY_CAST({value} AS TIMESTAMP)"
        is_valid, sql = f"year({moment}) BETWEEN 1 AND 9999", f"{moment}::VARCHAR"
        if kind is Kind.DATE:
            is_valid += f" AND {moment} = {moment}::DATE"
            sql = f"{moment}::DATE::VARCHAR"
        invalid = self._fault(f"{value} IS NOT NULL AND ({is_valid}) IS NOT TRUE", kind)
        return StagedColumn(self.declared.name, kind, sql, 0, written_sql=value, faults=(invalid,))

    def _numbers(self, kind: Kind, pattern: str, sql: str) -> StagedColumn:
        invalid = self._fault(f"NOT regexp_full_match({sql}, '{pattern}')", kind)
        longest = _BIGINT_CHARACTERS if self.declared.is_wide else 0
        faults = () if self._has_only_integers else (invalid,)
        return StagedColumn(self.declared.name, kind, sql, longest, faults=faults)

    def _decimals(self) -> StagedColumn:
        """An exact column of the size that the values need, or text if none is enough."""
        declared, value = self.declared, self._value
        whole, scale = self._aggregates(
            f"coalesce(max(length(ltrim(split_part({value}, '.', 1), '-0'))), 0)",
            f"coalesce(max(length(rtrim(split_part({value}, '.', 2), '0'))), 0)",
        )
        if whole + scale > MOST_DIGITS:
            note = f"'{declared.name}' is text, since it has over {MOST_DIGITS} digits."
            self.context.notes.append(note)
            return StagedColumn(declared.name, Kind.TEXT, value, 0)
        # A declared size stays, unless the values need more, as they may in SQLite.
        fits = scale <= declared.scale and whole <= declared.precision - declared.scale
        scale = max(scale, min(declared.scale, MOST_DIGITS - whole))
        digits = MOST_DIGITS
        if fits and declared.precision:
            digits = min(declared.precision, MOST_DIGITS)
        sql = f"coalesce(TRY_CAST({value} AS DECIMAL({digits}, {scale}))::VARCHAR, {value})"
        column = self._numbers(Kind.DECIMAL, r"-?\d*(\.\d+)?", sql)
        return replace(column, precision=digits, scale=scale)
