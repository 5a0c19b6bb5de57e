"""The kind of model that is one tree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling
from sqltree.kinds.kind import ScoringKind
from sqltree.kinds.results import TestResult, TrainedModel
from sqltree.kinds.tree.advice import single_node_advice
from sqltree.kinds.tree.results import TrainedTree, TreeTestResult
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page, Test
from sqltree.outcomes import task_of
from sqltree.store.store import Store
from sqltree.store.validation import check_row_count, require

if TYPE_CHECKING:
    from sqltree.learn.learner import Learner
    from sqltree.render.report.pages import Article
    from sqltree.render.report.shown import ShownTree
    from sqltree.score.scorers import Scorer


class KindWithLeaves(ScoringKind):
    """A kind whose models put each row in one leaf of one tree, and share the tree's test."""

    template: ClassVar[str]
    """The template of its page, which extends model.html."""

    def check(self, model: Model) -> None:
        require(len(model.trees) == 1 and not model.figures, "a part is missing")
        check_row_count(model)

    def page(
        self, model: Model, tests: Sequence[StoredTest], options: Page, notices: Sequence[Notice]
    ) -> Article:
        from sqltree.render.report.model_page import page_values, with_test
        from sqltree.render.report.pages import page

        parts = task_of(model.outcome).page
        shown = with_test(parts.show_as(model, options), tests)
        values = page_values(shown, parts, options.title, tests) | self.more_values(shown)
        return page(self.template, notices, **values)

    def more_values(self, shown: ShownTree) -> dict[str, object]:
        """What its template needs beyond what model.html does."""
        return {}

    def test(self, database: Database, store: Store, model: Model, options: Test) -> TestResult:
        from sqltree.kinds.tree.testing import TreeTest

        return TreeTest(database, model, options).run(store)

    def tested(self, model: Model, test: StoredTest) -> TestResult:
        return TreeTestResult.of(model, test)


class LearnedKind(KindWithLeaves):
    """A kind that `train` makes, with one of the kind's learners."""

    def fit(self, database: Database, store: Store, options: Any) -> Model:
        from sqltree.kinds.training import Trainer

        trainer = Trainer.checked(database, options)
        trainer.refuse_unused_seed()
        store.prepare()
        return trainer.fitted(options.name)


class TreeKind(LearnedKind):
    """A tree of rates or of means."""

    model_type = Model
    template = "tree.html"

    @property
    def learners(self) -> Mapping[str, type[Learner]]:
        from sqltree.learn.learners import TREE_LEARNERS

        return TREE_LEARNERS

    def result(self, model: Model) -> TrainedModel:
        return TrainedTree(model, notices=self.notices(model))

    def more_values(self, shown: ShownTree) -> dict[str, object]:
        from sqltree.render.report.tree_page import tree_values

        return tree_values(shown, task_of(shown.model.outcome).page)

    def advice(self, model: Model) -> str | None:
        return single_node_advice(model)

    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> Scorer:
        from sqltree.score.scorers import TreeScorer

        return TreeScorer(model, Compiler(spelling, columns))
