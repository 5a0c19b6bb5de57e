"""The popularity paper's learner: the yes/no question with the greatest gain ratio."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

import numpy as np

from sqltree.learn import criteria
from sqltree.learn.counts import Bins, Counts
from sqltree.learn.questions import Questions, subsets, thresholds
from sqltree.learn.splits import RULED_OUT, TIE, QuestionBatch, Split
from sqltree.learn.tree_learner import TreeLearner


class GainRatio(TreeLearner):
    """The learner that ranks yes-or-no questions by gain ratio, and does not prune."""

    defaults: ClassVar[Mapping[str, Any]] = {"min_split": 10}

    def questions(self, bins: Bins, table: Counts) -> Iterator[Questions | None]:
        yield thresholds(bins, table) if bins.is_ordered else subsets(bins, table, 1, every=True)

    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        gain = criteria.information_gain(batch.weights)
        ratio = gain / criteria.split_information(batch.weights)
        for questions, index, at in batch.best(
            np.where(self.large_enough(batch), ratio, RULED_OUT)
        ):
            yield Split(questions, index, score=float(ratio[at]), admissible=bool(gain[at] > TIE))
