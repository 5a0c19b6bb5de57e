"""The columns that say how many rows each stands for, and what each weighs."""

import logging
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from sqltree.db.compiler import Compiler, present
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.model import ROW_COUNT, ROW_WEIGHT, Model
from sqltree.options.models import RerunWeighting, RowWeighting

log = logging.getLogger("sqltree")

MOST_TIMES = 1e9
_WIDEST_RATIO = 1e8
_LARGEST = 1e308


@dataclass(frozen=True)
class RowWeights:
    """The columns of --row-count and --row-weight, either of which may be absent."""

    count: Column | None = None
    weight: Column | None = None
    lightest: float = 1
    heaviest: float = 1
    """With `lightest`, the range of the weights above 0, once they have been checked."""

    @classmethod
    def for_rerun(cls, relation: Relation, given: RerunWeighting, model: Model) -> "RowWeights":
        """The columns to rerun a model with: those given, or else its own, which must exist."""
        inherited: dict[str, Any] = {}
        for option in (ROW_COUNT, ROW_WEIGHT) if given.model_weights else ():
            name, flag = model.settings.get(option), given.flag(option)
            if not name or getattr(given, option):
                continue
            if not relation.find(name):
                raise InputError(
                    f"{model.reference} was trained with {flag} '{name}', and '{relation.name}' "
                    f"has no such column. Name its column with {flag}, or do without by "
                    f"{given.flag('model_weights')}."
                )
            log.info("Using, as in training: %s '%s'.", flag, name)
            inherited[option] = name
        return cls.of(relation, replace(given, **inherited))

    @classmethod
    def of(cls, relation: Relation, given: RowWeighting) -> "RowWeights":
        """The columns that the options name."""
        found: list[Column | None] = []
        for option in (ROW_COUNT, ROW_WEIGHT):
            name, flag = getattr(given, option), given.flag(option)
            found.append(column := relation.column(name) if name else None)
            if column and not column.kind.is_number:
                raise InputError(f"{flag} needs a column of numbers, unlike '{column.name}'.")
        count, weight = found
        if count and count is weight:
            raise InputError(f"'{count.name}' cannot be both --row-count and --row-weight.")
        return cls(count, weight)

    @property
    def columns(self) -> list[Column]:
        return [column for column in (self.count, self.weight) if column]

    def refuses_students(self, given: str | None) -> bool:
        """Whether rows stand for several people, and so name no student. Raises if one is given."""
        if self.count and given:
            raise InputError("With --row-count a row is of several people, so it has no --student.")
        return self.count is not None

    @property
    def settings(self) -> dict[str, str]:
        """The columns' names, as a model stores them."""
        named = {ROW_COUNT: self.count, ROW_WEIGHT: self.weight}
        return {option: column.name for option, column in named.items() if column}

    def checked(self, snapshot: Snapshot, rows: Rows, target: Column | None) -> "RowWeights":
        """A copy that knows the weights' range. Raises if a row's count or weight is unusable.

        A row without an outcome needs neither.
        """
        dialect, found = snapshot.dialect, self
        rows = rows.where(present(dialect, target)) if target else rows
        for column in self.columns:
            value, is_count = _number(dialect, column), column is self.count
            largest = raw(dialect.double(MOST_TIMES if is_count else _LARGEST))
            is_sound: Sql = value.between(raw("0"), largest)
            if is_count:
                is_sound &= value == rounded(dialect, value)
            ends = (f(sa.case((is_sound & (value > 0), value))) for f in (sa.func.MIN, sa.func.MAX))
            ((n, sound, least, most),) = snapshot.rows(
                rows.select(rows.count(), rows.count(is_sound), *ends)
            )
            if sound < n:
                rule = (
                    f"a whole number from 0 to {MOST_TIMES:,.0f}"
                    if is_count
                    else "finite, and not negative"
                )
                raise InputError(
                    f"'{column.name}' is NULL or out of range in {n - sound:,} of {n:,} rows. "
                    f"It must be {rule}. Correct those rows, or leave them out with --where."
                )
            if not is_count and most:
                found = replace(found, lightest=float(least), heaviest=float(most))
        if found.heaviest > _WIDEST_RATIO * found.lightest:
            raise InputError(
                f"The weights differ over {_WIDEST_RATIO:,.0f}-fold, which is the limit."
            )
        return found

    def applied(self, dialect: Spelling, rows: Rows) -> Rows:
        """The rows with their counts, less those whose count or weight is 0."""
        rows = rows.where(*(_number(dialect, column) > 0 for column in self.columns))
        if not self.count:
            return rows
        return replace(rows, frequency_weight=sa.cast(dialect.operand(self.count), sa.BigInteger))

    def share(self, dialect: Spelling) -> Sql | None:
        """SQL for a row's weight over the heaviest, so that scale changes nothing, or None."""
        if not self.weight:
            return None
        return _number(dialect, self.weight) * raw(dialect.double(1 / self.heaviest))


def rounded(dialect: Spelling, value: Sql) -> Sql:
    """SQL for the nearest whole number.

    Engines' ROUND differ at halves. Adding a large double and taking it away rounds alike on all.
    """
    shift = dialect.double(1.5 * 2**52)
    return raw(f"((({dialect.render(value)}) + {shift}) - {shift})")


def _number(dialect: Spelling, column: Column) -> Sql:
    return Compiler.of(dialect, column).as_double(column)
