"""Replacing a table's rows in place, and no other table's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqltree.db.engines.catalog import Catalog, ForeignKey, Key
from sqltree.db.relations import TableName
from sqltree.errors import DatabaseError, InputError
from sqltree.model.columns import Column

NEW = "sqltree_new"
"""The work table's alias."""


@dataclass(frozen=True)
class Refresh:
    catalog: Catalog
    table: TableName

    def empty(self) -> None:
        self._refuse_dependents(dict.fromkeys(self._referrers(), "1 = 1"))
        self.catalog.delete(self._name, None)

    def insert(self, work: TableName, values: Mapping[str, str], condition: str = "") -> None:
        catalog = self.catalog
        catalog.session.run(
            f"INSERT INTO {self._name} ({catalog.listed(values)}) {catalog.insert_option} "
            f"SELECT {', '.join(values.values())} FROM {self._source(work)} {condition}"
        )

    def merge(
        self, work: TableName, values: Mapping[str, str], key: Key, respelt: Sequence[Column]
    ) -> None:
        """Update the rows whose key stays, delete those whose key goes, and insert the rest.

        `respelt` are the columns of the key whose values may be equal and yet spelt differently.
        """
        catalog, source = self.catalog, self._source(work)
        values_by_name = {name.lower(): sql for name, sql in values.items()}

        def matched(columns: Sequence[str]) -> str:
            return " AND ".join(
                f"{self._name}.{catalog.quote(name)} = {values_by_name[name.lower()]}"
                for name in columns
                if name.lower() in values_by_name
            )

        def unmatched(*columns: str) -> str:
            return f"NOT EXISTS (SELECT 1 FROM {source} WHERE {matched([*key, *columns])})"

        def insert_new() -> None:
            absent = f"WHERE NOT EXISTS (SELECT 1 FROM {self._name} WHERE {matched(key)})"
            self.insert(work, values, absent)

        keys = catalog.referrers(self.table)
        others = [found for found in keys if not found.is_self_reference]
        # ON UPDATE CASCADE would pass a change on.
        self._refuse_dependents(
            {k: unmatched(*k.referred) for k in others if not set(k.referred) <= set(key)}
        )
        if inserts_first := others != keys:
            insert_new()
        changing = {name: sql for name, sql in values.items() if name not in key}
        updated = catalog.update(self.table, changing, source, matched(key)) if changing else -1
        for column in respelt:
            # Apart from the rest, since MySQL is far slower at an UPDATE that may change a key.
            old, new = f"{self._name}.{catalog.quote(column.name)}", values[column.name]
            differs = f"{catalog.spelling(old)} <> {catalog.spelling(new)}"
            catalog.update(self.table, {column.name: new}, source, f"{matched(key)} AND {differs}")
        if updated != self._count(self._name):
            self._refuse_dependents(dict.fromkeys(others, unmatched()))
            catalog.delete(self._name, unmatched())
        if not inserts_first and updated != self._count(source):
            insert_new()

    def _referrers(self) -> list[ForeignKey]:
        return [key for key in self.catalog.referrers(self.table) if not key.is_self_reference]

    def _refuse_dependents(self, going: Mapping[ForeignKey, str]) -> None:
        """`going` has, for each foreign key, a condition for the rows that it would lose."""
        session, quote = self.catalog.session, self.catalog.quote
        for key, condition in going.items():
            if not session.rows(f"SELECT 1 FROM {self._name} WHERE {condition} LIMIT 1"):
                continue
            pairs = zip(key.columns, key.referred, strict=True)
            joined = " AND ".join(f"child.{quote(a)} = {self._name}.{quote(b)}" for a, b in pairs)
            child = self.catalog.quote_table(key.table)
            try:
                with self.catalog.seeing_dependents(self.table):
                    count = self._count(
                        f"{self._name} JOIN {child} AS child ON {joined} WHERE {condition}"
                    )
            except DatabaseError as error:
                raise InputError(
                    f"'{key.table}' refers to '{self.table}', some of whose rows would go, and "
                    f"this account cannot check whether it needs them: {error}. "
                    "Nothing was changed."
                ) from None
            if count:
                raise InputError(
                    f"'{key.table}' refers to '{self.table}' by a foreign key, and {count:,} of "
                    f"its rows would lose the {', '.join(key.referred)} that they refer to. "
                    "Nothing was changed. Keep those keys among the new rows, or remove the rows "
                    "that refer to them."
                )

    def _count(self, source: str) -> int:
        return int(self.catalog.session.value(f"SELECT COUNT(*) FROM {source}"))

    def _source(self, work: TableName) -> str:
        return f"{self.catalog.quote_table(work)} AS {NEW}"

    @property
    def _name(self) -> str:
        return self.catalog.quote_table(self.table)
