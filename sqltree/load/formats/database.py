"""Copying a table or view of another database, with one statement."""

import os
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import replace

import sqlalchemy as sa

from sqltree.db import urls
from sqltree.db.database import Database
from sqltree.db.engines import DIALECTS, Dialect
from sqltree.db.engines.spelling import Sql
from sqltree.db.relations import TableName
from sqltree.db.snapshot import blaming_where, selection
from sqltree.db.staged import StagedTable
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import TEXT_OPTIONS
from sqltree.load.formats.values import ColumnBatch, DeclaredColumn, SourceTable, stage_values
from sqltree.load.names import given_names, selected_places
from sqltree.model.columns import Column
from sqltree.model.values import Kind
from sqltree.options.loading import Load

_BINARY = re.compile("blob|binary|bytea", re.IGNORECASE)


def read_database(context: LoadContext, timeout: float | None) -> StagedTable:
    """Stage the rows of the table that --from names. Only the selected columns are fetched."""
    with _open_table(context.options, timeout) as table:
        names = context.selected_columns([column.name for column in table.columns])
        columns = [replace(table.columns[place], name=name) for place, name in names.items()]
        with closing(table.read(list(names))) as batches:
            return stage_values(columns, batches, context)


def check_source(options: Load, timeout: float | None) -> None:
    """Connect, and find the table and its columns, without reading any rows."""
    with _open_table(options, timeout) as table:
        header = [column.name.strip() for column in table.columns]
        selected_places(given_names(header, len(header), options), options)


def _open_table(options: Load, timeout: float | None) -> AbstractContextManager[SourceTable]:
    options.refuse_for(["encoding", *TEXT_OPTIONS], "a table that is copied with --from")
    url = urls.parse(os.fspath(options.source_db or ""))
    if url.password is None and url.host:
        url = url.set(password=os.environ.get("SQLTREE_SOURCE_PASSWORD"))
    if url.get_backend_name() in DIALECTS:
        return _open_in_own_engine(url, str(options.file), options.where, timeout)
    # Imported here, since it brings in SQLAlchemy's other dialects.
    from sqltree.load.formats.reflected import open_reflected

    return open_reflected(url, TableName.parse(str(options.file)), options.where)


@contextmanager
def _open_in_own_engine(
    url: sa.URL, table: str, where: str | None, timeout: float | None
) -> Iterator[SourceTable]:
    """A table of an engine that sqltree has a dialect for."""
    if url.password is None and url.host:
        url = urls.dialect_for(url).with_no_password(url)
    with closing(Database(url, timeout, None)) as database, database.session() as session:
        relation, dialect = session.relation(table), session.dialect
        rows = selection(session, relation, where)

        def read(places: Sequence[int]) -> Generator[ColumnBatch]:
            query = rows.select(*(_selected(relation.columns[place], dialect) for place in places))
            for batch in session.stream(query):
                yield list(zip(*batch, strict=True))

        columns = [
            DeclaredColumn(column.name, Kind.DECIMAL, precision=19, scale=2)
            if _is_money(column)
            else declared_as(column, dialect)
            for column in relation.columns
        ]
        with session.reading(brief=True), blaming_where(where):
            yield SourceTable(columns, read)


def _is_money(column: Column) -> bool:
    """Whether it has PostgreSQL's type money, whose text has the signs of the server's locale."""
    return column.kind is Kind.OTHER and column.native_type == "money"


def _selected(column: Column, dialect: Dialect) -> Sql:
    value = dialect.column(column.name)
    if _is_money(column):
        return sa.cast(value, sa.Numeric)
    if column.kind is Kind.OTHER and not _BINARY.search(column.native_type):
        return sa.cast(value, sa.String)
    return dialect.fetchable(value, column)


def declared_as(column: Column, dialect: Dialect) -> DeclaredColumn:
    """What a column's native type says about the values that its driver returns."""
    native, kind = column.native_type.lower(), column.kind
    if native.startswith(("decimal", "numeric")) and kind.is_number:
        # Either size may be left out.
        precision, scale, *_ = [*map(int, re.findall(r"\d+", native)), 0, 0]
        return DeclaredColumn(column.name, Kind.DECIMAL, precision, scale)
    return DeclaredColumn(
        column.name,
        Kind.TEXT if kind is Kind.OTHER else kind,
        is_wide=kind is Kind.INTEGER and ("big" in native or "huge" in native),
        is_single=dialect.is_single_float(column),
    )
