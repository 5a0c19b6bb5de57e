"""A test's figures, tables and curves, as a report may show them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

import numpy as np

from sqltree.evaluate.roc import Ranking
from sqltree.model.moments import pooled, pooled_by_class
from sqltree.model.nodes import Node
from sqltree.outcomes.classification.audit import Audited, Share
from sqltree.outcomes.classification.evaluation import THRESHOLDS, ClassEvaluation
from sqltree.render.report import marks
from sqltree.render.report.charts import Chart, Point, sweep_chart
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.phrases import capitalised
from sqltree.render.report.tables import PageTable

_CALIBRATION_POINTS = 12
_MOST_CONTACTED = 0.5


def format_auc(guard: Guard, ranking: Ranking, auc: float | None) -> str:
    is_hidden = auc is None or guard.hides(min(ranking.positives, ranking.negatives))
    return "too few" if is_hidden else f"{auc:.2f}"


def roc_points(guard: Guard, ranking: Ranking) -> list[Point]:
    """The ROC curve, in steps of no small group. Empty where a class has too few rows."""
    points, hits, alarms, drawn = [(0.0, 0.0)], 0.0, 0.0, 0.0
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


def threshold_table(guard: Guard, ranking: Ranking) -> PageTable:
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
    return PageTable(header, rows)


def confusion_table(guard: Guard, names: Sequence[str], confusion: list[list[int]]) -> PageTable:
    """Classes of one name, which the rare ones share, are taken together."""
    ids = {name: [i for i, each in enumerate(names) if each == name] for name in names}
    rows = [
        [
            name,
            *(guard.size(sum(confusion[i][j] for i in actual for j in js)) for js in ids.values()),
        ]
        for name, actual in ids.items()
    ]
    return PageTable(["Actual outcome", *(f"Called “{name}”" for name in ids)], rows)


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
        series, steps = [], round(_MOST_CONTACTED * 20)
        for side, label in enumerate(self.names):
            rates = {k: self.guard.rate(*self._reached(side, k / 20)) for k in range(1, steps + 1)}
            points = [(k / steps, rate.value) for k, rate in rates.items() if rate]
            series.append((capitalised(label), [(0.0, 0.0), *points]))
        chart = Chart(
            "Who is reached",
            f"Share of {noun} contacted",
            "Share reached",
            "The dashed line is contacting them in no particular order.",
            x_ticks=[(k / 5, f"{k * _MOST_CONTACTED / 5:.0%}") for k in range(6)],
        )
        return chart.guide(end=(1, _MOST_CONTACTED)).lines(series)

    def table(self) -> PageTable:
        rows = [
            [f"{share:.0%}", *(self.guard.percent(*self._reached(side, share)) for side in (0, 1))]
            for share in (0.1, 0.2, 0.3, 0.5)
        ]
        return PageTable(["Contacted", *(f"Reached: “{name}”" for name in self.names)], rows)

    def _reached(self, side: int, share: float) -> tuple[float, float]:
        groups = self.ranking.groups if side else self.ranking.groups[::-1]
        sizes = [0, *accumulate(group.positives + group.negatives for group in groups)]
        found = [0, *accumulate(group.positives if side else group.negatives for group in groups)]
        return float(np.interp(share * sizes[-1], sizes, found)), found[-1]


def calibration_chart(guard: Guard, result: ClassEvaluation) -> Chart:
    caption = "Dots near the dashed line are groups whose rate came out as predicted."
    chart = Chart("Calibration", "Predicted rate", "Actual rate", caption).guide()
    for leaves in _calibration_bins(guard, result):
        sums = [result.observed.moments[leaf.id] for leaf in leaves]
        score = fmean([n.shares[result.focus] for n in leaves], [pooled(s).weight for s in sums])
        trained, n = _people_in(result, leaves)
        predicted = guard.rate(score * trained, trained)
        actual = guard.class_rate(pooled_by_class(sums), result.focus, n)
        if predicted and actual:
            chart.whisker(predicted.value, *actual.interval)
            chart.dot(predicted.value, actual.value)
    return chart


def _calibration_bins(guard: Guard, result: ClassEvaluation) -> Iterator[list[Node]]:
    """Runs of leaves with like rates, each large enough to be a dot."""
    leaves = sorted(result.model.tree.leaves, key=lambda leaf: leaf.shares[result.focus])
    fewest = result.n / _CALIBRATION_POINTS if len(leaves) > 2 * _CALIBRATION_POINTS else 1
    start = rows = 0
    for end, leaf in enumerate(leaves, 1):
        rows += sum(result.observed.counts[leaf.id])
        is_enough = rows >= fewest and not guard.hides(min(_people_in(result, leaves[start:end])))
        if rows and (end == len(leaves) or is_enough):
            yield leaves[start:end]
            start, rows = end, 0


def _people_in(result: ClassEvaluation, leaves: Sequence[Node]) -> tuple[int, int]:
    """The fewest people that some leaves hold together, in training and in the test."""
    model, tested = result.model, result.observed
    return (
        model.fewest_people(leaves),
        tested.fewest_people(tested.people_in_leaf(leaf.id) for leaf in leaves),
    )


def audit_cells(guard: Guard, group: Audited, column: Sequence[Audited]) -> dict[str, str]:
    """A subgroup's rates. One that differs from the column's other subgroups' is marked."""

    def with_interval(name: str) -> str:
        share, people = group.shares[name], group.people[name]
        hits = share.hits * (people / share.n) if people else 0
        if not (rate := guard.rate(hits, people, share.effective[1])):
            return "too few"
        whole = Share.together(each.shares[name] for each in column)
        gap = share.hits / share.n - whole.hits / whole.n
        mark = f" {marks.direction(gap)}" if name in group.gaps else ""
        return f"{rate.text}{mark} (likely {rate.interval_text})"

    def excess(groups: Sequence[Audited]) -> float:
        """How far the predicted rate lies above the actual one."""
        return sum(g.expected - g.actual.hits for g in groups) / sum(g.actual.n for g in groups)

    mark = (
        f" {marks.direction(excess([group]) - excess(column))}"
        if "calibration" in group.gaps
        else ""
    )
    is_hidden = guard.hides(min(group.people.values()))
    auc = None if is_hidden else group.ranking.auc
    people = group.people["actual_rate"]
    expected = group.expected * (people / group.actual.n)
    return {
        "Actual rate": with_interval("actual_rate"),
        "Predicted rate": guard.percent(expected, people) + mark,
        "Flagged": with_interval("flagged"),
        "Missed": with_interval("missed"),
        "Wrongly flagged": with_interval("wrongly_flagged"),
        "AUC": "too few" if auc is None else f"{auc:.2f}",
    }


def accuracy_chart(
    setting: str, labels: Sequence[str], series: Mapping[str, Sequence[float]]
) -> Chart:
    """Accuracy, in whole percent, against the values of a setting."""
    series = {name: [round(value, 2) for value in line] for name, line in series.items()}
    values = [value for line in series.values() for value in line]
    low = min(int(min(values) * 20) / 20, 0.8)
    span = next(span for span in (0.2, 0.4, 0.6, 0.8, 1) if low + span >= max(values) - 1e-9)
    ticks = [min(low, 1 - span) + span * quarter / 4 for quarter in range(5)]
    return sweep_chart(setting, labels, "Accuracy", series, {y: f"{y:.0%}" for y in ticks})
