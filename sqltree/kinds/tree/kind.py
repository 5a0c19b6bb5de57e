"""The kind of model that is one tree."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling
from sqltree.kinds.kind import ScoringKind
from sqltree.kinds.results import Tested, TrainedModel
from sqltree.kinds.tree.results import TestResult, TreeModel
from sqltree.model.columns import Column
from sqltree.model.model import Model
from sqltree.model.outcomes import StoredTest
from sqltree.options.models import Page, Test
from sqltree.store.results import latest_audits
from sqltree.store.store import Store
from sqltree.store.validation import require

if TYPE_CHECKING:
    from sqltree.render.report.shown import ShownTree
    from sqltree.score.scorers import Scorer


class TreeKind(ScoringKind):
    template = "model.html"

    def check(self, model: Model) -> None:
        require(len(model.trees) == 1 and not model.figures, "a part is missing")

    def result(self, model: Model) -> TrainedModel:
        return TreeModel(model)

    def page(self, model: Model, tests: Sequence[StoredTest], options: Page) -> str:
        from sqltree.render.report.model_page import page_values
        from sqltree.render.report.pages import page
        from sqltree.render.report.shown import ShownTree

        shown, last = ShownTree.of(model, options), tests[-1] if tests else None
        values = page_values(shown, options.title, last, latest_audits(tests))
        return page(self.template, **values | self.more_values(shown))

    def more_values(self, shown: "ShownTree") -> dict[str, object]:
        """For a template that extends the tree's."""
        return {}

    def columns(self, model: Model) -> Sequence[str]:
        return model.inputs

    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> "Scorer":
        from sqltree.score.scorers import TreeScorer

        return TreeScorer(model, Compiler(spelling, columns))

    def test(self, database: Database, store: Store, model: Model, options: Test) -> Tested:
        from sqltree.kinds.tree.testing import TreeTest

        return TreeTest(model, options).run(database, store)

    def tested(self, model: Model, test: StoredTest) -> Tested:
        return TestResult(model, test)
