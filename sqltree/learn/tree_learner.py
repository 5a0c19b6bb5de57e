"""A learner of trees: a kind of question, a criterion, a stopping rule and a pruner."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from sqltree.errors import InputError
from sqltree.learn import criteria
from sqltree.learn.counts import Bins, Counter, Counts
from sqltree.learn.grow import grow
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.learner import LearnedParts, Learner
from sqltree.learn.questions import Questions
from sqltree.learn.splits import RULED_OUT, TIE, QuestionBatch, Split
from sqltree.model.nodes import Stop
from sqltree.options.training import Settings


class TreeLearner(Learner):
    """The base of the tree learners. A subclass gives at least `questions` and `best_splits`."""

    shape_settings = "max_depth", "min_split", "max_leaves", "first"
    tie = TIE
    ties_go_by_position = True
    """Whether a tie goes to the column that comes first in the table, or else first by name."""

    def fit(self, *, explain: bool) -> LearnedParts:
        return LearnedParts((self.pruned(self.counter, explain=explain).frozen(),))

    def pruned(self, counter: Counter, *, explain: bool = False) -> GrowingNode:
        """A tree of the counter's rows: grown, pruned, and cut back to --max-leaves."""
        root = grow(counter, self, explain=explain, first=self.first)
        self.prune(root, counter)
        if self.settings.max_leaves:
            self.keep_best(root, self.settings.max_leaves)
        return root

    def impurity(self, sums: Counts) -> float:
        """A node's impurity, summed over its rows. A split gains the fall in it."""
        return float(self.counter.response.impurity(sums))

    def keep_best(self, root: GrowingNode, most: int) -> None:
        """Cut the tree back to `most` leaves.

        Those that stay are as if the leaf that gains most had been split each time. Ties go to the
        earlier.
        """

        def gain(node: GrowingNode) -> float:
            own, *parts = (self.impurity(np.array(n.counts)) for n in (node, *node.children))
            return round(own - sum(parts), 9)

        leaves, waiting = 1, {root: gain(root)} if root.children else {}
        while waiting:
            best = max(waiting, key=waiting.__getitem__)
            del waiting[best]
            if leaves + len(best.children) - 1 <= most:
                leaves += len(best.children) - 1
                waiting |= {child: gain(child) for child in best.children if child.children}
            elif best.is_forced:
                raise InputError(f"--first needs {len(best.children)} leaves, over --max-leaves.")
            else:
                best.cut(Stop.MAX_LEAVES)

    @abstractmethod
    def questions(self, bins: Bins, table: Counts) -> Iterable[Questions | None]:
        """The ways to split a node on one column, in the order that breaks ties."""

    @abstractmethod
    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        """The best question of each column in the batch, with its score."""

    def rescore(self, splits: list[Split]) -> list[Split]:
        """The columns' best splits with their final scores, where those depend on each other."""
        return splits

    def stop(self, node: GrowingNode, depth: int) -> Stop | None:
        """Why a node cannot be split, if that shows without counting its rows."""
        settings = self.settings
        if self.counter.response.is_pure(np.array(node.counts)):
            return Stop.PURE
        if depth >= settings.max_depth:
            return Stop.MAX_DEPTH
        if settings.max_leaves and depth >= settings.max_leaves - 1:
            return Stop.MAX_LEAVES
        if node.n < settings.min_split:
            return Stop.MIN_SPLIT
        return Stop.MIN_LEAF if node.n < 2 * settings.min_leaf else None

    def refusal(self, best: Split) -> Stop:
        """Why a node is a leaf though it has splits, none of them admissible."""
        return Stop.NO_GAIN

    def trim(self, root: GrowingNode) -> bool:
        """Cut the tree back between levels, if the learner does so. Says whether it may have."""
        return False

    def prune(self, root: GrowingNode, counter: Counter) -> None:
        """Cut the grown tree back, in place."""

    def ranked(self, features: Sequence[Bins], tables: Sequence[Counts]) -> Iterator[Split]:
        """Each column's best split: admissible ones first, then by score."""
        splits = self._scored(features, tables)
        scores = np.array([split.score for split in splits])
        columns = np.array([id(split.questions.bins) for split in splits])
        for admissible in (True, False):
            is_wanted = [split.admissible == admissible for split in splits]
            waiting = np.where(is_wanted, scores, RULED_OUT)
            while len(waiting) and (top := waiting.max()) > RULED_OUT:
                best = int(np.argmax(waiting >= top - self.tie))
                same_column = columns == columns[best]
                waiting[same_column] = scores[same_column] = RULED_OUT
                yield splits[best]

    def _scored(self, features: Sequence[Bins], tables: Sequence[Counts]) -> list[Split]:
        """The best split of each set of questions, in the order that breaks ties."""
        asked: list[Questions] = []
        for bins, table in zip(features, tables, strict=False):
            asked += filter(None, self.questions(bins, table))
        by_branches = defaultdict[int, list[Questions]](list)
        for questions in asked:
            by_branches[questions.counts.shape[1]].append(questions)
        batches = map(QuestionBatch, by_branches.values())
        splits = self.rescore([split for batch in batches for split in self.best_splits(batch)])
        order = {id(questions): place for place, questions in enumerate(asked)}
        splits.sort(key=lambda s: (self._precedence(s.questions.bins), order[id(s.questions)]))
        return splits

    def _precedence(self, bins: Bins) -> tuple[int, str, str]:
        """The sort key that breaks ties between columns."""
        position = bins.position if self.ties_go_by_position else 0
        return position, bins.column.name.lower(), bins.column.name

    def large_enough(self, batch: QuestionBatch) -> NDArray[np.bool_]:
        """For each question, whether every branch has --min-leaf rows."""
        small_branches = criteria.sum_last_axis(batch.sizes < self.settings.min_leaf)
        return small_branches < 1


def refuse_overruled(settings: Settings, name: str, by: str) -> None:
    """Raise if the user gave a setting that the option `by` leaves without effect."""
    if name in settings.given:
        raise InputError(f"{settings.flag(name)} has no effect with {by}.")
