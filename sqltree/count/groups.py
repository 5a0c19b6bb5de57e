"""Rows divided by the values of one column, as cohorts and audited subgroups are."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from sqltree.count.histograms import histogram
from sqltree.count.scans import MOST_GROUPED
from sqltree.count.target import as_found, categories
from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Spelling, Sql
from sqltree.db.fetched import read
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import InputError
from sqltree.learn.cuts import quantile_cuts
from sqltree.model.columns import MISSING_GROUP, Column
from sqltree.model.conditions import Condition, OneOf, Range, is_missing
from sqltree.model.values import Kind, Value, spell
from sqltree.model.wording import range_words

MOST_GROUPS = 200

_MOST_SPELLINGS = 5_000
_MOST_UNBANDED = 20
_BANDS = 5


@dataclass(frozen=True)
class Groups:
    """The groups that one column makes, and the SQL that puts a row in one."""

    column: Column
    labels: tuple[str, ...]
    """The groups' names, in the order of the values. The missing values' is always last."""
    number: Sql
    """SQL for the position of a row's label."""
    values: tuple[Value, ...] = ()
    """Each group's value, where it has just one. The missing values' group has no entry."""

    def among(self, dialect: Spelling, numbers: Iterable[int]) -> Sql:
        """The test that a row is in one of these groups, each of which has a value.

        An engine tries the branches of `number` in turn, and looks a value up in a list at once.
        """
        values = tuple(self.values[number] for number in sorted(set(numbers)))
        return Compiler.of(dialect, self.column).condition(OneOf(self.column.name, values))


def groups_of(
    snapshot: Snapshot, rows: Rows, columns: Sequence[Column], *, banded: bool = False
) -> list[Groups]:
    """Each column's groups in these rows: one for each value, and one for missing values.

    With `banded`, a measurement is divided into a few bands of about equal size.
    """
    for column in columns:
        if column.kind is Kind.OTHER:
            raise InputError(
                f"'{column.name}' has type {column.native_type}, which no rule can use."
            )
    # A few columns of few values share a scan.
    discrete = [c for c in columns if c.kind in (Kind.TEXT, Kind.INTEGER, Kind.BOOLEAN)]
    shared = discrete[:MOST_GROUPED]
    keys = list(map(snapshot.dialect.group_key, shared))
    cells = snapshot.rows(rows.grouped(keys).limit(_MOST_SPELLINGS)) if len(shared) > 1 else []
    found = []
    for column in columns:
        if column in shared and 0 < len(cells) < _MOST_SPELLINGS:
            counted = [(cell[shared.index(column)], cell[-1]) for cell in cells]
        else:
            key = snapshot.dialect.group_key(column)
            counted = snapshot.rows(rows.grouped([key]).limit(_MOST_SPELLINGS))
        found.append(_groups(snapshot, rows, column, counted, banded))
    return found


def _groups(
    snapshot: Snapshot, rows: Rows, column: Column, counted: Fetched, banded: bool
) -> Groups:
    """One column's groups, from its fetched values and their numbers of rows."""
    dialect = snapshot.dialect
    column = as_found(column, (fetched for fetched, _ in counted))
    values = categories((read(fetched, column, dialect), n) for fetched, n in counted).values()
    conditions: dict[Condition, str]
    single: tuple[Value, ...] = ()
    if banded and column.kind is not Kind.TEXT and len(values) > _MOST_UNBANDED:
        cuts = quantile_cuts(histogram(snapshot, rows, column), column.kind, _BANDS)
        bands = (
            Range(column.name, *ends) for ends in zip((None, *cuts), (*cuts, None), strict=True)
        )
        conditions = {band: range_words(band, column) for band in bands}
    elif len(values) > MOST_GROUPS or len(counted) == _MOST_SPELLINGS:
        raise InputError(f"'{column.name}' has over {MOST_GROUPS} values. Group them, in a view.")
    else:
        single = tuple(values)
        conditions = {OneOf(column.name, (value,)): spell(value, column.kind) for value in single}
    conditions[is_missing(column.name)] = MISSING_GROUP
    routes = [([condition], number) for number, condition in enumerate(conditions)]
    number = Compiler.of(dialect, column).route(routes)
    return Groups(column, tuple(conditions.values()), number, single)


def crossed(parts: Sequence[Groups]) -> Groups:
    """A group for each combination of several columns' groups."""
    name, number = "*".join(part.column.name for part in parts), parts[0].number
    if math.prod(len(part.labels) for part in parts) > _MOST_SPELLINGS:
        raise InputError(f"'{name}' makes over {_MOST_SPELLINGS:,} groups.")
    for part in parts[1:]:
        number = number * len(part.labels) + part.number
    labels = tuple(map(" * ".join, product(*(part.labels for part in parts))))
    return Groups(replace(parts[0].column, name=name), labels, number)
