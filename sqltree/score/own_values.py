"""A row's own value in a column as text, which every engine spells alike."""

from decimal import Decimal

import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.columns import Column
from sqltree.model.conditions import OneOf, Range, is_missing
from sqltree.model.model import Model
from sqltree.model.values import Kind

_FEWEST_PLACES, _MOST_PLACES = 3, 12
_LARGEST_ROUNDED = 1e10
_NUDGE = 1 + 1e-14
"""Moves a half away from zero, since engines round an exact one differently."""
_TIME_CHARACTERS = {Kind.DATE: len("2000-01-01"), Kind.DATETIME: len("2000-01-01 00:00:00")}


def own_value(model: Model, compiler: Compiler, name: str) -> Sql:
    """The value of one of the model's inputs, in the codebook's words if it has any."""
    words = [(is_missing(name), "not recorded")]
    column = model.column_named[name]
    words += [(OneOf(name, (code,)), f'"{answer}"') for code, answer in column.wording.answers]
    whens = [(compiler.condition(test), raw(compiler.dialect.string(text))) for test, text in words]
    return sa.case(*whens, else_=_as_text(compiler, compiler.columns[name], _places(model, name)))


def _as_text(compiler: Compiler, column: Column, places: int) -> Sql:
    dialect = compiler.dialect
    if column.kind is Kind.TEXT:
        quote = sa.type_coerce(raw("'\"'"), sa.String)
        return (
            quote + sa.type_coerce(dialect.trimmed(dialect.exact_text(column)), sa.String) + quote
        )
    if column.kind is Kind.BOOLEAN:
        return sa.case((dialect.truth(column, True), raw("'yes'")), else_=raw("'no'"))
    value = dialect.operand(column)
    plain = sa.cast(value, sa.String)
    if column.kind.is_time:
        return sa.func.SUBSTR(plain, raw("1"), raw(str(_TIME_CHARACTERS[column.kind])))
    if column.kind is Kind.INTEGER:
        return plain
    size = sa.func.ABS(value)
    rounded = dialect.decimal_text(value * raw(dialect.double(_NUDGE)), places)
    return sa.case(
        (size < raw(dialect.double(0.5 / 10**places)), raw("'0'")),
        (size < raw(dialect.double(_LARGEST_ROUNDED)), rounded),
        else_=plain,
    )


def _places(model: Model, name: str) -> int:
    """The decimal places to show: enough to tell a value from the column's thresholds."""
    asked = [node.condition for node in model.tree.nodes] + [t.condition for t in model.terms]
    ranges = [each for each in asked if isinstance(each, Range) and each.column == name]
    bounds = [bound for each in ranges for bound in (each.low, each.high)]
    numbers = [bound for bound in bounds if isinstance(bound, Decimal) and bound.is_finite()]
    places = [-int(number.normalize().as_tuple().exponent) for number in numbers]
    return min(max([_FEWEST_PLACES, *places]), _MOST_PLACES)
