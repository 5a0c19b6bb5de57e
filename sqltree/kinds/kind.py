"""What a kind of model must provide. How it is stored is in `store.stored_kind`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling
from sqltree.kinds.results import Tested, TrainedModel
from sqltree.model.columns import Column
from sqltree.model.model import Model
from sqltree.model.outcomes import StoredTest
from sqltree.options.models import Page, Test
from sqltree.store.store import Store
from sqltree.store.stored_kind import StoredKind

if TYPE_CHECKING:
    from sqltree.score.scorers import Scorer


class ModelKind(StoredKind):
    has_worded_leaves = True
    """Whether a reader can tell from a leaf's rule who is in it."""

    @abstractmethod
    def result(self, model: Model) -> TrainedModel:
        """The model as the API returns it, with its text and its JSON."""

    @abstractmethod
    def page(self, model: Model, tests: Sequence[StoredTest], options: Page) -> str:
        """`tests` ends with the one to show."""


class ScoringKind(ModelKind):
    """A kind whose models can be run on other rows, and so be scored, tested and exported."""

    @abstractmethod
    def columns(self, model: Model) -> Sequence[str]:
        """Those that a table needs to be scored."""

    @abstractmethod
    def scorer(self, model: Model, spelling: Spelling, columns: Mapping[str, Column]) -> Scorer: ...

    @abstractmethod
    def test(self, database: Database, store: Store, model: Model, options: Test) -> Tested:
        """Stores the result. Raises GateError, with the result in it, if a gate fails."""

    @abstractmethod
    def tested(self, model: Model, test: StoredTest) -> Tested: ...
