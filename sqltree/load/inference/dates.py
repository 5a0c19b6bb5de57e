"""Reading a column of dates, with or without times."""

from collections.abc import Sequence

from sqltree.db.staged import Fault, StagedColumn
from sqltree.errors import InputError, shell_quoted
from sqltree.load.inference.cell_patterns import MONTHS, Form
from sqltree.load.inference.profile import DATE_FORMS, ColumnProfile
from sqltree.load.staging import StagedCells
from sqltree.model.values import Kind
from sqltree.options.loading import ReadOptions

_SHOWS_ORDER = {"dmy": Form.DAY_FIRST, "mdy": Form.MONTH_FIRST}
_NUMERIC = {Form.DAY_OR_MONTH_FIRST, *_SHOWS_ORDER.values()}
_LONGEST = len("2024-01-31 08:30:00.123456")

# The cell's form has been checked, so this has only to take it apart.
_PARTS = (
    r"(?i)^(\d+|[a-z]+)\W*(\d+|[a-z]+)\W*(\d+)"
    r"(?:\D+(\d+):(\d+)(?::(\d+)(?:[.,](\d+))?)? ?([ap]m)? ?(?:([-+])(\d\d):?(\d\d)?)?)?"
)
_PART_NAMES = "a b c hour minute second fraction half sign zone_hour zone_minute".split()  # noqa: SIM905

_MACROS = f"""
CREATE OR REPLACE MACRO number(part) AS coalesce(TRY_CAST(part AS INTEGER), 0);
CREATE OR REPLACE MACRO month_number(part) AS
    coalesce(TRY_CAST(part AS INTEGER), (strpos('{MONTHS}', lower(part[:3])) + 3) // 4);
CREATE OR REPLACE MACRO full_year(part, first_year) AS
    if(length(part) = 2, first_year + (number(part) + 10000 - first_year) % 100, number(part));
CREATE OR REPLACE MACRO day_of(p, month_first, first_year) AS TRY_CAST(CASE
    WHEN p.a SIMILAR TO '\\d{{4}}' THEN concat_ws('-', p.a, p.b, p.c)
    WHEN p.a >= 'A' OR (month_first AND p.b < 'A')
    THEN concat_ws('-', full_year(p.c, first_year), month_number(p.a), p.b)
    ELSE concat_ws('-', full_year(p.c, first_year), month_number(p.b), p.a) END AS DATE);
CREATE OR REPLACE MACRO time_of(p) AS
    to_hours(if(p.half = '', number(p.hour), number(p.hour) % 12 + if(p.half ILIKE 'pm', 12, 0)))
    + to_minutes(number(p.minute)) + to_seconds(number(p.second))
    + to_microseconds(number(rpad(p.fraction, 6, '0')))
    - to_minutes(if(p.sign = '-', -1, 1) * (number(p.zone_hour) * 60 + number(p.zone_minute)));
-- The list is there so that a cell is taken apart once, not once for each part.
CREATE OR REPLACE MACRO moment_of(cell, month_first, first_year) AS list_transform(
    [regexp_extract(cell, '{_PARTS}', {_PART_NAMES})],
    lambda p: day_of(p, month_first, first_year) + time_of(p)
)[1];
"""


def read_dates(
    cells: StagedCells,
    column: ColumnProfile,
    others: Sequence[ColumnProfile],
    options: ReadOptions,
    notes: list[str],
) -> StagedColumn:
    """Read a column whose cells are all dates.

    `others` are the file's date columns, which may show what 01/02/2024 means in this one.
    """
    dates = column.among(DATE_FORMS)
    as_text = f"keep the column as text with --text {shell_quoted(column.name)}"
    if options.first_year is None and (short := [t for t in dates if t.has_short_year]):
        raise InputError(
            f"Column '{column.name}' has {short[0]}, with no century. Give the earliest year "
            f"that it may mean, as in --first-year 1950, or {as_text}."
        )
    if zoned := [tally for tally in dates if tally.has_zone]:
        if local := [tally for tally in dates if not tally.has_zone]:
            raise InputError(
                f"Column '{column.name}' has {zoned[0]} with a time zone, and {local[0]} "
                f"without. Correct the file, or {as_text}."
            )
        notes.append(f"'{column.name}': times were converted to UTC.")
    connection = cells.scratch.connection
    if all(tally.is_plain for tally in dates):
        moment = f"TRY_CAST({column.value} AS TIMESTAMP)"
    else:
        connection.execute(_MACROS)
        month_first = _day_month_order(column, others, options, notes) == "mdy"
        moment = f"moment_of({column.value}, {month_first}, {options.first_year or 0})"
        if all(t.form in _NUMERIC and not (t.has_time or t.has_short_year) for t in dates):
            # The usual case, several times faster.
            pattern = "%m/%d/%Y" if month_first else "%d/%m/%Y"
            slashed = f"replace(replace({column.value}, '.', '/'), '-', '/')"
            moment = f"try_strptime({slashed}, '{pattern}')"
    order = f" in the order {options.dates}" if options.dates else ""
    impossible = Fault(
        f"{column.value} IS NOT NULL AND {moment} IS NULL",
        f"is no date{order}. Correct it, declare it missing with --missing, or {as_text}.",
    )
    kind = Kind.DATETIME if any(tally.has_time for tally in dates) else Kind.DATE
    sql = f"({moment})::VARCHAR" if kind is Kind.DATETIME else f"({moment})::DATE::VARCHAR"
    return StagedColumn(column.name, kind, sql, _LONGEST, faults=(impossible,))


def _day_month_order(
    column: ColumnProfile, others: Sequence[ColumnProfile], options: ReadOptions, notes: list[str]
) -> str | None:
    """The order of day and month, "dmy" or "mdy", or None if no date in the column needs it."""
    numeric = column.among(_NUMERIC)
    if options.dates or not numeric:
        return options.dates
    shown = _orders_shown([column])
    if len(shown) > 1:
        day_first, month_first = (column.among({form})[0] for form in _SHOWS_ORDER.values())
        raise InputError(
            f"Column '{column.name}' has both {day_first} and {month_first}. Use one order of "
            f"day and month, or keep the column as text with --text {shell_quoted(column.name)}."
        )
    shown = shown or _orders_shown(others)
    if len(shown) != 1:
        raise InputError(
            f"Column '{column.name}' has {numeric[0]}, where either day or month could be first. "
            "Say which with --dates dmy or --dates mdy."
        )
    order = shown.pop()
    notes.append(f"'{column.name}': dates have the {'day' if order == 'dmy' else 'month'} first.")
    return order


def _orders_shown(columns: Sequence[ColumnProfile]) -> set[str]:
    """The orders of day and month that some date in these columns can only be read in."""
    return {
        order
        for order, form in _SHOWS_ORDER.items()
        if any(column.among({form}) for column in columns)
    }
