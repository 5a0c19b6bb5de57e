"""Summing weights and numbers exactly, in training.

Each row's part is rounded to a whole number so small that no sum of them passes 2**53. Such sums
are exact in a double, so they are the same on every engine and in any order of the rows.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sqltree.count.row_weights import RowWeights, rounded
from sqltree.count.target import Target
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Snapshot
from sqltree.learn.measured import ROWS, SQUARES, WEIGHT, WEIGHT_POWERS

WIDE = 30
"""Where the extremes are this many times the usual, a second sum carries what rounding drops."""
_FEWEST_BITS = 26


def with_exact_sums(
    snapshot: Snapshot,
    target: Target,
    weighting: RowWeights,
    values: Mapping[int, Sql],
    *,
    are_wide: bool = False,
) -> tuple[Target, NDArray[np.float64]]:
    """The target with its measures and totals, and the matrix that decodes a class's sums.

    `values` has each row's part of the moments beyond its weight, from -1 to 1. The matrix has a
    row for each moment, and a column for the count and for each measure. Its weights average 1.
    """
    dialect, weight = snapshot.dialect, weighting.share(snapshot.dialect)
    weights = {} if weight is None else {WEIGHT: weight, SQUARES: weight * weight}
    wanted = {**weights, **values}
    bits = 51 - target.n.bit_length()
    has_wide_weights = weighting.heaviest > WIDE * weighting.lightest
    parts = 2 if are_wide or has_wide_weights or bits < _FEWEST_BITS else 1

    decoding = np.zeros((len(WEIGHT_POWERS), 1 + parts * len(wanted)))
    decoding[[ROWS] if weights else [ROWS, WEIGHT, SQUARES], 0] = 1
    measures: list[Sql] = []
    for moment, remainder in wanted.items():
        for part in range(1, parts + 1):
            scaled = remainder * raw(dialect.double(2.0**bits))
            measures.append(rounded(dialect, scaled))
            decoding[moment, len(measures)] = 2.0 ** (-bits * part)
            remainder = scaled - measures[-1]
    target = replace(target, weight=weight, measures=measures).narrowed(snapshot, target.rows)

    per_weight = target.n / (target.totals @ by_class(decoding, target)[WEIGHT]).sum()
    decoding *= per_weight ** np.array(WEIGHT_POWERS)[:, np.newaxis]
    return target, decoding


def by_class(decoding: NDArray[np.float64], target: Target) -> NDArray[np.float64]:
    """The matrix for all classes at once, shaped (moment, sum, class)."""
    classes = np.eye(len(target.outcome.labels))
    return np.array([np.kron(row, classes).T for row in decoding])
