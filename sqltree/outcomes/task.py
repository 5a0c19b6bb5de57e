"""What an outcome must provide beyond its frozen data."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Spelling, Sql
from sqltree.evaluate.validation import E
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.outcome import Outcome
from sqltree.render.outcome_text import OutcomeText

if TYPE_CHECKING:
    from sqltree.count.row_weights import RowWeights
    from sqltree.count.target import Target
    from sqltree.db.snapshot import Snapshot
    from sqltree.render.report.outcome_page import OutcomePage


class Task(ABC, Generic[E]):
    """Classification or regression: the steps that differ between the outcomes.

    NumPy and the pages are imported where they are used, since most commands need neither.
    """

    text: OutcomeText[E]

    @property
    @abstractmethod
    def page(self) -> OutcomePage[E]: ...

    @abstractmethod
    def evaluate(self, model: Model, observed: LeafCounts) -> E: ...

    @abstractmethod
    def add_sum_expressions(
        self, snapshot: Snapshot, target: Target, weighting: RowWeights
    ) -> Target:
        """The target with what each scan of training sums, and the response that reads the sums."""

    @abstractmethod
    def as_numbers(
        self, dialect: Spelling, target: Column, outcome: Outcome, overall: float
    ) -> list[Sql]:
        """A row's outcome as numbers that lie about 0, given the overall rate or mean."""

    @abstractmethod
    def as_number(self, dialect: Spelling, target: Column, outcome: Outcome, class_id: int) -> Sql:
        """A row's outcome as one number: its value, or a 1 or a 0 for being of that class."""

    @abstractmethod
    def tested_class(self, dialect: Dialect, target: Column) -> Sql:
        """What a test groups its rows by, beside their leaf."""

    @abstractmethod
    def tested_classes(
        self, fetched: Iterable[Any], target: Column, outcome: Outcome, dialect: Dialect
    ) -> tuple[tuple[str, ...], dict[Any, int]]:
        """The labels of a test, and the class of each value of `tested_class` that is present."""

    @abstractmethod
    def tested_sums(
        self, dialect: Dialect, target: Column, weight: Sql | None, predicted: Callable[[], Sql]
    ) -> list[Sql]:
        """What a test sums in each group, beside counting its rows."""

    @abstractmethod
    def tested_moments(self, model: Model, leaf: int, sums: Sequence[Any]) -> Moments:
        """One group's moments, from its totals of `tested_sums`."""
