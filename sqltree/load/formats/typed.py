"""Staging a source that brings its own types, as DuckDB scans it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sqltree.db.staged import MOST_DIGITS, Fault, StagedColumn, StagedTable, literal
from sqltree.errors import InputError, shell_quoted
from sqltree.load.context import LoadContext
from sqltree.load.formats.lines import LONGEST_ROW
from sqltree.load.names import exact_names
from sqltree.model.values import Kind

TEXT_OPTIONS = (
    *("separator", "quotes", "header", "skip_lines", "ragged", "keep_totals"),
    *("decimal", "dates", "sheet"),
)
"""The options that apply only to text and workbooks."""

_READ_AS_TEXT = re.compile(
    r'(VARCHAR|UUID|JSON|TIME(_NS| WITH TIME ZONE)?|"NULL"|ENUM\(.*)', re.DOTALL
)
_PADDING = r"^[\s\pZ\x00]+|[\s\pZ\x00]+$"


def stage_scan(scan: str, names: Sequence[str], context: LoadContext) -> StagedTable:
    """Stage what DuckDB reads from `scan`, a table expression, under these column names."""
    connection = context.scratch.connection
    types = [native for _, native, *_ in connection.execute(f"DESCRIBE FROM {scan}").fetchall()]
    as_text = exact_names(context.options.text, names)
    # Several threads would queue up whole row groups, to number their rows in order.
    connection.execute("SET threads = 1")
    aliases = ", ".join(f"c{place}" for place in range(len(names)))
    numbered = f"(SELECT row_number() OVER () AS line, * FROM {scan} AS file({aliases}))"
    columns = [
        _column(name, f"c{place}", "VARCHAR" if name in as_text else native)
        for place, (name, native) in enumerate(zip(names, types, strict=True))
    ]
    return staged_table(numbered, columns, context)


def nul_fault(text: str) -> Fault:
    """The fault of a text with a NUL inside, which PostgreSQL could not store."""
    return Fault(f"contains({text}, chr(0))", "has a NUL character inside. Correct it.")


def staged_table(
    numbered: str, columns: Sequence[StagedColumn], context: LoadContext
) -> StagedTable:
    """A table of these columns, with their lengths measured and the words of --missing as NULL."""
    scratch = context.scratch
    if words := ", ".join(literal(word.strip()) for word in context.options.missing):
        columns = [_with_missing(column, words) for column in columns]
    # This reads every value, so damage shows before anything is written.
    lengths = ", ".join(f"coalesce(max(length({column.sql})), 0)" for column in columns)
    scratch.make_room(LONGEST_ROW // 10, len(columns))
    ((rows, *longest),) = scratch.connection.execute(
        f"SELECT count(*), {lengths} FROM {numbered}"
    ).fetchall()
    if max(longest) > LONGEST_ROW:
        name = columns[longest.index(max(longest))].name
        raise InputError(f"Column '{name}' has a value of over {LONGEST_ROW:,} characters.")
    scratch.make_room(sum(longest), len(columns))
    sized = tuple(
        replace(c, longest=max(n, c.longest)) for c, n in zip(columns, longest, strict=True)
    )
    return StagedTable(scratch.connection, scratch.folder, numbered, sized, rows, unit="in row")


def _with_missing(column: StagedColumn, words: str) -> StagedColumn:
    """The column with each of `words`, a list of SQL literals, as NULL and as no fault."""
    is_missing = f"coalesce({column.as_written} IN ({words}), false)"
    faults = (Fault(f"({f.condition}) AND NOT {is_missing}", f.reason) for f in column.faults)
    return replace(column, sql=f"if({is_missing}, NULL, {column.sql})", faults=tuple(faults))


def _column(name: str, cell: str, native: str) -> StagedColumn:
    """The staged column for a cell of the DuckDB type `native`."""
    text = f"{cell}::VARCHAR"
    if _READ_AS_TEXT.fullmatch(native):
        sql = f"nullif(regexp_replace({text}, {literal(_PADDING)}, '', 'g'), '')"
        return StagedColumn(name, Kind.TEXT, sql, 0, faults=(nul_fault(sql),))
    if native == "BOOLEAN":
        return StagedColumn(name, Kind.BOOLEAN, f"{cell}::INTEGER::VARCHAR", 0)
    if native == "UBIGINT":
        return StagedColumn(name, Kind.DECIMAL, text, 0, precision=20)
    if re.fullmatch(r"U?(TINYINT|SMALLINT|INTEGER|BIGINT)", native):
        return StagedColumn(name, Kind.INTEGER, text, 0)
    if decimal := re.fullmatch(r"DECIMAL\((\d+),(\d+)\)", native):
        digits, scale = min(int(decimal[1]), MOST_DIGITS), int(decimal[2])
        return StagedColumn(name, Kind.DECIMAL, text, 0, precision=digits, scale=scale)
    if native in ("FLOAT", "DOUBLE"):
        sql = f"if(isnan({cell}), NULL, {text})"
        infinite = Fault(
            f"isinf({cell})",
            f"not all engines hold. Correct it, or pass --text {shell_quoted(name)}.",
        )
        return StagedColumn(name, Kind.FLOAT, sql, 0, faults=(infinite,))
    if re.fullmatch(r"DATE|TIMESTAMP[\w ]*", native):
        return _date_column(name, cell, native)
    raise InputError(
        f"Column '{name}' is of the type {native[:60]}, which a table cannot hold. "
        f"To load it as text, pass --text {shell_quoted(name)}."
    )


def _date_column(name: str, cell: str, native: str) -> StagedColumn:
    """The staged column for a date or timestamp, in UTC if it has a zone."""
    kind, remedy = Kind.DATETIME, f"Correct it, or pass --text {shell_quoted(name)}."
    value = f"{cell}::TIMESTAMP"
    if native == "DATE":
        kind, value = Kind.DATE, cell
    elif native.endswith("ZONE"):
        value = f"timezone('UTC', {cell})"
    outside = f"{cell} IS NOT NULL AND coalesce(year({value}), 0) NOT BETWEEN 1 AND 9999"
    faults = [Fault(outside, f"is outside the years 1 to 9999. {remedy}")]
    if native == "TIMESTAMP_NS":
        finer = f"epoch_ns({cell}) % 1000 <> 0"
        faults.append(Fault(finer, f"is finer than a microsecond. {remedy}"))
    written_sql = f"{cell}::VARCHAR" if native == "TIMESTAMP_NS" else None
    return StagedColumn(
        name, kind, f"{value}::VARCHAR", 0, written_sql=written_sql, faults=tuple(faults)
    )
