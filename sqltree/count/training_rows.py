"""The training rows, profiled and ready for a learner to count."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from sqltree.count.choice import in_folds
from sqltree.count.column_roles import ColumnPlan
from sqltree.count.counter import SqlCounter
from sqltree.count.profile import Profiler
from sqltree.count.shuffling import Shuffler
from sqltree.count.target import Target
from sqltree.db.compiler import Compiler, present
from sqltree.db.engines.spelling import raw
from sqltree.db.snapshot import Snapshot
from sqltree.errors import InputError, SourceChangedError
from sqltree.learn.counts import MISSING, FoldedRows
from sqltree.learn.warnings import warning
from sqltree.model.columns import Column
from sqltree.model.conditions import is_missing
from sqltree.model.model import Model
from sqltree.model.nodes import Tree
from sqltree.model.students import STUDENT, TrainedStudents
from sqltree.options.training import Settings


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

    def folded(self, folds: int, seed: int) -> FoldedRows:
        target, features = self.target, [bins.column for bins in self.counter.features]
        columns = [target.column, *features, *self.weighting]
        key = [column for column in self.columns if column.is_key]
        shuffler = Shuffler(self.snapshot, target.rows, columns, seed, target.student, key)
        stratum = target.class_number(self.snapshot.dialect)
        shuffled = shuffler.stratified(stratum, int(target.class_counts.min()))
        return in_folds(self.counter.on(shuffled.rows), shuffled.fold(folds), folds)

    def with_students(self, model: Model) -> Model:
        """The model with the design effect in its nodes, and the students of what it names.

        It is unchanged unless the rows repeat a student.
        """
        snapshot, target, known = self.snapshot, self.target, self._students_by_value
        if not (students := target.students):
            return model
        named = [column for column in model.columns if column.value_counts]
        unknown = [column for column in named if column.name not in known]
        known |= students.by_values(snapshot, target.rows, unknown)
        counted = TrainedStudents(
            n=target.repeats.students,
            design_effect=target.repeats.design_effect,
            classes=self._students_by_class,
            values={column.name: known[column.name] for column in named},
        )
        nodes = tuple(node.with_design_effect(counted.design_effect) for node in model.tree.nodes)
        return replace(
            model,
            students=counted,
            settings={**model.settings, STUDENT: students.column.name},
            trees=(replace(model.tree, nodes=nodes),),
        )

    def with_students_by_node(self, model: Model) -> Model:
        """A model from `with_students`, with each node's own students and design effect."""
        if not (self.target.students and (overall := model.students)):
            return model
        tree, compiler = model.tree, Compiler(self.snapshot.dialect, model.column_named).in_routes
        by_node = self.target.students.by_node(
            self.snapshot, self.target.rows, tree, compiler.leaf(tree)
        )
        counted = replace(overall, nodes=by_node)
        nodes = tuple(
            node.with_design_effect(
                counted.design_effect_in(node.id, node.n, tree.root.n) / overall.design_effect
            )
            for node in tree.nodes
        )
        return replace(model, students=counted, trees=(replace(tree, nodes=nodes),))

    @cached_property
    def _students_by_class(self) -> tuple[int, ...]:
        target = self.target
        assert target.students
        number = target.class_number(self.snapshot.dialect) + raw("0")
        counted: dict[int, int] = dict(target.students.by(self.snapshot, target.rows, [number]))
        return tuple(counted.get(class_id, 0) for class_id in range(len(target.outcome.labels)))

    def verified(self, tree: Tree, totals: Sequence[Column] = ()) -> Tree:
        """Rerun the finished rules, so that a tree is stored only if they give its counts.

        The same scan finds how many rows in each node lack a value that its rule asks about.
        """
        compiler = Compiler.of(self.snapshot.dialect, *self.columns, *totals).in_routes
        gappy = [name for name in tree.columns if compiler.columns[name].rows_missing]
        lacking = [self.target.rows.count(compiler.condition(is_missing(name))) for name in gappy]
        keys = [compiler.leaf(tree)]
        if self.snapshot.dialect.is_too_long(self.target.rows.grouped(keys, *lacking)):
            paths = [tree.path(leaf) for leaf in tree.leaves]
            sizes = (
                self.counter.response.rows(self.counter.on(rows).tally(paths)).astype(int).tolist()
                for rows in (
                    self.target.rows,
                    *(self.target.rows.where(compiler.condition(is_missing(n))) for n in gappy),
                )
            )
            cells = list(zip([leaf.id for leaf in tree.leaves], *sizes, strict=True))
        else:
            (cells,) = self.snapshot.each("Checking", [self.target.rows.grouped(keys, *lacking)])
        found = {leaf: np.array(counts, np.int64) for leaf, *counts in cells}
        if {leaf: n for leaf, (n, *_) in found.items()} != {
            each.id: each.n for each in tree.leaves
        }:
            raise SourceChangedError
        return tree.with_missing(
            {leaf: dict(zip(gappy, n[1:].tolist(), strict=True)) for leaf, n in found.items()}
        )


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
