"""DuckDB's catalogue. It can add a column to an indexed table, and do little else to one."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqltree.db.engines.catalog import Attachment, ForeignKey, Key, is_users
from sqltree.db.engines.embedded_catalog import EmbeddedCatalog
from sqltree.db.engines.table_changes import Changes
from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError


class DuckDBCatalog(EmbeddedCatalog):
    """Publishes to DuckDB, which has comments and no triggers."""

    def sql(self, relation: Relation) -> str:
        return str(self._own(relation, "sql"))

    def definition(self, relation: Relation) -> str:
        return self.sql(relation) if relation.is_view else str(self._comments(relation))

    def built_on(self, relation: Relation) -> list[tuple[str, str]]:
        found = self._about(relation.name, "index_name, sql", "indexes")
        return [(f"the index {name}", sql) for name, sql in found]

    def attachments(self, relation: Relation) -> Iterator[Attachment]:
        yield from super().attachments(relation)
        for name, comment in self._comments(relation).items():
            if is_users(comment) and name:
                yield Attachment(f"the comment of '{name}'", frozenset([name]))
            elif is_users(comment):
                yield Attachment("its comment")

    def restore_comments(self, relation: Relation, gone: Container[str] = ()) -> list[str]:
        table, string = self.quote_table(relation.name), self.dialect.string
        what = "VIEW" if relation.is_view else "TABLE"
        indexes = self._about(relation.name, "index_name, comment", "indexes")
        comments = {
            f"COLUMN {table}.{self.quote(name)}" if name else f"{what} {table}": comment
            for name, comment in self._comments(relation).items()
            if name not in gone
        }
        for index, comment in indexes:
            comments[f"INDEX {self.quote_table(TableName(index, relation.name.schema))}"] = comment
        return [f"COMMENT ON {on} IS {string(text)}" for on, text in comments.items() if text]

    def views(self) -> Mapping[TableName, str]:
        found = self.session.rows(
            "SELECT view_name, schema_name, sql FROM duckdb_views() WHERE NOT internal"
        )
        return {TableName(name, schema): sql for name, schema, sql in found}

    def unique_keys(self, table: TableName) -> list[Key]:
        found = self._about(table, "constraint_type, constraint_column_names", "constraints")
        keys = [tuple(names) for what, names in sorted(found) if what in ("PRIMARY KEY", "UNIQUE")]
        indexes = self._about(table, "is_unique, expressions::TEXT[]", "indexes")
        return keys + [tuple(n.strip('"') for n in names) for unique, names in indexes if unique]

    def referrers(self, table: TableName) -> list[ForeignKey]:
        fields = "table_name, constraint_column_names, referenced_column_names"
        return [
            ForeignKey(
                TableName(name, table.schema),
                tuple(columns),
                tuple(referred),
                name.lower() == table.name.lower(),
            )
            for name, columns, referred in self._about(
                table, fields, "constraints", "referenced_table"
            )
        ]

    @contextmanager
    def altering(self, old: Relation, changes: Changes) -> Iterator[None]:
        table = self.quote_table(old.name)
        if changes.dropped or changes.retyped or changes.key:
            if keys := self.referrers(old.name):
                names = [c.name for c in changes.dropped] + [c.name for c, _ in changes.retyped]
                raise InputError(
                    f"DuckDB cannot change '{(names or changes.key)[0]}' of '{old.name}' while "
                    f"'{keys[0].table}' refers to that table. Nothing was changed."
                )
            # Without triggers or dependents, nothing needs the old rows.
            statements = [f"DROP TABLE {table}", self.edited(old, changes)]
            statements += [sql for _, sql in self.built_on(old)]
            statements += self.restore_comments(old, [column.name for column in changes.dropped])
        else:
            statements = [
                f"ALTER TABLE {table} ADD {self.quote(column.name)} {column.native_type}"
                for column in changes.added
            ]
        for statement in statements:
            self.session.run(statement)
        if changes.mark:
            self.mark(old.name, changes.mark)
        yield

    def update(self, table: TableName, values: Mapping[str, str], source: str, matched: str) -> int:
        if not self.referrers(table):
            return super().update(table, values, source, matched)
        # Setting an indexed column fails in a row that is referred to, even to the same value.
        for name, sql in values.items():
            differs = f"{self.quote_table(table)}.{self.quote(name)} IS DISTINCT FROM ({sql})"
            super().update(table, {name: sql}, source, f"{matched} AND {differs}")
        return -1

    def comments(self, table: TableName) -> dict[str | None, str | None]:
        return self._comments(Relation(table, is_view=False, columns=()))

    def _comments(self, relation: Relation) -> dict[str | None, str | None]:
        columns = self._about(relation.name, "column_name, comment", "columns")
        return {None: self._own(relation, "comment"), **dict(columns)}

    def _own(self, relation: Relation, field: str) -> Any:
        """One field of the catalogue's row for the table or view."""
        what = "view" if relation.is_view else "table"
        return self._about(relation.name, field, f"{what}s", f"{what}_name")[0][0]

    def _about(
        self, table: TableName, fields: str, source: str, name: str = "table_name"
    ) -> list[tuple[Any, ...]]:
        """Fields of the rows about the table, from one of the duckdb_ functions."""
        schema = self.dialect.string(table.schema) if table.schema else "current_schema()"
        return self.session.rows(
            f"SELECT {fields} FROM duckdb_{source}() WHERE database_name = current_database() "
            f"AND lower(schema_name) = lower({schema}) "
            f"AND lower({name}) = lower({self.dialect.string(table.name)})"
        )


CATALOG = DuckDBCatalog
