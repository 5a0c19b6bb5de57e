"""Telling which model's scores a file holds, so that another model does not overwrite them."""

import csv
from collections.abc import Mapping
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from sqltree.errors import InputError
from sqltree.render.files import has_mark


def refuse_other_contents(path: Path, model: str) -> None:
    """Raise if sqltree wrote the file, but with something other than this model's scores.

    The user's own files are left to the check that every writer of files makes.
    """
    if not path.is_file():
        return
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".parquet"):
        if not has_mark(path):
            return
        row = _first_in_workbook(path) if suffix == ".xlsx" else _first_in_parquet(path)
    else:
        row = _first_in_csv(path)
        if "model" not in row:
            return
    found = str(row.get("model", ""))
    # A CSV file has an apostrophe before a name that a spreadsheet would take for a formula.
    if found.lower() not in (model.lower(), f"'{model}".lower()):
        contents = f"has the scores of another model, {found}" if found else "is not a score file"
        raise InputError(
            f"{path} {contents}. Choose another name, or pass --replace to overwrite it."
        )


def _first_in_csv(path: Path) -> Mapping[str, Any]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            return next(csv.DictReader(file), {})
        except csv.Error:
            return {}


def _first_in_workbook(path: Path) -> Mapping[str, Any]:
    from openpyxl import load_workbook

    with closing(load_workbook(path, read_only=True)) as book:
        rows = list(islice(book.worksheets[0].values, 2))
    return dict(zip(map(str, rows[0]), rows[-1], strict=False))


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
