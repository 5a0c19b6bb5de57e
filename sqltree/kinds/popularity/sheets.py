"""A popularity forecast's workbook."""

from sqltree.kinds.popularity.accuracy import backtest, judged
from sqltree.kinds.popularity.page import results_table
from sqltree.model.model import Model
from sqltree.render.report.disclosure import Guard
from sqltree.render.report.sheet import figure
from sqltree.render.workbook import Sheet

_ROSE = {True: "yes", False: "no", None: None}


def popularity_sheets(model: Model, guard: Guard) -> list[Sheet]:
    """Each college's forecast, unless small groups are hidden, and how the forecasts came out."""
    forecasts = [
        {
            "Name": each.item,
            "Group": tree.label,
            "Forecast to rise": _ROSE[bool(model.outcome.predicted_class(tree.node(each.node_id)))],
            f"Rose in {model.settings['forecast']}": _ROSE[each.rose],
        }
        for each in (() if guard.is_on else model.details)
        for tree in [model.trees[each.tree_id - 1]]
    ]
    note = "To rise is to rank higher than one's own average rank in the earlier years."
    if (check := backtest(model)) and not guard.hides(check.n):
        right = guard.percent(check.right, check.n)
        note += f" For {check.year}, the same method was right {right} of the time."
    results = results_table(judged(model), guard)
    rows = [[group, *map(figure, cells)] for group, *cells in results.rows]
    return [
        Sheet.of("Forecasts", forecasts, {"Forecast to rise": note}),
        Sheet("Accuracy", results.header if rows else [], rows),
    ]
