"""Whether a tree serves each subgroup equally well."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqltree.evaluate.call_list import listed_shares
from sqltree.evaluate.leaf_test import LEVEL, compare_rates
from sqltree.tree.chi_squared import tail
from sqltree.tree.model import Model
from sqltree.tree.outcomes import Outcomes, Subgroup
from sqltree.tree.rates import wilson_interval

FEWEST = 10
_RATES = {"actual_rate": "actual", "fpr": "false_positives", "fnr": "false_negatives"}


class Share(NamedTuple):
    hits: float
    n: int

    @property
    def too_few(self) -> bool:
        return self.n < FEWEST

    @property
    def rate(self) -> float | None:
        return None if self.too_few else self.hits / self.n

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        return (None, None) if self.too_few else wilson_interval(self.hits, self.n)


@dataclass(frozen=True)
class Audited:
    """Of the class that the test's overall rates speak of."""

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
    def predicted_rate(self) -> float | None:
        return None if self.actual.too_few else self.expected / self.actual.n

    @property
    def calibration(self) -> tuple[float, float, float] | tuple[None, None, None]:
        """The actual less the predicted rate, and its interval."""
        if (predicted := self.predicted_rate) is None:
            return None, None, None
        low, high = wilson_interval(*self.actual)
        return self.actual.hits / self.actual.n - predicted, low - predicted, high - predicted


def audit(model: Model, outcomes: Outcomes) -> list[Audited]:
    called = {
        leaf.id: float(model.classes.predicted(leaf) == model.focus) for leaf in model.tree.leaves
    }
    if wanted := outcomes.call_list:
        sizes = {leaf: sum(counts) for leaf, counts in outcomes.counts.items()}
        shares = listed_shares(model, sizes, wanted).items()
        called = {leaf: 1 - share if wanted.is_lowest else share for leaf, share in shares}
    groups = [_audited(model, subgroup, called) for subgroup in outcomes.subgroups]
    return [
        replace(group, gaps=_gaps(group, [g for g in groups if g.column == group.column]))
        for group in groups
    ]


def _gaps(group: Audited, column: Sequence[Audited]) -> tuple[str, ...]:
    """Each rate against that of the column's other rows, with Bonferroni's correction."""
    p_values = {}
    for name, field in _RATES.items():
        own, every = getattr(group, field), [getattr(other, field) for other in column]
        rest = Share(sum(s.hits for s in every) - own.hits, sum(s.n for s in every) - own.n)
        if not (own.too_few or rest.too_few):
            p_values[name] = compare_rates(round(own.hits), own.n, round(rest.hits), rest.n).p_value
    if (predicted := group.predicted_rate) and predicted < 1:
        gap = group.actual.hits - group.expected
        p_values["calibration"] = tail(1, gap**2 / (group.expected * (1 - predicted)))
    tried = sum(not other.actual.too_few for other in column)
    return tuple(name for name, p_value in p_values.items() if p_value * tried < LEVEL)


def _audited(model: Model, subgroup: Subgroup, called: Mapping[int, float]) -> Audited:
    """`called` is the share of each leaf's rows that is taken to be of that class."""
    focus, positives, negatives = model.focus, 0, 0
    expected = alarms = misses = 0.0
    for leaf_id, counts in subgroup.counts.items():
        leaf, hits, n = model.tree.node(leaf_id), counts[focus], sum(counts)
        positives, negatives = positives + hits, negatives + n - hits
        expected += n * leaf.shares[focus]
        alarms, misses = (
            alarms + called[leaf_id] * (n - hits),
            misses + (1 - called[leaf_id]) * hits,
        )
    return Audited(
        subgroup.column,
        subgroup.label,
        Share(positives, positives + negatives),
        expected,
        Share(alarms, negatives),
        Share(misses, positives),
    )
