"""PostgreSQL takes the rows through COPY."""

from sqltree.db.engines.bulk import BulkPath, destination, driver
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.staged import StagedTable
from sqltree.errors import InputError

_IS_PINNED = """
SELECT EXISTS (SELECT FROM pg_depend WHERE refobjid = {table} AND classid = 'pg_rewrite'::regclass)
"""


class PostgreSQLPath(BulkPath):
    """Loads rows into PostgreSQL."""

    def is_pinned(self, session: Session, table: TableName) -> bool:
        name = session.dialect.string(session.dialect.quote_table(table))
        return bool(session.value(_IS_PINNED.format(table=f"to_regclass({name})")))

    def fill(self, session: Session, table: TableName, staged: StagedTable) -> str:
        if session.connection.dialect.driver != "psycopg":
            raise InputError("Loading needs psycopg 3. Start the URL with postgresql://.")
        statement = f"COPY {destination(session, table, staged)} FROM STDIN (ENCODING 'UTF8')"
        with (
            driver(session, statement) as connection,
            connection.cursor() as cursor,
            cursor.copy(statement) as stream,
        ):
            for chunk in staged.tab_separated():
                stream.write(chunk)
        return "COPY"


BULK_PATH = PostgreSQLPath()
