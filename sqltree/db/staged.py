"""Staged rows, which every reader makes and every engine loads."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb

from sqltree.model.facts import Entry
from sqltree.model.values import Kind

MOST_DIGITS = 38
DOUBLE_DIGITS = 15
"""A 64-bit float gives back any number that has no more significant digits than this."""

_BATCH_CHARACTERS = 250_000
_LONG_ROW = 2000


def literal(text: str) -> str:
    """A string in the staging database's SQL."""
    return "'" + text.replace("'", "''") + "'"


def beyond_double(number: str) -> str:
    """SQL for whether a 64-bit float would lose some of the digits that a number is spelt with."""

    def digits(text: str) -> str:
        return f"trim(regexp_replace({text}, '[eE].*|\\D', '', 'g'), '0')"

    count = f"length({digits(number)})"
    printed = f"printf('%.' || ({count} - 1) || 'e', TRY_CAST({number} AS DOUBLE))"
    # The shortest spelling of a float is not always the nearest one of that length.
    shortest = f"TRY_CAST({number} AS DOUBLE)::VARCHAR"
    return (
        f"CASE WHEN strlen({number}) > {DOUBLE_DIGITS} AND {count} > {DOUBLE_DIGITS} "
        f"THEN {digits(number)} NOT IN ({digits(printed)}, {digits(shortest)}) END"
    )


@dataclass(frozen=True)
class Fault:
    """A way in which a column's value makes its row a bad record."""

    condition: str
    reason: str
    """Completes "Column 'x' has 'y' on line 3, which ...", and says what to do."""


@dataclass(frozen=True)
class StagedColumn:
    """A column of staged rows: its kind, and the staging SQL that gives its values."""

    name: str
    kind: Kind
    sql: str
    """Gives NULL, or text that every engine reads alike: -3.25, 2024-01-31 08:30:00, 1 for true."""
    longest: int
    """No value has more characters than this."""
    precision: int = 0
    """A DECIMAL column's number of digits, up to MOST_DIGITS."""
    scale: int = 0
    """How many of those digits follow the point."""
    written_sql: str | None = None
    """SQL for the value as the file spells it, which is what an existing text column takes."""
    faults: tuple[Fault, ...] = ()
    """The faults still to be looked for. `sql` holds only for rows that have none of them."""
    provisional: bool = False
    """Whether it is text only for being empty or having words, which a corrected file may not."""
    declared: bool = False
    """Whether the user named its kind."""

    @property
    def as_written(self) -> str:
        """SQL for the value as the file has it."""
        return self.written_sql or self.sql


@dataclass(frozen=True)
class StagedTable:
    """Checked rows, waiting in a private DuckDB database."""

    connection: duckdb.DuckDBPyConnection
    folder: Path
    """The folder for temporary files. It is deleted after the load."""
    source: str
    """What the columns' SQL selects from. Its column `line` says where each row is in the file."""
    columns: tuple[StagedColumn, ...]
    rows: int
    part: str = ""
    """Which of the file's tables this is, where the user chooses one: a workbook's sheet."""
    unit: str = "on line"
    """How a message leads up to a value of `line`."""
    record: str | None = None
    """SQL for the row's text in the rejects file, if that is not just its values with commas."""
    codebook: Mapping[str, Entry] = field(default_factory=dict)
    """The labels and orders that came with the rows."""
    is_self_contained: bool = False
    """Whether its SQL needs no table or macro of the staging database."""

    @property
    def widest_row(self) -> int:
        """The most characters in a row, with room for each cell's punctuation."""
        return sum(column.longest + 8 for column in self.columns)

    def select(self, expressions: Sequence[str]) -> str:
        return f"SELECT {', '.join(expressions)} FROM {self.source}"

    def batches(self, expressions: Sequence[str]) -> Iterator[list[tuple[Any, ...]]]:
        """The rows in file order, few enough at a time for one statement to hold."""
        if self.widest_row > _LONG_ROW:
            # DuckDB measures its read-ahead without the length of the strings in it.
            self.connection.execute("SET streaming_buffer_size = '1KB'; SET threads = 1")
        result = self.connection.execute(self.select(expressions))
        while batch := result.fetchmany(max(1, _BATCH_CHARACTERS // self.widest_row)):
            yield batch

    def tab_separated(self) -> Iterator[bytes]:
        """The rows in the text format that COPY and LOAD DATA share."""
        cells = ", ".join(rf"coalesce({_escaped(column)}, '\N')" for column in self.columns)
        for batch in self.batches([f"concat_ws(chr(9), {cells}) || chr(10)"]):
            yield "".join([row for (row,) in batch]).encode()

    def digest(self) -> str:
        """A fingerprint of the rows in any order, for a source that is no file."""
        cells = ", ".join(f"coalesce(':' || {column.sql}, '')" for column in self.columns)
        total = f"sum((md5_number(concat_ws(chr(31), {cells})) >> 64)::HUGEINT)"
        return f"{self.rows}:{self.connection.execute(self.select([total])).fetchall()[0][0]}"

    def first(self, column: StagedColumn, condition: str) -> tuple[int, str] | None:
        """The line and value of the first row that meets the condition."""
        query = f"{self.select(['line', column.as_written])} WHERE {condition} LIMIT 1"
        return self.connection.execute(query).fetchone()


def _escaped(column: StagedColumn) -> str:
    sql = column.sql
    if column.kind is Kind.TEXT:
        for character, letter in (("\\", "\\"), ("\t", "t"), ("\n", "n"), ("\r", "r")):
            sql = rf"replace({sql}, chr({ord(character)}), '\{letter}')"
    return sql
