"""Quinlan's C4.5, release 8: gain ratio among the splits of at least average gain."""

from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import Any, ClassVar

import numpy as np

from sqltree.learn import criteria
from sqltree.learn.counts import Bins, Counter, Counts
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.learners.c45_pruning import ErrorPruner, collapse
from sqltree.learn.questions import Questions, multiway, thresholds
from sqltree.learn.splits import RULED_OUT, QuestionBatch, Split
from sqltree.learn.tree_learner import TreeLearner, refuse_overruled
from sqltree.options.training import Settings

_SLACK = 1e-3
_MANY_VALUES = 0.3
"""Categories per training row, from which a column's gain would inflate the average."""
_LARGEST_MINIMUM = 25


class C45(TreeLearner):
    """The C4.5 learner: thresholds, a branch for each category, and error-based pruning."""

    own_settings = "prune", "confidence"
    defaults: ClassVar[Mapping[str, Any]] = {"min_leaf": 2}
    tie = 1e-6
    takes_weights = False

    @classmethod
    def check(cls, settings: Settings) -> None:
        if not settings.prune:
            refuse_overruled(settings, "confidence", "--no-prune")

    def questions(self, bins: Bins, table: Counts) -> Iterator[Questions | None]:
        yield thresholds(bins, table, centred=True) if bins.is_ordered else multiway(bins, table)

    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        """Each column's split of most gain. A threshold pays for having been picked from many."""
        n, classes, fewest = batch.weights[0].sum(), batch.weights.shape[2], self.settings.min_leaf
        per_side = fewest if n / 10 / classes <= fewest else min(n / 10 / classes, _LARGEST_MINIMUM)
        needed = batch.per_question(
            [max(per_side, fewest) if q.bins.is_ordered else fewest for q in batch.columns]
        )
        allowed = (batch.sizes >= needed[:, np.newaxis] - self.tie).sum(axis=1) >= 2
        gain = criteria.information_gain(batch.weights)
        penalty = batch.per_question(np.log2(np.maximum(batch.count_per_column(allowed), 1)) / n)
        information = criteria.split_information(batch.weights)
        for questions, index, at in batch.best(np.where(allowed, gain, RULED_OUT), self.tie):
            net = float(gain[at] - penalty[at])
            passes = net > self.tie or not questions.bins.is_ordered
            yield Split(questions, index, net, passes, information=float(information[at]))

    def rescore(self, splits: list[Split]) -> list[Split]:
        """The splits scored by gain ratio. Only those of at least average gain stay admissible."""
        valid = [split for split in splits if split.admissible]
        ordinary = [split for split in valid if not self._has_many_values(split.questions.bins)]
        average = fmean(split.score for split in ordinary or valid) if valid else 0

        def by_ratio(split: Split) -> Split:
            ratio = split.score / split.information
            passes = split.admissible and split.score >= average - _SLACK and ratio > self.tie
            return Split(split.questions, split.index, ratio, passes)

        return list(map(by_ratio, splits))

    def prune(self, root: GrowingNode, counter: Counter) -> None:
        collapse(root)
        if self.settings.prune:
            ErrorPruner(counter, self.settings).prune(root)

    def _has_many_values(self, bins: Bins) -> bool:
        rows = int(self.counter.totals.sum())
        return not bins.is_ordered and len(bins.values) >= _MANY_VALUES * rows
