"""Testing a plane on other rows. Its two sides take the place of a tree's leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from sqltree.db.database import Database
from sqltree.db.engines.spelling import Sql
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.evaluate.evaluation import Figures
from sqltree.evaluate.gates import TrainedGroup
from sqltree.kinds.plane.fitting import gradebook
from sqltree.kinds.plane.plane import Plane, Sides, accuracy
from sqltree.kinds.plane.sql import PlaneSql
from sqltree.kinds.results import StoredTestResult
from sqltree.kinds.testing import ModelTest
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import LeafCounts, RowsByLeaf, StoredTest
from sqltree.model.leaf_test import LeafTest, compare_rates
from sqltree.model.model import Model
from sqltree.options.models import Test
from sqltree.outcomes import task_of
from sqltree.outcomes.classification.text import headline_of
from sqltree.render.evaluation_text import opening_lines
from sqltree.render.notices import stored_test_notices
from sqltree.render.terminal import table
from sqltree.results import Document
from sqltree.score.default_routes import DefaultRouter

_MOST_SPELLINGS = 1000


@dataclass(frozen=True, kw_only=True, repr=False)
class PlaneTestResult(StoredTestResult):
    """A plane's result on rows with outcomes."""

    @classmethod
    def of(cls, model: Model, test: StoredTest) -> "PlaneTestResult":
        plane, sides, n = model.details, _sides(test.observed), test.observed.n
        expected = sum(sum(side) * plane.probability(i) for i, side in enumerate(sides))
        rejected = [each.rejected for each in _side_tests(plane, sides)]
        figures = {
            "n": n,
            "accuracy": accuracy(sides),
            "auc": test.auc,
            "predicted_rate": expected / n,
            "actual_rate": sum(passed for _, passed in sides) / n,
            "rejected_fraction": fmean(rejected or [0]),
        }
        notices = stored_test_notices(model, test)
        return cls(model=model, table=test.table, headline=figures, stored=test, notices=notices)

    @property
    def sides(self) -> Sides:
        return _sides(self.stored.observed)

    @property
    def leaf_p_values(self) -> list[float]:
        return [each.p_value for each in _side_tests(self.model.details, self.sides)]

    def gate_figures(self) -> Figures:
        return {
            "min_auc": self.auc,
            "max_rejected": self.rejected_fraction,
            "max_rate_gap": abs((self.predicted_rate or 0) - (self.actual_rate or 0)),
        }

    def document(self) -> Document:
        labels = self.model.outcome.labels
        confusion = {"labels": labels, "actual_by_predicted": self._confusion}
        return super().document() | {"confusion": confusion}

    def findings(self) -> str:
        labels = self.model.outcome.labels
        lines = [*opening_lines(self.model, self.stored), *headline_of(self.headline, labels[1])]
        rows = ([label, *counts] for label, counts in zip(labels, self._confusion, strict=True))
        confusion = table(["actual", *(f"called {label}" for label in labels)], rows)
        return "\n".join([*lines, "", confusion])

    @property
    def _confusion(self) -> list[tuple[int, ...]]:
        return list(zip(*self.sides, strict=True))


class PlaneTest(ModelTest):
    """Counts the rows on each side, and ranks their distances for the AUC."""

    def __init__(self, database: Database, model: Model, options: Test) -> None:
        options.refuse(
            ["audit", "lowest", "highest", "row_count", "row_weight", "student"], "is for trees."
        )
        super().__init__(database, model, options)
        self._plane: Plane = model.details
        self._sql = PlaneSql(self._plane, self.compiler.dialect, self.compiler.columns)

    @property
    def trained_groups(self) -> Sequence[TrainedGroup]:
        below, above = map(sum, self._plane.sides)
        return TrainedGroup(0, "below the cut-off", below), TrainedGroup(1, "at or above it", above)

    def count_rows(self, snapshot: Snapshot, rows: Rows) -> RowsByLeaf:
        return self._sql.rows_by_side(snapshot, rows)

    def count_outcomes(
        self, snapshot: Snapshot, rows: Rows, target: Column, weight: Sql | None
    ) -> tuple[LeafCounts, float | None]:
        outcome, distance = self.model.outcome, self._sql.distance
        self._refuse_unknown_classes(snapshot, rows, target)
        book, skipped = gradebook(snapshot, rows, target, outcome, self._plane.pass_mark)
        sides, router = book.sides(distance), DefaultRouter.of_model(self.compiler, self.model)
        routes = snapshot.rows(book.rows.grouped([router.route]))
        observed = LeafCounts(
            labels=outcome.labels,
            counts=dict(enumerate(sides)),
            skipped=skipped,
            default_routes=router.summed((route, n) for route, n in routes),
        )
        return observed, book.auc(distance, sides)

    def gives_training_counts(
        self, snapshot: Snapshot, rows: Rows, target: Column, known: LeafCounts | None
    ) -> bool:
        if known:
            return _sides(known) == self._plane.sides
        book, _ = gradebook(snapshot, rows, target, self.model.outcome, self._plane.pass_mark)
        return book.sides(self._sql.distance) == self._plane.sides

    def result(self, test: StoredTest) -> PlaneTestResult:
        return PlaneTestResult.of(self.model, test)

    def _refuse_unknown_classes(self, snapshot: Snapshot, rows: Rows, target: Column) -> None:
        outcome, dialect = self.model.outcome, snapshot.dialect
        if self._plane.pass_mark is not None or outcome.pooled:
            return
        found = snapshot.rows(rows.grouped([dialect.group_key(target)]).limit(_MOST_SPELLINGS))
        values = (value for value, _ in found)
        labels, _ = task_of(outcome).tested_classes(values, target, outcome, dialect)
        if unknown := labels[2:]:
            raise InputError(
                f"'{target.name}' holds {unknown[0]}, which {self.model.reference} does not know."
            )


def _side_tests(plane: Plane, sides: Sides) -> list[LeafTest]:
    """The leaf test of each side that has rows both in training and now."""
    return [
        compare_rates(trained[1], sum(trained), tested[1], sum(tested))
        for trained, tested in zip(plane.sides, sides, strict=True)
        if sum(trained) and sum(tested)
    ]


def _sides(observed: LeafCounts) -> Sides:
    below, above = ((failed, passed) for failed, passed in observed.counts.values())
    return below, above
