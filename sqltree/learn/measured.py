"""The responses that sum more than rows: weighted classes, and numbers.

The database sums whole numbers, which no order of adding can change. A matrix turns those into the
moments of each class: its rows, weight and squared weights, then its values and squared values, by
weight and by squared weight. `Response` describes each method.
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

ROWS, WEIGHT, SQUARES, FIRST, SECOND, FIRST_BY_SQUARES, SECOND_BY_SQUARES = range(7)
WEIGHT_POWERS = 0, 1, 2, 1, 1, 2, 2
"""The power of a row's weight in each moment."""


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
        """The class weights, scaled to the plain sample that has the same linearised variance."""
        weights, squares = self.weights(sums), sums @ self.decoding[SQUARES]
        total = criteria.sum_last_axis(weights)
        shares = _ratio(weights, total[..., np.newaxis])
        purity = criteria.sum_last_axis(shares**2)
        distances = 1 - 2 * shares + purity[..., np.newaxis]
        linearised = _ratio(total * (1 - purity), criteria.sum_last_axis(squares * distances))
        kish = _ratio(total, criteria.sum_last_axis(squares))
        scale = np.where(purity < 1 - 1e-12, linearised, kish) / self.design_effect
        effective: Sums = weights * scale[..., np.newaxis]
        return effective

    def statistic(self, questions: Sums) -> Scores:
        """The statistic of a plain table whose cells would vary as these do.

        Each class's weights are divided by their usual size, and each branch's by how much heavier
        its own are. That leaves the odds ratios as they were.
        """
        weights, squares = self.weights(questions), questions @ self.decoding[SQUARES]
        usual = _ratio(squares.sum(axis=1, keepdims=True), weights.sum(axis=1, keepdims=True))
        counts = _ratio(weights, usual)
        # A branch's few rows of a class may be light by chance, so its other rows set a floor.
        floor = _ratio(criteria.sum_last_axis(squares), criteria.sum_last_axis(weights * usual))
        by_class = np.maximum(_ratio(squares, weights * usual), floor[..., np.newaxis])
        # The rarer a class, the more of a difference's variance comes from its weights.
        classes = counts.sum(axis=1, keepdims=True)
        others = np.where(classes > 0, classes.sum(axis=2, keepdims=True) - classes, 0)
        heavier = _ratio(criteria.sum_last_axis(by_class * others), criteria.sum_last_axis(others))
        divisor = np.where(heavier > 0, heavier, 1) * self.design_effect
        return criteria.independence_statistic(counts / divisor[..., np.newaxis])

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
        return super().refusal(target, settings, learners) if self._is_weighted else None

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
        """Welch's statistic by linearised variances, with none less than the node's would give.

        A branch's own variance keeps an outlier in it from looking significant, and the floor does
        the same for a branch whose values are all alike.
        """
        whole = questions.sum(axis=1, keepdims=True)
        share = _ratio(self._sum(questions, SQUARES), self._sum(whole, SQUARES))
        scatter = np.maximum(self._scatter(questions), share * self._scatter(whole))
        precision = _ratio(self._sum(questions, WEIGHT) ** 2, scatter * self.design_effect)
        means = self._means(questions)
        centre = _ratio(
            criteria.sum_last_axis(precision * means), criteria.sum_last_axis(precision)
        )
        return criteria.sum_last_axis(precision * (means - centre[:, np.newaxis]) ** 2)

    def degrees_of_freedom(self, node: Sums) -> int:
        return 1

    def effective(self, sums: Sums) -> Sums:
        weight, scatter = self._sum(sums, WEIGHT), self._scatter(sums)
        linearised = _ratio(weight * self.variance(sums), scatter)
        size = np.where(linearised > 0, linearised, _ratio(weight**2, self._sum(sums, SQUARES)))
        return (size / self.design_effect)[..., np.newaxis]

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
        mean, deviation = float(self.mean(sums)[0]), self.deviation(sums)
        moments = done.sums[0]._replace(mean=mean, spread=self.unit * deviation)
        if self._is_weighted and deviation and moments.squares:
            offset = self._sum(sums, FIRST_BY_SQUARES) / moments.squares - self._means(sums)
            variance = self._scatter(sums) / moments.squares
            moments = moments.with_lean(float(offset / deviation), float(variance / deviation**2))
        return replace(done, sums=(moments,))

    @property
    def _is_weighted(self) -> bool:
        """Without weights, a group's weight is read from its count of rows."""
        return not self.decoding[WEIGHT, 0].any()

    def _scatter(self, sums: Sums) -> Scores:
        """Each group's squared distances from its mean, summed by squared weight."""
        if not self._is_weighted:
            return self.variance(sums)
        means, first = self._means(sums), self._sum(sums, FIRST_BY_SQUARES)
        cross = means * (2 * first - means * self._sum(sums, SQUARES))
        return np.maximum(self._sum(sums, SECOND_BY_SQUARES) - cross, 0)

    def _sum(self, sums: Sums, which: int) -> Scores:
        """Each group's sum of one of the moments."""
        total: Scores = sums @ self.decoding[which, :, 0]
        return total

    def _means(self, sums: Sums) -> Scores:
        return _ratio(self._sum(sums, FIRST), self._sum(sums, WEIGHT))


def _ratio(part: Scores, whole: Scores) -> Scores:
    """The quotient, or 0 where the divisor is 0."""
    return part / np.where(whole > 0, whole, np.inf)
