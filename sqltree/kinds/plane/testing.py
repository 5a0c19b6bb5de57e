"""Testing a plane on other rows."""

from dataclasses import replace
from statistics import fmean

from sqltree.db.compiler import present
from sqltree.db.database import Database
from sqltree.db.engines.spelling import raw
from sqltree.db.snapshot import Rows, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.gates import Gates, TrainedGroup, Verdict
from sqltree.evaluate.leaf_test import compare_rates
from sqltree.kinds.plane.fitting import gradebook
from sqltree.kinds.plane.plane import Plane, accuracy
from sqltree.kinds.plane.sql import PlaneSql
from sqltree.kinds.plane.text import plane_test_text
from sqltree.kinds.results import DriftResult, Tested, no_rows_error
from sqltree.model.columns import Column
from sqltree.model.model import Model
from sqltree.model.outcomes import Outcomes, StoredTest
from sqltree.options.models import Test
from sqltree.render.documents import Document, default_route_document, gates_document
from sqltree.render.evaluation_text import default_route_lines, verdict_line
from sqltree.score.matching import Matcher
from sqltree.score.overlap import rows_trained_on
from sqltree.score.rerun import classes_in
from sqltree.score.writing import at_checkpoint
from sqltree.store import models, results
from sqltree.store.store import Store


class PlaneTest(Tested):
    """The plane's two sides take the place of a tree's leaves."""

    def __init__(
        self,
        model: Model,
        table: str,
        outcomes: Outcomes,
        auc: float | None,
        trained_on: int | None,
    ) -> None:
        below, above = ((failed, passed) for failed, passed in outcomes.counts.values())
        self.model, self.table, self.outcomes, self.sides = model, table, outcomes, (below, above)
        self.n, self.auc, self.rows_trained_on, self.gates = outcomes.n, auc, trained_on, ()
        self.accuracy = accuracy(self.sides)
        expected = sum(
            sum(side) * model.details.probability(i) for i, side in enumerate(self.sides)
        )
        self.predicted_rate, self.actual_rate = expected / self.n, (below[1] + above[1]) / self.n
        self.gap = abs(expected - below[1] - above[1]) / self.n
        both = zip(model.details.sides, self.sides, strict=True)
        tests = [compare_rates(a[1], sum(a), b[1], sum(b)) for a, b in both if sum(a) and sum(b)]
        self.rejected_fraction = fmean([test.rejected for test in tests] or [0])

    def to_dict(self) -> Document:
        head = {"model": self.model.name, "version": self.model.version, "table": self.table}
        confusion = {
            "labels": self.model.classes.labels,
            "actual_by_predicted": [*zip(*self.sides, strict=True)],
        }
        return (
            head
            | self.figures()
            | {"rows_skipped": self.outcomes.skipped, "rows_trained_on": self.rows_trained_on}
            | {"confusion": confusion}
            | default_route_document(self.outcomes.default_routes)
            | gates_document(self.gates)
        )

    def __str__(self) -> str:
        text = plane_test_text(
            self.model, self.table, self.sides, self.figures(), self.rows_trained_on
        )
        warnings = default_route_lines(self.model, self.outcomes.default_routes)
        return "\n".join([text, *warnings, *map(verdict_line, self.gates)])


def test(database: Database, store: Store, model: Model, options: Test) -> Tested:
    plane, table, where, gates = model.details, options.table, options.where, Gates(options)
    gates.check_fit(model)
    options.refuse(["audit", "lowest", "highest", "row_count", "row_weight"], "is for trees.")
    may_lack_outcomes = gates.need_leaf_sizes and not gates.need_outcomes
    with database.session() as session:
        relation = session.relation(table)
        names = list(plane.columns)
        if relation.find(model.target.name) or not may_lack_outcomes:
            names.append(model.target.name)
        rows = selection(session, relation, where)
        rows, columns = Matcher(session, relation, model).match(rows, names)
        target = columns.get(model.target.name)
        sql = PlaneSql(plane, session.dialect, columns)
    store.prepare()
    is_imported = models.was_imported(store, model)

    def count(snapshot: Snapshot) -> PlaneTest | DriftResult:
        verdicts: list[Verdict] = []
        judged = None
        if gates.need_leaf_sizes:
            ready, _ = at_checkpoint(snapshot.dialect, relation, rows)
            sizes = sql.rows_by_side(snapshot, ready)
            if not sizes.n:
                raise no_rows_error(model, table, gates)
            verdicts = list(gates.on_group_sizes(model, _trained_sides(plane), sizes))
            judged = sizes.n if may_lack_outcomes else None
        if target and (not gates.limits or has_outcomes(snapshot, target)):
            result = with_outcomes(snapshot, target)
            rejected = result.rejected_fraction or 0
            on_outcomes = gates.on_figures(result.sides, result.auc, rejected, result.gap)
            result.gates = [*on_outcomes, *verdicts, *gates.on_rows(judged or result.n)]
            return result
        if not judged:
            raise no_rows_error(model, table, gates)
        return DriftResult(model, table, judged, [*verdicts, *gates.on_rows(judged)])

    def has_outcomes(snapshot: Snapshot, target: Column) -> bool:
        known = rows.where(present(snapshot.dialect, target))
        return bool(snapshot.rows(known.select(raw("1")).limit(1)))

    def with_outcomes(snapshot: Snapshot, target: Column) -> PlaneTest:
        known, distance, defaults = present(snapshot.dialect, target), sql.distance, sql.defaults
        if plane.pass_mark is None and not model.classes.pooled:
            found = snapshot.rows(rows.grouped([snapshot.dialect.group_key(target)]).limit(1000))
            labels, _ = classes_in(
                (value for value, _ in found), target, model.classes, snapshot.dialect
            )
            if unknown := labels[2:]:
                raise InputError(
                    f"'{target.name}' holds {unknown[0]}, which {model.reference} does not know."
                )
        book, skipped = gradebook(snapshot, rows, target, model.classes, plane.pass_mark)
        sides = book.sides(distance)
        counted = snapshot.rows(book.rows.grouped([defaults.route]))
        routes = defaults.summed((route, n) for route, n in counted)
        outcomes = Outcomes(model.classes.labels, dict(enumerate(sides)), skipped, routes)

        def gives_training_counts(trained: Rows) -> bool:
            return bool(replace(book, rows=trained.where(known)).sides(distance) == plane.sides)

        auc = book.auc(distance, sides)
        trained_on = (
            None
            if is_imported
            else rows_trained_on(database, snapshot, model, relation, rows, gives_training_counts)
        )
        return PlaneTest(model, table, outcomes, auc, trained_on)

    with blaming_where(where):
        result = with_snapshot(database, count)
    if isinstance(result, PlaneTest):
        figures, trained_on = result.figures(), result.rows_trained_on
        results.save(store, model, options, result.outcomes, figures, [], trained_on)
    return result.gated(model)


def _trained_sides(plane: Plane) -> list[TrainedGroup]:
    below, above = map(sum, plane.sides)
    return [TrainedGroup(0, "below the cut-off", below), TrainedGroup(1, "at or above it", above)]


def stored_test(model: Model, test: StoredTest) -> PlaneTest:
    return PlaneTest(model, test.table, test.outcomes, test.auc, test.rows_trained_on)
