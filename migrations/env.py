"""Runs the revisions: for sqltree, on the connection that it hands over, or for plain Alembic."""

import duckdb_sqlalchemy.alembic_impl  # noqa: F401  (teaches Alembic about DuckDB)
from alembic import context

import sqltree
from sqltree.store.revisions import VERSION_TABLE, changing


def migrate(**options: object) -> None:
    context.configure(version_table=VERSION_TABLE, **options)  # type: ignore[arg-type]
    with context.begin_transaction():
        context.run_migrations()


given = context.config.attributes
if "connection" in given:
    migrate(connection=given["connection"])
elif "url" in given:
    migrate(
        url=given["url"],
        literal_binds=True,
        dialect_opts={"paramstyle": "named"},
        transactional_ddl=False if given["is_in_transaction"] else None,
    )
else:
    with sqltree.connect(
        store=context.get_x_argument(as_dictionary=True).get("store")
    ) as workspace:
        database = workspace.store.database
        if context.is_offline_mode():
            migrate(
                url=database.engine.url, literal_binds=True, dialect_opts={"paramstyle": "named"}
            )
        else:
            with database.session(create=True) as session, changing(session):
                migrate(connection=session.connection)
