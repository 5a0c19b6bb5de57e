"""The kind of model that is a scorecard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Spelling, Sql
from sqltree.db.rule_rows import term_row
from sqltree.kinds.results import TrainedModel
from sqltree.kinds.scorecard.model import RULES, Scorecard, as_card
from sqltree.kinds.scorecard.reasons import points_reasons
from sqltree.kinds.scorecard.text import (
    card_text,
    empty_card_advice,
)
from sqltree.kinds.tree.kind import LearnedKind
from sqltree.model.columns import Column
from sqltree.model.conditions import Range
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.options.models import Page
from sqltree.outcomes import task_of
from sqltree.render.documents import tree_document
from sqltree.results import Document, Frame, frame
from sqltree.score.reasons import Peers, Reasons
from sqltree.score.scorers import ScoreLevels, TreeScorer
from sqltree.store.validation import require

if TYPE_CHECKING:
    from sqltree.learn.learner import Learner
    from sqltree.render.report.shown import ShownTree
    from sqltree.render.workbook import Sheet


class TrainedScorecard(TrainedModel):
    """A stored scorecard."""

    @property
    def card(self) -> Frame:
        """A row per rule, as in the sqltree_scorecards view."""
        return frame(self.document()["rules"])

    def document(self) -> Document:
        model = as_card(self.model)
        rules = [
            {"rule_id": i, "column": term.condition.column, "is_average": i > len(model.rules)}
            | term_row(model, term)
            for i, term in enumerate(model.terms, 1)
        ]
        bands = [
            {"node_id": band.id, **_ends(band), "probability": band.shares[1], "n": band.n}
            for band in model.tree.leaves
        ]
        return tree_document(model, empty_card_advice(model)) | {"rules": rules, "bands": bands}

    def text(self) -> str:
        return card_text(as_card(self.model))


def _ends(band: Node) -> Document:
    asked = band.condition if isinstance(band.condition, Range) else Range("")
    least, most = (None if end is None else int(str(end)) for end in (asked.low, asked.high))
    return {"min_points": None if least is None else least + 1, "max_points": most}


@dataclass(frozen=True)
class CardScorer(TreeScorer):
    """A band's scores, and the row's own total."""

    @property
    def columns(self) -> tuple[str, ...]:
        return (*super().columns, "points")

    @property
    def extras(self) -> dict[str, Sql]:
        return {"points": self.compiler.total(self.model.terms)}

    @cached_property
    def levels(self) -> ScoreLevels:
        """The total itself, which tells the rows of one band apart."""

        @cache
        def probability(total: int) -> float:
            bands = self.model.tree.leaves
            band = next(b for b in bands if not b.condition or b.condition.admits(total))
            return self.model.outcome.predicted_value(band)

        return ScoreLevels(self.extras["points"], probability)

    def reasons(self, peers: Peers, is_lowest: bool, cutoff: float) -> Reasons:
        return points_reasons(self.model, peers, is_lowest)


class ScorecardKind(LearnedKind):
    """Rules with whole points, and bands of their total."""

    model_type = Scorecard
    template = "kinds/scorecard/page.html"

    @property
    def learners(self) -> Mapping[str, type["Learner"]]:
        from sqltree.kinds.scorecard.learner import ScorecardLearner

        return {"scorecard": ScorecardLearner}

    def advice(self, model: Model) -> str | None:
        return empty_card_advice(model)

    def check(self, model: Model) -> None:
        super().check(model)
        require(len(model.totals) == 1 and len(model.outcome.labels) == 2, "a part is missing")
        require(set(model.tree.columns) <= {model.totals[0].name}, "a band is not of the total")
        if RULES in model.settings:
            counts = model.settings[RULES], model.settings.get("min_leaf", "")
            require(all(count.isdecimal() for count in counts), "a setting is no whole number")

    def result(self, model: Model) -> TrainedModel:
        return TrainedScorecard(model, notices=self.notices(model))

    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> CardScorer:
        return CardScorer(model, Compiler(spelling, columns))

    def sheets(self, model: Model, tests: Sequence[StoredTest], options: Page) -> "list[Sheet]":
        from sqltree.kinds.scorecard.sheet import card_sheet

        shown = task_of(model.outcome).page.show_as(model, options)
        return [*super().sheets(model, tests, options), card_sheet(shown)]

    def more_values(self, shown: "ShownTree") -> dict[str, object]:
        from sqltree.kinds.scorecard.page import page_values

        return page_values(shown)
