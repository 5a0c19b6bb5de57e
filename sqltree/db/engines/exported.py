"""Engines that rules are exported to and that sqltree does not run on. Tested only on H2."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal

import sqlalchemy as sa
from sqlalchemy.dialects.mssql.base import MSDialect
from sqlalchemy.dialects.oracle.base import OracleDialect

from sqltree.db.engines.spelling import Spelling, Sql, Unusable, raw
from sqltree.model.columns import Column
from sqltree.model.values import Kind, spell_number


class _Exported(Spelling):
    """The spelling that the engines for export share."""

    has_booleans = False
    uses_translate = False
    single_floats = ("real",)

    def quote(self, name: str) -> str:
        """Quote every name, so that no list of reserved words has to be complete."""
        return self._compiler.identifier_preparer.quote_identifier(self.stored(name))

    def stored(self, name: str) -> str:
        """The name in capitals if it needs no quotes, as it was then created without them."""
        return name.upper() if re.fullmatch(r"[^\W\d_][\w$#]*", name) else name

    def number(self, number: Decimal, column: Column) -> str:
        digits = spell_number(number)
        return (
            f"CAST({digits} AS {self.single_floats[0].upper()})"
            if self.is_single_float(column)
            else digits
        )

    def replace_stray(self, text: Sql, stray: str, replacement: str) -> Sql:
        if stray.isascii():
            return super().replace_stray(text, stray, replacement)
        return sa.func.REPLACE(text, raw(self.string(stray)), raw(self.string(replacement)))


class SqlServer(_Exported):
    """The spelling of SQL Server, from 2017, which added TRIM."""

    name = "mssql"
    deepest_case = 10

    def new_compiler(self) -> sa.Dialect:
        return MSDialect(paramstyle="named")  # type: ignore[no-untyped-call]

    def stored(self, name: str) -> str:
        return name

    def string(self, text: str) -> str:
        return "N" + super().string(text)

    def moment(self, moment: date, column: Column) -> str:
        kind = "DATETIME2" if isinstance(moment, datetime) else "DATE"
        return f"CAST('{moment.isoformat()}' AS {kind})"

    def exact_text(self, column: Column) -> Sql:
        name = self.quote(column.name)
        return raw(f"CAST({name} AS NVARCHAR(4000)) COLLATE Latin1_General_100_BIN2")

    def replace_stray(self, text: Sql, stray: str, replacement: str) -> Sql:
        found = sa.func.NCHAR(ord(stray)) if stray.isascii() else raw(self.string(stray))
        return sa.func.REPLACE(text, found, raw(self.string(replacement)))


class Oracle(_Exported):
    """The spelling of Oracle."""

    name = "oracle"
    single_floats = ("binary_float",)
    _LONGEST_LIST = 1000

    def new_compiler(self) -> sa.Dialect:
        return OracleDialect(paramstyle="named")

    def unusable(self, column: Column) -> Unusable | None:
        if column.kind is not Kind.FLOAT:
            return None
        value, nan = self.column(column.name), raw("BINARY_DOUBLE_NAN")
        return Unusable(value == nan, value != nan, sorts_high=True)

    def string(self, text: str) -> str:
        """A string literal, with a blank for empty text.

        Empty text is NULL here, and equals nothing. `lowered` gives a blank in its place too.
        """
        return super().string(text or " ")

    def lowered(self, column: Column) -> Sql:
        return sa.func.COALESCE(super().lowered(column), raw("' '"))

    def text_in(self, column: Column, texts: Sequence[str]) -> Sql:
        starts = range(0, len(texts), self._LONGEST_LIST)
        among = super().text_in
        return sa.or_(*(among(column, texts[i : i + self._LONGEST_LIST]) for i in starts))


class Db2(_Exported):
    """The spelling of Db2."""

    name = "db2"


EXPORTED: dict[str, Spelling] = {each.name: each for each in (SqlServer(), Oracle(), Db2())}
