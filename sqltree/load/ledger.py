"""The record of which files a table holds. It changes in the transaction that adds their rows."""

import re
import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from sqltree.db.engines.bulk import BulkPath
from sqltree.db.engines.table_changes import Shape
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.side_tables import SideTable
from sqltree.model.columns import Column
from sqltree.model.values import Kind

_TYPES_NOTED = "#"
"""A note that marks an entry as one that says which types the load chose."""

_TYPES_A_LOAD_CHOOSES = (
    r"(int|integer|int\(11\)|bigint(\(20\))?|double( precision)?|real"
    r"|(decimal|numeric)\(38,\d+\)"
    r"|boolean|tinyint\(1\)|date|datetime\(6\)|timestamp( without time zone)?"
    r"|(medium)?text|varchar(\(255\))?)( collate \w+)?"
)
"""Matches every native type that a load can choose."""


@dataclass(frozen=True)
class LedgerEntry:
    """The record of one file that was loaded into a table."""

    digest: str
    loaded_at: str
    table_rows: int | None
    """How many rows the table had afterwards. None once some are known to have been deleted."""
    notes: frozenset[str]
    """The names of provisional columns, and the `type_note` of each column that a load typed."""


def type_note(column: Column) -> str:
    """A checksum of a column's name and type, which stops matching if the user changes either."""
    return f"#{zlib.crc32(f'{column.name} {column.native_type}'.encode()):08x}"


def inferred_columns(table: Relation, notes: Collection[str]) -> frozenset[str]:
    """The columns whose type a load chose, from the notes of all the table's entries."""
    if notes and _TYPES_NOTED not in notes:
        # Older entries do not say, so the type itself has to.
        chosen = (
            c for c in table.columns if re.fullmatch(_TYPES_A_LOAD_CHOOSES, c.native_type.lower())
        )
        return frozenset(column.name for column in chosen if not column.is_key)
    return frozenset(column.name for column in table.columns if type_note(column) in notes)


class Ledger(SideTable):
    """The rows of `sqltree_loads` that speak of one table."""

    name = "sqltree_loads"
    purpose = "the record of loaded files"
    key = ("table_key", "digest")

    def __init__(self, session: Session, bulk: BulkPath, table: TableName) -> None:
        super().__init__(session, table)
        self._bulk = bulk

    def _shape(self) -> Shape:
        return [
            ("table_key", "VARCHAR(64)"),
            ("digest", "VARCHAR(64)"),
            ("table_name", "TEXT"),
            ("file_name", "TEXT"),
            ("loaded_at", self._bulk.types[Kind.DATETIME]),
            ("file_rows", "BIGINT"),
            ("table_rows", "BIGINT"),
            ("provisional_columns", "TEXT"),
        ]

    def entries(self) -> list[LedgerEntry]:
        found = self._session.rows(
            "SELECT digest, loaded_at, table_rows, provisional_columns "
            f"FROM {self._quoted} WHERE {self._is_own}"
        )
        return [
            LedgerEntry(digest, str(moment)[:19], rows, frozenset(names.split("\t")))
            for digest, moment, rows, names in found
        ]

    def add(
        self, digest: str, file: str, rows: int, table_rows: int, notes: Iterable[str] = ()
    ) -> None:
        """Record a load, in place of any earlier one of the same file."""
        string = self._session.dialect.string
        now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S")
        texts = ", ".join(map(string, (digest, self._table.name, file, now)))
        names = string("\t".join([*notes, _TYPES_NOTED]))
        self._change("DELETE FROM {}", f" AND digest = '{digest}'")
        self._session.run(
            f"INSERT INTO {self._quoted} "
            f"VALUES ('{self._key}', {texts}, {rows}, {table_rows}, {names})"
        )

    def note_deletions(self) -> None:
        """Record that rows were deleted, though not which files they came from."""
        self._change("UPDATE {} SET table_rows = NULL")
