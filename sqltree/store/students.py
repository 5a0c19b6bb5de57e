"""The stored rows that count the students behind a model and its tests."""

from collections.abc import Mapping, Sequence

from sqltree.model.columns import Column
from sqltree.model.model import Model
from sqltree.model.students import StudentCounts, TrainedStudents
from sqltree.store import schema
from sqltree.store.records import Row, TableRecords, grouped
from sqltree.store.stored_kind import Fetch


def trained_records(model: Model) -> TableRecords:
    if not (students := model.students):
        return {}
    return {
        schema.STUDENTS: [{"n": students.n, "design_effect": float(students.design_effect)}],
        schema.NODE_STUDENTS: [
            {"tree_id": 1, "node_id": node_id, "n": n} for node_id, n in students.nodes.items()
        ],
        schema.CLASS_STUDENTS: [{"class_id": i, "n": n} for i, n in enumerate(students.classes)],
        schema.VALUE_STUDENTS: [
            {"column_id": column_id, "value_id": value_id, "n": n}
            for column_id, column in enumerate(model.columns, 1)
            for value_id, n in enumerate(students.values.get(column.name, ()), 1)
        ],
    }


def trained_students(fetch: Fetch, columns: Mapping[int, Column]) -> TrainedStudents | None:
    if not (stored := fetch(schema.STUDENTS)):
        return None
    by_column = grouped(fetch(schema.VALUE_STUDENTS), "column_id")
    return TrainedStudents(
        n=stored[0].n,
        design_effect=stored[0].design_effect,
        nodes={row.node_id: row.n for row in fetch(schema.NODE_STUDENTS)},
        classes=tuple(row.n for row in fetch(schema.CLASS_STUDENTS)),
        values={columns[i].name: tuple(row.n for row in rows) for (i,), rows in by_column.items()},
    )


def tested_records(students: StudentCounts, root_id: int) -> TableRecords:
    """The rows for a whole test or one of its groups. All its students are those of the root."""
    nodes = {**students.nodes, root_id: students.n}
    return {
        schema.TEST_NODE_STUDENTS: [{"node_id": node_id, "n": n} for node_id, n in nodes.items()],
        schema.TEST_CLASS_STUDENTS: [
            {"class_id": i, "n": n} for i, n in enumerate(students.classes)
        ],
    }


def tested_students(nodes: Sequence[Row], classes: Sequence[Row]) -> StudentCounts | None:
    if not nodes:
        return None
    by_node = {row.node_id: row.n for row in nodes}
    return StudentCounts(
        n=max(by_node.values()), nodes=by_node, classes=tuple(row.n for row in classes)
    )
