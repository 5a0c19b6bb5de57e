"""What became of other rows when a model's rules were rerun on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TypeVar

from sqltree.model.call_lists import JudgedList, Listed, pooled_listed
from sqltree.model.columns import RARE, RARE_LABEL
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled, unweighted
from sqltree.model.notices import Notice
from sqltree.model.students import StudentCounts

_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class CountsByLeaf:
    """Some rows, by leaf and class."""

    counts: Mapping[int, tuple[int, ...]]
    listed: Mapping[int, tuple[Listed, ...]] = field(default_factory=dict)
    """Those of them that are on the test's call list, in the leaves that have any."""
    sums: Mapping[int, tuple[Moments, ...]] = field(default_factory=dict)
    """May be empty where the counts tell all: for classes, in rows that weigh alike."""
    students: StudentCounts | None = None
    """None unless the rows repeat a student."""

    @property
    def listed_rows(self) -> float:
        return round(sum(each.rows for by_class in self.listed.values() for each in by_class), 6)

    @cached_property
    def moments(self) -> Mapping[int, tuple[Moments, ...]]:
        return self.sums or {leaf: unweighted(counts) for leaf, counts in self.counts.items()}

    @property
    def n(self) -> int:
        return sum(map(sum, self.counts.values()))

    @property
    def people(self) -> int:
        """What the rules for small groups count: the students, or else the rows."""
        return self.students.n if self.students else self.n

    def fewest_people(self, parts: Iterable[int]) -> int:
        """The fewest that parts of these sizes can hold together. They may share students."""
        return max(parts, default=0) if self.students else sum(parts)

    def people_in_leaf(self, leaf: int) -> int:
        rows = sum(self.counts[leaf])
        return self.students.nodes.get(leaf, rows) if self.students else rows

    def people_in_class(self, class_id: int) -> int:
        if self.students and self.students.classes:
            return self.students.classes[class_id]
        return sum(counts[class_id] for counts in self.counts.values())


@dataclass(frozen=True, kw_only=True)
class Subgroup(CountsByLeaf):
    """The rows with one value of an audited column, in the leaves that have any."""

    column: str
    label: str


@dataclass(frozen=True, kw_only=True)
class LeafCounts(CountsByLeaf):
    """All the rows of a test, with its subgroups and the rows that it could not use."""

    labels: tuple[str, ...]
    """The model's classes, then any that training never saw."""
    skipped: int = 0
    """Rows with a missing target."""
    default_routes: tuple[DefaultRoute, ...] = ()
    subgroups: tuple[Subgroup, ...] = ()
    call_list: JudgedList | None = None
    """Audits take its rows as the ones flagged."""

    @classmethod
    def in_training(cls, model: Model) -> "LeafCounts":
        leaves = model.tree.leaves
        return cls(
            labels=model.outcome.labels,
            counts={leaf.id: leaf.counts for leaf in leaves},
            sums={leaf.id: leaf.moments for leaf in leaves},
            students=model.students,
        )

    def with_repeats(self, students: int, design_effect: float) -> "LeafCounts":
        """The same rows as those of fewer students, with every effective size divided."""

        def sums(some: CountsByLeaf) -> dict[int, tuple[Moments, ...]]:
            return {
                leaf: tuple(each.with_design_effect(design_effect) for each in by_class)
                for leaf, by_class in some.moments.items()
            }

        subgroups = tuple(replace(group, sums=sums(group)) for group in self.subgroups)
        return replace(
            self, sums=sums(self), subgroups=subgroups, students=StudentCounts(n=students)
        )

    def without_rare_names(self, known: int) -> "LeafCounts":
        """The same, with rare subgroups pooled, and the rare classes after the `known` ones."""
        labels = [
            RARE_LABEL if i >= known and self.people_in_class(i) < RARE else label
            for i, label in enumerate(self.labels)
        ]
        by_name = defaultdict(list)
        for group in self.subgroups:
            by_name[group.column, RARE_LABEL if group.people < RARE else group.label].append(group)
        subgroups = tuple(
            Subgroup(
                column=column,
                label=label,
                listed=_joined((group.listed for group in groups), labels, pooled_listed),
                counts=_joined((group.counts for group in groups), labels, sum),
                sums=_joined((group.sums for group in groups), labels, pooled),
                students=_joined_students([group.students for group in groups], labels),
            )
            for (column, label), groups in by_name.items()
        )
        return replace(
            self,
            labels=tuple(dict.fromkeys(labels)),
            listed=_joined([self.listed], labels, pooled_listed),
            counts=_joined([self.counts], labels, sum),
            sums=_joined([self.sums], labels, pooled),
            students=_joined_students([self.students], labels),
            subgroups=subgroups,
        )


def _joined(
    tables: Iterable[Mapping[int, Sequence[_T]]],
    labels: Sequence[str],
    add: Callable[[list[_T]], _T],
) -> dict[int, tuple[_T, ...]]:
    """Adds tables by leaf and class, where classes that share a label become one."""
    cells: dict[int, dict[str, list[_T]]] = defaultdict(lambda: {label: [] for label in labels})
    for table in tables:
        for leaf, per_class in table.items():
            for label, cell in zip(labels, per_class, strict=True):
                cells[leaf][label].append(cell)
    return {leaf: tuple(map(add, by_label.values())) for leaf, by_label in cells.items()}


def _joined_students(
    parts: Sequence[StudentCounts | None], labels: Sequence[str]
) -> StudentCounts | None:
    """The fewest students that the parts can have together, since they may share some."""
    if not (known := [part for part in parts if part]):
        return None
    (classes,) = _joined(({0: part.classes} for part in known), labels, max).values()
    return replace(max(known, key=lambda part: part.n), classes=classes)


@dataclass(frozen=True)
class RowsByLeaf:
    """Where rows went, whatever their outcome."""

    leaves: Mapping[int, int]
    missing: Mapping[str, int]
    """The rows without a value, for each column that the model asks about."""

    @property
    def n(self) -> int:
        return sum(self.leaves.values())


@dataclass(frozen=True, kw_only=True)
class StoredTest:
    """One test of a model, as the store keeps it."""

    test_id: int = 0
    """0 until it is stored."""
    tested_at: datetime
    table: str
    where: str | None
    observed: LeafCounts
    auc: float | None = None
    """For a model whose AUC does not follow from the counts."""
    rows_trained_on: int | None = None
    """How many of its rows the model was trained on. None where that cannot be known."""
    notices: tuple[Notice, ...] = ()
    """Those that do not follow from the counts."""
