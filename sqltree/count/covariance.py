"""The covariance matrix of number columns, from sums that the database computes."""

from collections.abc import Sequence
from itertools import chain, combinations_with_replacement

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.columns import Column

MOST_COLUMNS = 200

_SUMS_PER_QUERY = 500


def covariance(snapshot: Snapshot, rows: Rows, columns: Sequence[Column]) -> NDArray[np.float64]:
    """The columns' covariance matrix. A missing value counts as its column's mean."""
    if len(columns) > MOST_COLUMNS:
        raise InputError(f"Principal components are found for up to {MOST_COLUMNS} number columns.")
    dialect = snapshot.dialect

    def means(values: Sequence[Sql]) -> list[float]:
        averages = [sa.func.AVG(value) for value in values]
        starts = range(0, len(values), _SUMS_PER_QUERY)
        found = snapshot.each(
            "Finding associations",
            [rows.select(*averages[i : i + _SUMS_PER_QUERY]) for i in starts],
        )
        return [float(mean or 0) for mean in chain.from_iterable(chain.from_iterable(found))]

    values = [Compiler.of(dialect, column).as_double(column) for column in columns]
    centres = np.nan_to_num(means(values), posinf=0, neginf=0).tolist()
    centred = [
        raw(dialect.render(sa.func.COALESCE(value - raw(f"({dialect.double(centre)})"), 0)))
        for value, centre in zip(values, centres, strict=True)
    ]
    matrix = np.zeros((len(columns),) * 2)
    pairs = list(combinations_with_replacement(range(len(columns)), 2))
    for (i, j), mean in zip(pairs, means([centred[i] * centred[j] for i, j in pairs]), strict=True):
        matrix[i, j] = matrix[j, i] = mean
    return matrix
