"""How well a tree of means did on some rows."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from sqltree.evaluate.evaluation import Estimate, Evaluation, Figures, Metric, OverallLevel
from sqltree.model.call_lists import pooled_listed
from sqltree.model.columns import RARE
from sqltree.model.leaf_counts import Subgroup
from sqltree.model.leaf_test import compare_means
from sqltree.model.moments import Moments, pooled
from sqltree.model.outcome import decimal_places
from sqltree.outcomes.audits import beyond_chance, by_column


class AuditedMean(NamedTuple):
    """One subgroup's values, and the errors of its predictions."""

    column: str
    group: str
    n: int
    actual: Moments
    errors: Moments
    """Of the actual less the predicted values."""
    flagged: float | None
    """The share of its weight that is on the list, if the test has one."""
    gaps: tuple[str, ...] = ()
    """Those of actual_mean and calibration that differ from the column's other rows."""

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
    actual_mean: float | None
    tied: int
    no_outcome: float
    """The listed rows that cannot be judged."""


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
    def levels(self) -> list[OverallLevel]:
        return [
            OverallLevel(self.predicted_mean, self.actual.mean, self.rmse, self.actual.effective)
        ]

    @property
    def fit_metric(self) -> Metric:
        places = decimal_places(self.model.tree.root.sums[0].spread)
        return Metric("rmse", "RMSE", is_higher_better=False, places=places)

    @property
    def comparison_metric(self) -> Metric:
        return self.fit_metric

    @property
    def signal(self) -> Estimate | None:
        """The covariance of the predicted and the actual values, over the latter's variance."""
        if not (unit := self.actual.spread):
            return None
        predicted, node = self.model.outcome.predicted_value, self.model.tree.node
        leaves = [(predicted(node(i)), rows) for i, (rows,) in self.observed.sums.items()]
        centre = pooled(rows._replace(mean=value) for value, rows in leaves).mean
        by_leaf = []
        for value, rows in leaves:
            lever, gap = (value - centre) / unit, (rows.mean - self.actual.mean) / unit
            by_leaf.append(rows.rescaled(lever * gap, lever / unit))
        products = pooled(by_leaf)
        return Estimate(products.mean, products.spread / math.sqrt(products.effective), self.n)

    @staticmethod
    def beats_guessing(figures: Figures) -> bool:
        return (figures["r2"] or 0) > 0

    @cached_property
    def audit(self) -> list[AuditedMean]:
        found = []
        for subgroups in by_column(self.observed.subgroups):
            groups = list(map(self._audited, subgroups))
            gaps = beyond_chance([_p_values(group, groups) for group in groups])
            found += [group._replace(gaps=own) for group, own in zip(groups, gaps, strict=True)]
        return found

    @property
    def listed(self) -> ListedMean | None:
        if not (judged := self.observed.call_list):
            return None
        listed = pooled_listed(each for (each,) in self.observed.listed.values())
        return ListedMean(
            n=judged.n,
            cutoff=judged.cutoff,
            actual_mean=listed.mean if listed.weight else None,
            tied=judged.tied,
            no_outcome=judged.n - self.observed.listed_rows,
        )

    def _audited(self, group: Subgroup) -> AuditedMean:
        actual = pooled(sums for (sums,) in group.sums.values())
        listed = sum(each.weight for (each,) in group.listed.values())
        return AuditedMean(
            column=group.column,
            group=group.label,
            n=group.n,
            actual=actual,
            errors=self._errors(group.sums),
            flagged=min(listed / actual.weight, 1) if self.observed.call_list else None,
        )

    def _errors(self, by_leaf: Mapping[int, Sequence[Moments]]) -> Moments:
        predicted, node = self.model.outcome.predicted_value, self.model.tree.node
        return pooled(m._replace(mean=m.mean - predicted(node(i))) for i, (m,) in by_leaf.items())


def _p_values(own: AuditedMean, column: Sequence[AuditedMean]) -> dict[str, float]:
    """Tests a subgroup's mean and its mean error against those of the column's other rows."""
    others = [group for group in column if group is not own]
    if own.too_few or sum(other.n for other in others) < RARE:
        return {}
    return {
        "actual_mean": _p_value(own.actual, pooled(other.actual for other in others)),
        "calibration": _p_value(own.errors, pooled(other.errors for other in others)),
    }


def _p_value(own: Moments, rest: Moments) -> float:
    """The larger of Welch's p-value and of one that takes both groups to vary alike.

    With skewed values, Welch's test alone finds a small group that merely lacks the long tail.
    """
    spread = pooled([own, rest]).spread
    alike = compare_means(own._replace(spread=spread), rest._replace(spread=spread))
    return max(compare_means(own, rest).p_value, alike.p_value)
