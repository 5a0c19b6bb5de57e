"""Reading pandas DataFrames."""

from dataclasses import replace
from typing import Any

import duckdb
import pandas as pd

from sqltree.db.staged import StagedTable
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import TEXT_OPTIONS, stage_scan
from sqltree.model.facts import Entry
from sqltree.model.values import Kind


def read_frame(given: object, context: LoadContext) -> StagedTable:
    """Stage a DataFrame. Its index becomes columns if it has names."""
    context.options.refuse_for(["encoding", *TEXT_OPTIONS], "a DataFrame")
    if not isinstance(given, pd.DataFrame) or given.columns.nlevels > 1 or not given.shape[1]:
        raise InputError("Give a DataFrame that has columns, and one level of names for them.")
    is_named = any(name is not None and name not in given.columns for name in given.index.names)
    frame = given.reset_index(drop=not is_named, allow_duplicates=True)
    names = context.selected_columns([str(name) for name in frame.columns])
    columns = [frame.iloc[:, place] for place in names]
    plain = pd.DataFrame({f"c{place}": _plain(column) for place, column in enumerate(columns)})
    connection = context.scratch.connection
    # Or the first values would decide the type of a column of objects.
    connection.execute(f"SET GLOBAL pandas_analyze_sample = {len(frame) + 1}")
    try:
        connection.register("frame", plain)
        staged = stage_scan("frame", list(names.values()), context)
    except (duckdb.InvalidInputException, duckdb.NotImplementedException) as error:
        raise InputError(f"The DataFrame holds what a table cannot: {error}") from None
    codebook = {
        loaded.name: _entry(column.dtype, loaded.kind)
        for loaded, column in zip(staged.columns, columns, strict=True)
        if isinstance(column.dtype, pd.CategoricalDtype)
    }
    not_empty = {name: entry for name, entry in codebook.items() if entry != Entry()}
    return replace(staged, codebook=not_empty)


def _plain(column: Any) -> Any:
    """The column in a type that DuckDB reads.

    Categories become their values, but numbers that are ordered another way become text.
    """
    if isinstance(column.dtype, pd.CategoricalDtype):
        known = column.cat.categories
        is_sorted = known.is_monotonic_increasing or not column.cat.ordered
        if not (known.dtype.kind in "iuf" and is_sorted):
            column = column.cat.rename_categories(list(map(str, known)))
    elif not isinstance(column.dtype, pd.StringDtype | pd.PeriodDtype | pd.IntervalDtype):
        return column
    else:
        column = column.astype("string")
    return column.astype(object).where(column.notna(), None)


def _entry(dtype: pd.CategoricalDtype, kind: Kind) -> Entry:
    """What the codebook keeps of a categorical column."""
    if kind is not Kind.TEXT:
        return Entry(categorical=not dtype.ordered)
    return Entry(order=[str(value) for value in dtype.categories] if dtype.ordered else ())
