"""DuckDB reads the staged file itself, or else a Parquet file that the staging database writes."""

import glob

from sqltree.db.engines.bulk import BulkPath, destination
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.staged import StagedTable, literal
from sqltree.model.columns import Column

# The writer holds a whole group of rows in memory.
_GROUP_CHARACTERS = 5_000_000
_PLACES = {"TIMESTAMP_S": 0, "TIMESTAMP_MS": 3}


class DuckDBPath(BulkPath):
    """Loads rows into DuckDB by INSERT ... SELECT."""

    def places(self, column: Column) -> int | None:
        return _PLACES.get(column.native_type, super().places(column))

    def fill(self, session: Session, table: TableName, staged: StagedTable) -> str:
        rows = staged.select([f"{c.sql} AS v{place}" for place, c in enumerate(staged.columns)])
        if not staged.is_self_contained:
            rows = _through_parquet(staged, rows)
        session.run(f"INSERT INTO {destination(session, table, staged)} {rows}")
        return "INSERT ... SELECT"


def _through_parquet(staged: StagedTable, rows: str) -> str:
    """Write the query's rows to a Parquet file, and return a query that reads it."""
    file = str(staged.folder / "rows.parquet")
    group = max(1, _GROUP_CHARACTERS // staged.widest_row)
    # Several threads would queue up groups, to write them in order.
    staged.connection.execute("SET threads = 1")
    staged.connection.execute(
        f"COPY ({rows}) TO {literal(file)} (ROW_GROUP_SIZE {group}, COMPRESSION uncompressed)"
    )
    return f"SELECT * FROM read_parquet({literal(glob.escape(file))}, hive_partitioning = false)"


BULK_PATH = DuckDBPath()
