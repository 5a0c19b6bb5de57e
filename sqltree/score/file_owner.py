"""Telling which model's scores a file holds, so that another model does not overwrite them."""

import csv
from collections.abc import Mapping
from contextlib import closing
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from sqltree.errors import InputError
from sqltree.render.files import has_mark


def refuse_other_contents(path: Path, model: str) -> None:
    """Raise if sqltree wrote the file, but with something other than this model's scores.

    The user's own files are left to the check that every writer of files makes.
    """
    if not path.is_file():
        return
    is_binary = path.suffix.lower() in (".xlsx", ".parquet")
    if is_binary and not has_mark(path):
        return
    row = first_row(path)
    if (is_binary or "model" in row) and not is_of_model(row, model):
        found = row.get("model")
        contents = f"has the scores of another model, {found}" if found else "is not a score file"
        raise InputError(
            f"{path} {contents}. Choose another name, or pass --replace to overwrite it."
        )


def is_of_model(row: Mapping[str, Any], model: str) -> bool:
    """Whether a file's row is a score by this model."""
    # A CSV file has an apostrophe before a name that a spreadsheet would take for a formula.
    return str(row.get("model", "")).lower() in (model.lower(), f"'{model}".lower())


def first_row(path: Path) -> Mapping[str, Any]:
    """The file's first row by column name. Empty if it cannot be read as a file of scores."""
    if path.suffix.lower() == ".xlsx":
        return _first_in_workbook(path)
    if path.suffix.lower() == ".parquet":
        return _first_in_parquet(path) if has_mark(path) else {}
    return _first_in_csv(path)


def _first_in_csv(path: Path) -> Mapping[str, Any]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            return next(csv.DictReader(file), {})
        except csv.Error:
            return {}


def _first_in_workbook(path: Path) -> Mapping[str, Any]:
    from openpyxl import load_workbook

    try:
        with closing(load_workbook(path, read_only=True)) as book:
            header, first = islice(book.worksheets[0].values, 2)
    except (BadZipFile, KeyError, IndexError, ValueError, OSError):
        return {}
    return dict(zip_longest(map(str, header), first))


def _first_in_parquet(path: Path) -> Mapping[str, Any]:
    import duckdb

    from sqltree.db.staged import literal

    # The reader takes a name for a pattern, in which brackets make these characters plain.
    pattern = "".join(f"[{letter}]" if letter in "*?[" else letter for letter in str(path))
    with duckdb.connect() as connection:
        rows = connection.sql(
            f"FROM read_parquet({literal(pattern)}, hive_partitioning = false) LIMIT 1"
        )
        return dict(zip(rows.columns, rows.fetchone() or (), strict=False))
