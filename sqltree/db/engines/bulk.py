"""What loading needs from an engine: column types, limits on names, and a fast way in."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqltree.db.database import Database
from sqltree.db.engines import Dialect
from sqltree.db.relations import TableName
from sqltree.db.session import Session, log
from sqltree.db.staged import StagedColumn, StagedTable
from sqltree.model.columns import Column
from sqltree.model.values import Kind

# Any number this short fits 32 bits.
_INTEGER_CHARACTERS = 9

STANDARD_TYPES: Mapping[Kind, str] = {
    Kind.INTEGER: "BIGINT",
    Kind.FLOAT: "DOUBLE PRECISION",
    Kind.BOOLEAN: "BOOLEAN",
    Kind.DATE: "DATE",
    Kind.DATETIME: "TIMESTAMP",
    Kind.TEXT: "TEXT",
}


_INTEGER_BITS = {"tiny": 8, "small": 16, "medium": 24, "": 32, "big": 64, "huge": 128}


class BulkPath(ABC):
    """An engine's rules for new columns, and its fastest way to take staged rows."""

    types = STANDARD_TYPES

    def native_types(self, staged: StagedTable) -> list[str]:
        """A type for each column, roomy so that tomorrow's file gets the same as today's."""
        return [self.native_type(column) for column in staged.columns]

    def native_type(self, column: StagedColumn) -> str:
        if column.kind is Kind.DECIMAL:
            return f"DECIMAL({column.precision},{column.scale})"
        if column.kind is Kind.INTEGER and column.longest <= _INTEGER_CHARACTERS:
            return "INTEGER"
        return self.types[column.kind]

    def rounded(self, column: StagedColumn) -> str | None:
        """Staging SQL that finds the values which this engine's DECIMAL would round."""
        return None

    def name_fault(self, name: str, dialect: Dialect) -> str | None:
        """Why a column cannot have this name."""
        if len(name.encode()) > dialect.longest_name:
            return f"is longer than the {dialect.longest_name:,} bytes that {dialect.name} allows"
        return None

    def places(self, column: Column) -> int | None:
        """How many decimal places an existing column keeps, of a number or of a second."""
        if column.kind is Kind.INTEGER:
            return 0
        declared = re.search(r"(?:\(\d+, *|time\w*\()(\d+)\)", column.native_type, re.IGNORECASE)
        return int(declared[1]) if declared else None

    def integer_range(self, column: Column) -> range | None:
        """The values that an existing column holds, if it is of an integer type."""
        native = column.native_type.lower()
        if not (match := re.match(r"(u?)(tiny|small|medium|big|huge|)int", native)):
            return None
        values = 2 ** _INTEGER_BITS[match[2]]
        is_unsigned = match[1] or "unsigned" in native
        return range(values) if is_unsigned else range(-values // 2, values // 2)

    def overflow(self, text: str, column: Column) -> str | None:
        """Staging SQL that finds the texts which an existing column has no room for."""
        declared = re.search(r"char[a-z ]*\((\d+)\)", column.native_type, re.IGNORECASE)
        return f"length({text}) > {declared[1]}" if declared else None

    def is_pinned(self, session: Session, table: TableName) -> bool:
        """Whether views keep the types of the table's columns from changing."""
        return False

    def session(self, database: Database) -> AbstractContextManager[Session]:
        """A session through which `fill` can send rows."""
        return database.session(create=True)

    @abstractmethod
    def fill(self, session: Session, table: TableName, staged: StagedTable) -> str:
        """Insert all the rows in the open transaction, or raise. Returns the method's name."""


def destination(session: Session, table: TableName, staged: StagedTable) -> str:
    """The table and its list of columns, as INSERT and COPY name them."""
    names = ", ".join(session.dialect.quote(column.name) for column in staged.columns)
    return f"{session.dialect.quote_table(table)} ({names})"


@contextmanager
def driver(session: Session, statement: str) -> Iterator[Any]:
    """The driver's own connection, to send a statement's rows without logging them."""
    log.debug("%s", statement)
    with session.translating_errors():
        yield session.connection.connection.dbapi_connection


def bulk_path(dialect: Dialect) -> BulkPath:
    path: BulkPath = dialect.part("bulk", "BULK_PATH")
    return path
