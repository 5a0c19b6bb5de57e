"""Whether a model of classes serves each subgroup equally well."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqltree.evaluate.roc import Ranking, ScoreGroup
from sqltree.model.chi_squared import tail
from sqltree.model.columns import RARE
from sqltree.model.leaf_counts import CountsByLeaf, LeafCounts, Subgroup
from sqltree.model.leaf_test import compare_rates
from sqltree.model.model import Model
from sqltree.model.moments import (
    Moments,
    allowing_for_absent,
    effective_hits,
    indicator,
    pooled,
    pooled_by_class,
)
from sqltree.model.rates import wilson_interval
from sqltree.outcomes.audits import beyond_chance, by_column
from sqltree.outcomes.classification.flagging import Flagging


class Share(NamedTuple):
    """A rate among some rows, which may be weighted."""

    n: int
    counted: Moments
    """Of the rows that count towards the rate."""
    others: Moments

    @classmethod
    def together(cls, shares: Iterable["Share"]) -> "Share":
        parts = list(shares)
        counted, others = pooled(p.counted for p in parts), pooled(p.others for p in parts)
        return cls(sum(part.n for part in parts), counted, others)

    @property
    def opposite(self) -> "Share":
        return Share(self.n, self.others, self.counted)

    @property
    def weight(self) -> float:
        return self.counted.weight + self.others.weight

    @property
    def hits(self) -> float:
        """The rate times the rows."""
        return self.counted.weight * (self.n / self.weight) if self.n else 0

    @property
    def effective(self) -> tuple[float, float]:
        """The hits and the rows of a plain sample that would tell as much."""
        return effective_hits([self.counted, self.others], 0)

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
    """One subgroup's rates and errors."""

    column: str
    group: str
    actual: Share
    """The rate of the class that the test's overall rates speak of."""
    expected: float
    """The sum of the rows' probabilities of that class."""
    missed: Share
    """Those not flagged, among the rows with the outcome that flagging looks for."""
    wrongly_flagged: Share
    """Those flagged, among the other rows."""
    flags_focus: bool
    """Whether flagging looks for the class of `actual`, or for its absence."""
    ranking: Ranking
    """With each class scaled to its effective size."""
    people: Mapping[str, int]
    """What the rules for small groups count behind each of the shares."""
    gaps: tuple[str, ...] = ()
    """The names of the shares, and "calibration", that differ from the column's other rows."""

    @property
    def flagged(self) -> Share:
        return Share.together([self.missed.opposite, self.wrongly_flagged])

    @property
    def shares(self) -> dict[str, Share]:
        """Its rates, by their names in JSON."""
        return {
            "actual_rate": self.actual,
            "flagged": self.flagged,
            "missed": self.missed,
            "wrongly_flagged": self.wrongly_flagged,
        }

    @property
    def error_names(self) -> dict[str, str]:
        """Which of the shares is the false positive rate, and which the false negative rate."""
        if self.flags_focus:
            return {"fpr": "wrongly_flagged", "fnr": "missed"}
        return {"fpr": "missed", "fnr": "wrongly_flagged"}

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

    @property
    def auc(self) -> tuple[float | None, float | None, float | None]:
        """The AUC within the subgroup, and its interval."""
        if self.missed.too_few or self.wrongly_flagged.too_few:
            return None, None, None
        auc, error = self.ranking.auc, self.ranking.auc_error
        if auc is None or error is None:
            return auc, None, None
        # Wilson's, at the size that gives DeLong's error. A symmetric one misses in small groups.
        fewest = min(self.ranking.positives, self.ranking.negatives)
        n = auc * (1 - auc) / error**2 if error and 0 < auc < 1 else fewest
        low, high = wilson_interval(auc * n, n)
        return auc, low, high


def audit(model: Model, observed: LeafCounts) -> list[Audited]:
    """Every subgroup of a test, column by column."""
    flagging, errors = Flagging.of(model, observed), _Errors.of(model, observed)
    classes, found = pooled_by_class(observed.moments.values()), []
    for subgroups in by_column(observed.subgroups):
        groups = [_audited(model, subgroup, flagging, classes) for subgroup in subgroups]
        p_values = [_rate_p_values(group, groups) for group in groups]
        for subgroup, group, tests in zip(subgroups, groups, p_values, strict=True):
            if "actual_rate" in tests:
                tests["calibration"] = errors.p_value(subgroup, group.actual)
        gaps = beyond_chance(p_values)
        found += [replace(group, gaps=own) for group, own in zip(groups, gaps, strict=True)]
    return found


def _audited(
    model: Model, subgroup: Subgroup, flagging: Flagging, classes: Sequence[Moments]
) -> Audited:
    """One subgroup's figures. `classes` are those of the whole test."""
    focus, expected, scores = model.focus, 0.0, []
    flagged: dict[bool, list[Share]] = {True: [], False: []}
    for leaf, by_class in subgroup.moments.items():
        for class_id, (n, sums) in enumerate(zip(subgroup.counts[leaf], by_class, strict=True)):
            share = flagging.share(subgroup, leaf, class_id)
            flagged[class_id == focus].append(Share(n, _part(sums, share), _part(sums, 1 - share)))
        probability, weight = model.tree.node(leaf).shares[focus], pooled(by_class).weight
        expected += weight * probability
        others = sum(sums.weight for i, sums in enumerate(by_class) if i != focus)
        scores.append(ScoreGroup(probability, by_class[focus].weight, others))
    flagged_among = {has_focus: Share.together(parts) for has_focus, parts in flagged.items()}
    positives, negatives = (
        pooled([share.counted, share.others])
        for share in (flagged_among[True], flagged_among[False])
    )
    rest = pooled(each for i, each in enumerate(classes) if i != focus)
    if not positives.weight:
        negatives = allowing_for_absent(negatives, rest, classes[focus])
    elif not negatives.weight:
        positives = allowing_for_absent(positives, classes[focus], rest)
    actual = Share(subgroup.n, positives, negatives)
    other_classes = [i for i in range(len(next(iter(subgroup.counts.values())))) if i != focus]
    among = {
        True: subgroup.people_in_class(focus),
        False: subgroup.fewest_people(map(subgroup.people_in_class, other_classes)),
    }
    people = dict.fromkeys(["actual_rate", "flagged"], subgroup.people)
    people |= {
        "missed": among[flagging.seeks_focus],
        "wrongly_flagged": among[not flagging.seeks_focus],
    }
    return Audited(
        people=people,
        column=subgroup.column,
        group=subgroup.label,
        actual=actual,
        expected=expected * (actual.n / actual.weight),
        missed=flagged_among[flagging.seeks_focus].opposite,
        wrongly_flagged=flagged_among[not flagging.seeks_focus],
        flags_focus=flagging.seeks_focus,
        ranking=Ranking.of(
            ScoreGroup(score, _as_rows(hits, positives), _as_rows(others, negatives))
            for score, hits, others in scores
        ),
    )


def _part(sums: Moments, share: float) -> Moments:
    """A share of some rows."""
    return Moments(sums.weight * share, sums.squares * share)


def _as_rows(weight: float, among: Moments) -> float:
    """A weight, on the scale where these rows add up to their effective size."""
    return weight * among.weight / among.squares if weight else 0


def _rate_p_values(group: Audited, column: Sequence[Audited]) -> dict[str, float]:
    """Tests each rate against that of the column's other rows, where both have enough."""
    p_values = {}
    others = [other.shares for other in column if other is not group]
    for name, own in group.shares.items():
        rest = Share.together(shares[name] for shares in others)
        both = Share.together([own, rest])
        if both.counted.weight and both.others.weight and not (own.too_few or rest.too_few):
            p_values[name] = compare_rates(*_tested(own, both), *_tested(rest, both)).p_value
    return p_values


def _tested(side: Share, both: Share) -> tuple[float, float]:
    """One side's effective hits and rows, with weights that go with the rate as on both sides.

    A small side that happens to lack the heavy rows would otherwise seem surer than it is.
    """
    hits, n = side.effective
    inflation = indicator([both.counted, both.others], 0).inflation
    fewer = min(n, pooled([side.counted, side.others]).kish_size / inflation)
    return hits * (fewer / n), fewer


@dataclass(frozen=True)
class _Errors:
    """The outcome less its probability in all the rows, which a subgroup's is judged against.

    So an error that the model makes for everyone is no finding about a subgroup.
    """

    model: Model
    observed: LeafCounts
    mean: float
    variances: Mapping[int, float]
    """By leaf, about that mean."""

    @classmethod
    def of(cls, model: Model, observed: LeafCounts) -> "_Errors":
        by_leaf = {leaf: _errors(model, leaf, sums) for leaf, sums in observed.moments.items()}
        mean = pooled(each for parts in by_leaf.values() for each in parts).mean
        variances = {
            leaf: sum(each.squares * (each.mean - mean) ** 2 for each in parts) / squares
            for leaf, parts in by_leaf.items()
            if (squares := sum(each.squares for each in parts))
        }
        return cls(model, observed, mean, variances)

    def p_value(self, subgroup: Subgroup, actual: Share) -> float:
        """Tests whether the subgroup's mean error is that of the other rows."""
        parts = (_errors(self.model, leaf, sums) for leaf, sums in subgroup.moments.items())
        gap = pooled(each for some in parts for each in some).mean - self.mean
        own, whole = self._variance(subgroup), self._variance(self.observed)
        share = actual.weight / sum(pooled(s).weight for s in self.observed.moments.values())
        variance = ((1 - share) ** 2 * own + share**2 * (whole - own)) / actual.weight**2
        if variance <= 0:
            return 1
        rate = actual.counted.weight / actual.weight
        return tail(1, gap**2 / variance * _skew_factor(rate, rate - gap))

    def _variance(self, some: CountsByLeaf) -> float:
        """That of the weighted sum of these rows' errors."""
        return sum(
            pooled(sums).squares * self.variances.get(leaf, 0)
            for leaf, sums in some.moments.items()
        )


def _errors(model: Model, leaf: int, by_class: Sequence[Moments]) -> list[Moments]:
    """A leaf's rows by class, with the error of their probability as their value."""
    probability = model.tree.node(leaf).shares[model.focus]
    return [
        Moments(sums.weight, sums.squares, (class_id == model.focus) - probability)
        for class_id, sums in enumerate(by_class)
    ]


def _skew_factor(rate: float, expected: float) -> float:
    """What turns Pearson's statistic into the smaller of it and G.

    Pearson's overstates a few more events than expected, where few are expected.
    """
    if not 0 < expected < 1 or math.isclose(rate, expected, abs_tol=1e-6):
        return 1
    sides = (rate, expected), (1 - rate, 1 - expected)
    g = 2 * sum(seen * math.log(seen / due) for seen, due in sides if seen > 0)
    return min(1, g * expected * (1 - expected) / (rate - expected) ** 2)
