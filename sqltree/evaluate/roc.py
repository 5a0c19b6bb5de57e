"""The ROC curve of rows that come in groups, each group with one score."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from sqltree.model.moments import Moments, pooled
from sqltree.model.rates import Z_95

_PRIOR_ROWS = 2


class ScoreGroup(NamedTuple):
    """The rows that share a score."""

    score: float
    positives: float
    negatives: float


class RocPoint(NamedTuple):
    """A point of the ROC curve."""

    threshold: float | None
    """Rows that score at least this are called positive. None calls no row so."""
    fpr: float
    tpr: float


class Errors(NamedTuple):
    """The error rates of calling rows positive from a threshold."""

    threshold: float
    misclassification: float
    fpr: float | None
    fnr: float | None


@dataclass(frozen=True)
class Ranking:
    """Rows of two classes in the order of their scores."""

    groups: tuple[ScoreGroup, ...]
    """One per distinct score, highest first."""

    @classmethod
    def of(cls, groups: Iterable[ScoreGroup]) -> "Ranking":
        totals: dict[float, list[float]] = defaultdict(lambda: [0, 0])
        for score, positives, negatives in groups:
            if positives or negatives:
                totals[score][0] += positives
                totals[score][1] += negatives
        return cls(
            tuple(ScoreGroup(score, *totals[score]) for score in sorted(totals, reverse=True))
        )

    @property
    def positives(self) -> float:
        return sum(group.positives for group in self.groups)

    @property
    def negatives(self) -> float:
        return sum(group.negatives for group in self.groups)

    @property
    def auc(self) -> float | None:
        """The chance that a positive row outscores a negative one, a tie counting half."""
        if not (self.positives and self.negatives):
            return None
        reached = accumulate(group.positives for group in self.groups)
        wins = sum(
            group.negatives * (above - group.positives / 2)
            for group, above in zip(self.groups, reached, strict=True)
        )
        return wins / (self.positives * self.negatives)

    @property
    def auc_error(self) -> float | None:
        """The AUC's standard error, if the rows weigh alike."""
        groups = self.groups
        return auc_error([(score, Moments(yes, yes), Moments(no, no)) for score, yes, no in groups])

    @property
    def roc(self) -> list[RocPoint]:
        positives, negatives = self.positives, self.negatives
        if not (positives and negatives):
            return []
        points, hits, alarms = [RocPoint(None, 0.0, 0.0)], 0.0, 0.0
        for group in self.groups:
            hits, alarms = hits + group.positives, alarms + group.negatives
            points.append(RocPoint(group.score, alarms / negatives, hits / positives))
        return points

    def mistakes(self, threshold: float) -> tuple[float, float]:
        """False positives and false negatives."""
        alarms = sum(group.negatives for group in self.groups if group.score >= threshold)
        misses = sum(group.positives for group in self.groups if group.score < threshold)
        return alarms, misses

    def errors(self, threshold: float) -> Errors:
        alarms, misses = self.mistakes(threshold)
        wrong = (alarms + misses) / (self.positives + self.negatives)
        return Errors(
            threshold, wrong, ratio(alarms, self.negatives), ratio(misses, self.positives)
        )


def auc_error(
    groups: Sequence[tuple[float, Moments, Moments]], prior_rows: float = _PRIOR_ROWS
) -> float | None:
    """DeLong's standard error of the AUC, from each score with its positives and negatives.

    A few rows of a rare class often share one score by chance, and would seem to have no variance.
    So each class's variance also counts `prior_rows` that are spread as all the rows are.
    """
    ranking = Ranking.of(ScoreGroup(score, yes.weight, no.weight) for score, yes, no in groups)
    positives, negatives = ranking.positives, ranking.negatives
    if not (positives and negatives):
        return None
    # A row's placement is the share of the other class that scores above it.
    placements, hits, alarms = {}, 0.0, 0.0
    for score, yes, no in ranking.groups:
        placements[score] = (alarms + no / 2) / negatives, (hits + yes / 2) / positives
        hits, alarms = hits + yes, alarms + no
    variance = 0.0
    for side in (0, 1):
        placed = [
            [rows._replace(mean=placements[score][side]) for rows in classes]
            for score, *classes in groups
            if score in placements
        ]
        own = pooled(classes[side] for classes in placed)
        everyone = pooled(rows for classes in placed for rows in classes)
        n = own.weight**2 / own.squares
        squared = n * own.spread**2 * n / own.effective + prior_rows * everyone.spread**2
        variance += squared / (n - 1 + prior_rows) / n
    return math.sqrt(variance)


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def around(auc: float | None, error: float | None) -> tuple[float, float] | tuple[None, None]:
    """The 95% interval of an AUC."""
    if auc is None or error is None:
        return None, None
    return max(0.0, auc - Z_95 * error), min(1.0, auc + Z_95 * error)
