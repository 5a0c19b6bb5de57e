"""Quinlan's ID3: information gain, and a branch per value, which uses a column up."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from sqltree.learn import criteria
from sqltree.learn.counts import Bins, Counts
from sqltree.learn.questions import Questions, multiway
from sqltree.learn.splits import TIE, QuestionBatch, Split
from sqltree.learn.tree_learner import TreeLearner


class Id3(TreeLearner):
    """The ID3 learner, which ranks multiway questions by information gain, and does not prune."""

    defaults: ClassVar[Mapping[str, Any]] = {"max_bins": 5}

    def questions(self, bins: Bins, table: Counts) -> Iterator[Questions | None]:
        yield multiway(bins, table, self.settings.min_leaf)

    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        gains = criteria.information_gain(batch.weights).tolist()
        informations = criteria.split_information(batch.weights).tolist()
        for questions, gain, information in zip(batch.columns, gains, informations, strict=True):
            yield Split(questions, 0, score=gain, admissible=gain > TIE, information=information)
