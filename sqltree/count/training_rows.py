"""The training rows, profiled and ready for a learner to count."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, cast

import numpy as np

from sqltree.count.choice import in_folds
from sqltree.count.column_roles import ColumnPlan
from sqltree.count.counter import SqlCounter
from sqltree.count.profile import Profiler
from sqltree.count.shuffling import Shuffler
from sqltree.count.target import Target
from sqltree.db.compiler import Compiler, present
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Fetched, Snapshot
from sqltree.errors import InputError, SourceChangedError
from sqltree.learn.counts import MISSING, Counts, FoldedRows
from sqltree.learn.warnings import warning
from sqltree.model.columns import Column
from sqltree.model.conditions import is_missing
from sqltree.model.model import Model
from sqltree.model.nodes import Tree
from sqltree.model.students import STUDENT, TrainedStudents
from sqltree.options.training import Settings

_CHECKING = "Checking"


class _Rerun(NamedTuple):
    tree: Tree
    """With the rows of each node that lack a value."""
    students_by_node: Mapping[int, int]


@dataclass(frozen=True)
class TrainingRows:
    snapshot: Snapshot
    target: Target
    columns: tuple[Column, ...]
    """Every column of the table, with the role that it ended up in."""
    counter: SqlCounter
    incomplete: int
    weighting: Sequence[Column] = ()
    _students_by_value: dict[str, tuple[int, ...]] = field(default_factory=dict, init=False)
    """By column, the students of each of its values, or of the target's classes."""

    def folded(self, folds: int, seed: int) -> FoldedRows:
        target, features = self.target, [bins.column for bins in self.counter.features]
        columns = [target.column, *features, *self.weighting]
        key = [column for column in self.columns if column.is_key]
        shuffler = Shuffler(self.snapshot, target.rows, columns, seed, target.student, key)
        stratum = target.class_number(self.snapshot.dialect)
        shuffled = shuffler.stratified(stratum, int(target.class_counts.min()))
        return in_folds(self.counter.on(shuffled.rows), shuffled.fold(folds), folds)

    def checked(self, model: Model) -> Model:
        """The model once its rules have been rerun, with the students of every node."""
        reruns = [partial(self._rerun, tree=tree, totals=model.totals) for tree in model.trees]
        found = self._counting_students(model, reruns)
        model = self.with_students(replace(model, trees=tuple(each.tree for each in found)))
        return _with_node_students(model, found[0].students_by_node) if found else model

    def verified(self, tree: Tree) -> Tree:
        """A tree that belongs to no model, once its rules have been rerun."""
        (rerun,) = self.snapshot.together(_CHECKING, [partial(self._rerun, tree=tree)])
        return cast(_Rerun, rerun).tree

    def with_students(self, model: Model) -> Model:
        """The model with the design effect in its nodes, and the students of what it names.

        It is unchanged unless the rows repeat a student.
        """
        target, known = self.target, self._students_by_value
        if not (students := target.students):
            return model
        self._counting_students(model)
        counted = TrainedStudents(
            n=target.repeats.students,
            design_effect=target.repeats.design_effect,
            classes=known[target.column.name],
            values={column.name: known[column.name] for column in _named(model)},
        )
        nodes = tuple(node.with_design_effect(counted.design_effect) for node in model.tree.nodes)
        return replace(
            model,
            students=counted,
            settings={**model.settings, STUDENT: students.column.name},
            trees=(replace(model.tree, nodes=nodes),),
        )

    def _counting_students(
        self, model: Model, reruns: Sequence[Callable[[Snapshot], _Rerun]] = ()
    ) -> list[_Rerun]:
        """Do the reruns, and beside them count the students of all that the model names."""
        known = self._students_by_value
        columns = [self.target.column, *_named(model)] if self.target.students else []
        unknown = [column for column in columns if column.name not in known]
        counts = [partial(self._students_of, column=column) for column in unknown]
        found = self.snapshot.together(_CHECKING, [*reruns, *counts])
        known.update(zip((c.name for c in unknown), found[len(reruns) :], strict=True))
        return found[: len(reruns)]

    def _students_of(self, snapshot: Snapshot, column: Column) -> tuple[int, ...]:
        target = self.target
        assert target.students
        if column is not target.column:
            return target.students.by_value(snapshot, target.rows, column)
        number = target.class_number(snapshot.dialect) + raw("0")
        counted: dict[int, int] = dict(target.students.by(snapshot, target.rows, [number]))
        return tuple(counted.get(class_id, 0) for class_id in range(len(target.outcome.labels)))

    def _rerun(self, snapshot: Snapshot, tree: Tree, totals: Sequence[Column] = ()) -> _Rerun:
        """Rerun the finished rules, so that a tree is stored only if they give its counts.

        The same scan finds each node's students, and its rows without a value that it asks about.
        """
        rows, students = self.target.rows, self.target.students
        compiler = Compiler.of(snapshot.dialect, *self.columns, *totals).in_routes
        gappy = [name for name in tree.columns if compiler.columns[name].rows_missing]
        gaps = [compiler.condition(is_missing(name)) for name in gappy]
        leaf, lacking = compiler.leaf(tree), [*map(rows.count, gaps)]
        by_node: dict[int, int] = {}
        if students:
            by_node, cells = students.by_node(snapshot, rows, tree, leaf, *lacking)
        elif snapshot.dialect.is_too_long(statement := rows.grouped([leaf], *lacking)):
            cells = self._tallied(snapshot, tree, gaps)
        else:
            cells = snapshot.rows(statement)
        found = defaultdict[int, Counts](lambda: np.zeros(1 + len(gappy), np.int64))
        for leaf_id, *counts in cells:
            found[leaf_id] += np.array(counts, np.int64)
        if {leaf_id: n[0] for leaf_id, n in found.items()} != {e.id: e.n for e in tree.leaves}:
            raise SourceChangedError
        missing = {i: dict(zip(gappy, n[1:].tolist(), strict=True)) for i, n in found.items()}
        return _Rerun(tree.with_missing(missing), by_node)

    def _tallied(self, snapshot: Snapshot, tree: Tree, gaps: Sequence[Sql]) -> Fetched:
        """Each leaf with its rows and those in each gap, from statements that are short enough."""
        rows, paths = self.target.rows, [tree.path(leaf) for leaf in tree.leaves]
        counters = (self.counter.on(some, snapshot) for some in (rows, *map(rows.where, gaps)))
        sizes = (c.response.rows(c.tally(paths)).astype(int).tolist() for c in counters)
        return list(zip([leaf.id for leaf in tree.leaves], *sizes, strict=True))


def _named(model: Model) -> list[Column]:
    """The columns whose values the model may name."""
    return [column for column in model.columns if column.value_counts]


def _with_node_students(model: Model, by_node: Mapping[int, int]) -> Model:
    """A model from `with_students`, with each node's own students and design effect."""
    if not (overall := model.students):
        return model
    tree, counted = model.tree, replace(overall, nodes=by_node)
    nodes = tuple(
        node.with_design_effect(
            counted.design_effect_in(node.id, node.n, tree.root.n) / overall.design_effect
        )
        for node in tree.nodes
    )
    return replace(model, students=counted, trees=(replace(tree, nodes=nodes),))


def training_rows(
    snapshot: Snapshot, target: Target, plan: ColumnPlan, settings: Settings
) -> TrainingRows:
    """Profile the target's rows, and settle which columns are features."""
    selected = target.n
    features, left_out = Profiler(snapshot, target, plan, settings).profile()
    settled = {column.name: column for column in left_out}
    if settings.complete_cases:
        kept = [feature.bins.column for feature in features]
        complete = target.rows.where(*(present(snapshot.dialect, column) for column in kept))
        target = target.narrowed(snapshot, complete)
        if np.count_nonzero(target.class_counts) < min(2, len(target.class_counts)):
            left = "one class" if target.n else "no rows"
            raise InputError(f"After --complete-cases drops rows with blanks, it leaves {left}.")
        narrowed_plan = replace(plan, columns=(target.column, *kept))
        features, left_out = Profiler(snapshot, target, narrowed_plan, settings).profile()
        settled |= {column.name: column for column in left_out}
    counter = SqlCounter(target.scan(snapshot), features, target.response, target.totals)
    settled[target.column.name] = target.column
    for bins, table in zip(counter.features, counter.root, strict=True):
        settled[bins.column.name] = replace(
            bins.column,
            note=warning(bins, table, target.outcome.labels),
            rows_missing=int(target.response.rows(table[MISSING])),
        )
    columns = tuple(settled.get(column.name, column) for column in plan.columns)
    incomplete = selected - target.n
    return TrainingRows(snapshot, target, columns, counter, incomplete, plan.weighting.columns)
