"""A test's figures, tables and curves, as a report may show them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from sqltree.evaluate.audit import Audited
from sqltree.evaluate.evaluation import THRESHOLDS, Evaluation
from sqltree.evaluate.roc import Group, Ranking
from sqltree.render.report.charts import Chart, Point
from sqltree.render.report.disclosure import Guard
from sqltree.tree.columns import RARE_LABEL

_CALIBRATION_POINTS = 12


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def area(guard: Guard, ranking: Ranking, auc: float | None) -> str:
    is_hidden = auc is None or guard.hides(min(ranking.positives, ranking.negatives))
    return "too few" if is_hidden else f"{auc:.2f}"


def roc_points(guard: Guard, ranking: Ranking) -> list[Point]:
    """Empty where a class has too few rows."""
    points, hits, alarms, drawn = [(0.0, 0.0)], 0, 0, 0
    total = ranking.positives + ranking.negatives
    for group in ranking.groups:
        hits, alarms = hits + group.positives, alarms + group.negatives
        across, up = guard.rate(alarms, ranking.negatives), guard.rate(hits, ranking.positives)
        if not (across and up):
            return []
        if not (guard.hides(hits + alarms - drawn) or guard.hides(total - hits - alarms)):
            points.append((across.value, up.value))
            drawn = hits + alarms
    return [*points, (1, 1)]


def roc_chart(guard: Guard, rankings: Sequence[tuple[str, Ranking]]) -> Chart | None:
    curves = [(label, points) for label, r in rankings if (points := roc_points(guard, r))]
    caption = "The further a curve bows above the dashed line, which is guessing, the better."
    chart = Chart("ROC curve", "False positive rate", "True positive rate", caption)
    return chart.guide().lines(curves) if curves else None


def threshold_table(guard: Guard, ranking: Ranking) -> Table:
    rows = []
    for threshold in THRESHOLDS:
        alarms, misses = ranking.mistakes(threshold)
        rows.append(
            [
                f"{threshold:.0%}",
                guard.percent(alarms + misses, ranking.positives + ranking.negatives),
                guard.percent(alarms, ranking.negatives),
                guard.percent(misses, ranking.positives),
            ]
        )
    header = "The line", "Called wrongly", "False positive rate", "False negative rate"
    return Table(header, rows)


def confusion_table(guard: Guard, names: Sequence[str], confusion: list[list[int]]) -> Table:
    """Classes of one name, which the rare ones share, are taken together."""
    ids = {name: [i for i, each in enumerate(names) if each == name] for name in names}
    rows = [
        [
            name,
            *(guard.size(sum(confusion[i][j] for i in actual for j in js)) for js in ids.values()),
        ]
        for name, actual in ids.items()
    ]
    return Table(["Actual outcome", *(f"Called “{name}”" for name in ids)], rows)


@dataclass(frozen=True)
class Gains:
    """What share of each class is reached by contacting rows in the order of their scores."""

    guard: Guard
    ranking: Ranking
    names: tuple[str, str]
    """Of the negatives, then the positives."""

    def chart(self, noun: str) -> Chart | None:
        if self.guard.hides(min(self.ranking.positives, self.ranking.negatives)):
            return None
        series = []
        for side, label in enumerate(self._labels):
            rates = ((k / 20, self.guard.rate(*self._reached(side, k / 20))) for k in range(1, 20))
            series.append((label, [(0, 0), *((k, r.value) for k, r in rates if r), (1, 1)]))
        caption = "The dashed line is contacting them in no particular order."
        return (
            Chart("Gains", f"Share of {noun} contacted", "Share reached", caption)
            .guide()
            .lines(series)
        )

    def table(self) -> Table:
        rows = [
            [f"{share:.0%}", *(self.guard.percent(*self._reached(side, share)) for side in (0, 1))]
            for share in (0.1, 0.2, 0.3, 0.5)
        ]
        return Table(["Contacted", *(f"Reached: {label}" for label in self._labels)], rows)

    @property
    def _labels(self) -> tuple[str, str]:
        return f"“{self.names[0]}”, lowest rates first", f"“{self.names[1]}”, highest rates first"

    def _reached(self, side: int, share: float) -> tuple[float, int]:
        groups = self.ranking.groups if side else self.ranking.groups[::-1]
        sizes = [0, *accumulate(group.positives + group.negatives for group in groups)]
        found = [0, *accumulate(group.positives if side else group.negatives for group in groups)]
        return float(np.interp(share * sizes[-1], sizes, found)), found[-1]


def calibration_chart(guard: Guard, result: Evaluation) -> Chart:
    caption = "Dots near the dashed line are groups whose rate came out as predicted."
    chart = Chart("Calibration", "Predicted rate", "Actual rate", caption).guide()
    for trained, (score, hits, others) in _calibration_bins(guard, result):
        predicted, actual = guard.rate(score * trained, trained), guard.rate(hits, hits + others)
        if predicted and actual:
            chart.whisker(predicted.value, *actual.interval)
            chart.dot(predicted.value, actual.value)
    return chart


def _calibration_bins(guard: Guard, result: Evaluation) -> Iterator[tuple[int, Group]]:
    """Leaves of like rate together: their training rows, and their test rows' mean score."""
    focus, leaves = result.focus, result.model.tree.leaves
    fewest = result.n / _CALIBRATION_POINTS if len(leaves) > 2 * _CALIBRATION_POINTS else 1
    trained, expected, hits, n = 0, 0.0, 0, 0
    for leaf in sorted(leaves, key=lambda leaf: leaf.shares[focus]):
        counts = result.outcomes.counts[leaf.id]
        trained, hits, n = trained + leaf.n, hits + counts[focus], n + sum(counts)
        expected += sum(counts) * leaf.shares[focus]
        if n >= fewest and not guard.hides(min(n, trained)):
            yield trained, Group(expected / n, hits, n - hits)
            trained, expected, hits, n = 0, 0.0, 0, 0
    if n:
        yield trained, Group(expected / n, hits, n - hits)


def audit_table(guard: Guard, result: Evaluation, name: str) -> tuple[str, Table]:
    """A small subgroup goes unnamed: that it exists could itself point to someone."""

    def with_interval(hits: float, n: int, is_gap: bool) -> str:
        rate = guard.rate(hits, n)
        return f"{rate.text} (likely {rate.interval_text}){' ◆' * is_gap}" if rate else "too few"

    def predicted(group: Audited) -> str:
        text, actual = guard.percent(group.expected, group.actual.n), guard.rate(*group.actual)
        (low, high), rate = actual.interval if actual else (0, 1), group.expected / group.actual.n
        return text + (" ▲ too high" if rate > high else " ▼ too low" if rate < low else "")

    header = (
        "Subgroup",
        "Size",
        "Actual rate",
        "Predicted rate",
        "False positives",
        "False negatives",
    )
    groups = [group for group in result.audit if group.column == name]
    known = result.model.column_named
    parts = [name] if name in known else name.split("*")

    def words(label: str) -> str:
        answers = label.split(" * ") if parts[1:] else [label]
        pairs = zip(parts, answers, strict=False)
        return ", ".join((c in known and known[c].answer_to(a)) or a for c, a in pairs)

    rows = [
        [
            "Smaller subgroups, together" if group.group == RARE_LABEL else words(group.group),
            guard.size(group.actual.n),
            with_interval(*group.actual, "actual_rate" in group.gaps),
            predicted(group),
            with_interval(*group.false_positives, "fpr" in group.gaps),
            with_interval(*group.false_negatives, "fnr" in group.gaps),
        ]
        for group in groups
        if not guard.hides(group.actual.n)
    ]
    if len(rows) < len(groups):
        rows.append(["Smaller subgroups", *["too few"] * (len(header) - 1)])
    return " and ".join(known[c].label if c in known else c for c in parts), Table(header, rows)
