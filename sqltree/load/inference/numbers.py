"""Reading a column of numbers, with either decimal mark."""

from collections.abc import Sequence
from dataclasses import replace

from sqltree.db.staged import DOUBLE_DIGITS, MOST_DIGITS, StagedColumn, beyond_double, literal
from sqltree.errors import InputError, shell_quoted
from sqltree.load.inference.cell_patterns import GROUPING_SPACES, UNITS, Form
from sqltree.load.inference.profile import ColumnProfile, profile_columns
from sqltree.load.staging import StagedCells
from sqltree.model.values import Kind

_NEUTRAL = {Form.INTEGER, Form.OTHER_INTEGER, Form.EXPONENT}
_UNSURE = {Form.POINT_UNSURE, Form.COMMA_UNSURE}
_SHOWS_MARK = {
    ".": {Form.POINT_FRACTION, Form.COMMA_GROUPED},
    ",": {Form.COMMA_FRACTION, Form.POINT_GROUPED},
}
_FRACTIONS = {
    ".": {Form.POINT_FRACTION, Form.POINT_UNSURE, Form.EXPONENT},
    ",": {Form.COMMA_FRACTION, Form.COMMA_UNSURE, Form.EXPONENT},
}
FRACTION_FORMS = _FRACTIONS["."] | _FRACTIONS[","]


def number_forms(mark: str | None) -> set[Form]:
    """The forms that are numbers, given the decimal mark if the user named one."""
    marked = _SHOWS_MARK[mark] if mark else _SHOWS_MARK["."] | _SHOWS_MARK[","]
    return _NEUTRAL | _UNSURE | marked


def read_numbers(
    column: ColumnProfile, others: Sequence[ColumnProfile], mark: str | None, comma_separated: bool
) -> StagedColumn:
    """Read a column whose cells are all numbers.

    `others` are the file's number columns, which may show what 1.234 means in this one.
    """
    mark = mark or _find_mark(column, others, comma_separated)
    numbers = column.among(number_forms(mark))
    sql = column.value
    if mark == "," or not all(tally.is_plain for tally in numbers):
        grouping = "." if mark == "," else ","
        dropped = literal(f"{grouping}) {GROUPING_SPACES}")
        # The mark becomes a point, and "(" or a typographic minus "-". The other marks go.
        sql = f"translate({sql}, '{mark}(\u2212' || {dropped}, '.--')"
        # A trailing minus moves to the front, and a plus goes.
        sql = rf"regexp_replace(regexp_replace({sql}, '^(.*)-$', '-\1'), '^\+', '')"
    kind = Kind.FLOAT if column.among(_FRACTIONS[mark]) else Kind.INTEGER
    return StagedColumn(column.name, kind, sql, max(tally.longest for tally in numbers))


def with_all_digits(cells: StagedCells, column: StagedColumn, notes: list[str]) -> StagedColumn:
    """The column, made exact if it holds floats and a float would lose any of its digits."""
    if column.kind is not Kind.FLOAT or column.longest <= DOUBLE_DIGITS:
        return column
    run, sql = cells.scratch.connection.execute, column.sql
    query = f"SELECT line, {sql} FROM {cells.source} WHERE {beyond_double(sql)} LIMIT 1"
    if not (found := run(query).fetchone()):
        return column
    ((whole, scale, has_exponent),) = run(
        f"SELECT max(length(ltrim(split_part({sql}, '.', 1), '-0'))), "
        f"max(length(split_part({sql}, '.', 2))), bool_or({sql} ILIKE '%e%') "
        f"FROM {cells.source} WHERE TRY_CAST({sql} AS DOUBLE) IS NOT NULL"
    ).fetchall()
    kind = Kind.TEXT if has_exponent or whole + scale > MOST_DIGITS else Kind.DECIMAL
    notes.append(
        f"'{column.name}' is {kind}, since a float would round '{found[1]}' on line {found[0]}."
    )
    return replace(column, kind=kind, precision=MOST_DIGITS, scale=scale)


def _find_mark(
    column: ColumnProfile, others: Sequence[ColumnProfile], comma_separated: bool
) -> str:
    """The decimal mark that the column's numbers show, or else the file's. In doubt, ask."""
    if not (marked := column.outside(_NEUTRAL)):
        return "."
    shown = _marks_shown([column])
    if len(shown) > 1:
        point, comma = (column.among(forms)[0] for forms in _SHOWS_MARK.values())
        raise InputError(
            f"Column '{column.name}' has both {point} and {comma}. Use one decimal mark, "
            f"or keep the column as text with --text {shell_quoted(column.name)}."
        )
    shown = shown or _marks_shown(others)
    if comma_separated:
        # Here "1,2" may well be a list of ticked answers, so a decimal comma has to be asked for.
        if shown == {"."} or not column.among({Form.COMMA_UNSURE, *_SHOWS_MARK[","]}):
            return "."
    elif len(shown) == 1:
        return shown.pop()
    raise InputError(
        f"Column '{column.name}' has {marked[0]}, which can be read in more than one way. Name "
        f"the decimal mark with --decimal . or --decimal , "
        f"or pass --text {shell_quoted(column.name)}."
    )


def _marks_shown(columns: Sequence[ColumnProfile]) -> set[str]:
    """The decimal marks that some number in these columns can only be read with."""
    return {
        mark
        for mark, forms in _SHOWS_MARK.items()
        if any(column.among(forms) for column in columns)
    }


def without_unit(
    cells: StagedCells, column: ColumnProfile, mark: str | None, notes: list[str]
) -> ColumnProfile:
    """The column's bare numbers if they all have one unit, or else the column as it is."""
    if not column.among({Form.WITH_UNIT}) or column.outside({Form.WITH_UNIT}):
        return column
    units = cells.scratch.connection.execute(
        f"SELECT DISTINCT regexp_extract({column.sql}, '[{UNITS}]') FROM {cells.source} "
        f"WHERE {column.value} IS NOT NULL"
    ).fetchall()
    bare = f"regexp_replace({column.sql}, ' ?[{UNITS}] ?', '')"
    alone = replace(cells, source=f"(SELECT line, {bare} AS c0 FROM {cells.source})", width=1)
    (numbers,) = profile_columns(alone, [column.name])
    if len(units) > 1 or numbers.outside(number_forms(mark)):
        return column
    notes.append(f"'{column.name}': dropped the {units[0][0]} sign from its numbers.")
    return replace(numbers, sql=bare)
