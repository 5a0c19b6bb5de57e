"""sqltree's tables of notes on other tables. A note changes in the transaction of its rows."""

import hashlib
from abc import ABC, abstractmethod
from typing import ClassVar

from sqltree.db.engines.catalog import catalog_of
from sqltree.db.engines.table_changes import Shape
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.errors import DatabaseError


class SideTable(ABC):
    """One table's entries in a side table, which is kept in that table's own schema."""

    name: ClassVar[str]
    purpose: ClassVar[str]
    key: ClassVar[tuple[str, ...]] = ("table_key",)

    def __init__(self, session: Session, table: TableName) -> None:
        self._session, self._table = session, table
        self._name = TableName(self.name, table.schema)
        self._quoted = session.dialect.quote_table(self._name)
        self._key = self._key_of(table)
        self._is_own = self._is_of(table)

    @abstractmethod
    def _shape(self) -> Shape:
        """The side table's columns, which include `table_key` and `table_name`."""

    @property
    def exists(self) -> bool:
        return self._session.describe(self._name) is not None

    def prepare(self) -> None:
        """Create the side table if it is missing. Call this outside a transaction."""
        session = self._session
        if self.exists:
            return
        try:
            with session.dialect.lock(session, self.name):
                # With a key, MySQL's writes to other tables do not wait for this one's entries.
                catalog_of(session).create(self._name, self._shape(), self.key)
        except DatabaseError as error:
            if not self.exists:
                raise type(error)(f"Cannot create {self._name}, {self.purpose}: {error}") from None

    def clear(self) -> None:
        self._change("DELETE FROM {}")

    def settle(self) -> None:
        """Take over or withdraw the entries of a table that was filled under the spare name."""
        session, spare = self._session, self._table.spare("new")
        pending = f"WHERE {self._is_of(spare)}"
        if not session.rows(f"SELECT 1 FROM {self._quoted} {pending}"):
            return
        with session.writing():
            # The entries were committed with the rows, so only the RENAME can have failed.
            if session.describe(spare):
                session.run(f"DELETE FROM {self._quoted} {pending}")
                return
            self.clear()
            name = session.dialect.string(self._table.name)
            session.run(
                f"UPDATE {self._quoted} "
                f"SET table_key = '{self._key}', table_name = {name} {pending}"
            )

    def _key_of(self, table: TableName) -> str:
        ignores_case = catalog_of(self._session).ignores_name_case
        return _digest(table.name.lower() if ignores_case else table.name)

    def _is_of(self, table: TableName) -> str:
        """The condition for a table's entries, keyed with or without regard to letter case."""
        return f"table_key IN ('{self._key_of(table)}', '{_digest(table.name)}')"

    def _change(self, start: str, condition: str = "") -> None:
        """Run a DELETE or an UPDATE on this table's entries. `{}` stands for the side table."""
        self._session.run(f"{start.format(self._quoted)} WHERE {self._is_own}{condition}")


def _digest(name: str) -> str:
    """A key for the name that compares exactly, whatever the collation."""
    return hashlib.sha256(name.encode()).hexdigest()
