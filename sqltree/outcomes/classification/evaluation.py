"""How well a model of classes did on some rows."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from sqltree.evaluate.evaluation import Estimate, Evaluation, Figures, Metric, OverallLevel
from sqltree.evaluate.roc import Errors, Ranking, ScoreGroup, around, auc_error, ratio
from sqltree.evaluate.validation import known_mean
from sqltree.model.moments import indicator, pooled, pooled_by_class
from sqltree.outcomes.classification.audit import Audited, audit
from sqltree.outcomes.classification.confusion import Confusion
from sqltree.outcomes.classification.flagging import Flagging

THRESHOLDS = (0.25, 0.5, 0.75)


class ClassResult(NamedTuple):
    """The figures of one class against the rest."""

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


class Caught(NamedTuple):
    """How many rows of the class that a list looks for it would have held."""

    n: int
    label: str
    caught: float
    precision: float | None
    """Among the listed rows that have an outcome."""
    recall: float | None
    by_chance: float
    """What as many rows drawn at random would have caught."""
    cutoff: float
    tied: int
    no_outcome: float
    """The listed rows that cannot be judged."""


class ClassEvaluation(Evaluation):
    """The accuracy, ranking and calibration of a model that predicts classes."""

    def metrics(self) -> Figures:
        return {
            "accuracy": self.accuracy,
            "auc": self.auc,
            "predicted_rate": self.predicted_rate,
            "actual_rate": self.actual_rate,
        }

    def gate_figures(self) -> Figures:
        gaps = (abs(each.predicted_rate - each.actual_rate) for each in self.classes)
        return {
            "min_auc": self.auc,
            "max_rejected": self.rejected_fraction,
            "max_rate_gap": max(gaps),
        }

    def run_figures(self) -> Figures:
        low, high = around(self.auc, self.auc_error)
        return {
            "auc_low": low,
            "auc_high": high,
            "unclassified": self.unclassified,
            "brier": self.brier,
            "train_error": 1 - self.in_training().accuracy,
            "test_error": 1 - self.accuracy,
        }

    @classmethod
    def pooled_figures(cls, signal: Estimate | None) -> Figures:
        low, high = around(0.5 + signal.value, signal.error) if signal else (None, None)
        return {"auc_low": low, "auc_high": high}

    @property
    def signal(self) -> Estimate | None:
        """The AUC's lead over a half."""
        auc, error = self.auc, self.auc_error
        if auc is None or error is None:
            return None
        return Estimate(auc - 0.5, error, rows=self.n - max(each.n for each in self.classes))

    @property
    def levels(self) -> list[OverallLevel]:
        moments = pooled_by_class(self.observed.moments.values())
        found = []
        for i in dict.fromkeys([self.focus, *self._ranked_classes]):
            predicted, actual = self.classes[i].predicted_rate, self.classes[i].actual_rate
            middle = (predicted + actual) / 2
            spread = math.sqrt(max(middle * (1 - middle), 0))
            found.append(OverallLevel(predicted, actual, spread, indicator(moments, i).effective))
        return found

    @property
    def fit_metric(self) -> Metric:
        return Metric("accuracy", "accuracy", is_higher_better=True, places=3)

    @property
    def comparison_metric(self) -> Metric:
        return Metric("auc", "AUC", is_higher_better=True, places=3, verb="ranks")

    @staticmethod
    def beats_guessing(figures: Figures) -> bool:
        return (figures["auc"] or 0) > 0.5

    @property
    def focus(self) -> int:
        return self.model.focus

    @property
    def accuracy(self) -> float:
        return self.weighted_confusion.right / self.n

    @property
    def auc(self) -> float | None:
        """The area under the ROC curve. With several classes, the mean of each against the rest."""
        return known_mean(self.classes[i].auc for i in self._ranked_classes)

    @cached_property
    def auc_error(self) -> float | None:
        """The AUC's standard error. A mean over classes gets the mean of theirs, to be safe."""
        return known_mean(map(self._auc_error, self._ranked_classes))

    @property
    def brier(self) -> float:
        """The mean squared error of the probabilities: of one class's, if there are two."""
        classes = len(self.observed.labels)
        squared = sum(
            group.positives * (1 - group.score) ** 2 + group.negatives * group.score**2
            for i in range(classes)
            for group in self.ranking(i).groups
        )
        return squared / self._weight / (2 if classes == 2 else 1)

    @property
    def unclassified(self) -> float:
        """The share of rows that met no trained branch."""
        return sum(route.rows for route in self.observed.default_routes) / self.n

    @property
    def confidence(self) -> list[Confidence]:
        """Accuracy in each tenth of the probability with which a row's class was called."""
        called, bands = self.model.outcome.predicted_class, defaultdict(list)
        for leaf in self.model.tree.leaves:
            tenths = int(round(10 * leaf.shares[called(leaf)], 9))
            bands[min(tenths, 9) / 10].append(leaf)
        found = []
        for low, leaves in sorted(bands.items(), reverse=True):
            if n := sum(sum(self.observed.counts[leaf.id]) for leaf in leaves):
                weights = [sum(self._weights[leaf.id]) for leaf in leaves]
                sure = sum(
                    w * leaf.shares[called(leaf)] for w, leaf in zip(weights, leaves, strict=True)
                )
                right = sum(self._weights[leaf.id][called(leaf)] for leaf in leaves)
                found.append(Confidence(low, n, sure / sum(weights), right / sum(weights)))
        return found

    @cached_property
    def flagging(self) -> Flagging:
        return Flagging.of(self.model, self.observed)

    @cached_property
    def audit(self) -> list[Audited]:
        return audit(self.model, self.observed)

    @property
    def listed(self) -> Caught | None:
        if not (judged := self.observed.call_list):
            return None
        sought, listed = 0 if judged.is_lowest else 1, self.observed.listed.values()
        hits = sum(by_class[sought].rows for by_class in listed)
        known = self.observed.listed_rows
        total = sum(by_class[sought] for by_class in self.observed.counts.values())
        return Caught(
            n=judged.n,
            label=self.observed.labels[sought],
            caught=hits,
            precision=ratio(hits, known),
            recall=ratio(hits, total),
            by_chance=known * total / self.n,
            cutoff=judged.cutoff,
            tied=judged.tied,
            no_outcome=judged.n - known,
        )

    @property
    def predicted_rate(self) -> float:
        return self.classes[self.focus].predicted_rate

    @property
    def actual_rate(self) -> float:
        return self.classes[self.focus].actual_rate

    @property
    def thresholds(self) -> list[Errors]:
        return list(map(self.ranking(self.focus).errors, THRESHOLDS))

    def ranking(self, class_id: int) -> Ranking:
        """The rows, ranked by their leaf's probability of one class."""
        groups = []
        for leaf in self.model.tree.leaves:
            weights = self._weights[leaf.id]
            score = leaf.shares[class_id] if class_id < len(leaf.shares) else 0.0
            groups.append(ScoreGroup(score, weights[class_id], sum(weights) - weights[class_id]))
        return Ranking.of(groups)

    @cached_property
    def confusion(self) -> list[list[int]]:
        """Rows per actual class, then per predicted class."""
        return self._by_call(self.observed.counts)

    @cached_property
    def weighted_confusion(self) -> Confusion:
        """The same by weight, scaled to add up to the rows."""
        if not (sums := self.observed.sums):
            return Confusion(self.confusion, squares=self.confusion)
        scale = self.n / sum(each.weight for classes in sums.values() for each in classes)
        weights = {leaf: [each.weight * scale for each in sums[leaf]] for leaf in sums}
        squares = {leaf: [each.squares * scale**2 for each in sums[leaf]] for leaf in sums}
        return Confusion(self._by_call(weights), self._by_call(squares))

    @cached_property
    def classes(self) -> list[ClassResult]:
        results, confusion = [], self._by_call(self._weights)
        for i, label in enumerate(self.observed.labels):
            ranking, hits = self.ranking(i), confusion[i][i]
            called = sum(row[i] for row in confusion)
            expected = sum(g.score * (g.positives + g.negatives) for g in ranking.groups)
            results.append(
                ClassResult(
                    label=label,
                    n=sum(self.confusion[i]),
                    actual_rate=ranking.positives / self._weight,
                    predicted_rate=expected / self._weight,
                    tp_rate=ratio(hits, ranking.positives),
                    fp_rate=ratio(called - hits, ranking.negatives),
                    precision=ratio(hits, called),
                    auc=ranking.auc,
                )
            )
        return results

    def _auc_error(self, class_id: int) -> float | None:
        groups = []
        for leaf in self.model.tree.leaves:
            classes = list(self.observed.moments[leaf.id])
            own = classes.pop(class_id)
            groups.append((leaf.shares[class_id], own, pooled(classes)))
        return auc_error(groups)

    @property
    def _ranked_classes(self) -> Sequence[int]:
        outcome = self.model.outcome
        return [self.focus] if outcome.has_single_score else range(len(outcome.labels))

    @cached_property
    def _weights(self) -> Mapping[int, Sequence[float]]:
        """Weights by leaf and class. None exceeds its rows, so rules for small groups hold."""
        counts, sums = self.observed.counts, self.observed.sums
        if not sums:
            return counts
        cells = (pair for leaf in sums for pair in zip(sums[leaf], counts[leaf], strict=True))
        heaviest = max((each.weight / n for each, n in cells if n), default=1)
        return {leaf: [each.weight / heaviest for each in sums[leaf]] for leaf in sums}

    @cached_property
    def _weight(self) -> float:
        return sum(map(sum, self._weights.values()))

    def _by_call(self, counts: Mapping[int, Sequence[Any]]) -> list[list[Any]]:
        matrix = [[0] * len(self.observed.labels) for _ in self.observed.labels]
        for leaf in self.model.tree.leaves:
            predicted = self.model.outcome.predicted_class(leaf)
            for actual, n in enumerate(counts[leaf.id]):
                matrix[actual][predicted] += n
        return matrix


def mean_thresholds(results: Iterable[ClassEvaluation]) -> list[Errors]:
    """The errors at each threshold, averaged over the runs of a validation."""
    return [
        Errors(
            rows[0].threshold,
            fmean(row.misclassification for row in rows),
            known_mean(row.fpr for row in rows),
            known_mean(row.fnr for row in rows),
        )
        for rows in zip(*(result.thresholds for result in results), strict=True)
    ]
