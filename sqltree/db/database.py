"""The one place that opens connections."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import sqlalchemy as sa

from sqltree.db import urls
from sqltree.db.engines import DIALECTS
from sqltree.db.session import Session
from sqltree.errors import (
    ConnectionFailedError,
    InputError,
    SqltreeError,
)

FILE_LOCK_SECONDS = 30.0
_ABOUT_TLS = re.compile(r"\b(SSL|TLS)|certificate|insecure transport|no encryption")


class Database:
    """A database that sqltree reads or writes, and the source of its sessions."""

    def __init__(
        self,
        location: urls.Location | sa.URL,
        timeout: float | None = None,
        password_variable: str | None = "SQLTREE_PASSWORD",
    ) -> None:
        if timeout is not None and not 0 < timeout <= threading.TIMEOUT_MAX:
            raise InputError("--timeout must be a number of seconds above 0.")
        self.engine = urls.engine_for(location, password_variable)
        self.timeout = timeout
        self.place = urls.place(self.engine.url)
        self.label = urls.label(self.engine.url)
        self._dialect = urls.dialect_for(self.engine.url)
        self.owns_engine = self.engine is not location
        self.is_alone = False
        """Whether sqltree is all that runs in this process."""

    @property
    def exists(self) -> bool:
        """Whether there is a database to open. An embedded one's file may not be there yet."""
        file = urls.file_of(self.engine.url)
        return file is None or file.exists()

    @contextmanager
    def session(self, *, create: bool = False) -> Iterator[Session]:
        """A connection outside any transaction. Only `create` makes a missing database file."""
        if not create and not self.exists:
            raise InputError(
                f"There is no database file {self.label}. Name yours with --db, "
                "or make one with 'sqltree load' or 'sqltree demo'."
            )
        connection = self._connect()
        # A mysql:// URL may lead to either server, which shows only once connected.
        is_mariadb = getattr(connection.dialect, "is_mariadb", False)
        session = Session(self, connection, DIALECTS["mariadb"] if is_mariadb else self._dialect)
        try:
            # Transactions are begun by name, since each engine needs its own kind.
            connection.execution_options(isolation_level="AUTOCOMMIT")
            with session.dialect.configured(session):
                yield session
        finally:
            left_undone = session.after_lost_connection if connection.invalidated else []
            with suppress(sa.exc.DBAPIError):
                connection.close()
            for clean_up in left_undone:
                with suppress(SqltreeError), self.session() as fresh:
                    clean_up(fresh)

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Hold the file open across sessions, since DuckDB reads its catalogue at each opening."""
        is_unpooled = isinstance(self.engine.pool, sa.NullPool) and urls.file_of(self.engine.url)
        with self.session() if is_unpooled and self.exists else nullcontext():
            yield

    def close(self) -> None:
        if self.owns_engine:
            self.engine.dispose()

    def explain(self, error: BaseException) -> str:
        """The driver's error as text, without the password."""
        return urls.without_password(self._dialect.error_text(error), self.engine.url)

    def _connect(self) -> sa.Connection:
        """Connect, waiting a while for a file that another process has locked."""
        deadline = time.monotonic() + FILE_LOCK_SECONDS
        while True:
            try:
                return self.engine.connect()
            except sa.exc.DBAPIError as error:
                cause = error.orig or error
            except (TypeError, ValueError, AttributeError) as error:
                # Drivers look at some options only now, and raise whatever comes of a bad one.
                if not (self.owns_engine and self.engine.url.query):
                    raise
                options = ", ".join(self.engine.url.query)
                raise InputError(
                    f"The driver cannot use the URL's options ({options}): {self.explain(error)}"
                ) from None
            if not self._dialect.is_locked_out(cause):
                advice = self._dialect.connection_advice(cause) or self._advice(str(cause))
                raise ConnectionFailedError(
                    f"Cannot connect to {self.label}: {self.explain(cause).rstrip('.')}. {advice}"
                )
            if time.monotonic() > deadline:
                raise ConnectionFailedError(
                    f"Another program has {self.label} open, and DuckDB admits one at a time. "
                    "Close it there, then try again."
                )
            time.sleep(0.1)

    def _advice(self, cause: str) -> str:
        if urls.file_of(self.engine.url):
            return "Check the file and its permissions."
        if _ABOUT_TLS.search(cause) and "password" not in cause:
            return "Check the URL's ssl-mode, and the certificates that it names."
        return (
            "Check that the server is running, and the host, port, account and database in the URL."
        )
