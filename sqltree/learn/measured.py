"""The responses that sum more than rows: weighted classes, and numbers.

The database sums whole numbers, which no order of adding can change. A matrix turns those into
each class's rows, weight, squared weights, weighted values and weighted squared values.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sqltree.learn import criteria
from sqltree.learn.criteria import Scores
from sqltree.learn.response import ClassCounts, Sums
from sqltree.model.moments import Moments
from sqltree.model.nodes import Node
from sqltree.model.rates import Z_95

ROWS, WEIGHT, SQUARES, FIRST, SECOND = range(5)


@dataclass(frozen=True, eq=False)
class WeightedClasses(ClassCounts):
    decoding: NDArray[np.float64]
    """Shaped (which of those five, sum, class)."""

    def rows(self, sums: Sums) -> Scores:
        return criteria.summed(sums[..., : self.decoding.shape[2]])

    def weights(self, sums: Sums) -> Sums:
        weights: Sums = sums @ self.decoding[WEIGHT]
        return weights

    def effective(self, sums: Sums) -> Sums:
        weights, squares = self.weights(sums), criteria.summed(sums @ self.decoding[SQUARES])
        return weights * _ratio(criteria.summed(weights), squares)[..., np.newaxis]

    def finished(self, node: Node) -> Node:
        rows, weights, squares, *_ = (np.array(node.counts) @ self.decoding).tolist()
        sums = tuple(map(Moments, weights, squares))
        return replace(node, counts=tuple(map(round, rows)), sums=sums)


@dataclass(frozen=True, eq=False)
class Means(WeightedClasses):
    """A number, which is summed as so many units from an origin."""

    origin: float
    unit: float
    rounding: float
    """The most that it adds to a row's squared error."""
    spread: float = 1
    """Of all the rows, in units."""

    def mean(self, node: Sums) -> Scores:
        return np.array([self.origin + self.unit * self._means(node)])

    def variance(self, sums: Sums) -> Scores:
        return np.maximum(self._sum(sums, SECOND) - self._sum(sums, FIRST) * self._means(sums), 0)

    def impurity(self, sums: Sums) -> Scores:
        return self.variance(sums)

    def gain(self, questions: Sums) -> Scores:
        """As a share of the node's, so that ties are judged alike at any scale."""
        whole = questions[0].sum(axis=0)
        gaps = self._means(questions) - self._means(whole)
        return _ratio(criteria.summed(self._sum(questions, WEIGHT) * gaps**2), self.variance(whole))

    def variance_gain(self, questions: Sums) -> Scores:
        return self.gain(questions)

    def orders(self, groups: Sums) -> Sequence[NDArray[np.intp]]:
        return [np.argsort(self._means(groups).round(12), kind="stable")]

    def statistic(self, questions: Sums) -> Scores:
        """Welch's, with no branch's variance taken as less than that of all of them.

        A branch's own variance disarms an outlier in it, and the floor a branch that has none.
        """
        whole = questions.sum(axis=1, keepdims=True)
        own, floor = (_ratio(self.variance(s), self._sum(s, WEIGHT)) for s in (questions, whole))
        precision = _ratio(self.effective(questions)[..., 0], np.maximum(own, floor))
        means = self._means(questions)
        centre = _ratio(criteria.summed(precision * means), criteria.summed(precision))
        return criteria.summed(precision * (means - centre[:, np.newaxis]) ** 2)

    def freedom(self, node: Sums) -> int:
        return 1

    def loss(self, tested: Sums, trained: Sums) -> float:
        gap = self._means(tested) - self._means(trained)
        return float(self.variance(tested) + self._sum(tested, WEIGHT) * gap**2)

    def loss_error(self, loss: float, whole: Sums) -> float:
        """As for errors that are normal."""
        return loss * math.sqrt(2 / self.effective(whole).sum())

    def is_pure(self, node: Sums) -> bool:
        noise = self.rounding * self.rows(node) + 1e-14 * self._sum(node, SECOND)
        return bool(self.variance(node) <= noise)

    def deviation(self, node: Sums) -> float:
        return 0 if self.is_pure(node) else math.sqrt(self.variance(node) / self._sum(node, WEIGHT))

    def sampling_error(self, node: Sums) -> float:
        """In twice the outcome's standard deviation, which for an even rate is 1."""
        error = Z_95 * self.deviation(node) / math.sqrt(self.effective(node).sum())
        return error / (2 * self.spread)

    def finished(self, node: Node) -> Node:
        sums, done = np.array(node.counts), super().finished(node)
        mean, spread = float(self.mean(sums)[0]), self.unit * self.deviation(sums)
        return replace(done, sums=(done.sums[0]._replace(mean=mean, spread=spread),))

    def _sum(self, sums: Sums, which: int) -> Scores:
        total: Scores = sums @ self.decoding[which, :, 0]
        return total

    def _means(self, sums: Sums) -> Scores:
        return _ratio(self._sum(sums, FIRST), self._sum(sums, WEIGHT))


def _ratio(part: Scores, whole: Scores) -> Scores:
    return part / np.where(whole > 0, whole, np.inf)
