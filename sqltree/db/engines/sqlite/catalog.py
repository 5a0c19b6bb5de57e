"""SQLite's catalogue, which keeps every statement as it was written."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqltree.db.engines.catalog import ForeignKey, Key, grouped
from sqltree.db.engines.embedded_catalog import EmbeddedCatalog
from sqltree.db.engines.table_changes import MARK, Changes, Shape
from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError


class SQLiteCatalog(EmbeddedCatalog):
    """Publishes to SQLite, where a table's mark is a comment in its CREATE statement."""

    def sql(self, relation: Relation) -> str:
        return str(self._entries(relation.name, "'table', 'view'")[0][2])

    def definition(self, relation: Relation) -> str:
        return self.sql(relation)

    def built_on(self, relation: Relation) -> list[tuple[str, str]]:
        # The catalogue keeps a statement without its schema, which goes before the object's name.
        schema = self.quote(relation.name.schema or "main")
        return [
            (f"the {what} {name}", sql.replace(f"{what.upper()} ", f"{what.upper()} {schema}.", 1))
            for what, name, sql in self._entries(relation.name, "'index', 'trigger'")
        ]

    def views(self) -> Mapping[TableName, str]:
        found = self.session.rows("SELECT name, sql FROM sqlite_master WHERE type = 'view'")
        return {TableName(name): sql for name, sql in found}

    def unique_keys(self, table: TableName) -> list[Key]:
        name, schema = self._arguments(table)
        found = self.session.rows(
            f"SELECT '', name, pk FROM pragma_table_info({name}, {schema}) WHERE pk "
            "UNION ALL SELECT i.name, CASE WHEN NOT i.partial THEN c.name END, c.seqno "
            f"FROM pragma_index_list({name}, {schema}) i, pragma_index_info(i.name, {schema}) c "
            """WHERE i."unique" AND i.origin <> 'pk' """
            "ORDER BY 1, 3"
        )
        return [names if all(names) else () for names, _ in grouped(found, 1).values()]

    def referrers(self, table: TableName) -> list[ForeignKey]:
        name, schema = self._arguments(table)
        found = self.session.rows(
            f'SELECT m.name, k.id, k."from", k."to" FROM {self._master(table)} m, '
            f"pragma_foreign_key_list(m.name, {schema}) k WHERE m.type = 'table' "
            f'AND k."table" = {name} COLLATE NOCASE ORDER BY k.seq'
        )
        return [
            ForeignKey(
                TableName(child, table.schema),
                columns,
                referred if all(referred) else next(iter(self.unique_keys(table)), ("rowid",)),
                child.lower() == table.name.lower(),
            )
            for (child, _), (columns, referred) in grouped(found, 2).items()
        ]

    def create(
        self, table: TableName, shape: Shape, key: Key = (), mark: str | None = None
    ) -> None:
        if mark:
            shape = [*shape[:-1], (shape[-1][0], f"{shape[-1][1]} /* {mark} */")]
        super().create(table, shape, key)

    @contextmanager
    def altering(self, old: Relation, changes: Changes) -> Iterator[None]:
        if self.session.value("PRAGMA foreign_keys") and (keys := self.referrers(old.name)):
            raise InputError(
                f"'{old.name}' needs other columns, and making it again would delete rows of "
                f"'{keys[0].table}'. Connect with PRAGMA foreign_keys off."
            )
        create = self.edited(old, changes)
        if changes.mark:
            unmarked = re.sub(rf"/\* {MARK} \*/", "", create)
            name = f"CREATE TABLE {self.quote_table(old.name)} ("
            create = unmarked.replace(name, f"{name}/* {changes.mark} */ ", 1)
        computed = self.computed_columns(old)
        kept = self.listed(
            c.name for c in old.columns if c not in changes.dropped and not computed.get(c.name)
        )
        table, copy = self.quote_table(old.name), f"temp.{old.name.spare('old').name}"
        statements = [
            f"CREATE TABLE {copy} AS SELECT * FROM {table}",
            f"DROP TABLE {table}",
            create,
        ]
        if kept:
            # Rows that a new key rules out are about to be replaced.
            statements.append(f"INSERT OR IGNORE INTO {table} ({kept}) SELECT {kept} FROM {copy}")
        statements.append(f"DROP TABLE {copy}")
        statements += [sql for _, sql in self.built_on(old)]
        statements += self._restore_counter(old.name)
        for statement in statements:
            self.session.run(statement)
        yield

    def exact_text(self, text: str) -> str:
        return f"{text} COLLATE BINARY"

    def _restore_counter(self, table: TableName) -> list[str]:
        """Statements that put back the AUTOINCREMENT counter, which goes with a dropped table."""
        counters = TableName("sqlite_sequence", table.schema or "main")
        if not self._entries(counters, "'table'"):
            return []
        quoted, name = self.quote_table(counters), self.dialect.string(table.name)
        is_own = f"name = {name} COLLATE NOCASE"
        last = self.session.value(f"SELECT seq FROM {quoted} WHERE {is_own}")
        if last is None:
            return []
        return [
            f"DELETE FROM {quoted} WHERE {is_own}",
            f"INSERT INTO {quoted} VALUES ({name}, {int(last)})",
        ]

    def _entries(self, table: TableName, types: str) -> list[tuple[str, str, str]]:
        """The type, name and SQL of the table's objects of these types."""
        return self.session.rows(
            f"SELECT type, name, sql FROM {self._master(table)} WHERE type IN ({types}) "
            f"AND tbl_name = {self.dialect.string(table.name)} COLLATE NOCASE AND sql NOT NULL"
        )

    def _arguments(self, table: TableName) -> tuple[str, str]:
        return self.dialect.string(table.name), self.dialect.string(table.schema or "main")

    def _master(self, table: TableName) -> str:
        return self.quote_table(TableName("sqlite_master", table.schema))


CATALOG = SQLiteCatalog
