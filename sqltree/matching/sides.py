"""Two sets of rows to compare: their profile, the card that tells them apart, and their cells."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NoReturn

import numpy as np
import sqlalchemy as sa

from sqltree.count import axes
from sqltree.count.choice import fastest
from sqltree.count.column_roles import ColumnPlan
from sqltree.count.counter import Feature, SqlCounter
from sqltree.count.profile import Profiler
from sqltree.count.scans import Scan, cell_budget
from sqltree.count.students import student_key
from sqltree.count.target import Target
from sqltree.db.compiler import Compiler, lookup, present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import InputError, SourceChangedError
from sqltree.evaluate.cells import CellSums, LinearEstimate
from sqltree.kinds.scorecard.learner import ScorecardLearner
from sqltree.learn.learner import Indicators
from sqltree.learn.response import ClassCounts
from sqltree.matching.covariates import Profiled, covariates, key_conditions
from sqltree.model.columns import Column
from sqltree.model.conditions import Condition, Term, possible_totals
from sqltree.model.outcome import Classes
from sqltree.options.training import Settings

_CARD = Settings(max_bins=40, min_leaf=10, max_rules=12)
_MOST_FETCHED = 1_000_000
"""Cells times sums."""
_MOST_CELLS = 20_000
_FEWEST_COMBINATIONS, _MOST_COMBINATIONS = 64, 1024
_SUMS_PER_QUERY = 400


@dataclass(frozen=True)
class _Numbered(Target):
    """A target whose classes an expression numbers."""

    number: Sql = field(kw_only=True)

    def key(self, dialect: Dialect) -> Sql:
        return self.number

    def class_number(self, dialect: Dialect) -> Sql:
        return self.number

    def scan(self, snapshot: Snapshot) -> Scan:
        node, classes = axes.numbered(raw("0"), 1), axes.numbered(self.number, len(self.totals))
        return Scan(snapshot, self.rows, node, classes, self.n, self.n)


@dataclass(frozen=True)
class Sides:
    """Rows with an outcome, some of which meet a condition and some of which do not."""

    snapshot: Snapshot
    rows: Rows
    side: Sql
    plan: ColumnPlan
    """The target, and the features to compare on."""
    value: Sql
    """A row's outcome as a number."""
    origin: float
    """About its mean. Sums are taken about this, so that large values keep their differences."""
    weight: Sql | None = None
    student: Column | None = None
    """The column that names each row's student, if rows may repeat one."""

    @property
    def outcome(self) -> Sql:
        return self.value - raw(f"({self.snapshot.dialect.double(self.origin)})")

    @property
    def _side_number(self) -> Sql:
        return sa.case((self.side, raw("1")), else_=raw("0"))

    @property
    def sizes(self) -> list[int]:
        """The rows that do not meet the condition, and those that do."""
        return list(map(int, self._target.totals.reshape(2, 2).sum(axis=1)))

    @cached_property
    def _target(self) -> _Numbered:
        """Four classes, by side and outcome, so that one profile tells of both."""
        is_high = sa.case((self.outcome > raw("0"), raw("1")), else_=raw("0"))
        number, totals = self._side_number * raw("2") + is_high, np.zeros(4, np.int64)
        for place, n in self.snapshot.rows(self.rows.grouped([number])):
            totals[place] = n
        classes, class_of = Classes(tuple("0123")), {i: i for i in range(4)}
        return _Numbered(self.plan.target, classes, class_of, totals, self.rows, 0, number=number)

    @cached_property
    def _profile(self) -> tuple[list[tuple[Feature, Profiled]], list[Column]]:
        target, plan = (
            self._target,
            replace(self.plan, names_rare_values=False, has_round_cuts=True),
        )
        if not plan.features:
            return [], []
        profiler = Profiler(self.snapshot, target, plan, _CARD)
        features, left_out = profiler.profile()
        counter = SqlCounter(target.scan(self.snapshot), features, target.response, target.totals)
        pairs = [
            (feature, Profiled(feature.bins, table.reshape(-1, 2, 2)))
            for feature, table in zip(features, counter.root, strict=True)
        ]
        return sorted(pairs, key=lambda pair: -pair[1].bearing), left_out

    @property
    def features(self) -> list[Profiled]:
        """From the one that tells most of the outcome."""
        return [profiled for _, profiled in self._profile[0]]

    @property
    def left_out(self) -> list[Column]:
        """The planned features whose values rule them out, each with a note of why."""
        return self._profile[1]

    @cached_property
    def students(self) -> tuple[int, int] | None:
        """The students on the true side and on the other, if rows may repeat any."""
        return self.students_by(raw("0 + 0")).get(0)

    @property
    def rows_per_student(self) -> float:
        return sum(self.sizes) / sum(self.students) if self.students else 1

    def students_by(self, group: Sql) -> dict[int, tuple[int, int]]:
        """`students` within each group. A row that names none counts as one."""
        if not self.student:
            return {}
        key = student_key(self.snapshot.dialect, self.student)
        counts = sa.func.count(key), sa.func.count(key.distinct())
        cells = self.snapshot.rows(self.rows.grouped([group, self._side_number], *counts))
        found = {(number, side): n - named + distinct for number, side, n, named, distinct in cells}
        return {g: (found.get((g, 1), 0), found.get((g, 0), 0)) for g, _ in found}

    def counted(self, group: Sql, groups: int, without: Sequence[str] = ()) -> "CountedSides":
        """Fit the card, and sum the cells. `group` numbers a row's group, of `groups` in all."""
        kept = [pair for pair in self._profile[0] if pair[0].bins.column.name not in without]
        features = [profiled for _, profiled in kept]
        compiler = Compiler.of(self.snapshot.dialect, *(f.column_with_spellings for f, _ in kept))
        terms = self._card([replace(feature, root=own.by_side) for feature, own in kept])
        total, summed = compiler.total(terms), covariates(compiler, features)
        most = min(_MOST_CELLS, _MOST_FETCHED // (len(summed) + 10))
        combinations = min(cell_budget(self._target.n), most // 2 // groups, _MOST_COMBINATIONS)
        conditions = key_conditions(
            [term.condition for term in terms], features, max(combinations, _FEWEST_COMBINATIONS)
        )
        while True:
            flags = compiler.total([Term(each, 1 << i) for i, each in enumerate(conditions)])
            keys = [self._side_number, group, total, flags]
            table = self._summed(keys, [sql for _, sql in summed], most if conditions else None)
            if table is not None:
                break
            conditions = conditions[: len(conditions) // 2]
        cells = replace(
            _cells(table, conditions),
            covariates=[covariate for covariate, _ in summed],
            origin=self.origin,
            rows_per_student=self.rows_per_student,
        )
        if cells.rows.sum() != self._target.n:
            raise SourceChangedError
        place = (total - raw(f"({possible_totals(terms).start})")) * raw("2") + self._side_number
        places = 2 * (cells.total - possible_totals(terms).start) + cells.side
        return CountedSides(self, cells, place, places)

    def _card(self, features: Sequence[Feature]) -> list[Term]:
        """The points for being on the true side. Weights are left to the fit on the cells."""
        if not features:
            return []
        scan = replace(self._target.scan(self.snapshot), target=axes.numbered(self._side_number, 2))
        response = ClassCounts(design_effect=self.rows_per_student)
        counter = SqlCounter(scan, features, response, np.array(self.sizes))
        learner = ScorecardLearner(_CARD, counter, _no_folds, Indicators(), is_lenient=True)
        return replace(learner, counter=fastest(learner)).terms()

    def _summed(
        self, keys: Sequence[Sql], values: Sequence[Sql], most: int | None
    ) -> np.ndarray | None:
        """A row for each cell, with its keys, rows and sums. None if there are over `most`."""
        y, w = self.outcome, self.weight
        if w is None:
            sums = [y, y * y, *values]
        else:
            sums = [w, w * w, w * y, w * w * y, w * w * y * y, *(w * value for value in values)]
        limit = None if most is None else most + 1
        statements = [
            self.rows.grouped(keys, *map(self.rows.sum, sums[i : i + _SUMS_PER_QUERY])).limit(limit)
            for i in range(0, len(sums), _SUMS_PER_QUERY)
        ]
        first, *rest = map(_in_order, self.snapshot.each("Comparing", statements))
        if len(first) == limit:
            return None
        table = np.hstack([first, *(each[:, len(keys) + 1 :] for each in rest)])
        if not np.isfinite(table).all():
            name = self.plan.target.name
            raise InputError(f"'{name}' is infinite in some rows. Leave them out with --where.")
        # Without weights, the rows and the outcome stand in for the sums that would repeat them.
        return (
            table
            if w is not None
            else table[:, [0, 1, 2, 3, 4, 4, 4, 5, *range(5, table.shape[1])]]
        )


def _no_folds(count: int) -> NoReturn:
    raise NotImplementedError


def _in_order(fetched: Fetched) -> np.ndarray:
    """The cells by their four keys, so that no answer depends on the engine's order."""
    table = np.array(fetched, dtype=float)
    return table[np.lexsort(table.T[:4])]


def _cells(table: np.ndarray, conditions: Sequence[Condition]) -> CellSums:
    side, group, total, flags = table.T[:4].astype(np.int64)
    return CellSums(
        side=side == 1,
        group=group,
        total=total,
        flags=(flags[:, np.newaxis] >> np.arange(len(conditions)) & 1).astype(float),
        rows=table[:, 4],
        weight=table[:, 5],
        squares=table[:, 6],
        outcome=table[:, 7],
        by_squares=table[:, 8:10],
        sums=table[:, 10:],
    )


@dataclass(frozen=True)
class CountedSides:
    """The cells of two sides, and the way back from a cell to its rows."""

    sides: Sides
    cells: CellSums
    place: Sql
    """A number from 0 for a row's total and side."""
    places: np.ndarray
    """That of each cell."""

    def design_effect(self, estimate: LinearEstimate) -> float:
        """How many times repeated students multiply the variance, from one GROUP BY on them.

        Each row takes the mean influence of its total and side, which keeps the SQL short.
        """
        sides, dialect = self.sides, self.sides.snapshot.dialect
        if not (sides.student and sides.rows_per_student > 1 and estimate.slope.any()):
            return 1
        w, y = raw(dialect.double(1.0)) if sides.weight is None else sides.weight, sides.outcome
        keys = [student_key(dialect, sides.student), self.place + raw("1")]
        sums = map(sa.func.SUM, [w, w * y, w * w, w * w * y, w * w * y * y])
        parts = (
            sides.rows.where(present(dialect, sides.student)).grouped(keys, *sums).subquery("parts")
        )
        student, place, _, weight, outcome, squares, first, second = parts.c

        def of_place(values: np.ndarray) -> Sql:
            held = np.maximum(np.bincount(self.places, self.cells.weight), 1e-300)
            means = np.bincount(self.places, values * self.cells.weight) / held
            means /= np.abs(estimate.slope).max()
            listed = {
                int(i) + 1: f"({dialect.double(float(means[i]))})" for i in np.unique(self.places)
            }
            return lookup(dialect, place.name, listed)

        slope, offset = of_place(estimate.slope), of_place(estimate.offset)
        by_row = slope * (slope * second + raw("2") * offset * first) + offset * offset * squares
        influence = slope * outcome + offset * weight
        each = Rows(parts).grouped([student], sa.func.SUM(influence), sa.func.SUM(by_row))
        students = each.subquery("students")
        _, _, influence, by_row = students.c
        ((together, apart),) = sides.snapshot.rows(
            Rows(students).select(sa.func.SUM(influence * influence), sa.func.SUM(by_row))
        )
        if not apart or apart <= 1e-9:
            return sides.rows_per_student
        return max(round(float(together / apart), 3), 1)
