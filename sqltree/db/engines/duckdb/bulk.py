"""DuckDB takes the rows through a Parquet file, which it writes and reads without help."""

import glob

from sqltree.db.engines.bulk import BulkPath, destination
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.staged import StagedTable, literal
from sqltree.tree.columns import Column

# The writer holds a whole group of rows in memory.
_GROUP_CHARACTERS = 5_000_000
_PLACES = {"TIMESTAMP_S": 0, "TIMESTAMP_MS": 3}


class DuckDBPath(BulkPath):
    def places(self, column: Column) -> int | None:
        return _PLACES.get(column.native_type, super().places(column))

    def fill(self, session: Session, table: TableName, staged: StagedTable) -> str:
        file = str(staged.folder / "rows.parquet")
        cells = [f"{column.sql} AS v{place}" for place, column in enumerate(staged.columns)]
        group = max(1, _GROUP_CHARACTERS // staged.widest_row)
        # Several threads would queue up groups, to write them in order.
        staged.connection.execute("SET threads = 1")
        staged.connection.execute(
            f"COPY ({staged.select(cells)}) TO {literal(file)} "
            f"(ROW_GROUP_SIZE {group}, COMPRESSION uncompressed)"
        )
        pattern = literal(glob.escape(file))
        rows = f"SELECT * FROM read_parquet({pattern}, hive_partitioning = false)"
        session.run(f"INSERT INTO {destination(session, table, staged)} {rows}")
        return "INSERT ... SELECT"


BULK_PATH = DuckDBPath()
