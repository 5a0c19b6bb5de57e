"""The responses that sum more than rows: weighted classes, and numbers.

The database sums whole numbers, which no order of adding can change. A matrix turns those into five
moments of each class: its rows, weight, squared weights, weighted values and weighted squared
values. `Response` describes each method.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sqltree.errors import shell_quoted
from sqltree.learn import criteria
from sqltree.learn.criteria import Scores
from sqltree.learn.response import Abilities, ClassCounts, Sums
from sqltree.model.moments import Moments
from sqltree.model.nodes import Node
from sqltree.model.rates import Z_95
from sqltree.options.training import Settings

ROWS, WEIGHT, SQUARES, FIRST, SECOND = range(5)


@dataclass(frozen=True, eq=False)
class WeightedClasses(ClassCounts):
    """The response for classes whose rows have sampling weights."""

    decoding: NDArray[np.float64]
    """What each raw sum adds to each class's moments, shaped (moment, sum, class)."""

    def refusal(
        self, target: str, settings: Settings, learners: Mapping[str, Abilities]
    ) -> str | None:
        if not learners[settings.algorithm].takes_weights:
            others = ", ".join(name for name, other in learners.items() if other.takes_weights)
            return f"{settings.algorithm} prunes by counting rows. --row-weight is for {others}."
        if settings.permutations:
            return "--permutations draws rows that weigh alike, unlike --row-weight."
        return None

    def rows(self, sums: Sums) -> Scores:
        return criteria.sum_last_axis(sums[..., : self.decoding.shape[2]])

    def weights(self, sums: Sums) -> Sums:
        weights: Sums = sums @ self.decoding[WEIGHT]
        return weights

    def effective(self, sums: Sums) -> Sums:
        """The class weights, scaled to Kish's effective sample size."""
        weights, squares = self.weights(sums), criteria.sum_last_axis(sums @ self.decoding[SQUARES])
        return weights * _ratio(criteria.sum_last_axis(weights), squares)[..., np.newaxis]

    def with_model_sums(self, node: Node) -> Node:
        rows, weights, squares, *_ = (np.array(node.counts) @ self.decoding).tolist()
        sums = tuple(map(Moments, weights, squares))
        return replace(node, counts=tuple(map(round, rows)), sums=sums)


@dataclass(frozen=True, eq=False)
class Means(WeightedClasses):
    """The response for a number, weighted or not. It is summed in units from an origin."""

    origin: float
    unit: float
    rounding: float
    """The most that rounding to whole numbers adds to a row's squared error."""
    spread: float = 1
    """The standard deviation of all the rows, in units."""

    @property
    def leak_share(self) -> float:
        return 0.9

    def refusal(
        self, target: str, settings: Settings, learners: Mapping[str, Abilities]
    ) -> str | None:
        if not learners[settings.algorithm].takes_numbers:
            others = ", ".join(name for name, other in learners.items() if other.takes_numbers)
            return (
                f"'{target}' is a number, and {settings.algorithm} predicts classes. Use one of "
                f"{others}, or for classes pass --positive or --categorical {shell_quoted(target)}."
            )
        if settings.one_sided or settings.permutations or settings.error_at != "node":
            return "--one-sided, --permutations and --error-at are for classes, not numbers."
        # Without weights, a group's weight is read from its count of rows.
        is_weighted = not self.decoding[WEIGHT, 0].any()
        return super().refusal(target, settings, learners) if is_weighted else None

    def mean(self, node: Sums) -> Scores:
        return np.array([self.origin + self.unit * self._means(node)])

    def variance(self, sums: Sums) -> Scores:
        return np.maximum(self._sum(sums, SECOND) - self._sum(sums, FIRST) * self._means(sums), 0)

    def impurity(self, sums: Sums) -> Scores:
        return self.variance(sums)

    def gain(self, questions: Sums) -> Scores:
        """The fall in variance as a share of the node's, so that ties are alike at any scale."""
        whole = questions[0].sum(axis=0)
        gaps = self._means(questions) - self._means(whole)
        return _ratio(
            criteria.sum_last_axis(self._sum(questions, WEIGHT) * gaps**2), self.variance(whole)
        )

    def variance_gain(self, questions: Sums) -> Scores:
        return self.gain(questions)

    def orders(self, groups: Sums) -> Sequence[NDArray[np.intp]]:
        return [np.argsort(self._means(groups).round(12), kind="stable")]

    def statistic(self, questions: Sums) -> Scores:
        """Welch's statistic, with no branch's variance taken as less than that of all of them.

        A branch's own variance keeps an outlier in it from looking significant, and the floor does
        the same for a branch whose values are all alike.
        """
        whole = questions.sum(axis=1, keepdims=True)
        own, floor = (_ratio(self.variance(s), self._sum(s, WEIGHT)) for s in (questions, whole))
        precision = _ratio(self.effective(questions)[..., 0], np.maximum(own, floor))
        means = self._means(questions)
        centre = _ratio(
            criteria.sum_last_axis(precision * means), criteria.sum_last_axis(precision)
        )
        return criteria.sum_last_axis(precision * (means - centre[:, np.newaxis]) ** 2)

    def degrees_of_freedom(self, node: Sums) -> int:
        return 1

    def loss(self, tested: Sums, trained: Sums) -> float:
        gap = self._means(tested) - self._means(trained)
        return float(self.variance(tested) + self._sum(tested, WEIGHT) * gap**2)

    def loss_error(self, loss: float, whole: Sums) -> float:
        """The standard error of a sum of squared errors, if those are normal."""
        return loss * math.sqrt(2 / self.effective(whole).sum())

    def is_pure(self, node: Sums) -> bool:
        noise = self.rounding * self.rows(node) + 1e-14 * self._sum(node, SECOND)
        return bool(self.variance(node) <= noise)

    def deviation(self, node: Sums) -> float:
        """The node's standard deviation, in units."""
        return 0 if self.is_pure(node) else math.sqrt(self.variance(node) / self._sum(node, WEIGHT))

    def sampling_error(self, node: Sums) -> float:
        """The 95% margin of the node's mean, over twice the outcome's standard deviation.

        That divisor is 1 for an even rate, so --sampling-error means the same for both.
        """
        error = Z_95 * self.deviation(node) / math.sqrt(self.effective(node).sum())
        return error / (2 * self.spread)

    def with_model_sums(self, node: Node) -> Node:
        sums, done = np.array(node.counts), super().with_model_sums(node)
        mean, spread = float(self.mean(sums)[0]), self.unit * self.deviation(sums)
        return replace(done, sums=(done.sums[0]._replace(mean=mean, spread=spread),))

    def _sum(self, sums: Sums, which: int) -> Scores:
        """Each group's sum of one of the five moments."""
        total: Scores = sums @ self.decoding[which, :, 0]
        return total

    def _means(self, sums: Sums) -> Scores:
        return _ratio(self._sum(sums, FIRST), self._sum(sums, WEIGHT))


def _ratio(part: Scores, whole: Scores) -> Scores:
    """The quotient, or 0 where the divisor is 0."""
    return part / np.where(whole > 0, whole, np.inf)
