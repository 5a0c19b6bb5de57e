"""The one place that chooses where a learner's counts come from. All sources give the same."""

import logging
from collections.abc import Sequence

from sqltree.count.coded_copy import FOLD, coded_copy
from sqltree.count.counter import SqlCounter
from sqltree.count.folded import FoldedCounts, FoldSubsetCounter
from sqltree.count.scans import Scan
from sqltree.count.shortlist import TrialTree
from sqltree.count.tallies import SHORT_SCALE
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.temporary import NoCopyError
from sqltree.learn.counts import Counter, FoldedRows
from sqltree.learn.learner import Learner
from sqltree.learn.tree_learner import TreeLearner
from sqltree.model.columns import Column
from sqltree.model.values import Kind

log = logging.getLogger("sqltree")

FEWEST_COPIED = 50_000
"""With fewer rows, a coded copy costs about as much as it saves."""
_MOSTLY = 0.75


def fastest(learner: Learner) -> Counter:
    """The quickest source of the same counts as the learner's own."""
    counter: Counter = learner.counter
    if isinstance(counter, SqlCounter):
        if counter.fits_in_memory:
            return counter.in_memory(raw("0"), 1).without()
        if _wants_copy(counter):
            counter = _copy_for(learner, counter)

    if (
        isinstance(counter, SqlCounter | FoldSubsetCounter)
        and isinstance(learner, TreeLearner)
        and not learner.first
        and (trial := TrialTree.grown(counter, learner))
    ):
        return trial.counter(counter)
    return counter


def in_folds(whole: SqlCounter, fold: Sql, folds: int) -> FoldedRows:
    """The counter's rows in folds: in memory, in a coded copy, or else where they are."""
    if whole.fits_in_memory:
        return whole.in_memory(fold, folds)
    if _wants_copy(whole) and (copied := _copied(whole, fold)):
        return FoldedCounts(copied, FOLD, folds)
    return FoldedCounts(whole, fold, folds)


def reason_not_to_copy(whole: Scan, features: Sequence[tuple[Column, int]]) -> str | None:
    """Why no coded copy of the rows is even tried, or None if one is.

    Each feature comes with its number of values.
    """
    if not whole.snapshot.dialect.copies_rows:
        return "this engine needs none"
    if not whole.snapshot.copy_connections:
        return "--no-temp-tables forbids it"
    if whole.total < FEWEST_COPIED:
        return f"there are under {FEWEST_COPIED:,} rows"
    # Such a table is as good as coded, unless its rows must be sorted or their measures summed.
    short = sum(c.kind in (Kind.INTEGER, Kind.BOOLEAN) and n <= SHORT_SCALE for c, n in features)
    is_plain = not (whole.measures or whole.rows.is_sorted)
    if not features or (is_plain and short >= _MOSTLY * len(features)):
        return "most features are small integers already"
    return None


def _wants_copy(counter: SqlCounter) -> bool:
    features = [(bins.column, counter.axes[i].size) for i, bins in enumerate(counter.features)]
    return not reason_not_to_copy(counter.whole, features)


def _copy_for(learner: Learner, counter: SqlCounter) -> SqlCounter:
    """The learner's rows in a coded copy if one can be had, and otherwise the counter itself."""
    if count := learner.fold_count(learner.settings):
        # A snapshot has one copy at a time, so the tree shares that of its folds.
        folded = learner.folds(count)
        if isinstance(folded, FoldedCounts) and not folded.whole.rows.is_sorted:
            return folded.whole
        return counter
    return _copied(counter) or counter


def _copied(counter: SqlCounter, fold: Sql | None = None) -> SqlCounter | None:
    try:
        return coded_copy(counter, fold)
    except NoCopyError as reason:
        log.info("Counting directly, without a temporary copy: %s", reason)
        return None
