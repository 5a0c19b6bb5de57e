"""Breiman's CART: Gini or variance, yes/no questions, and cost-complexity pruning."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sqltree.learn.counts import Bins, Counter, Counts, held_out
from sqltree.learn.grow import grow
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.questions import Questions, subsets, thresholds
from sqltree.learn.response import Response
from sqltree.learn.splits import RULED_OUT, QuestionBatch, Split
from sqltree.learn.tree_learner import TreeLearner, refuse_overruled
from sqltree.model.nodes import Stop
from sqltree.options.training import Settings

LEAST_COST = 0.001
"""The share of the root's errors that a leaf must at least remove. Smaller trees are not grown."""


class Cart(TreeLearner):
    """The CART learner, which prunes by cross-validation and the one-standard-error rule."""

    own_settings = "prune", "prune_folds"
    takes_numbers = True

    @classmethod
    def check(cls, settings: Settings) -> None:
        if not settings.prune:
            refuse_overruled(settings, "prune_folds", "--no-prune")

    @classmethod
    def fold_count(cls, settings: Settings) -> int:
        return settings.prune_folds if settings.prune else 0

    @cached_property
    def _least(self) -> float:
        """The errors that a leaf must remove."""
        return LEAST_COST * self.counter.response.loss(self.counter.totals, self.counter.totals)

    def _errors(self, node: GrowingNode) -> float:
        """The node's loss as a leaf, on the training rows."""
        sums = np.array(node.counts)
        return round(self.counter.response.loss(sums, sums), 9)

    def questions(self, bins: Bins, table: Counts) -> Iterator[Questions | None]:
        if bins.is_ordered:
            yield thresholds(bins, table, centred=True)
        else:
            yield subsets(bins, table, 1, every=True)

    def best_splits(self, batch: QuestionBatch) -> Iterator[Split]:
        """Each column's split of most gain, even of none, since two together may have some."""
        gain = batch.response.variance_gain(batch.sums)
        for questions, index, at in batch.best(np.where(self.large_enough(batch), gain, RULED_OUT)):
            yield Split(questions, index, score=float(gain[at]), admissible=True)

    def impurity(self, sums: Counts) -> float:
        return float(self.counter.response.variance(sums))

    def stop(self, node: GrowingNode, depth: int) -> Stop | None:
        cannot_pay = self.settings.prune and self._errors(node) <= self._least
        return super().stop(node, depth) or (Stop.PRUNED if cannot_pay else None)

    def prune(self, root: GrowingNode, counter: Counter) -> None:
        if not (self.settings.prune and root.children):
            return
        limits, least = weakest_links(root, self._errors), self._least
        ends = np.unique(np.maximum([least, *limits.values()], least))
        # Each subtree is best over a range of costs, for which the geometric middle stands.
        costs = np.append(np.sqrt(ends[:-1] * ends[1:]), np.inf)
        folds = min(self.settings.prune_folds, root.n)
        parts = self.folds(folds)

        def held_out_errors(tree: GrowingNode, tested: Counts) -> NDArray[np.float64]:
            links = weakest_links(tree, self._errors)
            return _errors_by_cost(tree, links, counter.response, tested, costs * tree.n / root.n)

        left_out = [(fold,) for fold in range(folds)]
        trees = parts.each_without(left_out, lambda _, rest: grow(rest, self, first=self.first))
        leaves = [(fold, [*tree.leaves().values()]) for fold, tree in enumerate(trees)]
        errors = np.sum([*map(held_out_errors, trees, held_out(parts, folds, leaves))], axis=0)
        one_error = counter.response.loss_error(errors.min(), counter.totals)
        chosen = costs[np.flatnonzero(errors <= errors.min() + one_error)[-1]]
        for node, limit in limits.items():
            if limit <= chosen:
                node.cut()


def weakest_links(
    root: GrowingNode, loss: Callable[[GrowingNode], float]
) -> dict[GrowingNode, float]:
    """For each split, the cost of a leaf, in errors, from which it is no longer worth keeping."""
    limits: dict[GrowingNode, float] = {}
    # Per subtree: as the cost rises, at what cost how many errors are added and leaves removed.
    steps: dict[GrowingNode, list[tuple[float, float, int]]] = {}
    for node in root.bottom_up():
        if not node.children:
            continue
        below = sorted(step for child in node.children for step in steps.pop(child, []))
        errors = loss(node) - sum(map(loss, node.children))
        leaves = len(node.children) - 1
        while below and below[-1][0] >= errors / leaves:
            _, more_errors, more_leaves = below.pop()
            errors, leaves = errors + more_errors, leaves + more_leaves
        limits[node] = errors / leaves
        steps[node] = [*below, (limits[node], errors, leaves)]
    return limits


def _errors_by_cost(
    tree: GrowingNode,
    limits: Mapping[GrowingNode, float],
    response: Response,
    tested: Counts,
    costs: NDArray[np.float64],
) -> NDArray[np.float64]:
    """For each cost, the held-out errors of the tree when it is pruned at that cost.

    `tested` has the held-out rows' sums in each leaf of the whole tree.
    """
    counts = dict(zip(tree.leaves(), tested, strict=True))
    errors: dict[GrowingNode, NDArray[np.float64]] = {}
    for node in tree.bottom_up():
        if node.children:
            counts[node] = np.sum([counts.pop(child) for child in node.children], axis=0)
        as_leaf = response.loss(counts[node], np.array(node.counts))
        below = sum(errors.pop(child) for child in node.children)
        errors[node] = np.where(limits.get(node, 0) <= costs, as_leaf, below)
    return errors[tree]
