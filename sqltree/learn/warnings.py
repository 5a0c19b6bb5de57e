"""Things worth telling the user about a feature, seen from its counts over all training rows."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sqltree.learn import criteria
from sqltree.learn.counts import Bins, Counts
from sqltree.learn.questions import pool_rare, thresholds
from sqltree.learn.response import ClassCounts
from sqltree.model.columns import LEAK
from sqltree.model.values import Kind

_ENOUGH_ROWS = 20
_CODE_NAME = re.compile(r"(^|[^a-z])(code|cd|id|zip|postcode|cip\d?)([^a-z]|$)", re.IGNORECASE)


def warning(bins: Bins, table: Counts, labels: Sequence[str]) -> str:
    """The note that a feature's column is to carry, or "". `labels` are the classes."""
    if gives_target_away(bins, table):
        return f"{LEAK}: it nearly gives the target away; consider --exclude"
    table, plain = table[:, : len(labels)], replace(bins, response=ClassCounts())
    per_class = table.sum(axis=0)
    common_classes = np.flatnonzero(per_class >= _ENOUGH_ROWS).tolist()
    for k in common_classes if len(labels) > 2 else ():
        against_the_rest = np.stack([table[:, k], table.sum(axis=1) - table[:, k]], axis=1)
        if gives_target_away(plain, against_the_rest):
            return f"{LEAK}: it nearly gives away the class {labels[k]}; consider --exclude"
    if bins.is_ordered and bins.column.kind is Kind.INTEGER and bins.values:
        cuts = np.array(bins.values, dtype=float)
        if _CODE_NAME.search(bins.column.name) or _is_scattered(cuts, table):
            return "looks like codes; consider --categorical, or --missing for a stand-in"
    return ""


def gives_target_away(bins: Bins, table: Counts, share: float | None = None) -> bool:
    """Whether the feature alone, by its bins or by one cut, removes most of the impurity."""
    impurity, groups = bins.response.impurity, pool_rare(bins, table, _ENOUGH_ROWS)
    left, whole = impurity(groups).sum(), impurity(table.sum(axis=0))
    if bins.is_ordered and (questions := thresholds(bins, table)):
        left = min(left, impurity(questions.counts).sum(axis=1).min())
    return bool(whole > 0 and whole - left >= (share or bins.response.leak_share) * whole)


def _is_scattered(cuts: criteria.Scores, table: Counts) -> bool:
    """Whether the common values leave wide gaps, as codes do and measurements do not."""
    common = cuts[table[1:-1].sum(axis=1) >= max(table.sum() / 100, _ENOUGH_ROWS)]
    gaps = np.diff(common)
    return len(gaps) >= 3 and bool(gaps.max() >= 10 * gaps.min())
