"""Columns' weights and associations for the weighted learner, from a table or a file."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqltree.db.database import Database
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.learn.learner import Associations
from sqltree.options.loading import Load

MOST_ROWS = 100_000

_LEVEL = re.compile(r"weight.*|.*weight|primary|secondary|tertiary", re.IGNORECASE)
_FILE = re.compile(r".*(/.*|\.(csv|tsv|txt|xlsx|parquet|gz))", re.IGNORECASE)


def read_weights(database: Database, source: str, table: Relation) -> dict[str, float]:
    """Each listed column's weight, from a table or a file.

    Each row names a column of `table`, whose weight is the product of the row's levels.
    """
    listed, rows = _read(database, source)
    headers = [column.name.strip().lower() for column in listed.columns]
    levels = [i for i, header in enumerate(headers) if _LEVEL.fullmatch(header)]
    others = [i for i in range(len(headers)) if i not in levels]
    if not (others and 1 <= len(levels) <= 3):
        raise InputError(
            f"{source} needs the columns' names, and one to three columns with 'weight' "
            "in their names, or called primary, secondary and tertiary."
        )
    levels.sort(key=lambda i: ("tertiary" in headers[i], "secondary" in headers[i]))
    names = max(others, key=lambda i: sum(bool(table.find(str(row[i]).strip())) for row in rows))
    weights = {}
    for row in rows:
        name = _named(row[names], table, source)
        if name in weights:
            raise InputError(f"{source} gives '{name}' a weight twice.")
        weights[name] = math.prod(_factors([row[i] for i in levels], f"{source} gives '{name}'"))
    return weights


def read_associations(database: Database, source: str, table: Relation) -> Associations:
    """The pairs of columns that a table or a file lists, in its first two columns."""
    listed, rows = _read(database, source)
    if len(listed.columns) < 2 or all(table.find(column.name) for column in listed.columns[:2]):
        raise InputError(f"{source} needs a header row, then two columns' names in each row.")
    return frozenset(frozenset(_named(name, table, source) for name in row[:2]) for row in rows)


def _factors(levels: list[Any], blame: str) -> Iterator[float]:
    """One row's levels as numbers. `blame` starts the message if one is wrong."""
    if not (given := [value for value in levels if value is not None]):
        raise InputError(f"{blame} no weight.")
    # Merged cells leave such gaps, and to skip one would raise the weight.
    if None in levels[: len(given)]:
        raise InputError(f"{blame} a blank level above a filled one. Repeat it on every row.")
    for value in given:
        try:
            factor = float(value)
        except (TypeError, ValueError):
            factor = math.nan
        if not 0 <= factor < math.inf:
            raise InputError(f"{blame} the weight {value}. A weight is a number, and not negative.")
        yield factor


def _named(name: object, table: Relation, source: str) -> str:
    """The table's own name for a listed column."""
    try:
        return table.column(str(name).strip()).name
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _read(database: Database, source: str) -> tuple[Relation, list[tuple[Any, ...]]]:
    """The columns and rows of a file, or else of a table in the database."""
    if not (_FILE.fullmatch(source) or Path(source).is_file()):
        return _fetch(database, source)
    from sqltree.load.loading import load

    scratch = Database("sqlite://")
    try:
        load(scratch, Load(source, "listed", header=True))
        return _fetch(scratch, "listed")
    finally:
        scratch.close()


def _fetch(database: Database, table: str) -> tuple[Relation, list[tuple[Any, ...]]]:
    with database.session() as session:
        relation, dialect = session.relation(table), session.dialect
        every = Rows(dialect.table(relation.name)).select(
            *(dialect.column(c.name) for c in relation.columns)
        )
        rows = session.rows(every.limit(MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise InputError(f"A list of weights or associations can have {MOST_ROWS:,} rows.")
    return relation, rows
