"""Counting the students in rows that repeat them, and measuring what the repeats cost.

A row that names no student is in none of these counts.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from sqltree.db.compiler import lookup, present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import read
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.facts import Facts
from sqltree.model.nodes import Tree
from sqltree.model.values import Kind, Value, identity

_TERM = "term"


def named_student(relation: Relation, facts: Facts, given: str | None) -> Column | None:
    """The column of --student, or else the student in a key of student and term."""
    others = [name for name in facts.key if name != _TERM]
    name = given or (others[0] if len(facts.key) == 2 and len(others) == 1 else None)
    column = relation.column(name) if name else None
    if column and not (column.kind is Kind.TEXT or column.kind.is_number):
        raise InputError(f"--student needs a column of text or numbers, unlike '{column.name}'.")
    return column


def is_whole_key(column: Column, columns: Sequence[Column]) -> bool:
    """Whether the column is the primary key by itself, and so cannot repeat."""
    return column.is_key and sum(other.is_key for other in columns) == 1


def student_key(dialect: Dialect, student: Column) -> Sql:
    """SQL that is the same in all of a student's rows, and NULL in a row that names none."""
    is_text = student.kind is Kind.TEXT
    key = dialect.sortable(dialect.lowered(student)) if is_text else dialect.group_key(student)
    return sa.case((present(dialect, student), key))


class NodeStudents(NamedTuple):
    """What one rerun of a tree's rules counts."""

    by_node: dict[int, int]
    """The students in every node."""
    leaves: Fetched
    """Each leaf with its rows and any further sums, in one part or several."""


class Repeats(NamedTuple):
    """How some rows repeat students."""

    students: int = 0
    rows: int = 0
    design_effect: float = 1

    @property
    def any(self) -> bool:
        return self.rows > self.students


@dataclass(frozen=True)
class Students:
    """The queries about the students that one column names."""

    column: Column
    outcomes: Sequence[Sql]
    """A row's outcome as numbers that lie about 0: its value, or a 1 or a 0 for each class."""

    def repeats(self, snapshot: Snapshot, rows: Rows, weight: Sql | None) -> Repeats:
        return self.repeats_by(snapshot, rows, weight, raw("0 + 0")).get(0, Repeats())

    def repeats_by(
        self, snapshot: Snapshot, rows: Rows, weight: Sql | None, part: Sql
    ) -> dict[int, Repeats]:
        """The repeats within each value of `part`, from one GROUP BY on the student."""
        dialect = snapshot.dialect
        w = raw(dialect.double(1.0)) if weight is None else weight
        summed = [w, w * w, *(x for y in self.outcomes for x in (w * y, w * w * y, w * w * y * y))]
        keys = part, student_key(dialect, self.column)
        each = rows.grouped(keys, *map(sa.func.SUM, summed)).subquery("each")
        number, student, n, weights, squares, *by_outcome = each.c
        totals: list[Sql] = [n, weights, weights * weights, squares]
        for start in range(0, len(by_outcome), 3):
            total, *by_squares = by_outcome[start : start + 3]
            totals += [total, total * total, total * weights, *by_squares]
        named = Rows(each).where(student.is_not(None))
        found = snapshot.rows(named.grouped([number], *map(sa.func.SUM, totals)))
        return {
            number: Repeats(students, int(n), _design_effect(list(map(float, sums))))
            for number, students, n, *sums in found
        }

    def by(self, snapshot: Snapshot, rows: Rows, keys: Sequence[Sql]) -> Fetched:
        """Each combination of the keys, followed by its number of students."""
        students = sa.func.count(student_key(snapshot.dialect, self.column).distinct())
        return [(*cell[:-2], cell[-1]) for cell in snapshot.rows(rows.grouped(keys, students))]

    def by_value(self, snapshot: Snapshot, rows: Rows, column: Column) -> tuple[int, ...]:
        """The students who hold each value in the column's `value_counts`."""
        dialect = snapshot.dialect
        return _by_value(dialect, column, self.by(snapshot, rows, [dialect.group_key(column)]))

    def by_node(
        self, snapshot: Snapshot, rows: Rows, tree: Tree, leaf: Sql, *aggregates: Sql
    ) -> NodeStudents:
        """The students in every node, from one statement. `leaf` is a row's leaf in the tree.

        Each student's leaves are put in the order of an outline. The student is then new to just
        those nodes that hold a leaf, and not the leaf before. The aggregates must add up.
        """
        dialect, above = snapshot.dialect, _nodes_above_leaves(tree)
        keys = leaf + 0, student_key(dialect, self.column)
        pairs = rows.grouped(keys, *aggregates).subquery("pairs")
        own, student, *sums = pairs.c
        places = {leaf_id: str(place) for place, leaf_id in enumerate(above)}
        place = own if list(above) == sorted(above) else lookup(dialect, own.name, places)
        before = sa.func.LAG(own).over(partition_by=student, order_by=place)
        is_named = sa.case((student.is_not(None), raw("1")))
        steps = Rows(pairs).select(own, before, is_named, *sums).subquery("steps")
        own, previous, named, *sums = steps.c
        totals = sa.func.count(named), *map(sa.func.SUM, sums)
        counts, leaves = dict.fromkeys((node.id for node in tree.nodes), 0), []
        for leaf_id, earlier, _, n, *summed in snapshot.rows(
            Rows(steps).grouped([own, previous], *totals)
        ):
            leaves.append((leaf_id, *summed))
            for node_id in above[leaf_id] - above.get(earlier, frozenset()):
                counts[node_id] += n
        return NodeStudents(counts, leaves)


def _by_value(dialect: Dialect, column: Column, counted: Fetched) -> tuple[int, ...]:
    """The students of each value in the column's `value_counts`, from those of each spelling.

    A category in several spellings has at least the students of its commonest.
    """
    most = Counter[Value]()
    for fetched, n in counted:
        if (value := read(fetched, column, dialect)) is not None:
            most[identity(value)] = max(most[identity(value)], n)
    # Training gives no rows to a level that it may not name.
    return tuple(
        0 if value is None else min(most[identity(value)], n) for value, n in column.value_counts
    )


def most_by_class(counted: Fetched, class_of: Mapping[object, int], size: int) -> tuple[int, ...]:
    """The students of each class. One of several values has at least those of its commonest."""
    found = defaultdict(list)
    for value, n in counted:
        found[class_of.get(value)].append(n)
    return tuple(max(found[class_id], default=0) for class_id in range(size))


def _design_effect(sums: Sequence[float]) -> float:
    """The squared residuals summed by student, over those summed by row, and at least 1.

    It is rounded, so that the order in which an engine adds changes nothing.
    """
    weight, squared_totals, squares, *by_outcome = sums
    total, squared, crossed, first, second = np.reshape(by_outcome, (-1, 5)).T
    mean = total / weight
    by_student = (squared - 2 * mean * crossed + mean**2 * squared_totals).sum()
    by_row = (second - 2 * mean * first + mean**2 * squares).sum()
    if by_row <= 1e-12 * second.sum():
        # Every row has one outcome, so all of a student's rows agree.
        by_student, by_row = squared_totals, squares
    return max(round(float(by_student / by_row), 3), 1)


def _nodes_above_leaves(tree: Tree) -> dict[int, frozenset[int]]:
    """For each leaf, in the order of an outline, the nodes that hold it, with itself."""
    found, waiting = {}, [(tree.root, frozenset([tree.root.id]))]
    while waiting:
        node, above = waiting.pop()
        if not (children := tree.children(node)):
            found[node.id] = above
        waiting += [(child, above | {child.id}) for child in reversed(children)]
    return found
