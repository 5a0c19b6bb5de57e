"""A tree of means and its tests, as the API returns them and the terminal shows them."""

import math
from collections.abc import Sequence

from sqltree.evaluate.audit import FEWEST
from sqltree.evaluate.gates import Verdict
from sqltree.evaluate.means import AuditedMean, MeanEvaluation
from sqltree.kinds.results import Frame, Tested, frame
from sqltree.kinds.tree.results import TreeModel
from sqltree.model.model import Model
from sqltree.model.outcomes import StoredTest
from sqltree.render import documents
from sqltree.render.documents import Document
from sqltree.render.evaluation_text import leaf_table, summary_lines, verdict_line
from sqltree.render.terminal import percent, table


class MeanModel(TreeModel):
    def to_dict(self) -> Document:
        return super().to_dict() | {"classes": []}


class MeanTestResult(Tested):
    """One stored test. `str()` gives what `sqltree test` prints."""

    def __init__(self, model: Model, stored: StoredTest, gates: Sequence[Verdict] = ()) -> None:
        self.gates, self.stored, self.rows_trained_on = gates, stored, stored.rows_trained_on
        self.evaluation = MeanEvaluation(model, stored.outcomes)
        self.list = self.evaluation.listed
        vars(self).update(self.figures())

    def figures(self) -> dict[str, float | None]:
        return self.evaluation.figures()

    @property
    def leaves(self) -> Frame:
        return frame(self.evaluation.leaves)

    @property
    def audit(self) -> Frame:
        return frame(map(_audit_row, self.evaluation.audit))

    def to_dict(self) -> Document:
        result, outcomes = self.evaluation, self.stored.outcomes
        return {
            **documents.stored_test_head(result.model, self.stored),
            **self.figures(),
            "rows_skipped": outcomes.skipped,
            **documents.default_route_document(outcomes.default_routes),
            "leaves": [leaf._asdict() for leaf in result.leaves],
            **({"list": self.list._asdict()} if self.list else {}),
            "audit": list(map(_audit_row, result.audit)),
            **documents.gates_document(self.gates),
        }

    def __str__(self) -> str:
        result, spelt = self.evaluation, self.evaluation.model.spelt
        own = [
            f"RMSE {spelt(result.rmse)}, MAE {spelt(result.mae)}, R² {percent(result.r2)}",
            f"Mean: predicted {spelt(result.predicted_mean)}, actual {spelt(result.actual_mean)}",
        ]
        summary = summary_lines(result, self.stored, own, "mean")
        if found := self.list:
            summary.append(
                f"A list of {found.n:,}, cut at a prediction of {spelt(found.cutoff)}, would have "
                f"had a mean of {spelt(found.actual_mean)}"
                + f"\n{found.tied:,} tie at the cut, and share its last places evenly"
                * bool(found.tied)
            )

        def ranged(mean: float, low: float, high: float) -> str:
            return f"{spelt(mean)} ({spelt(low)} to {spelt(high)})"

        audited = [
            [g.column, g.group, f"{g.n:,}", *["too few"] * 3, ""]
            if g.n < FEWEST
            else [
                *(g.column, g.group, f"{g.n:,}"),
                *(ranged(each.mean, *each.interval) for each in (g.actual, g.errors)),
                spelt(math.hypot(g.errors.mean, g.errors.spread)),
                ", ".join(g.gaps),
            ]
            for g in result.audit
        ]
        header = "column", "subgroup", "rows", "mean", "actual - predicted", "RMSE", "beyond chance"
        sections = [
            "\n".join(summary),
            leaf_table(result, "mean"),
            table(header, audited) if audited else "",
            "\n".join(map(verdict_line, self.gates)),
        ]
        return "\n\n".join(filter(None, sections))


def _audit_row(group: AuditedMean) -> Document:
    """A figure of too few rows is None."""
    actual, errors, is_few = group.actual, group.errors, group.n < FEWEST
    figures = {"predicted_mean": actual.mean - errors.mean, "mae": errors.error}
    figures["rmse"] = math.hypot(errors.mean, errors.spread)
    for name, each in (("actual_mean", actual), ("calibration", errors)):
        figures |= zip(
            (name, f"{name}_low", f"{name}_high"), (each.mean, *each.interval), strict=True
        )
    return {
        **{"column": group.column, "group": group.group, "n": group.n},
        **(dict.fromkeys(figures) if is_few else figures),
        **{"too_few": is_few, "beyond_chance": group.gaps},
    }
