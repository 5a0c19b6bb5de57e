"""A column's rows between cuts, counted by the database."""

from functools import cache

import sqlalchemy as sa

from sqltree.db.compiler import Compiler, present
from sqltree.db.fetched import read
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.learn import cuts
from sqltree.model.columns import Column
from sqltree.model.values import Value


def histogram(snapshot: Snapshot, rows: Rows, column: Column) -> cuts.Histogram:
    """The column's histogram in these rows. Each new set of cuts costs one scan."""
    dialect = snapshot.dialect
    compiler = Compiler.of(dialect, column)
    valued = rows.where(present(dialect, column))
    ends = [
        dialect.fetchable(f(dialect.operand(column)), column) for f in (sa.func.MIN, sa.func.MAX)
    ]

    @cache
    def cells(limits: tuple[Value, ...]) -> list[cuts.Cell]:
        statement = valued.grouped([compiler.bin_number(column, limits)], *ends)
        return [
            cuts.Cell(n, read(least, column, dialect), read(greatest, column, dialect))
            for _, n, least, greatest in sorted(snapshot.rows(statement))
        ]

    return lambda limits: cells(tuple(limits))
