"""Telling the tables and views that sqltree made from the user's own."""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence

from sqltree.db.engines.catalog import Catalog, catalog_of
from sqltree.db.engines.create_statement import mentions
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.errors import InputError

Check = Callable[[Relation], None]
"""Given what already has the name, raises unless that may be written to."""


def mark(purpose: str, name: TableName, columns: Iterable[str]) -> str:
    """The text by which sqltree knows a table or a view as its own.

    It depends on the name and the columns, so that a copy, or a table with a column added, is the
    user's.
    """
    shape = "\n".join([name.name, *columns]).lower()
    return f"sqltree_{purpose}_{zlib.crc32(shape.encode()):08x}"


def is_ours(catalog: Catalog, purpose: str, relation: Relation) -> bool:
    """Whether the relation bears its own mark. `purpose` is a regular expression."""
    expected = mark(purpose, relation.name, (column.name for column in relation.columns))
    return bool(re.search(expected, catalog.definition(relation)))


def own_key(catalog: Catalog, relation: Relation) -> set[str]:
    """The columns of the primary key, if sqltree gave the table that key.

    They are then the first columns of a marked table.
    """
    key = [column for column in relation.columns if column.is_key]
    is_first = key == list(relation.columns[: len(key)])
    if key and is_first and is_ours(catalog, "[a-z]+", relation):
        return {column.name for column in key}
    return set()


def only_ours(
    session: Session,
    purpose: str,
    sources: Sequence[Relation],
    replace: bool,
    model: str | None = None,
) -> Check:
    """A check that allows writing only to what sqltree made for this purpose and model.

    With `replace`, it allows anything but a source.
    """
    catalog = catalog_of(session)

    def check(old: Relation) -> None:
        ours, relatives = is_ours(catalog, purpose, old), catalog.relatives(old.name)
        for source in sources:
            if _is_same(old, source):
                raise InputError(f"'{old.name}' is being read from. Choose another name.")
            if any(_is_same(session.describe(name), source) for name in relatives):
                raise InputError(
                    f"'{old.name}' shares rows with '{source.name}', which is being read from. "
                    "Choose another name."
                )
            names = [old.name, *relatives]
            if source.is_view and not ours and may_read(catalog, source, names):
                raise InputError(
                    f"'{old.name}' may be what the view '{source.name}' reads from. "
                    "Choose another name."
                )
        if replace:
            return
        advice = "Choose another name, or pass --replace to overwrite it."
        if not ours:
            raise InputError(f"'{old.name}' exists, and it is not as sqltree made it. {advice}")
        if model and not _is_of(catalog, old, model):
            raise InputError(f"'{old.name}' has the {purpose} of another model. {advice}")

    return check


def _is_same(table: Relation | None, source: Relation) -> bool:
    """Whether the table is the source: it has the same name and columns, in any schema."""
    if table is None:
        return False
    return table.columns == source.columns and table.name.name.lower() == source.name.name.lower()


def _is_of(catalog: Catalog, relation: Relation, model: str) -> bool:
    """Whether the scores in the table or view are this model's."""
    if relation.is_view:
        return catalog.dialect.string(model).lower() in catalog.definition(relation).lower()
    found = catalog.session.value(f"SELECT model FROM {catalog.quote_table(relation.name)} LIMIT 1")
    return found is None or bool(found.lower() == model.lower())


def may_read(catalog: Catalog, view: Relation, tables: Sequence[TableName]) -> bool:
    """Whether the view may read one of the tables, through any number of other views.

    A view whose SQL is hidden may read anything.
    """
    unseen = dict(catalog.views())
    texts = [view.name.name]
    # The list grows while it is read, by the SQL of each view that a text names.
    for text in texts:
        texts += [unseen.pop(name) for name in list(unseen) if mentions(text, name.name)]
    return any(not text or mentions(text, table.name) for text in texts[1:] for table in tables)
