"""How well a tree did on some rows."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

from sqltree.evaluate.audit import Audited, audit
from sqltree.evaluate.call_list import Caught, caught
from sqltree.evaluate.leaf_test import compare_rates
from sqltree.evaluate.roc import Errors, Group, Ranking, ratio
from sqltree.model.model import Model
from sqltree.model.moments import effective_hits, pooled
from sqltree.model.outcomes import Outcomes

THRESHOLDS = (0.25, 0.5, 0.75)
FIGURES = ("n", "accuracy", "auc", "predicted_rate", "actual_rate", "rejected_fraction")


class LeafResult(NamedTuple):
    """Rates are of the positive class, or in a multi-class tree, of the leaf's prediction."""

    node_id: int
    prediction: str
    train_n: int
    train_rate: float
    test_n: int
    test_rate: float | None
    method: str | None
    p_value: float | None
    rejected: bool | None


class ClassResult(NamedTuple):
    label: str
    n: int
    actual_rate: float
    predicted_rate: float
    tp_rate: float | None
    fp_rate: float | None
    precision: float | None
    auc: float | None


class Confidence(NamedTuple):
    """The rows whose prediction had a training share from `at_least` up to the next band's."""

    at_least: float
    n: int
    mean_confidence: float
    accuracy: float


@dataclass(frozen=True)
class Evaluation:
    model: Model
    outcomes: Outcomes

    @cached_property
    def n(self) -> int:
        return self.outcomes.n

    @property
    def focus(self) -> int:
        return self.model.focus

    @property
    def accuracy(self) -> float:
        return sum(row[i] for i, row in enumerate(self.weighted_confusion)) / self.n

    @property
    def auc(self) -> float | None:
        """With more than two classes, the mean of each against the rest."""
        if self.model.classes.positive is not None:
            return self.classes[self.focus].auc
        trained = self.classes[: len(self.model.classes.labels)]
        areas = [result.auc for result in trained if result.auc is not None]
        return fmean(areas) if areas else None

    @property
    def auc_error(self) -> float | None:
        """The standard error. A mean over classes gets the mean of theirs, which is cautious."""
        classes = self.model.classes
        ranked = range(len(classes.labels)) if classes.positive is None else [self.focus]
        errors = [error for i in ranked if (error := self.ranking(i).auc_error) is not None]
        if not errors:
            return None
        whole = pooled(chain.from_iterable(self.outcomes.moments.values()))
        return fmean(errors) * math.sqrt(self._weight / whole.effective)

    @property
    def brier(self) -> float:
        """The mean squared error of the probabilities: of one class's, if there are two."""
        classes = len(self.outcomes.labels)
        squared = sum(
            g.positives * (1 - g.score) ** 2 + g.negatives * g.score**2
            for i in range(classes)
            for g in self.ranking(i).groups
        )
        return squared / self._weight / (2 if classes == 2 else 1)

    @property
    def unclassified(self) -> float:
        """The share of rows that met no trained branch."""
        return sum(route.rows for route in self.outcomes.default_routes) / self.n

    @property
    def confidence(self) -> list[Confidence]:
        bands: dict[float, list[float]] = defaultdict(lambda: [0, 0, 0, 0])
        for leaf in self.model.tree.leaves:
            weights, called = self._weights[leaf.id], self.model.classes.predicted(leaf)
            band = bands[min(int(round(10 * leaf.shares[called], 9)), 9) / 10]
            band[0] += sum(self.outcomes.counts[leaf.id])
            band[1] += sum(weights) * leaf.shares[called]
            band[2] += weights[called]
            band[3] += sum(weights)
        return [
            Confidence(low, int(n), sure / weight, right / weight)
            for low, (n, sure, right, weight) in sorted(bands.items(), reverse=True)
            if n
        ]

    @cached_property
    def _weights(self) -> Mapping[int, Sequence[float]]:
        """By leaf and class. None is above its rows, so a rule for small groups still holds."""
        counts, sums = self.outcomes.counts, self.outcomes.sums
        cells = (pair for leaf in sums for pair in zip(sums[leaf], counts[leaf], strict=True))
        heaviest = max((each.weight / n for each, n in cells if n), default=1)
        return {i: [each.weight / heaviest for each in sums[i]] for i in sums} if sums else counts

    @cached_property
    def _weight(self) -> float:
        return sum(map(sum, self._weights.values()))

    @property
    def audit(self) -> list[Audited]:
        return audit(self.model, self.outcomes)

    @property
    def caught(self) -> Caught | None:
        wanted = self.outcomes.call_list
        return caught(self.model, self.outcomes, wanted) if wanted else None

    @property
    def predicted_rate(self) -> float:
        return self.classes[self.focus].predicted_rate

    @property
    def actual_rate(self) -> float:
        return self.classes[self.focus].actual_rate

    @property
    def rejected_fraction(self) -> float:
        return fmean(bool(leaf.rejected) for leaf in self.leaves if leaf.test_n)

    @property
    def thresholds(self) -> list[Errors]:
        return list(map(self.ranking(self.focus).errors, THRESHOLDS))

    def figures(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in FIGURES}

    def ranking(self, class_id: int) -> Ranking:
        """The rows, ranked by their leaf's training rate of one class."""
        groups = []
        for leaf in self.model.tree.leaves:
            counts = self._weights[leaf.id]
            score = leaf.shares[class_id] if class_id < len(leaf.shares) else 0.0
            groups.append(Group(score, counts[class_id], sum(counts) - counts[class_id]))
        return Ranking.of(groups)

    @cached_property
    def confusion(self) -> list[list[int]]:
        """Rows per actual class, then per predicted class."""
        return self._by_call(self.outcomes.counts)

    @cached_property
    def weighted_confusion(self) -> list[list[float]]:
        """The same by weight, which adds up to the rows."""
        scale = self.n / self._weight if self.outcomes.sums else 1
        return [[cell * scale for cell in row] for row in self._by_call(self._weights)]

    def _by_call(self, counts: Mapping[int, Sequence[Any]]) -> list[list[Any]]:
        matrix = [[0] * len(self.outcomes.labels) for _ in self.outcomes.labels]
        for leaf in self.model.tree.leaves:
            predicted = self.model.classes.predicted(leaf)
            for actual, n in enumerate(counts[leaf.id]):
                matrix[actual][predicted] += n
        return matrix

    @cached_property
    def classes(self) -> list[ClassResult]:
        results, confusion = [], self._by_call(self._weights)
        for i, label in enumerate(self.outcomes.labels):
            ranking, hits = self.ranking(i), confusion[i][i]
            called = sum(row[i] for row in confusion)
            expected = sum(g.score * (g.positives + g.negatives) for g in ranking.groups)
            results.append(
                ClassResult(
                    label,
                    sum(self.confusion[i]),
                    ranking.positives / self._weight,
                    expected / self._weight,
                    ratio(hits, ranking.positives),
                    ratio(called - hits, ranking.negatives),
                    ratio(hits, called),
                    ranking.auc,
                )
            )
        return results

    @cached_property
    def leaves(self) -> list[LeafResult]:
        classes, results = self.model.classes, []
        for leaf in self.model.tree.leaves:
            n, reported = sum(self.outcomes.counts[leaf.id]), classes.reported(leaf)
            tested = effective_hits(self.outcomes.moments[leaf.id], reported)
            test = compare_rates(*effective_hits(leaf.moments, reported), *tested) if n else None
            results.append(
                LeafResult(
                    leaf.id,
                    classes.prediction(leaf),
                    leaf.n,
                    leaf.rates[reported],
                    n,
                    ratio(*tested),
                    *((*test, test.rejected) if test else (None, None, None)),
                )
            )
        return results
