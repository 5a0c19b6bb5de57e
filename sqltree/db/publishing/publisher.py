"""Making and refreshing tables and views, all or nothing.

A write changes the rows of the object that it names. Whatever else has been attached to that
object stays, or the write stops first and says what would be lost. Where DDL is transactional,
one transaction does it all. Elsewhere a new table is filled under a spare name, then renamed.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace

import sqlalchemy as sa

from sqltree.db.engines.catalog import (
    NOT_NULL,
    PRIMARY_KEY,
    Attachment,
    Catalog,
    HiddenActions,
    Key,
    WorkTable,
    catalog_of,
)
from sqltree.db.engines.table_changes import Changes, Shape, final_columns
from sqltree.db.publishing.ownership import Check, mark, own_key
from sqltree.db.publishing.refreshing import NEW, Merge, NewRows, Refresh
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.errors import InputError, SqltreeError
from sqltree.model.columns import Column

Fill = Callable[[TableName], None]
Settle = Callable[[Session], None]

_MOST_NAMED = 5


@dataclass(frozen=True)
class Derived:
    """Columns that follow from a few others. Only those few are copied into the work table."""

    shape: Shape
    """The work table's columns, beside those of the table's own that have no `values`."""
    values: Mapping[str, str]
    """SQL for a column, from the work table as `refreshing.NEW`."""
    rows: int | None = None
    """About how many rows there are, if it is known that no key is NULL."""


@dataclass(frozen=True)
class Contents:
    """What a table is to hold."""

    table: TableName
    shape: Shape
    fill: Fill
    """Runs in the transaction, and inserts the rows into the table that it is given."""
    check: Check
    key: Key = ()
    purpose: str | None = None
    """What the table is for, such as "scores". With it, the table is marked as sqltree's own."""
    derived: Derived | None = None
    append: bool = False
    kept: Sequence[str] = ()
    """Columns that stay although the rows have no value for them."""
    record: Callable[[TableName, Sequence[Column]], None] | None = None
    """Runs in the transaction after `fill`, with the table's name then and its final columns."""
    settle: Settle | None = None
    """Runs before tables under spare names are dropped, including those of a killed run."""

    def mark(self, columns: Iterable[str]) -> str | None:
        """The table's mark while it has these columns, in this order."""
        return mark(self.purpose, self.table, columns) if self.purpose else None


def write_tables(session: Session, tables: Sequence[Contents]) -> None:
    """Make or refresh the tables together. A reader sees the old rows or the new."""
    catalog = catalog_of(session)
    with _writing(session, {c.table: c.settle for c in tables}), ExitStack() as alterations:
        writers = [_TableWriter(catalog, contents, alterations) for contents in tables]
        with nullcontext() if session.dialect.transactional_ddl else session.writing():
            for writer in writers:
                writer.write()
        made_aside = [w.contents.table for w in writers if w.target != w.contents.table]
        _put_in_place(catalog, made_aside)


def write_view(session: Session, view: TableName, query: sa.ClauseElement, check: Check) -> None:
    """Make the view, or give it a new query and keep all that is attached to it."""
    catalog, sql, spare = catalog_of(session), session.dialect.render(query), view.spare("new")
    with _writing(session, {view: None}):
        if old := session.describe(view):
            check(old)
        session.run(f"CREATE VIEW {catalog.quote_table(spare)} AS {sql}")
        new = _described(session, spare)
        if old and old.is_view:
            gone = [column for column in old.columns if not new.find(column.name)]
            _refuse_losing_columns(catalog, old, gone)
        if not (old and old.is_view and catalog.redefine(old, new, sql)):
            if old:
                # Nothing can write a NULL to the view.
                attached = [a for a in _users_own(catalog, old) if not a.words.startswith(NOT_NULL)]
                _refuse_loss(old, "be made again", _lost_with(attached, old, new))
            if session.dialect.transactional_ddl:
                catalog.drop(view)
                session.run(f"CREATE VIEW {catalog.quote_table(view)} AS {sql}")
            else:
                _put_in_place(catalog, [view])
        # Some engines accept a view that reads itself, until it is read.
        session.rows(f"SELECT * FROM {catalog.quote_table(view)} LIMIT 0")


def try_writing(session: Session, table: TableName, is_view: bool) -> None:
    """Raise unless the account may make and refresh such a table or view.

    It makes an empty one, and drops it.
    """
    catalog, spare = catalog_of(session), table.spare("work")
    with _writing(session, {table: None}):
        if is_view:
            session.run(f"CREATE VIEW {catalog.quote_table(spare)} AS SELECT 1 AS a")
            return
        catalog.create(spare, [("a", "INTEGER")], ("a",))
        old = session.describe(table)
        tried = old if old and not old.is_view else _described(session, spare)
        computed = catalog.computed_columns(tried)
        name = catalog.quote_table(tried.name)
        columns = [column.name for column in tried.columns if column.name not in computed]
        listed, last = catalog.listed(columns), catalog.quote(columns[-1])
        session.run(
            f"INSERT INTO {name} ({listed}) {catalog.insert_option} "
            f"SELECT {listed} FROM {name} WHERE 1 = 0"
        )
        if catalog.refreshes_in_place:
            session.run(f"UPDATE {name} SET {last} = {last} WHERE 1 = 0")
            session.run(f"DELETE FROM {name} WHERE 1 = 0")


def check_name(session: Session, table: TableName) -> None:
    """Raise if the name is reserved for the store, or too long for the engine."""
    if table.name.lower().startswith("sqltree_"):
        raise InputError("Names that start with 'sqltree_' belong to the store. Choose another.")
    if len(table.name.encode()) > session.dialect.longest_name:
        raise InputError(
            f"The name '{table.name}' is longer than the {session.dialect.longest_name} bytes "
            f"that {session.dialect.name} allows."
        )


class _TableWriter:
    """Writes one table. Constructing it runs the DDL, and `write` then changes the rows."""

    def __init__(self, catalog: Catalog, contents: Contents, alterations: ExitStack) -> None:
        self._catalog, self._session, self.contents = catalog, catalog.session, contents
        self.target = contents.table
        self._has_rows = False
        self._hidden = HiddenActions()
        if old := self._session.describe(contents.table):
            contents.check(old)
        changes = self._changes(old) if old else None
        if old and changes:
            self._prepare_in_place(old, changes, alterations)
        else:
            self._create()
        self._key = self._merge_key() if self._has_rows else ()
        self._work = None
        if self._key or contents.derived:
            self._work = self._create_work_table()
            # A temporary table is not in the catalogue, and may outlive a failure.
            drop = f"DROP TABLE IF EXISTS {catalog.quote_table(self._work)}"
            alterations.callback(self._session.tidy, drop)

    def _prepare_in_place(self, old: Relation, changes: Changes, alterations: ExitStack) -> None:
        """Check that the table can be written as it stands, and begin to alter its columns."""
        catalog = self._catalog
        self._has_rows = not self.contents.append
        obstacle = catalog.obstacle(old.name, alters=changes.alters, replaces_rows=self._has_rows)
        if obstacle:
            raise InputError(obstacle)
        if self._has_rows:
            self._hidden = catalog.hidden_actions(old.name)
        if changes.alters or changes.mark:
            alterations.enter_context(catalog.altering(old, changes))

    @property
    def _derived(self) -> Derived:
        return self.contents.derived or Derived(shape=(), values={})

    def _merge_key(self) -> Key:
        """The table's first unique key whose columns the work table will have, if there is one."""
        copied = {column.name for column in self._columns} - self._derived.values.keys()
        keys = self._catalog.unique_keys(self.target)
        return next((key for key in keys if key and set(key) <= copied), ())

    def _create_work_table(self) -> TableName:
        derived = self._derived
        copied = [(c.name, c.native_type) for c in self._columns if c.name not in derived.values]
        referrers = self._catalog.referrers(self.target) if self._key else []
        wanted = WorkTable(
            name=self.contents.table.spare("work"),
            shape=[*copied, *derived.shape],
            key=self._key,
            rows=derived.rows,
            is_read_twice=any(key.is_self_reference for key in referrers),
        )
        return self._catalog.work_table(wanted)

    def write(self) -> None:
        contents, refresh = self.contents, Refresh(self._catalog, self.target, self._hidden)
        if self._has_rows and not self._key:
            refresh.delete()
        contents.fill(self._work or self.target)
        if self._work:
            derived = self._derived.values
            values = {
                column.name: derived.get(column.name, f"{NEW}.{self._catalog.quote(column.name)}")
                for column in self._columns
            }
            new = NewRows(f"{self._catalog.quote_table(self._work)} AS {NEW}", values)
            if self._key:
                merge = Merge(refresh, new, self._key, _described(self._session, self.target))
                merge.run(takes_key_spelling=not contents.key)
            else:
                refresh.insert(new)
        if contents.record:
            contents.record(self.target, self._columns)

    def _create(self) -> None:
        """Make the table anew, under a spare name where DDL cannot be rolled back."""
        contents = self.contents
        if self._session.dialect.transactional_ddl:
            self._catalog.drop(contents.table)
        else:
            self.target = contents.table.spare("new")
        self._catalog.create(
            self.target, contents.shape, contents.key, contents.mark(dict(contents.shape))
        )
        self._columns = list(_described(self._session, self.target).columns)

    def _changes(self, old: Relation) -> Changes | None:
        """How to alter the table in place, or None if it is to be made again."""
        catalog, contents = self._catalog, self.contents
        new = self._as_created(old)
        if old.is_view or not catalog.refreshes_in_place:
            _refuse_loss(old, "be made again", _lost_with(_users_own(catalog, old), old, new))
            return None
        self._columns = final_columns(old, new.columns)
        pairs = [(old.find(column.name), column) for column in self._columns]
        staying = [had for had, _ in pairs] + [old.find(name) for name in contents.kept]
        added = tuple(column for had, column in pairs if not had)
        dropped = tuple(column for column in old.columns if column not in staying)
        # Added columns come last, wherever the new rows have them.
        widest = [*old.columns, *added]
        final_mark = contents.mark(column.name for column in widest if column not in dropped)
        changes = Changes(
            added=added,
            retyped=tuple((had, column) for had, column in pairs if had and had != column),
            dropped=dropped,
            key=() if any(column.is_key for column in old.columns) else contents.key,
            mark=final_mark,
            interim_mark=contents.mark(column.name for column in widest),
        )
        if final_mark and not changes.alters and final_mark in catalog.definition(old):
            changes = replace(changes, mark=None)
        needs_other_key = contents.key and own_key(catalog, old) not in (set(), set(contents.key))
        only_grows = [had for had, _ in pairs[: len(old.columns)]] == list(old.columns)
        if not needs_other_key and (not changes.alters or (only_grows and not changes.retyped)):
            return changes
        attached = _users_own(catalog, old) if contents.key else list(catalog.attachments(old))
        lost = _lost_with(attached, old, new)
        if not lost:
            return None
        if needs_other_key:
            _refuse_loss(old, f"be made again with the key {', '.join(contents.key)}", lost)
        _refuse_losing_columns(catalog, old, changes.dropped)
        return changes

    def _as_created(self, old: Relation) -> Relation:
        """The new columns, with their types as the catalogue would report them."""
        shape, spare = self.contents.shape, old.name.spare("new")
        found = [(old.find(name), native_type) for name, native_type in shape]
        same = tuple(had for had, native_type in found if had and had.native_type == native_type)
        if len(same) == len(shape):
            return replace(old, columns=same)
        self._catalog.create(spare, shape)
        new = _described(self._session, spare)
        self._catalog.drop(spare)
        return new


@contextmanager
def _writing(session: Session, tables: Mapping[TableName, Settle | None]) -> Iterator[None]:
    """Lock the names against other writers, and leave nothing under their spare names."""
    dialect = session.dialect

    @contextmanager
    def locked(holder: Session) -> Iterator[None]:
        with ExitStack() as locks:
            for name in sorted({table.name.lower() for table in tables}):
                locks.enter_context(dialect.lock(holder, name))
            yield

    def clean_up(cleaner: Session) -> None:
        for table, settle in tables.items():
            if settle:
                settle(cleaner)
            catalog_of(cleaner).drop(*map(table.spare, ("new", "work", "old")))

    def clean_up_anew(fresh: Session) -> None:
        with locked(fresh):
            clean_up(fresh)

    for table in tables:
        check_name(session, table)
    with locked(session):
        if dialect.transactional_ddl:
            with session.writing():
                yield
                clean_up(session)
            return
        # The lock shows that whatever has a spare name was left by a run that was killed.
        clean_up(session)
        session.after_lost_connection.append(clean_up_anew)
        try:
            yield
        finally:
            if not session.connection.invalidated:
                with suppress(SqltreeError):
                    clean_up(session)


def _put_in_place(catalog: Catalog, names: Sequence[TableName]) -> None:
    """Rename what was made under spare names, and drop what it replaces."""
    retired = {name: name.spare("old") for name in names if catalog.session.describe(name)}
    renames = [*retired.items(), *((name.spare("new"), name) for name in names)]
    if renames:
        catalog.rename(renames)
    try:
        catalog.drop(*retired.values())
    except SqltreeError:
        # A foreign key that the account cannot see has followed the old table.
        if not catalog.session.connection.invalidated:
            catalog.rename([(new, old) for old, new in reversed(renames)])
        raise


def _users_own(catalog: Catalog, relation: Relation) -> list[Attachment]:
    """What is attached to the relation, apart from the primary key that sqltree gave it."""
    is_own = own_key(catalog, relation)
    return [a for a in catalog.attachments(relation) if not (is_own and a.words == PRIMARY_KEY)]


def _lost_with(attached: Iterable[Attachment], old: Relation, new: Relation) -> list[Attachment]:
    """What would not survive if `old` were dropped, and `new` took its name."""
    gone = {column.name for column in old.columns if not new.find(column.name)}
    return [a for a in attached if not a.goes_by_name or a.columns & gone]


def _refuse_losing_columns(catalog: Catalog, old: Relation, columns: Sequence[Column]) -> None:
    """Raise if anything depends on one of the columns."""
    attached = list(catalog.attachments(old)) if columns else []
    for column in columns:
        needing = [attachment for attachment in attached if column.name in attachment.columns]
        _refuse_loss(old, f"lose its column '{column.name}'", needing)


def _refuse_loss(old: Relation, need: str, lost: Sequence[Attachment]) -> None:
    """Raise if anything would be lost. `need` completes "It would have to ..."."""
    if words := list(dict.fromkeys(attachment.words for attachment in lost)):
        more = f", and {len(words) - _MOST_NAMED} more" if len(words) > _MOST_NAMED else ""
        raise InputError(
            f"'{old.name}' would have to {need}, and with that {'; '.join(words[:_MOST_NAMED])}"
            f"{more} would be lost. Nothing was changed. Remove what is not needed, or choose "
            "another name."
        )


def _described(session: Session, name: TableName) -> Relation:
    if not (relation := session.describe(name)):
        raise SqltreeError(f"'{name}' was made, but this account cannot see it.")
    return relation
