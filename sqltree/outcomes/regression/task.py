"""The steps for an outcome that is a number."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from sqltree.db.compiler import Compiler, present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.outcome import Outcome
from sqltree.outcomes.regression.evaluation import MeanEvaluation
from sqltree.outcomes.regression.text import MeanText
from sqltree.outcomes.task import Task

if TYPE_CHECKING:
    from sqltree.count.row_weights import RowWeights
    from sqltree.count.target import Target
    from sqltree.db.snapshot import Snapshot
    from sqltree.outcomes.regression.page import MeanPage


class Regression(Task[MeanEvaluation]):
    """Training sums the values and their squares. A test sums the errors."""

    text = MeanText()

    @property
    def page(self) -> MeanPage:
        from sqltree.outcomes.regression.page import MeanPage

        return MeanPage()

    def evaluate(self, model: Model, observed: LeafCounts) -> MeanEvaluation:
        return MeanEvaluation(model, observed)

    def add_sum_expressions(
        self, snapshot: Snapshot, target: Target, weighting: RowWeights
    ) -> Target:
        from sqltree.outcomes.regression.sums import with_sums_of_values

        return with_sums_of_values(snapshot, target, weighting)

    def as_numbers(
        self, dialect: Spelling, target: Column, outcome: Outcome, overall: float
    ) -> list[Sql]:
        value = Compiler.of(dialect, target).as_double(target)
        return [value - raw(f"({dialect.double(overall)})")]

    def as_number(self, dialect: Spelling, target: Column, outcome: Outcome, class_id: int) -> Sql:
        return Compiler.of(dialect, target).as_double(target)

    def tested_class(self, dialect: Dialect, target: Column) -> Sql:
        return sa.case((present(dialect, target), raw("0")))

    def tested_classes(
        self, fetched: Iterable[Any], target: Column, outcome: Outcome, dialect: Dialect
    ) -> tuple[tuple[str, ...], dict[Any, int]]:
        return outcome.labels, {0: 0}

    def tested_sums(
        self, dialect: Dialect, target: Column, weight: Sql | None, predicted: Callable[[], Sql]
    ) -> list[Sql]:
        """Errors are summed, and not values, so that large values keep their differences."""
        error = Compiler.of(dialect, target).as_double(target) - predicted()
        by_squares = [] if weight is None else [weight * error, weight * error * error]
        weight = raw(dialect.double(1.0)) if weight is None else weight
        by_weight = raw("1"), weight, error, error * error, sa.func.ABS(error)
        return [weight * x for x in (*by_weight, *by_squares)]

    def tested_moments(self, model: Model, leaf: int, sums: Sequence[Any]) -> Moments:
        weight, squares, *errors = (float(total or 0) for total in sums)
        bias, squared, absolute = (error / weight for error in errors[:3])
        if not math.isfinite(squared):
            raise InputError(
                f"'{model.target.name}' is infinite in some rows. Leave them out with --where."
            )
        mean = model.outcome.predicted_value(model.tree.node(leaf)) + bias
        variance = max(squared - bias**2, 0)
        moments = Moments(weight, squares, mean, math.sqrt(variance), absolute)
        # A variance that is only rounding has no shape to measure.
        if not errors[3:] or variance <= 1e-12 * squared:
            return moments
        first, second = (error / squares for error in errors[3:])
        scatter = second - 2 * bias * first + bias**2
        return moments.with_lean((first - bias) / moments.spread, scatter / variance)
