"""How many students stand behind some rows, where rows repeat a student."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqltree.model.notices import Notice

STUDENT = "student"
"""The setting that names the student's column. A model has it only if its rows repeat one."""


@dataclass(frozen=True, kw_only=True)
class StudentCounts:
    """The distinct students in some rows. A student can be in several nodes and classes."""

    n: int
    nodes: Mapping[int, int] = field(default_factory=dict)
    """By node, where they were counted."""
    classes: tuple[int, ...] = ()
    """By class, where they were counted."""


@dataclass(frozen=True, kw_only=True)
class TrainedStudents(StudentCounts):
    """The students in a model's training rows."""

    design_effect: float
    """The variance of the overall rate or mean, over what it would be in independent rows."""
    values: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """By column, in the order of its `value_counts`."""

    def design_effect_in(self, node_id: int, rows: int, all_rows: int) -> float:
        """A node's design effect. As in Kish's formula, it grows with the rows to a student."""
        if not (students := self.nodes.get(node_id)) or all_rows <= self.n:
            return self.design_effect
        rows_each = rows / students
        grown = 1 + (self.design_effect - 1) * (rows_each - 1) / (all_rows / self.n - 1)
        return min(grown, max(self.design_effect, rows_each))


def repeats_notices(subject: str, column: str | None) -> list[Notice]:
    """A notice that some rows, such as "The training rows", repeat this column's students."""
    text = (
        f"{subject} repeat students, going by “{column}”. Folds keep a student’s rows together, "
        "and tests and intervals allow for the repeats. Rates and means are of rows. On a page, "
        "the size of a group counts its students, who can each be in several groups."
    )
    return [Notice(text)] if column else []
