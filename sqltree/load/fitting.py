"""Fitting staged values to a column that exists, where engines would round or cut in silence."""

import re
from dataclasses import replace

from sqltree.db.engines import Dialect
from sqltree.db.engines.bulk import BulkPath
from sqltree.db.staged import MOST_DIGITS, Fault, StagedColumn, beyond_double
from sqltree.model.columns import Column
from sqltree.model.values import Kind

_NUMBERS = {Kind.INTEGER, Kind.DECIMAL, Kind.FLOAT}

_Fitted = tuple[str, list[str | None]]
"""SQL for the value to send, and conditions under which the column cannot hold it."""


def fit(column: StagedColumn, target: Column, bulk: BulkPath, dialect: Dialect) -> StagedColumn:
    """The column as the target takes it, with a fault for the values that it cannot hold."""
    kind, scale = target.kind, 0
    if kind in (Kind.TEXT, Kind.OTHER):
        kind, sql = Kind.TEXT, column.as_written
        misfits = [bulk.overflow(sql, target)]
    elif kind is Kind.BOOLEAN and column.kind.is_number:
        sql, misfits = column.sql, [f"{column.sql} NOT IN ('0', '1')"]
    elif kind is Kind.FLOAT and column.kind in _NUMBERS:
        sql, misfits = _fit_float(column, dialect.is_single_float(target))
    elif kind in _NUMBERS and column.kind in _NUMBERS:
        sql, misfits = _fit_exact(column, target, bulk)
        if kind is Kind.DECIMAL:
            scale = 1
            misfits.append(bulk.rounded(replace(column, kind=kind, sql=sql, scale=scale)))
    elif kind.is_time and column.kind.is_time:
        sql, misfits = _fit_time(column, target, bulk.places(target))
    else:
        sql, misfits = "NULL::VARCHAR", [f"{column.sql} IS NOT NULL"]
    native = target.native_type
    reason = f"the table's {native} column cannot hold. Correct it, or change the column's type."
    return replace(
        column,
        name=target.name,
        kind=kind,
        sql=sql,
        scale=scale,
        written_sql=column.as_written,
        faults=tuple(Fault(misfit, reason) for misfit in misfits if misfit),
    )


def _fit_float(column: StagedColumn, is_single: bool) -> _Fitted:
    """Fit numbers to a float column, of 32 bits if `is_single`."""
    sql = column.sql
    misfits = [None if column.kind is Kind.FLOAT else beyond_double(sql)]
    if is_single:
        misfits.append(_changed(f"TRY_CAST({sql} AS FLOAT)::VARCHAR", sql))
    return sql, misfits


def _fit_exact(column: StagedColumn, target: Column, bulk: BulkPath) -> _Fitted:
    """Fit numbers to an integer or decimal column."""
    sql, places = column.sql, bulk.places(target)
    misfits: list[str | None] = []
    if places is None:
        return sql, misfits
    declared = re.search(r"\((\d+), *\d+\)", target.native_type)
    places = min(places, MOST_DIGITS - 1)
    if declared or column.kind is not Kind.INTEGER:
        digits = min(int(declared[1]), MOST_DIGITS) if declared else MOST_DIGITS
        sql = f"TRY_CAST({column.sql} AS DECIMAL({digits}, {min(places, digits)}))::VARCHAR"
        misfits.append(f"{column.sql} IS NOT NULL AND {sql} IS NULL")
        if column.kind is Kind.FLOAT:
            misfits.append(_changed(sql, column.sql))
        elif column.scale > places:
            misfits.append(f"length(rtrim(split_part({column.sql}, '.', 2), '0')) > {places}")
    if target.kind is Kind.INTEGER and (allowed := bulk.integer_range(target)):
        # Values with so few characters are within any bounds of that size.
        is_short = column.kind is Kind.INTEGER and -(10**column.longest) > allowed.start
        if not is_short:
            bounds = f"{allowed.start} AND {allowed.stop - 1}"
            misfits.append(f"TRY_CAST({sql} AS HUGEINT) NOT BETWEEN {bounds}")
    return sql, misfits


def _changed(stored: str, number: str) -> str:
    """SQL for whether a number differs from what would be stored for it."""
    return f"TRY_CAST({stored} AS DOUBLE) IS DISTINCT FROM TRY_CAST({number} AS DOUBLE)"


def _fit_time(column: StagedColumn, target: Column, places: int | None) -> _Fitted:
    """Fit dates or timestamps to a column that keeps `places` digits of a second."""
    sql, has_time = column.sql, column.kind is Kind.DATETIME
    if target.kind is Kind.DATE:
        return f"({sql})[:10]", [f"({sql})[12:] <> '00:00:00'" if has_time else None]
    too_fine = None if places is None else f"length(split_part({sql}, '.', 2)) > {places}"
    ending = "" if has_time else " 00:00:00"
    if "with time zone" in target.native_type.lower():
        ending += "+00"
    return f"({sql} || '{ending}')", [too_fine]
