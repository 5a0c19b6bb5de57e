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
from sqltree.metadata.facts import facts_of
from sqltree.model.as_of import are_different_days, remembered_cuts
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
    """A model's column with this table's name and native type, on which a rule's SQL depends."""
    found = _required_column(relation, trained, model)
    if not _is_alike(found, trained):
        raise InputError(_difference(relation, found, trained, model))
    return replace(trained, name=found.name, native_type=found.native_type)


@dataclass(frozen=True)
class Matcher:
    """Finds a model's columns in a table, and converts those whose type differs."""

    session: Session
    relation: Relation
    model: Model

    def match(self, rows: Rows, names: Iterable[str]) -> tuple[Rows, dict[str, Column]]:
        """The rows, with any converted columns added, and each of the model's columns in them."""
        self._check_cuts()
        columns, converted = {total.name: total for total in self.model.totals}, []
        for place, name in enumerate(self.model.sources(names)):
            trained = self.model.column_named[name]
            found = _required_column(self.relation, trained, self.model)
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

    def _check_cuts(self) -> None:
        """Refuses columns of activity that were cut at another day than in training."""
        if not (remembered := remembered_cuts(self.model)):
            return
        as_of = facts_of(self.session, self.relation).as_of
        for name, trained in remembered.items():
            column = self.relation.find(name)
            if column and are_different_days(trained, found := as_of.get(column.name, "")):
                raise InputError(
                    f"'{column.name}' of '{self.relation.name}' was cut at {found}, but "
                    f"{self.model.reference} learned it at {trained}. The same figure means "
                    f"something else on another day. Run 'sqltree activity' with {trained}, or "
                    "train a model on this cut."
                )

    def _converted(self, rows: Rows, found: Column, trained: Column) -> Sql:
        """SQL for the column as its trained type. Raises InputError if meaning would be lost."""
        dialect, wanted = self.session.dialect, replace(trained, native_type="")
        value = dialect.column(found.name)
        filled = value.is_not(None) if found.kind is Kind.OTHER else present(dialect, found)
        if not self._has_any(rows.where(filled)):
            # A NULL of the trained type.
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
        """Every value of the column that the model knows."""
        nodes = (node.condition for tree in self.model.trees for node in tree.nodes)
        asked = chain(
            nodes, (term.condition for total in self.model.totals for term in total.terms)
        )
        lists = [
            c.values + c.seen for c in asked if isinstance(c, OneOf) and c.column == column.name
        ]
        lists += [tuple(value for value, _ in column.value_counts if value), column.stand_ins]
        if column is self.model.target:
            lists += [self.model.outcome.labels, self.model.outcome.positive_values]
        return (str(value) for values in lists for value in values)


def _required_column(relation: Relation, trained: Column, model: Model) -> Column:
    """The table's column of the same name. Raises InputError if there is none."""
    if found := relation.find(trained.name):
        return found
    hint = suggestion(trained.name, {c.name for c in relation.columns} - set(model.column_named))
    raise InputError(
        f"Table '{relation.name}' has no column '{trained.name}', which {model.reference} "
        f"needs.{hint if hint.endswith('?') else ''}"
    )


def _is_alike(found: Column, trained: Column) -> bool:
    """Whether rules on the trained column hold unchanged on this one. A date is its midnight."""
    kinds = found.kind, trained.kind
    is_number = found.kind.is_number and trained.kind.is_number
    return is_number or found.kind is trained.kind or kinds == (Kind.DATE, Kind.DATETIME)


def _difference(relation: Relation, found: Column, trained: Column, model: Model) -> str:
    """A sentence that says how the two columns' types differ."""
    return (
        f"Column '{found.name}' of '{relation.name}' holds {found.kind} values "
        f"({found.native_type}), but {model.reference} was trained on {trained.kind} values "
        f"({trained.native_type})."
    )
