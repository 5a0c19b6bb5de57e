"""MySQL and MariaDB take the rows through LOAD DATA LOCAL, or else through long INSERTs."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pymysql.constants import CLIENT, COMMAND
from pymysql.err import MySQLError

from sqltree.db.database import Database
from sqltree.db.engines import Dialect
from sqltree.db.engines.bulk import STANDARD_TYPES, BulkPath, destination, driver
from sqltree.db.engines.mysql import text_types
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.staged import StagedColumn, StagedTable
from sqltree.errors import BadStatementError
from sqltree.model.columns import Column
from sqltree.model.values import Kind

_MOST_PLACES = 30
_PACKET_BYTES = 16 * 1024
_UNSAFE_FOR_BINARY_LOG = 1592


class MySQLPath(BulkPath):
    """Loads rows into MySQL and MariaDB."""

    types = {**STANDARD_TYPES, Kind.DATETIME: "DATETIME(6)"}  # noqa: RUF012

    def native_types(self, staged: StagedTable) -> list[str]:
        return text_types.fitted_to_page(staged, super().native_types(staged))

    def overflow(self, text: str, column: Column) -> str | None:
        found = [super().overflow(text, column), *text_types.overflows(text, column.native_type)]
        return " OR ".join(filter(None, found)) or None

    def rounded(self, column: StagedColumn) -> str | None:
        return f"{column.sql} IS NOT NULL" if column.scale > _MOST_PLACES else None

    def native_type(self, column: StagedColumn) -> str:
        return super().native_type(replace(column, scale=min(column.scale, _MOST_PLACES)))

    def name_fault(self, name: str, dialect: Dialect) -> str | None:
        if len(name) > dialect.longest_name:
            return f"is longer than the {dialect.longest_name} characters {dialect.name} allows"
        if max(name) > "\uffff":
            return f"has an emoji or a rare character, which {dialect.name} allows only in values"
        return None

    def places(self, column: Column) -> int | None:
        return 0 if column.native_type in ("datetime", "timestamp") else super().places(column)

    @contextmanager
    def session(self, database: Database) -> Iterator[Session]:
        """A connection that told the server, on connecting, that it can send rows.

        PyMySQL's own `local_infile` stays off, since with it the driver hands over any file that
        the server names.
        """

        def announce(_dialect: Any, _record: Any, _arguments: Any, options: dict[str, Any]) -> None:
            options["client_flag"] = options.get("client_flag", 0) | CLIENT.LOCAL_FILES

        engine = database.engine
        if engine.driver != "pymysql":
            with database.session() as session:
                yield session
            return
        sa.event.listen(engine, "do_connect", announce)
        try:
            # Idle connections were made without the announcement, and are renewed on next use.
            for _ in range(engine.pool.checkedin() if isinstance(engine.pool, sa.QueuePool) else 0):
                with database.session() as idle:
                    if not _can_stream(idle):
                        idle.connection.invalidate()
            with database.session() as session:
                try:
                    yield session
                finally:
                    # The pool may be the user's, and should hold only connections as they set up.
                    session.connection.invalidate()
        finally:
            sa.event.remove(engine, "do_connect", announce)

    def fill(self, session: Session, table: TableName, staged: StagedTable) -> str:
        target = destination(session, table, staged)
        if _can_stream(session) and session.value("SELECT @@local_infile"):
            quoted = session.dialect.quote_table(table)
            # Hex reads the same under NO_BACKSLASH_ESCAPES.
            statement = (
                f"LOAD DATA LOCAL INFILE 'sqltree' INTO TABLE {quoted} CHARACTER SET utf8mb4 "
                "FIELDS TERMINATED BY X'09' ESCAPED BY X'5c' LINES TERMINATED BY X'0a'"
                + target.removeprefix(quoted)
            )
            _stream(session, statement, staged.tab_separated())
            _refuse_warnings(session)
            return "LOAD DATA"
        cells = ", ".join(f"coalesce({_literal(column)}, 'NULL')" for column in staged.columns)
        start = f"INSERT INTO {target} VALUES "
        with driver(session, f"{start}...") as connection:
            cursor = connection.cursor()
            for batch in staged.batches([f"concat_ws(',', {cells})"]):
                for statement in _statements(session, start, [row for (row,) in batch]):
                    cursor.execute(statement)
                    _refuse_warnings(session)
        return "batched INSERTs"


def _statements(session: Session, start: str, rows: list[str]) -> Iterator[str]:
    """As few INSERTs as the server's max_allowed_packet permits."""
    statement, half = f"{start}({'),('.join(rows)})", len(rows) // 2
    size = len(statement.encode())
    if half and size > (session.longest_statement or size):
        yield from _statements(session, start, rows[:half])
        yield from _statements(session, start, rows[half:])
    else:
        session.check_length(size)
        yield statement


def _literal(column: StagedColumn) -> str:
    """Staging SQL that spells the value for MySQL, in a way that no sql_mode changes."""
    if column.kind is Kind.TEXT:
        return f"'_utf8mb4 X''' || hex({column.sql}) || ''''"
    # Unquoted, a fraction would be a DECIMAL, which has room for fewer places than a DOUBLE.
    is_whole = column.kind in (Kind.INTEGER, Kind.BOOLEAN)
    return column.sql if is_whole else f"'''' || {column.sql} || ''''"


def _can_stream(session: Session) -> bool:
    flags = getattr(session.connection.connection.dbapi_connection, "client_flag", 0)
    return bool(flags & CLIENT.LOCAL_FILES)


def _stream(session: Session, statement: str, chunks: Iterable[bytes]) -> None:
    """Answer the server's request for a file with the rows, whatever file it names."""
    with driver(session, statement) as connection:
        connection._execute_command(COMMAND.COM_QUERY, statement)
        if not connection._read_packet().is_load_local_packet():
            raise MySQLError("The server did not ask for the rows of a LOAD DATA statement.")
        try:
            for chunk in chunks:
                for start in range(0, len(chunk), _PACKET_BYTES):
                    connection.write_packet(chunk[start : start + _PACKET_BYTES])
            connection.write_packet(b"")
            connection._read_packet()
        except BaseException:
            # The server would take a ROLLBACK for more rows. Hanging up rolls back too.
            session.connection.invalidate()
            raise


def _refuse_warnings(session: Session) -> None:
    """Raise on a warning, which is all that LOAD DATA LOCAL says of a cut value or lost row."""
    for _, code, message in session.rows("SHOW WARNINGS"):
        if code != _UNSAFE_FOR_BINARY_LOG:
            raise BadStatementError(message)


BULK_PATH = MySQLPath()
