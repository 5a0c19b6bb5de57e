"""What every learner is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from sqltree.learn.counts import Counter, Folds, ForcedQuestion
from sqltree.model.columns import Column
from sqltree.model.model import Model, StoredFigures
from sqltree.model.nodes import Tree
from sqltree.options.training import Settings

Associations = frozenset[frozenset[str]]
"""Pairs of columns that tell much the same."""


@dataclass(frozen=True)
class Indicators:
    """What `--weights` and `--associations` say of the columns."""

    weights: Mapping[str, float] = field(default_factory=dict)
    associations: Associations = frozenset()


@dataclass(frozen=True)
class LearnedParts:
    """The parts of a `Model` that come from the learner."""

    trees: tuple[Tree, ...]
    settings: Mapping[str, str] = field(default_factory=dict)
    """Any settings that the learner chose itself, as by tuning."""
    model_type: type[Model] = Model
    figures: StoredFigures = field(default_factory=dict)
    details: Any = None
    totals: tuple[Column, ...] = ()
    """Sums of points that the trees ask about."""


@dataclass(frozen=True)
class Learner(ABC):
    """An algorithm, with the settings and the counts that it is to learn from.

    A subclass implements `fit`, and declares what it needs and accepts in the class variables.
    """

    settings: Settings
    counter: Counter
    folds: Folds
    indicators: Indicators
    first: ForcedQuestion | None = None
    column_names: Sequence[str] = ()
    """The names of the table's columns."""

    shape_settings: ClassVar[tuple[str, ...]] = ()
    """The settings that limit the size of its model."""
    own_settings: ClassVar[tuple[str, ...]] = ()
    """The settings of its algorithm, beyond those that all learners take."""
    defaults: ClassVar[Mapping[str, Any]] = {}
    names_rare_values: ClassVar[bool] = True
    """Whether a rule may name a category that only a few rows hold."""
    has_round_cuts: ClassVar[bool] = False
    most_classes: ClassVar[int | None] = None
    takes_numbers: ClassVar[bool] = False
    takes_weights: ClassVar[bool] = True

    @abstractmethod
    def fit(self, *, explain: bool) -> LearnedParts:
        """Learn from the counter's rows. With `explain`, each node keeps its runners-up."""

    @classmethod  # noqa: B027
    def check(cls, settings: Settings) -> None:
        """Raise InputError if the settings contradict each other."""

    @classmethod
    def fold_count(cls, settings: Settings) -> int:
        """How many folds it will ask for the rows to be dealt into, or 0."""
        return 0
