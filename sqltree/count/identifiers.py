"""Telling identifiers and years from columns that describe a row, and finding the student."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from sqltree.count.column_roles import ColumnPlan
from sqltree.count.students import is_whole_key
from sqltree.count.tallies import PROBE_ROWS, Cardinality, cardinalities
from sqltree.count.target import Target
from sqltree.db.compiler import present
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import read
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.model.columns import IDENTIFIER, Column
from sqltree.model.values import Kind, Value, spell

_JUDGED_ROWS = 5_000
_COMPARED_CHARACTERS = 100
_FEWEST_VALUES = 20
"""With fewer values, an ordinary column can be unique by chance."""
_MOST_ROWS_EACH = 15
"""With more rows to a value it is a category, unless its name says that it is a person's."""
_NEAR_UNIQUE = 0.9
_TELLING = 5
"""If chance would give a thing this often, then its absence is by design."""
_SERIAL_NUMBERS = Decimal("1e6"), Decimal("1e15")

_PERSON_NAME = re.compile(
    r"(.* )?(s|stu|student|person|learner|empl|mc|net|user) ?(id|no|num|number|key)"
    r"|(.* )?(pidm|ssn)|id|student|person"
)
_ID_NAME = re.compile(r"(.* )?(id|uid|uuid|guid|key|no|nbr|num|number)|id .*")
_TIME_NAME = re.compile(r"year|\b(yr|ay|term|cohort|semester|session|entry|admit)\b")
_YEAR, _SEASON = r"(19\d\d|20[0-5]\d)", "(fall|autumn|winter|spring|summer)"
_PLAIN_YEAR = re.compile(rf"({_SEASON} ?)?{_YEAR}([-/](\d\d)?\d\d)?( ?{_SEASON})?", re.IGNORECASE)
_TERM_CODE = re.compile(rf"\D{{0,8}}{_YEAR}[-/. ]?\w{{0,2}}")


@dataclass(frozen=True)
class _Lowest:
    """Counts over the rows with a column's lowest values, which no row order changes."""

    values: int
    rows: int
    repeated: int
    """Values that several rows hold."""
    mixed: int
    """Values whose rows are of several classes."""
    changes: int
    """Values whose class differs from that of the value before."""
    least: Decimal | None
    greatest: Decimal | None

    def reason(self, name: str) -> str | None:
        """Why the column is an identifier, or None. `name` is its name as lower-case words."""
        if self.values < _FEWEST_VALUES:
            return None
        if self.least is None:
            if self.values >= _NEAR_UNIQUE * self.rows:
                return "different text in nearly every row"
        elif not self.repeated and self._coincidences >= _TELLING:
            return "a different integer in every row"
        has_few_rows_each = self.rows <= _MOST_ROWS_EACH * self.values
        if _PERSON_NAME.fullmatch(name) or (has_few_rows_each and _ID_NAME.fullmatch(name)):
            return "it is named like one, and has many values"
        if has_few_rows_each and self.has_one_outcome_each:
            return "each value has a few rows, all with one outcome"
        return None

    @property
    def has_one_outcome_each(self) -> bool:
        """Whether a value's rows share their class, where chance would often mix them."""
        # Were it a measurement, unrelated rows would share values, and often differ in class.
        expected = min(self.repeated, self._coincidences) * self.changes / self.values
        return expected >= 2 * _TELLING and self.mixed <= expected / 20

    @property
    def _coincidences(self) -> float:
        """About how many values two people would share, if they were measured and not assigned."""
        least, greatest = self.least, self.greatest
        if least is None or greatest is None:
            return self.values
        if not (least.is_finite() and greatest.is_finite()):
            return 0
        is_serial = _SERIAL_NUMBERS[0] <= least <= greatest < _SERIAL_NUMBERS[1]
        if is_serial and least.adjusted() == greatest.adjusted():
            return self.values
        return self.values**2 / 2 / float(greatest - least + 1)


def probe(snapshot: Snapshot, target: Target, columns: Sequence[Column]) -> dict[str, Cardinality]:
    """Each column's cardinality in the target's first rows, which are read for it only once."""
    known = target.profiles.setdefault(Cardinality, {})
    unknown = [column for column in columns if column.name not in known]
    known |= cardinalities(snapshot, target.rows, unknown, PROBE_ROWS)
    return {column.name: known[column.name] for column in columns}


def identifiers(
    snapshot: Snapshot, target: Target, columns: Sequence[Column], probed: Mapping[str, Cardinality]
) -> dict[str, str]:
    """The columns that name a row or a person, each with the evidence."""
    return {
        column.name: f"{IDENTIFIER}: {lowest.reason(_words(column.name))}"
        for column, lowest in _identifying(snapshot, target, columns, probed).items()
    }


def repeating_student(snapshot: Snapshot, target: Target, plan: ColumnPlan) -> Column | None:
    """The identifier that seems to name a student in several rows, if there is one.

    Leaving it out of the features does not hide it, provided that its name or the key points to it.
    """
    keys = [column for column in plan.columns if is_whole_key(column, plan.columns)]
    if any(_names_a_student(column) for column in keys):
        return None

    def may_be_student(column: Column) -> bool:
        name = _words(column.name)
        if column in (*keys, plan.target, *plan.weighting.columns) or column.kind is Kind.OTHER:
            return False
        if column.is_feature:
            return not plan.insists_on(column) or _names_a_person(column)
        return column.is_key or _names_a_person(column) or bool(_ID_NAME.fullmatch(name))

    columns = sorted(filter(may_be_student, plan.columns), key=lambda column: column.name)
    found = _identifying(snapshot, target, columns, probe(snapshot, target, columns))
    unique = [*keys, *(column for column in found if not found[column].repeated)]
    repeating = [column for column in found if found[column].repeated]
    # A plain "id" may number the rows. Any other person's name that is unique settles it.
    if any(map(_names_a_student, unique)):
        return None
    has_row_id = any(map(_names_a_person, unique))
    unnamed = [
        column
        for column in repeating
        if found[column].values < _NEAR_UNIQUE * found[column].rows
        and (found[column].has_one_outcome_each or not has_row_id)
    ]
    candidates = list(filter(_names_a_person, repeating)) or unnamed
    return max(candidates, key=lambda column: found[column].values, default=None)


def _names_a_person(column: Column) -> bool:
    return bool(_PERSON_NAME.fullmatch(_words(column.name)))


def _names_a_student(column: Column) -> bool:
    return _names_a_person(column) and _words(column.name) != "id"


def _identifying(
    snapshot: Snapshot, target: Target, columns: Sequence[Column], probed: Mapping[str, Cardinality]
) -> dict[Column, _Lowest]:
    """The identifiers among the columns, with their counts. Each column is judged only once."""
    known: dict[str, _Lowest | None] = target.profiles.setdefault(_Lowest, {})
    found = {}
    for column in columns:
        spread = probed[column.name]
        # The first rows only spare a scan. They would show this much in nearly any order.
        has_many = spread.distinct >= _FEWEST_VALUES and (
            _MOST_ROWS_EACH * spread.distinct >= spread.present or _names_a_person(column)
        )
        if not (has_many and (column.kind is Kind.TEXT or column.kind.is_number)):
            continue
        if column.name not in known:
            rows = target.rows.where(present(snapshot.dialect, column))
            is_measured = _has_fractions(snapshot, rows, column)
            known[column.name] = None if is_measured else _lowest(snapshot, target, rows, column)
        if (lowest := known[column.name]) and lowest.reason(_words(column.name)):
            found[column] = lowest
    return found


def is_year(column: Column, rows_by_value: Mapping[Value, int]) -> bool:
    """Whether the column holds years, or codes of terms that have the year in them."""

    def share(pattern: re.Pattern[str]) -> float:
        spelt = ((spell(value, column.kind), n) for value, n in rows_by_value.items())
        return sum(n for text, n in spelt if pattern.fullmatch(text)) / sum(rows_by_value.values())

    if len(rows_by_value) < 2 or column.kind.is_time:
        return False
    if _TIME_NAME.search(_words(column.name)):
        return share(_PLAIN_YEAR) >= 0.5 or share(_TERM_CODE) >= 0.99
    return share(_PLAIN_YEAR) >= 0.99


def _words(name: str) -> str:
    """A column's name as lower-case words: "StudentNo" is "student no"."""
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)).lower()


def _has_fractions(snapshot: Snapshot, rows: Rows, column: Column) -> bool:
    if column.kind not in (Kind.DECIMAL, Kind.FLOAT):
        return False
    value = snapshot.dialect.operand(column)
    return bool(snapshot.rows(rows.where(value != sa.func.ROUND(value)).select(raw("1")).limit(1)))


def _lowest(snapshot: Snapshot, target: Target, rows: Rows, column: Column) -> _Lowest:
    """Count the evidence in the rows with the column's lowest values, in one query."""
    dialect, is_text, one = snapshot.dialect, column.kind is Kind.TEXT, raw("1")
    key = (
        sa.func.SUBSTR(dialect.group_key(column), one, raw(str(_COMPARED_CHARACTERS)))
        if is_text
        else dialect.operand(column)
    )
    times = [] if rows.frequency_weight is None else [rows.frequency_weight]
    ordered = rows.select(key, target.class_number(dialect) + raw("0"), *times)
    lowest = ordered.order_by(one, raw("2")).limit(_JUDGED_ROWS).subquery("lowest")
    value, outcome, *carried = lowest.c
    some = Rows(lowest, frequency_weight=next(iter(carried), None))
    each = some.grouped([value], sa.func.MIN(outcome), sa.func.MAX(outcome)).subquery("one")
    value, n, first, last = each.c
    before = sa.func.LAG(first).over(order_by=value)
    paired = Rows(each).select(value, n, first, last, before).subquery("paired")
    value, n, first, last, earlier = paired.c

    def tally(condition: Sql) -> Sql:
        return sa.func.count(sa.case((condition, one)))

    sums = sa.func.count(), sa.func.SUM(n), *map(tally, (n > one, first != last, first != earlier))
    ends = (
        [] if is_text else [dialect.fetchable(f(value), column) for f in (sa.func.MIN, sa.func.MAX)]
    )
    (found,) = snapshot.rows(Rows(paired).select(*sums, *ends))
    values, count, repeated, mixed, changes = (int(total or 0) for total in found[: len(sums)])
    bounds: list[Any] = [read(end, column, dialect) for end in found[len(sums) :]] or [None, None]
    return _Lowest(values, count, repeated, mixed, changes, *bounds)
