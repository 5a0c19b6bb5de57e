"""Which forms each column's cells take, over the whole file."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import compress

from sqltree.db.staged import literal
from sqltree.load.inference.cell_patterns import MISSING_FORMS, PATTERNS, ZONE, Form, any_of
from sqltree.load.staging import StagedCells


@dataclass(frozen=True)
class FormTally:
    """A count of the cells in one column that have the same form, with an example."""

    form: Form
    has_time: bool
    has_zone: bool
    has_short_year: bool
    is_plain: bool
    """Whether the cells are already written as the databases want them."""
    count: int
    line: int
    example: str
    longest: int

    def __str__(self) -> str:
        example = self.example if len(self.example) <= 40 else self.example[:40] + "..."
        return f"'{example}' on line {self.line}"


@dataclass(frozen=True)
class ColumnProfile:
    """The forms that one column's cells take."""

    name: str
    sql: str
    """SQL for the staged cell."""
    tallies: tuple[FormTally, ...]
    """A tally for each form, in order of first appearance."""

    def among(self, forms: Collection[Form]) -> list[FormTally]:
        """The tallies that have one of these forms."""
        return [tally for tally in self.tallies if tally.form in forms]

    def outside(self, forms: Collection[Form]) -> list[FormTally]:
        """The tallies that have none of these forms, and are no words for a missing value."""
        return self.among(set(Form) - set(forms) - MISSING_FORMS)

    @property
    def value(self) -> str:
        """SQL for the cell, in a column where words such as NA are missing values."""
        return self.without(MISSING_FORMS)

    def is_like(self, tallies: Iterable[FormTally]) -> str:
        """SQL for whether the cell has the form of one of the tallies."""
        forms = ", ".join(literal(tally.form) for tally in tallies)
        return f"{_form_of(_stand_in(self.sql))} IN ({forms})"

    def without(self, forms: Collection[Form]) -> str:
        """SQL for the cell, or for NULL if it has one of the forms."""
        if not self.among(forms):
            return self.sql
        return f"if(regexp_full_match({self.sql}, {literal(any_of(forms))}), NULL, {self.sql})"


DATE_FORMS = frozenset(
    {
        Form.YEAR_FIRST,
        Form.DAY_OR_MONTH_FIRST,
        Form.DAY_FIRST,
        Form.MONTH_FIRST,
        Form.DAY_THEN_NAME,
        Form.NAME_THEN_DAY,
    }
)

_PLAIN = r"-?\d+(\.\d+)?|\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?"
# With three places, the point might group thousands.
_PLAIN_FRACTION = r"-?(0|[1-9]\d{0,17})\.(\d\d?|\d{4,30})"
_SHORT_YEAR = r"^\d\d?[-/ ]\w+\.?[-/ ]\d\d(\D|$)"
# Columns are profiled some at a time, since DuckDB keeps a buffer for each.
_COLUMNS_AT_ONCE = 100
# A cell longer than this is text, whatever the rest of it holds.
_CUT = 100
# There are few distinct cells of up to this length.
_SHORT = 4
_SAMPLED = 10_000
_WORTH_SAMPLING = 50_000


def profile_columns(cells: StagedCells, names: list[str]) -> list[ColumnProfile]:
    """Tally the forms of every cell in the file, column by column."""
    tallies: dict[str, list[FormTally]] = {f"c{place}": [] for place in range(cells.width)}
    for start in range(0, cells.width, _COLUMNS_AT_ONCE):
        some = list(tallies)[start : start + _COLUMNS_AT_ONCE]
        repeating = _repeating(cells, some)
        others = [column for column in some if column not in repeating]
        for columns, repeats in ((repeating, True), (others, False)):
            if not columns:
                continue
            query = _tallies_query(cells.source, columns, repeats)
            for column, form, *facts in cells.scratch.connection.execute(query).fetchall():
                tallies[column].append(FormTally(Form(form), *facts))
    return [
        ColumnProfile(name, column, tuple(found))
        for name, (column, found) in zip(names, tallies.items(), strict=True)
    ]


def _repeating(cells: StagedCells, columns: list[str]) -> list[str]:
    """The columns whose first rows have so few values that all are likely to fit in memory."""
    if cells.rows < _WORTH_SAMPLING:
        return []
    tests = ", ".join(
        f"approx_count_distinct({c}) < count({c}) / 4 AND max(strlen({c})) <= {_CUT}"
        for c in columns
    )
    first = f"SELECT {', '.join(columns)} FROM {cells.source} LIMIT {_SAMPLED}"
    (found,) = cells.scratch.connection.execute(f"SELECT {tests} FROM ({first})").fetchall()
    return list(compress(columns, found))


def total(tallies: Iterable[FormTally]) -> int:
    """How many cells the tallies count in all."""
    return sum(tally.count for tally in tallies)


def _stand_in(cell: str) -> str:
    """SQL for a short cell of the same form: one for all plain integers, fractions or text.

    Keys, amounts and names are mostly distinct, and would otherwise each be kept in memory.
    """
    return f"""CASE
        WHEN {cell} IS NULL OR strlen({cell}) <= {_SHORT} THEN {cell}
        WHEN regexp_full_match({cell}, {literal(PATTERNS[Form.INTEGER])}) THEN '12345'
        WHEN regexp_full_match({cell}, {literal(_PLAIN_FRACTION)}) THEN '0.12345'
        WHEN strlen({cell}) <= {_CUT} AND regexp_full_match({cell}, {literal(any_of(PATTERNS))})
        THEN {cell} ELSE 'some text' END"""


def _form_of(cell: str) -> str:
    """SQL for the name of the cell's form, or NULL for an empty cell."""
    forms = " ".join(
        f"WHEN regexp_full_match({cell}, {literal(pattern)}) THEN '{form}'"
        for form, pattern in PATTERNS.items()
    )
    return f"CASE {forms} WHEN {cell} IS NOT NULL THEN '{Form.TEXT}' END"


def _tallies_query(source: str, columns: list[str], repeats: bool) -> str:
    """SQL for the columns' tallies: a column's name, and then a tally's fields in order.

    With `repeats`, equal cells are first counted together.
    """
    is_date = f"form IN ({', '.join(map(literal, DATE_FORMS))})"
    listed = ", ".join(columns)
    rows = f"(SELECT line, {listed} FROM {source}) UNPIVOT (whole FOR name IN ({listed}))"
    if repeats:
        rows = f"(SELECT name, whole, count(*) AS n, min(line) AS line FROM {rows} GROUP BY ALL)"
    # Patterns are tried on distinct values only, of which most columns have few.
    return f"""
        WITH distinct_cells AS (
            SELECT name, {_stand_in("whole")} AS cell, {"sum(n)" if repeats else "count(*)"} AS n,
                   min(line) AS line, max(length(whole)) AS longest,
                   arg_min(if(strlen(whole) > {_SHORT}, left(whole, {_CUT}), NULL), line) AS example
            FROM {rows} GROUP BY name, cell
        ), formed AS (SELECT *, {_form_of("cell")} AS form FROM distinct_cells)
        SELECT name, form,
               if({is_date}, contains(cell, ':'), false),
               if({is_date}, regexp_matches(cell, ':.*{ZONE}$'), false),
               if({is_date}, regexp_matches(cell, '{_SHORT_YEAR}'), false),
               if(form = '{Form.INTEGER}', true, regexp_full_match(cell, '{_PLAIN}')),
               sum(n), min(line) AS first_line, arg_min(coalesce(example, cell), line), max(longest)
        FROM formed GROUP BY ALL ORDER BY first_line
    """
