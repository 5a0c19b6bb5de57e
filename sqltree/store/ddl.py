"""Building blocks for the revisions in migrations/.

MySQL commits each DDL statement, so a killed upgrade runs again from its start: every step here
can be repeated.
"""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from alembic import op

from sqltree.db.engines import DIALECTS, Dialect
from sqltree.store.column_types import LONG_TEXT, NAME, WORD, keys, numbers, optional, required
from sqltree.store.comments import COMMENTS

__all__ = [
    "LONG_TEXT",
    "NAME",
    "WORD",
    "create_part",
    "create_table",
    "create_view",
    "keys",
    "numbers",
    "of",
    "optional",
    "required",
]

# Whatever the database's defaults are, the store rolls back, holds any script and compares exactly.
_TABLE_OPTIONS: dict[str, Any] = {
    f"{engine}_{option}": value
    for engine in ("mysql", "mariadb")
    for option, value in {
        "engine": "InnoDB",
        "charset": "utf8mb4",
        "collate": "utf8mb4_bin",
    }.items()
}


def dialect() -> Dialect:
    """The dialect of the store that is being migrated."""
    return DIALECTS[op.get_context().dialect.name]


def create_table(name: str, *items: sa.schema.SchemaItem) -> None:
    """Creates a table unless it exists."""
    # MySQL takes no comments on a view, but shows those of the columns behind it.
    for item in items if op.get_context().dialect.inline_comments else ():
        if isinstance(item, sa.Column):
            item.comment = COMMENTS.get(item.name)
    op.create_table(name, *items, if_not_exists=True, **_TABLE_OPTIONS)


def create_part(name: str, *columns: sa.Column[Any]) -> None:
    """Creates a table whose rows belong to one version of a model."""
    owner = sa.ForeignKeyConstraint(
        ["model", "version"],
        ["sqltree_versions.model", "sqltree_versions.version"],
        name=f"{name}_owner",
    )
    create_table(name, *keys(), *columns, *([owner] if dialect().has_usable_foreign_keys else []))


def allow_null(table: str, name: str, type_: Any) -> None:
    """Lets a column hold NULL. MySQL restates the whole column, comment and all."""
    comment = COMMENTS.get(name) if op.get_context().dialect.inline_comments else None
    op.alter_column(table, name, existing_type=type_, existing_comment=comment, nullable=True)


def of(alias: str, names: str) -> dict[str, str]:
    """Columns of a view that pass through from one table."""
    return {name: f"{alias}.{name}" for name in names.split()}


def create_view(name: str, columns: Mapping[str, str], source: str) -> None:
    """Creates or replaces a view, with a comment on each column.

    The comments also stand in the statement, which is all that SQLite keeps.
    """
    listed = ",\n".join(f"  /* {COMMENTS[c]} */ {value} AS {c}" for c, value in columns.items())
    query = f"SELECT\n{listed}\nFROM {source}"
    # Replacing a view, where the engine can, keeps the grants on it.
    if dialect().replaces_views:
        op.execute(f"CREATE OR REPLACE VIEW {name} AS {query}")
    else:
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(f"CREATE VIEW {name} AS {query}")
    for column in columns if dialect().comments_on_views else ():
        op.execute(f"COMMENT ON COLUMN {name}.{column} IS {dialect().string(COMMENTS[column])}")
