"""Reading a table of Oracle, SQL Server, Db2 or another engine, by SQLAlchemy's reflection."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import mssql, oracle
from sqlalchemy.engine.interfaces import ReflectedColumn

from sqltree.db import urls
from sqltree.db.engines.spelling import raw
from sqltree.db.relations import TableName
from sqltree.errors import ConnectionFailedError, DatabaseError, InputError, suggestion
from sqltree.load.formats.values import ColumnBatch, DeclaredColumn, SourceTable
from sqltree.model.values import Kind

_ROWS_AT_ONCE = 10_000
_ISOLATION = {"mssql": "SNAPSHOT"}
"""For engines where one statement would otherwise see rows that were committed while it ran."""
_KINDS: dict[Any, Kind] = {
    sa.Boolean: Kind.BOOLEAN,
    sa.Float: Kind.FLOAT,
    # Before Integer, since Oracle's NUMBER is both.
    sa.Numeric: Kind.DECIMAL,
    sa.Integer: Kind.INTEGER,
    sa.DateTime: Kind.DATETIME,
    sa.Date: Kind.DATE,
}
_MONEY_DIGITS = {mssql.MONEY: 19, mssql.SMALLMONEY: 10}
_MONEY_SCALE = 4
_BASE_OF_SYNONYM = {
    "mssql": """
        SELECT PARSENAME(base_object_name, 1),
               COALESCE(QUOTENAME(PARSENAME(base_object_name, 3)) + '.', '')
               + QUOTENAME(COALESCE(PARSENAME(base_object_name, 2), SCHEMA_NAME()))
        FROM sys.synonyms
        WHERE name = :name AND SCHEMA_NAME(schema_id) = COALESCE(:schema, SCHEMA_NAME())
    """,
    "ibm_db_sa": """
        SELECT base_tabname, RTRIM(base_tabschema) FROM syscat.tables
        WHERE type = 'A' AND tabname = UPPER(:name)
              AND tabschema = COALESCE(UPPER(CAST(:schema AS VARCHAR(128))), CURRENT SCHEMA)
    """,
}
"""By dialect, a query for the name and schema of the table that a synonym stands for."""


@contextmanager
def open_reflected(url: sa.URL, name: TableName, where: str | None) -> Iterator[SourceTable]:
    """A table, view or synonym of an engine that sqltree has no dialect for."""
    database = urls.label(url)
    try:
        with _connect(url) as connection:
            table = _reflect(connection, name, database)
            columns, engine = list(table.columns), connection.dialect.name

            def read(places: Sequence[int]) -> Generator[ColumnBatch]:
                query = sa.select(*(fetched_exactly(columns[place], engine) for place in places))
                if where:
                    # On a line of its own, the bracket is safe from a trailing comment.
                    query = query.where(raw(f"({where}\n)"))
                result = connection.execution_options(yield_per=_ROWS_AT_ONCE).execute(query)
                for batch in result.partitions():
                    yield list(zip(*batch, strict=True))

            yield SourceTable([declared_column(column, engine) for column in columns], read)
    except sa.exc.DBAPIError as error:
        raise DatabaseError(f"Cannot read '{name}' from {database}: {_cause(error, url)}") from None


def _connect(url: sa.URL) -> sa.Connection:
    level = _ISOLATION.get(url.get_backend_name())
    settings = {"isolation_level": level} if level else {}
    try:
        return sa.create_engine(url, poolclass=sa.NullPool, **settings).connect()
    except (ImportError, sa.exc.NoSuchModuleError) as error:
        raise InputError(f"The driver for {url.drivername} is not installed: {error}") from None
    except (sa.exc.SQLAlchemyError, TypeError, ValueError) as error:
        cause = _cause(error, url)
        raise ConnectionFailedError(f"Cannot connect to {urls.label(url)}: {cause}") from None


def _reflect(connection: sa.Connection, name: TableName, database: str) -> sa.TableClause:
    """The table under the user's name for it, with the columns of whatever that stands for."""
    inspector, typed = sa.inspect(connection), name
    if connection.dialect.requires_name_normalize:
        name = TableName(_normalized(name.name), name.schema and _normalized(name.schema))
    for candidate in _candidates(connection, name):
        found: list[ReflectedColumn] = []
        with suppress(sa.exc.NoSuchTableError):
            found = inspector.get_columns(
                candidate.name, candidate.schema, oracle_resolve_synonyms=True
            )
        if found:
            columns = (sa.column(column["name"], column["type"]) for column in found)
            return sa.table(name.name, *columns, schema=name.schema)
    hint = suggestion(typed.name, inspector.get_table_names(name.schema))
    raise InputError(f"There is no table or view '{typed}' in {database}.{hint}")


def _normalized(name: str) -> str:
    """A name that Oracle or Db2 holds in upper case, in the lower case that SQLAlchemy expects."""
    return name.lower() if name.isupper() else name


def _candidates(connection: sa.Connection, name: TableName) -> Iterator[TableName]:
    """The names under which the catalogue may describe a table, in the order to try them."""
    yield name
    engine = connection.dialect.name
    if engine == "oracle" and not name.schema:
        # SQLAlchemy resolves only the synonyms that the given schema owns.
        yield TableName(name.name, "PUBLIC")
    if query := _BASE_OF_SYNONYM.get(engine):
        bases = connection.execute(sa.text(query), {"name": name.name, "schema": name.schema})
        for base, schema in bases.all():
            yield TableName(base, schema)


def fetched_exactly(column: sa.ColumnClause[Any], engine: str) -> sa.ColumnElement[Any]:
    """The expression that brings a column's values to the client with nothing lost."""
    native = column.type
    if isinstance(native, oracle.NUMBER):
        # Without a declared scale, SQLAlchemy would have the driver return floats.
        exact = copy(native)
        exact.asdecimal = True
        return sa.type_coerce(column, exact)
    is_zoned = getattr(native, "timezone", False) or getattr(native, "local_timezone", False)
    if engine == "oracle" and is_zoned:
        # The driver would return the local time, without its offset.
        return sa.func.sys_extract_utc(column, type_=sa.TIMESTAMP())
    return column


def declared_column(column: sa.ColumnClause[Any], engine: str) -> DeclaredColumn:
    """What a reflected type says about the values that its driver returns."""
    native = column.type
    for money, digits in _MONEY_DIGITS.items():
        if isinstance(native, money):
            return DeclaredColumn(column.name, Kind.DECIMAL, digits, _MONEY_SCALE)
    kind = next((kind for base, kind in _KINDS.items() if isinstance(native, base)), Kind.TEXT)
    # Oracle's INTEGER and REAL are NUMBERs, with more digits than the names suggest.
    is_oracle = engine == "oracle"
    is_real = isinstance(native, sa.REAL) and not is_oracle
    return DeclaredColumn(
        column.name,
        kind,
        precision=getattr(native, "precision", None) or 0,
        scale=max(getattr(native, "scale", None) or 0, 0),
        is_wide=isinstance(native, sa.BigInteger) or (is_oracle and kind is Kind.INTEGER),
        is_single=is_real or isinstance(native, oracle.BINARY_FLOAT),
    )


def _cause(error: Exception, url: sa.URL) -> str:
    return urls.without_password(str(getattr(error, "orig", error)), url)
