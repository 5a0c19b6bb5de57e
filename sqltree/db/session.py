"""The one place that runs, logs and cancels statements."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines import Dialect
from sqltree.db.engines.runner import Origin, Statement
from sqltree.db.relations import Relation, TableName
from sqltree.errors import (
    BadStatementError,
    ConnectionFailedError,
    DatabaseError,
    InputError,
    SourceChangedError,
    SqltreeError,
    StatementTimeoutError,
    suggestion,
)

log = logging.getLogger("sqltree.sql")

_STREAM_ROWS = 10_000


class Session:
    """One connection, with its dialect, its transactions and its time limit."""

    def __init__(self, database: Origin, connection: sa.Connection, dialect: Dialect) -> None:
        self.database = database
        self.connection = connection
        self.dialect = dialect
        self.notes: dict[str, Any] = {}
        """What the dialect remembers about this connection."""
        self.timeout = database.timeout
        self.after_lost_connection: list[Callable[[Session], None]] = []
        """What to clean up on a new connection if this one is lost, as it is to Ctrl-C."""
        self.driver: Any = connection.connection.driver_connection
        self.longest_statement: int | None = None
        """The server's limit on a statement in bytes, if it has one."""
        self.is_busy = False
        self._is_writing = False
        self._canceller = dialect.canceller(self)
        self._was_cancelled = False

    def cancel(self) -> None:
        """Stop the running statement, if there is one. Any thread may call this."""
        self._was_cancelled = True
        with suppress(SqltreeError, self.connection.dialect.loaded_dbapi.Error):
            self._canceller()

    def run(self, statement: Statement) -> int:
        """Run a statement. Returns the number of rows changed, where the driver tells."""
        with self._result(statement) as result:
            return result.rowcount

    def rows(self, statement: Statement) -> list[tuple[Any, ...]]:
        with self._result(statement) as result:
            return list(map(tuple, result.cursor.fetchall()))

    def named_rows(self, statement: Statement) -> Sequence[sa.RowMapping]:
        with self._result(statement) as result:
            return result.mappings().all()

    def value(self, statement: Statement) -> Any:
        """The first value of the first row, or None if there is no row."""
        rows = self.rows(statement)
        return rows[0][0] if rows else None

    def stream(self, statement: Statement) -> Iterator[Sequence[Sequence[Any]]]:
        """Batches of rows, never the whole result. Call it inside a transaction."""
        with self._result(statement, stream_results=True) as result:
            yield from result.partitions(_STREAM_ROWS)

    def fields(self, statement: Statement, *, as_arrays: bool) -> Iterator[Sequence[Any]]:
        """The same batches, column by column. `as_arrays` is for numbers that are never NULL."""
        if not (as_arrays and self.dialect.fetches_arrays):
            yield from (list(zip(*rows, strict=True)) for rows in self.stream(statement))
            return
        sql = self._logged(statement)
        with self.translating_errors():
            # A cursor would stream the result, which keeps the engine to one thread.
            arrays = list(self.driver.sql(sql).fetchnumpy().values())
        if any(hasattr(array, "mask") and array.mask.any() for array in arrays):
            raise SourceChangedError
        for start in range(0, len(arrays[0]), _STREAM_ROWS):
            yield [array[start : start + _STREAM_ROWS] for array in arrays]

    def execute(
        self, statement: sa.Executable, rows: Sequence[Mapping[str, Any]] | None = None
    ) -> sa.CursorResult[*tuple[Any, ...]]:
        """Run a statement on typed tables, with its values bound and kept out of the log."""
        if log.isEnabledFor(logging.DEBUG) and isinstance(statement, sa.ClauseElement):
            log.debug("%s", statement.compile(self.connection))
        with self.translating_errors():
            return self.connection.execute(statement, rows)

    def check_length(self, size: int) -> None:
        """Raise if a statement is over the server's limit, at which the server would hang up."""
        if self.longest_statement and size > self.longest_statement:
            raise DatabaseError(
                f"A statement of {size:,} bytes is longer than the server accepts. "
                "Ask for a larger max_allowed_packet."
            )

    def tidy(self, statement: Statement) -> None:
        """Run a statement that cleans up, without hiding the error that may have led here."""
        if not self.connection.invalidated:
            with suppress(SqltreeError):
                self.run(statement)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that takes effect whole or not at all, and locks nothing that it reads.

        Inside another, it is a savepoint.
        """
        if self._is_writing:
            with self._savepoint():
                yield
            return
        try:
            self._is_writing = True
            for statement in self.dialect.begin_write:
                self.run(statement)
            yield
            if self.dialect.has_transactions:
                self.run("COMMIT")
        except BaseException:
            self._roll_back()
            raise
        finally:
            self._is_writing = False

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        self.run("SAVEPOINT sqltree")
        try:
            yield
        except BaseException:
            self.tidy("ROLLBACK TO SAVEPOINT sqltree")
            self.tidy("RELEASE SAVEPOINT sqltree")
            raise
        self.run("RELEASE SAVEPOINT sqltree")

    @contextmanager
    def reading(self, leader: "Session | None" = None, *, brief: bool = False) -> Iterator[None]:
        """A read-only snapshot: a new one, or the leader's. A brief one may hold writers up.

        Inside `writing`, it sees what that transaction sees.
        """
        if self._is_writing:
            with self._savepoint():
                yield
            return
        try:
            if leader:
                self.dialect.join_snapshot(self, leader)
            elif brief:
                self.dialect.begin_brief_snapshot(self)
            else:
                self.dialect.begin_snapshot(self)
            yield
        finally:
            self._roll_back()

    def _roll_back(self) -> None:
        if self.dialect.has_transactions:
            self.tidy("ROLLBACK")

    def describe(self, table: TableName) -> Relation | None:
        """The table or view of that name, or None if there is none."""
        return self.dialect.describe(self, table)

    def relation(self, name: str) -> Relation:
        """The table or view of that name, which must exist."""
        table = TableName.parse(name)
        if relation := self.describe(table) or (table.schema and self.describe(TableName(name))):
            return relation
        hint = suggestion(table.name, self._table_names(table.schema))
        raise InputError(f"There is no table or view '{name}' in {self.database.label}.{hint}")

    def _table_names(self, schema: str | None) -> list[str]:
        try:
            inspector = sa.inspect(self.connection)
            names = inspector.get_table_names(schema) + inspector.get_view_names(schema)
        except sa.exc.DBAPIError:
            return []
        return [name for name in names if not name.startswith("sqltree_")]

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Turn the driver's errors into sqltree's, with neither statement nor password."""
        driver_error = self.connection.dialect.loaded_dbapi.Error
        try:
            try:
                with self._cancellable():
                    yield
            except driver_error as error:
                # Fetching from the cursor directly bypasses SQLAlchemy's wrapping.
                raise sa.exc.DBAPIError.instance(None, None, error, driver_error) from None
        except sa.exc.DBAPIError as error:
            cause = self.database.explain(error.orig or error)
            if error.connection_invalidated:
                message = f"Lost the connection to {self.database.label}: {cause}"
                raise ConnectionFailedError(message) from None
            failure = BadStatementError if self.dialect.is_bad_statement(error) else DatabaseError
            raise failure(cause) from None

    @contextmanager
    def _cancellable(self) -> Iterator[None]:
        """Cancel the block's statement at the time limit, or on an interruption.

        A server goes on with a statement after its client has left, unless it is told.
        """
        self.is_busy, self._was_cancelled = True, False
        timer = threading.Timer(self.timeout, self.cancel) if self.timeout else None
        try:
            if timer:
                timer.start()
            yield
        except (KeyboardInterrupt, SystemExit):
            self.cancel()
            raise
        except Exception as error:
            if not self._was_cancelled:
                if self.dialect.is_interruption(getattr(error, "orig", error)):
                    self.cancel()
                    raise KeyboardInterrupt from None
                raise
        finally:
            self.is_busy = False
            if timer:
                timer.cancel()
        # Even without an error, since a function that is cut short may return a wrong value.
        if self._was_cancelled:
            raise StatementTimeoutError(
                f"A statement ran past --timeout {self.timeout or 0:g}, and was cancelled."
            )

    def _logged(self, statement: Statement) -> str:
        """The statement as text, once it is logged and its length is checked."""
        sql = statement if isinstance(statement, str) else self.dialect.render(statement)
        log.debug("%s", sql)
        self.check_length(len(sql.encode(errors="replace")))
        return sql

    @contextmanager
    def _result(
        self, statement: Statement, **options: bool
    ) -> Iterator[sa.CursorResult[*tuple[Any, ...]]]:
        sql = self._logged(statement)
        with self.translating_errors():
            # Without parameters, the drivers leave % and : in names and values alone.
            result = self.connection.exec_driver_sql(
                sql, execution_options={"no_parameters": True, **options}
            )
            with result:
                yield result
