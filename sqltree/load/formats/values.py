"""Tables that arrive as Python values, from a database's driver or a statistics package's file."""

import csv
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from decimal import Decimal
from itertools import count, islice
from types import NoneType
from typing import Any

import numpy as np

from sqltree.db.staged import MOST_DIGITS, Fault, StagedColumn, StagedTable
from sqltree.errors import InputError, shell_quoted
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import measured, typed_names
from sqltree.load.names import exact_names
from sqltree.load.staging import LONGEST_STAGED_ROW, scan_of
from sqltree.model.values import Kind, parse

Batch = Sequence[Sequence[Any]]
"""Some rows, as a sequence of values per column."""

_BIGINT_CHARACTERS = 19
_BY_TYPE = {datetime: Kind.DATETIME, date: Kind.DATE, time: Kind.TEXT}


@dataclass(frozen=True)
class Declared:
    name: str
    kind: Kind | None
    """None for numbers that may all be whole, or turn out to be dates."""
    precision: int = 0
    scale: int = 0
    is_wide: bool = False
    """An integer of 64 bits."""
    is_single: bool = False
    """A float of 32 bits."""


def stage_values(
    declared: Sequence[Declared], batches: Iterable[Batch], context: LoadContext
) -> StagedTable:
    """Text is kept exactly, blank or not."""
    names = typed_names([column.name for column in declared], context)
    texts, seen = exact_names(context.options.text, names), [set[type]() for _ in names]
    file, numbers = context.scratch.folder / "values.txt", count(1)
    with file.open("w", encoding="utf-8", newline="") as staged:
        writer = csv.writer(staged, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        for batch in batches:
            cells = map(_cells, batch, declared, seen, (name in texts for name in names))
            writer.writerows(zip(islice(numbers, len(batch[0])), *cells, strict=True))
    source = scan_of(file, len(names), ",", '"', LONGEST_STAGED_ROW)
    context.scratch.make_room(10_000, len(names))
    # Each thread would hold buffers of its own.
    context.scratch.connection.execute("SET threads = 1")
    columns = []
    for place, (name, given, types) in enumerate(zip(names, declared, seen, strict=True)):
        kind = given.kind or next((_BY_TYPE[t] for t in _BY_TYPE if t in types), None)
        cell = f"c{place}[2:]" if given.kind is Kind.TEXT else f"c{place}"
        column = _column(replace(given, name=name, kind=kind), cell, types, source, context)
        if name in texts:
            column = StagedColumn(name, Kind.TEXT, f"coalesce({column.sql}, {cell})", 0)
        columns.append(column)
    return measured(source, columns, context)


def _cells(
    values: Sequence[Any], column: Declared, seen: set[type], as_text: bool
) -> Sequence[Any]:
    seen |= (types := set(map(type, values)))
    if types & {bytes, memoryview, bytearray}:
        if not as_text:
            raise InputError(
                f"Column '{column.name}' holds binary data. Leave it out in a view, or pass "
                f"--text {shell_quoted(column.name)} to load it in hexadecimal."
            )
        values = [v.hex() if isinstance(v, bytes | memoryview | bytearray) else v for v in values]
    if column.kind is Kind.TEXT:
        # The mark tells an empty text from NULL.
        return [None if value is None else f"'{value}" for value in values]
    is_plain = types <= {int, NoneType} or (
        types <= {int, float, NoneType} and column.kind is not Kind.DECIMAL and not column.is_single
    )
    return values if is_plain else [None if v is None else _spelt(v, column) for v in values]


def _spelt(value: Any, column: Declared) -> object:
    if isinstance(value, str) and column.kind and column.kind.is_time:
        with suppress(ValueError):
            value = None if value.startswith("0000") else parse(value, Kind.DATETIME)
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC).replace(tzinfo=None)
    if isinstance(value, float) and column.is_single:
        return str(np.float32(value))
    if isinstance(value, Decimal) or (isinstance(value, float) and column.kind is Kind.DECIMAL):
        return format(Decimal(str(value)), "f")
    return int(value) if isinstance(value, bool) else value


def _column(
    given: Declared, cell: str, types: set[type], source: str, context: LoadContext
) -> StagedColumn:
    name, kind = given.name, given.kind
    remedy = f"Correct it, declare it missing with --missing, or pass --text {shell_quoted(name)}."
    if kind is Kind.TEXT:
        nul = Fault(f"contains({cell}, chr(0))", "has a NUL character inside. Correct it.")
        return StagedColumn(name, kind, cell, 0, faults=(nul,))
    value = f"nullif(nullif({cell}, 'nan'), 'NaN')" if types - {int, NoneType} else cell
    if kind and kind.is_time:
        moment = f"TRY_CAST({value} AS TIMESTAMP)"
        sound = f"year({moment}) BETWEEN 1 AND 9999"
        sound += f" AND {moment} = {moment}::DATE" * (kind is Kind.DATE)
        wrong = Fault(f"{value} IS NOT NULL AND ({sound}) IS NOT TRUE", f"is no {kind}. {remedy}")
        sql = f"{moment}::DATE::VARCHAR" if kind is Kind.DATE else f"{moment}::VARCHAR"
        return StagedColumn(name, kind, sql, 0, spelt=value, faults=(wrong,))

    def found(*figures: str) -> tuple[Any, ...]:
        query = f"SELECT {', '.join(figures)} FROM {source}"
        return context.scratch.connection.execute(query).fetchall()[0]

    def column(kind: Kind, pattern: str, sql: str = value) -> StagedColumn:
        wrong = Fault(f"NOT regexp_full_match({sql}, '{pattern}')", f"is no {kind}. {remedy}")
        faults = (wrong,) if types - {int, NoneType} else ()
        longest = _BIGINT_CHARACTERS * given.is_wide
        return StagedColumn(name, kind, sql, longest, faults=faults)

    if kind is None and found(rf"bool_and(regexp_full_match({value}, '-?\d{{1,15}}(\.0)?'))")[0]:
        return column(Kind.INTEGER, r"-?\d+", f"split_part({value}, '.', 1)")
    if kind in (None, Kind.FLOAT):
        return column(Kind.FLOAT, r"-?\d+(\.\d+)?([eE][-+]?\d+)?")
    # MySQL's and SQLite's booleans can hold any integer.
    if kind is Kind.BOOLEAN and found(f"bool_and({value} IN ('0', '1'))")[0] is not False:
        return column(kind, "0|1")
    if kind is not Kind.DECIMAL and not (
        given.is_wide and found(f"bool_or(TRY_CAST({value} AS HUGEINT) >= {2**63})")[0]
    ):
        return column(Kind.INTEGER, r"-?\d+")
    whole, scale = found(
        f"coalesce(max(length(ltrim(split_part({value}, '.', 1), '-0'))), 0)",
        f"coalesce(max(length(rtrim(split_part({value}, '.', 2), '0'))), 0)",
    )
    if whole + scale > MOST_DIGITS:
        context.notes.append(f"'{name}' is text, since it has over {MOST_DIGITS} digits.")
        return StagedColumn(name, Kind.TEXT, value, 0)
    # A declared size stays, unless the values need more, as they may in SQLite.
    fits = scale <= given.scale and whole <= given.precision - given.scale
    scale = max(scale, min(given.scale, MOST_DIGITS - whole))
    digits = min(given.precision, MOST_DIGITS) if fits and given.precision else MOST_DIGITS
    sql = f"coalesce(TRY_CAST({value} AS DECIMAL({digits}, {scale}))::VARCHAR, {value})"
    return replace(column(Kind.DECIMAL, r"-?\d*(\.\d+)?", sql), precision=digits, scale=scale)
