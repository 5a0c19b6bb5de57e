"""How rules and values are spelt in an engine's SQL. The defaults are the standard's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect

from sqltree.db.engines.keywords import needs_quotes
from sqltree.db.relations import TableName
from sqltree.model.columns import Column
from sqltree.model.values import (
    FOLDS_INTO_ASCII,
    Kind,
    Value,
    fold,
    fold_character,
    other_cases,
    spell_number,
    strays_in,
)

Sql = sa.ColumnElement[Any]


class Unusable(NamedTuple):
    """Values that are not NULL and yet count as missing, such as NaN or a zero date."""

    test: Sql
    negation: Sql
    sorts_high: bool | None
    """Whether they compare as greater than every real value, as less, or with None, as neither."""


def raw(text: str) -> Sql:
    """SQL text as an expression, neither quoted nor checked."""
    return sa.literal_column(text)


class Spelling:
    """Writes names, values and tests of text in one engine's SQL, without a connection."""

    name: str
    uses_translate = True
    trims_other_blanks = False
    """Whether TRIM takes more than spaces, unless it is told what to take."""
    has_booleans = True
    single_floats: tuple[str, ...] = ()
    """Native type names that hold a float in 32 bits."""
    zoned_type = "timestamp with time zone"
    """The native type that holds an instant, which each session shows in its own time zone."""
    deepest_case = 100
    """How deep CASE expressions may nest."""
    indexes_lists = False
    """Whether an element of a list of constants is quicker to plan than a long CASE."""
    longest_statement: int | None = None
    """The limit on a statement in characters, if a scan or a tree can reach it."""

    def new_compiler(self) -> sa.Dialect:
        """A SQLAlchemy dialect with named parameters, which leaves `%` in the SQL alone."""
        return DefaultDialect(paramstyle="named")

    @cached_property
    def _compiler(self) -> sa.Dialect:
        return self.new_compiler()

    def render(self, statement: sa.ClauseElement) -> str:
        """The statement as text, with its values written in."""
        options = {"literal_binds": True}
        return str(statement.compile(dialect=self._compiler, compile_kwargs=options))

    def is_too_long(self, sql: sa.ClauseElement, share: float = 1) -> bool:
        """Whether it would take more than that share of the longest statement."""
        limit = self.longest_statement
        return limit is not None and len(self.render(sql)) > share * limit

    def quote(self, name: str) -> str:
        if needs_quotes(name):
            return self._compiler.identifier_preparer.quote_identifier(name)
        return name

    def stored(self, name: str) -> str:
        """The name as the engine's catalogue holds it."""
        return name

    def quote_table(self, table: TableName) -> str:
        return ".".join(self.quote(part) for part in (table.schema, table.name) if part)

    def column(self, name: str) -> Sql:
        return raw(self.quote(name))

    def table(self, table: TableName, columns: Iterable[str] = ()) -> sa.TableClause:
        return sa.table(
            sa.quoted_name(table.name, True),
            *(sa.column(sa.quoted_name(name, True)) for name in columns),
            schema=sa.quoted_name(table.schema, True) if table.schema else None,
        )

    def string(self, text: str) -> str:
        return "'" + text.replace("'", "''") + "'"

    def literal(self, value: Value, column: Column) -> Sql:
        """`sql_literal` as an expression."""
        return raw(self.sql_literal(value, column))

    def sql_literal(self, value: Value, column: Column) -> str:
        """The value as a literal whose comparison with the column is exact."""
        if isinstance(value, str):
            return self.string(value)
        if isinstance(value, Decimal):
            if column.kind is Kind.BOOLEAN and self.is_boolean(column):
                return "true" if value else "false"
            return self.number(value, column)
        return self.moment(value, column)

    def number(self, number: Decimal, column: Column) -> str:
        return spell_number(number)

    def double(self, number: float) -> str:
        """A float literal. It has an exponent, since a bare fraction would be a decimal."""
        return repr(number) if "e" in repr(number) else f"{number!r}e0"

    def moment(self, moment: date, column: Column) -> str:
        """A date or timestamp literal for comparison with the column."""
        return f"{'TIMESTAMP' if isinstance(moment, datetime) else 'DATE'} '{moment}'"

    def is_boolean(self, column: Column) -> bool:
        return self.has_booleans and column.native_type.lower() == "boolean"

    def is_single_float(self, column: Column) -> bool:
        return column.native_type.lower().startswith(self.single_floats)

    def is_zoned(self, column: Column) -> bool:
        """Whether the column holds instants, which each session shows in its own time zone."""
        return re.sub(r"\(\d+\)", "", column.native_type.lower()) == self.zoned_type

    def operand(self, column: Column) -> Sql:
        """What a rule compares with a literal, for any kind of column but text."""
        if self.is_boolean(column) and column.kind is not Kind.BOOLEAN:
            return self.as_integer(column)
        return self.column(column.name)

    def truth(self, column: Column, wanted: bool) -> Sql:
        """The test that a boolean column, or a number that stands for one, is as wanted."""
        value = self.column(column.name)
        if self.is_boolean(column):
            return value == self.literal(Decimal(wanted), column)
        return value != raw("0") if wanted else value == raw("0")

    def as_integer(self, column: Column) -> Sql:
        return sa.cast(self.column(column.name), sa.Integer)

    def unusable(self, column: Column) -> Unusable | None:
        """The tests for the column's values that count as missing, if it can hold any."""
        return None

    def cuts_below(self, column: Column, cuts: Sequence[Value], among: int) -> str | None:
        """How many of these cuts are under the value, unless a CASE is the better way.

        `among` is how many cuts the column has in all.
        """
        return None

    def exact_text(self, column: Column) -> Sql:
        """The column as text that compares character by character."""
        return self.column(column.name)

    def text_key(self, column: Column) -> Sql:
        """The column as exact text, in the form in which it is grouped and fetched."""
        return self.exact_text(column)

    def sortable(self, text: Sql) -> Sql:
        """Exact text in the form in which the engine sorts it soonest."""
        return text

    def replace_stray(self, text: Sql, stray: str, replacement: str) -> Sql:
        """Replace a character that LOWER or TRIM would miss, such as a tab."""
        return sa.func.REPLACE(text, sa.func.CHR(ord(stray)), raw(self.string(replacement)))

    def lower_folds(self, letter: str) -> bool:
        """Whether LOWER can be relied on to fold this letter from beyond ASCII."""
        return False

    def replace_letters(self, text: Sql, letters: str) -> Sql:
        """Fold these letters by name, where LOWER cannot be relied on."""
        if self.uses_translate:
            folded = "".join(map(fold_character, letters))
            return sa.func.TRANSLATE(text, raw(self.string(letters)), raw(self.string(folded)))
        for letter in letters:
            text = self.replace_stray(text, letter, fold_character(letter))
        return text

    def lowered(self, column: Column) -> Sql:
        """The column trimmed and in lower case, with its stray characters replaced."""
        text = self.exact_text(column)
        for stray in column.strays:
            text = self.replace_stray(text, stray, fold_character(stray))
        return sa.func.LOWER(self.trimmed(text))

    def folded(self, column: Column, characters: str) -> Sql:
        """The text as `fold` gives it, provided that it holds no other characters than these."""
        strays = strays_in(characters)
        text = self.lowered(replace(column, strays="".join(sorted(strays))))
        missed = "".join(
            letter
            for letter in characters
            if letter in other_cases(fold_character(letter)) and not self.lower_folds(letter)
        )
        return self.fold_letters(text, missed) if missed else text

    def fold_letters(self, text: Sql, letters: str) -> Sql:
        """Like `replace_letters`, for SQL that only sqltree's own connections run."""
        return self.replace_letters(text, letters)

    def decimal_text(self, number: Sql, places: int) -> Sql:
        """The number as text, rounded to some places and without trailing zeros."""
        fixed = self.fixed_text(number, places)
        return sa.func.RTRIM(sa.func.RTRIM(fixed, raw("'0'")), raw("'.'"))

    def fixed_text(self, number: Sql, places: int) -> Sql:
        """The number as text with exactly this many places."""
        return sa.cast(sa.cast(number, sa.DECIMAL(30, places)), sa.String)

    def trimmed(self, text: Sql) -> Sql:
        """The text without spaces at its ends. Other blanks stay."""
        return sa.func.TRIM(text, raw("' '")) if self.trims_other_blanks else sa.func.TRIM(text)

    def with_strays_for(self, keys: Sequence[str], column: Column) -> Column:
        """The column, set to fold İ where a key has an i, as other engines' LOWER does unasked."""
        needed = {
            letter
            for letter, folded in FOLDS_INTO_ASCII.items()
            if not self.lower_folds(letter) and any(folded in key for key in keys)
        }
        return replace(column, strays="".join(sorted(needed.union(column.strays))))

    def text_in(self, column: Column, texts: Sequence[str]) -> Sql:
        """Whether the column holds one of the texts, letter case and surrounding blanks aside."""
        keys = [fold(text) for text in texts]
        folded = self.lowered(self.with_strays_for(keys, column))
        # Only letters that occur in the keys can make a difference, which keeps the clause plain.
        others = "".join(other_cases(letter) for letter in sorted(set("".join(keys))))
        if missed_by_lower := "".join(letter for letter in others if not self.lower_folds(letter)):
            folded = self.replace_letters(folded, missed_by_lower)
        return self.among(folded, [self.string(key) for key in keys])

    def among(self, value: Sql, constants: Sequence[str]) -> Sql:
        """The test that a text or a whole number is one of the constants."""
        return is_among(value, [*map(raw, constants)])

    @property
    def in_routes(self) -> "Spelling":
        """The spelling for a CASE of many conditions, which need not be as plain as a rule."""
        return self


def is_among(operand: Sql, literals: Sequence[Sql]) -> Sql:
    """An IN test, or a plain equality if there is one literal."""
    return operand == literals[0] if len(literals) == 1 else operand.in_(literals)
