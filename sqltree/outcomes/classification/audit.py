"""Whether a tree serves each subgroup equally well."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqltree.evaluate.call_list import ListedLeaves
from sqltree.model.chi_squared import tail
from sqltree.model.columns import RARE
from sqltree.model.leaf_counts import LeafCounts, Subgroup
from sqltree.model.leaf_test import LEVEL, compare_rates
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled, pooled_by_class
from sqltree.model.rates import wilson_interval


class Share(NamedTuple):
    """A rate among some rows, which may be weighted."""

    hits: float
    """The rate times the rows."""
    n: int
    among: Moments

    @classmethod
    def of(cls, weight: float, n: int, among: Moments) -> "Share":
        """From the weight of the rows that count."""
        return cls(weight * (n / among.weight) if n else 0, n, among)

    @property
    def weight(self) -> float:
        return self.hits * (self.among.weight / self.n) if self.n else 0

    @property
    def effective(self) -> tuple[float, float]:
        """The hits and the rows of a plain sample that would tell as much."""
        return self.hits * (self.among.effective / self.n), self.among.effective

    @property
    def too_few(self) -> bool:
        return self.n < RARE

    @property
    def rate(self) -> float | None:
        return None if self.too_few else self.hits / self.n

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        return (None, None) if self.too_few else wilson_interval(*self.effective)


@dataclass(frozen=True)
class Audited:
    """One subgroup's rates and errors, for the class that the test's overall rates speak of."""

    column: str
    group: str
    actual: Share
    expected: float
    """The sum of the rows' probabilities."""
    false_positives: Share
    false_negatives: Share
    gaps: tuple[str, ...] = ()
    """Those of actual_rate, fpr, fnr and calibration that are beyond chance."""

    @property
    def shares(self) -> dict[str, Share]:
        """Its three rates, by their names in JSON."""
        return {
            "actual_rate": self.actual,
            "fpr": self.false_positives,
            "fnr": self.false_negatives,
        }

    @property
    def predicted_rate(self) -> float | None:
        return None if self.actual.too_few else self.expected / self.actual.n

    @property
    def calibration(self) -> tuple[float, float, float] | tuple[None, None, None]:
        """The actual less the predicted rate, and its interval."""
        if (predicted := self.predicted_rate) is None:
            return None, None, None
        low, high = wilson_interval(*self.actual.effective)
        return self.actual.hits / self.actual.n - predicted, low - predicted, high - predicted


def audit(model: Model, observed: LeafCounts) -> list[Audited]:
    called = {
        leaf.id: float(model.outcome.predicted_class(leaf) == model.focus)
        for leaf in model.tree.leaves
    }
    if wanted := observed.call_list:
        shares = ListedLeaves.of(model, observed, wanted).shares.items()
        called = {leaf: 1 - share if wanted.is_lowest else share for leaf, share in shares}
    groups = [_audited(model, subgroup, called) for subgroup in observed.subgroups]
    return [
        replace(group, gaps=_gaps(group, [g for g in groups if g.column == group.column]))
        for group in groups
    ]


def _gaps(group: Audited, column: Sequence[Audited]) -> tuple[str, ...]:
    """Each rate against that of the column's other rows, with Bonferroni's correction."""
    p_values = {}
    for name, own in group.shares.items():
        others = [other.shares[name] for other in column if other is not group]
        among = pooled(share.among for share in others)
        rest = Share.of(sum(s.weight for s in others), sum(s.n for s in others), among)
        if not (own.too_few or rest.too_few):
            p_values[name] = compare_rates(*own.effective, *rest.effective).p_value
    if (predicted := group.predicted_rate) and predicted < 1:
        gap, n = group.actual.hits / group.actual.n - predicted, group.actual.among.effective
        p_values["calibration"] = tail(1, n * gap**2 / (predicted * (1 - predicted)))
    tried = sum(not other.actual.too_few for other in column)
    return tuple(name for name, p_value in p_values.items() if p_value * tried < LEVEL)


def _audited(model: Model, subgroup: Subgroup, called: Mapping[int, float]) -> Audited:
    """`called` is the share of each leaf's rows that is taken to be of that class."""
    focus, moments = model.focus, subgroup.moments
    expected = alarms = misses = 0.0
    for leaf, by_class in moments.items():
        hits, whole = by_class[focus].weight, sum(each.weight for each in by_class)
        expected += whole * model.tree.node(leaf).shares[focus]
        alarms += called[leaf] * (whole - hits)
        misses += (1 - called[leaf]) * hits
    classes, n = pooled_by_class(moments.values()), subgroup.n
    positives = sum(counts[focus] for counts in subgroup.counts.values())
    others = pooled(each for i, each in enumerate(classes) if i != focus)
    return Audited(
        subgroup.column,
        subgroup.label,
        Share.of(classes[focus].weight, n, pooled(classes)),
        Share.of(expected, n, pooled(classes)).hits,
        Share.of(alarms, n - positives, others),
        Share.of(misses, positives, classes[focus]),
    )
