"""What publishing needs from an engine."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from sqltree.db.engines.create_statement import CreateStatement, mentions
from sqltree.db.engines.table_changes import MARK, Changes, Shape, holds
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.model.columns import Column
from sqltree.model.values import Kind

Key = tuple[str, ...]

NOT_NULL = "the NOT NULL of"
PRIMARY_KEY = "the primary key"


@dataclass(frozen=True)
class Attachment:
    """Something that has been declared on a table or a view, or built on it."""

    words: str
    """How a message names it."""
    columns: frozenset[str] = frozenset()
    """The columns that it cannot do without."""
    goes_by_name: bool = False
    """Whether it passes to whatever next has the table's name."""


@dataclass(frozen=True)
class ForeignKey:
    """A foreign key from `columns` of `table` to the `referred` columns of the one written."""

    table: TableName
    columns: Key
    referred: Key
    is_self_reference: bool


@dataclass(frozen=True)
class WorkTable:
    """A table in which new rows wait to be merged."""

    name: TableName
    shape: Shape
    key: Key
    rows: int | None
    """About how many there will be, if that is known and no key is NULL."""
    is_read_twice: bool
    """Whether one statement will name it twice."""


@dataclass(frozen=True)
class HiddenActions:
    """What foreign keys that the account cannot see would do to their own tables' rows."""

    on_delete: bool = False
    """Whether deleting a row may change another table."""
    on_update: frozenset[str] = frozenset()
    """The columns whose update may."""
    remedy: str = ""
    """What the user can do about it, as the end of a sentence."""


class Catalog(ABC):
    """Reads an engine's catalogue, and runs the DDL and DML that differ between engines."""

    refreshes_in_place = True
    """Whether rows can be replaced in a transaction. If not, the table is made again."""
    insert_option = ""
    """SQL to put between an INSERT's columns and its SELECT."""

    def __init__(self, session: Session) -> None:
        self.session, self.dialect = session, session.dialect
        self.quote, self.quote_table = self.dialect.quote, self.dialect.quote_table

    # Reading

    @abstractmethod
    def definition(self, relation: Relation) -> str:
        """Text that has sqltree's mark if the relation does: a view's SQL, a table's comments."""

    @abstractmethod
    def attachments(self, relation: Relation) -> Iterable[Attachment]:
        """All that is declared on the relation, or built on it."""

    @abstractmethod
    def views(self) -> Mapping[TableName, str]:
        """The SQL of every view. It is empty where the account may not read it."""

    def unique_keys(self, table: TableName) -> list[Key]:
        """The columns of each unique index, with the primary key first.

        An index that is partial, or on an expression, has no columns here.
        """
        return []

    def referrers(self, table: TableName) -> list[ForeignKey]:
        """The foreign keys that refer to the table, and that the account can see."""
        return []

    def hidden_actions(self, table: TableName) -> HiddenActions:
        """The effects of the foreign keys that `referrers` lacks. Ask outside a transaction."""
        return HiddenActions()

    def relatives(self, table: TableName) -> list[TableName]:
        """The tables that show its rows as their own, and those whose rows it shows."""
        return []

    def own_rows(self, table: TableName) -> str:
        """The table as a FROM item, without the rows of tables that inherit from it."""
        return self.quote_table(table)

    def required_columns(self, relation: Relation) -> set[str]:
        """The columns that take no NULL."""
        return set()

    def computed_columns(self, relation: Relation) -> dict[str, bool]:
        """The columns that the engine fills if an INSERT omits them, and whether it always does."""
        return {}

    def obstacle(self, table: TableName, *, alters: bool, replaces_rows: bool) -> str | None:
        """Why the table cannot safely be written in place, and what to do about it."""
        return None

    @property
    def ignores_name_case(self) -> bool:
        return False

    # Writing

    def create(
        self, table: TableName, shape: Shape, key: Key = (), mark: str | None = None
    ) -> None:
        """Create a table. Its mark goes in two comments, so the user may take either."""
        self.session.run(f"CREATE TABLE {self.quote_table(table)} ({self.body(shape, key)})")
        if mark:
            self._mark_among(table, [None, *(name for name, _ in shape)], mark)

    def work_table(self, wanted: WorkTable) -> TableName:
        """Make a table for the new rows to wait in, temporary if the account may."""
        work, body = TableName(wanted.name.name), self.body(wanted.shape, wanted.key, "UNIQUE")
        self.session.run(f"CREATE TEMPORARY TABLE {self.quote_table(work)} ({body})")
        return work

    def body(self, shape: Shape, key: Key = (), constraint: str = "PRIMARY KEY") -> str:
        """The columns and the key, as they stand between the brackets of CREATE TABLE."""
        clauses = [f"{self.quote(name)} {native_type}" for name, native_type in shape]
        return ", ".join([*clauses, f"{constraint} ({self.listed(key)})"] if key else clauses)

    def listed(self, columns: Iterable[str]) -> str:
        """The names, quoted and with commas between them."""
        return ", ".join(map(self.quote, columns))

    def comments(self, table: TableName) -> dict[str | None, str | None]:
        """Each column's comment in the table's order, and under None the table's own."""
        return {}

    def mark(self, table: TableName, mark: str) -> None:
        """Put the mark in the table's comment and the last column's, where the user has none."""
        free = [column for column, comment in self.comments(table).items() if not is_users(comment)]
        self._mark_among(table, free, mark)

    def _mark_among(self, table: TableName, free: Sequence[str | None], mark: str) -> None:
        """`free` has the columns whose comments may be used, and None for the table's own."""
        name = self.quote_table(table)
        columns = [column for column in free if column is not None]
        if columns:
            self.session.run(f"COMMENT ON COLUMN {name}.{self.quote(columns[-1])} IS '{mark}'")
        if None in free:
            self.session.run(f"COMMENT ON TABLE {name} IS '{mark}'")

    def drop(self, *names: TableName) -> None:
        """Drop those of the tables and views that exist."""
        for relation in filter(None, map(self.session.describe, names)):
            what = "VIEW" if relation.is_view else "TABLE"
            self.session.run(f"DROP {what} {self.quote_table(relation.name)}")

    def altering(self, old: Relation, changes: Changes) -> AbstractContextManager[None]:
        """Change the columns and keep all else. The rows are replaced inside the block."""
        return nullcontext()

    def interim_type(self, old: Column, new: Column) -> str:
        """A type for a column's old values and its new ones alike."""
        if holds(new, old) or old.kind is new.kind is Kind.TEXT:
            return new.native_type
        return self.dialect.text_type(10**6 if old.kind is Kind.TEXT else 255)

    @abstractmethod
    def redefine(self, old: Relation, new: Relation, query: str) -> bool:
        """Give a view the query, whose columns are `new`'s, if that can keep all else."""

    def rename(self, renames: Sequence[tuple[TableName, TableName]]) -> None:
        """Rename tables and views, in one step where the engine can."""
        for old, new in renames:
            found = self.session.describe(old)
            what = "VIEW" if found and found.is_view else "TABLE"
            self.session.run(
                f"ALTER {what} {self.quote_table(old)} RENAME TO {self.quote_table(new)}"
            )

    def update(self, table: TableName, values: Mapping[str, str], source: str, matched: str) -> int:
        """Set columns from the matching rows of a source.

        Returns how many rows matched, or less if the engine does not tell.
        """
        settings = ", ".join(f"{self.quote(name)} = {sql}" for name, sql in values.items())
        return self.session.run(
            f"UPDATE {self.own_rows(table)} SET {settings} FROM {source} WHERE {matched}"
        )

    def exact_text(self, text: str) -> str:
        """SQL for the text in a form that compares character by character."""
        return f'CAST({text} AS TEXT) COLLATE "C"'

    def delete(self, table: str, condition: str | None) -> None:
        self.session.run(f"DELETE FROM {table}" + (f" WHERE {condition}" if condition else ""))

    def seeing_dependents(self, table: TableName) -> AbstractContextManager[None]:
        """A block whose queries miss no row that refers to the table, even one added later."""
        return nullcontext()

    # For the engines whose catalogue is the text of statements

    def declared(self, relation: Relation, statement: CreateStatement) -> Iterator[Attachment]:
        """All that a CREATE TABLE declares besides its options and its columns' types."""
        if key := frozenset(column.name for column in relation.columns if column.is_key):
            yield Attachment(PRIMARY_KEY, key)
        for name, clause in statement.columns.items():
            plain = rf"DEFAULT NULL|COMMENT '{MARK}'|/\* {MARK} \*/"
            plain += "|NOT NULL|PRIMARY KEY" if name in key else ""
            if rest := re.sub(plain, "", clause.rest, flags=re.IGNORECASE).strip():
                needed = {name} | mentioned(relation, "".join(re.findall(r"\(.*\)", rest)))
                yield Attachment(f"the {_short(rest)} of '{name}'", frozenset(needed))
        for constraint in statement.constraints:
            if not re.match(r"(?i)\s*primary key", constraint):
                yield Attachment(_short(constraint), mentioned(relation, constraint))

    def views_on(self, relation: Relation) -> Iterator[Attachment]:
        """The views whose SQL names the relation."""
        for view, sql in self.views().items():
            query = re.split(r"(?i)^create\b.*?\sas\s", sql, maxsplit=1, flags=re.DOTALL)[-1]
            if mentions(query, relation.name.name):
                yield Attachment(f"the view {view.name}", mentioned(relation, query), True)


def mentioned(relation: Relation, sql: str) -> frozenset[str]:
    """The relation's columns whose names occur in the SQL."""
    return frozenset(column.name for column in relation.columns if mentions(sql, column.name))


def computed_in(statement: CreateStatement) -> dict[str, bool]:
    """The columns that the engine fills if an INSERT omits them, and whether it always does."""
    unquoted = {n: re.sub(r"'[^']*'", "''", c.rest) for n, c in statement.columns.items()}
    return {
        name: bool(re.search(r"(?i)\bas *\(", rest))
        for name, rest in unquoted.items()
        if re.search(r"(?i)\b(as *\(|default\b(?! null)|auto_increment)", rest)
    }


def required_in(statement: CreateStatement) -> set[str]:
    """The columns that the statement declares NOT NULL, or as the primary key."""
    key = " ".join(c for c in statement.constraints if re.search(r"(?i)\bprimary key", c))
    return {
        name
        for name, clause in statement.columns.items()
        if re.search(r"(?i)\b(not\s+null|primary\s+key)", clause.rest) or mentions(key, name)
    }


def grouped(rows: Iterable[Sequence[Any]], fields: int) -> dict[tuple[Any, ...], list[Key]]:
    """Gather the catalogue's rows, one for each column of a key, into lists of columns.

    A row's first `fields` values say which key it is of. Each further field becomes one list.
    """
    found: dict[tuple[Any, ...], list[Sequence[Any]]] = {}
    for row in rows:
        found.setdefault(tuple(row[:fields]), []).append(row[fields:])
    return {key: list(zip(*columns, strict=True)) for key, columns in found.items()}


def is_users(comment: str | None) -> bool:
    """Whether a comment is the user's own: neither empty nor sqltree's mark."""
    return bool(comment and not re.fullmatch(MARK, comment))


def _short(sql: str) -> str:
    words = " ".join(sql.split())
    return words if len(words) <= 80 else f"{words[:77]}..."


def catalog_of(session: Session) -> Catalog:
    catalog: type[Catalog] = session.dialect.part("catalog", "CATALOG")
    return catalog(session)
