"""A seeded sample of records. Only the baselines ask for one."""

import math
from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray

from sqltree.count.shuffling import Shuffled
from sqltree.count.target import Target
from sqltree.db.engines.spelling import Sql
from sqltree.db.fetched import read
from sqltree.db.snapshot import Snapshot
from sqltree.model.columns import Column, Role
from sqltree.model.values import Value, identity

Sample = tuple[NDArray[np.float64], NDArray[np.str_], NDArray[np.int64], NDArray[np.int64]]
"""For each record: the ordered features, the categorical ones, the classes and the parts."""


def sample(
    snapshot: Snapshot,
    shuffled: Shuffled,
    target: Target,
    features: Sequence[Column],
    part: Sql,
    size: int,
) -> Sample:
    """Fetch the first `size` of the shuffled rows. `part` numbers each one's fold or cohort."""
    dialect = snapshot.dialect
    keys = list(map(dialect.group_key, [target.column, *features]))
    # A student's rows share a place.
    order = shuffled.order, *map(dialect.ascending, keys if target.students else ())
    rows = snapshot.rows(shuffled.rows.select(part, *keys).order_by(*order).limit(size))
    parts, outcomes, *fetched = zip(*rows, strict=True)
    numbers, categories = [], []
    for column, values in zip(features, fetched, strict=True):
        known = [read(value, column, dialect) for value in values]
        if column.has_levels:
            places = {identity(level): i for i, level in enumerate(column.wording.order)}
            numbers.append([places.get(identity(value or ""), math.nan) for value in known])
        elif column.role is Role.ORDERED:
            numbers.append(list(map(_number, known)))
        else:
            categories.append(["" if value is None else str(identity(value)) for value in known])
    classes = np.array([target.class_of[outcome] for outcome in outcomes])
    return np.array(numbers).T, np.array(categories).T, classes, np.array(parts)


def _number(value: Value | None) -> float:
    """An ordered value as a float, with NaN for a missing or infinite one."""
    number = (
        value.toordinal() if isinstance(value, date) else float("nan" if value is None else value)
    )
    return number if math.isfinite(number) else math.nan
