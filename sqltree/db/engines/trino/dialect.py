"""Trino, as a source. It has no transactions across its connectors, so it cannot be the store."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.dialect import Dialect, kind_of
from sqltree.db.engines.runner import Runner
from sqltree.db.engines.spelling import Sql, Unusable, raw
from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value, spell_number

_KINDS = {
    Kind.BOOLEAN: r"boolean$",
    Kind.INTEGER: r"(tinyint|smallint|integer|bigint)$|decimal\(\d+, ?0\)",
    Kind.DECIMAL: r"decimal",
    Kind.FLOAT: r"(real|double)$",
    Kind.DATE: r"date$",
    Kind.DATETIME: r"timestamp",
    Kind.TEXT: r"(var)?char|uuid$",
}
_RESERVED = frozenset(
    {"auto", "cube", "deallocate", "execute", "extract", "listagg", "normalize", "prepare"}
    | {"rollup", "skip", "trim", "uescape", "unnest"}
)


class Trino(Dialect):
    """The dialect of Trino."""

    name = "trino"
    driver = "trino"
    driver_advice = "Install it with: pip install trino"
    longest_name = 128
    longest_statement = 1_000_000
    nodes_at_once = 1500
    begin_write = ()
    has_transactions = False
    transactional_ddl = False
    grouping_sets = 24
    double_type = "DOUBLE"
    trims_other_blanks = True
    single_floats = ("real",)

    def quote(self, name: str) -> str:
        is_reserved = name in _RESERVED or name.startswith(("current_", "json_"))
        if is_reserved:
            return '"' + name.replace('"', '""') + '"'
        return super().quote(name)

    def number(self, number: Decimal, column: Column) -> str:
        digits = spell_number(number)
        if self.is_single_float(column):
            return f"REAL '{digits}'"
        is_long = not number.is_finite() or (len(digits) > 15 and column.kind is Kind.FLOAT)
        return f"DOUBLE '{digits}'" if is_long else digits

    def moment(self, moment: date, column: Column) -> str:
        if self.is_zoned(column):
            return f"TIMESTAMP '{moment} UTC'"
        return super().moment(moment, column)

    def text_type(self, longest: int) -> str:
        return "VARCHAR"

    def unusable(self, column: Column) -> Unusable | None:
        if column.kind is not Kind.FLOAT and column.native_type not in ("real", "double"):
            return None
        is_nan = f"is_nan({self.quote(column.name)})"
        return Unusable(raw(is_nan), raw(f"NOT {is_nan}"), sorts_high=None)

    def cuts_below(self, column: Column, cuts: Sequence[Value], among: int) -> str | None:
        """Count the cuts with a filter over an array, since Trino cannot compile a long CASE."""
        if len(cuts) > max(among // 16, 16):
            return None
        listed = ", ".join(self.sql_literal(cut, column) for cut in cuts)
        value = self.render(self.operand(column))
        return f"cardinality(filter(ARRAY[{listed}], sqltree_cut -> sqltree_cut < {value}))"

    def text_hash(self, text: str) -> str:
        return f"from_base(substr(to_hex(sha256(to_utf8({text}))), 1, 7), 16)"

    def ascending(self, key: Sql) -> Sql:
        return key.nulls_first()

    def fetchable(self, value: Sql, column: Column) -> Sql:
        return (
            sa.cast(value, sa.String) if column.kind is Kind.DATE else self._in_utc(value, column)
        )

    def _in_utc(self, value: Sql, column: Column) -> Sql:
        if not self.is_zoned(column):
            return value
        return raw(f"CAST(({self.render(value)}) AT TIME ZONE 'UTC' AS TIMESTAMP(6))")

    def exact_text(self, column: Column) -> Sql:
        text = self.column(column.name)
        return text if column.native_type.startswith("varchar") else sa.cast(text, sa.String)

    def describe(self, session: Runner, table: TableName) -> Relation | None:
        found = self._catalogue(session, "table_type", "tables", table)
        if not found:
            return None
        rows = self._catalogue(
            session, "ordinal_position, column_name, data_type", "columns", table
        )
        columns = tuple(
            Column(name, kind_of(native, _KINDS), native) for _, name, native in sorted(rows)
        )
        return Relation(table, found[0][0] == "VIEW", columns)

    def _catalogue(self, session: Runner, fields: str, source: str, table: TableName) -> list[Any]:
        if not (schema := table.schema or session.driver.schema):
            raise InputError("Give the schema in the URL, as in trino://user@host/catalog/schema.")
        return session.rows(
            f"SELECT {fields} FROM information_schema.{source} WHERE table_schema = "
            f"{self.string(schema.lower())} AND table_name = {self.string(table.name.lower())}"
        )

    def canceller(self, session: Runner) -> Callable[[], object]:
        cursors: list[Any] = []

        def remember(_connection: object, cursor: object, *_: object) -> None:
            cursors[:] = [cursor]

        sa.event.listen(session.connection, "before_cursor_execute", remember)
        return lambda: [cursor.cancel() for cursor in cursors]

    def error_text(self, error: BaseException) -> str:
        return str(getattr(error, "message", error))

    def is_bad_statement(self, error: sa.exc.DBAPIError) -> bool:
        return "Access Denied" not in str(error.orig) and super().is_bad_statement(error)

    def begin_snapshot(self, session: Runner) -> None:
        """Do nothing, as there are no snapshots. Counts that disagree then show a change."""

    @contextmanager
    def lock(self, session: Runner, name: str) -> Iterator[None]:
        yield
