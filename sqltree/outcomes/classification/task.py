"""The steps for an outcome that is classes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.fetched import read
from sqltree.model.columns import Column
from sqltree.model.conditions import OneOf
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.outcome import Outcome
from sqltree.model.values import Value, identity, parse, spell
from sqltree.outcomes.classification.evaluation import ClassEvaluation
from sqltree.outcomes.classification.text import ClassText
from sqltree.outcomes.task import Task

if TYPE_CHECKING:
    from sqltree.count.row_weights import RowWeights
    from sqltree.count.target import Target
    from sqltree.db.snapshot import Snapshot
    from sqltree.outcomes.classification.page import ClassPage


class Classification(Task[ClassEvaluation]):
    """Rows are counted by class. With sampling weights, those and their squares are summed too."""

    text = ClassText()

    @property
    def page(self) -> ClassPage:
        from sqltree.outcomes.classification.page import ClassPage

        return ClassPage()

    def evaluate(self, model: Model, observed: LeafCounts) -> ClassEvaluation:
        return ClassEvaluation(model, observed)

    def add_sum_expressions(
        self, snapshot: Snapshot, target: Target, weighting: RowWeights
    ) -> Target:
        from sqltree.learn.measured import WeightedClasses
        from sqltree.outcomes.exact_sums import by_class, with_exact_sums

        if not target.outcome.is_weighted:
            return target
        target, decoding = with_exact_sums(snapshot, target, weighting, {})
        return replace(target, response=WeightedClasses(by_class(decoding, target)))

    def as_numbers(
        self, dialect: Spelling, target: Column, outcome: Outcome, overall: float
    ) -> list[Sql]:
        """A 1 or a 0 for each class. The first is left out if it is pooled, or one of two."""
        classes = len(outcome.labels)
        named = range(1 if outcome.pooled or classes < 3 else 0, classes)
        compiler = Compiler.of(dialect, target)
        tests = (OneOf(target.name, _identities(target, outcome, i)) for i in named)
        return [sa.case((compiler.condition(test), raw("1")), else_=raw("0")) for test in tests]

    def as_number(self, dialect: Spelling, target: Column, outcome: Outcome, class_id: int) -> Sql:
        is_rest = outcome.pooled and class_id == 0
        listed = range(1, len(outcome.labels)) if is_rest else [class_id]
        values = tuple(value for i in listed for value in _identities(target, outcome, i))
        test = Compiler.of(dialect, target).condition(OneOf(target.name, values, negated=is_rest))
        return sa.case((test, raw("1")), else_=raw("0"))

    def tested_class(self, dialect: Dialect, target: Column) -> Sql:
        return dialect.group_key(target)

    def tested_classes(
        self, fetched: Iterable[Any], target: Column, outcome: Outcome, dialect: Dialect
    ) -> tuple[tuple[str, ...], dict[Any, int]]:
        """A class that training never saw joins the pooled class, or else gets a new label."""
        labels = list(outcome.labels)
        # The label of a pooled class is no value of the column.
        named = range(1 if outcome.pooled else 0, len(labels))
        class_of = {value: i for i in named for value in _identities(target, outcome, i)}
        values = {f: value for f in set(fetched) if (value := read(f, target, dialect)) is not None}
        for value in sorted(set(values.values())):
            if outcome.pooled:
                class_of.setdefault(identity(value), 0)
            elif identity(value) not in class_of:
                class_of[identity(value)] = len(labels)
                labels.append(spell(value, target.kind))
        return tuple(labels), {f: class_of[identity(value)] for f, value in values.items()}

    def tested_sums(
        self, dialect: Dialect, target: Column, weight: Sql | None, predicted: Callable[[], Sql]
    ) -> list[Sql]:
        return [] if weight is None else [weight, weight * weight]

    def tested_moments(self, model: Model, leaf: int, sums: Sequence[Any]) -> Moments:
        return Moments(*map(float, sums))


def _identities(target: Column, outcome: Outcome, class_id: int) -> tuple[Value, ...]:
    """The values in a class that is not pooled, without regard to their spelling."""
    return tuple(identity(parse(text, target.kind)) for text in outcome.class_values(class_id))
