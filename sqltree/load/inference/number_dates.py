"""Dates that a file holds as numbers: 20240131, or a year and the day within it."""

from dataclasses import replace

from sqltree.db.staged import Fault, StagedColumn, StagedTable, literal
from sqltree.errors import InputError
from sqltree.load.names import exact_names
from sqltree.model.values import Kind
from sqltree.options.loading import ReadOptions


def with_number_dates(
    tables: dict[str, StagedTable], options: ReadOptions
) -> dict[str, StagedTable]:
    """The tables, with the columns of --yyyymmdd and --julian read as dates."""
    names = [column.name for staged in tables.values() for column in staged.columns]
    calendar, julian = exact_names(options.yyyymmdd, names), exact_names(options.julian, names)
    if both := sorted(set(calendar) & set(julian)):
        raise InputError(f"'{both[0]}' is given with both --yyyymmdd and --julian.")

    def read(staged: StagedTable, column: StagedColumn) -> StagedColumn:
        if column.name not in calendar + julian:
            return column
        return as_date(staged, column, column.name in julian, options)

    return {
        table: replace(staged, columns=tuple(read(staged, column) for column in staged.columns))
        for table, staged in tables.items()
    }


def as_date(
    staged: StagedTable, column: StagedColumn, is_julian: bool, options: ReadOptions
) -> StagedColumn:
    """A column of numbers as dates, with a fault for the numbers that are none."""
    # Zeros are how a number field says that there is no date.
    absent = rf"regexp_full_match({column.sql}, '0+(\.0*)?')"
    if options.missing:
        absent += f" OR {column.sql} IN ({', '.join(map(literal, options.missing))})"
    digits = rf"regexp_extract({column.sql}, '^(\d+)(\.0*)?$', 1)"
    number = f"if({absent}, NULL, TRY_CAST({digits} AS INTEGER))"
    if is_julian:
        date = _julian_date_sql(staged, column, number, options.first_year)
    else:
        date = (
            f"if({number} >= 10101, try_strptime(lpad({number}::VARCHAR, 8, '0'), '%Y%m%d'), NULL)"
        )
        # A six-digit date such as 240131 must not pass for one in the year 24.
        date = f"if({number} BETWEEN 10000000 AND 99999999 OR {number} = 10101, {date}, NULL)"
    fault = Fault(
        f"NOT ({absent}) AND {date} IS NULL",
        f"is no {'Julian' if is_julian else 'YYYYMMDD'} date. Correct it, or declare it missing "
        "with --missing.",
    )
    return StagedColumn(
        column.name,
        Kind.DATE,
        f"({date})::DATE::VARCHAR",
        len("2024-01-31"),
        written_sql=column.as_written,
        faults=(*column.faults, fault),
        declared=True,
    )


def _julian_date_sql(
    staged: StagedTable, column: StagedColumn, number: str, first_year: int | None
) -> str:
    """SQL for the date of a YYYYDDD, YYDDD or CYYDDD number. C counts centuries from 1900."""
    front, day = f"({number} // 1000)", f"({number} % 1000)"
    short = f"{front} < 100 AND {day} BETWEEN 1 AND 366"
    if first_year is None and (found := staged.first(column, short)):
        raise InputError(
            f"Column '{column.name}' has '{found[1]}' {staged.unit} {found[0]}, with no century. "
            "Give the earliest year that it may mean, as in --first-year 1950. For CYYDDD dates, "
            "that is 1900."
        )
    first = first_year or 1900
    year = (
        f"CASE WHEN {front} < 100 THEN {first} + ({front} + 10000 - {first}) % 100 "
        f"WHEN {front} < 300 THEN 1900 + {front} "
        f"WHEN {front} BETWEEN 1000 AND 9999 THEN {front} END"
    )
    last_day = f"dayofyear(make_date({year}, 12, 31))"
    return f"if({day} BETWEEN 1 AND {last_day}, make_date({year}, 1, 1) + ({day} - 1), NULL)"
