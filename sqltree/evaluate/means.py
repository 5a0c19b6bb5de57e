"""How well a tree of means did on some rows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from sqltree.evaluate.audit import FEWEST
from sqltree.evaluate.call_list import listed_shares
from sqltree.evaluate.leaf_test import LEVEL, compare_means
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled
from sqltree.model.outcomes import Outcomes, Subgroup

MEAN_FIGURES = "n", "rmse", "mae", "r2", "predicted_mean", "actual_mean", "rejected_fraction"


class LeafMean(NamedTuple):
    node_id: int
    prediction: float
    train_n: int
    train_mean: float
    test_n: int
    test_mean: float | None
    method: str | None
    p_value: float | None
    rejected: bool | None


class AuditedMean(NamedTuple):
    column: str
    group: str
    n: int
    actual: Moments
    errors: Moments
    """Of the actual less the predicted values."""
    gaps: tuple[str, ...] = ()
    """Those of actual_mean and calibration that are beyond chance."""


class Listed(NamedTuple):
    """A list of the lowest or highest predictions. Ties at the cut share its last places."""

    n: int
    cutoff: float
    actual_mean: float
    tied: int


@dataclass(frozen=True)
class MeanEvaluation:
    model: Model
    outcomes: Outcomes

    @property
    def n(self) -> int:
        return self.outcomes.n

    @cached_property
    def actual(self) -> Moments:
        return pooled(sums for (sums,) in self.outcomes.sums.values())

    @cached_property
    def errors(self) -> Moments:
        return self._errors(self.outcomes.sums)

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
    def actual_mean(self) -> float:
        return self.actual.mean

    @property
    def predicted_mean(self) -> float:
        return self.actual.mean - self.errors.mean

    @property
    def rejected_fraction(self) -> float:
        return fmean(bool(leaf.rejected) for leaf in self.leaves if leaf.test_n)

    def figures(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in MEAN_FIGURES}

    @cached_property
    def leaves(self) -> list[LeafMean]:
        results = []
        for leaf in self.model.tree.leaves:
            (n,), (trained,), (tested,) = (
                self.outcomes.counts[leaf.id],
                leaf.sums,
                self.outcomes.sums[leaf.id],
            )
            test = compare_means(trained, tested) if n else None
            before = leaf.id, self.model.classes.probability(leaf), leaf.n, trained.mean, n
            after = (tested.mean, *test, test.rejected) if test else (None, None, None, None)
            results.append(LeafMean(*before, *after))
        return results

    @property
    def audit(self) -> list[AuditedMean]:
        """Each against its column's other rows, with Bonferroni's correction."""
        groups = list(map(self._audited, self.outcomes.subgroups))

        def gaps(own: AuditedMean) -> tuple[str, ...]:
            others = [g for g in groups if g.column == own.column and g is not own]
            tests = {"calibration": compare_means(Moments(1e9, 1), own.errors)}
            if sum(other.n for other in others) >= FEWEST:
                tests["actual_mean"] = compare_means(pooled(g.actual for g in others), own.actual)
            tried = 1 + sum(other.n >= FEWEST for other in others)
            return tuple(
                sorted(name for name, test in tests.items() if test.p_value * tried < LEVEL)
            )

        return [
            group._replace(gaps=gaps(group)) if group.n >= FEWEST else group for group in groups
        ]

    @property
    def listed(self) -> Listed | None:
        if not (wanted := self.outcomes.call_list):
            return None
        sizes = {leaf: n for leaf, (n,) in self.outcomes.counts.items() if n}
        shares = {i: s for i, s in listed_shares(self.model, sizes, wanted).items() if s}
        means = [self.outcomes.sums[leaf][0].mean for leaf in shares]
        mean = fmean(means, [share * sizes[leaf] for leaf, share in shares.items()])
        scores = (self.model.classes.probability(self.model.tree.node(leaf)) for leaf in shares)
        tied = sum(sizes[leaf] for leaf, share in shares.items() if share < 1)
        return Listed(
            min(wanted.size, self.n), (max if wanted.is_lowest else min)(scores), mean, tied
        )

    def _audited(self, group: Subgroup) -> AuditedMean:
        actual = pooled(sums for (sums,) in group.sums.values())
        return AuditedMean(group.column, group.label, group.n, actual, self._errors(group.sums))

    def _errors(self, by_leaf: Mapping[int, Sequence[Moments]]) -> Moments:
        predicted, node = self.model.classes.probability, self.model.tree.node
        return pooled(m._replace(mean=m.mean - predicted(node(i))) for i, (m,) in by_leaf.items())
