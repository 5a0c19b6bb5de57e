"""The figures of classes, as a page may show them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.roc import around
from sqltree.evaluate.validation import Validation
from sqltree.model.leaf_test import compare_rates
from sqltree.model.model import Model
from sqltree.model.rates import wilson_interval
from sqltree.outcomes.classification import performance
from sqltree.outcomes.classification.confusion import Confusion
from sqltree.outcomes.classification.evaluation import ClassEvaluation, mean_thresholds
from sqltree.outcomes.classification.shown import ShownRates
from sqltree.render.report.bars import Bars
from sqltree.render.report.charts import Chart
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.outcome_page import DEFAULT_NOUN, Baseline, OutcomePage
from sqltree.render.report.rare import RARE_OUTCOME
from sqltree.render.report.shown import ShownNode, ShownTree, TestedNode
from sqltree.render.report.standings import Standing, Standings
from sqltree.render.report.tables import PageTable

_CLASSES_DRAWN = 8


class ClassPage(OutcomePage[ClassEvaluation]):
    """Rates, calls, and the curves that rank rows."""

    evaluation = ClassEvaluation
    macros = "outcomes/classification/macros.html"

    def show(self, model: Model, guard: Guard, noun: str = DEFAULT_NOUN) -> ShownRates:
        return ShownRates(model, guard, noun)

    def title(self, shown: ShownTree) -> str:
        if shown.has_single_score and shown.class_names[shown.model.focus] != RARE_OUTCOME:
            return f"Who {shown.did()}"
        return f"How “{shown.model.target.label}” differs among {shown.noun}"

    def standings(self, shown: ShownTree) -> Standings | None:
        return _standings(shown, shown.model.focus)

    def class_bars(self, shown: ShownTree) -> Bars | None:
        if shown.has_single_score:
            return None
        counts, names = shown.model.tree.root.counts, shown.class_names
        commonest = sorted(range(len(counts)), key=lambda i: -counts[i])[:_CLASSES_DRAWN]
        bars = [
            found.ranked[0].bar(shown.noun, f"“{names[i]}” ({found.overall.text} overall). ")
            for i in commonest
            if names[i] != RARE_OUTCOME and (found := _standings(shown, i)) and found.ends
        ]
        return Bars("", bars) if bars else None

    def baseline(self, shown: ShownTree, result: ClassEvaluation) -> Baseline:
        where = " in the test" if shown.observed else ""
        return _against_guessing(shown, result.weighted_confusion, result.n, "It", where)

    def predicted_and_actual(self, result: ClassEvaluation) -> tuple[float, float]:
        return result.predicted_rate, result.actual_rate

    def test_values(self, shown: ShownTree, result: ClassEvaluation) -> dict[str, Any]:
        guard, names, ranking = shown.guard, shown.class_names, result.ranking(result.focus)
        drawn = [result.focus] if shown.has_single_score else range(min(len(names), _CLASSES_DRAWN))
        low, high = around(result.auc, result.auc_error)
        auc = performance.format_auc(guard, ranking, result.auc)
        has_interval = low is not None and auc != "too few"
        return {
            "outcome": names[result.focus],
            "auc": auc,
            "auc_interval": f"{low:.2f} to {high:.2f}" if has_interval else "",
            "charts": [
                performance.roc_chart(guard, [(names[i], result.ranking(i)) for i in drawn]),
                performance.calibration_chart(guard, result),
            ],
            "thresholds": performance.threshold_table(guard, ranking),
            "confusion": performance.confusion_table(guard, names, result.confusion),
        }

    def list_sentence(self, shown: ShownTree, result: ClassEvaluation) -> str:
        listed, judged = result.listed, result.observed.call_list
        known = result.observed.listed_rows
        if not (listed and judged) or shown.guard.hides(min(known, result.n - known)):
            return ""
        outcome = shown.class_names[result.observed.labels.index(listed.label)]
        lists = f"On a list of the {listed.n:,}"
        if judged.per:
            lists = f"On lists, one for each {judged.per}, of the {judged.size:,}"
        of_known = " of those whose outcome is known" if listed.no_outcome else ""
        return (
            f"{lists} likeliest to have the outcome “{outcome}”, "
            f"{shown.guard.percent(listed.caught, known)}{of_known} had it. Among all, "
            f"{shown.value_text(listed.by_chance / known, result.n)} did."
        )

    def audit_basis(self, shown: ShownTree, result: ClassEvaluation) -> str:
        outcome = result.flagging.sought(shown.class_names, result.focus)
        if judged := result.observed.call_list:
            within = f" in each {judged.per}" if judged.per else ""
            return f"Flagged are the {judged.size:,}{within} likeliest to be “{outcome}”."
        if result.flagging.basis == "prediction":
            return f"Flagged are those whose likeliest outcome is “{outcome}”."
        return f"Flagged are those who are likelier than average to be “{outcome}”."

    def audit_rows(
        self, shown: ShownTree, result: ClassEvaluation, column: str
    ) -> dict[str, dict[str, str]]:
        groups = [group for group in result.audit if group.column == column]
        return {
            group.group: performance.audit_cells(shown.guard, group, groups)
            for group in groups
            if not shown.guard.hides(group.actual.n)
        }

    def gains(self, shown: ShownTree, result: ClassEvaluation) -> tuple[Chart, PageTable] | None:
        name = shown.class_names[result.focus]
        other = shown.class_names[0] if shown.has_single_score else f"not {name}"
        gains = performance.Gains(shown.guard, result.ranking(result.focus), (other, name))
        chart = gains.chart(shown.noun)
        return (chart, gains.table()) if chart else None

    comparison_title = "How well each one tells them apart (longer is better)"
    comparison_caption = (
        "The figure is the AUC. Take one who had the outcome and one who did not: this is how "
        "often the model gives the first a higher chance. Guessing gets 0.50, where the bars "
        "start, and a perfect model 1."
    )

    def drawn_value(self, shown: ShownTree, value: float, n: int) -> float:
        rate = shown.guard.rate(value * n, n)
        return rate.value if rate else 0

    def run_cells(self, shown: ShownTree, figures: Figures) -> dict[str, str]:
        def rate(name: str, rows: str = "n") -> str:
            return shown.value_text(figures[name] or 0, int(figures[rows] or 0))

        actual, low, high = figures["actual_rate"] or 0, figures["auc_low"], figures["auc_high"]
        fewest = int(figures["n"] or 0) * min(actual, 1 - actual)
        has_auc = low is not None and not shown.guard.hides(fewest)
        auc = f"{figures['auc']:.2f} ({low:.2f} to {high:.2f})" if has_auc else "too few"
        return {
            "AUC (95% interval)": auc,
            "Brier score": f"{figures['brier']:.2f}" if has_auc else "too few",
            "Leaves": f"{figures['leaves']:.0f}",
            "Leaves that differ": f"{figures['rejected_fraction']:.0%}",
            "Training error": rate("train_error", "train_n"),
            "Test error": rate("test_error"),
            "Predicted rate": rate("predicted_rate"),
            "Actual rate": rate("actual_rate"),
        }

    def run_values(
        self, shown: ShownTree, validation: Validation[ClassEvaluation], names: Sequence[str]
    ) -> dict[str, Any]:
        results, rows = validation.results, []
        rankings = [result.ranking(result.focus) for result in results]
        for name, ranking in zip(names, rankings, strict=True):
            own = performance.threshold_table(shown.guard, ranking)
            rows += [[name, *row] for row in own.rows]
        n = sum(result.n for result in results) // len(results)
        for threshold, *rates in mean_thresholds(results):
            cells = ("too few" if rate is None else shown.value_text(rate, n) for rate in rates)
            rows.append(["Average", f"{threshold:.0%}", *cells])
        return {
            "roc": performance.roc_chart(shown.guard, list(zip(names, rankings, strict=True))),
            "thresholds": PageTable(["Run", *own.header], rows),
        }

    def verdict(self, shown: ShownTree, best: Compared, who: str) -> str:
        if shown.guard.hides(best.tested):
            return "There were too few test rows to conclude anything."
        return _against_guessing(shown, Confusion.over_runs(best), best.tested, who).sentence

    def overfitting(self, best: Compared) -> str:
        figures, effect = best.figures, Confusion.over_runs(best).design_effect
        trained, tested = 1 - (figures["train_error"] or 0), figures["accuracy"] or 0
        rows, train_rows = best.tested / effect, (figures["train_n"] or 0) / effect
        if best.is_crossed:
            is_clear = trained > wilson_interval(tested * rows, rows)[1]
        else:
            # The training rows are other rows, so their accuracy has an error of its own.
            test = compare_rates(trained * train_rows, train_rows, tested * rows, rows)
            is_clear = trained > tested and test.rejected
        did = "did" if is_clear else "did not do"
        return f"They {did} clearly better on the rows that they learned from."

    def close_behind(self, best: Compared, others: Sequence[Compared]) -> str:
        def right_and_all(compared: Compared) -> tuple[float, float]:
            confusion = Confusion.over_runs(compared)
            rows = compared.tested / confusion.design_effect
            return confusion.accuracy * rows, rows

        close = [
            each.learner
            for each in others
            if not compare_rates(*right_and_all(best), *right_and_all(each)).rejected
        ]
        if close:
            return f"Within chance of that accuracy, and so about as good: {', '.join(close)}."
        return "No other is within chance of that accuracy." if others else ""

    def sweep_chart(self, shown: ShownTree, setting: str, averages: Mapping[str, Figures]) -> Chart:
        series = {
            label: [1 - (figures[name] or 0) for figures in averages.values()]
            for label, name in (("Test rows", "test_error"), ("Training rows", "train_error"))
        }
        return performance.accuracy_chart(setting, list(averages), series)

    def comparison_cells(self, shown: ShownTree, compared: Compared) -> dict[str, str]:
        confusion, accuracy = Confusion.over_runs(compared), compared.figures["accuracy"] or 0
        cells = {
            "Accuracy": shown.value_text(accuracy, confusion.n),
            "AUC": self.comparison_figure(shown, compared)[1],
        }
        for i, name in enumerate(shown.class_names):
            if name != RARE_OUTCOME:
                true, false = confusion.positives(i)
                cells[f"TP “{name}”"] = shown.guard.percent(*true)
                cells[f"FP “{name}”"] = shown.guard.percent(*false)
        return cells

    def comparison_figure(self, shown: ShownTree, compared: Compared) -> tuple[float, str]:
        """Its bar starts at guessing."""
        auc = compared.figures["auc"]
        if auc is None or shown.guard.hides(compared.tested / 2):
            return 0, "too few"
        return round(auc, 2) - 0.5, f"{auc:.2f}"


def _standings(shown: ShownTree, class_id: int) -> Standings | None:
    """The leaves by one class's rate."""
    model, root, found = shown.model, shown.model.tree.root, []
    whole = root.rates[class_id]
    for leaf in shown.leaves:
        node = model.tree.node(int(leaf.key))
        if rate := shown.guard.trained_rate(model, node, class_id):
            # A mark by the exact interval would tell too much of a small group.
            exact = None if leaf.has_little_data else Guard(0).trained_rate(model, node, class_id)
            low, high = (exact or rate).interval
            gap, tested = node.rates[class_id] - whole, _tested(shown, leaf, class_id)
            found.append(Standing(leaf, rate, gap, not low <= whole <= high, tested))
    overall = shown.guard.trained_rate(model, root, class_id)
    return Standings.of(shown, found, overall) if overall else None


def _tested(shown: ShownTree, leaf: ShownNode, class_id: int) -> TestedNode | None:
    """A leaf in the test, by one class's rate, which may not be the leaf's commonest."""
    model, node = shown.model, shown.model.tree.node(int(leaf.key))
    if not (shown.observed and leaf.tested) or model.outcome.reported_class(node) == class_id:
        return leaf.tested
    observed = shown.observed
    # Where its small branches are not shown, a group is an inner node.
    if not (sums := observed.moments.get(node.id)):
        return None
    rate = shown.guard.class_rate(sums, class_id, observed.people_in_leaf(node.id))
    return replace(leaf.tested, rate=rate, mark="")


def _against_guessing(
    shown: ShownTree, confusion: Confusion, rows: int, who: str, where: str = ""
) -> Baseline:
    """The model beside guessing.

    `rows` is how many different rows the matrix counts. A validation may test each often.
    """
    confusion = confusion.scaled(rows / confusion.n)
    right = shown.guard.percent(confusion.right, rows)
    guessed = shown.guard.percent(confusion.guessed_right, rows)
    verdict = confusion.against_guessing
    sentence = (
        f"{who} was right for {right} of them. Guessing that everyone "
        f"{shown.did(confusion.commonest)} is right for {guessed}."
    )
    if verdict == "better than" and right == guessed:
        verdict = "barely better than"
    if verdict != "better than":
        sentence += f" So for individuals it is {verdict} guessing."
    return Baseline(sentence, right, f"predicted rightly{where}, {verdict} guessing ({guessed})")
