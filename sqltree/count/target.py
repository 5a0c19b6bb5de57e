"""The target column: its classes, and the rows that have one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

import numpy as np
import sqlalchemy as sa

from sqltree.count import axes
from sqltree.count.positive_class import default_positive, named_positives, truth_values
from sqltree.count.scans import Scan
from sqltree.count.students import Repeats, Students
from sqltree.db.compiler import Compiler, present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import as_text, read
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError, SourceChangedError, shell_quoted
from sqltree.learn.counts import Counts
from sqltree.learn.response import ClassCounts, Response
from sqltree.model.checkpoint import Absent
from sqltree.model.columns import RARE, RARE_LABEL, Column
from sqltree.model.conditions import OneOf
from sqltree.model.outcome import Classes, Numbers, Outcome
from sqltree.model.values import (
    Kind,
    Value,
    identity,
    spell,
    strays_in,
)

MOST_CLASSES = 100
_MOST_SPELLINGS = 2_000
_FEW_CLASSES = 12
_FEW_CODES = 20
_PROBED = 20_000


@dataclass(frozen=True)
class Target:
    """The rows that have an outcome, and how a scan sums them."""

    column: Column
    outcome: Outcome
    class_of: dict[Any, int]
    """The class of each value, as the driver returns it."""
    totals: Counts
    """The rows of each class, and then the sums of any measures."""
    rows: Rows
    """Those whose target is present."""
    skipped: int
    description: str = ""
    """Who the rows are, where that is known."""
    absent: Absent = field(default_factory=Absent)
    """A cohort's students who were left out as not at its checkpoint."""
    values: Mapping[Value, int] = field(default_factory=dict)
    """A number's rows by value, in order, where they are few."""
    weight: Sql | None = None
    measures: Sequence[Sql] = ()
    response: Response = field(default_factory=ClassCounts)
    students: Students | None = None
    """None unless the table's rows repeat a student. Some of its rows, taken alone, may not."""
    repeats: Repeats = field(default_factory=Repeats)
    profiles: dict[Any, Any] = field(default_factory=dict, init=False, compare=False)
    """What profiling has found in these rows, for the next learner. A copy starts without."""

    @property
    def class_counts(self) -> Counts:
        return self.totals[: len(self.outcome.labels)].astype(np.int64)

    @property
    def student(self) -> Column | None:
        return self.students.column if self.students else None

    def with_students(self, snapshot: Snapshot, students: Students) -> "Target":
        """The target with a response that allows for how its rows repeat these students."""
        repeats = students.repeats(snapshot, self.rows, self.weight)
        response = self.response.with_design_effect(repeats.design_effect)
        return replace(self, students=students, repeats=repeats, response=response)

    def key(self, dialect: Dialect) -> Sql:
        """What `class_of` looks up."""
        return dialect.group_key(self.column)

    @property
    def n(self) -> int:
        return int(self.class_counts.sum())

    def class_number(self, dialect: Dialect) -> Sql:
        """A row's class, from 0."""
        name, values = self.column.name, defaultdict(set)
        for fetched, number in self.class_of.items():
            if (value := read(fetched, self.column, dialect)) is not None:
                values[number].add(identity(value))
        routes = [([OneOf(name, tuple(sorted(values[i])))], i) for i in sorted(values)]
        return Compiler(dialect, {name: self.column}).route(routes, exhaustive=True)

    def narrowed(self, snapshot: Snapshot, rows: Rows) -> "Target":
        """On some of the rows, with the same classes whether or not they all occur there."""
        totals = np.zeros((1 + len(self.measures), len(self.outcome.labels)))
        query = rows.grouped([self.key(snapshot.dialect)], *map(rows.sum, self.measures))
        for fetched, *sums in snapshot.rows(query):
            if fetched not in self.class_of:
                raise SourceChangedError
            totals[:, self.class_of[fetched]] += sums
        some = replace(
            self, totals=totals.ravel().astype(float if self.measures else np.int64), rows=rows
        )
        return some.with_students(snapshot, self.students) if self.students else some

    def scan(self, snapshot: Snapshot) -> Scan:
        """Of all the rows, as one node."""
        axis: axes.Axis = axes.numbered(raw("0"), 1)
        if (classes := len(self.outcome.labels)) > 1:
            axis = axes.by_value(snapshot.dialect, self.column, self.class_of, classes)
        return Scan(
            snapshot, self.rows, axes.numbered(raw("0"), 1), axis, self.n, self.n, 1, self.measures
        )


class NumericTarget(Target):
    """A target that is a number. All its rows are of one class."""

    def key(self, dialect: Dialect) -> Sql:
        return raw("0 + 0")

    def class_number(self, dialect: Dialect) -> Sql:
        return self.key(dialect)


def as_found(column: Column, fetched: Iterable[Any]) -> Column:
    """The column with what only its values can tell."""
    present = [value for value in fetched if value is not None]
    if column.kind is Kind.TEXT:
        strays = set().union(*(strays_in(as_text(value)) for value in present))
        return replace(column, strays="".join(sorted(strays)))
    # MySQL's and SQLite's booleans are integers, and can hold any.
    if column.kind is Kind.BOOLEAN and not set(present) <= {0, 1, ""}:
        return replace(column, kind=Kind.INTEGER)
    return column


def categories(counted: Iterable[tuple[Value | None, int]]) -> dict[Value, Value]:
    """From each category's identity, in order, to its commonest spelling."""
    spellings: Counter[Any] = Counter()
    for value, rows in counted:
        if value is not None:
            spellings[value] += rows
    commonest: dict[Any, Value] = {}
    for value in sorted(spellings, key=lambda value: (-spellings[value], value)):
        commonest.setdefault(identity(value), value)
    return {key: commonest[key] for key in sorted(commonest)}


def read_target(
    snapshot: Snapshot,
    rows: Rows,
    column: Column,
    positive: str | None,
    *,
    names_rare: bool = True,
    numeric: bool | None = False,
) -> Target:
    """With `numeric` None, the values decide whether the target is a number."""
    dialect = snapshot.dialect
    if numeric is not False and column.kind is not Kind.BOOLEAN:
        # Grouping all the rows by a continuous value would be slow.
        first = rows.first(_PROBED, [dialect.column(column.name)])
        ((distinct,),) = snapshot.rows(
            first.select(sa.func.count(dialect.operand(column).distinct()))
        )
        if distinct >= _MOST_SPELLINGS:
            return _number(snapshot, rows, column)
    counted: dict[Any, int] = dict(
        snapshot.rows(rows.grouped([dialect.group_key(column)]).limit(_MOST_SPELLINGS))
    )
    if not counted:
        raise InputError("There are no rows to train on. Check the table and --where.")
    column = as_found(column, counted)
    values = {fetched: read(fetched, column, dialect) for fetched in counted}
    labels = categories((values[fetched], n) for fetched, n in counted.items())
    skipped = sum(n for fetched, n in counted.items() if values[fetched] is None)
    sizes = Counter[Value]()
    for fetched, value in values.items():
        if value is not None:
            sizes[identity(value)] += counted[fetched]
    if len(labels) > 1 and (numeric or (numeric is None and _is_number(column, labels))):
        if len(counted) == _MOST_SPELLINGS:
            return _number(snapshot, rows, column)
        rows = rows.where(present(dialect, column)) if skipped else rows
        totals, known = np.array([sizes.total()]), {key: sizes[key] for key in labels}
        return NumericTarget(column, Numbers(), {0: 0}, totals, rows, skipped, values=known)
    _check_classes(column, labels, sizes.total(), len(counted), positive)
    rare = set() if names_rare else _rare_classes(column, sizes)
    classes, class_by_identity = _classes(column, labels, positive, rare)
    class_of = {
        fetched: class_by_identity[identity(value)]
        for fetched, value in values.items()
        if value is not None
    }
    class_counts = np.zeros(len(classes.labels), dtype=np.int64)
    for fetched, number in class_of.items():
        class_counts[number] += counted[fetched]
    if skipped:
        rows = rows.where(present(dialect, column))
    return Target(column, classes, class_of, class_counts, rows, skipped)


def _number(snapshot: Snapshot, rows: Rows, column: Column) -> Target:
    has_value = present(snapshot.dialect, column)
    ((selected, n),) = snapshot.rows(rows.select(rows.count(), rows.count(has_value)))
    rows = rows.where(has_value) if n < selected else rows
    return NumericTarget(column, Numbers(), {0: 0}, np.array([n]), rows, selected - n)


def _is_number(column: Column, labels: Mapping[Value, Value]) -> bool:
    has_fractions = any(isinstance(v, Decimal) and v != v.to_integral_value() for v in labels)
    if not has_fractions and _FEW_CODES < len(labels) <= MOST_CLASSES:
        raise InputError(
            f"The target '{column.name}' has {len(labels)} whole numbers, which may be amounts or "
            f"codes. To predict their mean, pass --numeric. For classes, pass --categorical "
            f"{shell_quoted(column.name)}."
        )
    return has_fractions or len(labels) > MOST_CLASSES


def _check_classes(
    column: Column, labels: Mapping[Value, Value], n: int, spellings: int, positive: str | None
) -> None:
    name, count = column.name, len(labels)
    if not count:
        raise InputError(f"The target '{name}' is missing in every selected row.")
    if count == 1:
        (only,) = labels.values()
        raise InputError(
            f"The target '{name}' has one class, {spell(only, column.kind)}, in the selected rows. "
            "A tree needs at least two. Check --target and --where."
        )
    most = MOST_CLASSES if column.kind.is_number else min(MOST_CLASSES, max(_FEW_CLASSES, n // 2))
    if spellings == _MOST_SPELLINGS or (count > most and positive is None):
        amount = f"{'over ' if spellings == _MOST_SPELLINGS else ''}{count:,}"
        raise InputError(
            f"The target '{name}' has {amount} different values, which are too many for classes. "
            "Group them into a few bands first, in a view for example."
        )


def _rare_classes(column: Column, sizes: Mapping[Value, int]) -> set[Value]:
    """The classes whose name could point to someone. A yes or a no says nothing of the kind."""
    rare = {key for key, n in sizes.items() if n < RARE}
    if len(sizes) == 2:
        codes = {key: spell(key, column.kind) for key in sizes}
        is_plain = None not in truth_values(column, codes).values()
        return set() if is_plain or len(rare) == 2 else rare
    if len(rare) == len(sizes):
        raise InputError(
            f"Every class of '{column.name}' has under {RARE} rows, too few for the default "
            "learner to name. Group them first, or choose another --algorithm."
        )
    return rare


def _classes(
    column: Column, labels: Mapping[Value, Value], positive: str | None, rare: set[Value]
) -> tuple[Classes, dict[Value, int]]:
    """The classes, and the number of each category's class."""
    names = {key: spell(label, column.kind) for key, label in labels.items()}
    if positive is None:
        chosen = default_positive(column, names)
    else:
        chosen, *more = named_positives(column, names, positive)
        if more:
            return _several_positives(column, names, [chosen, *more])
    if chosen is None:
        pooled = [RARE_LABEL] if rare else []
        common = [key for key in names if key not in rare]
        numbers = {key: number for number, key in enumerate(common, len(pooled))}
        listed = (*pooled, *(names[key] for key in common))
        return Classes(listed, pooled=bool(rare)), dict.fromkeys(rare, 0) | numbers
    rest = [key for key in names if key != chosen]
    is_named = len(rest) == 1 and rest[0] not in rare
    other = names[rest[0]] if is_named else f"not {names[chosen]}"
    classes = Classes(
        (other, names[chosen]), names[chosen], pooled=positive is not None or not is_named
    )
    return classes, {key: int(key == chosen) for key in names}


def _several_positives(
    column: Column, names: Mapping[Value, str], chosen: Sequence[Value]
) -> tuple[Classes, dict[Value, int]]:
    """Two classes, of which the positive one is made of several values."""
    label = " or ".join(column.answer(key) or names[key] for key in chosen)
    values = tuple(names[key] for key in chosen)
    classes = Classes((f"not {label}", label), label, pooled=True, positive_values=values)
    return classes, {key: int(key in chosen) for key in names}
