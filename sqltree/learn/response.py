"""What is summed for each group of rows, and what a learner makes of the sums.

Arrays have one group's sums along their last axis. Size rules count rows, and scores use weights.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from sqltree.learn import criteria
from sqltree.learn.criteria import Scores
from sqltree.model.nodes import Node
from sqltree.model.rates import sampling_error
from sqltree.options.training import Settings

Sums = NDArray[Any]


class Abilities(Protocol):
    """What a learner declares that it can learn from."""

    @property
    def takes_numbers(self) -> bool: ...

    @property
    def takes_weights(self) -> bool: ...


class Response(Protocol):
    """The outcome as a learner sees it: plain classes, weighted classes or a number."""

    @property
    def design_effect(self) -> float:
        """How many times less the rows tell than they would if none repeated a student."""

    def with_design_effect(self, design_effect: float) -> Self:
        """The response whose statistics and effective sizes allow for that."""

    @property
    def leak_share(self) -> float:
        """A column that removes this share of the impurity nearly gives the target away."""

    def refusal(
        self, target: str, settings: Settings, learners: Mapping[str, Abilities]
    ) -> str | None:
        """Why the chosen learner, with these settings, cannot learn this kind of outcome."""

    def rows(self, sums: Sums) -> Scores:
        """How many rows each group has, whatever they weigh."""

    def weights(self, sums: Sums) -> Sums:
        """Each group's weight per class, which is what the published criteria score."""

    def mean(self, node: Sums) -> Scores:
        """What a leaf predicts: for classes, the share of each."""

    def gain(self, questions: Sums) -> Scores:
        """For each question, the fall in impurity per row."""

    def impurity(self, sums: Sums) -> Scores:
        """Each group's impurity, summed over its rows. A split gains the fall in it."""

    def orders(self, groups: Sums) -> Sequence[NDArray[np.intp]]:
        """Orders of the groups, among whose prefixes is the best way to part them in two."""

    def statistic(self, questions: Sums) -> Scores:
        """For each question, how far its branches differ. By chance it is chi-squared."""

    def degrees_of_freedom(self, node: Sums) -> int:
        """The degrees of freedom of `statistic`, for each group after the first."""

    def variance(self, sums: Sums) -> Scores:
        """Each group's squared error about its mean. For classes that is Gini's impurity."""

    def variance_gain(self, questions: Sums) -> Scores:
        """For each question, the fall in `variance`, which is CART's criterion."""

    def loss(self, tested: Sums, trained: Sums) -> float:
        """The errors that one group's prediction makes on another."""

    def loss_error(self, loss: float, whole: Sums) -> float:
        """The standard error of a loss over all the rows."""

    def effective(self, sums: Sums) -> Sums:
        """The rows per class of plain samples that would tell as much."""

    def with_model_sums(self, node: Node) -> Node:
        """The node, with its raw sums turned into the counts and moments that a model holds."""

    def is_pure(self, node: Sums) -> bool:
        """Whether all of the node's rows have one outcome."""

    def sampling_error(self, node: Sums) -> float:
        """The 95% margin of error of what the node predicts."""


@dataclass(frozen=True, eq=False)
class ClassCounts:
    """The response for classes whose rows all weigh 1. The sums are the rows of each class."""

    design_effect: float = field(default=1, kw_only=True)

    def with_design_effect(self, design_effect: float) -> Self:
        return replace(self, design_effect=design_effect)

    @property
    def leak_share(self) -> float:
        """What a column removes of the entropy when it is right about 19 times in 20."""
        return 0.7

    def refusal(
        self, target: str, settings: Settings, learners: Mapping[str, Abilities]
    ) -> str | None:
        return None

    def rows(self, sums: Sums) -> Scores:
        return criteria.sum_last_axis(sums)

    def weights(self, sums: Sums) -> Sums:
        return sums

    def mean(self, node: Sums) -> Scores:
        shares: Scores = self.weights(node) / self.weights(node).sum()
        return shares

    def gain(self, questions: Sums) -> Scores:
        return criteria.information_gain(self.weights(questions))

    def impurity(self, sums: Sums) -> Scores:
        return criteria.total_entropy(self.weights(sums))

    def orders(self, groups: Sums) -> Sequence[NDArray[np.intp]]:
        weights = self.weights(groups)
        (classes,), sizes = np.nonzero(weights.any(0)), weights.sum(axis=1)
        if len(classes) == 2:
            # One order is the other's mirror.
            classes = classes[1:]
        return [(weights[:, k] / sizes).argsort(kind="stable") for k in classes]

    def statistic(self, questions: Sums) -> Scores:
        return criteria.independence_statistic(self.effective(questions))

    def degrees_of_freedom(self, node: Sums) -> int:
        return int(np.count_nonzero(self.weights(node))) - 1

    def variance(self, sums: Sums) -> Scores:
        weights = self.weights(sums).astype(float)
        total = criteria.sum_last_axis(weights)
        return total - criteria.sum_last_axis(weights**2) / total

    def variance_gain(self, questions: Sums) -> Scores:
        return criteria.gini_gain(self.weights(questions))

    def loss(self, tested: Sums, trained: Sums) -> float:
        weights = self.weights(tested).tolist()
        return float(sum(weights) - weights[self.weights(trained).argmax()])

    def loss_error(self, loss: float, whole: Sums) -> float:
        weight = self.weights(whole).sum()
        return math.sqrt(loss * (1 - loss / weight) * (weight / self.effective(whole).sum()))

    def effective(self, sums: Sums) -> Sums:
        effective: Sums = self.weights(sums) / self.design_effect
        return effective

    def with_model_sums(self, node: Node) -> Node:
        return node

    def is_pure(self, node: Sums) -> bool:
        return self.degrees_of_freedom(node) < 1

    def sampling_error(self, node: Sums) -> float:
        return sampling_error(self.effective(node).tolist())
