"""The report on a validation, a sweep or a comparison of trees of means."""

from collections.abc import Mapping

from sqltree.evaluate.means import MeanEvaluation
from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.validation import Figures, Runs
from sqltree.kinds.regression.page import explained
from sqltree.render.report.disclosure import Guard, Units
from sqltree.render.report.pages import page
from sqltree.render.report.performance import Table
from sqltree.render.report.validation_page import heading_of, recurring, run_names

_COLUMNS = {
    "rmse": "Typical error (RMSE)",
    "mae": "Mean error (MAE)",
    "train_rmse": "Typical error in training",
    "predicted_mean": "Predicted mean",
    "actual_mean": "Actual mean",
}


def validation_page(
    scheme: Scheme,
    setting: str | None,
    validations: Mapping[str, Runs[MeanEvaluation]],
    chosen: str,
    guard: Guard,
) -> str:
    best = validations[chosen]
    model, header = best.models[0], [*_COLUMNS.values(), "Variance explained", "Leaves"]
    units = Units(guard, model.tree.root.sums[0].spread)

    def cells(figures: Figures) -> list[str]:
        if guard.hides(n := min(figures["n"] or 0, figures["train_n"] or 0)):
            return ["too few"] * len(header)
        own = (units.text(figures[name] or 0, n) for name in _COLUMNS)
        return [*own, explained(figures["r2"]), f"{figures['leaves']:.0f}"]

    named = zip(run_names(best.runs, guard), best.runs, strict=True)
    runs = [[*names, guard.size(run.result.n), *cells(run.figures)] for names, run in named]
    rmse, *_, share, _ = mean = cells(best.average)
    who = f"The best choice of {setting} is {chosen}. Its trees" if setting else "The trees"
    conclusion = (
        f"{who} were typically off by {rmse} on other rows, and explained {share} of the variance."
    )
    return page(
        "mean_validation.html",
        title=f"How well trees predict “{model.target.label}”",
        heading=heading_of(model, scheme),
        source=model.source,
        guard=guard,
        conclusion=conclusion,
        notice=best.notice,
        averages=setting
        and Table(
            [setting.capitalize(), *header],
            [[k, *cells(v.average)] for k, v in validations.items()],
        ),
        runs=Table(
            ["Trained on", "Tested on", "Test rows", *header], [*runs, ["Average", "", "", *mean]]
        ),
        recurring=recurring(best, guard, "Question", True, 12),
    )
