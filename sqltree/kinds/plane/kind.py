"""The kind of model that is a plane, which is its `details`."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from sqltree.db.database import Database
from sqltree.db.engines.spelling import Spelling
from sqltree.kinds.kind import ScoringKind
from sqltree.kinds.plane import fitting, schema
from sqltree.kinds.plane.plane import Component, Plane, PlaneModel, accuracy
from sqltree.kinds.plane.sql import PlaneScorer, PlaneSql, where_sql
from sqltree.kinds.plane.testing import PlaneTest, PlaneTestResult
from sqltree.kinds.plane.text import plane_text
from sqltree.kinds.results import TestResult, TrainedModel
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import StoredTest
from sqltree.model.model import Model
from sqltree.model.notices import Notice
from sqltree.options.models import Page, Test
from sqltree.options.training import FitPlane
from sqltree.render.documents import model_head
from sqltree.results import Document
from sqltree.store.records import TableRecords, grouped
from sqltree.store.store import Store
from sqltree.store.stored_kind import Fetch
from sqltree.store.validation import require

if TYPE_CHECKING:
    from sqltree.render.report.pages import Article
    from sqltree.render.workbook import Sheet

_SIDE_COUNTS = ("failed_below", "passed_below", "failed_above", "passed_above")


class TrainedPlane(TrainedModel):
    """A stored plane, with its weights and its rule."""

    @property
    def plane(self) -> Plane:
        plane: Plane = self.model.details
        return plane

    @property
    def weights(self) -> dict[str, float]:
        return {component.name: component.weight for component in self.plane.components}

    @property
    def offset(self) -> float:
        return self.plane.offset

    @property
    def accuracy(self) -> float:
        return accuracy(self.plane.sides)

    @property
    def where_sql(self) -> str:
        return where_sql(self.model)

    def document(self) -> Document:
        ranked = self.plane.by_influence
        return model_head(self.model) | {
            **{key: getattr(self, key) for key in ("weights", "offset", "accuracy", "where_sql")},
            "most_telling": ranked[0].name,
            "least_telling": ranked[-1].name,
            "components": list(map(asdict, self.plane.components)),
            "pass_mark": self.plane.pass_mark,
        }

    def text(self) -> str:
        return plane_text(self.model, self.plane, self.where_sql)


class PlaneKind(ScoringKind):
    """A weighted mean of marks, against a cut-off."""

    model_type = PlaneModel
    tables = (schema.PLANES, schema.WEIGHTS, schema.MARKS)

    def records(self, model: Model) -> TableRecords:
        plane, column_ids = model.details, {c.name: i for i, c in enumerate(model.columns, 1)}
        whole = {
            "cut_off": plane.offset,
            "pass_mark": plane.pass_mark,
            "rule_sql": where_sql(model),
        }
        components = list(enumerate(plane.components, 1))
        return {
            schema.PLANES: [whole | dict(zip(_SIDE_COUNTS, sum(plane.sides, ()), strict=True))],
            schema.WEIGHTS: [
                {"component_id": i, "name": c.name, "weight": c.weight} for i, c in components
            ],
            schema.MARKS: [
                {"component_id": i, "mark_id": j, "column_id": column_ids[name], "full_marks": full}
                for i, component in components
                for j, (name, full) in enumerate(component.marks, 1)
            ],
        }

    def details(self, model: Model, fetch: Fetch) -> Plane:
        (stored,), names = fetch(schema.PLANES), dict(enumerate(model.column_named, 1))
        marks = grouped(fetch(schema.MARKS), "component_id")
        components = tuple(
            Component(
                row.name,
                tuple((names[m.column_id], m.full_marks) for m in marks[row.component_id,]),
                row.weight,
            )
            for row in fetch(schema.WEIGHTS)
        )
        a, b, c, d = (getattr(stored, name) for name in _SIDE_COUNTS)
        return Plane(components, stored.cut_off, stored.pass_mark, ((a, b), (c, d)))

    def check(self, model: Model) -> None:
        plane = model.details
        require(plane.norm and model.figures, "a part is missing")
        require(len(model.outcome.labels) == 2 and not model.trees, "a plane has two classes")
        n = sum(map(sum, plane.sides))
        require(n == model.source.rows_used, "its counts do not add up to its rows")
        for component in plane.components:
            require(component.marks, f"'{component.name}' has no columns")
            for name, full in component.marks:
                is_mark = model.column_named[name].kind.is_number and full > 0
                is_sound = is_mark and math.isfinite(component.weight / full)
                require(is_sound, f"'{name}' cannot be a mark out of {full}")

    def fit(self, database: Database, store: Store, options: FitPlane) -> Model:
        return fitting.fit(database, store, options)

    def result(self, model: Model) -> TrainedModel:
        return TrainedPlane(model, notices=self.notices(model))

    def page(
        self, model: Model, tests: Sequence[StoredTest], options: Page, notices: Sequence[Notice]
    ) -> "Article":
        from sqltree.kinds.plane.page import plane_page

        test = PlaneTestResult.of(model, tests[-1]) if tests else None
        return plane_page(model, options, test, notices)

    def sheets(self, model: Model, tests: Sequence[StoredTest], options: Page) -> "list[Sheet]":
        from sqltree.kinds.plane.sheets import plane_sheets

        return plane_sheets(model, options, PlaneTestResult.of(model, tests[-1]) if tests else None)

    def scorer(
        self, model: Model, spelling: Spelling, columns: Mapping[str, Column]
    ) -> PlaneScorer:
        return PlaneScorer(model, PlaneSql(model.details, spelling, columns))

    def test(self, database: Database, store: Store, model: Model, options: Test) -> TestResult:
        return PlaneTest(database, model, options).run(store)

    def tested(self, model: Model, test: StoredTest) -> TestResult:
        return PlaneTestResult.of(model, test)
