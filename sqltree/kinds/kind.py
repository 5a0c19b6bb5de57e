"""What a kind of model must provide. How it is stored is in `store.stored_kind`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling
from sqltree.kinds.results import TestResult, TrainedModel
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page, Test
from sqltree.outcomes import task_of
from sqltree.render.notices import model_notices, stored_test_notices
from sqltree.store.store import Store
from sqltree.store.stored_kind import StoredKind

if TYPE_CHECKING:
    from sqltree.learn.learner import Learner
    from sqltree.render.report.pages import Article
    from sqltree.render.workbook import Sheet
    from sqltree.score.scorers import Scorer


class ModelKind(StoredKind):
    """How one kind of model is fitted and shown."""

    has_worded_leaves = True
    """Whether a reader can tell from a leaf's rule who is in it."""

    @property
    def learners(self) -> Mapping[str, type[Learner]]:
        """The learners that make it, by the names that --algorithm gives them."""
        return {}

    @abstractmethod
    def fit(self, database: Database, store: Store, options: Any) -> Model:
        """A new model, not yet stored. The options, and then the store, are checked first."""

    @abstractmethod
    def result(self, model: Model) -> TrainedModel:
        """The model as the API returns it, with its text, its JSON and its notices."""

    @abstractmethod
    def page(
        self, model: Model, tests: Sequence[StoredTest], options: Page, notices: Sequence[Notice]
    ) -> Article:
        """The model's report. `tests` ends with the one to show."""

    def with_page_defaults(self, options: Page) -> Page:
        """A report's options, with the kind's own defaults where they are not the usual ones."""
        return options

    def sheets(self, model: Model, tests: Sequence[StoredTest], options: Page) -> list[Sheet]:
        """The tables of the model's workbook. `tests` ends with the one to show."""
        from sqltree.render.report.model_sheet import groups_sheet

        shown = task_of(model.outcome).page.show_as(model, options)
        return [groups_sheet(replace(shown, observed=tests[-1].observed if tests else None))]

    def advice(self, model: Model) -> str | None:
        """Why the model asks nothing, if so, and which setting would change that."""
        return None

    def notices(self, model: Model, tests: Sequence[StoredTest] = ()) -> list[Notice]:
        """What a reader must be told of the model, and of the last of the tests."""
        notices = model_notices(model)
        if advice := self.advice(model):
            notices.append(Notice(f"The {model.kind} asks no question.", advice=advice))
        return notices + (stored_test_notices(model, tests[-1]) if tests else [])


class ScoringKind(ModelKind):
    """A kind whose models can be run on other rows, and so be scored, tested and exported."""

    @abstractmethod
    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> Scorer: ...

    @abstractmethod
    def test(self, database: Database, store: Store, model: Model, options: Test) -> TestResult:
        """Tests the model and stores the result. A failed gate raises GateError, with it."""

    @abstractmethod
    def tested(self, model: Model, test: StoredTest) -> TestResult:
        """A stored test as the API returns it."""
