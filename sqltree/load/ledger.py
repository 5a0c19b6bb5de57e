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

TYPES_NOTED = "#"

_LOADS_TYPES = (
    r"(int|integer|int\(11\)|bigint(\(20\))?|double( precision)?|real"
    r"|(decimal|numeric)\(38,\d+\)"
    r"|boolean|tinyint\(1\)|date|datetime\(6\)|timestamp( without time zone)?"
    r"|(medium)?text|varchar(\(255\))?)( collate \w+)?"
)


@dataclass(frozen=True)
class Entry:
    digest: str
    loaded_at: str
    table_rows: int | None
    """How many rows the table had afterwards. None once some are known to have been deleted."""
    notes: frozenset[str]
    """The names of provisional columns, and the `type_note` of each column that a load typed."""


def type_note(column: Column) -> str:
    """No longer matches once the user has given the column a type."""
    return f"#{zlib.crc32(f'{column.name} {column.native_type}'.encode()):08x}"


def inferred(table: Relation, notes: Collection[str]) -> frozenset[str]:
    """The columns whose type a load chose, from the notes of all the table's entries."""
    if notes and TYPES_NOTED not in notes:
        # Older entries do not say, so the type itself has to.
        chosen = (c for c in table.columns if re.fullmatch(_LOADS_TYPES, c.native_type.lower()))
        return frozenset(column.name for column in chosen if not column.is_key)
    return frozenset(column.name for column in table.columns if type_note(column) in notes)


class Ledger(SideTable):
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

    def entries(self) -> list[Entry]:
        found = self._session.rows(
            "SELECT digest, loaded_at, table_rows, provisional_columns "
            f"FROM {self._quoted} WHERE {self._is_own}"
        )
        return [
            Entry(digest, str(moment)[:19], rows, frozenset(names.split("\t")))
            for digest, moment, rows, names in found
        ]

    def add(
        self, digest: str, file: str, rows: int, table_rows: int, notes: Iterable[str] = ()
    ) -> None:
        string = self._session.dialect.string
        now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S")
        texts = ", ".join(map(string, (digest, self._table.name, file, now)))
        names = string("\t".join([*notes, TYPES_NOTED]))
        self._change("DELETE FROM {}", f" AND digest = '{digest}'")
        self._session.run(
            f"INSERT INTO {self._quoted} "
            f"VALUES ('{self._key}', {texts}, {rows}, {table_rows}, {names})"
        )

    def doubt(self) -> None:
        """Rows were deleted, and which files they came from cannot be told."""
        self._change("UPDATE {} SET table_rows = NULL")
