"""The figures of a number, as a page may show them."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.nodes import Node
from sqltree.outcomes.regression.evaluation import AuditedMean, MeanEvaluation
from sqltree.render.report.charts import Chart, sweep_chart
from sqltree.render.report.colours import HIDDEN, Swatch, mean_swatches
from sqltree.render.report.disclosure import DifferenceScale, Guard, Mean, Units
from sqltree.render.report.outcome_page import DEFAULT_NOUN, OutcomePage
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.summary import Standout

_IN_UNITS = {
    "rmse": "Typical error (RMSE)",
    "mae": "Mean error (MAE)",
    "train_rmse": "Typical error in training",
    "predicted_mean": "Predicted mean",
    "actual_mean": "Actual mean",
}


class ShownMeans(ShownTree):
    """A tree whose groups have means."""

    of_rows = "for"

    @cached_property
    def units(self) -> Units:
        """The rounding of its figures, and a round scale that holds every interval shown."""
        nodes = [
            node for node in self.model.tree.nodes if not self.guard.hides(self.model.people(node))
        ]
        intervals = (self.model.outcome.interval(n, self.model.chosen_from(n)) for n in nodes)
        ends = [end for interval in intervals for end in interval] or [0]
        step = float(Units(Guard(), max(ends) - min(ends)).step(50))
        scale = math.floor(min(ends) / step) * step, math.ceil(max(ends) / step) * step
        return Units(self.guard, self.model.tree.root.sums[0].spread, scale)

    @cached_property
    def class_names(self) -> list[str]:
        return [self.model.target.label]

    def did(self, class_id: int | None = None) -> str:
        return f"was the {self.subject}"

    @property
    def subject(self) -> str:
        return f"average “{self.model.target.label}”"

    @property
    def scale(self) -> str:
        return " to ".join(f"{end:,.12g}" for end in self.units.ends)

    def value_text(self, value: float, n: float) -> str:
        return "too few" if self.guard.hides(n) else self.units.text(value, n)

    def difference_scale(self, n: int) -> DifferenceScale:
        return DifferenceScale(float(self.units.step(n)), least_span=self.units.spread / 10)

    @cached_property
    def swatches(self) -> list[Swatch]:
        return mean_swatches([group.exact for group in self.root.walk() if group.rate])

    def swatch(self, group: ShownNode) -> Swatch:
        found = (s for s in reversed(self.swatches) if group.rate and s.least <= group.exact)
        return next(found, HIDDEN)

    def figure_of(self, node: Node, sums: tuple[Moments, ...], n: int) -> Mean | None:
        return self.units.mean(sums[0], n)

    def trained_figure(self, node: Node) -> Mean | None:
        return self.units.trained_mean(self.model, node)

    def with_details(self, group: ShownNode, node: Node) -> ShownNode:
        (sums,) = node.sums
        people = self.model.people(node)
        rounded = float(self.units.shown(sums.mean, people))
        return replace(group, exact=rounded, spread=self.units.text(sums.deviation, people))


class MeanPage(OutcomePage[MeanEvaluation]):
    """Means and errors, in the outcome's own units."""

    evaluation = MeanEvaluation
    macros = "outcomes/regression/macros.html"

    def show(self, model: Model, guard: Guard, noun: str = DEFAULT_NOUN) -> ShownMeans:
        return ShownMeans(model, guard, noun)

    def subject(self, shown: ShownTree) -> str:
        return shown.model.target.label

    def standouts(self, shown: ShownTree, sign: int) -> list[Standout]:
        overall = _units(shown).place(shown.model.tree.root.sums[0].mean)
        return [
            Standout(leaf, leaf.rate)
            for leaf in sorted(shown.leaves, key=lambda leaf: -sign * leaf.exact)
            if leaf.rate and all(sign * (end - overall) > 0 for end in leaf.rate.interval)
        ]

    def baseline(self, shown: ShownTree, result: MeanEvaluation) -> str:
        return (
            f"Its predictions were typically off by {shown.value_text(result.rmse, result.n)}. "
            "Giving everyone their overall mean would be off by "
            f"{shown.value_text(result.actual.spread, result.n)}."
        )

    def test_values(self, shown: ShownTree, result: MeanEvaluation) -> dict[str, Any]:
        metrics = result.metrics()
        explained = _explained(metrics.pop("r2"))
        in_units = {name: shown.value_text(x or 0, result.n) for name, x in metrics.items()}
        return in_units | {"r2": explained}

    def list_sentence(self, shown: ShownTree, result: MeanEvaluation) -> str:
        listed, judged = result.listed, result.observed.call_list
        known = result.observed.listed_rows
        if not (listed and judged) or shown.guard.hides(min(known, result.n - known)):
            return ""
        side = "lowest" if judged.is_lowest else "highest"
        mean = shown.value_text(listed.actual_mean or 0, known)
        within = f", in each {judged.per}," if judged.per else ""
        size = judged.size if judged.per else listed.n
        return f"The {size:,} with the {side} predictions{within} had a mean of {mean}."

    def audit_basis(self, shown: ShownTree, result: MeanEvaluation) -> str:
        return "Flagged are those on the list." if result.listed else ""

    def audit_rows(
        self, shown: ShownTree, result: MeanEvaluation, column: str
    ) -> dict[str, dict[str, str]]:
        people = {g.label: g.people for g in result.observed.subgroups if g.column == column}

        def cells(group: AuditedMean, mean: Mean) -> dict[str, str]:
            n = people[group.group]
            differs = " ◆" if "actual_mean" in group.gaps else ""
            predicted = shown.value_text(group.predicted_mean, n)
            if "calibration" in group.gaps:
                low, high = group.errors.interval
                predicted += " ▲ too high" if high < 0 else " ▼ too low" if low > 0 else ""
                predicted += " ◆"
            found = {
                "Actual mean": f"{mean.text} (likely {mean.interval_text}){differs}",
                "Predicted mean": predicted,
                "Typical error": shown.value_text(group.rmse, n),
            }
            if group.flagged is not None:
                found["Flagged"] = shown.guard.percent(group.flagged * n, n)
            return found

        return {
            group.group: cells(group, mean)
            for group in result.audit
            if group.column == column
            and (mean := _units(shown).mean(group.actual, people[group.group]))
        }

    comparison_title = "Each one’s typical error (shorter is better)"
    comparison_caption = "The figure is the RMSE: how far a prediction typically is from the truth."

    def drawn_value(self, shown: ShownTree, value: float, n: int) -> float:
        return float(_units(shown).shown(value, n))

    def run_cells(self, shown: ShownTree, figures: Figures) -> dict[str, str]:
        n = _fewest_rows(figures)
        return {
            **{title: shown.value_text(figures[name] or 0, n) for name, title in _IN_UNITS.items()},
            "Variance explained": _explained(figures["r2"]),
            "Leaves": f"{figures['leaves']:.0f}",
        }

    def verdict(self, shown: ShownTree, best: Compared, who: str) -> str:
        _, rmse = self.comparison_figure(shown, best)
        return (
            f"{who} had a typical error of {rmse} on other rows, and explained "
            f"{_explained(best.figures['r2'])} of the variance."
        )

    def sweep_chart(self, shown: ShownTree, setting: str, averages: Mapping[str, Figures]) -> Chart:
        series = {
            label: [_rounded(shown, figures, name) for figures in averages.values()]
            for label, name in (("Test rows", "rmse"), ("Training rows", "train_rmse"))
        }
        values = [value for line in series.values() for value in line]
        # Four round steps that hold every value.
        width = max(max(values) - min(values), max(values) / 10) or 1
        power = 10 ** math.floor(math.log10(width / 3))
        step = next(k * power for k in (1, 2, 5, 10) if 3 * k * power >= width)
        low = math.floor(min(values) / step) * step
        ticks = {low + i * step: f"{low + i * step:,.12g}" for i in range(5)}
        return sweep_chart(setting, list(averages), "Typical error", series, ticks)

    def comparison_cells(self, shown: ShownTree, compared: Compared) -> dict[str, str]:
        cells = self.run_cells(shown, compared.figures)
        del cells["Leaves"]
        return cells

    def comparison_figure(self, shown: ShownTree, compared: Compared) -> tuple[float, str]:
        figures = compared.figures
        text = shown.value_text(figures["rmse"] or 0, _fewest_rows(figures))
        return _rounded(shown, figures, "rmse"), text


def _units(shown: ShownTree) -> Units:
    assert isinstance(shown, ShownMeans)
    return shown.units


def _fewest_rows(figures: Figures) -> float:
    return min(figures["n"] or 0, figures["train_n"] or 0)


def _rounded(shown: ShownTree, figures: Figures, name: str) -> float:
    """A figure for drawing, which tells no more than its words do."""
    return float(_units(shown).shown(figures[name] or 0, _fewest_rows(figures)))


def _explained(r2: float | None) -> str:
    if not r2 or r2 < 0:
        return "none"
    return "under 1%" if r2 < 0.005 else f"{r2:.0%}"
