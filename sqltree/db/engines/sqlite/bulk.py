"""SQLite has no bulk path but one prepared INSERT."""

from sqltree.db.engines.bulk import STANDARD_TYPES, BulkPath, destination, driver
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.staged import StagedColumn, StagedTable, beyond_double
from sqltree.model.columns import Column
from sqltree.model.values import Kind

# Numbers are bound as numbers, because SQLite's own parsing can be off in the last digit.
_BOUND_AS = {
    Kind.INTEGER: "BIGINT",
    Kind.BOOLEAN: "BIGINT",
    Kind.FLOAT: "DOUBLE",
    Kind.DECIMAL: "DOUBLE",
}


class SQLitePath(BulkPath):
    """Loads rows into SQLite."""

    types = {**STANDARD_TYPES, Kind.INTEGER: "INTEGER", Kind.FLOAT: "REAL"}  # noqa: RUF012

    def rounded(self, column: StagedColumn) -> str | None:
        """Staging SQL that finds the values which SQLite would round.

        It keeps a DECIMAL as a 64-bit integer if it is written as one, and otherwise as a float.
        """
        if _is_whole(column):
            return f"{column.sql} IS NOT NULL AND TRY_CAST({column.sql} AS BIGINT) IS NULL"
        return beyond_double(column.sql)

    def integer_range(self, column: Column) -> range | None:
        return range(-(2**63), 2**63)

    def overflow(self, text: str, column: Column) -> str | None:
        return None

    def fill(self, session: Session, table: TableName, staged: StagedTable) -> str:
        marks = ", ".join("?" * len(staged.columns))
        statement = f"INSERT INTO {destination(session, table, staged)} VALUES ({marks})"
        cells = [f"CAST({column.sql} AS {_bound_as(column)})" for column in staged.columns]
        with driver(session, statement) as connection:
            for batch in staged.batches(cells):
                connection.executemany(statement, batch)
        return "batched INSERTs"


def _is_whole(column: StagedColumn) -> bool:
    return column.kind is Kind.DECIMAL and column.scale == 0


def _bound_as(column: StagedColumn) -> str:
    return "BIGINT" if _is_whole(column) else _BOUND_AS.get(column.kind, "VARCHAR")


BULK_PATH = SQLitePath()
