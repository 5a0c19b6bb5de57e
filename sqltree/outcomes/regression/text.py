"""The figures of a number, for the terminal and for JSON."""

from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Figures
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.outcomes.regression.evaluation import AuditedMean, MeanEvaluation
from sqltree.render.outcome_text import OutcomeText, list_caveats, list_name
from sqltree.render.terminal import percent, table
from sqltree.results import Document

_IN_UNITS = {
    "rmse": "RMSE",
    "mae": "MAE",
    "train_rmse": "training RMSE",
    "predicted_mean": "predicted mean",
    "actual_mean": "actual mean",
}


class MeanText(OutcomeText[MeanEvaluation]):
    """Errors and means, in the outcome's own units."""

    def model_document(self, model: Model) -> Document:
        return {"classes": []}

    def headline(self, result: MeanEvaluation) -> list[str]:
        value = result.model.outcome.format_value
        return [
            f"RMSE {value(result.rmse)}, MAE {value(result.mae)}, R² {percent(result.r2)}",
            f"Mean: predicted {value(result.predicted_mean)}, actual {value(result.actual.mean)}",
        ]

    def list_lines(self, result: MeanEvaluation) -> list[str]:
        listed, judged = result.listed, result.observed.call_list
        if not (listed and judged):
            return []
        value = result.model.outcome.format_value
        line = (
            f"{list_name(judged)}, reaching a prediction of {value(listed.cutoff)}, would have "
            f"had a mean of {value(listed.actual_mean)}"
        )
        return [line, *list_caveats(judged, listed.no_outcome)]

    def audit_table(self, result: MeanEvaluation) -> str:
        value = result.model.outcome.format_value

        def with_interval(sample: Moments) -> str:
            low, high = sample.interval
            return f"{value(sample.mean)} ({value(low)} to {value(high)})"

        names = ["mean", "actual - predicted", "RMSE", *(["flagged"] if result.listed else [])]

        def figures(group: AuditedMean) -> list[str]:
            if group.too_few:
                return ["too few"] * len(names)
            cells = [with_interval(group.actual), with_interval(group.errors), value(group.rmse)]
            return cells if group.flagged is None else [*cells, percent(group.flagged)]

        header = "column", "subgroup", "rows", *names, "beyond chance"
        rows = (
            [group.column, group.group, f"{group.n:,}", *figures(group), ", ".join(group.gaps)]
            for group in result.audit
        )
        return table(header, rows)

    def test_document(self, result: MeanEvaluation) -> Document:
        listed = {"list": result.listed._asdict()} if result.listed else {}
        return listed | {"audit": list(map(_audit_row, result.audit))}

    def run_cells(self, model: Model, figures: Figures) -> dict[str, str]:
        value = model.outcome.format_value
        return {heading: value(figures[name]) for name, heading in _IN_UNITS.items()} | {
            "R²": percent(figures["r2"]),
            "leaves": f"{figures['leaves']:.0f}",
            "differ": percent(figures["rejected_fraction"], 0),
        }

    def comparison_cells(self, model: Model, compared: Compared) -> dict[str, str]:
        cells = self.run_cells(model, compared.figures)
        del cells["leaves"]
        return cells


def _audit_row(group: AuditedMean) -> Document:
    """A subgroup in JSON. A figure of too few rows is None."""
    figures = {
        "predicted_mean": group.predicted_mean,
        "mae": group.errors.error,
        "rmse": group.rmse,
        "flagged": group.flagged,
    }
    for name, sample in (("actual_mean", group.actual), ("calibration", group.errors)):
        low, high = sample.interval
        figures |= {name: sample.mean, f"{name}_low": low, f"{name}_high": high}
    return {
        "column": group.column,
        "group": group.group,
        "n": group.n,
        **(dict.fromkeys(figures) if group.too_few else figures),
        "too_few": group.too_few,
        "beyond_chance": group.gaps,
    }
