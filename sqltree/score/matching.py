"""Finding a model's columns in another table, which may hold them as other types."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from itertools import chain

import sqlalchemy as sa

from sqltree.db.compiler import present
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError, shell_quoted, suggestion
from sqltree.model.columns import Column
from sqltree.model.conditions import OneOf
from sqltree.model.model import Model
from sqltree.model.values import Kind, Value

_EXAMPLES: dict[Kind, Value] = {
    Kind.TEXT: "a",
    Kind.DATE: date(2000, 1, 1),
    Kind.DATETIME: datetime(2000, 1, 1),
}
_WHOLE = re.compile(r"[-+]?\d{1,30}(\.0*)?")


def column_in(relation: Relation, trained: Column, model: Model) -> Column:
    """A model's column as this table has it, since spelling a rule depends on the native type."""
    found = _found(relation, trained, model)
    if not _is_alike(found, trained):
        raise InputError(_difference(relation, found, trained, model))
    return replace(trained, name=found.name, native_type=found.native_type)


@dataclass(frozen=True)
class Matcher:
    session: Session
    relation: Relation
    model: Model

    def match(self, rows: Rows, names: Iterable[str]) -> tuple[Rows, dict[str, Column]]:
        """The columns, and the rows with any that had to be converted beside their own."""
        columns, converted = {total.name: total for total in self.model.totals}, []
        for place, name in enumerate(self.model.sources(names)):
            trained = self.model.column_named[name]
            found = _found(self.relation, trained, self.model)
            if _is_alike(found, trained):
                columns[name] = column_in(self.relation, trained, self.model)
            else:
                columns[name] = replace(trained, name=f"sqltree_as_{place}", native_type="")
                converted.append(self._converted(rows, found, trained).label(columns[name].name))
        if converted:
            # Under the table's own name, which --where may use.
            source = sa.select(raw("*"), *converted).select_from(rows.source)
            rows = replace(
                rows, source=source.subquery(sa.quoted_name(self.relation.name.name, True))
            )
        return rows, columns

    def _converted(self, rows: Rows, found: Column, trained: Column) -> Sql:
        dialect, wanted = self.session.dialect, replace(trained, native_type="")
        value = dialect.column(found.name)
        filled = value.is_not(None) if found.kind is Kind.OTHER else present(dialect, found)
        if not self._has_any(rows.where(filled)):
            example = dialect.literal(_EXAMPLES.get(wanted.kind, Decimal(0)), wanted)
            return sa.case((raw("1") == raw("0"), example))
        problem = _difference(self.relation, found, trained, self.model)
        if wanted.kind is not Kind.TEXT or found.kind not in (Kind.INTEGER, Kind.BOOLEAN):
            raise InputError(f"{problem} Correct its values, or give the column that type.")
        known = set(self._categories(trained))
        if found.kind is Kind.BOOLEAN and {"true", "false"} & {text.lower() for text in known}:
            truths = ((dialect.truth(found, truth), raw(f"'{truth}'")) for truth in (True, False))
            return sa.case(*truths)
        if found.kind is Kind.BOOLEAN and dialect.is_boolean(found):
            raise InputError(f"{problem} Load it with --text {shell_quoted(found.name)}.")
        for text in filter(_WHOLE.fullmatch, sorted(known)):
            number = str(int(Decimal(text)))
            if number != text and self._has_any(rows.where(value == raw(number))):
                raise InputError(
                    f"{problem} Its {number} may or may not be the code '{text}'. "
                    f"Load it with --text {shell_quoted(found.name)}."
                )
        return sa.cast(value, sa.String)

    def _has_any(self, rows: Rows) -> bool:
        with self.session.reading():
            return bool(self.session.rows(rows.select(raw("1")).limit(1)))

    def _categories(self, column: Column) -> Iterable[str]:
        nodes = (node.condition for tree in self.model.trees for node in tree.nodes)
        asked = chain(
            nodes, (term.condition for total in self.model.totals for term in total.terms)
        )
        lists = [
            c.values + c.seen for c in asked if isinstance(c, OneOf) and c.column == column.name
        ]
        lists += [tuple(value for value, _ in column.value_counts if value), column.stand_ins]
        lists += [self.model.classes.labels] * (column is self.model.target)
        return (str(value) for values in lists for value in values)


def _found(relation: Relation, trained: Column, model: Model) -> Column:
    if found := relation.find(trained.name):
        return found
    hint = suggestion(trained.name, {c.name for c in relation.columns} - set(model.column_named))
    raise InputError(
        f"Table '{relation.name}' has no column '{trained.name}', which {model.reference} "
        f"needs.{hint if 'mean' in hint else ''}"
    )


def _is_alike(found: Column, trained: Column) -> bool:
    """A date is its midnight."""
    kinds = found.kind, trained.kind
    is_number = found.kind.is_number and trained.kind.is_number
    return is_number or found.kind is trained.kind or kinds == (Kind.DATE, Kind.DATETIME)


def _difference(relation: Relation, found: Column, trained: Column, model: Model) -> str:
    return (
        f"Column '{found.name}' of '{relation.name}' holds {found.kind} values "
        f"({found.native_type}), but {model.reference} was trained on {trained.kind} values "
        f"({trained.native_type})."
    )
