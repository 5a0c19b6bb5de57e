"""The report on one tree."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from sqltree.evaluate.evaluation import Evaluation
from sqltree.evaluate.roc import around
from sqltree.model.columns import Column, Role
from sqltree.model.outcomes import Outcomes, StoredTest
from sqltree.model.values import spell
from sqltree.render.report import performance, summary, svg
from sqltree.render.report.rare import RARE_OUTCOME
from sqltree.render.report.ring import MOST_RINGS, decision_ring
from sqltree.render.report.shown import ShownTree

_STANDOUTS = 3
_CLASSES_DRAWN = 8


def page_values(
    shown: ShownTree, title: str | None, test: StoredTest | None, audits: Mapping[str, StoredTest]
) -> dict[str, Any]:
    """`audits` gives the test to take each audited column from."""
    too_few = bool(test and shown.guard.hides(test.outcomes.n))
    if test and not too_few:
        shown = replace(shown, outcomes=test.outcomes)
    model, guard, focus, names = shown.model, shown.guard, shown.model.focus, shown.class_names
    result = Evaluation(model, shown.outcomes or Outcomes.in_training(model))
    other = names[0] if shown.is_binary else f"not {names[focus]}"
    gains = performance.Gains(guard, result.ranking(focus), (other, names[focus]))
    is_named = shown.is_binary and names[focus] != RARE_OUTCOME
    return tree_values(shown, test, audits) | dict(  # noqa: C408
        title=title or f"What goes with “{names[focus] if is_named else model.target.label}”",
        finding=summary.finding(shown),
        baseline=summary.Baseline(result.weighted_confusion, result.n).sentence(guard, names),
        standouts=list(_standouts(shown)),
        gains_chart=gains.chart(shown.noun),
        gains_table=gains.table(),
        test=_test(shown, test, result) if test and not too_few else None,
        audits=[
            (label, tested_on(shown, audit) + _list_words(shown, audit), table)
            for column, audit in audits.items()
            for label, table in [
                performance.audit_table(guard, Evaluation(model, audit.outcomes), column)
            ]
        ],
    )


def tree_values(
    shown: ShownTree, test: StoredTest | None, audits: Mapping[str, StoredTest]
) -> dict[str, Any]:
    """Those that are alike for classes and for numbers."""
    model, known = shown.model, shown.model.column_named
    asked = {group.question for group in shown.root.walk()}
    asked |= {known[term.condition.column].label for term in model.terms}
    columns = [known[name] for name in model.inputs if known[name].label in asked]
    tests = filter(None, [test, *audits.values()])
    return {
        "shown": shown,
        "model": model,
        "guard": shown.guard,
        "noun": shown.noun,
        "population": summary.population(model, shown.noun),
        "leaks": [(column.label, column.name in model.inputs) for column in model.leaks],
        "lacks_counts": any(c.role is Role.CATEGORICAL and not c.value_counts for c in columns),
        "ring": svg.markup(decision_ring(shown, with_legend=False)),
        "rings_left_out": shown.root.levels > MOST_RINGS and MOST_RINGS,
        "questions": [_question(shown, column) for column in columns],
        "importance": [
            (known[name].label, round(100 * share))
            for name, share in model.importance().items()
            if known[name].label in asked
        ],
        "test_is_too_small": bool(test and not shown.outcomes),
        "filters": dict.fromkeys((each.test_id, each.table, each.where) for each in tests),
    }


def _standouts(shown: ShownTree) -> Iterator[tuple[str, list[summary.Standout]]]:
    if shown.is_binary:
        for side, sign in (("below", -1), ("above", 1)):
            if found := summary.standouts(shown, 1, sign):
                yield f"Clearly {side} the overall rate", found[:_STANDOUTS]
        return
    counts, names = shown.model.tree.root.counts, shown.class_names
    for i in sorted(range(len(counts)), key=lambda i: -counts[i])[:_CLASSES_DRAWN]:
        for side, sign in (("less", -1), ("more", 1)):
            if names[i] != RARE_OUTCOME and (found := summary.standouts(shown, i, sign)):
                yield f"Where “{names[i]}” is clearly {side} common", found[:1]


def _question(shown: ShownTree, column: Column) -> tuple[str, str, list[str]]:
    answers = [
        f"{spell(code, column.kind)}: {text}"
        for code, text in column.wording.answers
        if not shown.categories.hides(column.name, code)
    ]
    unworded = "" if column.label == column.name else f"The column {column.name}"
    return column.label, column.wording.question or unworded, answers


def tested_on(shown: ShownTree, test: StoredTest) -> str:
    who = summary.rows_words(shown.model, shown.noun, test.table, test.where)
    return f"{shown.guard.size(test.outcomes.n)} {who}. {summary.overlap_words(test, shown)}"


def _test(shown: ShownTree, test: StoredTest, result: Evaluation) -> dict[str, Any]:
    guard, names, ranking = shown.guard, shown.class_names, result.ranking(result.focus)
    drawn = [result.focus] if shown.is_binary else range(min(len(names), _CLASSES_DRAWN))
    auc, (low, high) = (
        performance.area(guard, ranking, result.auc),
        around(result.auc, result.auc_error),
    )
    judged = [leaf.tested for leaf in shown.leaves if leaf.tested and leaf.tested.rate]
    baseline = summary.Baseline(result.weighted_confusion, result.n)
    return {
        "on": tested_on(shown, test),
        "list": _caught_words(shown, result),
        "is_held_out": test.rows_trained_on == 0,
        "is_training": test.rows_trained_on == result.n,
        "outcome": names[result.focus],
        "accuracy": guard.percent(baseline.right, result.n),
        "guess": guard.percent(baseline.guessed_right, result.n),
        "auc": auc,
        "auc_interval": f"{low:.2f} to {high:.2f}" if low is not None and auc != "too few" else "",
        "predicted": guard.percent(result.predicted_rate * result.n, result.n),
        "actual": guard.percent(result.actual_rate * result.n, result.n),
        "judged": len(judged),
        "drifted": sum(tested.differs for tested in judged),
        "charts": [
            performance.roc_chart(guard, [(names[i], result.ranking(i)) for i in drawn]),
            performance.calibration_chart(guard, result),
        ],
        "thresholds": performance.threshold_table(guard, ranking),
        "confusion": performance.confusion_table(guard, names, result.confusion),
    }


def _list_words(shown: ShownTree, test: StoredTest) -> str:
    if not (wanted := test.outcomes.call_list):
        return ""
    outcome = shown.class_names[not wanted.is_lowest]
    return f" The {wanted.size:,} likeliest to be “{outcome}” are called so, and no others."


def _caught_words(shown: ShownTree, result: Evaluation) -> str:
    if not (found := result.caught) or shown.guard.hides(min(found.n, result.n - found.n)):
        return ""
    outcome, percent = (
        shown.class_names[result.outcomes.labels.index(found.label)],
        shown.guard.percent,
    )
    return (
        f"On a list of the {found.n:,} likeliest to have the outcome “{outcome}”, "
        f"{percent(found.caught, found.n)} had it. Among all, "
        f"{percent(found.by_chance / found.n * result.n, result.n)} did."
    )
