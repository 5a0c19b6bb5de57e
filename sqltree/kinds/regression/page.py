"""The report on a tree of means."""

import math
from collections.abc import Mapping
from dataclasses import replace

from sqltree.evaluate.means import MeanEvaluation
from sqltree.model.outcomes import Outcomes, StoredTest
from sqltree.render.report import performance, summary
from sqltree.render.report.disclosure import Units
from sqltree.render.report.model_page import tested_on, tree_values
from sqltree.render.report.pages import page
from sqltree.render.report.performance import Table
from sqltree.render.report.shown import ShownMeans, ShownTree

_STANDOUTS = 3


def mean_page(
    shown: ShownTree, title: str | None, test: StoredTest | None, audits: Mapping[str, StoredTest]
) -> str:
    if test and not shown.guard.hides(test.outcomes.n):
        shown = replace(shown, outcomes=test.outcomes)
    assert isinstance(shown, ShownMeans)
    model, units, label = shown.model, shown.units, shown.model.target.label
    result = MeanEvaluation(model, shown.outcomes or Outcomes.in_training(model))
    overall = units.place(model.tree.root.sums[0].mean)
    found = {
        sign: [
            summary.Standout(leaf, leaf.rate)
            for leaf in sorted(shown.leaves, key=lambda leaf: -sign * leaf.exact)
            if leaf.rate and all(sign * (end - overall) > 0 for end in leaf.rate.interval)
        ]
        for sign in (-1, 1)
    }
    return page(
        "regression.html",
        **tree_values(shown, test, audits),
        title=title or f"What goes with “{label}”",
        scale=" to ".join(f"{end:,.12g}" for end in units.ends),
        finding=summary.finding_of(f"mean of “{label}”", "mean", found),
        baseline=error_words(result, units),
        standouts=[
            (f"Clearly {side} the overall mean", found[sign][:_STANDOUTS])
            for side, sign in (("below", -1), ("above", 1))
            if found[sign]
        ],
        test=_test(shown, test, result) if test and shown.outcomes else None,
        gains_chart=None,
        audits=[
            (
                performance.audit_words(model, name),
                tested_on(shown, audit),
                _audit(shown, audit, name),
            )
            for name, audit in audits.items()
        ],
    )


def error_words(result: MeanEvaluation, units: Units) -> str:
    rmse, plain = (units.text(x, result.n) for x in (result.rmse, result.actual.spread))
    return (
        f"Its predictions were typically off by {rmse}. Giving everyone their overall mean would "
        f"be off by {plain}."
    )


def explained(r2: float | None) -> str:
    return "none" if not r2 or r2 < 0 else "under 1%" if r2 < 0.005 else f"{r2:.0%}"


def _test(shown: ShownMeans, test: StoredTest, result: MeanEvaluation) -> dict[str, object]:
    judged = [leaf.tested for leaf in shown.leaves if leaf.tested and leaf.tested.rate]
    names, found, text = (
        ("rmse", "mae", "predicted_mean", "actual_mean"),
        result.listed,
        shown.units.text,
    )
    listed = ""
    if found and not shown.guard.hides(min(found.n, result.n - found.n)):
        side = (
            "lowest" if test.outcomes.call_list and test.outcomes.call_list.is_lowest else "highest"
        )
        mean = text(found.actual_mean, found.n)
        listed = f"The {found.n:,} with the {side} predictions had a mean of {mean}."
    return {name: text(getattr(result, name), result.n) for name in names} | {
        "on": tested_on(shown, test),
        "list": listed,
        "r2": explained(result.r2),
        "is_held_out": test.rows_trained_on == 0,
        "is_training": test.rows_trained_on == result.n,
        "judged": len(judged),
        "drifted": sum(tested.differs for tested in judged),
    }


def _audit(shown: ShownMeans, test: StoredTest, name: str) -> Table:
    model, units = shown.model, shown.units
    groups = [group for group in MeanEvaluation(model, test.outcomes).audit if group.column == name]
    rows = [
        [
            performance.subgroup_words(model, name, g.group),
            shown.guard.size(g.n),
            f"{mean.text} (likely {mean.interval_text}){' ◆' * ('actual_mean' in g.gaps)}",
            units.text(g.actual.mean - g.errors.mean, g.n)
            + (" ▲ too high" if g.errors.mean < 0 else " ▼ too low") * ("calibration" in g.gaps),
            units.text(math.hypot(g.errors.mean, g.errors.spread), g.n),
        ]
        for g in groups
        if (mean := units.mean(g.actual, g.n))
    ]
    header = "Subgroup", "Size", "Actual mean", "Predicted mean", "Typical error"
    return performance.with_hidden(header, rows, len(groups))
