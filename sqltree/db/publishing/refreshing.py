"""Replacing a table's rows in place, and no other table's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from sqltree.db.engines.catalog import Catalog, ForeignKey, HiddenActions, Key
from sqltree.db.engines.spelling import raw
from sqltree.db.relations import Relation, TableName
from sqltree.errors import DatabaseError, InputError
from sqltree.model.values import Kind

NEW = "sqltree_new"
"""The work table's alias."""

_HOLDERS = "sqltree_holders"


@dataclass(frozen=True)
class NewRows:
    """The rows that a table is to hold, waiting in a work table."""

    source: str
    """The work table as a FROM item, with the alias `NEW`."""
    values: Mapping[str, str]
    """SQL for each column's new value."""

    def value(self, column: str) -> str | None:
        """SQL for the column's new value, whatever the letter case of its name."""
        by_lower_case = {name.lower(): sql for name, sql in self.values.items()}
        return self.values.get(column) or by_lower_case.get(column.lower())


@dataclass(frozen=True)
class Refresh:
    """The statements that change one table's rows, each checked for its effect on other rows."""

    catalog: Catalog
    table: TableName
    hidden: HiddenActions

    @cached_property
    def name(self) -> str:
        return self.catalog.quote_table(self.table)

    @cached_property
    def own_rows(self) -> str:
        return self.catalog.own_rows(self.table)

    @cached_property
    def referrers(self) -> list[ForeignKey]:
        return self.catalog.referrers(self.table)

    def insert(self, new: NewRows, condition: str = "") -> None:
        catalog = self.catalog
        catalog.session.run(
            f"INSERT INTO {self.name} ({catalog.listed(new.values)}) {catalog.insert_option} "
            f"SELECT {', '.join(new.values.values())} FROM {new.source} {condition}"
        )

    def delete(self, condition: str | None = None) -> None:
        """Delete the rows that meet the condition, or all, unless another table needs one."""
        if self.hidden.on_delete:
            self.refuse_hidden_action(condition or "1 = 1")
        for key in self.referrers:
            if not key.is_self_reference:
                self.refuse_dependents(key, condition or "1 = 1")
        self.catalog.delete(self.own_rows, condition)

    def refuse_dependents(self, key: ForeignKey, losing: str, children: str | None = None) -> None:
        """Raise if the foreign key refers to a row that meets the condition `losing`.

        `children` stands in for the rows of the table that has the foreign key.
        """
        if not self.has_row(losing):
            return
        quote = self.catalog.quote
        pairs = zip(key.columns, key.referred, strict=True)
        joined = " AND ".join(f"{self.name}.{quote(to)} = child.{quote(own)}" for own, to in pairs)
        children = children or self.catalog.quote_table(key.table)
        try:
            with self.catalog.seeing_dependents(self.table):
                count = self.count(
                    f"{self.own_rows} JOIN {children} AS child ON {joined} WHERE {losing}"
                )
        except DatabaseError as error:
            raise InputError(
                f"'{key.table}' refers to '{self.table}', some of whose rows would go, and "
                f"this account cannot check whether it needs them: {error}. Nothing was changed."
            ) from None
        if count:
            parent = "itself" if key.is_self_reference else f"'{self.table}'"
            raise InputError(
                f"'{key.table}' refers to {parent} by a foreign key, and {count:,} of "
                f"its rows would lose the {', '.join(key.referred)} that they refer to. "
                "Nothing was changed. Keep those keys among the new rows, or remove the rows "
                "that refer to them."
            )

    def refuse_hidden_action(self, losing: str) -> None:
        """Raise if any row meets the condition, since what refers to it cannot be checked."""
        if self.has_row(losing):
            raise InputError(
                f"Rows of '{self.table}' would lose their keys, and a table that this account "
                "cannot see may refer to them by a foreign key with CASCADE or SET NULL. Nothing "
                f"was changed. Keep those keys among the new rows, or {self.hidden.remedy}."
            )

    def has_row(self, condition: str) -> bool:
        query = f"SELECT 1 FROM {self.own_rows} WHERE {condition} LIMIT 1"
        return bool(self.catalog.session.rows(query))

    def count(self, source: str) -> int:
        return int(self.catalog.session.value(f"SELECT COUNT(*) FROM {source}"))


class Merge:
    """A refresh by key: update the rows whose key stays, delete the others, and insert the new."""

    def __init__(self, refresh: Refresh, new: NewRows, key: Key, relation: Relation) -> None:
        self._refresh, self._catalog, self._table = refresh, refresh.catalog, refresh.table
        self._new, self._key, self._relation = new, key, relation

    def run(self, *, takes_key_spelling: bool) -> None:
        """With `takes_key_spelling`, a key 'art' that matches the new 'ART' is changed to it."""
        refresh = self._refresh
        self._refuse_lost_values()
        other_keys = [key for key in self._catalog.unique_keys(self._table) if key != self._key]
        # Rows that stay may refer to new rows, and until they are updated, to rows that go.
        inserts_first = any(key.is_self_reference for key in refresh.referrers)
        # Rows that go may hold unique values that others need. If there are no such values it
        # is faster to update first, since the count mostly shows that no row goes.
        deletes_first = bool(other_keys) and not inserts_first
        if deletes_first:
            refresh.delete(self._unmatched())
        for key in other_keys:
            self._free_unique_values(key)
        if inserts_first:
            self._insert_new()
        updated = self._update()
        if takes_key_spelling:
            self._update_key_spelling()
        if not deletes_first and updated != refresh.count(refresh.own_rows):
            refresh.delete(self._unmatched())
        if not inserts_first and updated != refresh.count(self._new.source):
            self._insert_new()

    def _refuse_lost_values(self) -> None:
        """Raise where an ON UPDATE action would pass a change on, or a new row lose its parent."""
        refresh = self._refresh
        for key in refresh.referrers:
            losing = self._unmatched(key.referred)
            if key.is_self_reference:
                refresh.refuse_dependents(key, losing, self._future_rows(key.columns))
            elif not set(key.referred) <= set(self._key):
                refresh.refuse_dependents(key, losing)
        for column in refresh.hidden.on_update - set(self._key):
            has_value = f"{self._old(column)} IS NOT NULL"
            refresh.refuse_hidden_action(f"{has_value} AND {self._unmatched([column])}")

    def _future_rows(self, columns: Key) -> str:
        """A subquery with these columns of the table, as they will be after the merge."""
        values = ", ".join(
            f"{self._new.value(name) or self._old(name)} AS {self._catalog.quote(name)}"
            for name in columns
        )
        return (
            f"(SELECT {values} FROM {self._new.source} "
            f"LEFT JOIN {self._refresh.own_rows} ON {self._matched(self._key)})"
        )

    def _free_unique_values(self, unique: Key) -> None:
        """Give a placeholder to each row whose unique value passes to another row.

        Engines check uniqueness row by row, so one UPDATE cannot swap two rows' values.
        """
        if not (unique and all(map(self._new.value, unique))):
            return
        key = ", ".join(map(self._old, self._key))
        holders = (
            f"(SELECT {key}, ROW_NUMBER() OVER () AS sqltree_number FROM {self._new.source} "
            f"JOIN {self._refresh.own_rows} ON {self._matched(unique)} "
            f"WHERE ({self._matched(self._key)}) IS NOT TRUE) AS {_HOLDERS}"
        )
        if not (self._refresh.count(holders) and (placeholder := self._placeholder(unique))):
            return
        is_holder = " AND ".join(
            f"{self._old(name)} = {_HOLDERS}.{self._catalog.quote(name)}" for name in self._key
        )
        try:
            self._catalog.update(self._table, placeholder, holders, is_holder)
        except DatabaseError as error:
            raise InputError(
                f"Rows of '{self._table}' exchange values of the unique {', '.join(unique)}, and "
                f"the table takes no placeholder in between: {error}. Nothing was changed. "
                "Load the rows in two steps, by way of values that no row has."
            ) from None

    def _placeholder(self, unique: Key) -> dict[str, str]:
        """A column of the unique key, and SQL for a value of it that no other row has."""
        # A foreign key on just a part of the unique key would pass the placeholder on.
        fixed = {*self._key, *self._refresh.hidden.on_update}
        for key in self._refresh.referrers:
            if set(key.referred) != set(unique):
                fixed.update(key.referred)
        columns = [c for c in self._relation.columns if c.name in unique and c.name not in fixed]
        required = self._catalog.required_columns(self._relation)
        number = f"{_HOLDERS}.sqltree_number"
        for column in columns:
            if column.name not in required:
                return {column.name: "NULL"}
        for column in columns:
            if column.kind.is_number:
                return {column.name: f"{self._greatest(column.name)} + {number}"}
            if column.kind is Kind.TEXT:
                text = sa.literal_column("'~'", sa.String) + sa.cast(raw(number), sa.String)
                return {column.name: self._catalog.dialect.render(text)}
        # The engine's refusal of a NULL then explains why the values cannot move.
        return {column.name: "NULL" for column in columns[:1]}

    def _greatest(self, column: str) -> object:
        """The greatest of the column's old and new values."""
        value = self._catalog.session.value
        return max(
            value(f"SELECT MAX({self._old(column)}) FROM {self._refresh.own_rows}"),
            value(f"SELECT MAX({self._new.value(column)}) FROM {self._new.source}"),
        )

    def _update(self) -> int:
        """Update the rows whose key stays. Returns how many, or -1 if that is not known."""
        changing = {name: sql for name, sql in self._new.values.items() if name not in self._key}
        if not changing:
            return -1
        matched = self._matched(self._key)
        return self._catalog.update(self._table, changing, self._new.source, matched)

    def _update_key_spelling(self) -> None:
        # Apart from the other columns, since MySQL is far slower at an UPDATE of a key.
        catalog = self._catalog
        for column in self._relation.columns:
            if column.kind is Kind.TEXT and column.name in self._key:
                old, new = self._old(column.name), self._new.values[column.name]
                differs = f"{catalog.exact_text(old)} <> {catalog.exact_text(new)}"
                condition = f"{self._matched(self._key)} AND {differs}"
                catalog.update(self._table, {column.name: new}, self._new.source, condition)

    def _insert_new(self) -> None:
        old_row = f"SELECT 1 FROM {self._refresh.own_rows} WHERE {self._matched(self._key)}"
        self._refresh.insert(self._new, f"WHERE NOT EXISTS ({old_row})")

    def _matched(self, columns: Iterable[str]) -> str:
        """The condition that an old row and a new one agree in the columns."""
        pairs = ((self._old(name), self._new.value(name)) for name in columns)
        return " AND ".join(f"{old} = {new}" for old, new in pairs if new)

    def _unmatched(self, columns: Iterable[str] = ()) -> str:
        """The condition that an old row goes, or changes in one of the columns."""
        matched = self._matched([*self._key, *columns])
        return f"NOT EXISTS (SELECT 1 FROM {self._new.source} WHERE {matched})"

    def _old(self, column: str) -> str:
        return f"{self._refresh.name}.{self._catalog.quote(column)}"
