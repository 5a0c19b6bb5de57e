"""How well a tree did on some rows. Each outcome adds its own metrics, in `sqltree.outcomes`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple, Self

from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.nodes import Node

Figures = dict[str, float | None]
"""Metrics by name. One that the rows do not define is None."""


class LeafResult(NamedTuple):
    """A leaf's rate or mean in training and in a test, and whether the two differ."""

    node_id: int
    prediction: str | float
    train_n: int
    train_value: float
    test_n: int = 0
    test_value: float | None = None
    method: str | None = None
    p_value: float | None = None
    rejected: bool | None = None


class Estimate(NamedTuple):
    """A figure with its standard error."""

    value: float
    error: float
    rows: float
    """The rows that it rests on: for classes, those outside the commonest."""


class OverallLevel(NamedTuple):
    """The rate of one class, or the mean, as predicted for some rows and as it turned out."""

    predicted: float
    actual: float
    spread: float
    """The standard deviation of one row's outcome."""
    effective: float
    """The rows' effective size."""


class Metric(NamedTuple):
    """A figure by which models are ranked."""

    name: str
    label: str
    is_higher_better: bool
    places: int
    """The decimal places within which two models tie."""
    verb: str = "predicts"
    """What a better model does better."""

    def merit(self, figures: Figures) -> float:
        """The figure, turned so that higher is better."""
        value = figures[self.name] or 0
        return value if self.is_higher_better else -value


@dataclass(frozen=True)
class Evaluation(ABC):
    """A model's predictions beside what became of some rows."""

    model: Model
    observed: LeafCounts

    @cached_property
    def n(self) -> int:
        return self.observed.n

    @cached_property
    def leaves(self) -> list[LeafResult]:
        return list(map(self._leaf_result, self.model.tree.leaves))

    @property
    def rejected_fraction(self) -> float:
        """The share of the leaves that got rows whose figure differs from training's."""
        return fmean(bool(leaf.rejected) for leaf in self.leaves if leaf.test_n)

    def in_training(self) -> Self:
        """The same model on the rows that it learned from."""
        return type(self)(self.model, LeafCounts.in_training(self.model))

    def figures(self) -> Figures:
        """The headline figures of a test."""
        return {"n": self.n, **self.metrics(), "rejected_fraction": self.rejected_fraction}

    @abstractmethod
    def metrics(self) -> Figures:
        """The outcome's own headline figures."""

    @property
    @abstractmethod
    def listed(self) -> object:
        """What the call list would have held, or None if the test had none."""

    @property
    @abstractmethod
    def signal(self) -> Estimate | None:
        """How far the predictions go with the outcome. For a guess it is 0, but for chance."""

    @property
    @abstractmethod
    def levels(self) -> list[OverallLevel]:
        """The predicted and actual overall figures. The first is the one that is reported."""

    @abstractmethod
    def gate_figures(self) -> Figures:
        """The figure that each gate on outcomes judges."""

    @abstractmethod
    def run_figures(self) -> Figures:
        """The further figures of one run of a validation."""

    @classmethod
    def pooled_figures(cls, signal: Estimate | None) -> Figures:
        """A validation's figures that are no means of its runs', from their mean `signal`."""
        return {}

    @property
    @abstractmethod
    def fit_metric(self) -> Metric:
        """How close the predictions are, which chooses among the values of a sweep."""

    @property
    @abstractmethod
    def comparison_metric(self) -> Metric:
        """What chooses among learners."""

    @staticmethod
    @abstractmethod
    def beats_guessing(figures: Figures) -> bool:
        """Whether a validation's figures are at all better than one prediction for all gets."""

    def _leaf_result(self, leaf: Node) -> LeafResult:
        outcome, sums = self.model.outcome, self.observed.moments[leaf.id]
        trained = outcome.observed_value(leaf, leaf.moments)
        result = LeafResult(leaf.id, outcome.prediction(leaf), leaf.n, trained)
        if not (n := sum(self.observed.counts[leaf.id])):
            return result
        test = outcome.leaf_test(leaf, self.model.chosen_from(leaf), sums)
        return result._replace(
            test_n=n,
            test_value=outcome.observed_value(leaf, sums),
            method=test.method,
            p_value=test.p_value,
            rejected=test.rejected,
        )
