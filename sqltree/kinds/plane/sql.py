"""A plane in SQL: its rule, the sums that fit it, and the counts that test it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.db.engines.spelling import Spelling, Sql, raw
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.kinds.plane.plane import Component, Plane, Sides
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import RowsByLeaf
from sqltree.model.model import Model
from sqltree.model.values import Kind
from sqltree.score.compiled_tree import count_by_leaf
from sqltree.score.default_routes import DefaultRouter
from sqltree.score.scorers import DEFAULTED, SCORE_COLUMNS, Scorer, signature

MARGIN = 0.1

Vector = NDArray[np.float64]


@dataclass(frozen=True)
class PlaneSql:
    """A plane's expressions for one table."""

    plane: Plane
    spelling: Spelling
    columns: Mapping[str, Column]

    @property
    def where_sql(self) -> str:
        return f"{self._total} >= {_float(self.plane.offset)}"

    @property
    def distance(self) -> Sql:
        """A row's distance from the plane, which is positive on the passing side."""
        return raw(f"(({self._total} - ({_float(self.plane.offset)})) / {_float(self.plane.norm)})")

    def rows_by_side(self, snapshot: Snapshot, rows: Rows) -> RowsByLeaf:
        """The rows on each side of the plane, and those that lack each mark."""
        side = sa.case((self.distance >= raw("0"), raw("1")), else_=raw("0"))
        compiler = Compiler(self.spelling, self.columns)
        return count_by_leaf(snapshot, rows, side, compiler, self.plane.columns)

    def component(self, component: Component) -> Sql:
        share = self.spelling.double
        terms = (
            f"{share(1 / len(component.marks) / full)} * {self._mark(c)}"
            for c, full in component.marks
        )
        return raw(f"({' + '.join(terms)})")

    @property
    def _total(self) -> str:
        """The weighted mean, by products and sums only, since engines disagree about division."""
        return " + ".join(
            f"{_float(component.weight / len(component.marks) / full)} * {self._mark(column)}"
            for component in self.plane.components
            for column, full in component.marks
        )

    def _mark(self, name: str) -> str:
        """A column's mark, where a blank counts as nought."""
        column, spelling = replace(self.columns[name], kind=Kind.FLOAT), self.spelling
        value = spelling.operand(column)
        if unusable := spelling.unusable(self.columns[name]):
            value = sa.case((unusable.negation, value))
        return f"COALESCE({spelling.render(value)}, 0)"


@dataclass(frozen=True)
class PlaneScorer(Scorer):
    """A plane's scores. `node_id` is the side: 1 where a pass is expected, or else 0."""

    model: Model
    sql: PlaneSql
    place_name = "distance"

    @property
    def columns(self) -> tuple[str, ...]:
        return (*SCORE_COLUMNS, "distance", DEFAULTED)

    @property
    def doubles(self) -> tuple[str, ...]:
        return ("probability", "distance")

    @property
    def place(self) -> Sql:
        return self.sql.distance

    @property
    def defaults(self) -> DefaultRouter:
        return DefaultRouter.of_model(Compiler(self.sql.spelling, self.sql.columns), self.model)

    def rest(self, place: Sql) -> dict[str, Sql]:
        spelling = self.sql.spelling

        def per_side(literal: Callable[[int], str]) -> Sql:
            return sa.case((place >= raw("0"), raw(literal(1))), else_=raw(literal(0)))

        return {
            "node_id": per_side(str),
            "prediction": per_side(lambda side: spelling.string(self.model.outcome.labels[side])),
            "probability": per_side(lambda side: spelling.double(self.sql.plane.probability(side))),
            **signature(self.model, spelling),
        }


def where_sql(model: Model) -> str:
    """The condition for an expected pass, in the dialect of the source."""
    return PlaneSql(model.details, DIALECTS[model.source.dialect], model.column_named).where_sql


def _float(number: float) -> str:
    """A number with an exponent, or some engines would compute in decimals of too few places."""
    text = f"{number:.12g}"
    return text if "e" in text else f"{text}e0"


@dataclass(frozen=True)
class Gradebook:
    """Rows with a known outcome."""

    snapshot: Snapshot
    rows: Rows
    passed: Sql
    """1 or 0."""

    def hinge_sums(self, components: Sequence[Sql], point: Vector) -> tuple[float, Vector, Vector]:
        """The squared hinge loss, its gradient and its Hessian. `point` ends with the offset."""
        double = self.snapshot.dialect.double
        sign, *marks = self.rows.select(2 * self.passed - 1, *components).subquery("marks").c
        values: list[Sql] = [*marks, raw("(-1)")]
        height = sum(
            (raw(f"({double(w)})") * v for w, v in zip(point.tolist(), values, strict=True)),
            raw("0"),
        )
        short = raw(double(MARGIN)) - sign * height
        pairs = list(combinations_with_replacement(range(len(values)), 2))
        terms = [
            short * short,
            *(sign * v * short for v in values),
            *(values[i] * values[j] for i, j in pairs),
        ]
        ((row,),) = self.snapshot.each(
            "Fitting the plane", [sa.select(*map(sa.func.SUM, terms)).where(short > 0)]
        )
        loss, *sums = (float(total or 0) for total in row)
        hessian = np.zeros((len(values),) * 2)
        for (i, j), total in zip(pairs, sums[len(values) :], strict=True):
            hessian[i, j] = hessian[j, i] = 2 * total
        return loss, -2 * np.array(sums[: len(values)]), hessian

    def histogram(self, distance: Sql, edges: Sequence[float]) -> list[tuple[int, int]]:
        """Rows by class below the first edge, between each two, and from the last."""
        each = self.rows.select(distance, self.passed).subquery("placed")
        height, passed = each.c
        band = sa.case(
            *((height < raw(_float(edge)), i) for i, edge in enumerate(edges)), else_=len(edges)
        )
        counts = {(i, y): n for i, y, n in self.snapshot.rows(Rows(each).grouped([band, passed]))}
        return [(counts.get((i, 0), 0), counts.get((i, 1), 0)) for i in range(len(edges) + 1)]

    def sides(self, distance: Sql) -> Sides:
        below, above = self.histogram(distance, [0])
        return below, above

    def auc(self, distance: Sql, sides: Sides) -> float | None:
        """The AUC of the distances, from the ranks of the rows that passed."""
        failed, passed = (sum(column) for column in zip(*sides, strict=True))
        if not (failed and passed):
            return None
        height, outcome = self.rows.select(distance, self.passed).subquery("placed").c
        # Twice the mid-rank: the first and the last rank among equal distances.
        ranks = sa.func.rank().over(order_by=height) + sa.func.count().over(order_by=height)
        ranked = sa.select((ranks * outcome).label("ranks")).subquery("ranked")
        ((total,),) = self.snapshot.rows(sa.select(sa.func.SUM(ranked.c.ranks)))
        return (int(total) / 2 - passed * (passed + 1) / 2) / (passed * failed)
