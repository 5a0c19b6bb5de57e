"""The declared schema is the one that the migrations make, and the one that the manual lists."""

import pytest
import sqlalchemy as sa

from sqltree.kinds import KINDS
from sqltree.store import revisions, schema
from sqltree.store.stored_kind import own_tables
from tests.support.catalog import primary_key
from tests.support.client import connected, run
from tests.support.servers import CHECKOUT

# Asking the kinds for their tables imports them, which completes the metadata.
OWN_TABLES = own_tables(KINDS.values())
BESIDE_THE_STORE = {revisions.VERSION_TABLE, "sqltree_loads", "sqltree_facts"}
# Each engine's other names for the types that SQLAlchemy writes.
SYNONYMS = {"BOOL": "TINYINT", "TIMESTAMP WITHOUT TIME ZONE": "TIMESTAMP"}


def type_name(type_, dialect):
    name = type_.compile(dialect).split(" CHARACTER SET")[0].split(" COLLATE")[0]
    name = SYNONYMS.get(name, name)
    if dialect.name == "duckdb":  # It has one type for text of any length.
        return "VARCHAR" if isinstance(type_, sa.String) else name.removesuffix(" PRECISION")
    return name if isinstance(type_, sa.String) else name.split("(")[0]


def assert_as_declared(url):
    """The same tables, each with the same key and columns: their order, types and NULLs."""
    with connected(url) as connection:
        inspector, dialect = sa.inspect(connection), connection.dialect
        names = {name for name in inspector.get_table_names() if name.startswith(schema.PREFIX)}
        assert names - BESIDE_THE_STORE == set(schema.metadata.tables)
        for name, table in schema.metadata.tables.items():
            found = [
                (column["name"], type_name(column["type"], dialect), column["nullable"])
                for column in inspector.get_columns(name)
            ]
            declared = [(c.name, type_name(c.type, dialect), c.nullable) for c in table.columns]
            assert found == declared, name
            assert primary_key(url, name) == table.primary_key.columns.keys(), name


def test_the_migrations_make_the_declared_schema(db, url):
    db.upgrade()
    assert_as_declared(url)


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize(
    "change",
    [
        "ALTER TABLE sqltree_planes ADD COLUMN extra INTEGER",
        "DROP TABLE sqltree_network_levels",
        "CREATE TABLE sqltree_extra (model TEXT)",
    ],
)
def test_a_migration_that_is_not_declared_is_noticed(db, url, change):
    db.upgrade()
    run(url, change)
    with pytest.raises(AssertionError):
        assert_as_declared(url)


def test_every_table_of_a_version_is_dropped_with_it():
    per_version = {t for t in schema.metadata.tables.values() if "version" in t.primary_key.columns}
    assert per_version == {*schema.PER_VERSION_TABLES, *OWN_TABLES}


def test_the_manual_lists_every_table():
    manual = (CHECKOUT / "docs" / "reference" / "schema.md").read_text(encoding="utf-8")
    assert [name for name in schema.metadata.tables if f"`{name}`" not in manual] == []
