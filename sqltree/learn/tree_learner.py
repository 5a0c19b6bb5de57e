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
    shape_settings = "max_depth", "min_split", "max_leaves", "first"
    tie = TIE
    ties_go_by_position = True
    """Otherwise to the name that sorts first."""

    def fit(self, *, explain: bool) -> LearnedParts:
        return LearnedParts((self.pruned(self.counter, explain=explain).frozen(),))

    def pruned(self, counter: Counter, *, explain: bool = False) -> GrowingNode:
        root = grow(counter, self, explain=explain, first=self.first)
        self.prune(root, counter)
        if self.settings.max_leaves:
            self.keep_best(root, self.settings.max_leaves)
        return root

    def impurity(self, sums: Counts) -> float:
        """A node's total, whose fall is what a split gains."""
        return float(self.counter.response.impurity(sums))

    def keep_best(self, root: GrowingNode, most: int) -> None:
        """As if the leaf that gains most had been split each time. Ties go to the earlier."""

        def gain(node: GrowingNode) -> float:
            own, *parts = (self.impurity(np.array(n.counts)) for n in (node, *node.children))
            return round(own - sum(parts), 9)

        leaves, waiting = 1, {root: gain(root)} if root.children else {}
        while waiting:
            del waiting[best := max(waiting, key=waiting.__getitem__)]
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
    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]: ...

    def rescore(self, splits: list[Split]) -> list[Split]:
        """For a criterion that sets each column against the others."""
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
        """May cut the tree back between levels. Says whether it did."""
        return False

    def prune(self, root: GrowingNode, counter: Counter) -> None:
        """Cuts the grown tree back, in place."""

    def ranked(self, features: Sequence[Bins], tables: Sequence[Counts]) -> Iterator[Split]:
        """Each column's best split: admissible ones first, then by score."""
        asked = [q for each in map(self.questions, features, tables) for q in each if q]
        order, by_width = {id(q): i for i, q in enumerate(asked)}, defaultdict(list)
        for questions in asked:
            by_width[questions.counts.shape[1]].append(questions)
        batches = map(QuestionBatch, by_width.values())
        splits = self.rescore([split for batch in batches for split in self.best_splits(batch)])
        splits.sort(key=lambda s: (self._precedence(s.questions.bins), order[id(s.questions)]))
        scores = np.array([split.score for split in splits])
        columns = np.array([id(split.questions.bins) for split in splits])
        for group in (True, False):
            waiting = np.where([split.admissible == group for split in splits], scores, RULED_OUT)
            while len(waiting) and (top := waiting.max()) > RULED_OUT:
                best = int(np.argmax(waiting >= top - self.tie))
                waiting[columns == columns[best]] = scores[columns == columns[best]] = RULED_OUT
                yield splits[best]

    def _precedence(self, bins: Bins) -> tuple[int, str, str]:
        return bins.position * self.ties_go_by_position, bins.column.name.lower(), bins.column.name

    def large_enough(self, batch: QuestionBatch) -> NDArray[np.bool_]:
        return criteria.sum_last_axis(batch.sizes < self.settings.min_leaf) < 1


def refuse_overruled(settings: Settings, name: str, by: str) -> None:
    if name in settings.given:
        raise InputError(f"{settings.flag(name)} has no effect with {by}.")
