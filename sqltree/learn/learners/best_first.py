"""The most accurate small tree: round cuts, the leaf that gains most first, and shrunk rates."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from sqltree.learn.counts import Bins, Counts
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.learner import LearnedParts
from sqltree.learn.missing_values import yes_or_no
from sqltree.learn.questions import Questions
from sqltree.learn.splits import RULED_OUT, TIE, QuestionBatch, Split
from sqltree.learn.tree_learner import TreeLearner
from sqltree.model.nodes import Tree

_SHRINKAGE = 100
"""A step from a parent's rate to its child's is halved where the parent has this many rows."""


class BestFirst(TreeLearner):
    """The learner that splits the leaf that gains most, until it has --max-leaves."""

    defaults: ClassVar[Mapping[str, Any]] = {"min_leaf": 20, "max_leaves": 16, "max_bins": 20}
    names_rare_values = ties_go_by_position = False
    has_round_cuts = takes_numbers = True

    def fit(self, *, explain: bool) -> LearnedParts:
        return LearnedParts((self._shrunk(self.pruned(self.counter, explain=explain).frozen()),))

    def questions(self, bins: Bins, table: Counts) -> Iterator[Questions | None]:
        return yes_or_no(bins, table, self.settings.min_leaf)

    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        gain = batch.response.gain(batch.sums)
        for questions, index, at in batch.best(np.where(self.large_enough(batch), gain, RULED_OUT)):
            yield Split(questions, index, score=float(gain[at]), admissible=bool(gain[at] > TIE))

    def trim(self, root: GrowingNode) -> bool:
        """Keep only the best splits so far, since no other can come to be among them."""
        self.keep_best(root, self.settings.max_leaves or 1)
        return True

    def _shrunk(self, tree: Tree) -> Tree:
        """The tree with each node's estimate, by Agarwal and others' hierarchical shrinkage."""
        means = {node.id: self.counter.response.mean(np.array(node.counts)) for node in tree.nodes}
        estimates = {tree.root.id: means[tree.root.id]}
        for node in tree.nodes:
            for child in tree.children(node):
                step = (means[child.id] - means[node.id]) / (1 + _SHRINKAGE / node.n)
                estimates[child.id] = estimates[node.id] + step
        return Tree(tuple(replace(n, estimate=(*estimates[n.id].tolist(),)) for n in tree.nodes))
