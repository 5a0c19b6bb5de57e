"""How well a tree of means did on some rows."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from sqltree.evaluate.call_list import ListedLeaves
from sqltree.evaluate.evaluation import Evaluation, Figures, Metric
from sqltree.model.columns import RARE
from sqltree.model.leaf_counts import Subgroup
from sqltree.model.leaf_test import LEVEL, compare_means
from sqltree.model.moments import Moments, pooled
from sqltree.model.outcome import decimal_places

_EXACTLY_ZERO = Moments(weight=1e9, squares=1)
"""A mean of 0 from so many rows that it has no error of its own."""


class AuditedMean(NamedTuple):
    """One subgroup's values, and the errors of its predictions."""

    column: str
    group: str
    n: int
    actual: Moments
    errors: Moments
    """Of the actual less the predicted values."""
    gaps: tuple[str, ...] = ()
    """Those of actual_mean and calibration that are beyond chance."""

    @property
    def too_few(self) -> bool:
        return self.n < RARE

    @property
    def predicted_mean(self) -> float:
        return self.actual.mean - self.errors.mean

    @property
    def rmse(self) -> float:
        return math.hypot(self.errors.mean, self.errors.spread)


class ListedMean(NamedTuple):
    """What became of the rows on a list of the lowest or highest predictions."""

    n: int
    cutoff: float
    actual_mean: float
    tied: int


class MeanEvaluation(Evaluation):
    """The errors of a model that predicts a number."""

    @cached_property
    def actual(self) -> Moments:
        return pooled(sums for (sums,) in self.observed.sums.values())

    @cached_property
    def errors(self) -> Moments:
        return self._errors(self.observed.sums)

    @property
    def rmse(self) -> float:
        return math.hypot(self.errors.mean, self.errors.spread)

    @property
    def mae(self) -> float:
        return self.errors.error

    @property
    def r2(self) -> float | None:
        return 1 - (self.rmse / self.actual.spread) ** 2 if self.actual.spread else None

    @property
    def predicted_mean(self) -> float:
        return self.actual.mean - self.errors.mean

    def metrics(self) -> Figures:
        return {
            "rmse": self.rmse,
            "mae": self.mae,
            "r2": self.r2,
            "predicted_mean": self.predicted_mean,
            "actual_mean": self.actual.mean,
        }

    def gate_figures(self) -> Figures:
        return {
            "max_rmse": self.rmse,
            "max_mae": self.mae,
            "min_r2": self.r2,
            "max_mean_gap": abs(self.predicted_mean - self.actual.mean),
            "max_rejected": self.rejected_fraction,
        }

    def run_figures(self) -> Figures:
        return {"train_rmse": self.in_training().rmse}

    @property
    def fit_metric(self) -> Metric:
        places = decimal_places(self.model.tree.root.sums[0].spread)
        return Metric("rmse", "RMSE", is_higher_better=False, places=places)

    @property
    def comparison_metric(self) -> Metric:
        return self.fit_metric

    @staticmethod
    def beats_guessing(figures: Figures) -> bool:
        return (figures["r2"] or 0) > 0

    @property
    def audit(self) -> list[AuditedMean]:
        groups = list(map(self._audited, self.observed.subgroups))
        return [group._replace(gaps=_gaps(group, groups)) for group in groups]

    @property
    def listed(self) -> ListedMean | None:
        if not (wanted := self.observed.call_list):
            return None
        listed = ListedLeaves.of(self.model, self.observed, wanted)
        means = [self.observed.sums[leaf][0].mean for leaf in listed.shares]
        rows = [share * self.observed.counts[leaf][0] for leaf, share in listed.shares.items()]
        return ListedMean(listed.n, listed.cutoff, fmean(means, rows), listed.tied)

    def _audited(self, group: Subgroup) -> AuditedMean:
        actual = pooled(sums for (sums,) in group.sums.values())
        return AuditedMean(group.column, group.label, group.n, actual, self._errors(group.sums))

    def _errors(self, by_leaf: Mapping[int, Sequence[Moments]]) -> Moments:
        predicted, node = self.model.outcome.predicted_value, self.model.tree.node
        return pooled(m._replace(mean=m.mean - predicted(node(i))) for i, (m,) in by_leaf.items())


def _gaps(own: AuditedMean, groups: Sequence[AuditedMean]) -> tuple[str, ...]:
    """Tests a subgroup against its column's other rows, with Bonferroni's correction."""
    if own.too_few:
        return ()
    others = [group for group in groups if group.column == own.column and group is not own]
    tests = {}
    if sum(other.n for other in others) >= RARE:
        tests["actual_mean"] = compare_means(pooled(other.actual for other in others), own.actual)
    tests["calibration"] = compare_means(_EXACTLY_ZERO, own.errors)
    tried = 1 + sum(not other.too_few for other in others)
    return tuple(name for name, test in tests.items() if test.p_value * tried < LEVEL)
