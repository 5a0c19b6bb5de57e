"""A table or view of another database, read by one statement."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import sqlalchemy as sa

from sqltree.db import urls
from sqltree.db.database import Database
from sqltree.db.engines import DIALECTS, Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import TableName
from sqltree.db.snapshot import blaming_where, selection
from sqltree.db.staged import StagedTable
from sqltree.errors import ConnectionFailedError, DatabaseError, InputError, suggestion
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import TEXT_OPTIONS
from sqltree.load.formats.values import Batch, Declared, stage_values
from sqltree.model.columns import Column
from sqltree.model.values import Kind
from sqltree.options.loading import Load

_Reading = Iterator[tuple[list[Declared], Iterator[Batch]]]

_ROWS_AT_ONCE = 10_000
_BINARY = re.compile("blob|binary|bytea", re.IGNORECASE)
_ISOLATION = {"mssql": "SNAPSHOT"}
"""Where one statement would otherwise see rows that were committed while it ran."""
_KINDS: dict[Any, Kind] = {
    sa.Boolean: Kind.BOOLEAN,
    sa.Integer: Kind.INTEGER,
    sa.Float: Kind.FLOAT,
    sa.Numeric: Kind.DECIMAL,
    sa.DateTime: Kind.DATETIME,
    sa.Date: Kind.DATE,
}


def read_database(context: LoadContext, timeout: float | None) -> StagedTable:
    with _opened(context.options, timeout) as (columns, batches):
        return stage_values(columns, batches, context)


def check_source(options: Load, timeout: float | None) -> None:
    """Connects and finds the table, and reads no rows."""
    with _opened(options, timeout):
        pass


@contextmanager
def _opened(options: Load, timeout: float | None) -> _Reading:
    options.refuse(["encoding", *TEXT_OPTIONS.split()], "a table that is copied with --from")
    url = urls.parse(os.fspath(options.source_db or ""))
    if url.password is None and url.host:
        url = url.set(password=os.environ.get("SQLTREE_SOURCE_PASSWORD"))
    if url.get_backend_name() in DIALECTS:
        yield from _from_own_engine(url, str(options.file), options.where, timeout)
    else:
        yield from _from_other_engine(url, TableName.parse(str(options.file)), options.where)


def _from_own_engine(url: sa.URL, table: str, where: str | None, timeout: float | None) -> _Reading:
    if url.password is None and url.host:
        url = urls.dialect_for(url).with_no_password(url)
    with closing(Database(url, timeout, None)) as database, database.session() as session:
        relation, dialect = session.relation(table), session.dialect
        rows = selection(session, relation, where)
        query = rows.select(*(_selected(column, dialect) for column in relation.columns))
        with session.reading(brief=True), blaming_where(where):
            batches = (list(zip(*some, strict=True)) for some in session.stream(query))
            with closing(batches):
                yield [declared_as(column, dialect) for column in relation.columns], batches


def _selected(column: Column, dialect: Dialect) -> Sql:
    value = dialect.column(column.name)
    if column.kind is Kind.OTHER and not _BINARY.search(column.native_type):
        return sa.cast(value, sa.String)
    return dialect.fetchable(value, column)


def declared_as(column: Column, dialect: Dialect) -> Declared:
    native, kind = column.native_type.lower(), column.kind
    if native.startswith(("decimal", "numeric")) and kind.is_number:
        digits, scale, *_ = [*map(int, re.findall(r"\d+", native)), 0, 0]
        return Declared(column.name, Kind.DECIMAL, digits, scale)
    is_wide = kind is Kind.INTEGER and ("big" in native or "huge" in native)
    kind = Kind.TEXT if kind is Kind.OTHER else kind
    return Declared(column.name, kind, is_wide=is_wide, is_single=dialect.is_single_float(column))


def _from_other_engine(url: sa.URL, name: TableName, where: str | None) -> _Reading:
    level, place = _ISOLATION.get(url.get_backend_name()), urls.label(url)
    try:
        settings = {"isolation_level": level} if level else {}
        connection = sa.create_engine(url, poolclass=sa.NullPool, **settings).connect()
    except (ImportError, sa.exc.NoSuchModuleError) as error:
        raise InputError(f"The driver for {url.drivername} is not installed: {error}") from None
    except (sa.exc.SQLAlchemyError, TypeError, ValueError) as error:
        raise ConnectionFailedError(f"Cannot connect to {place}: {_cause(error, url)}") from None
    try:
        with connection:
            table = _reflected(connection, name, place)
            query = sa.select(table).where(*([raw(f"({where}\n)")] if where else []))

            def batches() -> Iterator[Batch]:
                result = connection.execution_options(yield_per=_ROWS_AT_ONCE).execute(query)
                yield from (list(zip(*some, strict=True)) for some in result.partitions())

            yield list(map(_reflected_column, table.columns)), batches()
    except sa.exc.DBAPIError as error:
        raise DatabaseError(f"Cannot read '{name}' from {place}: {_cause(error, url)}") from None


def _reflected(connection: sa.Connection, name: TableName, place: str) -> sa.Table:
    """Oracle and Db2 hold names in upper case, which SQLAlchemy spells in lower case."""
    inspector, fold = sa.inspect(connection), connection.dialect.requires_name_normalize
    table, schema = (
        part.lower() if part and fold and part.isupper() else part
        for part in (name.name, name.schema)
    )
    try:
        return sa.Table(
            str(table), sa.MetaData(), schema=schema, autoload_with=connection, resolve_fks=False
        )
    except sa.exc.NoSuchTableError:
        hint = suggestion(name.name, inspector.get_table_names(schema))
        raise InputError(f"There is no table or view '{name}' in {place}.{hint}") from None


def _reflected_column(column: sa.Column[Any]) -> Declared:
    kinds = (kind for base, kind in _KINDS.items() if isinstance(column.type, base))
    digits, scale = (max(getattr(column.type, n, 0) or 0, 0) for n in ("precision", "scale"))
    is_wide = isinstance(column.type, sa.BigInteger)
    kind = next(kinds, Kind.TEXT)
    if kind is Kind.INTEGER and isinstance(column.type, sa.Numeric):
        # Oracle's NUMBER is both.
        kind = Kind.DECIMAL
    return Declared(column.name, kind, digits, scale, is_wide)


def _cause(error: Exception, url: sa.URL) -> str:
    return urls.without_password(str(getattr(error, "orig", error)), url)
