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
    """Tied to name and columns, so that a copy, or a table with a column added, is the user's."""
    shape = "\n".join([name.name, *columns]).lower()
    return f"sqltree_{purpose}_{zlib.crc32(shape.encode()):08x}"


def is_ours(catalog: Catalog, purpose: str, relation: Relation) -> bool:
    """`purpose` is a regular expression."""
    expected = mark(purpose, relation.name, (column.name for column in relation.columns))
    return bool(re.search(expected, catalog.definition(relation)))


def own_key(catalog: Catalog, relation: Relation) -> set[str]:
    """The primary key if sqltree gave it, which is then the first columns of a marked table."""
    key = [column for column in relation.columns if column.is_key]
    is_first = key == list(relation.columns[: len(key)])
    return (
        {c.name for c in key}
        if key and is_first and is_ours(catalog, "[a-z]+", relation)
        else set()
    )


def only_ours(
    session: Session,
    purpose: str,
    sources: Sequence[Relation],
    replace: bool,
    model: str | None = None,
) -> Check:
    """Allows what sqltree made for this purpose and model. With `replace`, all but a source."""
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
            if source.is_view and not ours and _may_read(catalog, source, names):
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
    """However its schema is spelt, a table with a source's name and columns is that source."""
    if table is None:
        return False
    return table.columns == source.columns and table.name.name.lower() == source.name.name.lower()


def _is_of(catalog: Catalog, relation: Relation, model: str) -> bool:
    if relation.is_view:
        return catalog.dialect.string(model).lower() in catalog.definition(relation).lower()
    found = catalog.session.value(f"SELECT model FROM {catalog.quote_table(relation.name)} LIMIT 1")
    return found is None or bool(found.lower() == model.lower())


def _may_read(catalog: Catalog, view: Relation, tables: Sequence[TableName]) -> bool:
    """Through any number of views. One whose SQL is hidden may read anything."""
    unseen = dict(catalog.views())
    texts = [view.name.name]
    for text in texts:
        texts += [unseen.pop(name) for name in list(unseen) if mentions(text, name.name)]
    return any(not text or mentions(text, table.name) for text in texts[1:] for table in tables)
