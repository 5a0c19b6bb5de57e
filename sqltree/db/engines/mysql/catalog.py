"""The catalogue of MySQL and MariaDB, which commit at each change of a table's definition."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from sqltree.db.engines.catalog import (
    Attachment,
    Catalog,
    ForeignKey,
    HiddenActions,
    Key,
    WorkTable,
    computed_in,
    grouped,
    is_users,
    mentioned,
    required_in,
)
from sqltree.db.engines.create_statement import CreateStatement, parse
from sqltree.db.engines.mysql import hidden
from sqltree.db.engines.table_changes import MARK, Changes, Shape
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.errors import BadStatementError, DatabaseError, InputError, SqltreeError

_OPTIONS = "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4"
_USUAL_OPTIONS = (
    rf"ENGINE=InnoDB|AUTO_INCREMENT=\d+|DEFAULT CHARSET=\w+|COLLATE=\w+|COMMENT='{MARK}'"
    r"|/\*!\d+ TABLESPACE `innodb_system` \*/"
)
_PLAIN_COLUMN = re.compile(rf"(DEFAULT NULL)?\s*(COMMENT '{MARK}')?\s*")
# The name that MySQL gives to a key that it generates.
_ROW_ID = "my_row_id"
_INDEXED_CHARACTERS = 255
_WAIT_SECONDS = 5
_MEMORY_BYTES = 2**28


class MySQLCatalog(Catalog):
    """Publishes to MySQL and MariaDB."""

    def definition(self, relation: Relation) -> str:
        if relation.is_view:
            return str(self._about(relation.name, "view_definition", "views")[0][0])
        # CREATE TABLE ... SELECT copies the columns' comments, but not the table's.
        return self._comment(relation.name) and self._sql(relation.name)

    def attachments(self, relation: Relation) -> Iterator[Attachment]:
        table = relation.name
        yield from self.views_on(relation)
        for (name,) in self._about(table, "column_name", "column_privileges"):
            yield Attachment(f"the grants of '{name}'", frozenset([name]), goes_by_name=True)
        if relation.is_view:
            if self._about(table, "security_type", "views") != [("DEFINER",)]:
                yield Attachment("SQL SECURITY INVOKER")
            return
        statement = self._statement(relation)
        yield from (a for a in self.declared(relation, statement) if _ROW_ID not in a.words)
        if options := re.sub(_USUAL_OPTIONS, "", statement.options).strip():
            yield Attachment(" ".join(options.split()), mentioned(relation, options))
        for key in self.referrers(table):
            yield Attachment(f"the foreign key of {key.table.name}", frozenset(key.referred))
        triggers = self._about(table, "trigger_name, action_statement", "triggers", "event_object")
        for name, body in triggers:
            yield Attachment(f"the trigger {name}", mentioned(relation, body or ""))
        if not hidden.sees_triggers(self.session, table):
            words = "any triggers, which this account cannot see without the TRIGGER privilege,"
            yield Attachment(words, frozenset(column.name for column in relation.columns))

    def views(self) -> Mapping[TableName, str]:
        found = self.session.rows(
            "SELECT table_name, table_schema, view_definition FROM information_schema.views "
            "WHERE table_schema NOT IN ('sys', 'mysql', 'information_schema')"
        )
        return {TableName(name, schema): sql for name, schema, sql in found}

    def unique_keys(self, table: TableName) -> list[Key]:
        rows = self.session.rows(f"SHOW INDEX FROM {self.quote_table(table)} WHERE non_unique = 0")
        keys = grouped(((row[2], row[4]) for row in rows), 1).values()
        return [names if all(names) else () for (names,) in keys]

    def referrers(self, table: TableName) -> list[ForeignKey]:
        found = self.session.rows(
            "SELECT table_name, table_schema, constraint_name, (table_schema, table_name) = "
            "(referenced_table_schema, referenced_table_name), column_name, referenced_column_name "
            f"FROM information_schema.key_column_usage WHERE referenced_table_name = "
            f"{self.dialect.string(table.name)} AND referenced_table_schema = {self._schema(table)}"
        )
        return [
            ForeignKey(TableName(name, schema), columns, referred, bool(is_own))
            for (name, schema, _, is_own), (columns, referred) in grouped(found, 4).items()
        ]

    def computed_columns(self, relation: Relation) -> dict[str, bool]:
        return computed_in(self._statement(relation))

    def required_columns(self, relation: Relation) -> set[str]:
        return required_in(self._statement(relation))

    def hidden_actions(self, table: TableName) -> HiddenActions:
        return hidden.hidden_actions(self.session, table)

    def obstacle(self, table: TableName, *, alters: bool, replaces_rows: bool) -> str | None:
        if self._about(table, "engine", "tables") == [("InnoDB",)]:
            return None
        return f"The table '{table}' cannot undo a failed write. Convert it to InnoDB first."

    @property
    def ignores_name_case(self) -> bool:
        return bool(self.session.value("SELECT @@lower_case_table_names"))

    def create(
        self, table: TableName, shape: Shape, key: Key = (), mark: str | None = None
    ) -> None:
        if mark:
            shape = [*shape[:-1], (shape[-1][0], f"{shape[-1][1]} COMMENT '{mark}'")]
        self.session.run(
            f"CREATE TABLE {self.quote_table(table)} ({self.body(shape, key)}) {_OPTIONS} "
            f"COMMENT = '{mark or ''}'"
        )

    def work_table(self, wanted: WorkTable) -> TableName:
        name, shape, rows = wanted.name, wanted.shape, wanted.rows
        constraint = "UNIQUE" if rows is None else "PRIMARY KEY"
        table = f"TABLE {self.quote_table(name)} ({self.body(shape, wanted.key, constraint)})"
        if wanted.is_read_twice:
            # A statement can name a temporary table only once.
            self.session.run(f"CREATE {table} {_OPTIONS}")
            return name
        # A temporary table's rows are neither logged nor flushed, which halves the time.
        if rows and rows * _row_bytes(shape) < _MEMORY_BYTES / 2:
            with suppress(DatabaseError), self._setting("max_heap_table_size", _MEMORY_BYTES):
                self.session.run(f"CREATE TEMPORARY {table} ENGINE = MEMORY CHARSET = utf8mb4")
                return name
        try:
            self.session.run(f"CREATE TEMPORARY {table} {_OPTIONS}")
        except DatabaseError:
            self.session.run(f"CREATE {table} {_OPTIONS}")
        return name

    def body(self, shape: Shape, key: Key = (), constraint: str = "PRIMARY KEY") -> str:
        clauses = [super().body(shape)]
        if key:
            clauses.append(f"{constraint} ({_indexed(self, key, dict(shape))})")
        if not (key and constraint == "PRIMARY KEY") and self._needs_primary_key():
            clauses.append(f"{_ROW_ID} BIGINT UNSIGNED AUTO_INCREMENT INVISIBLE PRIMARY KEY")
        return ", ".join(clauses)

    @contextmanager
    def altering(self, old: Relation, changes: Changes) -> Iterator[None]:
        """Add and widen columns before the rows change, and drop or narrow them after."""
        before, undo, after = self._alterations(old, changes)

        def undo_anew(fresh: Session) -> None:
            # The lock is free once the server has rolled the lost connection's rows back.
            with self.dialect.lock(fresh, old.name.name.lower()):
                MySQLCatalog(fresh)._undo(old, changes, undo)

        try:
            self._alter(old.name, before)
            yield
        except BaseException:
            if self.session.connection.invalidated:
                self.session.after_lost_connection.append(undo_anew)
            else:
                with suppress(SqltreeError):
                    self._undo(old, changes, undo)
            raise
        try:
            self._alter(old.name, after)
        except (DatabaseError, KeyboardInterrupt) as error:
            raise SqltreeError(
                f"'{old.name}' has its new rows, but its columns could not be finished: "
                f"{str(error) or 'interrupted'}"
            ) from None

    def _alterations(self, old: Relation, changes: Changes) -> tuple[list[str], ...]:
        """ALTER TABLE's clauses for before the rows change, to undo those, and for afterwards."""
        statement = self._statement(old)
        before, undo, after = [], [], [f"DROP {self.quote(c.name)}" for c in changes.dropped]
        for column in changes.added:
            clause = f"ADD {self.quote(column.name)} {column.native_type}"
            # Should the run be killed before its end, the next one still knows the table.
            if changes.interim_mark and column is changes.added[-1]:
                clause += f" COMMENT '{changes.interim_mark}'"
            before.append(clause)
            undo.append(f"DROP {self.quote(column.name)}")
        for had, wanted in changes.retyped:
            declared, interim = statement.columns[had.name], self.interim_type(had, wanted)
            before.append(f"MODIFY {declared.name} {interim} {declared.rest}")
            undo.append(f"MODIFY {declared.name} {had.native_type} {declared.rest}")
            if interim != wanted.native_type:
                after.append(f"MODIFY {declared.name} {wanted.native_type} {declared.rest}")
        if changes.key:
            if any(_ROW_ID in clause for clause in statement.constraints):
                after += ["DROP PRIMARY KEY", f"DROP {_ROW_ID}"]
            columns = [*old.columns, *changes.added, *(new for _, new in changes.retyped)]
            types = {column.name: column.native_type for column in columns}
            after.append(f"ADD PRIMARY KEY ({_indexed(self, changes.key, types)})")
        if changes.mark:
            after += self._marking(old, changes)
        return before, undo, after

    def _marking(self, old: Relation, changes: Changes) -> list[str]:
        """Clauses that put the mark in the table's comment and in that of a plain column."""
        comment = f"COMMENT '{changes.mark}'"
        changed = {*changes.dropped, *(had for had, _ in changes.retyped)}
        declared = self._statement(old).columns
        plain = [
            column
            for column in old.columns
            if column not in changed and _PLAIN_COLUMN.fullmatch(declared[column.name].rest)
        ]
        clauses = [
            f"MODIFY {self.quote(column.name)} {column.native_type} {comment}"
            for column in [*plain, *changes.added][-1:]
        ]
        return clauses if is_users(self._comment(old.name)) else [*clauses, comment]

    def _undo(self, old: Relation, changes: Changes, clauses: list[str]) -> None:
        """Put the columns back, unless they never changed or the new rows were committed."""
        if self.session.describe(old.name) == old:
            return
        filled = " OR ".join(f"{self.quote(column.name)} IS NOT NULL" for column in changes.added)
        table = self.quote_table(old.name)
        if not (filled and self.session.rows(f"SELECT 1 FROM {table} WHERE {filled} LIMIT 1")):
            self._alter(old.name, clauses)

    def redefine(self, old: Relation, new: Relation, query: str) -> bool:
        # Unlike CREATE OR REPLACE, ALTER keeps the algorithm, the definer and the SQL SECURITY.
        ((check, definer),) = self._about(old.name, "check_option, definer", "views")
        option = "" if check == "NONE" else f" WITH {check} CHECK OPTION"
        try:
            self._briefly(f"ALTER VIEW {self.quote_table(old.name)} AS {query}{option}")
        except DatabaseError as error:
            if definer == self.session.value("SELECT CURRENT_USER()"):
                raise
            raise DatabaseError(
                f"{error}. Run this as the definer of '{old.name}', {definer}."
            ) from None
        return True

    def rename(self, renames: Sequence[tuple[TableName, TableName]]) -> None:
        moves = (f"{self.quote_table(old)} TO {self.quote_table(new)}" for old, new in renames)
        self._briefly("RENAME TABLE " + ", ".join(moves))

    def update(self, table: TableName, values: Mapping[str, str], source: str, matched: str) -> int:
        name = self.quote_table(table)
        settings = ", ".join(f"{name}.{self.quote(column)} = {v}" for column, v in values.items())
        # Only the first table of a join is updated as it is read; others go through a copy.
        return self.session.run(f"UPDATE {name} STRAIGHT_JOIN {source} ON {matched} SET {settings}")

    def exact_text(self, text: str) -> str:
        return f"CAST({text} AS BINARY)"

    def delete(self, table: str, condition: str | None) -> None:
        try:
            super().delete(table, condition)
        except BadStatementError as error:
            # A foreign key that the account cannot see, and that forbids the delete.
            raise InputError(f"Rows of {table} cannot be removed: {error}") from None

    def _comment(self, table: TableName) -> str:
        return str(self._about(table, "table_comment", "tables")[0][0])

    def _sql(self, table: TableName) -> str:
        return str(self.session.rows(f"SHOW CREATE TABLE {self.quote_table(table)}")[0][1])

    def _statement(self, relation: Relation) -> CreateStatement:
        names = (column.name for column in relation.columns)
        # A collation is part of the type, as `describe` gives it.
        sql = re.sub(r"(?m)^(  \S.*?) COLLATE \w+", r"\1", self._sql(relation.name))
        return parse(sql, names, escapes=True)

    def _needs_primary_key(self) -> bool:
        """Whether the server refuses a table without a primary key."""
        names = "'sql_require_primary_key', 'innodb_force_primary_key'"
        found = self.session.rows(f"SHOW VARIABLES WHERE variable_name IN ({names})")
        return any(value == "ON" for _, value in found)

    def _alter(self, table: TableName, clauses: list[str]) -> None:
        if clauses:
            self._briefly(f"ALTER TABLE {self.quote_table(table)} {', '.join(clauses)}")

    def _briefly(self, statement: str) -> None:
        """Run DDL that waits only a few seconds for its lock."""
        # DDL that waits behind an idle reader blocks every new one, so it gives up soon.
        with self._setting("lock_wait_timeout", _WAIT_SECONDS):
            self.session.run(statement)

    @contextmanager
    def _setting(self, name: str, value: int) -> Iterator[None]:
        """Give a session variable a value for the block."""
        usual = self.session.value(f"SELECT @@SESSION.{name}")
        self.session.run(f"SET SESSION {name} = {value}")
        try:
            yield
        finally:
            self.session.tidy(f"SET SESSION {name} = {usual}")

    def _schema(self, table: TableName) -> str:
        return self.dialect.string(table.schema) if table.schema else "DATABASE()"

    def _about(
        self, table: TableName, fields: str, source: str, prefix: str = "table"
    ) -> list[tuple[Any, ...]]:
        """Fields of the rows about the table, from one view of information_schema."""
        name = "table_name" if prefix == "table" else f"{prefix}_table"
        return self.session.rows(
            f"SELECT {fields} FROM information_schema.{source} WHERE {prefix}_schema = "
            f"{self._schema(table)} AND {name} = {self.dialect.string(table.name)}"
        )


def _row_bytes(shape: Shape) -> int:
    """The most that a row takes in a MEMORY table, where a text has its full declared length."""
    lengths = (re.search(r"(?i)(?:char|binary)\((\d+)\)", native_type) for _, native_type in shape)
    return 32 + sum(4 * int(length[1]) + 2 if length else 8 for length in lengths)


def _indexed(catalog: Catalog, key: Key, types: Mapping[str, str]) -> str:
    """A key's list of columns, with a prefix of each text that is too long for an index."""

    def is_long(native_type: str) -> bool:
        long = re.match(r"(?i)(?:medium|long)?(?:text|blob)|varchar\((\d+)\)", native_type)
        return bool(long and (not long[1] or int(long[1]) > _INDEXED_CHARACTERS))

    return ", ".join(
        catalog.quote(name) + (f"({_INDEXED_CHARACTERS})" if is_long(types[name]) else "")
        for name in key
    )


CATALOG = MySQLCatalog
