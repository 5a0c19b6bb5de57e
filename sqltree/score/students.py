"""The students in the rows that a stored model is run on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sqltree.count.row_weights import RowWeights
from sqltree.count.students import Students, is_whole_key, most_by_class, named_student
from sqltree.db.compiler import present
from sqltree.db.engines.spelling import Sql
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot
from sqltree.model.columns import Column
from sqltree.model.facts import Facts
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.students import STUDENT, StudentCounts
from sqltree.outcomes import task_of

if TYPE_CHECKING:
    from sqltree.count.groups import Groups


def rerun_student(
    relation: Relation, facts: Facts, model: Model, weighting: RowWeights, given: str | None = None
) -> Column | None:
    """The column that may repeat a student: the one given, the table's own, or the model's."""
    if weighting.refuses_students(given):
        return None
    trained = model.settings.get(STUDENT)
    column = named_student(relation, facts, given) or (relation.find(trained) if trained else None)
    return None if not column or is_whole_key(column, relation.columns) else column


def with_student_counts(
    observed: LeafCounts,
    snapshot: Snapshot,
    rows: Rows,
    *,
    students: Students,
    model: Model,
    leaf: Sql,
    target: Column,
    audited: Sequence["Groups"],
) -> LeafCounts:
    """A test's counts, with the students of each node, class and audited group."""
    dialect, task, size = snapshot.dialect, task_of(model.outcome), len(observed.labels)
    rows, outcome = rows.where(present(dialect, target)), task.tested_class(dialect, target)
    by_value = students.by(snapshot, rows, [outcome])
    _, class_of = task.tested_classes((v for v, _ in by_value), target, model.outcome, dialect)
    nodes = students.by_node(snapshot, rows, model.tree, leaf).by_node
    whole = StudentCounts(
        n=nodes[model.tree.root.id], nodes=nodes, classes=most_by_class(by_value, class_of, size)
    )
    by_group = {}
    for groups in audited:
        cells = students.by(snapshot, rows, [groups.number + 0, outcome])
        for number, n in students.by(snapshot, rows, [groups.number + 0]):
            classes = most_by_class([c[1:] for c in cells if c[0] == number], class_of, size)
            by_group[groups.column.name, groups.labels[number]] = StudentCounts(
                n=n, classes=classes
            )
    subgroups = (replace(g, students=by_group[g.column, g.label]) for g in observed.subgroups)
    return replace(observed, students=whole, subgroups=tuple(subgroups))
