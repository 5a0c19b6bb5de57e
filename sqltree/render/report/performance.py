"""A test's figures, tables and curves, as a report may show them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

import numpy as np

from sqltree.evaluate.audit import Audited, Share
from sqltree.evaluate.evaluation import THRESHOLDS, Evaluation
from sqltree.evaluate.roc import Ranking
from sqltree.model.columns import RARE_LABEL
from sqltree.model.model import Model
from sqltree.model.moments import pooled, pooled_by_class
from sqltree.model.nodes import Node
from sqltree.render.report.charts import Chart, Point
from sqltree.render.report.disclosure import Guard, Rate

_CALIBRATION_POINTS = 12


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def area(guard: Guard, ranking: Ranking, auc: float | None) -> str:
    is_hidden = auc is None or guard.hides(min(ranking.positives, ranking.negatives))
    return "too few" if is_hidden else f"{auc:.2f}"


def roc_points(guard: Guard, ranking: Ranking) -> list[Point]:
    """Empty where a class has too few rows."""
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

    def _reached(self, side: int, share: float) -> tuple[float, float]:
        groups = self.ranking.groups if side else self.ranking.groups[::-1]
        sizes = [0, *accumulate(group.positives + group.negatives for group in groups)]
        found = [0, *accumulate(group.positives if side else group.negatives for group in groups)]
        return float(np.interp(share * sizes[-1], sizes, found)), found[-1]


def calibration_chart(guard: Guard, result: Evaluation) -> Chart:
    caption = "Dots near the dashed line are groups whose rate came out as predicted."
    chart = Chart("Calibration", "Predicted rate", "Actual rate", caption).guide()
    for leaves in _calibration_bins(guard, result):
        sums = [result.outcomes.moments[leaf.id] for leaf in leaves]
        score = fmean([n.shares[result.focus] for n in leaves], [pooled(s).weight for s in sums])
        trained, n = (
            sum(n.n for n in leaves),
            sum(sum(result.outcomes.counts[n.id]) for n in leaves),
        )
        predicted = guard.rate(score * trained, trained)
        actual = guard.class_rate(pooled_by_class(sums), result.focus, n)
        if predicted and actual:
            chart.whisker(predicted.value, *actual.interval)
            chart.dot(predicted.value, actual.value)
    return chart


def _calibration_bins(guard: Guard, result: Evaluation) -> Iterator[list[Node]]:
    """Leaves of like rate together."""
    leaves = sorted(result.model.tree.leaves, key=lambda leaf: leaf.shares[result.focus])
    fewest = result.n / _CALIBRATION_POINTS if len(leaves) > 2 * _CALIBRATION_POINTS else 1
    start = trained = n = 0
    for end, leaf in enumerate(leaves, 1):
        trained, n = trained + leaf.n, n + sum(result.outcomes.counts[leaf.id])
        if n and (end == len(leaves) or (n >= fewest and not guard.hides(min(n, trained)))):
            yield leaves[start:end]
            start, trained, n = end, 0, 0


def audit_table(guard: Guard, result: Evaluation, name: str) -> tuple[str, Table]:
    """A small subgroup goes unnamed: that it exists could itself point to someone."""

    def shown(share: Share) -> Rate | None:
        return guard.rate(share.hits, share.n, share.among.effective)

    def with_interval(share: Share, is_gap: bool) -> str:
        rate = shown(share)
        return f"{rate.text} (likely {rate.interval_text}){' ◆' * is_gap}" if rate else "too few"

    def predicted(group: Audited) -> str:
        text, actual = guard.percent(group.expected, group.actual.n), shown(group.actual)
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
    rows = [
        [
            subgroup_words(result.model, name, group.group),
            guard.size(group.actual.n),
            with_interval(group.actual, "actual_rate" in group.gaps),
            predicted(group),
            with_interval(group.false_positives, "fpr" in group.gaps),
            with_interval(group.false_negatives, "fnr" in group.gaps),
        ]
        for group in groups
        if not guard.hides(group.actual.n)
    ]
    return audit_words(result.model, name), with_hidden(header, rows, len(groups))


def with_hidden(header: Sequence[str], rows: list[list[str]], groups: int) -> Table:
    hidden = ["Smaller subgroups", *["too few"] * (len(header) - 1)]
    return Table(header, rows + [hidden] * (len(rows) < groups))


def _crossed(model: Model, name: str) -> list[str]:
    return [name] if name in model.column_named else name.split("*")


def audit_words(model: Model, name: str) -> str:
    known = model.column_named
    return " and ".join(known[c].label if c in known else c for c in _crossed(model, name))


def subgroup_words(model: Model, name: str, label: str) -> str:
    if label == RARE_LABEL:
        return "Smaller subgroups, together"
    known, parts = model.column_named, _crossed(model, name)
    pairs = zip(parts, label.split(" * ") if parts[1:] else [label], strict=False)
    return ", ".join((c in known and known[c].answer_to(a)) or a for c, a in pairs)
