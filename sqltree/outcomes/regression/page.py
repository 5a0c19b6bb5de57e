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
from sqltree.render.report import marks
from sqltree.render.report.charts import Chart, sweep_chart
from sqltree.render.report.colours import HIDDEN, Swatch, mean_swatches
from sqltree.render.report.disclosure import DifferenceScale, Guard, Mean, Units
from sqltree.render.report.outcome_page import DEFAULT_NOUN, Baseline, OutcomePage
from sqltree.render.report.shown import ShownNode, ShownTree
from sqltree.render.report.standings import Standing, Standings

_IN_UNITS = {
    "rmse": "Typical error (RMSE)",
    "mae": "Mean error (MAE)",
    "train_rmse": "Typical error in training",
    "predicted_mean": "Predicted mean",
    "actual_mean": "Actual mean",
}


class ShownMeans(ShownTree):
    """A tree whose groups have means."""

    statistic = "average"
    of_rows = "for"

    @cached_property
    def units(self) -> Units:
        return Units(self.guard, self.model.tree.root.sums[0].spread)

    @cached_property
    def class_names(self) -> list[str]:
        return [self.model.target.label]

    def did(self, class_id: int | None = None) -> str:
        return f"was the {self.subject}"

    @property
    def subject(self) -> str:
        return f"average “{self.model.target.label}”"

    def says(self, figure: str) -> str:
        return f"the {self.subject} was {figure}"

    def value_text(self, value: float, n: float) -> str:
        return "too few" if self.guard.hides(n) else self.units.text(value, n)

    def difference_scale(self, n: int) -> DifferenceScale:
        return DifferenceScale(float(self.units.step(n)), least_span=self.units.spread / 10)

    @cached_property
    def swatches(self) -> list[Swatch]:
        return mean_swatches([group.exact for group in self.root.walk() if group.rate])

    def swatch(self, group: ShownNode) -> Swatch:
        found = (s for s in reversed(self.swatches) if group.rate and s.least <= group.exact)
        # A colour would tell more of a small group's mean than its rounded figure does.
        return HIDDEN if self._is_too_coarse(group) else next(found, HIDDEN)

    def _is_too_coarse(self, group: ShownNode) -> bool:
        first, *others = self.swatches
        if not (group.key and others):
            return not group.key
        people = self.model.people(self.model.tree.node(int(group.key)))
        return self.guard.is_on and self.units.step(people) > 2 * (others[0].least - first.least)

    def figure_of(self, node: Node, sums: tuple[Moments, ...], n: int) -> Mean | None:
        return self.units.mean(sums[0], n)

    def trained_figure(self, node: Node) -> Mean | None:
        return self.units.trained_mean(self.model, node)

    def with_details(self, group: ShownNode, node: Node) -> ShownNode:
        (sums,) = node.sums
        people = self.model.people(node)
        return replace(group, usual=self.units.usual_range(sums, people, self.model.outcome.ends))


class MeanPage(OutcomePage[MeanEvaluation]):
    """Means and errors, in the outcome's own units."""

    evaluation = MeanEvaluation
    macros = "outcomes/regression/macros.html"

    def show(self, model: Model, guard: Guard, noun: str = DEFAULT_NOUN) -> ShownMeans:
        return ShownMeans(model, guard, noun)

    def title(self, shown: ShownTree) -> str:
        return f"How “{shown.model.target.label}” differs among {shown.noun}"

    def standings(self, shown: ShownTree) -> Standings | None:
        model, whole, found = shown.model, shown.root.exact, []
        for leaf in shown.leaves:
            if leaf.rate:
                node = model.tree.node(int(leaf.key))
                exact = model.outcome.interval(node, model.chosen_from(node))
                # A mark by the exact interval would tell too much of a small group.
                low, high = leaf.rate.interval if leaf.has_little_data else exact
                is_clear = not low <= whole <= high
                found.append(Standing(leaf, leaf.rate, leaf.exact - whole, is_clear, leaf.tested))
        return Standings.of(shown, found, shown.root.rate) if shown.root.rate else None

    def baseline(self, shown: ShownTree, result: MeanEvaluation) -> Baseline:
        error, plain = (shown.value_text(x, result.n) for x in (result.rmse, result.actual.spread))
        where = " in the test" if shown.observed else ""
        return Baseline(
            f"Its predictions were typically off by {error}. "
            f"Giving everyone their overall average would be off by {plain}.",
            error,
            f"was the typical error{where}, against {plain} from guessing the average",
        )

    def predicted_and_actual(self, result: MeanEvaluation) -> tuple[float, float]:
        metrics = result.metrics()
        return metrics["predicted_mean"] or 0, metrics["actual_mean"] or 0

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
        return f"The {size:,} with the {side} predictions{within} had an average of {mean}."

    def audit_basis(self, shown: ShownTree, result: MeanEvaluation) -> str:
        return "Flagged are those on the list." if result.listed else ""

    def audit_rows(
        self, shown: ShownTree, result: MeanEvaluation, column: str
    ) -> dict[str, dict[str, str]]:
        people = {g.label: g.people for g in result.observed.subgroups if g.column == column}

        def cells(group: AuditedMean, mean: Mean) -> dict[str, str]:
            n = people[group.group]
            whole = self.predicted_and_actual(result)
            higher = marks.direction(group.actual.mean - whole[1])
            differs = f" {higher}" if "actual_mean" in group.gaps else ""
            predicted = shown.value_text(group.predicted_mean, n)
            if "calibration" in group.gaps:
                predicted += f" {marks.direction(whole[1] - whole[0] - group.errors.mean)}"
            found = {
                "Actual average": f"{mean.text}{differs} (likely {mean.interval_text})",
                "Predicted average": predicted,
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
