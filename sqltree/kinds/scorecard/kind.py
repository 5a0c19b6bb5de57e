"""The kind of model that is a scorecard."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Spelling, Sql
from sqltree.db.rule_rows import term_row
from sqltree.kinds.results import Frame, TrainedModel, frame
from sqltree.kinds.scorecard.text import band_words, card_text, signed, step_words
from sqltree.kinds.tree.kind import TreeKind
from sqltree.model.columns import Column
from sqltree.model.conditions import Range
from sqltree.model.ladders import ladders
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.render.documents import Document, model_document
from sqltree.render.report.disclosure import whole_percent
from sqltree.score.reasons import Reasons, points_reasons
from sqltree.score.scorers import TreeScorer
from sqltree.store.validation import require

if TYPE_CHECKING:
    from sqltree.render.report.shown import ShownTree

_ALL_VALUES = 10**6


class ScorecardModel(TrainedModel):
    @property
    def card(self) -> Frame:
        """A row per rule, as in the sqltree_scorecards view."""
        return frame(self.to_dict()["rules"])

    def to_dict(self) -> Document:
        model = self.model
        rules = [
            {"rule_id": i, "column": term.condition.column} | term_row(model, term)
            for i, term in enumerate(model.terms, 1)
        ]
        bands = [
            {"node_id": band.id, **_ends(band), "probability": band.shares[1], "n": band.n}
            for band in model.tree.leaves
        ]
        return model_document(model) | {"rules": rules, "bands": bands}

    def __str__(self) -> str:
        return card_text(self.model)


def _ends(band: Node) -> Document:
    asked = band.condition if isinstance(band.condition, Range) else Range("")
    least, most = (None if end is None else int(str(end)) for end in (asked.low, asked.high))
    return {"min_points": None if least is None else least + 1, "max_points": most}


@dataclass(frozen=True)
class CardScorer(TreeScorer):
    columns = (*TreeScorer.columns, "points")

    @property
    def extras(self) -> dict[str, Sql]:
        return {"points": self.compiler.total(self.model.terms)}

    def reasons(self, leaves: Mapping[int, Node], is_lowest: bool) -> Reasons:
        return points_reasons(self.rerun, is_lowest)


class ScorecardKind(TreeKind):
    template = "scorecard.html"

    def check(self, model: Model) -> None:
        super().check(model)
        require(len(model.totals) == 1 and len(model.classes.labels) == 2, "a part is missing")
        require(set(model.tree.columns) <= {model.totals[0].name}, "a band is not of the total")

    def result(self, model: Model) -> TrainedModel:
        return ScorecardModel(model)

    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> CardScorer:
        return CardScorer(model, Compiler(spelling, columns))

    def more_values(self, shown: "ShownTree") -> dict[str, object]:
        from sqltree.render.report.performance import Table

        model, rows = shown.model, []
        card = [
            (
                model.column_named[name].label,
                [
                    (
                        step_words(step) or shown.categories.words(step, _ALL_VALUES, 0),
                        signed(points),
                    )
                    for step, points, _ in ladder
                ],
            )
            for name, ladder in ladders(model).items()
        ]
        groups = {group.key: group for group in shown.leaves}
        for band in model.tree.leaves:
            group = groups.get(str(band.id))
            past = f"{group.rate.text} of {group.size}" if group and group.rate else "too few"
            rows.append([band_words(model, band), whole_percent(100 * band.shares[1]), past])
            if shown.outcomes:
                seen = group and group.tested
                mark = " ▲ differs" if seen and seen.differs else ""
                rows[-1].append(
                    f"{seen.rate.text} of {seen.size}{mark}" if seen and seen.rate else "too few"
                )
        header = [
            "Total",
            "Chance",
            "Among those it learned from",
            *["In the test"] * bool(shown.outcomes),
        ]
        outcome = f"“{shown.class_names[1]}”"
        finding = f"No answer changes the chance of {outcome} by more than luck would."
        if card:
            finding = (
                f"The estimated chance of {outcome} runs from {rows[0][1]} at the lowest totals to "
                f"{rows[-1][1]} at the highest. The totals differ more by “{card[0][0]}” than by "
                "any other question."
            )
        return {"card": card, "bands": Table(header, rows), "finding": finding}
