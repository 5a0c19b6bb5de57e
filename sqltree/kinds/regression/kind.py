"""The kind of model that is a tree of means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling
from sqltree.evaluate.gates import Gates
from sqltree.evaluate.means import MeanEvaluation
from sqltree.kinds.regression.results import MeanModel, MeanTestResult
from sqltree.kinds.results import Tested, TrainedModel
from sqltree.kinds.tree.kind import TreeKind
from sqltree.kinds.tree.testing import Save, TreeTest
from sqltree.model.columns import Column
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.model.outcomes import Outcomes, StoredTest
from sqltree.options.models import Page, Test
from sqltree.render.report.shown import ShownTree
from sqltree.score.scorers import TreeScorer
from sqltree.store.results import latest_audits
from sqltree.store.store import Store
from sqltree.store.validation import require


@dataclass(frozen=True)
class MeanScorer(TreeScorer):
    columns = tuple(name for name in TreeScorer.columns if name != "probability")
    doubles = ("prediction",)

    def predicted(self, leaf: Node) -> dict[str, str | float]:
        return {"prediction": self.model.classes.probability(leaf)}


class _MeanTest(TreeTest):
    def judged(self, outcomes: Outcomes, save: Save) -> Tested:
        evaluation = MeanEvaluation(self.model, outcomes)
        verdicts = list(Gates(self.options).on_means(evaluation))
        return MeanTestResult(self.model, save(evaluation), verdicts)


class RegressionKind(TreeKind):
    def check(self, model: Model) -> None:
        super().check(model)
        require(len(model.classes.labels) == 1 and model.target.kind.is_number, "it has classes")

    def result(self, model: Model) -> TrainedModel:
        return MeanModel(model)

    def page(self, model: Model, tests: Sequence[StoredTest], options: Page) -> str:
        from sqltree.kinds.regression.page import mean_page

        last = tests[-1] if tests else None
        return mean_page(ShownTree.of(model, options), options.title, last, latest_audits(tests))

    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> MeanScorer:
        return MeanScorer(model, Compiler(spelling, columns))

    def test(self, database: Database, store: Store, model: Model, options: Test) -> Tested:
        return _MeanTest(model, options).run(database, store)

    def tested(self, model: Model, test: StoredTest) -> Tested:
        return MeanTestResult(model, test)
